"""`roomcard sim --faults`: games survive, and the checks catch a kit that doesn't."""

import json
from collections import Counter
from functools import partial

import pytest
from click.testing import CliRunner

from hub.engine.settings import Options
from hub.files.house import DEFAULT_ROOMS, House
from hub.games.sus.state import Sus
from hub.party.party import Party
from hub.stations.flush_gate import FlushGate
from hub.stations.hub import Hub
from hub.stations.timekeeper import Timekeeper
from hub.storage.journal import Journal
from roomcard import roomcard
from sim.evening import Evening
from sim.faults.kit import FaultyKit
from sim.faults.play import play_through_faults
from sim.faults.promises import BrokenPromise
from tests.needs import slow

EVERY_FAULT = {
    *("dropped message", "doubled message", "late message", "stalled links", "broker restart"),
    *("slow disk", "frozen hub", "total outage"),
    *("hub killed at rest", "hub killed before a commit", "hub killed between commit and answer"),
    *(
        "station restart",
        "wall-clock jump",
        "deaf reader",
        "lost card",
        "stray card",
        "wrong button",
        "mashed buttons",
    ),
}


def survives(game, players, seed):
    rooms = tuple(room._replace(bare=at == 2 and seed % 3 == 0) for at, room in enumerate(DEFAULT_ROOMS[:3]))
    options = Options(vote=("point", "ballot")[seed % 2], cards_per_room=8)
    with Evening(House(rooms, game=game, options=options), players, seed, FaultyKit) as evening:
        assert play_through_faults(evening).state.end
    return evening.kit.injected


@pytest.mark.parametrize(
    ("game", "players", "games"), [("sus", 7, 16), slow("killer", 8, 8), slow("slasher", 5, 14)]
)
def test_games_survive_every_kind_of_fault(game, players, games):
    assert set(sum((survives(game, players, seed) for seed in range(games)), Counter())) == EVERY_FAULT


def test_ghosts_and_emergencies_survive_faults():
    rooms = tuple(room._replace(bare=at == 2) for at, room in enumerate(DEFAULT_ROOMS[:3]))
    house = House(rooms, options=Options(rules="party", cards_per_room=20, weapon_share=0.3))
    seen = set()
    for seed in range(3):
        with Evening(house, 9, seed, FaultyKit) as evening:
            seen |= {type(event).__name__ for event in play_through_faults(evening).events}
    assert seen >= {"Haunted", "Mended", "EmergencyOver", "AllHere"}


def forgetful(monkeypatch):
    monkeypatch.setattr(Journal, "receipts", lambda journal: [])


def hasty(monkeypatch):
    save = Hub._save
    monkeypatch.setattr(
        Hub, "_save", lambda hub, now, receipt=None, **how: bool(receipt) or save(hub, now, **how)
    )


def timeless(monkeypatch):
    monkeypatch.setattr(Journal, "played", lambda journal: 0.0)


def card_losing(monkeypatch):
    begin = Sus.__init__

    def lose_a_card(state, start):
        begin(state, start)
        state.piles["Kitchen"].pop()

    monkeypatch.setattr(Sus, "__init__", lose_a_card)


def careless(monkeypatch):
    monkeypatch.setattr("room_node.stage.Stage.clear_secrets", lambda stage: None)


def deaf_for_long(monkeypatch):
    monkeypatch.setattr("firmware.reader._REFRESH", 300)


def unflushed(monkeypatch):
    monkeypatch.setattr(FlushGate, "then", lambda gate, act: act(True))


def one_flush_at_a_time(monkeypatch):
    monkeypatch.setattr("hub.stations.flush_gate.OVERLAP_SECONDS", 60)


def uncomplaining(monkeypatch):
    monkeypatch.setattr("hub.stations.bulletin.SLOW_SECONDS", 60)


def running_on(monkeypatch):
    monkeypatch.setattr("hub.stations.timekeeper.QUIET_SECONDS", 600)
    monkeypatch.setattr(Party, "give_back", lambda party, then, now: None)


def never_pausing(monkeypatch):
    monkeypatch.setattr(Timekeeper, "_pause", lambda keeper, outage, now: None)


@pytest.mark.parametrize(
    ("plant", "promise"),
    [
        (forgetful, "counted twice"),
        (hasty, "answered before it was committed"),
        (timeless, "clock did not come back"),
        (card_losing, "Room Card was lost"),
        (careless, "another's screen|still wrong"),
        (deaf_for_long, "still wrong after 5 s"),
        (unflushed, "answered before it was on the disk"),
        (one_flush_at_a_time, "left an input unanswered"),
        (uncomplaining, "not told of a slow disk"),
        (running_on, "ran on while nobody could play"),
        (never_pausing, "did not pause itself"),
    ],
)
def test_a_planted_fault_is_caught(plant, promise, monkeypatch):
    plant(monkeypatch)
    with pytest.raises(BrokenPromise, match=promise):
        [survives("sus", 7, seed) for seed in range(30)]


def sim(*flags):
    flags = ["sim", "--faults", "--game", "slasher", "--players", "4", *flags]
    return CliRunner().invoke(roomcard, flags, catch_exceptions=False)


def test_one_seed_gives_the_same_faults():
    first, again = (sim("--seed", "3", "--json").stdout for _ in range(2))
    assert first == again
    assert sum(json.loads(first)["faults"].values()) > 10
    assert "Every promise held" in sim("--seed", "3").stdout


def test_a_failure_prints_the_seed_that_reproduces_it(monkeypatch):
    timeless(monkeypatch)
    failed = sim("--seed", "1", "--games", "20", "--json")
    seed = str(1 + len(failed.stdout.splitlines()))
    assert failed.exit_code == 1
    assert f"--seed {seed} " in failed.stderr
    assert sim("--seed", seed, "--json").stderr == failed.stderr


@pytest.mark.parametrize(("game", "players", "every"), [("sus", 6, 2), ("killer", 8, 2), ("slasher", 5, 1)])
def test_games_on_phones_survive_faults(game, players, every):
    house = House(DEFAULT_ROOMS[:3], game=game, options=Options(cards_per_room=8))
    make_kit = partial(FaultyKit, phones=[room.name for room in house.rooms[::every]])
    with Evening(house, players, 1, make_kit) as evening:
        assert play_through_faults(evening).state.end
    assert {"sleeping phone", "reloaded page", "dropped line"} & set(evening.kit.injected)
