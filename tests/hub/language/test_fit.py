"""In every shipped language, each screen has room for its words.

`pytest tests/hub/language/test_fit.py -m "" -k "[es"` runs one language's. A message that play doesn't
reach is held by test_catalogues.py.
"""

import dataclasses

import pytest
from fontTools.ttLib import TTFont
from msgspec.structs import replace

from firmware import fit
from hub.engine.settings import Options
from hub.files.guests import Invited
from hub.files.house import DEFAULT_ROOMS, House
from hub.games.catalog import GAMES
from hub.language import SOURCE, Wording, languages
from hub.look.fonts import font_path
from hub.storage import record
from hub.tv import lettering
from sim.direct_kit import DirectKit
from sim.evening import NAMES, Evening
from sim.kit import Kit
from tests.hub.language.screens import too_long
from tests.hub.tv.parties import changed, feeds, practice_feeds, troubled, with_lobby
from tests.hub.tv.test_picture import showing, written
from tests.languages import SMALL

every_language = pytest.mark.parametrize("language", languages())
SIGNS = "ñÑ¿¡áéíóúÁÉÍÓÚäöüÄÖÜß„“”‚‘’«»–…"


def test_every_font_draws_spanish_and_german():
    """A Pico's is made from the station's, and tests/pico holds the two equal."""
    assert fit.undrawable(SIGNS) == ""
    assert len({fit.columns(letter) for letter in "nñaäoöuüAÄOÖUÜsß?¿!¡"}) == 20
    for weight in ("Regular", "Semibold", "Bold", "Black"):  # the TV's, the pages' and the PDF's
        assert set(map(ord, SIGNS)) <= set(TTFont(font_path(weight)).getBestCmap())


@every_language
def test_a_stations_screens_and_buttons_have_room(language):
    faults = dict.fromkeys([*too_long(language, gentle=False), *too_long(language, gentle=True)])
    assert not faults, "\n".join(faults)


@pytest.mark.usefixtures("small_catalogues")
def test_a_message_that_is_too_long_is_named_with_its_room(monkeypatch):
    monkeypatch.setitem(SMALL["de"], "Yes", "Selbstverständlich")
    monkeypatch.setitem(SMALL["de"], "You pick the victim.", "Du\nsuchst\ndas\nOpfer\nselbst\naus.")
    faults = "\n".join(too_long("de", gentle=False))
    assert "the button 'Yes' has 60 pixels and is " in faults
    assert "('You pick the victim.'," in faults
    assert "has 6 rows and is " in faults


def on_the_tv(feed, wording, second=""):
    return showing(changed(feed, wording=wording, second_language=second))


def tv_faults(language, gentle, second=""):
    """What is cut short, apart from names: a name may be any length."""
    wording, found = Wording(language, gentle, House().terms), {}
    games = (feeds(min(rules.players[-1], 12), game=game) for game, rules in GAMES.items())
    for evening in (practice_feeds(), *games):
        moments = {}
        for feed in evening:
            match = feed.view.match
            moments[match and (match.phase, match.notice.stage, bool(match.notice.calls))] = feed
        *_, last = moments.values()
        empty_lobby = with_lobby(moments[None], guests=())
        shots = [(feed, now) for feed in (empty_lobby, *moments.values()) for now in (0, 21)]
        shots += [(replace(troubled(feed), record=""), 0) for feed in moments.values()]
        shots += [(changed(last, paused=True), 0)] + [(last, now) for now in range(9, 130, 3) if last.record]
        pictures = {}  # a story is slow to prepare
        for feed, now in shots:
            if id(feed) not in pictures:
                pictures[id(feed)] = on_the_tv(feed, wording, second)
            found |= {each.text: each for each in written(pictures[id(feed)], now) if each.cut}
    return [_over_on_the_tv(cut) for text, cut in found.items() if text not in NAMES]


def _over_on_the_tv(cut):
    lines = max(1, int(cut.box.height / (cut.size * lettering.LEADING)))
    wide = lettering.width(cut.text, lettering.Style(round(cut.size), "Bold"))
    return (
        f"{cut.text!r} has up to {lines} lines of {cut.box.width:.0f} pixels, and needs about {wide} in all"
    )


@pytest.mark.slow
@pytest.mark.parametrize(("gentle", "beside"), [(False, False), (True, False), (False, True)])
@every_language
def test_the_tv_cuts_no_message_short(language, gentle, beside):
    faults = tv_faults(SOURCE, gentle, language) if beside else tv_faults(language, gentle)
    assert not faults, "\n".join(faults)


@pytest.mark.usefixtures("small_catalogues")
def test_a_message_that_the_tv_cuts_short_is_seen(monkeypatch):
    monkeypatch.setitem(SMALL["de"], "Find out who you are", "Finde heraus, wer du bist. " * 12)
    deal = next(feed for feed in feeds() if feed.view.match)
    (cut,) = (each for each in written(on_the_tv(deal, Wording("de"))) if each.cut)
    assert "'Finde heraus" in _over_on_the_tv(cut)


def played(house, players, kit):
    with Evening(house, players, 3, kit) as evening:
        return record.dump(evening.play().events)


def one_record_in(language, spoken, game, kit):
    """In a house of that language, and again with guests who take turns to speak these."""
    players = min(GAMES[game].players[-1], 8)
    house = House(DEFAULT_ROOMS[:4], game=game, options=Options(vote="ballot", cards_per_room=8))
    guests = tuple(Invited(name, None, spoken[at % len(spoken)]) for at, name in enumerate(NAMES[:players]))
    foreign = dataclasses.replace(house, language=language)
    mixed = dataclasses.replace(foreign, second_language=spoken[0], guests=guests)
    return played(house, players, kit) == played(foreign, players, kit) == played(mixed, players, kit)


@pytest.mark.usefixtures("small_catalogues")
@pytest.mark.parametrize("game", GAMES)
def test_a_seed_gives_one_record_in_a_mixed_house(game):
    assert one_record_in("de", ("es", "de", "en"), game, DirectKit)


@pytest.mark.slow
@pytest.mark.parametrize("game", GAMES)
@every_language
def test_a_seed_gives_one_record_on_the_whole_kit(language, game):
    assert one_record_in(language, languages(), game, Kit)
