from itertools import combinations

import pygame
import pytest
from msgspec.structs import replace

from hub.engine.view import Stage
from hub.games.catalog import GAMES
from hub.games.sus.notices import QUIET, ROLL
from hub.party.hosts import RECOVERING
from hub.party.view import ControlsView
from hub.tv import script
from hub.tv.paint import SCREEN, Canvas, inset
from hub.tv.picture import Picture
from room_node.wire.own_wifi import own_wifi_for
from tests.hub.tv.parties import STAGES, at_stage, changed, troubled, with_lobby, with_match, with_notice

CROWD = {"players": 23, "rooms": 12, "long_names": True}


def showing(feed, now=0):
    picture = Picture(GAMES)
    picture.take(feed, now)
    return picture


def written(picture, now=0, size=(1280, 720)):
    canvas = Canvas(pygame.Surface(size))
    picture.paint(canvas, now)
    return canvas.written


def words(picture, now=0):
    return [each.text for each in written(picture, now)]


def pixels(picture, now=0, size=(640, 360)):
    surface = pygame.Surface(size)
    picture.draw(surface, now)
    return pygame.image.tobytes(surface, "RGB")


def rect(box, slack=0):
    return pygame.Rect(*(round(10 * n) for n in inset(box, -slack)))


@pytest.mark.parametrize("size", [(1280, 720), (1920, 1080)])
@pytest.mark.parametrize("party", [{"rooms": 3}, {"players": 12}, CROWD])
def test_text_stays_in_its_box_on_the_screen_and_clear_of_other_text(party, size):
    for stage in (None, *STAGES):
        plain = replace(at_stage(stage, -1, **party), record="")
        for feed, now in ((plain, 0), (plain, 6), (plain, 21), (troubled(plain), 21), (troubled(plain), 0)):
            texts = written(showing(feed), now, size)
            for text in texts:
                assert rect(text.box, 1.5).contains(rect(text.taken)), (stage, text)
                assert rect(inset(SCREEN, 28)).contains(rect(text.taken)), (stage, text)
            for one, other in combinations(texts, 2):
                assert not rect(one.taken, -2).colliderect(rect(other.taken)), (stage, one, other)


@pytest.mark.parametrize("party", [{"players": 12}, CROWD])
@pytest.mark.parametrize("stage", STAGES)
def test_what_the_game_says_is_shown_whole(stage, party):
    feed = at_stage(stage, **party)
    notice = feed.view.match.notice
    whole = {each.text for each in written(showing(feed)) if not each.cut}
    assert {notice.headline, notice.detail} - {""} <= whole


@pytest.mark.parametrize("stage", [None, Stage.DEAL, ROLL, Stage.CLOCK, Stage.VOTE, Stage.WIN])
def test_all_of_23_long_names_are_there_and_large(stage):
    feed = at_stage(stage, -1, **CROWD)
    sizes = {each.text: each.size for each in written(showing(feed))}
    assert min(sizes[guest.name] for guest in feed.view.lobby.guests) >= 19


def test_a_lobby_of_sixty_turns_its_pages_newest_first():
    feed = at_stage(None, -1)
    guests = tuple(replace(feed.view.lobby.guests[0], number=n, name=f"G{n}") for n in range(1, 61))
    picture = showing(with_lobby(feed, guests=guests))
    assert "G60" in words(picture)
    assert picture.changes_at(0) == pytest.approx(5)
    assert {guest.name for guest in guests} <= {word for now in (0, 5, 10) for word in words(picture, now)}


def test_how_to_play_takes_turns_with_the_lobby_until_someone_joins():
    picture = showing(at_stage(None, 2))
    assert [picture.name(now) for now in (0, 19, 20, 34, 35)] == ["lobby"] * 2 + ["how-to-play"] * 2 + [
        "lobby"
    ]
    picture.take(at_stage(None, -1), 25)
    assert picture.name(25) == "lobby"


def test_the_deal_teaches_the_game_unless_someone_is_missing():
    deal = at_stage(Stage.DEAL)
    assert showing(deal).name(11) == "how-to-play"
    assert script.waiting_for(("Ana",)) in words(showing(with_match(deal, missing=("Ana",))), 11)


@pytest.mark.parametrize("stage", STAGES)
def test_the_hosts_code_is_never_shown_in_play(stage):
    feed = at_stage(stage)
    for now in (0, 7) if stage == Stage.WIN else (0, 11, 40):
        assert pixels(showing(feed), now) == pixels(showing(replace(feed, host_url="")), now)


def test_the_hosts_code_is_in_the_lobby_and_beside_the_rematch():
    for feed, now in ((at_stage(None), 0), (replace(at_stage(Stage.WIN), record=""), 9)):
        assert pixels(showing(feed), now) != pixels(showing(replace(feed, host_url="")), now)


def test_the_hosts_code_is_never_beside_the_one_that_guests_are_asked_to_scan():
    feed = replace(at_stage(Stage.WIN), record="", story_url="http://192.168.1.20:8484/story/1")
    assert showing(feed).name(9) == "rematch"
    assert pixels(showing(feed), 9) == pixels(showing(replace(feed, host_url="")), 9)


