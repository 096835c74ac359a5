"""Chooses the faults of a game from its seed: a few storms, each followed by a calm and one long fault."""

import time
from collections.abc import Callable, Iterable
from contextlib import suppress
from functools import partial
from itertools import count
from random import Random

from hub.engine.actions import Refusal
from hub.party.commands import AwaitSpare
from room_node.wire.credentials import HUB_USER
from sim.evening import Evening
from sim.phone_booth import PhoneBooth
from sim.script import Runner, Script
from sim.station import SimStation

from .invariants import Invariants
from .kit import QUICK_FSYNC_SECONDS, FaultyKit, Point

STORMS = 4
STORM_SECONDS, CALM_SECONDS, BETWEEN_FAULTS = (15, 60), (8, 90), (0.2, 8)
OUTAGE_SECONDS = (0.1, 12)
LONG_FAULT_SECONDS, SLOW_FSYNC_SECONDS = (3, 60), (0.3, 3)


class Storms:
    def __init__(self, evening: Evening[FaultyKit], invariants: Invariants, *, all_evening: bool) -> None:
        """`all_evening` has them go on without end, and aims crashes at the deals and the games' ends."""
        self.wall_clock_offset = 0.0
        self._evening = evening
        self._kit, self._clock = evening.kit, evening.clock
        self._rng = Random(f"faults {evening.seed}")
        self._invariants = invariants
        self._in_long_fault = self._is_recovering = False
        self._lost_cards: list[str] = []
        self._giving_a_spare = False
        self._runners: list[Runner] = []
        self._real_time = time.time
        self._kit.on_death = lambda: self._clock.at(self._until(), self._kit.start_hub)
        of_pis: dict[str, Callable[[], object]] = {
            "stalled links": self._stall_links,
            "broker restart": lambda: self._kit.network.restart_broker(self._until()),
            "station restart": self._restart_station,
            "wall-clock jump": self._jump_wall_clock,
            "deaf reader": self._deafen_reader,
            "lost card": lambda: self._run(self._lose_card()),
            "stray card": lambda: self._run(self._tap_stray_card()),
            "wrong button": lambda: self._run(self._mash(1)),
            "mashed buttons": lambda: self._run(self._mash(self._rng.randint(3, 12))),
        }
        of_phones: dict[str, Callable[[], object]] = {
            "sleeping phone": self._put_a_phone_to_sleep,
            "reloaded page": lambda: self._phone().reload(),
            "dropped line": lambda: self._phone().hang_up(),
        }
        self._faults = (of_pis if self._kit.stations else {}) | (of_phones if self._kit.phones else {})
        self._long_faults: dict[str, Callable[[float], Script[None]]] = {
            "slow disk": self._slow_the_disk,
            "frozen hub": self._freeze_the_hub,
            "total outage": self._cut_the_router,
        }
        if all_evening:
            self._kit.journal.dies_at_a_turning_point = self._aim_a_crash
        self._run(self._weather(count() if all_evening else range(STORMS)))

    @property
    def are_raging(self) -> bool:
        return self._clock.now < self._kit.network.calm_at

    def wall_clock(self) -> float:
        return self._real_time() + self.wall_clock_offset

    def stop(self) -> None:
        for runner in self._runners:
            runner.stop()

    def _run(self, script: Script[None]) -> None:
        self._runners.append(Runner(self._clock))
        self._runners[-1].start(script)

    def _weather(self, storms: Iterable[int]) -> Script[None]:
        kit, rng = self._kit, self._rng
        while kit.view.match is None:
            yield 1.0
        for _ in storms:
            yield rng.uniform(0, CALM_SECONDS[1])
            kit.network.calm_at = calm_at = self._clock.now + rng.uniform(*STORM_SECONDS)
            while (wait := rng.uniform(*BETWEEN_FAULTS)) < calm_at - self._clock.now:
                yield wait
                self._strike()
            yield calm_at - self._clock.now
            kit.journal.dies = None
            while self._in_long_fault:  # a slow disk's last fsync
                yield 0.1
            yield from self._recover()
            yield CALM_SECONDS[0]
            yield from self._long_fault(rng.uniform(*LONG_FAULT_SECONDS))
            yield from self._recover()

    def _recover(self) -> Script[None]:
        self._is_recovering = True
        yield from self._invariants.await_recovery()
        self._is_recovering = False

    def _aim_a_crash(self) -> Point | None:
        """Never while the kit is being timed on another fault."""
        if self._in_long_fault or self._is_recovering:
            return None
        points: list[Point | None] = [None, "before a commit", "between commit and answer"]
        return self._rng.choice(points)

    def _strike(self) -> None:
        kit, rng = self._kit, self._rng
        if rng.random() < 0.15:
            kit.journal.dies = rng.choice([None, "before a commit", "between commit and answer"])
            if kit.journal.dies is None:
                kit.crash_hub()
        elif rng.random() < 0.1:
            self._run(self._long_fault(self._until() - self._clock.now))
        else:
            name = rng.choice(list(self._faults))
            kit.injected[name] += 1
            self._faults[name]()

    def _long_fault(self, seconds: float) -> Script[None]:
        """One at a time."""
        if self._in_long_fault or not self._kit.hub_is_up:
            return
        name = self._rng.choice(list(self._long_faults))
        self._kit.injected[name] += 1
        self._in_long_fault = True
        yield from self._long_faults[name](seconds)
        self._in_long_fault = False

    def _slow_the_disk(self, seconds: float) -> Script[None]:
        """Every fsync is as slow, or each takes its own time."""
        kit, rng = self._kit, self._rng
        longest, steady = (
            min(rng.uniform(*SLOW_FSYNC_SECONDS) * 1.2, SLOW_FSYNC_SECONDS[1]),
            rng.random() < 0.5,
        )
        kit.fsync_seconds = lambda: longest if steady else rng.uniform(0, longest)
        if self.are_raging:  # a storm loses inputs anyway
            yield seconds
        else:
            yield from self._invariants.watch_slow_disk(longest, seconds)
        kit.fsync_seconds = lambda: QUICK_FSYNC_SECONDS
        yield longest

    def _freeze_the_hub(self, seconds: float) -> Script[None]:
        self._kit.freeze_hub()
        yield from self._invariants.watch_blackout(seconds, self._kit.thaw_hub)

    def _cut_the_router(self, seconds: float) -> Script[None]:
        def mend() -> None:
            self._kit.network.router_is_down = False

        self._kit.network.router_is_down = True
        yield from self._invariants.watch_blackout(seconds, mend)

    def _until(self) -> float:
        """The end of an outage that begins now."""
        return min(self._clock.now + self._rng.uniform(*OUTAGE_SECONDS), self._kit.network.calm_at)

    def _station(self) -> SimStation:
        """Most faults strike where the guests are."""
        guest = self._rng.choice(list(self._evening.world.guests.values()))
        is_there = self._rng.random() < 0.7 and guest.room in self._kit.stations
        room = guest.room if is_there else self._rng.choice(list(self._kit.stations))
        return self._kit.stations[room]

    def _phone(self) -> PhoneBooth:
        """One that is in use, if any is."""
        phones = list(self._kit.phones.values())
        return self._rng.choice([phone for phone in phones if phone.queue] or phones)

    def _put_a_phone_to_sleep(self) -> None:
        phone = self._phone()
        phone.sleep()
        self._clock.at(self._until(), phone.wake)

    def _stall_links(self) -> None:
        users = [HUB_USER, *self._kit.house.stations]
        for at, user in enumerate(self._rng.sample(users, self._rng.randint(1, len(users)))):
            self._clock.after(at * 0.5, partial(self._kit.network.stall, user, self._until()))

    def _restart_station(self) -> None:
        station = self._station()
        station.power_off()
        self._clock.at(self._until(), station.restart)

    def _jump_wall_clock(self) -> None:
        self.wall_clock_offset = self._rng.uniform(-1, 1) * 10 ** self._rng.randint(0, 8)

    def _deafen_reader(self) -> None:
        station = self._station()
        chip, how = station.board.chip, self._rng.randrange(3)
        if how == 0:
            chip.brown_out()
        elif how == 1:
            chip.deaf = True
        else:
            chip.unplug()
            self._clock.at(self._until(), chip.plug_in)
        station.wake()

    def _lose_card(self) -> Script[None]:
        """The host gives a spare, and tries another if the first doesn't take."""
        number, guest = self._rng.choice(list(enumerate(self._evening.world.guests.values(), 1)))
        if not guest.uid or not self._kit.party.live:  # the host is about to tap the cards
            return
        self._lost_cards.append(guest.uid)
        guest.uid = ""
        yield self._rng.uniform(2, 20)
        while self._giving_a_spare:  # the hub waits for one card at a time
            yield 1.0
        self._giving_a_spare = True
        while not guest.uid:
            spare = self._new_card()
            if self._kit.view.spare_for is None:
                with suppress(Refusal):
                    self._kit.command(AwaitSpare(number))
                booth = self._evening.world.booths[self._kit.house.gathering_room]
                yield from booth.tap(spare)
                booth.lift()
            yield 8.0  # for any tap that is still on its way
            if self._kit.hub_is_up and self._kit.party.lobby.guest(number).uid == spare:
                guest.uid = spare
        self._giving_a_spare = False

    def _tap_stray_card(self) -> Script[None]:
        """A lost card that has turned up, or a phone."""
        uid, station = self._rng.choice([*self._lost_cards, "08AB12CD"]), self._station()
        station.lay(uid)
        yield 0.4
        station.lift(uid)

    def _mash(self, times: int) -> Script[None]:
        station = self._station()
        for _ in range(times):
            button, seconds = self._rng.randrange(3), self._rng.choice([0.005, 0.05, 0.1, 0.1, 0.9])
            # Between games, a stray press would choose another game or other rules.
            if self._clock.now + seconds >= self._kit.network.calm_at or not self._kit.party.live:
                return
            station.push(button)
            self._clock.after(seconds, partial(station.release, button))
            yield seconds + self._rng.uniform(0, 0.3)

    def _new_card(self) -> str:
        return "04" + self._rng.randbytes(6).hex().upper()
