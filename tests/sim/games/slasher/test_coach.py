import pytest

from hub.engine.settings import Options
from hub.files.house import House
from hub.games.slasher import events as ev


def own(desk, kind):
    return [event for event in desk.events(kind) if event.player == "Ana"]


def sit(sit_down, role, vote, players, seed):
    desk = sit_down(House(game="slasher", options=Options(vote=vote)), players=players, seed=seed)
    return desk, desk.play_as(role)


@pytest.mark.parametrize(("role", "vote", "seed"), [("camper", "point", 1), ("slasher", "ballot", 15)])
def test_a_newcomer_who_does_what_is_lit_plays_a_whole_game(sit_down, role, vote, seed):
    desk, _ = sit(sit_down, role, vote, 5, seed)
    desk.follow_the_coach(lambda: desk.sitting.player is None)
    assert "Ana" in {event.leader for event in desk.events(ev.Proposal)}
    assert own(desk, ev.TeamVote)
    assert own(desk, ev.Accusation)
    assert {event.kill for event in own(desk, ev.CardPlayed)} == {role == "slasher"}


def test_the_start_screen_offers_the_vote_on_everyone_and_the_coach_leads_through_it(sit_down):
    desk = sit_down(House(game="slasher"), players=5, seed=15)
    desk.click("Vote on on")
    desk.play_as("slasher")
    desk.follow_the_coach(lambda: desk.sitting.evening.match and desk.events(ev.Vote))
    assert not desk.events(ev.Vote)[0].skipped
    assert desk.sitting.evening.match.state.options["vote_on"] == "everyone"


def test_whoever_is_accused_aloud_is_named_and_a_hand_can_be_raised(sit_down):
    desk, coach = sit(sit_down, "slasher", "point", 7, 2)
    desk.play_until_lit("hurry")
    suspect = coach.state.living[-1]
    desk.click(f"guest:{suspect}")
    desk.follow_the_coach(lambda: own(desk, ev.Accusation))
    assert own(desk, ev.Accusation)[0].named == (suspect,)
    desk.play_until_lit("raise")
    desk.type("h")
    assert coach.world.hands["Ana"] == coach.match.view.notice.spotlight[0]
