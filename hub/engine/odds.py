"""Reading a model that was fitted to bots' games."""

from collections.abc import Sequence
from math import exp, log


def weigh(weights: Sequence[float], terms: Sequence[float]) -> float:
    return sum(weight * term for weight, term in zip(weights, terms, strict=True))


def chance(log_odds: float) -> float:
    return 1 / (1 + exp(-log_odds))


def log_odds(share: float) -> float:
    """Of a share of wins. A hundred games can't vouch for never or always."""
    share = min(max(share, 0.01), 0.99)
    return log(share / (1 - share))


def rough_percent(share: float) -> int:
    """To the nearest 5, since no figure of the bots' is surer than that."""
    return 5 * round(20 * share)
