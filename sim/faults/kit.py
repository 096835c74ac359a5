"""The kit with a hub that can die at any point of its work, or freeze, and a disk that can be slow."""

from collections import Counter
from collections.abc import Callable, Collection, Sequence
from functools import partial
from random import Random
from typing import Any, Literal, NamedTuple

from hub.app.freezes import FreezeDetector
from hub.engine.actions import Action
from hub.engine.setup import Luck
from hub.stations.flush_gate import Flush
from hub.stations.hub import Hub
from hub.storage.journal import Journal, Receipt
from sim.clock import Clock
from sim.kit import Kit
from sim.scenario import Scenario

from .network import FaultyNetwork

Point = Literal["before a commit", "between commit and answer"]
QUICK_FSYNC_SECONDS = 0.002
BUFFERED_SECONDS = 6.0  # what is sent to a frozen hub waits for it, until the broker hangs up


class _Killed(BaseException):
    """Like SIGKILL, nothing in the hub catches it."""


class Commit(NamedTuple):
    played: float
    events: Sequence[bytes]
    receipt: Receipt | None
    afresh: bool  # its events, if it has any, begin another game
    finished: bool
    evening: int


class _Journal(Journal):
    def __init__(self) -> None:
        super().__init__()
        self.dies: Point | None = None  # at the next input
        self.dies_at_a_turning_point: Callable[[], Point | None] = lambda: None  # a deal, or a game's end
        self.on_commit: Callable[[Commit], None] = lambda commit: None
        self.commits = 0
        self.on_disk = 0  # so many of them would outlast a power cut

    def commit(
        self,
        *,
        played: float,
        events: Sequence[bytes] = (),
        receipt: Receipt | None = None,
        afresh: bool = False,
        finished: bool = False,
        evening: int = 0,
        **rest: Any,
    ) -> None:
        commit = Commit(played, events, receipt, afresh, finished, evening)
        if afresh or finished:
            self.dies = self.dies or self.dies_at_a_turning_point()
        dies = self.dies if receipt or events or afresh else None
        if dies != "before a commit":
            super().commit(**commit._asdict(), **rest)
            self.commits += 1
            self.on_commit(commit)
        if dies:
            raise _Killed


class FaultyKit(Kit):
    network: FaultyNetwork
    journal: _Journal

    def __init__(
        self, scenario: Scenario, clock: Clock, luck: Luck, rng: Random, phones: Collection[str] = ()
    ) -> None:
        self.injected: Counter[str] = Counter()
        self.slowest_recovery = 0.0  # seconds from the end of a storm until every station was right
        self.most_time_lost = 0.0  # seconds of play, in one freeze or total outage
        self.slowest_answer = 0.0  # on a slow disk
        self.hub_is_up = True
        self.frozen_since: float | None = None
        self.fsync_seconds: Callable[[], float] = lambda: QUICK_FSYNC_SECONDS
        self._put_off: list[Callable[[], None]] = []  # until the hub thaws
        self.on_death: Callable[[], None] = lambda: None
        network = partial(FaultyNetwork, rng=Random(rng.random()), injected=self.injected)
        super().__init__(scenario, clock, luck, rng, network, _Journal(), phones)

    def worst_seconds(self) -> dict[str, float]:
        return {
            "recovery_seconds": round(self.slowest_recovery, 2),
            "lost_seconds": round(self.most_time_lost, 2),
            "answer_seconds": round(self.slowest_answer, 2),
        }

    def start_hub(self) -> None:
        self.hub_is_up = True
        self.journal.on_disk = self.journal.commits  # a hub syncs the journal as it starts
        self._freezes = FreezeDetector(self._clock.now, self._clock)
        super().start_hub()

    def freeze_hub(self) -> None:
        self.frozen_since = self._clock.now

    def thaw_hub(self) -> None:
        put_off, self._put_off, self.frozen_since = self._put_off, [], None
        for work in (*put_off, super()._step):
            if self.hub_is_up:
                self._mortal(work)

    def crash_hub(self) -> None:
        if self.hub_is_up:
            self.injected[f"hub killed {self.journal.dies or 'at rest'}"] += 1
            self.hub_is_up, self.journal.dies = False, None
            self._put_off.clear()
            self.frozen_since = None
            self.kill_hub()
            self.party.undo(self._clock.now, "")  # so that no narrator reads what was never committed
            self.on_death()

    def command(self, action: Action) -> None:
        if self.hub_is_up and self.frozen_since is None:
            self._mortal(partial(super().command, action))

    def can_reach_hub(self) -> bool:
        return self.hub_is_up and not self.network.router_is_down

    def on_hub(self, work: Callable[[], object]) -> None:
        self._mortal(partial(super().on_hub, work))

    def _flusher(self) -> Callable[[Flush], None]:
        def start(flush: Flush) -> None:
            self._clock.after(
                self.fsync_seconds(), partial(self._flushed, self.hub, flush, self.journal.commits)
            )

        return start

    def _flushed(self, hub: Hub, flush: Flush, commits: int) -> None:
        def tell_the_hub() -> None:
            hub.flushed(flush, True, self._clock.now)
            self._timer.set(hub.wakes_at)

        self.journal.on_disk = max(self.journal.on_disk, commits)
        if self.hub_is_up and hub is self.hub:
            self._mortal(tell_the_hub)

    def _receive(self, topic: str, payload: bytes) -> None:
        if self.frozen_since is None or self._clock.now < self.frozen_since + BUFFERED_SECONDS:
            self._mortal(partial(super()._receive, topic, payload))

    def _link_changed(self, up: bool) -> None:
        self._mortal(partial(super()._link_changed, up))

    def _step(self) -> None:
        self._mortal(super()._step)

    def _mortal(self, work: Callable[[], None]) -> None:
        """As the real loop does a job."""
        if self.frozen_since is not None:
            self._put_off.append(work)
            return
        now = self._clock.now
        try:
            if freeze := self._freezes.look(now):
                self.hub.froze(freeze.then, freeze.seconds, now)
            work()
        except _Killed:
            self.crash_hub()
