"""The standings, those who sit out, and the podium."""

from functools import cache
from itertools import combinations
from random import Random

import pytest
from msgspec.structs import replace

from hub.engine.points import Points
from hub.engine.scoring import Score, Scorecard
from hub.engine.settings import Options
from hub.engine.standings import Tally, who_leads
from hub.games.catalog import GAMES
from hub.language import PSEUDO, Wording
from hub.party import commands as do
from hub.party.view import EveningView
from hub.tv import script
from hub.tv.cues import Cue
from hub.tv.feed import feed_of
from hub.tv.paint import SCREEN, inset
from tests.house import House
from tests.hub.party.evenings import crowd, plays_a_quick_game
from tests.hub.tv.parties import changed
from tests.hub.tv.test_picture import rect, showing, words, written
from tests.pseudo import english_in


def feed_from(house):
    return feed_of(house.party, house.view, house.now)


@cache
def lobby_of(guests):
    house = House(game="slasher")
    house.enrols(crowd(guests))
    return feed_from(house)


def with_standings(guests, has_ended=False, tied=1, long_names=False):
    """The first so many share the lead."""
    feed, rng = lobby_of(guests), Random(guests)
    scores = []
    for guest in feed.view.lobby.guests:
        name = f"{guest.name} Wolfeschlegel-Montgomery of Weymouth Bay"[:40] if long_names else guest.name
        usual = Points(5 * rng.randrange(4), 2 * rng.randrange(4), rng.randrange(7), rng.randrange(4), 4)
        scores.append(Score(guest.number, name, Points(25, 8, 5, 2) if guest.number <= tied else usual))
    standings = Tally([Scorecard("any", Options(), "someone", True, tuple(scores))]).standings({})
    headline = who_leads(standings, has_ended=has_ended)
    return changed(
        feed, evening=EveningView(games=5, standings=standings, headline=headline, has_ended=has_ended)
    )


def screens(picture, seconds):
    """Each screen's name, and when it comes up."""
    now = 0
    while now < seconds:
        yield picture.name(now), now
        now = picture.changes_at(now)


@pytest.mark.parametrize(("guests", "tied"), [(3, 1), (3, 3), (12, 2), (21, 6), (21, 15), (60, 1), (60, 60)])
def test_everyone_is_in_the_standings_and_no_text_strays(guests, tied):
    feed = with_standings(guests, has_ended=True, tied=tied, long_names=guests != 21)
    picture, named = showing(feed), set()
    for name, now in screens(picture, 60):
        texts = written(picture, now)
        named |= {text.text for text in texts if name == "standings" and text.size >= 19}
        for text in texts:
            assert rect(text.box, 1.5).contains(rect(text.taken)), text
            assert rect(inset(SCREEN, 28)).contains(rect(text.taken)), text
        for one, other in combinations(texts, 2):
            assert not rect(one.taken, -2).colliderect(rect(other.taken)), (one, other)
    assert {standing.name for standing in feed.view.evening.standings} <= named


def test_those_who_tie_share_a_step_and_the_next_step_is_left_out():
    shown = words(showing(with_standings(3, has_ended=True, tied=2)))
    assert {"Ana and Ben share the evening", "Ana", "Ben", "Cleo", "40 points"} <= set(shown)
    assert (shown.count("2"), shown.count("3")) == (1, 2), "Ben's token; Cleo's token and her step"


def test_the_standings_come_round_after_a_game_whose_story_cannot_be_told():
    house = House()
    house.enrols(9)
    plays_a_quick_game(house)
    picture = showing(replace(feed_from(house), record="{"))
    assert [name for name, _ in screens(picture, 45)] == ["win", "standings", "sitting-out", "rematch"]


def test_the_screens_take_turns_between_games_and_the_podium_is_announced():
    house = House()
    house.enrols(9)
    plays_a_quick_game(house)
    after_the_win = list(dict.fromkeys(name for name, _ in screens(showing(feed_from(house)), 150)))
    assert after_the_win == ["win", "story", "standings", "sitting-out", "rematch", "awards"]
    house.host(do.ToLobby())
    in_the_lobby = [name for name, _ in screens(showing(feed_from(house)), 59)]
    assert in_the_lobby == ["lobby", "standings", "sitting-out", "how-to-play"]

    before = house.view
    house.host(do.EndEvening())
    assert script.announce(GAMES, before, house.view) == (Cue.WIN, "6 guests share the evening.")
    assert showing(feed_from(house)).name(0) == "podium"

    house.host(do.StartGame())
    at_the_deal = showing(feed_from(house))
    assert {"Sitting out this game", *house.state.benched} <= set(words(at_the_deal, 11))


def test_where_most_sit_out_it_names_those_who_play():
    feed = lobby_of(60)
    playing = {guest.name for guest in feed.view.lobby.guests if guest.number not in feed.view.lobby.benched}
    shown = set(words(showing(feed), 21))
    assert (len(playing), shown & set(crowd(60))) == (7, playing)
    assert "Playing the next game" in shown


def test_a_party_of_twelve_has_room_for_first_and_last_names():
    feed = with_standings(12)
    standings = [
        replace(each, name=f"{each.name} van der Westhuizen") for each in feed.view.evening.standings
    ]
    feed = changed(feed, evening=replace(feed.view.evening, standings=tuple(standings)))
    whole = {text.text for text in written(showing(feed), 21) if not text.cut}
    assert {each.name for each in standings} <= whole


@pytest.mark.parametrize("has_ended", [False, True])
def test_no_english_is_left(has_ended):
    feed = replace(
        changed(with_standings(24, has_ended, tied=20), wording=Wording(PSEUDO)), story_url="http://a"
    )
    picture = showing(feed)
    for _, now in screens(picture, 60):
        texts = [picture.caption(now), *(each.text for each in written(picture, now, (320, 180)))]
        assert not english_in(" ".join(texts), [*crowd(24), "ROOMCARD"])
