"""A station as a guest meets it: a queue, a reader, three buttons and a screen."""

from abc import ABC, abstractmethod
from collections import deque

from hub.language import Wording
from hub.stations.screen import GuestScreen
from room_node.wire.messages import Scene
from sim.reading import Reading
from sim.script import Runner, Script
from sim.station import SimStation

TAP_SECONDS = 0.35
PRESS_SECONDS = 0.15
HOLD_SECONDS = 1.5
AWAY_SECONDS = 0.35  # any sooner, and the reader takes a card for one that never left


class Booth(ABC):
    """Each move returns the screen that answered it, or None where the station stayed silent."""

    def __init__(self) -> None:
        self.queue: deque[Runner] = deque()  # the first is at the hood

    def join(self, guest: Runner) -> Script[None]:
        self.queue.append(guest)
        while self.queue[0] is not guest:
            yield None

    def leave(self, guest: Runner) -> None:
        if guest in self.queue:
            first = self.queue[0] is guest
            self.queue.remove(guest)
            if first:
                self.lift()
            if first and self.queue:
                self.queue[0].wake()

    @abstractmethod
    def tap(self, uid: str) -> Script[Reading | None]:
        """Lay the card on. It stays there until `lift`, the next tap or its guest leaves."""

    @abstractmethod
    def lift(self) -> None: ...

    @abstractmethod
    def listen(self, uid: str) -> Script[str]:
        """Tap, and hear the buzzer's cue out."""

    @abstractmethod
    def press(self, button: int) -> Script[Reading | None]: ...

    @abstractmethod
    def hold(self, button: int) -> Script[Reading | None]:
        """Returns what showed while the button was down."""


class BoardBooth(Booth):
    """Cards on the reader's field and fingers on the buttons' pins."""

    def __init__(self, station: SimStation) -> None:
        super().__init__()
        self.station = station
        self.finger: int | None = None  # the button that is down
        self._card: str | None = None  # the one on the reader
        self._meanings: dict[tuple[str, tuple[str, ...]], GuestScreen] = {}  # by a scene's words

    def expect(self, scene: Scene, screen: GuestScreen) -> None:
        """The hub has sent this station a scene. A guest gets its meaning only if it reaches the display."""
        self._meanings[scene.text, scene.buttons] = screen

    def push(self, button: int) -> None:
        self.finger = button
        self.station.push(button)

    def release(self, button: int) -> None:
        self.finger = None
        self.station.release(button)

    def tap(self, uid: str) -> Script[Reading | None]:
        again = uid == self._card
        self.lift()
        if again:
            yield AWAY_SECONDS
        self._card = uid
        self.station.lay(uid)
        yield 0.1
        noticed = self.station.waiting or self.station.cue
        yield TAP_SECONDS - 0.1
        return (yield from self._answer()) if noticed else None

    def lift(self) -> None:
        if self._card:
            self.station.lift(self._card)
        self._card = None

    def listen(self, uid: str) -> Script[str]:
        station = self.station
        yield AWAY_SECONDS
        station.lay(uid)
        try:
            yield 0.1
            cue = "" if station.waiting else station.cue
            yield 0 if station.waiting else TAP_SECONDS - 0.1
        finally:
            station.lift(uid)
        while station.waiting:
            yield 0.1
            cue = station.cue
        while cue and station.cue == cue:
            yield 0.3
        return cue

    def press(self, button: int) -> Script[Reading | None]:
        yield from self._read_the_screen()
        self.push(button)
        try:
            yield PRESS_SECONDS / 2
        finally:
            self.release(button)
        yield PRESS_SECONDS / 2
        return (yield from self._answer())

    def hold(self, button: int) -> Script[Reading | None]:
        yield from self._read_the_screen()
        self.push(button)
        try:
            yield HOLD_SECONDS / 2
            page = yield from self._answer()
            yield HOLD_SECONDS / 2
        finally:
            self.release(button)
        yield from self._answer()  # a peek's confirmation may still be on its way
        return page

    def _read_the_screen(self) -> Script[None]:
        """A station ignores a press that comes sooner."""
        if seconds := self.station.unread_for:
            yield seconds + 0.01

    def _answer(self) -> Script[Reading | None]:
        while self.station.waiting:
            yield 0.2
        return self.turn

    @property
    def turn(self) -> Reading | None:
        """The screen, while it is one guest's and not the sign that anyone may read."""
        page = self.station.page
        if page.title or not page.text:  # only a turn's screen has no title
            return None
        screen = self._meanings.get((page.text, page.buttons))
        return Reading(screen or GuestScreen("", Wording(), page.text, page.buttons), page)
