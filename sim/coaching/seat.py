"""A person's seat among the bots. Like them, they reach the game only by their card and the buttons' pins."""

from collections.abc import Callable
from functools import partial
from typing import Literal

from hub.party.view import PartyView
from sim.booth import AWAY_SECONDS, BoardBooth
from sim.bots.bot import Bot
from sim.kit import Kit
from sim.reading import Reading
from sim.script import Runner, Script
from sim.simulation import Simulation
from sim.world import Remark, Senses

SHORTEST_PRESS = 0.06  # a click can be over sooner than a button's bounce
Activity = Literal["", "walking", "queueing", "tapping", "reading", "working"]


class Seat(Senses):
    def __init__(self, evening: Simulation[Kit], name: str) -> None:
        self.evening = evening
        self.world = evening.world
        self.name = name
        self.guest = evening.world.guests[name]
        self._activity: Activity = ""
        self._task = (0.0, 0.0)  # when it began, and its length
        self._finger: tuple[int, float] | None = None  # which button, and since when
        self._runner = Runner(evening.clock)
        self._phase = ""
        evening.kit.watchers.append(self._on_view)
        self.start_afresh()

    def start_afresh(self) -> None:
        """For each game, before its coach is made."""
        self.brief: Callable[[Bot], None] = lambda bot: None  # tells a stand-in what no screen will
        self.on_remark: Callable[[Remark], None] = lambda remark: None
        self.take_over()

    # Who is playing

    @property
    def bot_plays(self) -> bool:
        return self.name in self.evening.bots

    def take_over(self) -> None:
        if self.bot_plays:
            self.evening.unseat_bot(self.name)
            self.guest.senses = self

    def hand_to_bot(self) -> None:
        if not (self.bot_plays or self.guest.benched):
            self.stop()
            bot = self.evening.seat_bot(self.name)
            if self.evening.match:
                self.brief(bot)
                bot.react()

    # What they are doing

    @property
    def activity(self) -> Activity:
        return "walking" if self.guest.walk else self._activity

    @property
    def heading_for(self) -> str:
        """The room that they are in, or are walking to."""
        return self.guest.walk.goal if self.guest.walk else self.guest.room

    @property
    def booth(self) -> BoardBooth:
        return self.evening.kit.booths[self.guest.room]

    @property
    def page(self) -> Reading | None:
        """Their own screen. What the last guest left under the hood is not theirs to read or to press."""
        return self.booth.turn if self._activity == "reading" else None

    @property
    def progress(self) -> float:
        began, seconds = self._task
        return (self.world.clock.now - began) / seconds if self._activity == "working" else 0.0

    def held_for(self, button: int) -> float | None:
        return self.world.clock.now - self._finger[1] if self._finger and self._finger[0] == button else None

    # Their moves

    def walk(self, room: str) -> None:
        self._start(self.world.walk(self.guest, room))

    def tap(self) -> None:
        if self._activity == "reading":  # they keep their place
            self.release()
            self._activity = "tapping"
        else:
            self._start(self._visit(self.booth))

    def push(self, button: int) -> None:
        if self.page and not self._finger:
            self._finger = button, self.world.clock.now
            self.booth.push(button)

    def release(self) -> None:
        if self._finger:
            (button, since), self._finger = self._finger, None
            self.world.clock.at(since + SHORTEST_PRESS, partial(self.booth.release, button))

    def work(self, seconds: float, then: Callable[[], None]) -> None:
        self._start(self._work(seconds, then))

    def stop(self) -> None:
        """Step away from the station, or drop the task."""
        self.release()
        self._runner.stop()

    def heard(self, remark: Remark) -> None:
        self.on_remark(remark)

    def was_killed(self) -> None:
        self.stop()

    def _start(self, script: Script[None]) -> None:
        self.stop()
        self._runner.start(script)

    def _visit(self, booth: BoardBooth) -> Script[None]:
        try:
            self._activity = "queueing"
            yield from booth.join(self._runner)
            self._activity = "tapping"
            while self._activity == "tapping":
                booth.lift()
                yield AWAY_SECONDS
                self._activity = "reading" if (yield from booth.tap(self.guest.uid)) else ""
                while self._activity == "reading" and (booth.turn or booth.station.waiting):
                    yield 0.05
        finally:
            self._activity = ""
            self.release()
            booth.leave(self._runner)

    def _work(self, seconds: float, then: Callable[[], None]) -> Script[None]:
        self._activity, self.guest.doing = "working", "task"
        self._task = self.world.clock.now, seconds
        try:
            yield seconds
        finally:
            self._activity, self.guest.doing = "", ""
        then()

    def _on_view(self, view: PartyView) -> None:
        phase = view.match.phase if view.match else ""
        if phase != self._phase and self._activity in ("working", "queueing"):
            self.stop()
        self._phase = phase
