"""Whole evenings through faults: no point is lost or doubled, and the guests still take turns."""

from collections import Counter
from contextlib import suppress
from functools import partial
from random import Random

import pytest

from hub.engine.actions import CallOff, Leave, Refusal
from hub.files.house import DEFAULT_ROOMS, House
from hub.party import attendance
from hub.party.heats import Rota
from hub.party.results import Results
from hub.storage.journal import Journal
from sim.evening import Evening
from sim.faults.kit import FaultyKit
from sim.faults.play import with_faults
from sim.faults.promises import BrokenPromise
from sim.script import Runner
from tests.needs import slow

NEW = "a new evening"


def cut_short(kit, rng):
    """Soon after each deal, the villains walk out or the host calls it off."""
    while True:
        yield rng.uniform(5, 30)
        live = kit.party.live
        if live and not kit.party.before_play:
            villains = [name for name in live.state.living if live.game.roles[live.state.roles[name]].bad]
            for command in [CallOff()] if rng.random() < 0.2 else map(Leave, villains):
                with suppress(Refusal):
                    kit.command(command)


def survives(guests, programme, seed, *, phones=0, short=True):
    """Returns the evening, once it is over."""
    rooms = tuple(room._replace(bare=at == 2 and seed % 2 == 0) for at, room in enumerate(DEFAULT_ROOMS[:3]))
    make_kit = partial(FaultyKit, phones=[room.name for room in rooms[:phones]])
    first, *rest = programme
    with Evening(House(rooms, game=first), guests, seed, make_kit) as evening:
        if short:
            Runner(evening.clock).start(cut_short(evening.kit, Random(seed)))
        with with_faults(evening, all_evening=True) as faulty:
            assert faulty.play().game.key == first
            for before, game in zip(programme, rest, strict=False):
                if game != NEW:
                    faulty.next_game(game, new_evening=before == NEW)
                    assert faulty.play().game.key == game
        assert len(evening.kit.journal.finished_ids()) == len(programme) - programme.count(NEW)
        assert len(evening.kit.journal.finished_ids(1)) == [*programme, NEW].index(NEW)
    return evening


def test_heats_another_game_and_a_new_evening():
    programme = ["slasher", "slasher", "killer", NEW, "slasher", "slasher"]
    evenings = [survives(9, programme, seed, phones=seed % 2) for seed in (1, 2)]
    faults = sum((evening.kit.injected for evening in evenings), Counter())
    assert {"hub killed before a commit", "hub killed between commit and answer"} <= set(faults)
    assert {"dropped message", "doubled message"} <= set(faults)
    assert all(evening.kit.view.evening.standings for evening in evenings)


@pytest.mark.slow
@pytest.mark.parametrize("seed", range(3, 15))
def test_many_short_games(seed):
    games = Random(seed).choices(["slasher", "slasher", "killer", "sus"], k=6)
    survives([9, 16, 25][seed % 3], [*games[:4], NEW, *games[4:]], seed, phones=seed % 4 // 2)


@pytest.mark.parametrize(
    ("guests", "programme", "short"),
    [
        slow(9, ["slasher", "sus", "killer", NEW, "slasher"], False),
        slow(60, ["slasher", "killer", "slasher"], True),
    ],
)
def test_whole_games_and_sixty_guests(guests, programme, short):
    survives(guests, programme, 1, short=short)


def forgetting_the_points(monkeypatch):
    begin = Results.__init__

    def begin_with_none(results, journal, evening):
        with monkeypatch.context() as patch:
            patch.setattr(Journal, "scorecards", lambda *_, **__: [])
            begin(results, journal, evening)

    monkeypatch.setattr(Results, "__init__", begin_with_none)


def counting_twice(monkeypatch):
    scorecards = Journal.scorecards
    monkeypatch.setattr(Journal, "scorecards", lambda journal, evening, after: scorecards(journal, evening))


def forgetting_the_turns(monkeypatch):
    monkeypatch.setattr(Rota, "add", lambda rota, card: None)


def starting_afresh(monkeypatch):
    monkeypatch.setattr(attendance, "same_evening", attendance.new_evening)


@pytest.mark.parametrize(
    ("plant", "promise"),
    [
        (counting_twice, "point was lost or doubled"),
        slow(forgetting_the_points, "point was lost or doubled"),
        slow(forgetting_the_turns, "played again while another waited"),
        slow(starting_afresh, "began unasked"),
    ],
)
def test_a_planted_fault_is_caught(plant, promise, monkeypatch):
    plant(monkeypatch)
    with pytest.raises(BrokenPromise, match=promise):
        survives(9, ["slasher"] * 6, 2)
