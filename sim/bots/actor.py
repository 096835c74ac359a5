"""A bot's eyes, legs and fingers. It acts only by card and button, and knows only what it saw and heard."""

from collections.abc import Callable
from random import Random
from typing import NamedTuple, TypeVar

from hub.engine.text import means
from hub.engine.view import Mark, View
from hub.party.view import PartyView
from hub.stations.session import GO_ON
from sim.booth import Booth
from sim.reading import Reading
from sim.script import Runner, Script
from sim.world import Attendee, Senses, World

from .reading import Confused, button_for, is_list
from .temperament import USUAL, Temperament

T = TypeVar("T")

# A person's time at a station. With one screen to read, it comes to about five seconds.
STEP_UP_SECONDS = (1.5, 2.5)  # to find the card and get under the hood
READ_SECONDS = (1.0, 2.0)  # for each screen that needs a press
STEP_AWAY_SECONDS = 1.0
REACH_SECONDS = 0.5  # for a control that is about to lapse


class Mind(NamedTuple):
    """All that a bot is given."""

    world: World
    guest: Attendee
    tv: Callable[[], PartyView]
    rng: Random
    guess_rng: Random
    temperament: Temperament = USUAL


class Actor(Senses):
    """Watches the TV, walks, and uses the stations. It decides nothing."""

    def __init__(self, mind: Mind) -> None:
        self.world, self.guest, self.tv, self.rng, _, self.temperament = mind
        self.name = self.guest.name
        self.runner = Runner(self.world.clock)
        self.last_read: Reading | None = None
        self._read_at = 0.0

    # What it can see

    @property
    def view(self) -> View:
        match = self.tv().match
        assert match is not None
        return match

    def living(self) -> list[str]:
        return [seat.name for seat in self.view.notice.seats if seat.mark != Mark.OUT]

    def is_awaited(self) -> bool:
        """Whether the TV shows that it has yet to answer."""
        waiting = (Mark.WAITING, Mark.MISSING)
        return any(seat.name == self.name and seat.mark in waiting for seat in self.view.notice.seats)

    # Its moves

    def walk(self, room: str) -> Script[None]:
        return self.world.walk(self.guest, room)

    def visit(self, deed: Callable[[Booth, Reading], Script[T]], *, bare_will_do: bool = False) -> Script[T]:
        """Queue at the nearest working station, tap, and do the deed there."""
        guest = self.guest
        if not (card := guest.uid):
            raise Confused("its card is lost")
        room = guest.walk.goal if guest.walk else guest.room
        usable = [
            each.name
            for each in self.tv().rooms
            if each.online and not each.faults and (bare_will_do or not each.bare)
        ]
        yield from self.walk(room if room in usable or not usable else usable[0])
        booth = self.world.booths[guest.room]
        try:
            yield from booth.join(self.runner)
            yield self.rng.uniform(*STEP_UP_SECONDS)
            page = self.read((yield from booth.tap(card)))
            if page.offers(GO_ON):  # news of its picture code
                page = yield from self.choose(booth, page, GO_ON)
            result = yield from deed(booth, page)
            yield STEP_AWAY_SECONDS
            return result
        finally:
            booth.leave(self.runner)

    def choose(self, booth: Booth, page: Reading, label: str) -> Script[Reading]:
        """Press the button with this label, or work down a list to this name."""
        question = page.screen.text
        while True:
            button, listed = button_for(page, label), is_list(page)
            yield self.rng.uniform(*READ_SECONDS)
            page = self.read((yield from booth.press(button)))
            if not (listed and is_list(page) and means(page.screen.text, question)):
                return page

    def hold(self, booth: Booth, page: Reading, button: int) -> Script[Reading | None]:
        """A bot rests no finger on a browser's screen, so it taps again once the controls there have gone."""
        touch, waited = page.screen.touch, self.world.clock.now - self._read_at
        if touch and waited + REACH_SECONDS > touch.control_seconds:
            self.read((yield from booth.tap(self.guest.uid)))
        return (yield from booth.hold(button))

    def read(self, page: Reading | None) -> Reading:
        """A station's answer, which has to have come."""
        if page is None:
            raise Confused("the station gave no answer")
        self.last_read, self._read_at = page, self.world.clock.now
        return page
