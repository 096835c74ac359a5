"""The practice round's screens in other languages. test_fit.py holds its station screens to their size."""

from functools import cache

import pytest

from hub.language import PSEUDO, Wording, languages
from hub.tv.feed import Feed
from tests.house import NAMES, House
from tests.hub.games.practice.test_round import with_every_screen
from tests.hub.tv.parties import URL, changed
from tests.hub.tv.test_language import english_on
from tests.hub.tv.test_picture import showing, written
from tests.pseudo import english_in


@cache
def moments():
    """The TV's feed at each phase of each course."""
    views = [view for view in with_every_screen(House()).views if view.match]
    feeds = {(view.lobby.game, view.match.phase): Feed(view, view.match.since, URL) for view in views}
    assert len(feeds) == 7
    return feeds.values()


def test_a_station_has_no_english_left():
    scenes = with_every_screen(House(language=PSEUDO)).scenes
    shown = " ".join(" ".join((scene.text, *scene.buttons)) for scene in scenes)
    assert english_in(shown, (*NAMES, "Deutsch", "English", "Español")) == []


def test_the_tv_has_no_english_left():
    for feed in moments():
        assert english_on(showing(changed(feed, wording=Wording(PSEUDO))), 0) == []


@pytest.mark.parametrize("gentle", [False, True])
@pytest.mark.parametrize("language", languages())
def test_the_tv_cuts_nothing_short(language, gentle):
    wording = Wording(language, gentle, House().plan.terms)
    pictures = (showing(changed(feed, wording=wording)) for feed in moments())
    assert [each.text for picture in pictures for each in written(picture) if each.cut] == []
