"""Makes the table of odds and lengths that the host's page shows."""

from collections.abc import Sequence
from itertools import product
from statistics import median

from hub.engine.events import Event
from hub.engine.settings import VOTE, Options
from hub.files.house import House
from hub.games.slasher import SLASHER
from hub.games.slasher.events import Debate
from hub.games.slasher.settings import VOTE_ON
from hub.games.slasher.state import Phase
from sim.phases import minutes_outside
from sim.pool import GamePool

_HEAD = '''"""Made from bots' games by `python -m sim.fit_odds slasher FILE`: don't edit it."""

GAMES = {games}  # behind each row, all on negative seeds

# (players, vote on): (the Slasher's share of wins, median debates, median minutes without them)
TABLE = {{
'''


def measure(events: Sequence[Event]) -> dict[str, float]:
    return {
        "debates": sum(isinstance(event, Debate) for event in events),
        "untimed_minutes": minutes_outside([Phase.DEBATE], SLASHER, events),
    }


def fit_odds(pool: GamePool, games: int) -> str:
    """The source of `hub/games/slasher/odds.py`."""
    keys = list(product(SLASHER.players, VOTE_ON.values.values()))
    each = games // len(keys) // 2
    rows = [f"    {key}: {_row(pool, *key, each)},\n" for key in keys]
    return "".join((_HEAD.format(games=2 * each), *rows, "}\n"))


def _row(pool: GamePool, players: int, vote_on: str, games: int) -> tuple[float, ...]:
    """Half of its games are by pointing and half by ballot, which take about as long."""
    houses = (
        House(game=SLASHER.key, options=Options(vote_on=vote_on, vote=vote)) for vote in VOTE.values.values()
    )
    halves = range(-games, 0), range(-2 * games, -games)
    jobs = [(house, players, seeds) for house, seeds in zip(houses, halves, strict=True)]
    results = [result for half in pool.play_each(jobs) for result in half]
    wins = sum(SLASHER.is_bad_team(result.winner) for result in results) / len(results)
    debates, minutes = (median(result.figures[name] for result in results) for name in results[0].figures)
    return round(wins, 2), debates, round(minutes, 1)
