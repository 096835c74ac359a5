from collections import Counter

import pytest

from hub.engine.actions import Refusal
from hub.files.house import DEFAULT_ROOMS
from hub.party import commands as do
from tests.hub.games.sus.play import SusHouse, deck


@pytest.mark.parametrize(("family", "killers"), [(5, 1), (5, 3), (20, 1), (20, 3)])
def test_5_to_20_family_play_with_1_to_3_killers(house, family, killers):
    house.starts(players=family + killers, killers=killers)
    assert Counter(house.state.roles.values()) == {"family": family, "killer": killers}


@pytest.mark.parametrize(("family", "killers"), [(4, 1), (4, 2), (21, 1), (8, 0), (8, 4)])
def test_other_numbers_are_refused(house, family, killers):
    with pytest.raises(Refusal, match=r"6 to 23 players|5 to 20 Family"):
        house.starts(players=family + killers, killers=killers)
    assert house.view.lobby.objection.startswith(house.guests[0].taps().reads[:20])


@pytest.mark.parametrize(("players", "killers"), [(6, 1), (11, 1), (12, 2), (19, 2), (20, 3), (23, 3)])
def test_the_default_is_one_killer_to_eight_players(house, players, killers):
    house.starts(players=players)
    assert len(house.state.living_as("killer")) == killers


def test_the_lobby_says_when_another_number_is_fairer(house):
    ana, *_ = house.enrols(10)
    assert "1 Killer. 3 would be fairer." in ana.taps().reads
    house.host(do.SetOption("killers", 3))
    assert "3 Killers. Bots take" in ana.taps().reads


def test_a_house_of_one_room_is_refused():
    with pytest.raises(Refusal, match="at least 2 open rooms"):
        SusHouse(rooms=DEFAULT_ROOMS[:1]).starts()


def test_a_room_with_no_card_is_named():
    kitchen_only = tuple(card._replace(room="Kitchen") for card in deck())
    with pytest.raises(Refusal, match="no card for Living Room"):
        SusHouse(deck=kitchen_only).starts()


def test_how_many_killers_is_announced_but_not_who(house):
    house.starts(players=12)
    assert "There are 2 Killers among you." in house.notice.detail
    assert {(seat.role, seat.note, seat.bad) for seat in house.notice.seats} == {("", "", False)}


def test_anyone_can_be_dealt_the_killer():
    killers = set()
    for seed in range(25):
        house = SusHouse(seed=seed)
        house.starts(players=6)
        killers.update(house.state.living_as("killer"))
    assert len(killers) == 6


def test_the_peek_shows_role_and_start_room(house):
    ana, ben, *_ = house.starts(roles={"Ana": "killer"})
    assert ana.taps().peeks().startswith(f"You are a KILLER.\nNo weapon.\nStart in: {ana.room}\n")
    assert ben.taps("Kitchen").peeks().startswith(f"You are FAMILY.\nDo the F tasks.\nStart in: {ben.room}")


@pytest.mark.parametrize("players", [6, 9, 23])
def test_start_rooms_are_spread_evenly(house, players):
    sent = Counter(guest.room for guest in house.starts(players=players))
    assert {sent[room] for room in house.stations} <= {players // 6, players // 6 + 1}


def test_play_begins_when_all_have_looked(house):
    last, *others = house.starts()
    for guest in others:
        guest.taps().peeks()
    last.taps(last.room)
    assert (house.phase, house.events("draw")) == ("deal", [])
    last.peeks()
    assert house.phase == "play"


def test_killers_do_not_know_each_other(house):
    ana, *_ = house.plays(killers=2)
    assert "Ben" not in ana.taps().peeks()


def test_an_option_introduces_the_killers(house):
    ana, _, _, dev, *_ = house.plays(killers=3, killers_meet=True)
    assert "With: Ben and Cleo" in ana.taps().peeks()
    assert "With" not in dev.taps().peeks()
