"""The host's commands for the rooms. Each is an edit of the house file."""

from abc import abstractmethod
from itertools import count
from typing import Any

from hub.engine.actions import Action, Refusal
from hub.engine.text import Term
from hub.engine.words import msg
from hub.files.deck import ANY_ROOM, built_in_deck
from hub.files.house import House, Room
from hub.files.rooms import ROOM_COUNTS, spellings_of, station_for, tidy_name
from hub.files.spelling import matching
from hub.party import commands as do

from .party_files import PartyFiles
from .toml_edits import RoomEntry, room_entries, set_rooms

_NEEDS_A_SCREEN = msg("The Gathering Room needs a station with a screen.")
_HARDWARE = ("bare", "screen")  # what a room's table says of its Pi, besides the id


class RoomEdit(Action, frozen=True):
    """`room` is a room's name, as the state gives it."""

    room: str

    @abstractmethod
    def applied_to(self, files: PartyFiles, house: House) -> PartyFiles:
        """`house` is what `files` say. Raises `Refusal`."""

    @property
    def along_with(self) -> Action | None:
        return None


class AddRoom(RoomEdit, frozen=True):
    kind: str = ""  # the deck's room whose cards it plays, if not the one of its own name

    def applied_to(self, files: PartyFiles, house: House) -> PartyFiles:
        if len(house.rooms) >= ROOM_COUNTS[-1]:
            raise Refusal(msg("A house has {most} rooms at most. Remove one first.", most=ROOM_COUNTS[-1]))
        name = _free_name(self.room, house.rooms)
        usual = station_for(name)  # a renamed room may still have it
        ids = (usual if number == 1 else f"{usual[:28]}-{number}" for number in count(1))
        station = next(each for each in ids if each not in house.stations)
        entry = _changed(RoomEntry({"name": name}), station, kind=self.kind or None)
        return _with_rooms(files, [*room_entries(files.house), entry])


class RenameRoom(RoomEdit, frozen=True):
    """It keeps its station and its cards. Its names in other languages are the old name's, and go."""

    name: str

    def applied_to(self, files: PartyFiles, house: House) -> PartyFiles:
        at, entries = _place_of(self.room, house), room_entries(files.house)
        room = house.rooms[at]
        name = _free_name(self.name, tuple(other for other in house.rooms if other != room))
        if name == room.name:
            return files
        kind = entries[at].values.get("kind")
        if kind is None and room.kind != ANY_ROOM and not (files.deck is None and _is_built_in(name)):
            kind = room.kind
        entries[at] = _changed(entries[at], room.station, name=name, kind=kind, names=None)
        gathering = name if house.gathering_room == room.name else house.gathering_room
        return _with_rooms(files, entries, gathering)


class MoveRoom(RoomEdit, frozen=True):
    to: int  # its new place in the list, from 0

    def applied_to(self, files: PartyFiles, house: House) -> PartyFiles:
        entries = room_entries(files.house)
        entry = entries.pop(_place_of(self.room, house))
        entries.insert(min(max(self.to, 0), len(entries)), entry)
        return _with_rooms(files, entries, house.gathering_room)


class RemoveRoom(RoomEdit, frozen=True):
    """If it is the Gathering Room, the first other room with a screen takes over."""

    def applied_to(self, files: PartyFiles, house: House) -> PartyFiles:
        at, entries = _place_of(self.room, house), room_entries(files.house)
        if len(entries) <= ROOM_COUNTS[0]:
            raise Refusal(msg("A house needs {fewest} rooms. Add another first.", fewest=ROOM_COUNTS[0]))
        del entries[at]
        fit = [room.name for room in house.rooms if room.name != self.room and not room.bare]
        if not fit:
            raise Refusal(msg("No other room has a screen, which the Gathering Room needs."))
        return _with_rooms(files, entries, house.gathering_room if house.gathering_room in fit else fit[0])

    @property
    def along_with(self) -> Action:
        return do.RevokeRoom(self.room)


class SetGatheringRoom(RoomEdit, frozen=True):
    """Unlike `MoveGathering`, it does not ask whether a station is there yet."""

    def applied_to(self, files: PartyFiles, house: House) -> PartyFiles:
        if house.rooms[_place_of(self.room, house)].bare:
            raise Refusal(_NEEDS_A_SCREEN)
        return files.with_value("gathering_room", value=self.room)


class SetRoomCards(RoomEdit, frozen=True):
    kind: str

    def applied_to(self, files: PartyFiles, house: House) -> PartyFiles:
        at, entries = _place_of(self.room, house), room_entries(files.house)
        entries[at] = _changed(entries[at], house.rooms[at].station, kind=self.kind)
        return _with_rooms(files, entries)


class SwapStations(RoomEdit, frozen=True):
    """The Pi or Pico of `room` becomes that of `other`, and the other way round. Phones stay."""

    other: str

    def applied_to(self, files: PartyFiles, house: House) -> PartyFiles:
        places, old = [_place_of(name, house) for name in (self.room, self.other)], room_entries(files.house)
        entries = list(old)
        for to, source in zip(places, reversed(places), strict=True):
            if house.rooms[source].bare and house.rooms[to].name == house.gathering_room:
                raise Refusal(_NEEDS_A_SCREEN)
            hardware = {key: old[source].values.get(key) for key in _HARDWARE}
            entries[to] = _changed(old[to], house.rooms[source].station, **hardware)
        return _with_rooms(files, entries)


def _place_of(name: str, house: House) -> int:
    for place, room in enumerate(house.rooms):
        if room.name == name:
            return place
    raise Refusal(msg("There is no room called {room}.", room=name))


def _free_name(typed: str, others: tuple[Room, ...]) -> str:
    name = tidy_name(typed.replace("\ufeff", ""))
    if not name:
        raise Refusal(msg("Type a name for the room."))
    if twin := matching(name, [room.name for room in others]):
        raise Refusal(
            msg("There is a room called {room} already. Give this one another name.", room=Term(twin))
        )
    return name


def _is_built_in(name: str) -> bool:
    deck = built_in_deck()
    return bool(matching(name, [spelling for kind in deck.rooms for spelling in spellings_of(kind, deck)]))


def _changed(entry: RoomEntry, station: str, **changes: object) -> RoomEntry:
    """None takes a setting out. The station's id is written only where the name would give another."""
    values: dict[str, Any] = {**entry.values, **changes}
    values["station"] = None if station == station_for(tidy_name(values["name"])) else station
    return RoomEntry({key: value for key, value in values.items() if value is not None}, entry.was)


def _with_rooms(files: PartyFiles, entries: list[RoomEntry], gathering: str | None = None) -> PartyFiles:
    files = files._replace(house=set_rooms(files.house, entries))
    # Left out, it is the first room, which may now be another.
    is_implied = files.value("gathering_room") is None and entries[0].values["name"] == gathering
    return files if gathering is None or is_implied else files.with_value("gathering_room", value=gathering)
