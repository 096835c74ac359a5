"""Several games with the same guests, at the window."""

from hub.engine.actions import Leave
from hub.files.house import DEFAULT_ROOMS, House


def the_villains_walk_out(desk):
    party = desk.sitting.evening.kit.party
    desk.follow_the_coach(lambda: party.live and not party.before_play)
    game, roles = party.live.game, party.live.state.roles
    for name in [name for name in roles if game.roles[roles[name]].bad]:
        desk.sitting.evening.kit.command(Leave(name))
    desk.wait_until(lambda: desk.sitting.evening.over)


def on_tv(desk):
    return desk.app.frame._picture.name(desk.sitting.evening.clock.now)


def test_a_person_plays_an_evening_of_heats_to_its_podium(sit_down):
    desk = sit_down(House(DEFAULT_ROOMS[:3], game="slasher"), players=13)
    assert "13, in heats of 7" in desk.words()
    desk.play_as("camper")
    party = desk.sitting.evening.kit.party
    the_villains_walk_out(desk)
    assert "You scored 7. That makes 7, and place 1." in desk.words()
    desk.click("standings")
    assert on_tv(desk) == "standings"

    desk.click("again")
    desk.wait_until(lambda: party.live)
    assert "It is your turn to sit out." in desk.words()
    desk.click("skip")
    the_villains_walk_out(desk)
    assert any(text.startswith("You scored 6. That makes 13,") for text in desk.words())
    desk.click("change game")
    desk.click("change game")
    assert "Next: The Killer Game" in desk.words()
    desk.click("again")
    the_villains_walk_out(desk)
    assert [match.game.key for match in desk.app.finished] == ["slasher", "slasher", "killer"]

    desk.click("podium")
    assert (on_tv(desk), desk.sitting.view.evening.games) == ("podium", 3)
    desk.click("new evening")
    desk.wait_until(lambda: party.live)
    assert (desk.sitting.view.evening.standings, len(party.live.state.roles)) == ((), 13)


def test_the_role_that_was_asked_for_comes_again_and_only_games_that_fit_are_offered(sit_down):
    desk = sit_down(House(DEFAULT_ROOMS[:3], game="slasher"), players=4)
    desk.play_as("slasher")
    for _ in range(2):
        the_villains_walk_out(desk)
        desk.click("again")
    the_villains_walk_out(desk)
    assert [match.state.roles["Ana"] for match in desk.app.finished] == ["slasher"] * 3
    assert ("again" in desk.controls.listed, "change game" in desk.controls.listed) == (True, False)
