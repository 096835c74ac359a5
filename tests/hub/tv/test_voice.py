"""The natural voice. The slow tests run the real Piper, with a voice that they fetch."""

import io
import json
import subprocess
import sys
import time
import wave
from array import array
from concurrent.futures import Future

import pygame
import pytest
from click.testing import CliRunner

from hardware.bundle import choose_part
from hub.engine.view import Stage
from hub.errors import KitError
from hub.games.catalog import GAMES
from hub.tv import speech, synth, voices
from hub.tv.cues import Cue
from hub.tv.sound import STALE_SPEECH, VOICE_PATIENCE, Speaker
from roomcard import roomcard
from tests.hub.tv.parties import at_stage

DUE = synth.score_of(Cue.ALARM).speech_after


def made(file):
    recording = Future()
    recording.set_result(file)
    return recording


@pytest.fixture
def tv(monkeypatch):
    """Sounds the alarm, with these recordings of its sentence. Returns the speaker, and all that it plays."""
    monkeypatch.setenv("SDL_AUDIODRIVER", "dummy")
    pygame.mixer.quit()
    speaker, played = Speaker(GAMES), []
    monkeypatch.setattr(speaker, "_play", lambda _, file: played.append(file))

    def alarm(*recordings):
        monkeypatch.setattr(speech.Voice, "record", lambda *_: recordings)
        speaker._cues[Cue.ALARM].result()
        speaker.take(at_stage(Stage.ALARM), 0)
        assert played.pop() == synth.render(Cue.ALARM)  # it waits for no voice
        return speaker, played

    yield alarm
    speaker.close()
    pygame.mixer.quit()


def test_piper_is_waited_for_a_little(tv):
    piper = Future()
    speaker, played = tv(piper, made(b"espeak"))
    speaker.step(DUE + 1)
    piper.set_result(b"piper")
    speaker.step(DUE + 2)
    assert played == [b"piper"]


def test_espeak_stands_in_when_piper_is_late(tv):
    piper = Future()
    speaker, played = tv(piper, made(b"espeak"))
    speaker.step(DUE + VOICE_PATIENCE)
    assert played == [b"espeak"]
    assert piper.cancelled()


def test_espeak_stands_in_at_once_when_piper_has_failed(tv):
    speaker, played = tv(made(None), made(b"espeak"))
    speaker.step(DUE)
    assert played == [b"espeak"]


def test_stale_speech_is_dropped(tv):
    piper = Future()
    speaker, played = tv(piper, made(None))
    speaker.step(DUE + VOICE_PATIENCE)
    piper.set_result(b"piper")
    speaker.step(DUE + STALE_SPEECH)
    assert played == []


def test_the_longer_sounds_are_made_one_at_a_time_after_the_start(tv):
    speaker, _ = tv(made(None))
    assert Cue.WIN not in speaker._cues
    for second in range(1, len(Cue)):
        for file in list(speaker._cues.values()):
            file.result()
        speaker.step(second)
    assert set(speaker._cues) == set(Cue)


def a_voice(folder, name, settings):
    (folder / f"{name}.onnx").write_bytes(b"not a model")
    (folder / f"{name}.onnx.json").write_text(json.dumps(settings))
    return folder / f"{name}.onnx"


def test_a_voice_is_found_by_the_language_in_its_settings(tmp_path):
    german = a_voice(tmp_path, "a", {"language": {"code": "de_DE"}})
    spanish = a_voice(tmp_path, "b", {"espeak": {"voice": "es-419"}})
    a_voice(tmp_path, "c", ["nonsense"])
    assert [voices.voice_for(tmp_path, code) for code in ("de", "es", "en")] == [german, spanish, None]
    assert voices.voice_for(tmp_path / "none", "en") is None


def run(*words):
    return CliRunner().invoke(roomcard, ["voice", *map(str, words)])


def test_the_command_says_what_is_wrong(tmp_path, monkeypatch):
    monkeypatch.setattr(voices, "has_piper", lambda: False)
    assert "optional extra" in run("--data", tmp_path).output
    monkeypatch.setattr(voices, "has_piper", lambda: True)
    assert "not a Piper voice's name" in run("--data", tmp_path, "--name", "../x").output
    assert "has no voice for 'en'" in run("--data", tmp_path, "--from", tmp_path).output


def test_a_pi_is_told_to_fetch_a_voice_only_if_it_is_the_hub_and_the_host_asks(tmp_path):
    assert CliRunner().invoke(roomcard, ["init", str(tmp_path)]).exit_code == 0
    assert "voice" in choose_part(tmp_path, True, None, voice=True).settings
    assert "voice" not in choose_part(tmp_path, True, None).settings
    with pytest.raises(KitError, match="Only the hub has a voice"):
        choose_part(tmp_path, False, "Kitchen", voice=True)


@pytest.fixture(scope="module")
def piper():
    if not voices.has_piper():
        install = (sys.executable, "-m", "pip", "install", "-q", "-r", "firmware/setup/files/voice.txt")
        subprocess.run(install, check=True)


@pytest.mark.slow
@pytest.mark.usefixtures("piper")
def test_a_broken_voice_is_not_kept(tmp_path):
    a_voice(tmp_path, "broken", {"language": {"code": "en_US"}})
    assert "was not kept" in run("--data", tmp_path / "data", "--from", tmp_path).output
    assert list((tmp_path / "data" / voices.FOLDER).iterdir()) == []


@pytest.mark.slow
@pytest.mark.usefixtures("piper")
def test_the_real_piper_speaks_with_a_voice_from_the_model_hub(tmp_path, monkeypatch):
    monkeypatch.setenv("HOME", str(tmp_path))
    monkeypatch.delenv("XDG_CACHE_HOME", raising=False)
    assert "is ready" in run("--data", tmp_path).output
    voice = speech.Voice(tmp_path / voices.FOLDER)
    began = time.monotonic()
    voice.speak_in("en")
    assert not voice.record("…")[0].done(), f"it waited {time.monotonic() - began} s for Piper to load"
    file = voice.record("Stop what you are doing.\nEveryone to: Living Room. [[Zoë]]")[0].result(120)
    voice.close()
    assert not list(tmp_path.rglob("deviceid")), "ONNX Runtime's telemetry is on"
    with wave.open(io.BytesIO(file)) as reader:
        assert 2 < reader.getnframes() / reader.getframerate() < 8
        assert max(array("h", reader.readframes(reader.getnframes()))) > 10000
