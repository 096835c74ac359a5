"""Linear, median and logistic regression, for a dozen terms and a few thousand rows."""

from collections.abc import Sequence
from math import sqrt
from statistics import fmean

from hub.engine.odds import chance, weigh

Rows = Sequence[Sequence[float]]
NEWTON_STEPS = 8
MEDIAN_STEPS = 25
RIDGE = 1e-4  # keeps terms that move together from blowing up


def linear(rows: Rows, values: Sequence[float]) -> list[float]:
    return _weighted_least_squares(rows, values, [1.0] * len(rows))


def median(rows: Rows, values: Sequence[float]) -> list[float]:
    """Least absolute deviations, so that half of the values lie above the line however lopsided they are."""
    weights = linear(rows, values)
    for _ in range(MEDIAN_STEPS):
        misses = [abs(value - weigh(weights, row)) for row, value in zip(rows, values, strict=True)]
        weights = _weighted_least_squares(rows, values, [1 / max(miss, 1e-3) for miss in misses])
    return weights


def logistic(rows: Rows, outcomes: Sequence[bool]) -> list[float]:
    """By iteratively reweighted least squares."""
    weights = [0.0] * len(rows[0])
    for _ in range(NEWTON_STEPS):
        scores = [weigh(weights, row) for row in rows]
        spreads = [max(chance(score) * chance(-score), 1e-6) for score in scores]
        targets = [
            score + (outcome - chance(score)) / spread
            for score, outcome, spread in zip(scores, outcomes, spreads, strict=True)
        ]
        weights = _weighted_least_squares(rows, targets, spreads)
    return weights


def linear_margins(rows: Rows, values: Sequence[float], weights: Sequence[float]) -> list[float]:
    variance = fmean((value - weigh(weights, row)) ** 2 for row, value in zip(rows, values, strict=True))
    return _margins(rows, [1 / variance] * len(rows))


def logistic_margins(rows: Rows, weights: Sequence[float]) -> list[float]:
    scores = (weigh(weights, row) for row in rows)
    return _margins(rows, [chance(score) * chance(-score) for score in scores])


def _margins(rows: Rows, trust: Sequence[float]) -> list[float]:
    """Two standard errors for each weight. It holds for terms that were varied independently."""
    margins = []
    for column in zip(*rows, strict=True):
        middle = fmean(column, trust)
        spread = weigh(trust, [(term - middle) ** 2 for term in column])
        margins.append(2 / sqrt(spread + RIDGE))
    return margins


def rounded(weights: Sequence[float]) -> tuple[float, ...]:
    """For a source file."""
    return tuple(round(weight, 4) for weight in weights)


def _weighted_least_squares(rows: Rows, values: Sequence[float], trust: Sequence[float]) -> list[float]:
    """Solves the normal equations by Gauss-Jordan. They are positive definite, so no row needs swapping."""
    columns = list(zip(*rows, strict=True))
    trusted = [[each * term for each, term in zip(trust, column, strict=True)] for column in columns]
    equations = [[weigh(one, other) for other in (*columns, values)] for one in trusted]
    for at, equation in enumerate(equations):
        equation[at] += RIDGE
    for at, pivot in enumerate(equations):
        pivot[:] = [figure / pivot[at] for figure in pivot]
        for other in equations:
            if other is not pivot:
                other[:] = [figure - other[at] * part for figure, part in zip(other, pivot, strict=True)]
    return [equation[-1] for equation in equations]