@pytest.mark.parametrize("stage", [None, Stage.CLOCK, Stage.WIN])
def test_a_recovery_shows_its_code_on_any_screen_and_says_so(stage):
    feed = changed(at_stage(stage), controls=ControlsView(True, True, RECOVERING))
    assert pixels(showing(feed), 0) != pixels(showing(replace(feed, host_url="")), 0)
    assert RECOVERING in showing(feed).caption(0)


def test_the_code_for_the_hubs_own_wifi_is_in_the_lobby_alone():
    wifi = own_wifi_for(bytes(32))
    lobby = showing(replace(at_stage(None), wifi=wifi))
    assert f"Wi-Fi {wifi.name}, password {wifi.password}" in words(lobby, 0)
    for stage in STAGES:
        feed = at_stage(stage)
        assert pixels(showing(feed), 0) == pixels(showing(replace(feed, wifi=wifi)), 0)


def test_the_clock_runs_between_feeds_and_stands_while_paused():
    talk = at_stage(Stage.CLOCK)
    picture = showing(talk, 100)
    assert "45" in words(picture, 100)
    assert "15" in words(picture, 130)
    assert picture.changes_at(130.25) == pytest.approx(131)
    picture.take(changed(replace(talk, played=talk.played + 30), paused=True), 130)
    assert {"15", script.PAUSED} <= set(words(picture, 500))
    assert (picture.name(500), picture.changes_at(500)) == ("paused", None)


def test_the_count_explains_and_then_counts_three_two_one():
    picture = showing(feed := at_stage(Stage.COUNT))
    assert feed.view.match.notice.headline in words(picture, 4.9)
    assert [words(picture, now)[0] for now in (5, 6, 7)] == ["3", "2", "1"]


def test_the_silent_house_is_drawn_once():
    picture = showing(feed := at_stage(QUIET))
    pixels(picture)
    picture.take(replace(feed, played=feed.played + 60), 60)
    assert picture.changes_at(60) is None
    assert not picture.stale((640, 360), 600)


@pytest.mark.parametrize("stage", [None, *STAGES])
def test_a_kept_frame_is_what_a_fresh_one_would_be(stage):
    kept = showing(feed := at_stage(stage))
    for now in (0, 0.5, 1, 5.5, 10, 20):
        assert pixels(kept, now) == pixels(showing(feed), now)


def test_the_win_hands_over_to_the_story_and_then_takes_turns_with_the_awards():
    picture, now, names = showing(at_stage(Stage.WIN)), 0, []
    while len(names) < 5:
        if picture.name(now) not in names[-1:]:
            names.append(picture.name(now))
            assert words(picture, now)
        now = picture.changes_at(now)
    assert names == ["win", "story", "rematch", "awards", "rematch"]


def test_a_won_games_story_has_a_code_beside_the_winners_and_a_screen_of_its_own():
    feed = replace(
        at_stage(Stage.WIN), story_url="http://192.168.1.20:8484/story/1-0123abcd-k3Jx9Qw2LmZp7RtY"
    )
    picture, now, starts = showing(feed), 0, {}
    while "take-home" not in starts:
        starts.setdefault(picture.name(now), now)
        now = picture.changes_at(now)
    assert list(starts) == ["win", "story", "rematch", "awards", "take-home"]
    assert picture.name(now) == "rematch"
    other = showing(replace(feed, story_url=feed.story_url.replace("/1-", "/2-")))
    for name in ("win", "rematch", "take-home"):
        assert pixels(picture, starts[name]) != pixels(other, starts[name])


def test_a_record_that_cannot_be_told_leaves_the_win_up():
    assert showing(replace(at_stage(Stage.WIN), record="{")).name(9) == "rematch"


def test_each_trouble_has_a_banner_and_a_caption():
    picture = showing(troubled(at_stage(ROLL)))
    for sentence in (
        "The hub can't save. Free some space.",
        "Station lost: Kitchen. Reader fault: Living Room.",
        "Tap the spare card for Ana.",
        "Waiting for Ben and Cleo.",
        "Listen closely, everyone.",
    ):
        assert sentence in words(picture)
        assert sentence in picture.caption(0)


def test_a_stage_with_no_layout_of_its_own_shows_its_words_and_people(monkeypatch):
    monkeypatch.setattr("hub.tv.stages.LAYOUTS", {})
    picture = showing(feed := at_stage(Stage.CLOCK))
    assert {feed.view.match.notice.headline, "Ana", "45"} <= set(words(picture))
    assert picture.caption(0) == script.spoken(feed.view.match.notice)


@pytest.mark.parametrize("name", ["", "\0\u200b", "李小龍 😀", "محمد علي", "W" * 5000, "\ud800"])
def test_any_text_stays_in_its_box(name):
    for text in written(showing(with_notice(at_stage(ROLL), headline=name, detail=name))):
        assert rect(text.box, 1.5).contains(rect(text.taken))


@pytest.mark.parametrize("size", [(1, 1), (40, 30), (300, 900)])
def test_a_window_of_any_shape_is_filled(size):
    for stage in (None, *STAGES):
        assert any(pixels(showing(troubled(at_stage(stage, -1))), 0, size))
