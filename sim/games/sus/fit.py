"""Fits how far each of the host's changes moves the odds and the length of a game."""

import dataclasses
from math import exp, log
from random import Random

from hub.engine.odds import log_odds
from hub.files.house import House
from hub.games.sus import SUS, deal
from hub.games.sus.estimate import REACH, changes_in, talk_terms
from hub.games.sus.settings import CLASSIC, PARTY
from sim import regression
from sim.pool import GamePool
from sim.roster import setup_for

from .balance.houses import house_of

PLAYERS = {CLASSIC: range(6, 15), PARTY: range(6, 19)}  # in a larger Classic game the Killers hardly ever win
ROOMS = (4, 5, 6, 6, 6, 8)
CHANGED = 0.3  # the chance of each switch being changed
_SOURCE = '''"""Made from bots' games by `python -m sim.fit_odds sus FILE`: don't edit it."""

GAMES = {games}  # behind the two fits together, all on negative seeds

# A weight for each of `Changes.to_the_odds`, of `Changes` and of `talk_terms`.
FULL_GOAL = {classic}
SHORT_GOAL = {party}
'''


def fit_odds(pool: GamePool, games: int) -> str:
    """The source of `hub/games/sus/effects.py`."""
    third = games // 3
    classic = _fit(pool, CLASSIC, 2 * third)  # many of its games are foregone, and tell less
    party = _fit(pool, PARTY, third)
    return _SOURCE.format(games=games, classic=classic, party=party)


def _fit(pool: GamePool, rules: str, games: int) -> dict[str, tuple[float, ...]]:
    rng = Random(rules)
    trials = [_any_game(rules, rng) for _ in range(games)]
    results = pool.play_each([(*trial, range(-seed, 1 - seed)) for seed, trial in enumerate(trials, 1)])
    odds_rows, length_rows, talk_rows = [], [], []
    for trial in trials:
        setup = setup_for(*trial)
        usual, changes = deal.usual_sizing(setup, deal.killers_in(setup)), changes_in(setup)
        assert changes is not None
        # The first two terms stand for the usual game. They are left out, since it has its own figures.
        odds_rows.append((1, log_odds(usual.killer_wins), *changes.to_the_odds))
        length_rows.append((1, log(usual.minutes), *changes))
        talk_rows.append(talk_terms(setup, changes))
    wins = [SUS.is_bad_team(result.winner) for (result,) in results]
    lengths = [log(result.minutes) for (result,) in results]
    talks = [result.figures["talks"] for (result,) in results]
    odds, length = regression.logistic(odds_rows, wins), regression.linear(length_rows, lengths)
    return {
        "log_odds": _clear_ones(odds, regression.logistic_margins(odds_rows, odds))[2:],
        "log_minutes": _clear_ones(length, regression.linear_margins(length_rows, lengths, length))[2:],
        "talks": regression.rounded(regression.linear(talk_rows, talks)),
    }


def _clear_ones(weights: list[float], margins: list[float]) -> tuple[float, ...]:
    """A weight within its margin may be chance, and would show the host an effect that is not there."""
    pairs = zip(weights, margins, strict=True)
    return regression.rounded([weight if abs(weight) > margin else 0.0 for weight, margin in pairs])


def _any_game(rules: str, rng: Random) -> tuple[House, int]:
    while True:
        house, players = house_of(rng.choice(ROOMS)), rng.choice(PLAYERS[rules])
        house = _changed(dataclasses.replace(house, options=house.options.changed(rules=rules)), players, rng)
        if changes_in(setup_for(house, players)):  # rounding may have taken a pile out of reach
            return house, players


def _changed(house: House, players: int, rng: Random) -> House:
    def sometimes() -> bool:
        return rng.random() < CHANGED

    def factor() -> float:
        return exp(rng.uniform(-log(REACH), log(REACH)))

    setup = setup_for(house, players)
    cards, share = deal.piles_for(setup, deal.killers_in(setup))
    is_party = house.options["rules"] == PARTY
    options = house.options.changed(
        cards_per_room=round(cards * factor()),
        weapon_share=min(round(share * factor(), 3), 1.0),
        ghosts=is_party != sometimes(),
        sabotage=is_party != sometimes(),
        killers_meet=sometimes(),
        checked_cards=not sometimes(),
        vote="ballot" if sometimes() else "point",
        full_roll_call=sometimes(),
        empty_gatherings=sometimes(),
    )
    return dataclasses.replace(house, game=SUS.key, options=options)
