"""Getting started, in Chromium at a phone's size."""

import dataclasses
import shutil
from contextlib import closing
from pathlib import Path

import pytest
from playwright.sync_api import expect

from hub.editing.rooms import RemoveRoom
from hub.engine.setup import Luck
from hub.games.catalog import GAMES
from hub.language import PSEUDO
from hub.party import commands as do
from hub.party import store
from hub.party.lobby import open_lobby
from hub.storage.journal import FILE, Journal
from tests.house import House
from tests.hub.editing.edited import EditedHouse
from tests.hub.host.test_content_page import looks
from tests.hub.host.test_languages import reads_no_english


@pytest.fixture
def house(tmp_path):
    house = EditedHouse(tmp_path / "data")
    with house.server:
        yield house


def test_a_new_hub_leads_to_a_game_and_says_what_is_missing(phone, house):
    phone.page.goto(house.server.url)
    phone.shows("Touch a name to change it")
    looks(phone, "guide-1")
    for room in ("Bedroom", "Bathroom", "Hallway"):
        house.changes(RemoveRoom(room))
    phone.taps("Next").shows("No working station in: Living Room, Kitchen")
    looks(phone, "guide-2")
    house.reports(*house.room_names)
    phone.lacks("No working station")
    phone.taps("Next").shows("Nobody has joined yet")
    ana, *_ = house.enrols(14)
    phone.shows("The house is too small for 14 players: in 3 rooms")
    looks(phone, "guide-3")
    phone.taps("Next")
    looks(phone, "guide-4")
    phone.sends("Start the practice round")
    ana.taps().peeks()
    phone.shows("seen a role")
    looks(phone, "guide-4-practising")
    phone.sends("End the practice").taps("Next").shows("too small")
    looks(phone, "guide-5")
    phone.sends("Start Everyone's SUS").shows("Call off")
    assert not house.view.lobby.first_run


def test_it_resumes_where_the_house_stands_and_can_be_skipped_and_reopened(phone, house):
    house.reports()
    phone.page.goto(house.server.url)
    phone.shows("Let the guests join")
    phone.opens().taps("Back to Getting started").sends("Skip this guide").shows("Nobody here yet")
    house.restart_hub()
    house.reports()
    house.enrols(14)
    for room in ("Bedroom", "Bathroom", "Hallway"):
        house.changes(RemoveRoom(room))
    phone.page.reload()
    phone.shows("Ready to play")
    phone.shows("The house is too small")
    phone.lacks("Getting started")
    looks(phone, "now-too-small")
    phone.opens_section("Getting started").shows("Choose the rooms")


def test_a_small_party_is_told_which_game_suits_it_and_practises_that_one(phone, house):
    house.reports("Living Room")
    ana, *_ = house.enrols(4)
    phone.page.goto(house.server.url)
    phone.taps("Guests", within="Steps").shows("not 4. That is enough for Slasher.")
    phone.taps("Next").sends("Start the practice round").shows("Let's practise!")
    expect(phone.button("Stations", within="Steps")).not_to_have_class("done")
    phone.sends("End the practice").sends("Slasher").shows("choose someone in secret")
    expect(phone.button("Stations", within="Steps")).to_have_class("done")
    phone.sends("Practise again")
    ana.taps().peeks()
    ana.taps().picks("Ben")
    phone.shows("chosen")


@pytest.mark.slow
def test_it_offers_a_backup_and_a_guest_list_and_each_leads_back_to_its_step(phone, house):
    phone.page.goto(house.server.url)
    phone.taps("Restore a backup").shows("Bring a party here")
    phone.taps("Getting started").shows("Choose the rooms")
    phone.taps("Guests", within="Steps").taps("Guest list").shows("Paste or upload a list")
    phone.taps("Getting started").shows("Let the guests join")
    phone.opens_section("Guest list").lacks("Getting started")


@pytest.mark.slow
def test_before_the_guests_come_it_says_that_the_tv_gives_the_controls_away(phone, house):
    house.reports()
    phone.page.goto(house.server.url)
    phone.shows("The first to scan the TV's code")
    looks(phone, "guide-3-unclaimed")
    phone.sends("Hide the code").lacks("The host's controls")
    assert not house.party.access.tv_code


def test_a_party_from_the_first_release_is_not_led_through_it(tmp_path):
    shutil.copy(Path(__file__).parents[2] / "formats/1" / FILE, tmp_path)
    with closing(Journal(tmp_path / FILE)) as journal:
        lobby = store.load(journal, GAMES, lambda: Luck.seeded(1)).lobby
    assert lobby.guests
    assert not open_lobby(House().plan, GAMES, lobby).first_run
    assert House().view.lobby.first_run


@pytest.mark.slow
def test_no_step_has_any_english_left(phone, house):
    house.enrols([str(number) for number in range(20)])
    house.party.house = dataclasses.replace(house.party.house, language=PSEUDO)
    house.waits(1)
    phone.page.goto(house.server.url)
    for step in range(5):
        phone.page.locator(".trail button").nth(step).tap()
        phone.page.locator(".step .card, .step .actions").first.wait_for()
        reads_no_english(phone)
        looks(phone, f"guide-pseudo-{step}")
    house.host(do.StartPractice())
    house.guests[0].taps()
    phone.page.locator(".trail button").nth(3).tap()
    phone.shows(phone.says("End the practice"))
    reads_no_english(phone)
