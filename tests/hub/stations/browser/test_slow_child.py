"""A child gets to their role at their own pace, and the next in the queue never does."""

import pytest

from hub.engine.shared_screens import HOLD_THE_EYE
from hub.stations.browser.picture_entry import PICTURE_SECONDS, THEN_THE_EYE
from hub.stations.presence import BUTTON_TIMES
from tests.hub.stations.browser.test_codes import OTHER
from tests.phones import PhoneHouse

TOO_LATE = BUTTON_TIMES.hold + 0.1


def dealt(game="sus", players=6):
    house = PhoneHouse()
    house.joins(players)
    house.starts(game)
    return house


def touches_slowly(guest, **asks):
    """Returns what each picture's screen said."""
    guest.phone = phone = guest.house.phone().sends("name", guest=guest.number, **asks)
    screens = []
    for picture in guest.code:
        guest.house.waits(PICTURE_SECONDS - 1)
        screens.append(phone.reads)
        phone.touches(picture)
    return screens


@pytest.mark.parametrize(("game", "players"), [("sus", 6), ("killer", 8), ("slasher", 5)])
def test_the_first_look_is_announced_while_there_is_time_and_has_only_the_eye(game, players):
    for guest in dealt(game, players).guests[:-1]:
        assert all(THEN_THE_EYE in screen for screen in touches_slowly(guest))
        assert (guest.phone.turn["layout"], guest.phone.labels) == ("eye", [])
        assert guest.peeks()
        assert THEN_THE_EYE not in guest.phone.sends("name", guest=guest.number).reads


def test_a_second_try_counts_as_the_first_look():
    ana = dealt()["Ana"]
    ana.taps().house.waits(TOO_LATE)
    touches_slowly(ana, to_look=True)
    assert ana.peeks()
    assert "Ana" not in ana.house.state.awaited


def test_a_look_in_mid_game_shows_no_room_card_and_is_no_tap():
    house = dealt()
    house.everyone_looks()
    guest = next(each for each in house.guests if house.state.players[each.name].room == "Living Room")
    assert all(THEN_THE_EYE in screen for screen in touches_slowly(guest, to_look=True))
    assert (guest.phone.turn["layout"], guest.reads, guest.phone.labels) == ("eye", HOLD_THE_EYE, [])
    assert house.state.players[guest.name].card is None
    assert "You are" in guest.peeks()


@pytest.mark.parametrize("to_look", [False, True])
def test_the_eye_that_a_child_has_left_opens_for_nobody_else(to_look):
    ana = dealt()["Ana"]
    touches_slowly(ana, to_look=to_look)
    ana.house.waits(TOO_LATE)
    ana.phone.sends("stay")
    assert not ana.peeks()
    ana.phone.sends("name", guest=ana.number, to_look=True).touches(*OTHER)
    assert not ana.peeks()
