"""Bots and a person at the window play Party rules, and the tools that tune them."""

import json
from contextlib import suppress
from math import exp
from random import Random

import pytest

from hub.engine.settings import Options
from hub.files.house import DEFAULT_ROOMS, House
from hub.games.sus import events as ev
from hub.games.sus import party_sizing
from hub.games.sus.settings import RESCUE
from sim import regression
from sim.bots.temperament import TEMPERAMENTS
from sim.direct_kit import DirectKit
from sim.evening import Evening
from sim.games.sus import pace
from sim.games.sus.balance.houses import usual_rooms
from sim.games.sus.invariants import broken_invariants
from sim.stalls import StuckError
from tests.sim.games.sus.test_balance import balance
from tests.sim.window.desk import Desk

PARTY = Options(rules="party")


@pytest.mark.parametrize("bots", TEMPERAMENTS)
def test_every_kind_of_bot_haunts_and_mends_and_nobody_waits_three_minutes(bots):
    rooms = tuple(room._replace(bare=at > 3) for at, room in enumerate(DEFAULT_ROOMS))
    with Evening(House(rooms, options=PARTY), 14, 1, DirectKit, bots) as evening:
        events = evening.play().events
    assert {ev.Haunted, ev.Mended, ev.AllHere} <= set(map(type, events))
    assert pace.longest_idle(events) < 180
    assert sum(bot.confusions for bot in evening.bots.values()) == 0


def broken_in_a_party_game():
    broken = set()
    with Evening(House(options=PARTY), 9, 1, DirectKit) as evening:
        with suppress(StuckError):
            evening.play(lambda: evening.match and broken.update(broken_invariants(evening.match.state)))
        assert evening.match.state.ghosts
    return broken


def test_the_idle_invariant_holds_at_every_step_and_finds_a_planted_fault(monkeypatch):
    assert broken_in_a_party_game() == set()
    monkeypatch.setattr("hub.games.sus.state.GHOST_RESCUE", RESCUE)
    assert broken_in_a_party_game() == {"a body could lie unfound for three minutes"}
    monkeypatch.setattr("hub.games.sus.ghosts.deal_cards", lambda game, luck: [])
    assert "a ghost has nothing to do" in broken_in_a_party_game()


def test_in_classic_the_first_one_out_waits_far_longer():
    with Evening(House(), 14, 1, DirectKit) as evening:
        assert pace.longest_idle(evening.play().events) > 300


def test_a_sweep_measures_the_defaults():
    flags = ("--sweep", "--rules", "party", "--bots", "sharp", "--players", 6, "--games", 2, "--workers", 1)
    line = json.loads(balance(*flags).stdout)
    assert (line["killers"], line["goal"], line["games"], line["bots"]) == (1, 3, 2, "sharp")
    assert 0 < line["roll_call_share_after_alarm"] < line["roll_call_share"] < 0.3


@pytest.mark.parametrize("players", range(6, 41))
def test_the_models_find_piles_that_are_even_and_as_long_as_wanted(players):
    killers, goal = party_sizing.killers(players), party_sizing.goal(players)
    usual = party_sizing.sizing(party_sizing.Lineup(players, killers, usual_rooms(players), goal))
    assert usual.killer_wins == pytest.approx(0.5, abs=0.03)
    assert -4 < usual.minutes - party_sizing.minutes(players) <= party_sizing.MOST_OVERRUN


def test_a_goal_that_is_out_of_reach_makes_a_lopsided_game_and_not_an_endless_one():
    usual = party_sizing.sizing(party_sizing.Lineup(players=20, killers=3, rooms=6, goal=12))
    assert usual.killer_wins < 0.45
    assert usual.minutes < 40


def test_forty_in_three_rooms_are_not_promised_an_even_game():
    assert party_sizing.sizing(party_sizing.Lineup(players=40, killers=6, rooms=3, goal=7)).killer_wins < 0.2


def test_regression_finds_the_weights_that_made_the_data():
    rng = Random(1)
    rows = [(1, rng.uniform(-2, 2)) for _ in range(1500)]
    assert regression.linear(rows, [3 - 2 * x for _, x in rows]) == pytest.approx([3, -2], abs=1e-4)
    outcomes = [rng.random() < 1 / (1 + exp(0.5 - x)) for _, x in rows]
    assert regression.logistic(rows, outcomes) == pytest.approx([-0.5, 1], abs=0.2)


def test_a_few_games_that_end_early_leave_the_median_where_it_is():
    rng = Random(1)
    rows = [(1, rng.uniform(-2, 2)) for _ in range(300)]
    lengths = [20 + x - rng.choice((0, 0, 0, 15)) for _, x in rows]
    assert regression.median(rows, lengths) == pytest.approx([20, 1], abs=0.05)
    assert regression.linear(rows, lengths)[0] < 17


def test_a_person_who_follows_the_coach_mends_and_plays_on_as_a_ghost():
    desk = Desk(House(options=PARTY.changed(goal=5, weapon_share=0.05, cards_per_room=40)))
    desk.click("play")
    desk.wait_until(lambda: desk.sitting.evening.match)
    desk.follow_the_coach(lambda: "Ana" in [event.player for event in desk.events(ev.Mended)])
    desk.follow_the_coach(lambda: desk.sitting.evening.match.state.emergency is None)
    world = desk.sitting.evening.world
    ana = world.guests["Ana"]
    desk.follow_the_coach(lambda: ana.room != "Living Room" and not ana.walk)
    world.kill(world.guests["Ben"], ana)
    desk.follow_the_coach(lambda: "Ana" in [event.player for event in desk.events(ev.Answered)])
    assert ana.room != "Living Room"  # she checks in where she lay
    desk.follow_the_coach(lambda: "Ana" in [event.player for event in desk.events(ev.Haunted)])
