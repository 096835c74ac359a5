import dataclasses
import io
import time
import wave
from array import array
from itertools import pairwise
from queue import SimpleQueue

import pygame
import pytest
from msgspec.structs import replace

from hub.engine.view import Stage
from hub.games.catalog import GAMES
from hub.games.sus.notices import QUIET, ROLL
from hub.language import PSEUDO, Wording
from hub.tv import speech, synth
from hub.tv.cues import Cue, Jingle
from hub.tv.layout import Layout
from hub.tv.picture import Picture
from hub.tv.script import PAUSED, announce
from hub.tv.sound import Speaker
from tests.hub.tv.parties import at_stage, changed, feeds, with_lobby, with_match, with_notice
from tests.pseudo import english_in


def test_a_moment_is_announced_once_and_always_captioned():
    picture, said = Picture(GAMES), []
    for before, after in pairwise(feeds()):
        picture.take(after, after.played)
        cue, sentence = announce(GAMES, before.view, after.view)
        assert announce(GAMES, after.view, after.view) == (None, "")
        if sentence:
            assert sentence in picture.caption(after.played)
            said.append((cue, after.view.match.since, sentence))
    assert len(said) == len(set(said))
    assert {cue for cue, *_ in said} >= {Cue.HUSH, Cue.ALARM, Cue.GO, Cue.DRUM, Cue.REVEAL}


def test_each_side_has_its_own_sting():
    win = at_stage(Stage.WIN)
    endings = [
        with_match(win, winner=team, bad_side_won=GAMES["sus"].is_bad_team(team))
        for team in ("family", "killers", None)
    ]
    cues = [announce(GAMES, None, ending.view).cue for ending in endings]
    assert cues == [Cue.WIN, Cue.DARK_WIN, Cue.CHIME]


def test_a_games_own_speech_replaces_its_headline():
    assert announce(GAMES, None, with_notice(at_stage(QUIET), speech="Hush.").view).sentence == "Hush."


def test_the_missing_are_named_once_not_at_each_arrival():
    roll = at_stage(ROLL)
    two, one = (with_match(roll, missing=names).view for names in (("Ana", "Ben"), ("Ben",)))
    assert announce(GAMES, roll.view, two).sentence == "Waiting for Ana and Ben."
    assert announce(GAMES, two, one) == (None, "")


def test_resuming_says_the_moment_again():
    alarm = at_stage(Stage.ALARM)
    paused = changed(alarm, paused=True).view
    assert announce(GAMES, alarm.view, paused).sentence.startswith(PAUSED)
    assert announce(GAMES, paused, alarm.view).cue == Cue.ALARM


@pytest.mark.parametrize("cue", Cue)
def test_each_sound_is_loud_enough_and_ends_without_a_click(cue):
    with wave.open(io.BytesIO(synth.render(cue))) as file:
        samples = array("h", file.readframes(file.getnframes()))
    assert 10000 < max(map(abs, samples)) < 32767
    assert samples[0] == samples[-1] == 0


@pytest.fixture
def speaker(monkeypatch):
    monkeypatch.setenv("SDL_AUDIODRIVER", "dummy")
    monkeypatch.setattr(speech, "render", lambda *_: synth.wav(bytes(200_000)))
    pygame.mixer.quit()
    speaker = Speaker(GAMES)
    yield speaker
    speaker.close()
    pygame.mixer.quit()


def hear(speaker, now, channel):
    """The length of what a channel plays once its sound has been made."""
    for _ in range(1000):
        speaker.step(now)
        if sound := pygame.mixer.Channel(channel).get_sound():
            return round(sound.get_length(), 1)
        time.sleep(0.01)
    return None


def test_the_alarm_sounds_and_then_the_voice_both_at_the_hosts_volume(speaker):
    speaker.take(with_lobby(at_stage(Stage.ALARM), volume=50), 0)
    assert hear(speaker, 0, 0) == 2.3
    assert not pygame.mixer.Channel(2).get_busy()
    assert hear(speaker, 3, 2) == 4.5
    assert [pygame.mixer.Channel(n).get_volume() for n in (0, 2)] == [0.25, 0.25]


def test_the_voice_speaks_the_houses_language_and_has_words_for_the_buttons(speaker, monkeypatch):
    said = SimpleQueue()
    monkeypatch.setattr(speech, "render", lambda words, language: said.put(words))
    deal = at_stage(Stage.DEAL)
    deal = with_notice(deal, speech=deal.view.match.notice.sign)
    speaker.take(changed(deal, wording=Wording(PSEUDO)), 0)
    words = said.get(timeout=10)
    assert "◀" in deal.view.match.notice.sign
    assert "◀" not in words
    assert english_in(words) == []


def test_a_games_layout_may_bring_a_score_of_its_own(speaker, monkeypatch):
    gong = Jingle(0.6, lambda: synth.tune((48,), 0, 1.7, synth.BELL, 2))
    layouts = {QUIET: Layout("gong", sound=gong)}
    monkeypatch.setitem(GAMES, "sus", dataclasses.replace(GAMES["sus"], layouts=lambda: layouts))
    speaker.take(at_stage(QUIET), 0)
    assert hear(speaker, 0, 0) == 1.7


def test_at_volume_zero_nothing_plays(speaker):
    speaker.take(with_lobby(at_stage(Stage.ALARM), volume=0), 0)
    assert speaker.changes_at(0) is None
    assert not pygame.mixer.get_busy()


@pytest.mark.parametrize(
    ("stage", "cue", "times"), [(Stage.CLOCK, Cue.TICK, 10), (Stage.COUNT, Cue.COUNT, 3)]
)
def test_each_of_the_last_seconds_sounds_once(speaker, monkeypatch, stage, cue, times):
    speaker._cues[cue].result()
    played, feed = [], at_stage(stage)
    monkeypatch.setattr(speaker, "_play", lambda _, file: played.append(file))
    for tenth in range(500):
        speaker.take(replace(feed, played=feed.played + tenth / 10 - tenth % 2 * 0.15), tenth / 10)
    assert played.count(synth.render(cue)) == times


def test_with_no_sound_card_it_says_so_once_and_carries_on(monkeypatch, caplog, capfd):
    monkeypatch.setenv("SDL_AUDIODRIVER", "alsa")
    monkeypatch.setenv("AUDIODEV", "none-such")
    pygame.mixer.quit()
    speaker = Speaker(GAMES)
    for feed in feeds():
        speaker.take(feed, feed.played)
    speaker.close()
    assert caplog.text.count("There is no sound") == 1
    assert capfd.readouterr().err == ""


def test_a_name_reaches_espeak_as_plain_text_on_its_input(tmp_path, monkeypatch):
    fake = tmp_path / "espeak-ng"
    fake.write_text(f'#!/bin/sh\necho "$@" > {tmp_path}/arguments\n/bin/cat > {tmp_path}/input\n')
    fake.chmod(0o755)
    monkeypatch.setenv("PATH", str(tmp_path))
    assert speech.render("-w Zoë [[x]]\x01", "de") is None
    assert "-v de" in (tmp_path / "arguments").read_text()
    assert (tmp_path / "input").read_text().split() == ["-w", "Zoë", "x"]
    assert "Zoë" not in (tmp_path / "arguments").read_text()
    fake.unlink()
    assert speech.render("Hello", "en") is None
