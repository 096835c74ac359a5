"""Fits the odds and the length that the lobby shows for a cast."""

from collections.abc import Sequence
from random import Random

from hub.engine.events import Event
from hub.engine.settings import Options
from hub.engine.setup import Setup
from hub.files.house import House
from hub.games.killer import KILLER_GAME, advice, cast, estimate
from hub.games.killer import events as ev
from hub.games.killer.state import VISITS, Phase
from sim import regression
from sim.phases import minutes_outside
from sim.pool import GamePool

CHANGED = 0.35  # the chance of each setting being off Auto, so most casts are near the usual one
WITH_BALLOTS = 0.2  # this share of games is played as well, for their length alone
TIMED = (*VISITS, Phase.TALK, Phase.LAST_WORDS)  # the phases that the host's timings rule
_SOURCE = '''"""Made from bots' games by `python -m sim.fit_odds killer FILE`: don't edit it."""

GAMES = {games}  # behind the odds, all on negative seeds

# The Killers' log-odds: a weight for each of `estimate.terms`.
LOG_ODDS = {log_odds}

# The parts of a game's length: a weight for each of `estimate.length_terms`.
LENGTH = {length}
'''


def measure(events: Sequence[Event]) -> dict[str, float]:
    """How often each timer ran. A talk that goes on after a challenge is the same talk."""
    rounds = [event.players for event in events if isinstance(event, ev.Visits) and event.players]
    return {
        "rounds": len(rounds),
        "visits": sum(map(len, rounds)),
        "untimed_minutes": minutes_outside(TIMED, KILLER_GAME, events),
        "talks": sum(isinstance(event, ev.Day) for event in events),
        "last_words": sum(isinstance(event, ev.LastWords) for event in events),
    }


def fit_odds(pool: GamePool, games: int) -> str:
    """The source of `hub/games/killer/odds.py`."""
    rng = Random(0)
    votes = ["point"] * games + ["ballot"] * round(games * WITH_BALLOTS)
    trials = [(*_any_cast(rng), vote) for vote in votes]
    jobs = [
        (House(game=KILLER_GAME.key, options=options.changed(vote=vote)), players, range(-seed, 1 - seed))
        for seed, (players, options, vote) in enumerate(trials, 1)
    ]
    results = [result for (result,) in pool.play_each(jobs)]
    casts = [cast.chosen(players, options) for players, options, _ in trials]
    wins = [KILLER_GAME.is_bad_team(result.winner) for result in results[:games]]
    log_odds = regression.logistic([estimate.terms(roles) for roles in casts[:games]], wins)
    rows = list(map(estimate.length_terms, casts, votes))
    length = {
        name: regression.rounded(regression.linear(rows, [result.figures[name] for result in results]))
        for name in results[0].figures
    }
    return _SOURCE.format(games=games, log_odds=regression.rounded(log_odds), length=length)


def _any_cast(rng: Random) -> tuple[int, Options]:
    while True:
        players = rng.choice(KILLER_GAME.players)
        changed = [setting for setting in cast.SETTINGS if rng.random() < CHANGED]
        options = Options({each.key: rng.choice(list(each.values.values())[1:]) for each in changed})
        seats = {str(seat): seat for seat in range(players)}
        if not advice.objection(Setup(players=seats, places=(), gathering_room="", options=options)):
            return players, options
