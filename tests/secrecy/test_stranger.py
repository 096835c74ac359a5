"""Whoever steps up after a guest has taken their card away learns no secret, and does nothing in their name.

`pytest tests/secrecy/test_stranger.py -s` prints how many screens were tried.
"""

import dataclasses
from random import Random
from unittest.mock import patch

import pytest

from hub.engine import guessing
from hub.engine import voting_screens as voting
from hub.engine.guessing import GUESS
from hub.engine.labels import YES
from hub.engine.prompt import Prompt
from hub.engine.setup import Check
from hub.engine.text import lines
from hub.files.house import DEFAULT_ROOMS
from hub.games.catalog import GAMES
from hub.games.killer import prompts as killer
from hub.games.slasher import prompts as slasher
from hub.games.sus import card_prompts, check_prompts, party_prompts
from hub.games.sus import prompts as sus
from hub.stations import menus
from hub.stations.motions import AGREE
from hub.stations.presence import Lease, RestingCard
from hub.stations.turns import Turns
from room_node.stage import Stage
from tests.hub.games.killer.play import KillerHouse
from tests.hub.games.killer.test_chaos import KillerEvening
from tests.hub.games.slasher.play import Camp
from tests.hub.games.slasher.test_chaos import CampEvening
from tests.hub.games.sus.play import SusHouse, checked_deck, deck
from tests.hub.games.sus.test_chaos import SusEvening
from tests.secrecy.stranger import Caught, Stranger, sentences_in

EVENINGS = {
    "sus": (SusHouse, SusEvening, 7),
    "killer": (KillerHouse, KillerEvening, 10),
    "slasher": (Camp, CampEvening, 6),
}
EVERY_GAME = (menus.REMATCH, menus.LEAVE, menus.CALL_OFF, menus.RESUME, AGREE, voting.CONFIRM, guessing.WHO)
MUST_REACH = {
    "sus": (card_prompts.CARD, card_prompts.GO_TO, sus.DONE, sus.WAS_KILLED, menus.CALL_A_GATHERING),
    "killer": (
        *(killer.BRIEF_BAD, killer.ASK_VICTIM, killer.ASK_CHECK, killer.IS_GOOD, killer.VICTIM_IS),
        *(killer.VISIT_DONE, killer.BRIEF_LAST_TURN, killer.VOTE_NOW, killer.ASK_CHALLENGE),
    ),
    "slasher": (slasher.TEAM_MEMBER, slasher.PROPOSE, slasher.KILL, slasher.CHANGE),
}
KINDS = {"resting card": False, "lease": True}


def with_guesses(evening):
    class Guessing(evening):
        has_guessed = False

        def play(self):
            house = self.house
            out = [guest for guest in house.guests if guest.name not in house.state.living]
            if out and not self.has_guessed and out[0].taps().can_press(GUESS):
                out[0].guesses(guessing.suspects(house.state)[0])
                self.has_guessed = True
            super().play()

    return Guessing


def follow(game, kind, seeds=range(5)):
    """Evenings from the first tap to the lobby after the win."""
    house_type, evening, players = EVENINGS[game]
    stranger = Stranger(KINDS[kind])
    with stranger.following():
        for seed in seeds:
            house = house_type(seed=seed, rooms=DEFAULT_ROOMS[:2], released_stations=stranger.released)
            house.starts(game, players, vote=("point", "ballot")[seed % 2])
            with_guesses(evening)(house, Random(seed)).run(stop_in=None, steps=30)
            house.guests[0].taps()
    return stranger


def test_every_game_has_its_evenings():
    assert set(EVENINGS) == set(GAMES)


@pytest.mark.parametrize("kind", KINDS)
@pytest.mark.parametrize("game", EVENINGS)
def test_the_stranger_gets_nothing_from_any_screen(game, kind):
    stranger = follow(game, kind)
    print(f"\n{game}, {kind}: {len(stranger.screens)} kinds of screen, {stranger.tries} presses and holds")
    reached = set().union(*(words for words, *_ in stranger.screens))
    assert [each for each in (*EVERY_GAME, *MUST_REACH[game]) if not sentences_in(each) <= reached] == []


