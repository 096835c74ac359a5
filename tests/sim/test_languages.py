"""Bots go by what a screen means, so its words change nothing that they do."""

import dataclasses
from string import ascii_letters

import pytest
from click.testing import CliRunner

from hub.engine.settings import Options
from hub.files.house import DEFAULT_ROOMS, House
from hub.games.sus.prompts import YOU_ARE_KILLER
from hub.language import Wording
from hub.stations.render import render
from hub.stations.screen import GuestScreen
from hub.storage import record
from roomcard import roomcard
from sim.direct_kit import DirectKit
from sim.evening import Evening
from sim.kit import Kit
from sim.roster import NAMES

ROOMS = tuple(room._replace(bare=at == 3) for at, room in enumerate(DEFAULT_ROOMS[:4]))
GAMES = [("sus", 8), ("killer", 11), ("slasher", 5)]


def played(house, players, seed, kit):
    with Evening(house, players, seed, kit) as evening:
        return record.dump(evening.play().events)


@pytest.mark.parametrize(("kit", "seeds"), [(Kit, 1), (DirectKit, 3)])
@pytest.mark.parametrize("vote", ["point", "ballot"])
@pytest.mark.parametrize(("game", "players"), GAMES)
def test_a_seed_gives_one_record_in_every_wording(game, players, vote, kit, seeds):
    usual = House(ROOMS, game=game, options=Options(vote=vote, cards_per_room=8))
    gentle = dataclasses.replace(usual, options=usual.options.changed(gentle=True))
    pseudo = dataclasses.replace(usual, language="pseudo")
    for seed in range(seeds):
        english = played(usual, players, seed, kit)
        assert played(pseudo, players, seed, kit) == english
        assert played(gentle, players, seed, kit) == english.replace(b'"gentle":false', b'"gentle":true')


def test_with_no_boards_no_screen_is_rendered(monkeypatch):
    monkeypatch.setattr("sim.reading.render", None)
    assert played(House(ROOMS), 7, 1, DirectKit)


def test_a_guest_gets_the_meaning_only_of_what_reached_their_own_display():
    with Evening(House(), 6, 1, Kit) as evening:
        here, elsewhere = evening.kit.booths["Living Room"], evening.kit.booths["Kitchen"]
        while not here.turn:
            evening.clock.step()
        shown = here.turn.screen
        secret = GuestScreen("lost", Wording(), YOU_ARE_KILLER)
        here.expect(render(secret), secret)
        elsewhere.expect(render(shown), secret)
        assert here.turn.screen is shown


@pytest.mark.parametrize(("game", "players"), GAMES)
def test_the_narration_and_the_bots_talk_are_in_the_chosen_language(game, players):
    flags = f"sim --headless --game {game} --players {players} --seed 2 --language pseudo"
    _rule, *told, _seed = CliRunner().invoke(roomcard, flags, catch_exceptions=False).stdout.splitlines()
    assert any("“" in line for line in told)
    for line in told:
        for name in NAMES:
            line = line.replace(name, "")
        assert not set(line) & set(ascii_letters), line
