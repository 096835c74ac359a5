"""From an empty data folder to a finished game and its story, with a real hub and nothing but browsers."""

import re
from types import SimpleNamespace

import pytest
from playwright.sync_api import expect

from hub.language import Wording, translator
from sim.browser import code_for
from tests.browser import browser  # noqa: F401
from tests.hub.host.hosting import PHONE
from tests.hub.stations.browser.served import Handset
from tests.processes.kit import Kit

GUESTS = {"Ana": 1, "Ben": 2, "Cleo": 3}
PATIENCE_MS = 90_000  # the die may be rolled many times
ENGLISH = SimpleNamespace(say=translator(Wording()))


def presses(scope, label):
    scope.get_by_role("button", name=label).first.tap()


def shows(page, text):
    expect(page.locator("main")).to_contain_text(text, timeout=PATIENCE_MS)


def taps(station, name):
    return station.finishes().taps(GUESTS[name], code_for(GUESTS[name]))


def chooses_rooms(host):
    shows(host, "Choose the rooms")
    for room in ("Bedroom", "Bathroom"):
        presses(host, f"More for {room}")
        presses(host.locator("dialog"), "Remove")
        expect(host.locator("dialog")).to_contain_text(f"Remove {room}?")
        presses(host.locator("dialog"), "Remove")
        expect(host.get_by_label(f"Name of {room}")).to_have_count(0)
    presses(host, "Next")


def pairs(host, station):
    shows(host, "No working station in: Living Room, Kitchen")
    presses(host.get_by_role("region", name="Living Room"), "Add a phone or tablet")
    address, code = host.locator(".typed").inner_text().split("\n")
    station.page.goto(f"http://{address}#{code.replace(' ', '')}")
    station.touch(station.page.locator(".main")).touch(station.page.locator(".main"))
    shows(host, "Paired in: Living Room")
    presses(host, "Finish")
    shows(host, "No working station in: Kitchen")
    presses(host, "Next")


def practises(host, station):
    shows(host, "Practise together")
    presses(host, "Slasher")
    shows(host, "vote in secret")
    presses(host, "Start the practice round")
    station.shows("Let's practise!")
    for name in GUESTS:
        assert "Just pretend" in taps(station, name).peeks()
        taps(station, name).touches("Ben").touches("Yes").shows("Well done!")
    shows(host, "You are ready to play!")
    presses(host, "Next")
    presses(host, "End the practice")


def plays_slasher(station):
    """The Slasher goes on the first mission and plays Kill, which leaves one Camper."""
    station.shows("Find out who you are")
    roles = {name: taps(station, name).peeks() for name in GUESTS}
    (slasher,) = (name for name, role in roles.items() if "SLASHER" in role)
    team = [slasher, next(name for name in GUESTS if name != slasher)]
    headline = station.finishes().page.locator("h1")
    expect(headline).to_contain_text("leads")
    taps(station, re.search("|".join(GUESTS), headline.inner_text())[0])
    station.touches(team[0]).touches(team[1]).touches("Propose")
    for name in GUESTS:
        taps(station, name).touches("Yes")
    station.finishes()
    expect(headline).to_have_text("The mission")
    for name in team:
        taps(station, name).touches("Kill")
    return slasher


@pytest.mark.slow
def test_a_host_with_only_browsers_gets_from_an_empty_folder_to_a_story(browser, tmp_path):  # noqa: F811
    expect.set_options(timeout=20_000)
    with Kit(tmp_path) as kit, browser.new_context(**PHONE) as context:
        hub = kit.hub_without_mosquitto()
        host, station, faults = (
            context.new_page(),
            Handset(browser, ENGLISH, reduced_motion="reduce", device_scale_factor=0.25),
            [],
        )
        host.on("pageerror", lambda fault: faults.append(fault))
        host.goto(hub.says(r"The host's page: (\S+)")[1])
        chooses_rooms(host)
        pairs(host, station)

        shows(host, "Nobody has joined yet")
        for name, number in GUESTS.items():
            station.joins(name, code_for(number))
        shows(host, "3 guests are here")
        shows(host, "Everyone's SUS takes 6 to 23 players, not 3")
        presses(host, "Next")
        practises(host, station)
        presses(host, "Start Slasher")

        slasher = plays_slasher(station)
        shows(host, "The Slasher wins")
        host.reload()
        shows(host, "Rematch")  # and not the guide
        presses(host, "Set up")
        presses(host.locator("main"), "Past games")
        with context.expect_page() as opened:
            host.get_by_role("link", name="Open the story").tap()
        expect(opened.value.locator("body")).to_contain_text("The Slasher wins")
        expect(opened.value.locator("body")).to_contain_text(slasher)
        station.close()
        assert faults == []
        assert "Traceback" not in "\n".join(hub.lines)
