"""How long the next game should last, and who should win it, from fits to bots' games.

Each timer counts in full, though bots cut a talk short once they are ready.
"""

from collections.abc import Sequence
from math import log

from hub.engine.game import Estimate
from hub.engine.odds import chance, rough_percent, weigh
from hub.engine.setup import Setup

from . import cast, odds
from .settings import DAY_TALK, LAST_WORDS, NIGHT_VISIT, NIGHT_WALK
from .words import msg


def terms(roles: Sequence[str]) -> tuple[float, ...]:
    """What the odds are fitted on. The bad side wins by wiping out either kind of good player."""
    civilians, specials = cast.count(roles, cast.CIVILIAN), cast.count(roles, *cast.SPECIALS)
    sizes = cast.count(roles, *cast.BAD), civilians, specials
    return (1.0, *map(log, sizes), *(float(role in roles) for role in (*cast.SPECIALS, cast.SUPER_KILLER)))


def length_terms(roles: Sequence[str], vote: str) -> tuple[float, ...]:
    """Each player casts a ballot, so they take longer in a larger game."""
    return (*terms(roles), len(roles) * float(vote == "ballot"))


def killers_percent(roles: Sequence[str]) -> int:
    percent = rough_percent(chance(weigh(odds.LOG_ODDS, terms(roles))))
    return min(max(percent, 5), 95)  # no fit can vouch for never or always


def estimate(setup: Setup) -> Estimate:
    roles = cast.chosen(len(setup.players), setup.options)
    game = length_terms(roles, setup.options.vote)
    usual = {name: max(weigh(weights, game), 0.5) for name, weights in odds.LENGTH.items()}
    minutes = (
        usual["untimed_minutes"]
        + _minutes_of_waves(setup, usual["rounds"], usual["visits"])
        + usual["talks"] * DAY_TALK.of(setup.timings) / 60
        + usual["last_words"] * LAST_WORDS.of(setup.timings) / 60
    )
    return Estimate(round(minutes), killers_percent(roles), msg("Killers"))


def _minutes_of_waves(setup: Setup, rounds: float, visits: float) -> float:
    """A wave calls one player to each station. Until there is a station, it reckons with one in each room."""
    open_rooms = [place.name for place in setup.places if not place.closed]
    rooms = [room for room in open_rooms if room in setup.screens] or open_rooms
    stations = sum(setup.stations.get(room, 1) for room in rooms)
    empty_places = rounds * (stations - 1) / 2  # on average, a round's last wave is half full
    waves = max((visits + empty_places) / stations, rounds)
    all_fit_here = setup.stations.get(setup.gathering_room, 0) >= len(setup.players)
    walks = rooms != [setup.gathering_room] and not all_fit_here
    return waves * (NIGHT_VISIT.of(setup.timings) + walks * NIGHT_WALK.of(setup.timings)) / 60
