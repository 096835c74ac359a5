"""What the TV shows at any instant. It has no clock of its own: every call says what time it is."""

import logging
from collections.abc import Callable
from math import inf
from typing import NamedTuple

import pygame
from msgspec.structs import replace

from hub.engine.game import Games
from hub.engine.text import sentences
from hub.engine.view import Mark, Notice, Stage, View
from hub.engine.words import msg
from hub.language import preload, translator
from hub.look.palette import LAMP, SHADE, SKY
from hub.party.view import PartyView
from hub.story.telling import Untellable

from . import banners, benched, lobby, podium, script, stages, standings, take_home
from .banners import Banner
from .feed import Feed
from .paint import SCREEN, Canvas
from .parts import Scene
from .story import StoryScreen

# Seconds that each screen stands.
LOBBY, DEAL, HOW_TO_PLAY, WIN, REST, PODIUM = 20, 10, 15, 8, 15, 30
REMATCH = msg("Play again? Tap a station, or use the host's page.")
OUT_MAY_GUESS = msg("Out? Tap a station, and guess a villain in secret for a point.")
_HAIR = 1e-6  # so that a rounding error can't leave the time just short of a change

log = logging.getLogger(__name__)


class _Shot(NamedTuple):
    name: str
    caption: str
    draw: Callable[[Canvas, Scene], None]
    lasts: float = inf  # seconds until it looks different
    age: float = 0
    tint: str = SKY
    note: Banner | None = None
    in_second_language: bool = False


class _Slide(NamedTuple):
    """One of several screens that take turns."""

    seconds: float  # 0 leaves it out
    shot: Callable[[float], _Shot]  # given how long it has been up
    alternates: bool = False  # every other showing is in the house's second language, if it has one


def _in_turn(age: float, *slides: _Slide) -> _Shot:
    """Whichever of the slides is up, as they go round and round."""
    rounds, age = divmod(age, sum(slide.seconds for slide in slides))
    for slide in slides:
        if age < slide.seconds:
            break
        age -= slide.seconds
    shot = slide.shot(age)
    lasts = min(shot.lasts, slide.seconds - age + _HAIR)
    is_second = shot.in_second_language or (slide.alternates and rounds % 2 == 1)
    return shot._replace(lasts=lasts, in_second_language=is_second)


def _page_lasts(age: float, pages: int, seconds: float) -> float:
    return seconds - age % seconds + _HAIR if pages > 1 else inf


def _lobby(view: PartyView) -> _Slide:
    pages = lobby.pages(view.lobby)
    caption = sentences(script.as_sentence(view.lobby.title), lobby.status(view.lobby))
    return _Slide(
        max(LOBBY, pages * lobby.PAGE_SECONDS),
        lambda age: _Shot("lobby", caption, lobby.lobby, _page_lasts(age, pages, lobby.PAGE_SECONDS), age),
    )


def _how_to_play(view: PartyView, note: Banner) -> _Slide:
    caption = sentences(script.as_sentence(lobby.HOW_TO_PLAY), *view.lobby.how_to_play, note.text)
    shot = _Shot("how-to-play", caption, lobby.how_to_play, note=note)
    return _Slide(HOW_TO_PLAY, lambda _: shot, alternates=True)


def _standings(view: PartyView, note: Banner | None = None) -> _Slide:
    pages, seconds = standings.pages(view.evening), standings.PAGE_SECONDS
    shot = _Shot("standings", script.as_sentence(view.evening.headline), standings.table, note=note)
    return _Slide(pages * seconds, lambda age: shot._replace(lasts=_page_lasts(age, pages, seconds), age=age))


def _benched(view: PartyView, note: Banner) -> _Slide:
    caption = sentences(script.as_sentence(benched.headline(view)), benched.detail(view))
    shot = _Shot("sitting-out", caption, benched.screen, note=note)
    return _Slide(REST if view.lobby.benched else 0, lambda _: shot)


def _take_home(feed: Feed, note: Banner | None = None) -> _Slide:
    shot = _Shot("take-home", script.as_sentence(take_home.TAKE_IT_HOME), take_home.screen, note=note)
    return _Slide(REST if feed.story_url else 0, lambda _: shot)


def _podium(view: PartyView) -> _Slide:
    shot = _Shot("podium", script.as_sentence(view.evening.headline), podium.screen, tint=LAMP)
    return _Slide(PODIUM, lambda _: shot)


