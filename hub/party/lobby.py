"""The lobby: the guests and the host's choices, which last from one game and one party to the next."""

from collections import Counter
from enum import StrEnum

import msgspec
from msgspec import Struct
from msgspec.structs import replace

from hub.engine import events
from hub.engine.actions import Action, CloseRoom, MoveGathering, OpenRoom, Refusal
from hub.engine.game import Games
from hub.engine.names import UNNAMED, clean_name, visible
from hub.engine.prompt import Tag
from hub.engine.setup import Setup
from hub.engine.shared_rules import change_rooms
from hub.engine.words import msg
from hub.files.house import House
from hub.files.languages import language_named, playable, playable_names

from . import commands as do
from .choices import Choices, choices_in, follow, renamed_rooms, with_setting
from .devices import Device
from .evening import Evening
from .hosts import Hosts
from .lookalikes import told_apart
from .waits import Wait


class Presence(StrEnum):
    HERE = "here"
    ABSENT = "absent"  # until they tap
    GONE = "gone"  # until they join in, or the next evening
    UNCLAIMED = "unclaimed"  # a card that may be a late spare or tag, until someone says that it is theirs


class Guesses(Struct, frozen=True):
    """Wrong tries at a guest's picture code, which they have yet to hear the last of."""

    count: int
    room: str  # of the latest
    deal: int  # the lobby's count of deals then


class Guest(Struct, frozen=True):
    number: int
    name: str = ""
    uid: str | None = None
    away: bool = False  # sits out the next game
    lost: tuple[str, ...] = ()  # cards that a spare replaced, or that the host retired
    presence: Presence = Presence.HERE
    dealt: bool = False  # into any game so far
    code: str = ""  # their picture code, sealed
    guesses: Guesses | None = None
    new_code_in: str = ""  # the room where their code was last set, until their card has heard of it
    has_new_card: bool = False  # they were given a spare, and their pictures have yet to hear of it
    language: str = ""  # as they or the host chose it, over the guest list's
    fingerprint: str = ""  # of the card that they had on the hub that a backup came from

    @property
    def can_tap(self) -> bool:
        return self.uid is not None or bool(self.code)

    @property
    def is_vacant(self) -> bool:
        """They have no way to tap, and no role that taking their place could show."""
        return not (self.can_tap or self.dealt)

    @property
    def awaits_card(self) -> bool:
        return bool(self.fingerprint) and self.is_vacant

    @property
    def is_only_a_card(self) -> bool:
        """Nothing shows that there is a person behind it."""
        return not (self.name or self.dealt or self.code)


class Lobby(Struct, frozen=True):
    choices: Choices
    house: Choices  # as the house file had them, to notice when it has been edited
    guests: tuple[Guest, ...] = ()  # in seat order
    listed: tuple[tuple[str, str], ...] = ()  # the guest list's names with cards, to notice edits
    tags: dict[str, Tag] = msgspec.field(default_factory=dict)  # by UID
    volume: int = 80  # the TV's, in percent
    last_number: int = 0  # given to a guest. A number is the guest's id, so none is given twice
    evening: Evening = Evening()
    devices: tuple[Device, ...] = ()
    hosts: Hosts = Hosts()
    typed_cards: dict[str, str] = msgspec.field(default_factory=dict)  # what a USB reader typed, by UID
    deals: int = 0  # so far, on every evening
    sat_out: tuple[int, ...] = ()  # who chose to miss the latest game
    wait: Wait | None = None
    first_run: bool = False  # a new hub's, until a game is dealt or the host skips the guide

    def guest(self, number: int) -> Guest:
        for guest in self.guests:
            if guest.number == number:
                return guest
        raise Refusal(msg("There is no guest {number}.", number=number))

    def holder(self, uid: str) -> Guest | None:
        return next((guest for guest in self.guests if guest.uid == uid), None)

    def holder_of_code(self, code: str) -> Guest:
        """No two sealed codes are alike, even of the same pictures."""
        return next(guest for guest in self.guests if guest.code == code)

    def with_guest(self, guest: Guest) -> "Lobby":
        """A guest keeps their seat, and a newcomer takes the last."""
        by_number = {each.number: each for each in (*self.guests, guest)}
        return replace(self, guests=tuple(by_number.values()))

    def without_guest(self, gone: Guest) -> "Lobby":
        wait = None if self.wait and self.wait.guest == gone.number else self.wait
        return replace(self, guests=tuple(guest for guest in self.guests if guest != gone), wait=wait)

    def is_here(self, guest: Guest) -> bool:
        gap = self.evening.gap
        belongs_to_the_last_evening = (
            gap is not None and guest.number not in gap.seen and self.evening.seems_over
        )
        return guest.presence == Presence.HERE and not belongs_to_the_last_evening

    def will_play(self, guest: Guest) -> bool:
        return guest.can_tap and self.is_here(guest) and not guest.away

    @property
    def open_wait(self) -> Wait | None:
        return self.wait if self.wait and self.wait.ending is None else None

    @property
    def spare_for(self) -> int | None:
        return self.open_wait.guest if self.open_wait else None

    @property
    def tag_wanted(self) -> Tag | None:
        return self.open_wait.tag_wanted if self.open_wait else None

    def names(self) -> dict[int, str]:
        """A name for every guest, with their number added where two would look alike."""
        return told_apart(
            {guest.number: visible(guest.name) or str(UNNAMED(number=guest.number)) for guest in self.guests}
        )

    def expected(self, house: House) -> list[tuple[str, str]]:
        """The guest list's names that nobody has yet, each with a label that looks like no other name's.

        A name listed twice can be taken twice.
        """
        listed = Counter(each.name for each in house.guests if not (each.uid and self.holder(each.uid)))
        carded = {uid for _, uid in self.listed}
        taken = Counter(guest.name for guest in self.guests if guest.uid not in carded)
        by_place = dict(enumerate(dict.fromkeys(each.name for each in house.guests), 1))
        labels = dict(zip(by_place.values(), told_apart(by_place, "{name} #{number}").values(), strict=True))
        return [(name, labels[name]) for name in (listed - taken).elements()]

    def setup(self, house: House) -> Setup:
        names = self.names()
        return Setup(
            players={names[guest.number]: guest.number for guest in self.guests if self.will_play(guest)},
            places=house.places(self.choices.closed),
            gathering_room=self.choices.gathering_room,
            has_tags=set(self.tags.values()) == set(Tag),
            options=self.choices.options,
            timings=self.choices.timings,
        )


