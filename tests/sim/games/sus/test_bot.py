"""Bots play Everyone's SUS to an end, honestly."""

from functools import cache, partial

import pytest

from hub.engine.settings import Options
from hub.files.house import House
from hub.games.sus import events as ev
from hub.stations.presence import BUTTON_TIMES
from sim.direct_kit import DirectKit
from sim.evening import Evening
from sim.kit import Kit


@cache
def play(seed, players=12, **options):
    with Evening(House(options=Options(**options)), players, seed, DirectKit) as evening:
        blows = []
        kill = evening.world.kill
        evening.world.kill = lambda killer, victim: (
            blows.append((victim.name, killer.name)),
            kill(killer, victim),
        )
        return evening.play(), blows


def test_each_way_of_winning_happens():
    assert {play(seed)[0].state.end.reason for seed in range(20)} == {"killers_out", "room_done", "one_left"}


def test_the_roll_calls_find_exactly_those_whom_killers_struck():
    for seed in range(20):
        match, blows = play(seed)
        assert sorted((e.player, e.by) for e in match.events if isinstance(e, ev.Dead)) == sorted(blows)
        assert sorted(e.player for e in match.events if isinstance(e, ev.Kill)) == sorted(
            by for _, by in blows
        )


@pytest.mark.parametrize("vote", ["point", "ballot"])
@pytest.mark.parametrize("players", [6, 23])
def test_the_smallest_and_largest_parties_vote_someone_out(players, vote):
    events = [
        event
        for seed in range(10 if players < 10 else 3)
        for event in play(seed, players, vote=vote)[0].events
    ]
    assert any(isinstance(event, ev.Vote) and event.out for event in events)


def test_killers_who_have_met_spare_each_other():
    for seed in range(8):
        match, blows = play(seed, 16, killers=3, killers_meet=True)
        assert blows
        assert all(match.state.roles[victim] == "family" for victim, _ in blows)


def test_a_bot_that_has_read_for_too_long_at_a_browser_taps_again_to_peek():
    house = House()
    with Evening(house, 6, 1, partial(Kit, phones=[house.gathering_room])) as evening:
        bot = evening.bots["Ana"]
        while not bot.role:
            evening.clock.step()
        bot.role = ""

        def dawdle_and_peek(booth, page):
            yield BUTTON_TIMES.hold + 1
            yield from bot.peek(booth, page)

        bot.react = lambda: None
        bot.runner.start(bot.visit(dawdle_and_peek))
        while bot.runner.busy:
            evening.clock.step()
        assert bot.role == evening.match.state.roles["Ana"]
