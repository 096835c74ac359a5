import json

import pytest
from msgspec.structs import replace

from hub.app.house_option import read_or_explain
from hub.engine.actions import Refusal
from hub.engine.game import every_option, every_timing
from hub.files.house import House
from hub.games.catalog import GAMES
from hub.party import commands as do
from sim.roster import setup_for

SETTINGS = [*every_option(GAMES), *every_timing(GAMES)]


def unusual(setting):
    if setting.limits:
        return setting.limits.most
    return next(value for value in setting.values.values() if value != setting.default)


def settings_of(house, game="sus"):
    with house.server:
        games = json.loads(house.fetch("/api/settings").text)["games"]
    found = next(each for each in games if each["key"] == game)
    return found, {each["key"]: each for each in (*found["options"], *found["timings"])}


def test_every_key_can_be_set_and_put_back_and_the_file_agrees(laptop):
    for value_of in (unusual, lambda setting: None):
        for setting in SETTINGS:
            laptop.host(do.SetOption(setting.key, value_of(setting)))
        laptop.store.catch_up()
        written, setup = read_or_explain(laptop.folder), laptop.party.setup()
        for setting in SETTINGS:
            wanted = setting.default if value_of(setting) is None else value_of(setting)
            assert setting.of(written.options | written.timings) == wanted
            assert setting.of(setup.options | setup.timings) == wanted


@pytest.mark.parametrize("value", [4, 901, "45", True, [45], float("nan")])
def test_a_timing_takes_only_what_the_house_file_would(laptop, value):
    with pytest.raises(Refusal, match="from 5 to 900"):
        laptop.host(do.SetOption("talk", value))


def test_a_game_is_dealt_with_the_new_timing(laptop):
    laptop.host(do.SetOption("talk", 12.5))
    laptop.starts("sus", players=6)
    assert laptop.state.timings["talk"] == 12.5


def test_the_page_has_every_setting_and_says_what_it_does(laptop):
    shown = {key: each for game in GAMES for key, each in settings_of(laptop, game)[1].items()}
    assert set(shown) == {setting.key for setting in SETTINGS}
    assert [key for key, each in shown.items() if not each["effect"]] == []


def test_the_figures_are_the_lobbys_own_and_follow_the_hosts_changes(laptop):
    laptop.enrols(8)
    laptop.host(do.SetOption("talk", None))
    before = settings_of(laptop)[0]["estimate"]
    laptop.host(do.SetOption("talk", 300))
    game, settings = settings_of(laptop)
    after = game["estimate"]
    assert "{minutes} min, and Killers win {percent}%".format(**after) in laptop.view.lobby.remark
    assert (after["minutes"] > before["minutes"], after["percent"]) == (True, before["percent"])
    assert {"value": 45, **before} in settings["talk"]["figures"]
    assert {"value": 300, **after} in settings["talk"]["figures"]


@pytest.mark.parametrize(
    ("game", "key", "rising"),
    [
        ("sus", "cards_per_room", ("minutes", "percent")),
        ("sus", "weapon_share", ("percent",)),
        ("sus", "handicap", ("percent",)),
        ("sus", "talk", ("minutes",)),
        ("killer", "plain_killers", ("percent",)),
        ("killer", "night_visit", ("minutes",)),
        ("killer", "day_talk", ("minutes",)),
        ("slasher", "debate", ("minutes",)),
    ],
)
def test_a_settings_figures_go_the_way_that_its_sentence_says(laptop, game, key, rising):
    laptop.enrols(8)
    figures = settings_of(laptop, game)[1][key]["figures"]
    for figure in rising:
        column = [each[figure] for each in figures]
        assert column == sorted(column)
        assert column[0] < column[-1]


def test_no_figure_is_given_for_what_bots_never_played(laptop):
    assert settings_of(laptop)[1]["patience"]["figures"] == []
    laptop.host(do.SetOption("cards_per_room", 1))
    game, settings = settings_of(laptop)
    assert game["estimate"] is None
    assert settings["cards_per_room"]["auto"] in [
        each["value"] for each in settings["cards_per_room"]["figures"]
    ]


def test_auto_says_what_would_be_dealt(laptop):
    laptop.enrols(9)
    laptop.host(do.SetOption("rules", "party"))
    laptop.host(do.SetOption("handicap", 1))
    auto = {key: each["auto"] for key, each in settings_of(laptop)[1].items()}
    laptop.host(do.StartGame())
    (start,) = laptop.events("start")
    assert set(start["rooms"].values()) == {auto["cards_per_room"]}
    assert list(start["players"].values()).count("killer") == auto["killers"]
    assert (auto["ghosts"], auto["handicap"]) == (True, None)


def test_settings_that_make_no_game_say_why(laptop):
    laptop.host(do.SetOption("plain_killers", 4))
    game, settings = settings_of(laptop, "killer")
    assert (game["estimate"], "1 to 4 Killers" in game["objection"]) == (None, True)
    assert settings["plain_killers"]["figures"]


def test_one_station_makes_the_killer_games_nights_longer():
    setup = setup_for(House(), 10)
    alone = replace(setup, screens=(setup.gathering_room,))
    assert GAMES["killer"].estimate(alone).minutes > 1.5 * GAMES["killer"].estimate(setup).minutes


@pytest.mark.parametrize("game", GAMES)
def test_a_game_seats_the_guests_as_the_host_did(laptop, game):
    ana, ben, *_, gus = laptop.enrols(6 if game == "slasher" else 10)
    laptop.host(do.MoveSeat(gus.number, before=ben.number))
    laptop.host(do.MoveSeat(ana.number, before=None))
    laptop.host(do.Rename(ben.number, "Benny"))
    laptop.restart_hub()
    laptop.starts(game)
    seats = [seat.number for seat in laptop.notice.seats]
    assert (seats[:3], seats[-1]) == ([gus.number, 2, 3], 1)
    with pytest.raises(Refusal, match="under way"):
        laptop.host(do.MoveSeat(ana.number, before=ben.number))