class Picture:
    """The TV's picture. Call `take` with each feed, and `draw` for each frame."""

    def __init__(self, games: Games) -> None:
        self._games = games
        self._feed: Feed | None = None
        self._taken = self._began = self._story_at = 0.0
        self._story: StoryScreen | None = None
        self._frame = pygame.Surface((0, 0))
        self._fresh = (inf, inf)  # when the frame is right

    def take(self, feed: Feed, now: float) -> None:
        old, self._feed, self._taken = self._feed, feed, now
        view, match = feed.view, feed.view.match
        preload((view.wording.language, view.second_language), self._games)  # so that no alarm waits later
        # Any news in the lobby brings the lobby back, so that whoever caused it sees it.
        if (
            not old
            or script.moment(old.view.match) != script.moment(match)
            or (not match and old.view != view)
        ):
            self._began = now
            self._story_at = now + WIN
        if feed.record != (old.record if old else ""):
            self._story, self._story_at = _story(feed, self._games), max(self._story_at, now)
        same = old and replace(old, played=feed.played) == feed
        if not same or (match and match.deadline is not None):
            self._fresh = (inf, inf)

    def name(self, now: float) -> str:
        """Which screen is up, such as "lobby" or "clock"."""
        return "paused" if self._feed and self._feed.view.paused else self._shot(now).name

    def caption(self, now: float) -> str:
        """The screen in words, including all that is spoken."""
        if self._feed is None:
            return ""
        view = self._feed.view
        words = [self._shot(now).caption]
        if view.paused:
            words = [script.as_sentence(script.PAUSED), view.trouble, script.how_to_resume(view)]
        words += [*(alert.text for alert in banners.alerts(view)), banners.station_trouble(view)]
        return translator(view.wording)(sentences(*words))

    def changes_at(self, now: float) -> float | None:
        """When it next looks different, if no feed comes."""
        lasts = self._shot(now).lasts
        return None if lasts == inf else now + lasts

    def stale(self, size: tuple[int, int], now: float) -> bool:
        """Whether `draw` would draw anything other than what it last did."""
        return size != self._frame.get_size() or not self._fresh[0] <= now + _HAIR < self._fresh[1]

    def draw(self, surface: pygame.Surface, now: float) -> None:
        size = surface.get_size()
        if self.stale(size, now):
            if size != self._frame.get_size():
                self._frame = pygame.Surface(size, 0, 32)
            self.paint(Canvas(self._frame), now)
            self._fresh = now, self.changes_at(now) or inf
        surface.blit(self._frame, (0, 0))

    def paint(self, canvas: Canvas, now: float) -> None:
        """Draws afresh, where `draw` keeps the last frame."""
        shot, feed = self._shot(now), self._feed
        canvas.backdrop(shot.tint)
        if feed is None:
            canvas.text("Roomcard", SCREEN, 96, weight="Black", align="centre")
            return
        view, match = feed.view, feed.view.match
        if shot.in_second_language and view.second_wording:
            view = replace(view, wording=view.second_wording, second_language=view.wording.language)
        canvas.say = translator(view.wording)
        canvas.kinds = {room.name: room.kind for room in view.rooms}
        second = self._subtitle(shot, view)
        rows = [row for row in ([shot.note] if shot.note else [], second, banners.alerts(view)) if row]
        left = script.seconds_left(match, self._played(now)) if match else None
        # Never beside the story's code, where a guest who aims at one would scan the other.
        offers_the_controls = shot.name == "lobby" or (shot.name == "rematch" and not feed.story_url)
        url = feed.host_url if offers_the_controls and not view.paused else ""
        area = banners.body(len(rows))
        shot.draw(canvas, Scene(view, area, shot.age, left, url, feed.wifi, feed.story_url))
        is_recovering = view.controls.recovering and feed.host_url and not url
        if is_recovering:
            banners.recovery(canvas, feed.host_url, feed.wifi)
        elif view.paused:
            banners.pause(canvas, view)
        if is_recovering or view.paused:
            rows = [row for row in (second, banners.alerts(view)) if row]
        if shot.name not in ("story", "awards"):
            banners.header(canvas, "" if shot.name == "lobby" or view.evening.has_ended else view.title)
            banners.station_banner(canvas, view)
        banners.foot(canvas, rows)

    def _subtitle(self, shot: _Shot, view: PartyView) -> list[Banner]:
        """What the voice says, in the second language. The story has its own place for that."""
        if view.second_wording is None or shot.name in ("story", "awards"):
            return []
        words = shot.caption
        if view.paused:
            words = sentences(script.as_sentence(script.PAUSED), view.trouble, script.how_to_resume(view))
        elif shot.name == "lobby":
            words = sentences(lobby.JOIN, lobby.status(view.lobby))
        elif shot.note and shot.name == "how-to-play":
            words = shot.note.text
        return [Banner("globe", translator(view.second_wording)(words), SHADE)]

    def _played(self, now: float) -> float:
        return self._feed.played_after(now - self._taken) if self._feed else 0

    def _shot(self, now: float) -> _Shot:
        if self._feed is None:
            return _Shot("blank", "", lobby.lobby)
        view, match = self._feed.view, self._feed.view.match
        age = max(now - self._began, 0) + _HAIR
        if match is None and view.evening.has_ended:
            return _in_turn(age, _podium(view), _standings(view), _take_home(self._feed))
        if match is None:
            join = Banner("card", lobby.JOIN, SHADE)
            return _in_turn(
                age, _lobby(view), _standings(view, join), _benched(view, join), _how_to_play(view, join)
            )
        if view.paused:
            return self._stage(match, 0, now)._replace(lasts=inf)
        shot = self._stage(match, age, now)
        if match.notice.stage == Stage.DEAL and not match.missing:
            look = Banner("card", shot.caption, SHADE)
            return _in_turn(age, _Slide(DEAL, lambda _: shot), _benched(view, look), _how_to_play(view, look))
        return self._after_the_win(self._feed, shot, now) if match.notice.stage == Stage.WIN else shot

    def _stage(self, match: View, age: float, now: float) -> _Shot:
        notice, layout, lasts = match.notice, stages.layout_for(self._games, match), inf
        if layout.frames:
            frame = int(age * layout.frames)
            age, lasts = frame / layout.frames, (frame + 1) / layout.frames - age + _HAIR
        played = self._played(now)
        if match.deadline is not None and (left := script.seconds_left(match, played)):
            lasts = min(lasts, match.deadline - (left - 1) - played)
        return _Shot(
            layout.name,
            script.spoken(notice),
            lambda canvas, scene: layout.draw(canvas, scene, match),
            lasts,
            age,
            layout.tint(match),
            _note(notice),
        )

    def _after_the_win(self, feed: Feed, win: _Shot, now: float) -> _Shot:
        story, elapsed = self._story, now - self._story_at + _HAIR
        if elapsed < 0:
            return win._replace(lasts=_HAIR - elapsed)
        again = Banner("play", REMATCH, SHADE)
        rest = win._replace(name="rematch", caption=sentences(win.caption, REMATCH), note=again)
        between_games = _standings(feed.view, again), _benched(feed.view, again), _Slide(REST, lambda _: rest)
        if story is None:
            return _in_turn(elapsed, *between_games)
        if elapsed < story.seconds:
            change = story.changes_at(elapsed)
            lasts = max(min(inf if change is None else change, story.seconds) - elapsed, 0) + _HAIR
            return _Shot(
                "story", story.caption(elapsed), lambda canvas, _: story.draw(canvas, elapsed), lasts
            )
        end = story.seconds
        awards = _Shot("awards", story.caption(end), lambda canvas, _: story.draw(canvas, end))
        awards_again = _Shot("awards", awards.caption, lambda canvas, _: story.draw_second_awards(canvas))
        return _in_turn(
            elapsed - end,
            *between_games,
            _Slide(REST, lambda _: awards),
            _Slide(
                REST if story.is_bilingual else 0, lambda _: awards_again._replace(in_second_language=True)
            ),
            _take_home(feed, again),
        )


def _note(notice: Notice) -> Banner | None:
    if notice.speech and not notice.calls:
        return Banner("dots", notice.speech, SHADE)
    someone_is_out = any(seat.mark == Mark.OUT for seat in notice.seats)
    return Banner("mask", OUT_MAY_GUESS, SHADE) if notice.stage == Stage.REVEAL and someone_is_out else None


def _story(feed: Feed, games: Games) -> StoryScreen | None:
    language, _, terms = feed.view.wording
    second = feed.view.second_language if feed.view.second_wording else ""
    try:
        return StoryScreen(feed.record, games, language, terms, second) if feed.record else None
    except Untellable as error:
        log.warning("The TV can't tell this game's story: %s", error)
        return None
