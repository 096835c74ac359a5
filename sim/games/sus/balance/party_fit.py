"""Fits the two models from which Party rules get their piles, starting from those in use."""

import dataclasses
from math import exp, log
from random import Random
from typing import NamedTuple

from hub.games.sus import SUS, deal, party_sizing
from hub.games.sus.party_sizing import MOST_TO_A_ROOM, Lineup, Models
from hub.games.sus.settings import PARTY
from sim import regression
from sim.pool import GamePool, Job

from .houses import house_of, usual_rooms

ROUNDS = (3, 8, 15)  # times `--games`. Each plays near the last fit
USUAL_SHARE = 0.7  # of the games have the usual rooms, Killers and goal for their size
OTHER_ROOMS = (4, 5, 6, 8, 10, 12)
CARDS_SPREAD, WEAPONS_SPREAD = 0.25, 0.45  # as logs, each way
_SOURCE = '''"""Made from bots' games by `roomcard balance --rules party --table FILE`: don't edit it."""

GAMES = {games}  # behind the fit, all on negative seeds

# A weight for each of `Lineup.terms`.
LOG_ODDS = {log_odds}
LOG_MINUTES = {log_minutes}
'''


class Trial(NamedTuple):
    party: Lineup
    cards: int
    weapons: int


def games_to_play(games: int) -> int:
    return sum(ROUNDS) * games


def derive(pool: GamePool, games: int) -> str:
    """The source of `hub/games/sus/party_odds.py`."""
    rng, models, seed = Random(0), party_sizing.FITTED, 0
    rows: list[tuple[float, ...]] = []
    wins: list[bool] = []
    lengths: list[float] = []
    for share in ROUNDS:
        trials = [_trial_near(models, rng) for _ in range(share * games)]
        results = pool.play_each([_job(trial, seed - at) for at, trial in enumerate(trials, 1)])
        seed -= len(trials)
        rows += [trial.party.terms(trial.cards, trial.weapons) for trial in trials]
        wins += [SUS.is_bad_team(result.winner) for (result,) in results]
        lengths += [log(result.minutes) for (result,) in results]
        models = Models(regression.logistic(rows, wins), regression.median(rows, lengths))
    log_odds, log_minutes = (tuple(round(weight, 4) for weight in model) for model in models)
    return _SOURCE.format(games=len(rows), log_odds=log_odds, log_minutes=log_minutes)


def _trial_near(models: Models, rng: Random) -> Trial:
    party = _any_party(rng)
    usual = party_sizing.sizing(party, models)
    cards = round(usual.cards_per_room * exp(rng.uniform(-CARDS_SPREAD, CARDS_SPREAD)))
    weapons = round(cards * usual.weapon_share * exp(rng.uniform(-WEAPONS_SPREAD, WEAPONS_SPREAD)))
    return Trial(party, cards, min(max(weapons, 1), cards))


def _any_party(rng: Random) -> Lineup:
    """Small parties come up most, as they are the quickest to play and differ the most."""
    players = int(exp(rng.uniform(log(deal.BIG_PARTY.start), log(deal.BIG_PARTY.stop))))
    rooms, killers, goal = usual_rooms(players), party_sizing.killers(players), party_sizing.goal(players)
    if rng.random() > USUAL_SHARE:
        rooms = rng.choice([each for each in OTHER_ROOMS if players <= each * MOST_TO_A_ROOM])
        killers = min(max(killers + rng.choice((-1, 0, 0, 1)), 1), players - deal.FAMILY_SIZES[0])
        goal = min(goal + rng.choice((-1, 0, 0, 1)), players - killers - 1)
    return Lineup(players, killers, rooms, goal)


def _job(trial: Trial, seed: int) -> Job:
    party, cards, weapons = trial
    house = house_of(party.rooms)
    options = house.options.changed(
        rules=PARTY,
        killers=party.killers,
        goal=party.goal,
        cards_per_room=cards,
        weapon_share=weapons / cards,
    )
    return dataclasses.replace(house, game=SUS.key, options=options), party.players, range(seed, seed + 1)
