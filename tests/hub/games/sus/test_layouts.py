"""The TV in Party rules, at the largest party."""

from functools import cache

import pygame
import pytest

from hub.files.house import House
from hub.games.catalog import GAMES
from hub.games.sus.prompts import ALL_HERE
from hub.language import Wording, languages
from hub.tv import script, synth
from hub.tv.cues import Jingle
from hub.tv.feed import Feed
from hub.tv.picture import Picture
from tests.hub.games.sus.test_party_rules import emergency, haunts, out_and_playing, party
from tests.hub.tv.parties import changed
from tests.hub.tv.test_picture import showing, written


def moments():
    house = party(players=40, killers=6)
    first, *_ = emergency(house).rooms
    house.guests[9].taps(first)
    yield house, "emergency"
    house.waits(40)
    yield house, "too-late"
    house.guests[9].calls_gathering()
    house.guests[10].was_killed()
    house.waits(8)
    house.guests[9].taps().presses(ALL_HERE)
    yield house, "roll-call"


@pytest.fixture(autouse=True)
def _fonts():
    pygame.font.init()


def test_each_moment_has_its_layout_and_an_emergency_has_sounds_of_its_own():
    sounds = []
    for house, name in moments():
        picture = Picture(GAMES)
        picture.take(Feed(house.view, house.party.played(house.now), ""), 0)
        picture.draw(pygame.Surface((1280, 720)), 1)
        assert picture.name(1) == name
        sounds.append(script.announce(GAMES, None, house.view).cue)
    assert all(isinstance(sound, Jingle) and synth.render(sound) for sound in sounds[:2])


@cache
def wordiest_feeds():
    """With a ghost about, and an alarm that nobody called."""
    house = party(players=24, killers=4, timings={"ghost_rescue": 150})
    feeds = []

    def photograph():
        feeds.append(Feed(house.view, house.party.played(house.now), ""))

    out_and_playing(house, [house.guests[9]])
    haunts(house.guests[9])
    emergency(house)
    photograph()
    house.waits(40)
    photograph()
    for guest in house.living[3:]:
        guest.taps()
    house.waits_for("roll_call")
    house.waits(8)
    photograph()
    house.gathers()
    assert "long wait" in house.notice.detail
    photograph()
    return feeds


@pytest.mark.parametrize("gentle", [False, True])
@pytest.mark.parametrize("language", languages())
def test_no_message_is_cut_short_in_any_language(language, gentle):
    for feed in wordiest_feeds():
        picture = showing(changed(feed, wording=Wording(language, gentle, House().terms)))
        assert [each.text for each in written(picture, 1) if each.cut] == []
