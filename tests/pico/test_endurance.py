"""A Pico for a long evening: whole games beside Pi stations, and thousands of taps.

The whole of it takes minutes, so it runs in CI or with ROOMCARD_LONG=1. Otherwise it is cut short.
"""

import json
import os
from random import Random

import pytest

from hub.engine.settings import Options, Timings
from hub.files.guests import Invited
from hub.files.house import House
from hub.games.catalog import GAMES
from room_node.wire import topics
from room_node.wire.messages import HubStatus, Receipt, Scene, Show, encode
from sim import kit
from sim.clock import Clock
from sim.evening import NAMES, Evening
from tests.pico.board import PicoStation, write_files
from tests.pico.wires import PUBLISH, QueuedWire, SteppedNetwork, body_of, publish_packet, split_text

IS_LONG = bool(os.environ.get("CI") or os.environ.get("ROOMCARD_LONG"))
TAPS = 10_000 if IS_LONG else 400


class EagerHub(QueuedWire):
    """A broker and a hub in one, which answers every tap with a new scene."""

    def __init__(self):
        super().__init__(None)
        self.taps, self._inbox, self._rng = 0, b"", Random(1)

    def connect(self, address):
        self.connections += 1

    def write(self, data):
        replies = {1: b"\x20\x02\x00\x00", 8: b"\x90\x04\x00\x01\x00\x00", 12: b"\xd0\x00"}
        if data[0] >> 4 != PUBLISH:
            self._inbox += replies[data[0] >> 4]
        elif "uid" in (sent := json.loads(split_text(body_of(data))[1])):
            self.taps = sent["seq"]
            text = "".join(self._rng.choices("Stir the pot  éñЖλ李", k=self._rng.randrange(40)))
            turn = Scene(f"t{self.taps}", "", text, ("Done", "", ""), "green", "accepted")
            show = Show("run", self.taps, Scene("r", "Kitchen"), Receipt(sent["boot"], self.taps), turn)
            self._inbox += publish_packet(topics.show("kitchen"), encode(show))
        else:
            self._inbox += publish_packet(topics.HUB_STATUS, encode(HubStatus("ready", "run")))
        return len(data)


def test_thousands_of_taps_take_no_more_memory(tmp_path, keep):
    clock, hub = Clock(), EagerHub()
    pico = keep(PicoStation(write_files(tmp_path), clock, hub, timed=False))
    clock.run(1)
    used = []
    for tap in range(1, TAPS + 1):
        pico.lay(f"04{tap:012X}")
        while hub.taps < tap:
            assert pico.stopped_by is None, pico.log
            clock.now += 0.06
            pico.catch_up()
        pico.lift()
        if tap % (TAPS // 20) == 0:
            clock.run(0.5)
            used.append(pico.ask("weigh"))
    assert max(used[10:]) <= max(used[:10]) + 256  # the last scene's text is longer or shorter
    assert hub.connections == 1
    assert len(pico.log) == 1  # it connected, and no part ever failed


@pytest.mark.parametrize("game", GAMES if IS_LONG else ["slasher"])
def test_bots_play_a_whole_game_on_picos_and_pis_through_mosquitto(tmp_path, monkeypatch, game):
    options, timings = Options(cards_per_room=3), Timings(talk=10, day_talk=10, last_words=5, debate=10)
    guests = (Invited(NAMES[1], None, "de"), Invited(NAMES[2], None, "en"))
    house = House(game=game, options=options, timings=timings, language="es", guests=guests)
    picos = {}

    def station(name, clock, network, a_pi=kit.SimStation):
        if name not in house.stations[:2]:
            return a_pi(name, clock, network)
        folder = write_files(tmp_path / name, station=name, password=network.password_for(name))
        picos[name] = PicoStation(folder, clock, network.wire_for(name))
        return picos[name]

    def make_kit(*arguments):
        return kit.Kit(*arguments, network=lambda clock: SteppedNetwork(clock, house.stations))

    monkeypatch.setattr(kit, "SimStation", station)
    with Evening(house, GAMES[game].players[0], 1, make_kit) as evening:
        events = evening.play().events
        assert events[-1].winner
        turns = [page for pico in picos.values() for page in pico.pages if page.text and not page.title]
        assert len(turns) > 10
        read = {page.text for pico in picos.values() for page in pico.pages}
        assert any("ñ" in text or "¿" in text for text in read)
        assert any("ä" in text or "ü" in text for text in read)
        for pico in picos.values():
            assert len(pico.log) == 1  # it connected once, and dropped nothing
            assert pico.meddle("longest_unfed") < 100_000
