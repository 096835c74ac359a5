"""What everyone may know of the house rules: the goal, the ghosts and an emergency."""

from msgspec.structs import replace

from hub.engine.text import Term, lines, listed, sentences
from hub.engine.view import Notice, Progress

from .party_prompts import mend_in
from .state import FAMILY, Sus
from .words import msg, plural

EMERGENCY, TOO_LATE = "emergency", "too_late"  # stages
MENDED = msg("Mended!")
BACK_TO_CARDS = msg("Back to your cards, in silence.")
HEADLINES = {
    "lights": msg("The lights have failed!"),
    "flood": msg("A pipe has burst!"),
    "boiler": msg("The boiler is boiling over!"),
    "bees": msg("The bees are loose!"),
}


def emergency(game: Sus) -> Notice:
    assert game.emergency is not None
    rooms, hands = game.emergency.rooms, game.emergency.hands
    needed = plural(
        "Split up! It takes {count} tap in each of: {rooms}.",
        "Split up! It takes {count} players' taps in each of: {rooms}.",
        count=hands,
        rooms=listed(map(Term, rooms)),
    )
    broken = game.broken_rooms
    return Notice(
        stage=EMERGENCY,
        headline=HEADLINES[game.emergency.kind],
        detail=sentences(
            needed, msg("You count once. Walk, in silence."), msg("Too slow, and the Killers get weapons.")
        ),
        sign=mend_in(game),
        progress=tuple(
            Progress(room, game.taps_in(room) if room in broken else hands, hands) for room in rooms
        ),
        timed=True,
    )


def after_an_emergency(game: Sus, usual: Notice) -> Notice:
    """The silent house, with how the last emergency ended."""
    if game.emergency_over is None:
        return usual
    if game.emergency_over.mended:
        detail, sign = sentences(BACK_TO_CARDS, usual.detail), lines(MENDED, usual.sign)
        return replace(
            usual, headline=MENDED, detail=detail, sign=sign, speech=sentences(MENDED, BACK_TO_CARDS)
        )
    armed = msg("Every Killer now has a weapon.")
    return Notice(
        stage=TOO_LATE,
        headline=msg("Too late"),
        detail=sentences(armed, BACK_TO_CARDS, usual.detail),
        sign=lines(armed, usual.sign),
    )


def goal(game: Sus) -> str:
    """At the deal, where the goal is a short one."""
    if not game.rules.short_goal:
        return ""
    family = sum(role == FAMILY for role in game.roles.values())
    return plural(
        "That side wins when {count} of the Family is out.",
        "That side wins when {count} of the Family are out.",
        count=family - game.last_of_the_family,
    )


def still_needed(game: Sus) -> str:
    """It takes the dead for Family, since nobody knows that they were not."""
    if not game.rules.short_goal:
        return ""
    return plural(
        "The Killers may be {count} victim from winning.",
        "The Killers may be {count} victims from winning.",
        count=max(game.victims_to_spare(len(game.living)), 1),
    )


def for_ghosts(game: Sus) -> str:
    return msg("Ghosts: put a hand on your head, and tap any station.") if game.ghosts else ""


def look_for_gifts(game: Sus) -> str:
    """Everyone looks, or a look would mark out a Killer."""
    return msg("Everyone: peek at your next tap.") if game.last_haunted else ""
