"""Plays what the script calls for. Like the picture, it has no clock, and no call waits for a sound."""

import io
import logging
import os
from collections.abc import Iterator, Sequence
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import contextmanager, suppress
from math import inf
from pathlib import Path
from typing import NamedTuple

import pygame

from hub.engine.game import Games
from hub.language import translator

from . import hdmi, script, speech, synth
from .cues import Cue, Sound
from .feed import Feed

_STING, _COUNTDOWN, _VOICE = range(3)  # the mixer's channels
_POLL = 0.03
VOICE_PATIENCE = 2.5  # seconds late at which a lesser voice that is ready takes over
STALE_SPEECH = 6.0  # and at which the sentence is dropped
# Making every sound at once would hold up the first picture. These are short, or can't wait when wanted.
_FIRST_SOUNDS = (Cue.ALARM, Cue.TICK, Cue.COUNT, Cue.GO, Cue.JOIN, Cue.CHIME)
_SECONDS_A_SOUND = 1.0  # between the makings of the others

log = logging.getLogger(__name__)


@contextmanager
def _without_stderr() -> Iterator[None]:
    """ALSA prints eight lines at each try of a missing card, which would bury the host's link."""
    stderr = os.dup(2)
    try:
        with Path(os.devnull).open("wb") as nowhere:
            os.dup2(nowhere.fileno(), 2)
        yield
    finally:
        os.dup2(stderr, 2)
        os.close(stderr)


class _Due(NamedTuple):
    at: float
    files: Sequence["Future[bytes] | speech.Recording"]  # the best first
    stale_at: float = inf

    def ready(self, now: float) -> bytes | None:
        """The best file that is made, unless a better one is still worth the wait."""
        for file in self.files:
            if file.done() and (made := file.result()):
                return made
            if not file.done() and now < self.at + VOICE_PATIENCE:
                return None
        return None

    def cancel(self) -> None:
        for file in self.files:
            file.cancel()


class Speaker:
    """The TV's sound and voice. Call `take` with each feed and `step` on each frame.

    With no sound card it is silent. `voices` is a folder of Piper's.
    """

    def __init__(self, games: Games, voices: Path | None = None) -> None:
        self._games = games
        self._feed: Feed | None = None
        self._taken = 0.0
        self._left: int | None = None
        self._due: dict[int, _Due] = {}
        self._voice = speech.Voice(voices)
        self._next_sound_at = inf
        self._warned = False
        self._card_was_given = "ALSA_CARD" in os.environ
        self._workers = ThreadPoolExecutor(2, "sound")
        self._cues: dict[Sound, Future[bytes]] = {}
        self._open()

    def _open(self) -> bool:
        """Tried again before each sound, because a TV's speaker comes and goes with its power."""
        try:
            if not pygame.mixer.get_init():
                if not self._card_was_given and (card := hdmi.tv_sound_card()):
                    os.environ["ALSA_CARD"] = card
                with _without_stderr():
                    pygame.mixer.init(44100, -16, 2, 1024)
        except (pygame.error, NotImplementedError) as error:
            if not self._warned:
                log.warning("There is no sound (%s). The game goes on without it.", error)
            self._warned = True
            return False
        if not self._cues:
            self._cues = {cue: self._workers.submit(synth.render, cue) for cue in _FIRST_SOUNDS}
        return True

    def take(self, feed: Feed, now: float) -> None:
        before = self._feed.view if self._feed else None
        self._feed, self._taken = feed, now
        self._voice.speak_in(feed.view.wording.language)
        self._next_sound_at = min(self._next_sound_at, now + _SECONDS_A_SOUND)
        cue, sentence = script.announce(self._games, before, feed.view)
        if before and before.lobby.volume != feed.view.lobby.volume:
            self._set_volume()
        if sentence or (before and before.match and not feed.view.match):
            self.hush()
        if cue and self._volume and self._open():
            self._due[_STING] = _Due(now, [self._file_for(cue)])
            if sentence:
                words = speech.in_words(sentence, translator(feed.view.wording))
                at = now + synth.score_of(cue).speech_after
                self._due[_VOICE] = _Due(at, self._voice.record(words), at + STALE_SPEECH)
        self.step(now)

    def _file_for(self, sound: Sound) -> "Future[bytes]":
        if sound not in self._cues:
            self._cues[sound] = self._workers.submit(synth.render, sound)
        return self._cues[sound]

    def step(self, now: float) -> None:
        feed = self._feed
        if feed and (match := feed.view.match) and not feed.view.paused:
            left = script.seconds_left(match, feed.played_after(now - self._taken))
            # A late feed can put the clock back a little, which must not sound a second twice.
            if left is None or self._left is None or left < self._left:
                self._left = left
                cue = script.countdown_sound(self._games, match, left)
                if cue and self._cues and self._volume:
                    self._due[_COUNTDOWN] = _Due(now, [self._file_for(cue)])
        self._play_what_is_due(now)
        self._make_a_sound_ahead(now)

    def _play_what_is_due(self, now: float) -> None:
        for channel, due in list(self._due.items()):
            if now < due.at:
                continue
            are_all_made = all(file.done() for file in due.files)
            file = due.ready(now) if now < due.stale_at else None
            if file or are_all_made or now >= due.stale_at:
                self._drop(channel)
            if file:
                self._play(channel, file)

    def _drop(self, channel: int) -> None:
        due = self._due.pop(channel)
        if channel == _VOICE:  # other sounds are kept for next time
            due.cancel()

    def _make_a_sound_ahead(self, now: float) -> None:
        if self._cues and now >= self._next_sound_at and all(file.done() for file in self._cues.values()):
            self._next_sound_at = now + _SECONDS_A_SOUND
            if cue := next((cue for cue in Cue if cue not in self._cues), None):
                self._file_for(cue)

    def changes_at(self, now: float) -> float | None:
        """When `step` next has something to do."""
        times = [max(due.at, now + _POLL) for due in self._due.values()]
        feed = self._feed
        if feed and (match := feed.view.match) and match.deadline is not None and not feed.view.paused:
            played = feed.played_after(now - self._taken)
            if left := script.seconds_left(match, played):
                times.append(now + match.deadline - (left - 1) - played)
        return min(times, default=None)

    @property
    def _volume(self) -> float:
        """Squared, so that the steps of the setting sound about even."""
        return (min(max(self._feed.view.lobby.volume, 0), 100) / 100) ** 2 if self._feed else 0

    def _set_volume(self) -> None:
        with suppress(pygame.error, NotImplementedError):
            for channel in (_STING, _COUNTDOWN, _VOICE):
                pygame.mixer.Channel(channel).set_volume(self._volume and max(self._volume, 1 / 128))

    def _play(self, channel: int, file: bytes) -> None:
        with suppress(pygame.error):
            pygame.mixer.Channel(channel).play(pygame.mixer.Sound(file=io.BytesIO(file)))
            self._set_volume()  # playing resets a channel's volume

    def hush(self) -> None:
        """Stops what is sounding, and drops what is about to."""
        for channel in list(self._due):
            self._drop(channel)
        self._left = None
        with suppress(pygame.error, NotImplementedError):
            pygame.mixer.stop()

    def close(self) -> None:
        self.hush()
        self._feed = None
        self._voice.close()
        self._workers.shutdown(wait=False, cancel_futures=True)
