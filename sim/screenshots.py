"""Saves each distinct screen of a simulated game: the TV's, and the stations'."""

from itertools import count
from pathlib import Path
from typing import Any

import pygame
from PIL import Image

from hub.engine.match import Match
from hub.party.commands import EndEvening
from hub.party.view import PartyView
from hub.tv.feed import Feed, feed_of
from hub.tv.picture import Picture
from hub.tv.stages import COUNT_FROM
from sim.evening import Evening
from sim.kit import Kit

TV_SIZE = (1280, 720)
STATION_ZOOM = 4
LOOK_SECONDS = 0.25
SETTLE_SECONDS = 1.0  # a screen is saved once it has come in
AFTER_SECONDS = 150.0  # the win, the story and the awards
EXAMPLE_URL = "http://roomcard.local:8484/"


def photograph(evening: Evening[Kit], folder: Path, prefix: str = "", *, podium: bool = False) -> Match[Any]:
    """Plays the game to its end, and on through the story. With `podium`, the host then ends the evening."""
    camera = _Camera(evening, folder, prefix)
    match = evening.play()
    for runner in (bot.runner for bot in evening.bots.values()):
        runner.stop()
    evening.clock.run(AFTER_SECONDS)
    if podium:
        evening.kit.command(EndEvening())
        evening.clock.run(AFTER_SECONDS)
    camera.stop()
    return match


class _Camera:
    """Screens are distinct when their words are: a clock, the room and the buttons' order don't count."""

    def __init__(self, evening: Evening[Kit], folder: Path, prefix: str) -> None:
        self._evening = evening
        self._folder, self._prefix = folder, prefix
        self._picture = Picture(evening.kit.party.games)
        self._surface = pygame.Surface(TV_SIZE)
        self._seen: set[object] = set()
        self._showing: tuple[object, float] = (None, 0.0)
        self._numbers = {"tv": count(1), "station": count(1)}
        self._stopped = False
        evening.kit.watchers.append(self._take)
        self._take(evening.kit.view)
        self._look()

    def stop(self) -> None:
        self._stopped = True
        self._evening.kit.watchers.remove(self._take)

    def _take(self, view: PartyView) -> None:
        now = self._evening.clock.now
        self._feed: Feed = feed_of(self._evening.kit.party, view, now, EXAMPLE_URL)
        self._picture.take(self._feed, now)

    def _look(self) -> None:
        if not self._stopped:
            self._look_at_tv(self._evening.clock.now)
            self._look_at_stations()
            self._evening.clock.after(LOOK_SECONDS, self._look)

    def _look_at_tv(self, now: float) -> None:
        name, view = self._picture.name(now), self._feed.view
        match = view.match
        notice = match and match.notice
        words = (notice.headline, notice.detail) if notice else bool(view.lobby.objection)
        counting = (
            match and match.deadline and match.deadline - self._evening.kit.party.played(now) <= COUNT_FROM
        )
        key = (
            name,
            words,
            name == "count" and bool(counting),
            self._picture.caption(now) if view.match else "",
        )
        if key != self._showing[0]:
            self._showing = (key, now)
        elif now >= self._showing[1] + SETTLE_SECONDS and self._is_new(key):
            self._picture.draw(self._surface, now)
            pygame.image.save(self._surface, self._path("tv", name))

    def _look_at_stations(self) -> None:
        kit = self._evening.kit
        for station in (kit.stations[room.name] for room in kit.house.rooms if not room.bare):
            page = station.page
            if page.text and self._is_new((page.text, frozenset(page.buttons))):
                pixels = station.board.pixels()
                size = (pixels.width * STATION_ZOOM, pixels.height * STATION_ZOOM)
                pixels.resize(size, Image.Resampling.NEAREST).save(self._path("station", station.id))

    def _is_new(self, key: object) -> bool:
        new = key not in self._seen
        self._seen.add(key)
        return new

    def _path(self, kind: str, name: str) -> Path:
        return self._folder / f"{self._prefix}{kind}-{next(self._numbers[kind]):03}-{name}.png"
