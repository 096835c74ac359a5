import dataclasses

import pytest

from hub.engine.actions import Leave
from hub.engine.view import Stage
from hub.engine.voting_screens import VOTED_OUT
from hub.files.house import DEFAULT_ROOMS
from hub.games.sus import events as ev
from hub.games.sus.notices import QUIET
from hub.games.sus.prompts import YOU_ARE_KILLER
from hub.stations.menus import CALL_A_GATHERING
from room_node.wire.messages import LEFT
from sim.window.bars import guidance
from sim.window.floor import face_in
from sim.window.sitting import IDLE_SECONDS
from tests.sim.window.desk import house_with


def others(desk, coach):
    return [guest for guest in desk.sitting.evening.world.guests.values() if guest is not coach.guest]


def strike(desk, victim):
    """The Killer does it, wherever they are."""
    evening = desk.sitting.evening
    killer = next(name for name, role in evening.match.state.roles.items() if role == "killer")
    evening.world.kill(evening.world.guests[killer], victim)


def into_a_gathering(desk, coach, stage):
    desk.play_until_lit("task")
    family = [guest for guest in others(desk, coach) if coach.state.roles[guest.name] == "family"]
    strike(desk, family[0])
    family[0].room, family[0].walk = coach.guest.room, None
    desk.follow_the_coach(lambda: desk.sitting.stage == stage)
    return family[1].name


@pytest.mark.parametrize(("vote", "by_mouse"), [("point", True), ("ballot", False)])
def test_a_newcomer_who_does_what_is_lit_plays_a_whole_game(sit_down, vote, by_mouse):
    desk = sit_down(house_with(vote=vote, cards_per_room=6, weapon_share=1), players=7, seed=2)
    coach = desk.play_as("family")
    desk.follow_the_coach(lambda: desk.sitting.evening.over, by_mouse)
    assert "Ana" in {event.player for event in desk.events(ev.Finish)}
    assert "Ana" in {event.player for event in desk.events(ev.Answered)}
    assert any("You played Ana: Family." in text for text in desk.words())

    desk.type("space")
    assert desk.sitting.coach is coach, "a late Space must not skip the ending"
    match = coach.match
    desk.click("again")
    assert desk.app.finished == [match]
    assert desk.sitting.coach is not coach


def test_with_a_room_card_in_hand_you_are_led_through_the_alarms_question(sit_down):
    desk = sit_down(house_with(), players=7)
    coach = desk.play_as("family")
    desk.play_until_lit("task")
    coach.seat.stop()
    victim = next(guest for guest in others(desk, coach) if coach.state.roles[guest.name] == "family")
    strike(desk, victim)
    victim.room, victim.walk = coach.guest.room, None
    desk.follow_the_coach(lambda: coach.seat.page and coach.seat.page.find(CALL_A_GATHERING))
    desk.follow_the_coach(lambda: desk.events(ev.Gathering))
    assert [event.player for event in desk.events(ev.Gathering)] == ["Ana"]


def test_a_killer_is_led_to_a_weapon_a_kill_and_logging_it(sit_down):
    desk = sit_down(house_with(weapon_share=1), players=8)
    coach = desk.play_as("killer")
    desk.play_until_lit("kill")
    (victim,) = coach.world.company(coach.guest)
    desk.type("k")
    assert (victim.lying, victim.killed_by) == (True, "Ana")
    assert not any(coach.pick_move(guest.name) for guest in others(desk, coach)), "a weapon kills once"
    desk.follow_the_coach(lambda: desk.events(ev.Kill))
    assert [event.player for event in desk.events(ev.Kill)] == ["Ana"]


def test_a_bot_that_stands_in_after_a_kill_logs_it_and_does_not_strike_again(sit_down):
    # With these piles and so few guests, nobody finds the body first.
    desk = sit_down(house_with(weapon_share=1, cards_per_room=18), players=6)
    coach = desk.play_as("killer")
    desk.play_until_lit("kill")
    desk.type("k")
    coach.seat.hand_to_bot()
    finished = len(desk.events(ev.Finish))
    desk.wait_until(lambda: desk.events(ev.Kill))
    assert [guest.killed_by for guest in others(desk, coach)].count("Ana") == 1
    assert [event.player for event in desk.events(ev.Finish)[finished:]].count("Ana") == 1
    assert not desk.events(ev.Dead), "the bot logged it, not a roll call"


def test_the_dead_name_their_killer_and_can_skip_to_the_end(sit_down):
    desk = sit_down(house_with(cards_per_room=5), players=7)
    coach = desk.play_as("family")
    desk.play_until_lit("task")
    strike(desk, coach.guest)
    desk.look()
    assert not {"tap", "task", "room:Kitchen"} & desk.controls.listed.keys()
    desk.play_until_lit("skip")
    assert ("Ana", coach.guest.killed_by) in [(event.player, event.by) for event in desk.events(ev.Dead)]
    desk.type("e")
    desk.wait_until(lambda: desk.sitting.evening.over)


