"""The TV's process: it shows and sounds the feeds on its standard input, and ends when that closes."""

import logging
import math
import os
import signal
import sys
import threading
import time
from contextlib import suppress
from pathlib import Path
from queue import Empty, SimpleQueue

import pygame

from hub.engine.game import Games
from hub.look.palette import LAMP

from . import icons
from .feed import Feed, read_feeds
from .paint import HEIGHT, WIDTH
from .picture import Picture
from .remote import CLOSED, NO_PICTURE, PICTURE, RECOVERY_KEY
from .sound import Speaker

_FRAME, _IDLE, _HEARTBEAT, _RETRY = 1 / 30, 0.1, 2, 10  # seconds
_LARGEST = (1920, 1080)  # a Pi can't fill a 4K screen by software, so its GPU scales this up
_MODEL = Path("/proc/device-tree/model")

log = logging.getLogger(__name__)


def on_a_pi() -> bool:
    try:
        return b"Raspberry Pi" in _MODEL.read_bytes()
    except OSError:
        return False


class Window:
    """The TV's display: the whole screen on a Pi, and a window elsewhere."""

    def __init__(self) -> None:
        """Raises pygame.error if there is no display."""
        pygame.display.init()
        driver = pygame.display.get_driver().lower()
        if driver in ("offscreen", "dummy") and not os.environ.get("SDL_VIDEODRIVER"):
            raise pygame.error("no screen or desktop was found")
        if driver == "kmsdrm":
            # SDL tries desktop OpenGL first. Pi OS Lite has none, so it opens OpenGL ES in its place and
            # draws black, with no error. Told which to use, it either draws or fails.
            os.environ.setdefault("SDL_FRAMEBUFFER_ACCELERATION", "opengles2")
            os.environ.setdefault("SDL_RENDER_DRIVER", "opengles2")
        pygame.display.set_caption("Roomcard")
        pygame.display.set_icon(icons.icon("house", 64, LAMP))
        self._desktop = (pygame.display.get_desktop_sizes() or [_LARGEST])[0]
        self._only_full = driver == "kmsdrm"
        self._set_mode(self._only_full or on_a_pi())

    def _set_mode(self, full: bool) -> None:
        self._full, self._damaged = full, True
        wide, tall = self._desktop
        if not full:
            share = min(1, 0.9 * wide / WIDTH, 0.9 * tall / HEIGHT)
            pygame.display.set_mode((int(WIDTH * share), int(HEIGHT * share)), pygame.RESIZABLE)
        elif tall > _LARGEST[1] and on_a_pi():
            pygame.display.set_mode(_LARGEST, pygame.FULLSCREEN | pygame.SCALED)
        else:
            pygame.display.set_mode(self._desktop, pygame.FULLSCREEN)
        pygame.mouse.set_visible(not full)

    def show(self, picture: Picture, now: float) -> bool:
        """Whether the window is still open."""
        for event in pygame.event.get():
            if event.type == pygame.QUIT:
                return False
            if event.type == pygame.KEYDOWN and event.key == pygame.K_h and event.mod & pygame.KMOD_CTRL:
                log.warning(RECOVERY_KEY)
            elif event.type == pygame.KEYDOWN and not self._only_full:
                if event.key == pygame.K_F11 or (event.key == pygame.K_ESCAPE and self._full):
                    self._set_mode(not self._full)
            elif event.type in (pygame.WINDOWEXPOSED, pygame.WINDOWSIZECHANGED):
                self._damaged = True
        surface = pygame.display.get_surface()
        if surface and (self._damaged or picture.stale(surface.get_size(), now)):
            self._damaged = False
            picture.draw(surface, now)
            pygame.display.flip()
        return True


def _read(feeds: "SimpleQueue[tuple[Feed, float] | None]") -> None:
    try:
        # Not sys.stdin, whose lock this thread would be holding when Python exits.
        with open(sys.stdin.fileno(), "rb", closefd=False) as pipe:
            for feed in read_feeds(pipe):
                feeds.put((feed, time.monotonic()))
    finally:
        feeds.put(None)
        time.sleep(2)
        os._exit(0)  # even if drawing has hung


class Display:
    """Keeps a window open for as long as it can, and says why when it can't."""

    def __init__(self) -> None:
        self._window: Window | None = None
        self._open_at = -math.inf
        self._fault = ""

    @property
    def is_open(self) -> bool:
        return self._window is not None

    def show(self, picture: Picture, now: float) -> bool:
        """False once the host has closed the window."""
        if self._window is None and now < self._open_at:
            return True
        try:
            self._window = self._window or Window()
            wanted = self._window.show(picture, now)
        except pygame.error as error:
            self._fail(str(error), now)
            return True
        if self._fault:
            self._fault = ""
            log.warning(PICTURE)
        return wanted

    def _fail(self, fault: str, now: float) -> None:
        pygame.display.quit()
        self._window, self._open_at = None, now + _RETRY
        if fault != self._fault:
            log.warning("%s %s", NO_PICTURE, fault)
        self._fault = fault


def _run(feeds: "SimpleQueue[tuple[Feed, float] | None]", picture: Picture, speaker: Speaker) -> int:
    display = Display()
    heartbeat = time.monotonic()
    while True:
        now = time.monotonic()
        speaker.step(now)
        if not display.show(picture, now):
            return CLOSED
        if now >= heartbeat:
            os.write(sys.stdout.fileno(), b"\n")
            heartbeat = now + _HEARTBEAT
        changes = (picture.changes_at(now) if display.is_open else None, speaker.changes_at(now))
        wake = max(now + _FRAME, min([now + _IDLE, *filter(None, changes)]))
        with suppress(Empty):
            news = feeds.get(timeout=max(0, wake - time.monotonic()))
            while news:
                speaker.take(*news)  # first, since a picture may have a story to prepare
                picture.take(*news)
                news = feeds.get_nowait()
            return 0


def main(games: Games, voices: Path | None = None) -> int:
    """Runs the TV until its input or its window is closed. Returns the exit status."""
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl-C is for the hub, which then ends the TV
    os.environ["SDL_NO_SIGNAL_HANDLERS"] = "1"  # or SIGTERM looks like the host closing the window
    logging.basicConfig(stream=sys.stdout, format="%(message)s")
    feeds: SimpleQueue[tuple[Feed, float] | None] = SimpleQueue()
    threading.Thread(target=_read, args=(feeds,), daemon=True).start()
    speaker = Speaker(games, voices)
    try:
        return _run(feeds, Picture(games), speaker)
    except BrokenPipeError:
        return 0
    finally:
        speaker.close()
        pygame.quit()