def open_lobby(house: House, games: Games, stored: Lobby | None) -> Lobby:
    choices = choices_in(house, games)
    lobby = stored or Lobby(choices, choices, first_run=True)
    return follow_house(lobby, house, games, lobby.house)


def follow_house(lobby: Lobby, house: House, games: Games, seen: Choices) -> Lobby:
    """A choice made in the lobby stands unless the house has it otherwise than in `seen`. Names likewise."""
    choices = choices_in(house, games)
    renamed = renamed_rooms(lobby.house, choices)
    lobby = replace(
        lobby,
        choices=follow(lobby.choices, replace(seen, game=lobby.house.game), choices, games),
        house=choices,
        devices=tuple(replace(each, room=renamed.get(each.room, each.room)) for each in lobby.devices),
    )
    listed = tuple((name, uid) for name, uid, _ in house.guests if uid)
    for name, uid in listed:
        if (name, uid) not in lobby.listed and (holder := lobby.holder(uid)):
            lobby = lobby.with_guest(replace(holder, name=name))
    return replace(lobby, listed=listed)


def change(lobby: Lobby, games: Games, action: Action) -> Lobby:
    """The lobby after one of the host's or a guest's choices. Raises `Refusal`."""
    match action:
        case do.Rename(number, name):
            return lobby.with_guest(replace(lobby.guest(number), name=clean_name(name)))
        case do.SetLanguage(number, language):
            return lobby.with_guest(replace(lobby.guest(number), language=language_code(language)))
        case do.SetVolume(percent):
            if not 0 <= percent <= 100:
                raise Refusal(msg("The volume goes from 0 to 100."))
            return replace(lobby, volume=percent)
        case do.MoveSeat(number, before):
            mover = lobby.guest(number)
            if before == number:
                return lobby
            others = [guest for guest in lobby.guests if guest != mover]
            others.insert(len(others) if before is None else others.index(lobby.guest(before)), mover)
            return replace(lobby, guests=tuple(others))
        case do.SkipGuide():
            return replace(lobby, first_run=False)
        case do.ForgetTags():
            return replace(lobby, tags={})
        case do.Remove(number):
            return lobby.without_guest(lobby.guest(number))
    return replace(lobby, choices=_choose(lobby.choices, games, action))


def language_code(typed: str) -> str:
    """The code of the language, or "" for none. Raises `Refusal`."""
    code = language_named(typed) if typed else ""
    if code is None or (code and code not in playable()):
        raise Refusal(msg("There is no such language. Choose from: {choices}.", choices=playable_names()))
    return code


def _choose(choices: Choices, games: Games, action: Action) -> Choices:
    match action:
        case do.ChooseGame(game):
            if game not in games:
                raise Refusal(msg("There is no such game. Choose one of: {games}.", games=", ".join(games)))
            return replace(choices, game=game)
        case do.SetOption(key, value):
            return with_setting(choices, games, key, value)
        case CloseRoom() | OpenRoom() | MoveGathering():
            closed = set(choices.closed)
            event = change_rooms(choices.rooms, closed, choices.bare, choices.gathering_room, action)
            if isinstance(event, events.GatheringMoved):
                return replace(choices, gathering_room=event.room)
            closed = (
                closed | {action.room} if isinstance(event, events.RoomClosed) else closed - {action.room}
            )
            return replace(choices, closed=tuple(sorted(closed)))
    raise Refusal(msg("No game is being played."))
