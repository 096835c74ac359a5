"""A bare station as a guest meets it: beeps to count, printed cards to read and four tags to lay."""

from collections.abc import Callable

from firmware.buttons import HOLD_SECONDS
from hub.engine.prompt import Tag
from hub.files.house import House
from hub.language import Wording
from hub.party.view import PartyView
from hub.stations.screen import GuestScreen
from room_node.wire.messages import RIGHT
from sim.booth import BoardBooth, Booth
from sim.clock import Clock
from sim.reading import Reading
from sim.script import Runner, Script
from sim.station import SimStation

TAGS = {tag: f"047A6500{at:06X}" for at, tag in enumerate(Tag)}
BUTTON_TAGS = (Tag.DONE, Tag.COULDNT, Tag.KILLED)  # from the left
LISTENING = Reading(GuestScreen("", Wording(), "Listening…"))
_TAG_BY_UID = {uid: tag for tag, uid in TAGS.items()}


class CueReader:
    """What guests make of one bare station's beeps. A game that plays at such stations subclasses it."""

    def __init__(self, house: House, room: str, tv: Callable[[], PartyView]) -> None:
        self.house = house
        self.room = room
        self.tv = tv

    def understand(self, cue: str, tag: Tag | None) -> GuestScreen | None:
        """What a screen would have said. `tag` is the one that was laid, or None for a guest's card."""
        return None


class Bare(Booth):
    """Gives what a guest works out as a screen, with tags for its buttons, so that one bot serves both."""

    cue_reader: CueReader
    understood: Reading | None = None

    def tap(self, uid: str) -> Script[Reading | None]:
        self.understood = None
        cue = yield from self.listen(uid)
        screen = self.cue_reader.understand(cue, _TAG_BY_UID.get(uid))
        self.understood = Reading(screen) if screen else None
        return self.understood

    def press(self, button: int) -> Script[Reading | None]:
        return self.tap(TAGS[BUTTON_TAGS[button]])

    def hold(self, button: int) -> Script[Reading | None]:
        return (yield from self.tap(TAGS[Tag.GATHERING])) if button == RIGHT else None


class BareBoardBooth(Bare, BoardBooth):
    """In the window, a person lays a tag by its button, and the Gathering tag by holding the right one."""

    def __init__(self, station: SimStation, clock: Clock) -> None:
        super().__init__(station)
        self._clock = clock
        self._hand = Runner(clock)
        self._pushed_at = 0.0

    def push(self, button: int) -> None:
        self.finger, self._pushed_at = button, self._clock.now

    def release(self, button: int) -> None:
        self.finger = None
        held = button == RIGHT and self._clock.now - self._pushed_at >= HOLD_SECONDS
        if held or any(self.understood.screen.buttons if self.understood else ()):
            self._hand.start(self.hold(button) if held else self.press(button))

    def leave(self, guest: Runner) -> None:
        if self.queue and self.queue[0] is guest:
            self.understood = None
        super().leave(guest)

    @property
    def turn(self) -> Reading | None:
        return LISTENING if self._hand.busy else self.understood
