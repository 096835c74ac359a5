"""In the pseudo-language, no English is left on the TV or in its speech."""

from itertools import pairwise

import pytest
from msgspec.structs import replace

from hub.engine.prompt import Tag
from hub.engine.words import msg
from hub.games.catalog import GAMES
from hub.language import PSEUDO, Wording, translator
from hub.story.telling import story_of
from hub.tv import speech
from hub.tv.script import announce
from hub.tv.stages import LAYOUTS
from sim.evening import NAMES
from tests.hub.tv.parties import (
    at_stage,
    changed,
    feeds,
    seed_with_a_die,
    seed_with_a_second_round,
    with_lobby,
    with_match,
)
from tests.hub.tv.test_picture import showing, words, written
from tests.pseudo import english_in

WORDING = Wording(PSEUDO)
UNTRANSLATED = (*NAMES, "Roomcard", "ROOMCARD")
SMALL = (320, 180)


def english_on(picture, now):
    texts = [picture.caption(now), *(each.text for each in written(picture, now, SMALL))]
    return english_in(" ".join(texts), UNTRANSLATED)


def evening_of(game, vote):
    players = min(GAMES[game].players[-1], 8)
    find_seed = {"slasher": seed_with_a_die, "sus": seed_with_a_second_round}.get(game)
    seed = find_seed(players=players, vote=vote) if find_seed else 1
    return [changed(feed, wording=WORDING) for feed in feeds(players, vote=vote, seed=seed, game=game)]


@pytest.mark.parametrize("vote", ["point", "ballot"])
@pytest.mark.parametrize("game", GAMES)
def test_a_whole_game_with_its_story_and_its_speech(game, vote):
    evening, seen = evening_of(game, vote), set()
    for before, feed in pairwise(evening):
        sentence = announce(GAMES, before.view, feed.view).sentence
        assert english_in(speech.in_words(sentence, translator(WORDING)), NAMES) == []
        picture = showing(feed)
        # Between moments only the marks change. A lobby or a deal gives way to how to play.
        for now in (0, 21) if sentence or not feed.view.match else ():
            seen.add(picture.name(now))
            assert english_on(picture, now) == []
    for now in range(8, 140):
        seen.add(picture.name(now))
        assert english_on(picture, now) == []
    layouts = {layout.name for layout in (*LAYOUTS.values(), *GAMES[game].layouts().values())}
    never = {"alarm"} if game != "sus" else {"emergency", "too-late"}  # those two are in Party rules
    never |= {"count"} if vote == "ballot" else set()
    assert seen >= (layouts - never) | {"lobby", "how-to-play", "story", "awards", "rematch"}


def test_the_story_and_its_awards_come_in_a_second_language_too():
    won = changed(feeds()[-1], second_language=PSEUDO)
    picture = showing(won)
    first, second = (story_of(won.record, GAMES, each, won.view.wording.terms) for each in ("en", PSEUDO))
    assert {first.beats[0].text, second.beats[0].text} <= set(words(picture, 9))
    awards = [now for now in range(9, 240, 14) if picture.name(now) == "awards"]
    assert "The awards" in words(picture, awards[0])
    assert any(english_in(" ".join(words(picture, now)), NAMES) == [] for now in awards[1:3])


@pytest.mark.parametrize("room_count", [6, 12])
def test_a_lobby_with_every_kind_of_guest_and_station(room_count):
    feed = changed(at_stage(None, -1, rooms=room_count), wording=WORDING)
    guest = feed.view.lobby.guests[0]
    crowd = (*[guest] * 30, replace(guest, away=True), replace(guest, has_card=False))
    lobbies = [with_lobby(feed, guests=()), with_lobby(feed, guests=crowd, expected=("Ana", "Ben"))]
    for state in (
        {"closed": True},
        {"online": False},
        {"online": False, "seen": False},
        {"faults": ("reader", "screen")},
        {"walked": True},
    ):
        rooms = tuple(replace(room, **state) for room in feed.view.rooms)
        lobbies += [changed(feed, rooms=rooms), changed(feed, rooms=(rooms[0], *feed.view.rooms[1:]))]
    for lobby in lobbies:
        assert english_on(showing(lobby), 0) == []


@pytest.mark.parametrize(
    "mishap",
    [
        {"paused": True},
        {"paused": True, "trouble": msg("The hub hit a fault.")},
        {"spare_for": "Ana"},
        {"tag_wanted": next(iter(Tag))},
    ],
)
def test_the_banners_and_the_pause(mishap):
    usual = changed(at_stage("clock"), wording=WORDING)
    feed = changed(with_match(usual, missing=NAMES[:6]), **mishap)
    assert english_on(showing(feed), 0) == []
    sentence = announce(GAMES, usual.view, feed.view).sentence
    assert sentence
    assert english_in(speech.in_words(sentence, translator(WORDING)), NAMES) == []
