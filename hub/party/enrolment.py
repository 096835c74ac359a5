"""What becomes of a card that is new to the party: a newcomer's, a spare, or a bare station's tag.

The lobby waits for one thing at a time. With no wait, an unknown card is a new guest.
"""

from msgspec.structs import replace

from hub.engine.actions import Refusal
from hub.engine.names import MOST_GUESTS
from hub.engine.prompt import Tag
from hub.engine.words import msg

from . import attendance
from .fingerprints import restored_owner
from .lobby import Guest, Lobby, Presence
from .waits import Ending, Wait

MOST_TAGS = 4 * 24


def await_card(lobby: Lobby, guest: int | None) -> Lobby:
    """Wait for this guest's spare, or with no guest for a set of tags."""
    return replace(lobby, wait=Wait(None if guest is None else lobby.guest(guest).number))


def stop_waiting(lobby: Lobby) -> Lobby:
    wait = lobby.open_wait
    return replace(lobby, wait=replace(wait, ending=Ending.STOPPED)) if wait else lobby


def enrol(lobby: Lobby, uid: str) -> Lobby:
    """The lobby, with this card in it. A wait takes it from whoever holds it. Raises `Refusal`."""
    if len(uid) == 8 and uid.startswith("08"):
        raise Refusal(
            msg("This is a phone or a bank card: its number changes on every tap. Use a player card.")
        )
    wait, holder = lobby.open_wait, lobby.holder(uid)
    is_a_listed_newcomer = not holder and bool(_listed_name(lobby, uid)) and not _is_lost(lobby, uid)
    if wait is None or is_a_listed_newcomer:
        return _enrol_guest(lobby, uid)
    if holder:
        lobby = _take_card_from(lobby, holder)
    return _enrol_tag(lobby, wait, uid) if wait.guest is None else _give_spare(lobby, wait.guest, uid)


def undo(lobby: Lobby) -> Lobby:
    """Free the cards that the last wait took. A guest has their old card back."""
    wait = lobby.wait
    if wait is None or wait.ending != Ending.DONE:
        raise Refusal(msg("There is nothing to undo."))
    lobby = replace(lobby, wait=replace(wait, ending=Ending.UNDONE))
    if wait.guest is None:
        return replace(lobby, tags={uid: tag for uid, tag in lobby.tags.items() if uid not in wait.cards})
    guest = lobby.guest(wait.guest)
    return lobby.with_guest(replace(guest, uid=guest.lost[-1] if guest.lost else None, lost=guest.lost[:-1]))


def retire(lobby: Lobby, number: int) -> Lobby:
    """Stop this guest's card, which may be in a cheat's hands. Raises `Refusal`."""
    guest = lobby.guest(number)
    if guest.uid is None:
        return lobby
    if not guest.code:
        raise Refusal(msg("They would have no way to tap. Give them pictures first, or a spare card."))
    if lobby.wait == Wait(number, (guest.uid,), Ending.DONE):  # an undo would bring the card back
        lobby = replace(lobby, wait=None)
    return lobby.with_guest(replace(guest, uid=None, lost=(*guest.lost, guest.uid)))


def _enrol_guest(lobby: Lobby, uid: str) -> Lobby:
    with_only_pictures = (guest for guest in lobby.guests if guest.code and guest.uid is None)
    if any(uid in guest.lost for guest in with_only_pictures):
        raise Refusal(msg("This card no longer works. Use your pictures."))
    if _is_lost(lobby, uid):
        raise Refusal(msg("This card was lost, and no longer works. Use its spare."))
    if owner := restored_owner(lobby, uid):
        return attendance.arrive(lobby.with_guest(replace(owner, uid=uid, fingerprint="")), owner.number)
    guest = Guest(lobby.last_number + 1, _listed_name(lobby, uid), uid)
    may_be_late = lobby.wait is not None and lobby.wait.ending == Ending.LAPSED and not guest.name
    if may_be_late:
        guest = replace(guest, presence=Presence.UNCLAIMED)
    return admit(lobby, guest)


def admit(lobby: Lobby, guest: Guest) -> Lobby:
    """The lobby, with a newcomer who has the next number. Raises `Refusal`."""
    if len(lobby.guests) >= MOST_GUESTS:
        raise Refusal(msg("The list is full, at {most} guests. Remove some first.", most=MOST_GUESTS))
    return attendance.tapped(replace(lobby, last_number=guest.number).with_guest(guest), guest)


def _listed_name(lobby: Lobby, uid: str) -> str:
    return next((name for name, listed in lobby.listed if listed == uid), "")


def _is_lost(lobby: Lobby, uid: str) -> bool:
    return any(uid in guest.lost for guest in lobby.guests)


def _take_card_from(lobby: Lobby, holder: Guest) -> Lobby:
    if holder.is_only_a_card:
        return lobby.without_guest(holder)
    return lobby.with_guest(replace(holder, uid=None, presence=Presence.ABSENT))


def _give_spare(lobby: Lobby, number: int, uid: str) -> Lobby:
    """A lost card that has turned up can serve as the spare."""
    guests = (replace(guest, lost=tuple(old for old in guest.lost if old != uid)) for guest in lobby.guests)
    lobby = replace(lobby, guests=tuple(guests), wait=Wait(number, (uid,), Ending.DONE))
    guest = lobby.guest(number)
    lost = (*guest.lost, guest.uid) if guest.uid else ()
    guest = replace(guest, uid=uid, lost=lost, has_new_card=bool(guest.code))
    return attendance.arrive(lobby.with_guest(guest), number)


def _enrol_tag(lobby: Lobby, wait: Wait, uid: str) -> Lobby:
    """Only a whole set counts, so that a wait which was forgotten keeps no newcomer's card.

    A known tag takes its new meaning, so that a mistake is mended by enrolling the set again.
    """
    if uid in wait.cards:
        raise Refusal(msg("That tag is already in this set. Tap another."))
    wait = replace(wait, cards=(*wait.cards, uid))
    tags = lobby.tags | dict(zip(wait.cards, Tag, strict=False))
    if len(tags) > MOST_TAGS:
        raise Refusal(msg("There are too many tags. Forget them on the host's page, and start again."))
    if wait.tag_wanted:
        return replace(lobby, wait=wait)
    return replace(lobby, tags=tags, wait=replace(wait, ending=Ending.DONE))