def test_an_accusation_is_heard_and_the_count_waits_for_your_finger(sit_down):
    desk = sit_down(players=8)
    coach = desk.play_as("family")
    name = into_a_gathering(desk, coach, Stage.CLOCK)
    assert [event.player for event in desk.events(ev.Gathering)] == ["Ana"]
    desk.click(f"guest:{name}")
    assert any(remark[:2] == ("Ana", name) for remark in coach.world.remarks)

    desk.wait_until(lambda: desk.sitting.stage == Stage.COUNT)
    before = coach.world.clock.now
    desk.look(20)
    assert coach.world.clock.now == before
    desk.click(f"guest:{name}")
    assert coach.world.hands["Ana"] == name


def test_bots_refuse_to_confirm_a_false_count(sit_down):
    desk = sit_down(players=8)
    coach = desk.play_as("family")
    name = into_a_gathering(desk, coach, Stage.VOTE)
    assert list(coach.world.hands.values()).count(name) < 4
    desk.type("t")
    desk.wait_until(lambda: coach.seat.page)
    while not coach.seat.page.find(VOTED_OUT):
        desk.click(coach.press(name, "", "").control)
    assert coach.seat.page.find(VOTED_OUT) == VOTED_OUT(name=name)
    desk.type("x")
    desk.wait_until(lambda: desk.events(ev.Vote))
    assert desk.events(ev.Vote)[0].out != name


def test_a_click_is_no_hold_and_the_role_shows_only_while_the_button_is_down(sit_down):
    desk = sit_down()
    coach = desk.play_as("killer")
    desk.play_until_lit(f"button:{LEFT}")
    desk.type("left")
    assert YOU_ARE_KILLER not in desk.words()
    desk.type("left", seconds=1)
    assert YOU_ARE_KILLER in desk.words()
    assert not coach.seat.page.find(YOU_ARE_KILLER)


def test_you_see_only_your_room_and_your_own_screen(sit_down):
    desk = sit_down(players=12)
    coach = desk.play_as("family")
    sitting = desk.sitting
    desk.wait_until(lambda: sitting.evening.match and coach.seat.booth.turn)
    assert not sitting.sees_screen("Living Room")
    assert "button:0" not in desk.controls.listed

    desk.play_until_lit("task")
    desk.look(25)
    sitting.secrets = True  # not a seated player's to have
    elsewhere = {g.name for g in others(desk, coach) if g.room != coach.guest.room and not g.walk}
    assert elsewhere
    assert not elsewhere & set(desk.words())
    assert [room for room in coach.world.booths if face_in(sitting, room)] == [coach.guest.room]
    assert not any(any(sitting.known_of(guest.name)) for guest in others(desk, coach))


def test_a_bot_stands_in_for_an_idle_person_and_gives_the_seat_back(sit_down):
    desk = sit_down()
    coach = desk.play_as("")
    desk.play_until_lit("tap")
    desk.look(IDLE_SECONDS - 1)
    assert not coach.seat.bot_plays
    desk.wait_until(lambda: desk.sitting.stage == QUIET)
    assert guidance(desk.sitting).text == "A bot is playing for you."
    desk.type("b")
    desk.play_until_lit("task")
    assert not coach.seat.bot_plays


def test_tab_and_enter_reach_a_control_that_is_not_lit(sit_down):
    desk = sit_down()
    desk.type("tab")
    desk.type("return")
    assert desk.sitting.coach is None


def test_a_newcomer_plays_at_bare_stations(sit_down):
    rooms = tuple(room._replace(bare=at > 0) for at, room in enumerate(DEFAULT_ROOMS))
    desk = sit_down(dataclasses.replace(house_with(cards_per_room=6), rooms=rooms), players=7, seed=2)
    desk.play_as("family")
    desk.follow_the_coach(lambda: desk.sitting.evening.over)
    assert {event.room for event in desk.events(ev.Finish) if event.player == "Ana"} - {"Living Room"}


@pytest.mark.parametrize("players", [6, 7])
def test_the_person_may_leave_at_the_deal(sit_down, players):
    desk = sit_down(house_with(), players=players, seed=2)
    coach = desk.play_as("family")
    desk.wait_until(lambda: desk.sitting.stage == Stage.DEAL)
    desk.sitting.evening.kit.command(Leave(coach.name))
    desk.look(1)
    if players == 7:
        desk.wait_until(lambda: desk.sitting.stage == QUIET)
    else:
        assert "Too few are left to play." in desk.words()
