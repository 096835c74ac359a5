"""The quick roll call, and the ways in which a gathering or a card could be abused."""

import pytest

from hub.engine.labels import NOBODY, YES
from hub.engine.voting_screens import OBJECT
from hub.games.sus.host_panel import host_panel
from hub.games.sus.prompts import ALL_HERE, COULDNT, WAS_KILLED
from hub.party import commands as do
from hub.stations.menus import CALL_OFF, RESUME
from hub.stations.motions import AGREE
from tests.hub.games.sus.play import SusHouse


def alarm(house, **options):
    guests = house.plays(10, **options)
    guests[1].calls_gathering()
    house.waits(8)
    return guests


def test_the_dead_check_in_anywhere_and_two_of_the_living_close_the_roll_call(house):
    ana, ben, cleo, dev, *_ = alarm(house)
    cleo.taps("Kitchen").presses(WAS_KILLED).picks(ana)
    ben.taps().presses(ALL_HERE)
    assert house.notice.detail.startswith("Ben says that all are here.")
    assert not ben.taps().can_press(ALL_HERE)
    assert not cleo.taps().can_press(ALL_HERE)
    assert not dev.taps("Kitchen").can_press(ALL_HERE)
    dev.taps().presses(ALL_HERE)
    assert house.phase == "talk"
    assert [(line["player"], line["by"]) for line in house.events("dead")] == [("Cleo", "Ana")]


def test_every_station_tells_a_victim_to_check_in_and_the_host_awaits_nobody_else(house):
    alarm(house)
    assert house.station("Kitchen").scene.text.endswith("Killed? Tap here first.")
    assert house.notice.detail.endswith("press All here, in: Living Room.")
    assert not any(row.note for row in host_panel(house.view.match).rows)
    house.waits(60)  # until the TV asks everyone to answer
    assert all(row.note for row in host_panel(house.view.match).rows)


def test_nobody_can_say_that_all_are_here_while_the_alarm_rings(house):
    ana, *_ = house.plays()
    assert not ana.calls_gathering().taps().can_press(ALL_HERE)


@pytest.mark.parametrize("room", ["Living Room", "Kitchen"])
def test_a_victim_whom_two_hasty_players_left_out_can_still_say_so(house, room):
    ana, ben, cleo, *_ = alarm(house)
    ana.taps().presses(ALL_HERE)
    ben.taps().presses(ALL_HERE)
    assert house.phase == "false_alarm"
    assert cleo.taps(room).presses(WAS_KILLED).picks(ana).reads == "You are marked dead. Say nothing."
    assert house.phase == "talk"


def test_two_hasty_players_cannot_cut_off_a_victim_who_is_checking_in(house):
    """Here it decides the game."""
    ana, ben, cleo, dev, *_ = alarm(house, rules="party", goal=1)
    cleo.taps("Kitchen").presses(WAS_KILLED)
    ben.taps().presses(ALL_HERE)
    dev.taps().presses(ALL_HERE)
    house.waits(10)
    cleo.picks(ana)
    house.waits_for("over", "false_alarm")
    assert house.end == ("killers", "goal")


def test_a_living_players_tap_on_the_way_holds_the_roll_call_for_twenty_seconds_at_most(house):
    ana, ben, cleo, *_ = alarm(house)
    cleo.taps("Kitchen")
    tapped = house.now
    ana.taps().presses(ALL_HERE)
    ben.taps().presses(ALL_HERE)
    while house.phase == "roll_call":
        house.waits(1)
        cleo.taps("Kitchen")
    assert house.now - tapped == pytest.approx(20)


def test_a_confirmer_who_then_checks_in_dead_does_not_count(house):
    ana, ben, *_ = alarm(house)
    ben.taps().presses(ALL_HERE).was_killed()
    ana.taps().presses(ALL_HERE)
    house.waits(30)
    assert house.phase == "roll_call"


@pytest.mark.parametrize(("walk", "confirming", "ends_after"), [(0, 0, 15), (12, 1, 17), (12, 6, 18)])
def test_a_last_call_runs_while_the_house_gathers_and_confirms(house, walk, confirming, ends_after):
    """For 15 seconds from the check-in, and 5 from the first All here."""
    ana, ben, cleo, dev, *_ = alarm(house, rules="party", goal=1)
    cleo.taps("Kitchen").presses(WAS_KILLED).picks(ana)
    checked_in = house.now
    assert (house.notice.headline, "Found dead: Cleo." in house.notice.detail) == ("Last call", True)
    house.waits(walk)
    ben.taps().presses(ALL_HERE)
    house.waits(confirming)
    dev.taps().presses(ALL_HERE)
    house.waits_for("over")
    assert house.now - checked_in == pytest.approx(ends_after)


