"""What the TV, the host's page and Start say of rooms that have phones, Pis, both or neither."""

import pytest

from hub.party import commands as do
from hub.stations import menus
from hub.tv import lobby
from hub.tv.banners import station_trouble
from room_node.wire.messages import StationStatus
from tests.phones import PhoneHouse


def pi_reports(house, room, state="ready", faults=()):
    house.hub.hear(house.station(room).id, lambda: StationStatus(state, "boot", faults=faults), house.now)


def on_the_tv(house, name):
    return lobby.health(next(room for room in house.view.rooms if room.name == name))[1]


def test_a_house_that_is_being_set_up_with_phones_does_not_look_broken():
    house = PhoneHouse()
    house.pairs("Kitchen")
    assert station_trouble(house.view) == ""
    assert (on_the_tv(house, "Kitchen"), on_the_tv(house, "Bedroom")) == ("Ready", "No station")
    pi_reports(house, "Hallway")  # so the others may be Pis that have failed
    assert on_the_tv(house, "Bedroom") == "Not connected"


@pytest.mark.parametrize(
    ("game", "guests", "trouble"),
    [("slasher", 5, ""), ("killer", 8, ""), ("sus", 6, "Not connected: 5 rooms.")],
)
def test_only_a_game_that_needs_the_other_rooms_misses_their_stations(game, guests, trouble):
    house = PhoneHouse()
    house.joins(guests)
    house.host(do.ChooseGame(game))
    assert bool(menus._stations_down(house.party)) == bool(trouble)
    house.starts(game)
    assert station_trouble(house.view) == trouble


def test_a_phone_keeps_its_room_ready_and_the_pi_beside_it_is_still_reported():
    house = PhoneHouse()
    house.host(do.ChooseGame("slasher"))
    house.pairs()
    pi_reports(house, "Living Room", faults=("reader",))
    assert (on_the_tv(house, "Living Room"), station_trouble(house.view)) == (
        "Ready",
        "Reader fault: Living Room.",
    )
    pi_reports(house, "Living Room", "lost")
    assert on_the_tv(house, "Living Room") == "Ready"
    assert station_trouble(house.view) == "Card station lost, phones still work: Living Room."


def test_the_tv_speaks_of_cards_and_buttons_only_once_a_pi_has_connected():
    house = PhoneHouse()
    house.joins(6)
    house.starts()
    house.everyone_looks()
    assert "touch your name" in house.view.match.notice.detail
    pi_reports(house, "Hallway")
    assert "lay your card on" in house.view.match.notice.detail
