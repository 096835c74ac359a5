import pytest

from hub.engine.actions import CloseRoom, Refusal
from hub.engine.labels import NO
from hub.engine.view import Mark
from hub.engine.voting_screens import ABSTAIN
from hub.party import commands as do
from hub.stations.menus import CALL_OFF, LOST_CARD, MARK_GONE, PAUSE, RESUME, ROOMS
from room_node.wire.messages import LEFT, MIDDLE, RIGHT, Press
from tests.house import Guest, fits
from tests.hub.games.sus.play import SusHouse


@pytest.fixture
def house():
    house = SusHouse()
    yield house
    assert [scene for scene in house.scenes if not fits(scene)] == []


@pytest.mark.parametrize("button", [LEFT, MIDDLE, RIGHT])
def test_a_screen_clears_when_idle_and_a_hold_then_needs_a_new_tap(house, button):
    ana, *_ = house.plays()
    ana.draws()
    house.waits(20)
    assert ana.station.scene == ana.station.rest
    assert ana.holds(button).reads == "Lift your card, and lay it on again."
    assert ana.station.shows[-1].peek is None


def test_the_next_card_takes_over_the_screen(house):
    ana, ben, *_ = house.plays()
    ana.taps()
    assert "FAMILY" in ben.taps().peeks()


def test_a_replaced_cards_open_screen_stops_working(house):
    ana, *_ = house.plays()
    ana.taps("Kitchen")
    house.host(do.AwaitSpare(ana.number))
    house["Ben"].taps()
    Guest(house, "", house.new_card()).taps()
    assert ana.peeks() is None


def test_a_blank_button_does_nothing(house):
    ana, *_ = house.plays()
    scene = ana.draws().station.scene
    assert ana.station.sends(Press, MIDDLE).turn == scene


def test_it_takes_two_players_to_pause_and_to_resume(house):
    ana, ben, *_ = house.plays()
    ana.opens_menu("Kitchen").presses(PAUSE)
    assert "Agree" not in ana.taps("Kitchen").buttons
    assert not house.view.paused
    ben.seconds(ana)
    assert {station.rest.text for station in house.stations.values()} == {
        "Paused.\nTwo players tap to resume."
    }
    ben.taps("Hallway").presses(RESUME)
    assert house.view.paused
    ana.seconds(ben)
    assert not house.view.paused


def test_a_request_can_be_turned_down_and_lapses(house):
    ana, ben, *_ = house.plays()
    ana.opens_menu().presses(CALL_OFF)
    ben.taps().presses(NO)
    assert "Agree" not in ben.taps().buttons
    ana.opens_menu().presses(CALL_OFF)
    house.waits(30)
    assert "Agree" not in ben.taps().buttons
    assert house.end is None


def test_a_pause_stops_the_clock_and_the_cards(house):
    ana, ben, *_ = house.plays()
    house.host(do.Pause())
    assert ana.taps(ana.room).card is None
    assert ana.holds(RIGHT).refused
    house.host(do.Resume())
    house.gathers({ben: ana})
    house.waits(20)
    house.host(do.Pause())
    house.waits(500)
    house.host(do.Resume())
    assert house.station("Kitchen").rest.countdown == 25


def test_a_restarted_hub_resumes_the_game_paused(house):
    ana, ben, *_ = house.plays()
    card, secret = ana.arms().draws().reads, ana.peeks()
    house.restart_hub()
    assert house.view.paused
    ana.seconds(ben.taps().presses(RESUME))
    assert (ana.taps(ana.room).reads, ana.peeks()) == (card, secret)


@pytest.mark.parametrize("paused", [False, True])
def test_two_players_call_a_game_off(house, paused):
    ana, ben, *_ = house.plays()
    if paused:
        house.host(do.Pause())
    ben.seconds(ana.opens_menu("Bedroom").presses(CALL_OFF))
    assert (house.end, house.view.paused) == ((None, "called_off"), False)


def test_a_guest_who_leaves_is_revealed_at_once_and_their_card_goes_back(house):
    _, ben, *_ = house.plays(killers=2)
    room, card = ben.room, ben.draws().card
    ben.leaves()
    assert house.notice.detail.startswith("Ben was a Killer, and has left.")
    assert card in house.state.piles[room]
    assert house.view.lobby.players == 7
    house.gathers()
    assert house.seat(ben).role == "killer"