def test_the_full_roll_call_is_an_option(house):
    ana, *_ = alarm(house, full_roll_call=True)
    assert not ana.taps().can_press(ALL_HERE)
    assert house.station("Kitchen").scene.text == "Gathering!\nGo to: Living Room"
    assert not ana.taps("Kitchen").buttons


@pytest.mark.parametrize("seat", [0, 1], ids=["killer", "family"])
def test_a_second_couldnt_in_a_row_has_to_wait(house, seat):
    guest = house.plays()[seat].draws()
    for _ in range(12):
        guest.taps(guest.room).presses(COULDNT)
    assert guest.reads == "Give this one a try first, then tap again."
    assert len(house.events("fail")) == 1
    house.waits(15)
    assert not guest.taps(guest.room).presses(COULDNT).refused
    guest.finishes_card().draws()
    assert not guest.taps(guest.room).presses(COULDNT).refused


@pytest.mark.parametrize("seat", [0, 1], ids=["killer", "family"])
def test_two_false_alarms_are_all_that_one_player_gets(house, seat):
    guests = house.plays(10)
    for dead in ({guests[5]: None}, {}, {}):  # a true one costs nothing
        guests[seat].calls_gathering()
        house.gathers(dead)
        if dead:
            house.votes(None)
        house.waits_for("play")
    assert "Shout “gathering”" in guests[seat].calls_gathering().reads
    assert house.phase == "play"
    guests[2].calls_gathering()
    assert house.phase == "roll_call"


@pytest.mark.parametrize("seat", [0, 1], ids=["killer", "family"])
def test_whoever_sets_the_alarm_off_by_never_tapping_is_named(house, seat):
    guests = house.plays()
    house.waits(200)
    for guest in guests:
        if guest is not guests[seat]:
            guest.taps()
    house.waits_for("roll_call")
    assert guests[seat].name not in house.notice.detail  # they may be lying dead
    house.gathers()
    assert f"a long wait for a tap from: {guests[seat].name}." in house.notice.detail
    house.waits_for("play")
    house.gathers()
    assert "long wait" not in house.notice.detail


def two_dead():
    house = SusHouse()
    _, ben, cleo, dev, *_ = house.plays(10)
    house.gathers({cleo: None, dev: None})
    house.votes(None)
    house.waits_for("play")
    return house, ben, cleo, dev


def test_the_dead_can_neither_ask_to_call_the_game_off_nor_agree_to_it():
    house, ben, cleo, dev = two_dead()
    assert cleo.opens_menu().presses(CALL_OFF).refused
    assert not dev.taps().can_press(AGREE)
    ben.opens_menu().presses(CALL_OFF)
    assert not dev.taps().can_press(AGREE)
    assert house.end is None


def test_nor_can_those_who_have_only_just_checked_in_dead(house):
    ana, ben, cleo, dev, *_ = alarm(house)
    cleo.was_killed(ana)
    dev.was_killed(ana)
    assert cleo.opens_menu().presses(CALL_OFF).refused
    ben.opens_menu().presses(CALL_OFF)
    assert not dev.taps().can_press(AGREE)


def test_the_dead_can_still_resume_a_game():
    house, _, cleo, dev = two_dead()
    house.host(do.Pause())
    dev.seconds(cleo.taps().presses(RESUME))
    assert not house.view.paused


def false_count(house):
    ana, ben, cleo, dev, *_ = house.plays(10, killers=2)
    house.gathers({dev: ana})
    house.waits_for("vote")
    ana.taps().picks(cleo)
    return ana, ben, cleo


def test_hands_are_counted_only_in_the_gathering_room(house):
    _, ben, _ = false_count(house)
    assert ben.taps("Kitchen").refused
    assert not ben.buttons


def test_a_false_count_is_shown_for_ten_seconds_and_anyone_alive_can_object(house):
    _, ben, cleo = false_count(house)
    ben.taps().presses(YES)
    assert house.notice.detail.startswith("Ana and Ben say: Cleo is voted out.")
    assert house["Dev"].taps().buttons == ["Guess"]
    house.waits(9)
    cleo.taps("Kitchen").presses(OBJECT)
    cleo.taps().picks(NOBODY)
    house.guests[5].taps().presses(YES)
    house.waits_for("reveal")
    assert house.events("vote")[0]["out"] is None


def test_the_accused_cannot_object_for_ever(house):
    ana, ben, cleo = false_count(house)
    ben.taps().presses(YES)
    cleo.taps().presses(OBJECT)
    ana.taps().picks(cleo)
    ben.taps().presses(YES)
    assert not cleo.taps().buttons
    house.waits(10)
    assert house.events("vote")[0]["out"] == "Cleo"
