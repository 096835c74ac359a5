"""The standings on the host's page, and the evening's story."""

import json
import re

from click.testing import CliRunner

from hub.app import games_command
from hub.app.host_routes import won_story_path
from hub.engine.actions import CallOff
from hub.games.catalog import GAMES
from hub.language import PSEUDO, Wording
from hub.party import commands as do
from hub.storage import record
from hub.story.evening import evening_of
from hub.story.evening_page import evening_page
from tests.house import NAMES, House
from tests.hub.party.evenings import deals, plays_a_quick_game, totals
from tests.loopback import KEY
from tests.pseudo import english_in


def test_the_host_sees_who_leads_and_who_sits_out_and_ends_the_evening(house, phone):
    house.enrols(9)
    plays_a_quick_game(house)
    phone.opens().shows("STANDINGS AFTER 1 GAME")
    phone.shows("SITTING OUT THE NEXT GAME")
    phone.taps("Show all 9")
    assert phone.page.locator(".standings .total").all_inner_texts() == list(map(str, totals(house).values()))
    phone.taps("End the evening").sends("Show the podium").shows("6 guests share the evening")
    phone.taps("New evening").sends("Start a new evening").lacks("Standings")


def test_an_evenings_story_grows_follows_names_and_outlasts_the_evening(house_on_disk):
    house = house_on_disk
    house.enrols(9)
    assert house.fetch("/api/evenings/1/story").status == 404
    plays_a_quick_game(house)
    link = json.loads(house.fetch("/api/evenings/1").text)["link"]
    assert house.fetch("/api/evenings/1", token=None).status == 403

    plays_a_quick_game(house)
    house.host(do.Rename(1, "<b>Queen</b>"))
    house.host(do.EndEvening())
    assert won_story_path(house.party, house.journal, KEY) == link
    house.host(do.StartGame())
    page = house.fetch(link, token=None).text
    assert ("Game 2: Slasher" in page, "Game 3" in page) == (True, False)
    assert "&lt;b&gt;Queen" in page
    assert "<b>Queen" not in page
    assert house.fetch(link.replace("/e1-", "/1-"), token=None).status == 404

    house.host(CallOff())
    house.host(do.NewEvening())
    assert {game["evening_link"] for game in json.loads(house.fetch("/api/games").text)} == {link}
    assert "Game 3: Slasher" in house.fetch("/api/evenings/1/story").text


def test_the_next_partys_names_stay_out_of_the_last_ones_story(house_on_disk):
    house = house_on_disk
    house.enrols(4)
    plays_a_quick_game(house)
    house.now += 7 * 3600
    house.hub.step(house.now)
    house.host(do.Rename(1, "Newcomer"))
    assert "Newcomer" not in house.fetch("/api/evenings/1/story").text


def test_the_command_gives_the_standings_that_the_tv_did(house_on_disk, tmp_path):
    def games(*arguments):
        return CliRunner().invoke(games_command.command, ["--data", str(tmp_path), *arguments])

    house = house_on_disk
    house.enrols(9)
    assert "has a finished game" in games("--evening", "last").stderr
    for _ in range(3):
        plays_a_quick_game(house)
    deals(house)
    lines = [json.loads(line) for line in games("--evening", "last", "--json").stdout.splitlines()]
    assert {line["name"]: line["points"] for line in lines} == totals(house)
    assert "Sitting out" in games("--evening", "1").stdout
    assert "Game by game" in games("--evening", "1", "--story", "-").stdout
    assert "No game has finished on evening '2'" in games("--evening", "2").stderr
    assert games("1", "--evening", "1").exit_code == 2


def test_where_most_sat_out_the_story_says_who_played():
    house = House()
    house.enrols(15)
    plays_a_quick_game(house)
    page = evening_page(evening_of([record.dump(house.party.match.events)], GAMES, Wording(), {}))
    assert ("Played: " in page, "Sat out" in page) == (True, False)


def test_the_story_has_no_english_in_another_language():
    house, records = House(), []
    house.enrols(9)
    for _ in range(4):
        plays_a_quick_game(house)
        records.append(record.dump(house.party.match.events))
    page = evening_page(evening_of(records, GAMES, Wording(PSEUDO), {}), save_link="?save")
    text = re.sub(r"<style>.*?</style>|<[^>]*>|&\w+;", " ", page, flags=re.S)
    assert not english_in(text, [*NAMES, "Roomcard"])
