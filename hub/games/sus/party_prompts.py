"""What a ghost sees under the hood, and what the living see in an emergency."""

from hub.engine.padding import padded
from hub.engine.prompt import ACCEPTED, MOVE_ON, TAG_NAMES, WRONG_ROOM, Choice, Prompt, Tag, Visit
from hub.engine.text import Term, lines, listed

from . import events as ev
from .actions import Haunt
from .checks import due_in
from .ghost_cards import GHOST_CARDS
from .state import CARDS_FOR_A_GIFT, KILLER, Sus
from .words import msg

HAUNT = msg("Ghost, haunt: {room}\n{task}")
MEND_IN = msg("Emergency! Tap in: {rooms}")
HAS_MENDED = msg("You have done your part.")
READING_SECONDS = 20


def ghosts_secret(game: Sus, name: str) -> str:
    family = msg("You are a FAMILY ghost.\nYour ghost cards finish the rooms.")
    killer = msg(
        "You are a KILLER's ghost.\n{cards} ghost cards earn your side a weapon.", cards=CARDS_FOR_A_GIFT
    )
    return padded(killer if game.roles[name] == KILLER else family, like=(family, killer))


def for_a_ghost(game: Sus, visit: Visit) -> Prompt:
    """A ghost reads each card before going to its room, so one tap finishes it and shows the next."""
    name, card = visit.player, game.ghost_cards[visit.player]
    text = HAUNT(room=Term(card.room), task=GHOST_CARDS[card.card - 1])
    if visit.just or visit.room != card.room:
        return Prompt(text, seconds=READING_SECONDS, cue=MOVE_ON if visit.just else WRONG_ROOM, lingers=True)
    done = Choice(TAG_NAMES[Tag.DONE], Haunt(name, card.room, card.card), Tag.DONE)
    return Prompt(text, (done,), seconds=READING_SECONDS, cue=ACCEPTED)


def for_a_waiting_ghost(game: Sus, visit: Visit) -> Prompt | None:
    if visit.player not in game.ghosts:
        return None
    text = msg("You are a ghost. Come to the gathering, and say nothing. Tap again after it.")
    return Prompt(text, cue=WRONG_ROOM, lingers=True, idle=True)


def in_an_emergency(game: Sus, visit: Visit) -> Prompt:
    if visit.player in game.menders:
        return Prompt(lines(HAS_MENDED, msg("Cards wait until it is over.")), cue=ACCEPTED, lingers=True)
    return Prompt(mend_in(game), refused=True, cue=WRONG_ROOM)


def after_the_last_mend(game: Sus, visit: Visit) -> Prompt | None:
    if not (visit.just and isinstance(visit.just[-1], ev.Mended)):
        return None
    back = msg("Back to: {room}", room=Term(due_in(game, visit.player)))
    return Prompt(lines(HAS_MENDED, back), cue=ACCEPTED, lingers=True)


def mend_in(game: Sus) -> str:
    return MEND_IN(rooms=listed(map(Term, game.broken_rooms), "or"))
