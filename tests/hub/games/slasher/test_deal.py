import pytest

from hub.engine.actions import Refusal
from hub.engine.labels import YES
from hub.party import commands as do
from hub.stations.menus import OPTIONS, START
from tests.hub.games.slasher.play import Camp


@pytest.mark.parametrize("players", range(3, 8))
def test_there_is_one_slasher_and_each_camper_has_a_cabin_of_their_own(house, players):
    house.starts("slasher", players)
    (start,) = house.events("start")
    campers = [name for name, role in start["players"].items() if role == "camper"]
    assert sorted(start["players"].values()) == ["camper"] * (players - 1) + ["slasher"]
    assert list(start["cabins"]) == campers
    assert sorted(start["cabins"].values()) == list(range(1, players))


def test_too_few_players_are_told_the_range(house):
    with pytest.raises(Refusal, match="Slasher takes 3 to 7 players, not 2"):
        house.starts("slasher", 2)


@pytest.mark.parametrize(("players", "remark"), [(4, "3 Campers. Best with 5 to 7."), (5, "4 Campers.")])
def test_the_lobby_says_what_plays_best(house, players, remark):
    house.enrols(players)
    house.host(do.ChooseGame("slasher"))
    assert house.view.lobby.remark == f"1 Slasher, {remark}"


def test_it_can_be_chosen_and_started_at_the_station(house):
    ana, *_ = house.enrols(5)
    ana.taps().presses(OPTIONS).picks("Game").picks("Slasher")
    ana.taps().presses(START).presses(YES)
    assert (house.view.match.game, house.phase) == ("slasher", "deal")
    assert [seat.name for seat in house.notice.seats] == ["Ana", "Ben", "Cleo", "Dev", "Émile"]


def test_the_peeks_have_one_shape(house):
    _, ben, *_, slasher = house.plays()
    assert ben.taps().peeks() == "You are a CAMPER.\nSecret cabin: 2\nTell nobody. Shh!"
    assert slasher.taps().peeks() == "You are the SLASHER.\nSecret cabin: none\nTell nobody."


def test_nobody_leads_until_all_have_looked(house):
    *others, last = house.starts("slasher", 4)
    for guest in others:
        guest.taps().peeks()
    assert house.phase == "deal"
    last.taps().peeks()
    assert house.phase == "pick"


def test_anyone_may_lead_first_whoever_is_the_slasher():
    deals = set()
    for seed in range(40):
        house = Camp(seed=seed)
        house.starts("slasher", 3)
        house.everyone_looks()
        deals.add((house.state.leader, *house.state.living_as("slasher")))
    assert len(deals) == 9
