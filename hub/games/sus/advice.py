"""What the lobby says of the next game, and the change that it offers in one press."""

from collections.abc import Sequence

from msgspec.structs import replace

from hub.engine.game import Result, Suggestion
from hub.engine.settings import Options
from hub.engine.setup import Place, Setup
from hub.engine.text import sentences

from . import deal
from .estimate import can_kill, estimate
from .house_rules import HouseRules
from .settings import CARDS_PER_ROOM, CLASSIC, HANDICAP, PARTY, RULES, WEAPON_SHARE
from .words import msg, msg_as, plural

FAIRER_BY = 0.1  # less is within the table's margin of error
LOPSIDED = 0.25  # from an even chance
CROWDED = 3  # players to a room; with fewer, it is not the house that keeps the Killers from winning
PACKED = 4  # players to a room, from which the house is to blame under any rules
MOST_ROOMS = 12  # that the bots' figures reach
RUN_OF_WINS = 3  # two in a row happen by chance in every other pair of games
PARTY_RULES = msg_as("a station's button", "Party rules")


def remark(setup: Setup) -> str:
    killers = deal.killers_in(setup)
    count = plural("{count} Killer.", "{count} Killers.", count=killers)
    if RULES.of(setup.options) == PARTY:  # one press can have set them, so everyone should see it
        count = plural("Party rules, {count} Killer.", "Party rules, {count} Killers.", count=killers)
    if not can_kill(setup):
        return sentences(count, msg("The deck offers no weapon, so they can't win."))
    if (expected := estimate(setup)) is None:
        return sentences(count, msg("The odds with these options are not known."))
    odds = msg(
        "Bots take {minutes} min, and Killers win {percent}%.",
        minutes=expected.minutes,
        percent=expected.percent,
    )
    return sentences(count, _fairer(setup, killers), odds)


def caution(setup: Setup) -> str:
    """A Killer needs someone alone. The cure is the fewest rooms in which the bots' Killers have a chance."""
    players, rooms = len(setup.players), sum(not place.closed for place in setup.places)
    if players <= CROWDED * rooms or _killers_have_a_chance(setup, rooms):
        return ""
    too_small = msg("The house is too small for {players} players: in {rooms} rooms, nobody is ever alone.")
    enough = (more for more in range(rooms + 1, MOST_ROOMS + 1) if _killers_have_a_chance(setup, more))
    if needed := next(enough, None):
        cure = msg("Play in {rooms} rooms or more.", rooms=needed)
    elif players >= PACKED * rooms:
        cure = msg("Choose Party rules, and add rooms if you can.")
    else:  # no house would do, so the rules are the cause, and the lobby offers others
        return ""
    return sentences(too_small(players=players, rooms=rooms), cure)


def _killers_have_a_chance(setup: Setup, rooms: int) -> bool:
    house = replace(setup, places=(Place(""),) * rooms)
    return deal.usual_sizing(house, deal.killers_in(setup)).killer_wins >= 0.5 - LOPSIDED


def amend(how_to_play: tuple[str, ...], options: Options) -> tuple[str, ...]:
    """The last point, on winning, changes with the goal. The other house rules share one more."""
    rules = HouseRules.of(options)
    *points, winning = how_to_play
    if rules.short_goal:
        winning = msg(
            "The Family wins by finishing one room or voting out every Killer. "
            "Killers win when a few of the Family are out."
        )
    ghosts = msg("Out? Play on as a ghost.") if rules.ghosts else ""
    sabotage = (
        msg("A Killer with no weapon can press Killed to cause an emergency.") if rules.sabotage else ""
    )
    return (*points, winning, sentences(ghosts, sabotage)) if ghosts or sabotage else (*points, winning)


def suggest(setup: Setup, results: Sequence[Result]) -> Suggestion | None:
    """Seats for all come first, and real results before the bots' odds."""
    return _more_seats(setup) or _handicap(setup, results) or _fairer_rules(setup)


def _has_own_piles(setup: Setup) -> bool:
    return bool(CARDS_PER_ROOM.of(setup.options)) or WEAPON_SHARE.of(setup.options) is not None


def _lean(setup: Setup, killers: int) -> float:
    return abs(deal.usual_sizing(setup, killers).killer_wins - 0.5)


def _fairer(setup: Setup, killers: int) -> str:
    """It goes by the usual piles, in Classic or Party rules whole."""
    is_a_mix = len(set(HouseRules.of(setup.options))) > 1
    if is_a_mix or HANDICAP.of(setup.options) or _has_own_piles(setup) or _lean(setup, killers) < FAIRER_BY:
        return ""
    fairest = min(deal.possible_killers(setup), key=lambda each: (_lean(setup, each), abs(each - killers)))
    if _lean(setup, killers) - _lean(setup, fairest) < FAIRER_BY:
        return ""
    return plural("{count} would be fairer.", "{count} would be fairer.", count=fairest)


def _more_seats(setup: Setup) -> Suggestion | None:
    has_more = deal.players_with(setup.options.changed(rules=PARTY)) != deal.players_with(setup.options)
    if not (setup.benched and has_more):
        return None
    return _party_rules(setup, msg("Party rules take up to {most}.", most=deal.BIG_PARTY[-1]))


def _fairer_rules(setup: Setup) -> Suggestion | None:
    return _party_rules(setup, msg("Party rules would be fairer.")) if _is_lopsided(setup) else None


def _party_rules(setup: Setup, reason: str) -> Suggestion | None:
    seats = deal.players_with(setup.options.changed(rules=PARTY)) or deal.PLAYERS
    if RULES.of(setup.options) != CLASSIC or len(setup.players) not in seats:
        return None
    return Suggestion(reason, PARTY_RULES, RULES.key, PARTY)


def _is_lopsided(setup: Setup) -> bool:
    """As far as the table can tell: it knows nothing of house rules, or of the host's own piles."""
    is_in_the_table = not (any(HouseRules.of(setup.options)) or _has_own_piles(setup))
    killers = deal.killers_in(setup)
    return is_in_the_table and killers in deal.possible_killers(setup) and _lean(setup, killers) > LOPSIDED


def _handicap(setup: Setup, results: Sequence[Result]) -> Suggestion | None:
    """After a run of wins under the rules and the handicap that are still set."""
    rules, dial = HouseRules.of(setup.options), HANDICAP.of(setup.options)
    run = [
        result.winner
        for result in results[-RUN_OF_WINS:]
        if (HouseRules.of(result.options), HANDICAP.of(result.options)) == (rules, dial)
    ]
    if run == ["family"] * RUN_OF_WINS:
        step, reason = 1, msg("The Family keeps winning. Help the Killers?")
    elif run == ["killers"] * RUN_OF_WINS:
        step, reason = -1, msg("The Killers keep winning. Help the Family?")
    else:
        return None
    has_nothing_to_move = CARDS_PER_ROOM.of(setup.options) and WEAPON_SHARE.of(setup.options) is not None
    if has_nothing_to_move or not HANDICAP.offers(dial + step):
        return None
    return Suggestion(reason, msg_as("a station's button", "Help them"), HANDICAP.key, dial + step)
