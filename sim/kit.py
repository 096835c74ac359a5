"""The whole kit, simulated: the shipped hub and stations on a network, on the virtual clock."""

from collections.abc import Callable, Collection
from random import Random

from hub.engine.actions import Action
from hub.engine.setup import Luck
from hub.files.house import Room
from hub.party.party import Party
from hub.party.view import PartyView
from hub.stations.flush_gate import Flush
from hub.stations.hub import SUBSCRIPTIONS, Hub, will
from hub.stations.render import render
from hub.stations.screen import GuestScreen
from hub.storage.journal import Journal
from room_node.wire import topics
from room_node.wire.credentials import HUB_USER
from room_node.wire.messages import Scene
from sim.bare import BareBoardBooth, CueReader
from sim.booth import BoardBooth
from sim.clock import Clock, Timer
from sim.network import Network
from sim.phone_booth import PhoneBooth
from sim.scenario import Scenario
from sim.station import SimStation


class Kit:
    def __init__(
        self,
        scenario: Scenario,
        clock: Clock,
        luck: Luck,
        rng: Random,
        network: Callable[[Clock], Network] = Network,
        journal: Journal | None = None,
        phones: Collection[str] = (),
    ) -> None:
        """The rooms in `phones` have a phone in place of a Pi."""
        self.house = house = scenario.house
        self._scenario = scenario
        self.journal = journal or Journal()
        self.watchers: list[Callable[[PartyView], None]] = []
        self._clock = clock
        self.network = network(clock)
        self.luck: Callable[[], Luck] = lambda: luck  # asked at each deal
        self._rng = rng
        self._runs = 0
        self._answering = ""  # the topic of the message that the hub has in hand
        self._timer = Timer(clock, self._step)
        self.start_hub()
        self.phones = {room: self._phone(room) for room in phones}
        with_a_pi = [room for room in house.rooms if room.name not in phones]
        self.stations = {room.name: SimStation(room.station, clock, self.network) for room in with_a_pi}
        self.booths = {room.name: self._booth(room) for room in with_a_pi}
        self._booths_by_topic = {topics.inputs(room.station): self.booths[room.name] for room in with_a_pi}
        self.use_cue_reader(scenario.cue_reader)

    def _phone(self, room: str) -> PhoneBooth:
        return PhoneBooth(self, self._clock, room)

    def _booth(self, room: Room) -> BoardBooth:
        station = self.stations[room.name]
        return BareBoardBooth(station, self._clock) if room.bare else BoardBooth(station)

    def use_cue_reader(self, reader: type[CueReader]) -> None:
        """What beeps mean depends on the game."""
        for room, booth in self.booths.items():
            if isinstance(booth, BareBoardBooth):
                booth.cue_reader = reader(self.house, room, lambda: self.view)

    @property
    def party(self) -> Party:
        return self.hub.party

    @property
    def view(self) -> PartyView:
        return self.hub.view

    def start_hub(self) -> None:
        """From the journal alone."""
        self._runs += 1
        run = f"run{self._runs}"
        self._link = self.network.connect(
            HUB_USER, SUBSCRIPTIONS, will(run), self._receive, self._link_changed
        )
        party = Party(self.house, self._scenario.games, self.journal, lambda: self.luck())
        now = self._clock.now
        self.hub = Hub(party, self.journal, self._link, run, self._rng, now, self._render, self._flusher())
        self.hub.watchers = self.watchers
        self._timer.set(self.hub.wakes_at)
        for watcher in self.watchers:
            watcher(self.view)

    def _flusher(self) -> Callable[[Flush], None] | None:
        """None for a disk that takes no time."""
        return None

    def kill_hub(self) -> None:
        self._link.drop()
        self._timer.set(None)

    def command(self, action: Action) -> None:
        """As from the host's page."""
        self.hub.command(action, self._clock.now)
        self._timer.set(self.hub.wakes_at)

    def can_reach_hub(self) -> bool:
        return True

    def on_hub(self, work: Callable[[], object]) -> None:
        """As a job from the web server."""
        work()
        self._timer.set(self.hub.wakes_at)

    def close(self) -> None:
        for station in self.stations.values():
            station.close()
        self.kill_hub()
        self.network.close()
        self.journal.close()

    def _render(self, screen: GuestScreen) -> Scene:
        """The hub renders a screen only to answer the station whose input it has in hand."""
        scene = render(screen)
        self._booths_by_topic[self._answering].expect(scene, screen)
        return scene

    def _receive(self, topic: str, payload: bytes) -> None:
        self._answering = topic
        self.hub.receive(topic, payload, self._clock.now)
        self._timer.set(self.hub.wakes_at)

    def _link_changed(self, up: bool) -> None:
        self.hub.link_changed(up, self._clock.now)

    def _step(self) -> None:
        self.hub.step(self._clock.now)
        self._timer.set(self.hub.wakes_at)