SCREENS_OF_A_CHECK = {
    Check.CODE: (check_prompts.CARRY, check_prompts.WHICH_CODE, check_prompts.WRONG),
    Check.DANCE: (check_prompts.LEARN, check_prompts.DANCED, check_prompts.RIGHT),
    Check.TEN_SECONDS: (check_prompts.COUNT, check_prompts.WELL_JUDGED, check_prompts.TOO_SOON),
    Check.MEET: (check_prompts.MEET, check_prompts.NOBODY_CAME),
    Check.QUESTION: (check_prompts.QUESTION, check_prompts.IT_WAS),
}


@pytest.mark.parametrize("kind", KINDS)
@pytest.mark.parametrize("check", Check)
def test_the_stranger_gets_nothing_from_a_checked_card(check, kind):
    stranger = Stranger(KINDS[kind])
    house = SusHouse(deck=checked_deck(check, "axe"), released_stations=stranger.released)
    killer, *_ = house.plays()
    with stranger.following():
        killer.finishes_card().misses_card(sus.KILLED)
    reached = set().union(*(words for words, *_ in stranger.screens))
    assert [each for each in SCREENS_OF_A_CHECK[check] if not sentences_in(each) <= reached] == []


@pytest.mark.parametrize("kind", KINDS)
def test_the_stranger_gets_nothing_from_party_rules_or_a_quick_gathering(kind):
    stranger = Stranger(KINDS[kind])
    house = SusHouse(deck=deck(), released_stations=stranger.released)
    ana, ben, cleo, dev, *_ = house.plays(10, killers=2, rules="party", cards_per_room=20)
    with stranger.following():
        ben.calls_gathering()
        house.waits(8)
        cleo.taps("Kitchen").presses(sus.WAS_KILLED).picks(ana)
        ana.taps().presses(sus.ALL_HERE)
        ben.taps().presses(sus.ALL_HERE)
        house.waits_for("vote")
        ana.taps().picks(dev)
        ben.taps().presses(YES)
        dev.taps().presses(voting.OBJECT)
        house.votes(None)
        house.waits_for("play")
        ana.finishes_card(sus.KILLED)
        while not house.state.emergency:
            house.waits(1)
        dev.taps(house.state.broken_rooms[0])
        house.waits(15)
        cleo.taps(house.state.ghost_cards["Cleo"].room).presses(sus.DONE)
    assert house.kinds("dead", "dispute", "mend", "haunt") == ["dead", "dispute", "mend", "haunt"]
    reached = set().union(*(words for words, *_ in stranger.screens))
    wanted = (sus.ALL_HERE, voting.OBJECT, party_prompts.HAS_MENDED, party_prompts.HAUNT)
    assert [each for each in wanted if not sentences_in(each) <= reached] == []


def the_result_on_the_last_screen():
    def prompt(game, visit):
        step = killer.prompt(game, visit)
        if getattr(step, "text", "") == killer.VISIT_DONE and game.roles[visit.player] == "detective":
            return dataclasses.replace(step, text=lines(killer._result(game), step.text))
        return step

    return patch.dict(GAMES, killer=dataclasses.replace(GAMES["killer"], prompt=prompt))


def a_lift_that_leaves_the_peek():
    def lift(stage, now, original=Stage.lift):
        peek = stage.peek
        original(stage, now)
        stage.peek = peek

    return patch.object(Stage, "lift", lift)


def fault(owner, name, value):
    return lambda: patch.object(owner, name, value)


FAULTS = {
    "any card will do": ("resting card", fault(RestingCard, "is_there", lambda *_: True), "did|role|offer"),
    "every screen lingers": ("resting card", fault(Prompt, "is_public", True), "on offer"),
    "a lift leaves the peek": ("resting card", a_lift_that_leaves_the_peek, "still lit"),
    "the result lingers": ("resting card", the_result_on_the_last_screen, "still lit"),
    "the result comes last": ("lease", the_result_on_the_last_screen, "still lit"),
    "a hold at any time": ("lease", fault(Lease, "allows_hold", lambda *_: True), "role"),
    "screens keep their time": ("lease", fault(Turns, "_seconds", lambda _, it: it.seconds), "on offer"),
    "a blank press renews": ("lease", fault(Turns, "repeat", Turns.renew), "did|on offer"),
    "an action leaves choices": ("lease", fault(Turns, "begin_after_action", Turns.begin), "on offer"),
}


@pytest.mark.parametrize("name", FAULTS)
def test_a_planted_fault_is_found(name):
    kind, plant, finding = FAULTS[name]
    with plant(), pytest.raises(Caught, match=finding):
        follow("killer", kind)
