"""The practice round in Chromium, from the host's page to the lobby, on one phone in one room."""

import os
from pathlib import Path

import pytest
from playwright.sync_api import expect

from sim.browser import code_for
from tests.hub.stations.browser.served import Handset, ServedHouse


@pytest.mark.slow
def test_two_guests_practise_on_one_phone_and_one_of_them_comes_late(browser):
    expect.set_options(timeout=20_000)
    house = ServedHouse()
    with house.server:
        host, phone = (
            Handset(browser, house, (390, 760), real_time=True),
            Handset(browser, house, reduced_motion="reduce"),
        )

        def looks(name, handset=phone):
            if folder := os.environ.get("ROOMCARD_PICTURES"):
                handset.page.screenshot(path=Path(folder, f"practice-{name}.png"))

        def taps(number):
            return phone.finishes().taps(number, code_for(number))

        phone.pairs().joins("Ana", code_for(1))
        host.page.goto(house.server.url)
        host.button("Practice round").tap()
        phone.shows("Let's practise!").joins("Ben", code_for(2))
        taps(2)

        taps(1).shows("Hold the eye")
        looks("1")
        assert "Just pretend" in phone.peeks()
        phone.shows("Act out the Killer task")
        looks("2")
        taps(1)
        looks("3")
        phone.touches("Done").shows("Sneak up on a chair")
        looks("4")
        taps(1).touches("Killed").shows("plays dead")
        phone.finishes()
        expect(phone.page.locator("[data-guest] small")).to_have_text(["mimed a kill", "tapped"])
        host.shows("mimed a kill")
        looks("5")
        looks("6", host)

        house.waits_for("body")  # Ben dawdles
        phone.shows("Pretend you found a body!")
        looks("7")
        taps(2).touches("Alarm").touches("Yes").shows("Ben sounded the alarm")
        for number in (1, 2):
            taps(number).touches("I was killed").finishes()
        house.waits_for("recap")
        phone.shows("You are ready to play!")
        looks("8")
        house.waits(25)
        host.shows("Next game: 2 players")
        host.close()
        phone.close()