def test_leaving_runs_the_win_check(house):
    house.plays()[0].leaves()
    assert house.end == ("family", "killers_out")
    house = SusHouse()
    for guest in house.plays(players=6)[2:]:
        guest.leaves()
    assert house.end == ("killers", "one_left")


def test_a_spare_replaces_a_lost_card_and_the_old_one_stops_working(house):
    ana, ben, cleo, *_ = house.plays()
    cleo.seconds(ben.opens_menu().presses(LOST_CARD).picks(ana))
    assert Guest(house, "", "08A1B2C3").taps().refused
    old, ana.uid = Guest(house, "", ana.uid), house.new_card()
    assert ana.taps().reads == "This card is now Ana's."
    assert "KILLER" in ana.taps().peeks()
    house.restart_hub()
    assert old.taps().reads.startswith("This card was lost")
    assert (old.peeks(), len(house.view.lobby.guests)) == (None, 8)


def test_a_lost_card_that_turns_up_can_be_a_spare(house):
    ana, ben, *_ = house.plays()
    found = ana.uid
    for guest, uid in ((ana, house.new_card()), (ben, found)):
        house.host(do.AwaitSpare(guest.number))
        guest.uid = uid
        guest.taps()
    assert "FAMILY" in ben.taps().peeks()


def test_waiting_for_a_spare_does_not_silence_the_alarm_and_lapses(house):
    ana, ben, *_ = house.plays()
    house.host(do.AwaitSpare(ana.number))
    assert house.station("Kitchen").rest.text == "Tap the spare card for Ana."
    ben.calls_gathering()
    assert {(s.rest.light, s.sounds[-1]) for s in house.stations.values()} == {("alarm", "alarm")}
    house.waits(121)
    assert house.view.spare_for is None


@pytest.mark.parametrize("wait", ["deal", "roll_call", "vote"])
def test_after_60_seconds_the_missing_are_named_and_two_players_can_mark_them_gone(house, wait):
    ana, ben, cleo, *_, late = house.starts(roles={"Ana": "killer"}, vote="ballot", empty_gatherings=True)
    if wait != "deal":
        house.everyone_looks()
        ana.calls_gathering()
    if wait == "vote":
        house.gathers()
        house.waits_for("vote")
    for guest in house.guests[:-1]:
        if wait == "deal":
            guest.taps().peeks()
        elif wait == "roll_call":
            guest.is_alive()
        else:
            guest.taps().picks(ABSTAIN)
    house.waits(59.9)
    assert (house.view.match.missing, ben.opens_menu().buttons[0]) == ((), "Pause")
    house.waits(0.2)
    assert (house.view.match.missing, house.seat(late).mark) == ((late.name,), Mark.MISSING)
    ben.opens_menu().presses(MARK_GONE).picks(late)
    assert late in house.living
    cleo.seconds(ben)
    house.waits(5)
    assert late not in house.living
    assert house.phase != wait or house.state.redeals == 1


def test_two_players_close_a_room_and_reopen_it(house):
    ana, ben, *_ = house.plays()
    ben.seconds(ana.opens_menu().presses(ROOMS).presses("Close").picks("Kitchen"))
    assert [room.name for room in house.view.rooms if room.closed] == ["Kitchen"]
    ben.seconds(ana.opens_menu().presses(ROOMS).presses("Reopen").picks("Kitchen"))
    assert house.state.closed == set()


def test_a_roll_call_moves_when_the_gathering_rooms_station_is_lost(house):
    ana, ben, *_ = house.plays()
    ana.calls_gathering("Kitchen")
    ben.seconds(ana.opens_menu("Kitchen").presses(ROOMS).presses("Gather").picks("Kitchen"))
    assert house.station("Hallway").rest.text == "Gathering!\nGo to: Kitchen\nKilled? Tap here first."
    house.gathers()
    assert house.phase == "false_alarm"


def test_the_gathering_room_and_one_other_stay_open(house):
    house.plays()
    with pytest.raises(Refusal, match="is the Gathering Room"):
        house.host(CloseRoom("Living Room"))
    for room in ("Kitchen", "Bedroom", "Bathroom", "Hallway"):
        house.host(CloseRoom(room))
    with pytest.raises(Refusal, match="must stay open"):
        house.host(CloseRoom("Dining Room"))
