"""The host's own cast, its odds, and a Detective who learns roles."""

from collections import Counter
from itertools import product

import pytest

from hub.engine.actions import Refusal
from hub.engine.settings import Options
from hub.engine.setup import Luck, Setup
from hub.games.killer import KILLER_GAME, cast, deaths, estimate, prompts
from hub.party import commands as do
from hub.stations import menus
from tests.hub.games.killer.play import DETECTIVE, DOCTOR, SUPER


def test_civilians_fill_the_seats_that_the_hosts_cast_leaves(house):
    house.starts("killer", 10, plain_killers=1, super_killer=False, knight=False)
    expected = {"civilian": 6, "detective": 1, "doctor": 1, "psycho": 1, "killer": 1}
    assert Counter(house.state.roles.values()) == expected
    assert house.notice.detail.startswith("Among you, by a house rule: 6 Civilians, the Detective")
    (killer,) = house.state.living_as("killer")
    assert "You work alone." in house[killer].taps().peeks()


def test_the_odds_follow_the_cast_and_say_whose_they_are(house):
    ana, *_ = house.enrols(10)
    house.host(do.ChooseGame("killer"))
    usual = house.view.lobby.remark
    ana.taps().presses(menus.OPTIONS).picks("Plain Killers").presses("1")
    fewer = house.view.lobby.remark
    assert fewer.startswith("House rule: 8 good, 2 bad. Bot Killers win about")
    assert int(fewer[-4:-2]) < int(usual[-4:-2])
    assert "Bot Killers" in ana.taps().reads


@pytest.mark.parametrize(
    ("options", "why"),
    [
        ({"plain_killers": 0, "super_killer": False}, "needs 1 to 4 Killers"),
        ({"plain_killers": 4}, "needs 1 to 4 Killers"),
        (dict.fromkeys(cast.SPECIALS, False), "needs a Special Skill"),
        ({"plain_killers": 3, "knight": True}, "leaves no Civilian"),
        ({"plain_killers": 3}, "must outnumber"),
    ],
)
def test_a_cast_that_makes_no_game_is_refused_with_the_cure(house, options, why):
    with pytest.raises(Refusal, match=why):
        house.starts("killer", 8, **options)


def test_every_cast_that_can_be_dealt_seats_everyone_and_is_not_won_at_the_deal():
    keys = [setting.key for setting in cast.SETTINGS]
    for players, *values in product((8, 14), range(5), *[(True, False)] * 5):
        seats = {str(seat): seat for seat in range(players)}
        options = Options(zip(keys, values, strict=True))
        setup = Setup(players=seats, places=(), gathering_room="", options=options)
        if not KILLER_GAME.why_not(setup):
            state = KILLER_GAME.begin(KILLER_GAME.deal(setup, Luck.seeded(0)))
            assert deaths.goal_met(state, state.living) is None
            assert 0 < estimate.killers_percent(list(state.roles.values())) < 100


@pytest.mark.parametrize(
    ("learns", "target", "result", "role"),
    [
        ("side", SUPER, "Cleo is BAD.", None),
        ("role", SUPER, "Cleo is BAD. Role: Super Killer.", "super_killer"),
        ("role", DOCTOR, "Émile is GOOD. Role: Doctor.", "doctor"),
    ],
)
def test_the_detective_learns_the_side_or_the_role(house, learns, target, result, role):
    house.plays(detective_learns=learns)
    house.first_visit({DETECTIVE: target})
    detective = house[DETECTIVE]
    assert detective.visits().reads.startswith(f"{result} Press")
    detective.picks(prompts.NOTHING).picks(detective)
    assert result in detective.taps().peeks()
    assert [check.get("role") for check in house.events("check")] == [role]
