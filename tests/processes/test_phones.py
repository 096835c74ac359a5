"""A browser station's line to a real hub, which is killed under it."""

import json
import time

import pytest
from websockets.exceptions import ConnectionClosed
from websockets.sync.client import connect

from hub.stations.allowance import BURST, PER_SECOND
from sim.browser import Page, code_for
from tests.hub.stations.browser.served import ServedHouse
from tests.loopback import HOST, until
from tests.processes.kit import HostsPage, Kit

PATIENCE = 30


def says(line, page, message):
    """Until the hub has shown something, and answered any input."""
    line.send(json.dumps(message))
    while True:
        page.take(heard := json.loads(line.recv(PATIENCE)))
        if heard["kind"] == "show" and page.pending is None:
            return


def test_a_pairing_and_a_guest_outlast_a_killed_hub_and_a_flood_is_slowed(tmp_path):
    page = Page("ab" * 24, "boot")
    with Kit(tmp_path) as kit:
        host = HostsPage(hub := kit.hub_without_mosquitto())
        code = host.do("pair_station", room="Kitchen")["pairing"]["url"].partition("#")[2]
        with connect(f"ws://{host.address}/s/line", proxy=None) as line:
            says(line, page, page.hello(code))
            says(line, page, page.input("join", name="Ana"))
            for picture in code_for(1) * 2:
                says(line, page, last := page.input("touch", choice=page.place_of(picture)))
            hub.kill()

        host = HostsPage(kit.hub_without_mosquitto())
        with connect(f"ws://{host.address}/s/line", proxy=None) as line:
            says(line, page, page.hello())
            page.pending = last  # as if its answer had been lost
            says(line, page, last)
            assert page.rest["room"] == "Kitchen"
            assert [tile["person"]["name"] for tile in page.rest["board"]["tiles"]] == ["Ana"]

            began, beats = time.monotonic(), 0
            for _ in range(BURST + PER_SECOND):
                line.send(json.dumps(page.status()))
            while beats < BURST + PER_SECOND:
                beats += json.loads(line.recv(PATIENCE))["kind"] == "beat"
            assert time.monotonic() - began >= 0.9

            line.send("x" * 100_000)
            with pytest.raises(ConnectionClosed):
                list(iter(lambda: line.recv(PATIENCE), None))


def test_the_server_stops_cleanly_though_a_phone_speaks_to_a_hub_that_has_stopped(caplog, monkeypatch):
    unheard = []
    monkeypatch.setattr(ServedHouse, "enqueue", lambda _house, job: unheard.append(job))
    with ServedHouse().server as server, connect(f"ws://{HOST}:{server.port}/s/line", proxy=None) as line:
        for _ in range(3):
            line.send(json.dumps(Page("ab" * 24, "boot").status()))
        until(lambda: unheard)
    assert caplog.text == ""
