import dataclasses

import pytest
from playwright.sync_api import expect

from hub.editing.disk import HouseOnDisk
from hub.editing.rooms import AddRoom
from hub.language import PSEUDO
from tests.hub.editing.edited import EditedHouse, write_house
from tests.hub.editing.test_backup import SAMPLE
from tests.hub.host.test_content_page import looks
from tests.hub.host.test_languages import TEXTS, UNTRANSLATED, reads_no_english
from tests.pseudo import english_in


@pytest.fixture
def house(tmp_path):
    house = EditedHouse(tmp_path / "data", write_house(tmp_path / "party"))
    house.reports()
    with house.server:
        yield house


def test_pause_stays_in_reach_in_a_section_and_back_leaves_it(phone, house):
    house.starts("sus", players=6)
    phone.opens_section("Files").shows("A game is under way")
    phone.sends("Pause")
    assert house.view.paused
    phone.page.go_back()
    phone.shows("Where your changes are kept")


def test_the_host_is_told_of_a_clash_and_settles_it(phone, house, monkeypatch):
    monkeypatch.setattr(HouseOnDisk, "is_writable", lambda _: False)
    assert house.fetch("/api/command", {"do": "set_option", "key": "talk", "value": 20}).status == 200
    house.edits_by_hand("talk = 30", "talk = 60")
    house.store.catch_up()
    phone.opens().taps("Take a look").shows("Talk before a vote")
    phone.taps("Use the files'").lacks("changed in both")
    assert house.party.setup().timings["talk"] == 60


def box(phone, label):
    return phone.page.get_by_label(label, exact=True)


def types(phone, label, text):
    box(phone, label).fill(text)
    with phone.answer():
        box(phone, label).press("Enter")


def test_rooms_are_added_renamed_moved_and_removed(phone, house):
    phone.opens("Rooms").taps("Add or change rooms")
    types(phone, "A new room", "<b>Shed</b>")
    types(phone, "Name of Den", "kitchen")
    phone.shows("There is a room called Kitchen already")
    types(phone, "Name of Den", "Snug")
    phone.sends("Move Snug up").taps("More for Hallway").taps("Remove").sends("Remove")
    phone.taps("More for Snug").sends("Gather here")
    phone.taps("More for <b>Shed</b>").shows("<b>Shed</b>")
    assert house.room_names == ["Living Room", "Kitchen", "Snug", "<b>Shed</b>"]
    assert 'gathering_room = "Snug"' in house.text


@pytest.mark.slow
def test_a_room_gets_other_cards_and_another_pi(phone, house):
    phone.opens_section("Your house").taps("More for Den").taps("Choose its cards").sends("Kitchen")
    phone.taps("More for Den").taps("Move its Pi to another room").sends("Hallway")
    assert house.party.house.rooms[-1][:3] == ("Den", "hallway", "Kitchen")


def test_a_timing_is_typed_refused_and_put_back_and_the_odds_follow_an_option(phone, house):
    phone.opens_section("Settings").shows("5 to 900. Usually: 45")
    types(phone, "Talk before a vote", "2")
    phone.shows("takes a number from 5 to 900")
    types(phone, "Talk before a vote", "12,5")
    assert "talk = 12.5  # they get bored" in house.text
    phone.sends("Reset")
    expect(box(phone, "Talk before a vote")).to_have_value("45")
    odds = phone.page.locator(".outlook b").last
    before = odds.inner_text()
    phone.sends("Killers +2")
    expect(odds).not_to_have_text(before)
    expect(odds).to_be_in_viewport()
    expect(phone.page.locator(".odds [aria-current=true]", has_text="Killers +2")).to_contain_text(
        odds.inner_text()
    )
    types(phone, "Cards in each room", "1")
    phone.shows("There are no figures")


@pytest.mark.slow
def test_seats_are_moved(phone, house):
    house.enrols(4)
    phone.opens_section("Seats").sends("Move Ana down")
    phone.page.get_by_role("button", name="Number 4 Dev").tap()
    phone.sends("Ben")
    assert [guest.name for guest in house.view.lobby.guests] == ["Ben", "Dev", "Ana", "Cleo"]


def chooses(phone, path):
    with phone.page.expect_file_chooser() as chooser:
        phone.taps("Choose a backup")
    chooser.value.set_files(path)


@pytest.mark.slow
def test_a_backup_is_downloaded_previewed_and_restored(phone, house, tmp_path):
    house.enrols(["Ana"])
    with phone.page.expect_download() as saved:
        phone.opens_section("Backup").taps("Download a backup")
    assert saved.value.suggested_filename.endswith(".roomcard")
    house.enrols(["<i>Late</i>"])
    house.changes(AddRoom("Shed"))
    chooses(phone, house.store.path)
    phone.shows("That is not a Roomcard backup")
    chooses(phone, saved.value.path())
    phone.shows("are forgotten: <i>Late</i>")
    assert len(house.room_names) == 5
    phone.taps("Restore").shows("The party is restored")
    assert (len(house.room_names), [guest.name for guest in house.view.lobby.guests]) == (4, ["Ana"])
    with phone.page.expect_download() as saved:
        phone.opens_section("Files").taps("before.roomcard")
    phone.opens_section("Backup")
    chooses(phone, saved.value.path())
    phone.taps("Restore").shows("The party is restored")
    assert (len(house.room_names), len(house.view.lobby.guests)) == (5, 2)
    copies = phone.opens_section("Files").button("Bring back")
    expect(copies).to_have_count(2)
    looks(phone, "files")
    copies.first.tap()
    phone.taps("Bring back").shows("It is back in use")
    assert len(house.room_names) == 4


@pytest.mark.slow
def test_no_section_has_any_english_in_another_language(phone, house):
    house.enrols(8)
    house.party.house = dataclasses.replace(house.party.house, language=PSEUDO)
    house.waits(1)
    for title in ("Your house", "Settings", "Seats", "Backup"):
        phone.opens_section(title)
        expect(phone.page.locator("fieldset .card").first).to_be_visible()
        reads_no_english(phone)
    chooses(phone, SAMPLE)
    expect(phone.button("Restore")).to_be_visible()
    assert english_in(phone.page.evaluate(TEXTS), (*UNTRANSLATED, "Zed", "December")) == []
