"""Pairing, a tap, a peek and the host's page in Firefox and WebKitGTK. Screenshots go in `tmp_path`."""

import time

import pytest

from hub.party import commands as do
from tests.hub.stations.browser.served import PICTURE_LABELS, ServedHouse
from tests.other_engines import firefox, webkit

TRIES = 5  # the page's clock is real, and a busy computer can let the role's 3 s run out


def peeks(window, guest):
    """The role, with the finger still down, or else nothing."""
    window.touches(f"button[data-guest='{guest.number}']")
    for picture in guest.code:
        window.touches(f".option[aria-label='{PICTURE_LABELS[picture]}']")
    window.presses(".role")
    give_up = time.monotonic() + 5
    while not (role := window.text("#peek").strip()) and time.monotonic() < give_up:
        time.sleep(0.1)
    if not role:
        window.lifts()
        window.opens(window.runs("return location.href"))
    return role


@pytest.mark.slow
@pytest.mark.parametrize("engine", [firefox, webkit])
def test_a_device_claims_the_controls_pairs_taps_and_peeks(engine, tmp_path):
    house = ServedHouse()
    with house.server, engine(tmp_path) as window:
        hub = f"http://{window.host}:{house.server.port}"
        window.opens(f"{hub}/#claim={house.party.access.tv_code}")
        window.shows("This device")
        assert window.runs("return window.isSecureContext") is False
        window.screenshot(tmp_path / "host-now.png")
        window.touches("nav button", "Rooms")
        window.touches("[aria-label='Kitchen'] button", "Add a phone")
        window.shows("type the code")
        window.screenshot(tmp_path / "host-pairing.png")

        window.opens(f"{hub}/s#{house.party.pairing.offer.code}")
        window.shows("station in: Kitchen")
        window.touches(".main", "Next")
        window.touches(".main", "Ready")
        with house.lock:
            ana, *_ = house.joins(6)
            house.host(do.StartGame())
        window.shows("Find out who you are")  # until then the names are still moving
        window.screenshot(tmp_path / "rest.png")

        role = next(filter(None, (peeks(window, ana) for _ in range(TRIES))), "")
        assert role, f"No role was shown in {TRIES} tries."
        assert ("KILLER" in role.splitlines()[0]) == (ana.role == "killer")
        window.waits_for(lambda: "Ana" not in house.state.awaited, "the hub count the peek")
        window.screenshot(tmp_path / "peek.png")
        window.lifts()
        window.waits_for(lambda: not window.text("#peek").strip(), "the role go")
