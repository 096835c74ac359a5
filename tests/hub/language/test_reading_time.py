"""In every language, a turn's sheets and the time to read it tell nothing of a role.

The words of a turn depend on a role only at The Killer Game's two visits: tests/secrecy holds the rest equal.
Every game's peek does.
"""

import re
from functools import cache
from operator import methodcaller

import pytest

from firmware.page import Layout, Page
from hub.engine.text import messages_in
from hub.engine.touch import for_touch
from hub.games.killer.cast import CIVILIAN, DOCTOR, SUPER_KILLER
from hub.games.killer.prompts import ASK_CHECK, NOTHING, POISON, SAVE
from hub.language import Wording, languages, translator
from hub.stations.render import render
from room_node.wire.messages import LEFT, Hold
from tests.house import House
from tests.hub.games.killer.play import KillerHouse
from tests.hub.games.sus.play import SusHouse
from tests.languages import SMALL

LETTERS_A_SECOND = 20  # a brisk reader's
MOST_GAP_SECONDS = 0.5  # between any two players. That is ten letters, or about two words
NAMES = (
    *("Ana", "Christian", "Cleo", "Miguel", "Émile", "Jo", "Gustavo", "Hannah", "Ivo", "Carmen", "Jürgen"),
    *("Lena", "Alejandro", "Sophie", "Omar", "Pia", "Quin", "Rosa", "Sam", "Tia"),
)


def shown_by(house, deed, *args):
    before = len(house.screens)
    deed(*args)
    return list(house.screens.values())[before:]


def peeks(house, guests=()):
    def peek(guest):
        station = guest.taps().station
        shown = station.sends(Hold, LEFT).peek
        return house.screens[station.id, shown.id]

    return [(guest.role, [peek(guest)]) for guest in guests or house.living]


def visits(house, deed):
    return [(guest.role, shown_by(house, deed, guest)) for guest in house.living]


def nights(players, plans, **options):
    """A plan is the role whom everyone picks, if they come at all, and what they all press afterwards."""
    house = KillerHouse()
    house.enrols(NAMES[:players])
    house.starts("killer", **options)
    house.has_stations(*house.stations)
    yield "the deal", peeks(house)
    for night, (role, treatment) in enumerate(plans, 1):
        if night > 1:
            house.waits_for("dawn")
            house.day()
        target = house.state.living_as(role or CIVILIAN)[0]
        house.waits_for("first_visit")
        if role:
            yield f"night {night}, first visit", visits(house, methodcaller("names", target))
        house.waits_for("second_visit")
        yield f"night {night}, second visit", visits(house, methodcaller("treats", treatment, target))
        yield f"night {night}, a peek", peeks(house)


def dealt(game, players, **options):
    house = House()
    house.enrols(NAMES[:players])
    house.starts(game, **options)
    return peeks(house)


def ghosts():
    """One of each side."""
    house = SusHouse()
    ana, _, cleo, *_ = house.plays(12, killers=2, rules="party")
    house.gathers({ana: None, cleo: None})
    return peeks(house, (ana, cleo))


@cache
def moments():
    """Each has, for every player, their role and the screens that they read."""
    games = {
        8: nights(8, [(CIVILIAN, POISON), (DOCTOR, SAVE)]),
        10: nights(10, [(SUPER_KILLER, SAVE), (CIVILIAN, POISON)], detective_learns="role"),
        14: nights(14, [(None, NOTHING), (CIVILIAN, NOTHING)]),
    }
    found = {f"killer, {players}, {when}": turns for players, game in games.items() for when, turns in game}
    for players, rules in ((6, "classic"), (10, "classic"), (12, "party"), (20, "party")):
        found[f"sus, {players}"] = dealt("sus", players, rules=rules)
    return found | {"sus, ghosts": ghosts(), "slasher": dealt("slasher", 6)}


def letters(screens, wording, by_touch):
    """Apart from a player's own room and a pick's list, which don't depend on a role."""
    say = translator(wording)
    total = 0
    for screen in {each.text: each for each in screens}.values():  # a pick repeats its question
        above_the_list = re.split("\n[◀●▶]", render(screen._replace(wording=wording)).text)[0]
        total += len(say(for_touch(screen.text)) if by_touch else above_the_list)
        total -= sum(len(say(each.blanks.get("room", ""))) for each in messages_in(screen.text))
    return total


def widest_gap(wording, by_touch):
    """The seconds between the player with the most to read and the one with the least, and where that is."""
    gaps = []
    for moment, turns in moments().items():
        read = [(letters(screens, wording, by_touch), role) for role, screens in turns]
        (most, slowest), (least, quickest) = max(read), min(read)
        where = f"{moment}: {slowest} reads {most} letters, and {quickest} {least}"
        gaps.append(((most - least) / LETTERS_A_SECOND, where))
    return max(gaps)


@pytest.mark.parametrize("by_touch", [False, True])
@pytest.mark.parametrize("gentle", [False, True])
@pytest.mark.parametrize("language", languages())
def test_every_role_has_as_much_to_read(language, gentle, by_touch):
    gap, where = widest_gap(Wording(language, gentle), by_touch)
    assert gap <= MOST_GAP_SECONDS, f"{where}. Shorten the longest text, or even out the questions."


@pytest.mark.parametrize("gentle", [False, True])
@pytest.mark.parametrize("language", languages())
def test_every_role_has_as_many_screens_of_one_sheet_for_as_long(language, gentle):
    for moment, turns in moments().items():
        shapes = set()
        for _, screens in turns:
            scenes = [render(screen._replace(wording=Wording(language, gentle))) for screen in screens]
            assert all(len(Layout(Page("", each.text, each.buttons)).sheets) == 1 for each in scenes), moment
            shapes.add(tuple(each.seconds for each in scenes))
        assert len(shapes) == 1, moment


@pytest.mark.usefixtures("small_catalogues")
def test_a_role_with_more_to_read_is_seen(monkeypatch):
    monkeypatch.setitem(SMALL["de"], str(ASK_CHECK), "Wen willst du heute Nacht überprüfen?")
    gap, where = widest_gap(Wording("de"), by_touch=True)
    assert gap > MOST_GAP_SECONDS
    assert "first visit: detective reads" in where
