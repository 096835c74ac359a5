"""What can be asked of the party, from a station's menu or by the host. Guests go by number."""

from collections.abc import Callable
from typing import Any

from hub.engine.actions import Action
from hub.files.house import House
from hub.storage.journal import PackedGame

from .choices import Choices
from .devices import Device


class Command(Action, frozen=True):
    """An action that the party takes itself, and no game sees."""


class During(Command, frozen=True):
    """An action that is refused unless the party is still at this `Party.occasion`."""

    occasion: str
    action: Action


class Enrol(Command, frozen=True):
    uid: str


class Join(Command, frozen=True):
    """A newcomer with a sealed picture code."""

    name: str
    code: str
    room: str


class SetCode(Command, frozen=True):
    guest: int
    code: str
    room: str


class PairStation(Command, frozen=True):
    """Offer a code that makes one browser a station in this room."""

    room: str
    replaces: str = ""  # a device to remove once it has


class StopPairing(Command, frozen=True):
    pass


class AddDevice(Command, frozen=True):
    device: Device
    code: str
    peer: str  # the address that it came from


class RevokeStation(Command, frozen=True):
    station: str


class RevokeRoom(Command, frozen=True):
    """Every device that is paired to it."""

    room: str


class ControlsCommand(Command, frozen=True):
    """It changes who has the host's controls."""


class ClaimControls(ControlsCommand, frozen=True):
    code: str
    digest: str  # of the device's credential
    kind: str


class ShareControls(ControlsCommand, frozen=True):
    """Offer a code that gives them to one more device."""


class StopSharingControls(ControlsCommand, frozen=True):
    pass


class TakeBackControls(ControlsCommand, frozen=True):
    holder: str


class HideTvCode(ControlsCommand, frozen=True):
    pass


class RecoverControls(ControlsCommand, frozen=True):
    """Asked at the hub itself: put a new code on the TV. It pauses a game, so that everyone notices."""


class Rename(Command, frozen=True):
    guest: int
    name: str


class SetLanguage(Command, frozen=True):
    guest: int
    language: str  # "" goes back to the guest list's, or the house's


class Remove(Command, frozen=True):
    guest: int


class MoveSeat(Command, frozen=True):
    """Seat the guest just before another, or with None last."""

    guest: int
    before: int | None


class Arrive(Command, frozen=True):
    """The guest has tapped their card."""

    guest: int


class SetHere(Command, frozen=True):
    """The guest has come, or has gone home."""

    guest: int
    here: bool = True


class SameEvening(Command, frozen=True):
    """Whoever was here before a restart or a long quiet still is."""


class NewEvening(Command, frozen=True):
    """Only those who have tapped since a restart or a long quiet are here. With neither, nobody is."""


class EndEvening(Command, frozen=True):
    """The TV shows the podium, until a new evening, another game or `ToLobby`."""


class DealWithout(Command, frozen=True):
    """Before play begins, deal again with these players left out."""

    players: tuple[str, ...]


class SitOut(Command, frozen=True):
    """For one game."""

    guest: int
    away: bool = True


class AwaitSpare(Command, frozen=True):
    """The next unknown card to be tapped becomes this guest's. None stops waiting."""

    guest: int | None


class RetireCard(Command, frozen=True):
    """The guest's card stops working, with no spare. They play on by their picture code."""

    guest: int


class AwaitTags(Command, frozen=True):
    """The next four cards that no guest holds become a set of tags for a bare station."""

    waiting: bool = True


class UndoWait(Command, frozen=True):
    """Free the spare card or the tags that have just been enrolled."""


class DismissWait(Command, frozen=True):
    """The host has read how the last wait ended."""


class ForgetTags(Command, frozen=True):
    pass


class ChooseGame(Command, frozen=True):
    game: str


class SetOption(Command, frozen=True):
    key: str
    value: object


class UseHouse(Command, frozen=True):
    """From `hub.editing`, which has checked the house. See `Party.use_house`."""

    house: House
    edits: bytes
    seen: Choices
    along_with: Action | None = None  # another command, to be committed with it


class Restore(Command, frozen=True):
    """A backup's part of a `UseHouse`."""

    lobby: Callable[[Any], Any]  # makes the new `Lobby` from the one that is there
    games: tuple[PackedGame, ...]


class StartGame(Command, frozen=True):
    """From the lobby, or as a rematch."""

    game: str | None = None  # the one that was offered, in case another has been chosen since


class StartPractice(Command, frozen=True):
    """The practice round, with the moves of the chosen game. It changes nothing in the lobby."""


class SkipGuide(Command, frozen=True):
    """The host's page stops opening on its first steps."""


class ToLobby(Command, frozen=True):
    pass


class Pause(Command, frozen=True):
    pass


class Resume(Command, frozen=True):
    pass


class SetVolume(Command, frozen=True):
    percent: int


class Beep(Command, frozen=True):
    """To find a station, or check that it is the right one."""

    station: str


class RestartWalk(Command, frozen=True):
    """Untick every room of the lobby's walk-round test."""
