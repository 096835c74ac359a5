"""Bots that know only what the screens say get through the practice round."""

import pytest

from hub.files.house import House
from sim.direct_kit import DirectKit
from sim.evening import Rehearsal
from sim.kit import Kit


def with_phones(*parts):
    return Kit(*parts, phones=[room.name for room in House().rooms])


@pytest.mark.parametrize("game", ["sus", "killer"])
@pytest.mark.parametrize(("players", "make_kit"), [(12, DirectKit), (4, Kit), (4, with_phones)])
def test_every_bot_does_every_step_in_about_two_minutes(game, players, make_kit):
    with Rehearsal(House(game=game), players, 1, make_kit) as rehearsal:
        match = rehearsal.practise()
        assert list(match.state.done.values()) == [set(match.state.course.steps)] * players
        assert bool(match.state.finder) == (game == "sus")
        assert match.events[-1].t < 135
        assert not any(bot.confusions for bot in rehearsal.bots.values())
