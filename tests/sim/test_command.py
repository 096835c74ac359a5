"""`roomcard sim --headless`, as a user runs it."""

import json
import os
import subprocess
import sys
from pathlib import Path

import pytest
from click.testing import CliRunner

from roomcard import roomcard

SMALL_HOUSE = Path(__file__).parent / "faults" / "house.toml"


def sim(*flags):
    return CliRunner().invoke(roomcard, ["sim", "--headless", *map(str, flags)], catch_exceptions=False)


def lines(text):
    return [json.loads(line) for line in text.splitlines()]


def test_json_is_a_line_a_game_from_seeds_that_count_up():
    games = lines(sim("--players", 6, "--seed", 5, "--games", 2, "--json").stdout)
    assert [game["seed"] for game in games] == [5, 6]
    assert all(set(game) == {"game", "seed", "winner", "reason", "seconds"} for game in games)


def test_an_evening_has_heats_and_standings_that_add_up():
    flags = "--game", "slasher", "--players", 8, "--seed", 4, "--house", SMALL_HOUSE
    first, second = lines(sim(*flags, "--evening", 2, "--json").stdout)
    assert len({*first["benched"], *second["benched"]}) == 2
    assert len(first["standings"]) == 8
    assert sum(second["standings"].values()) > sum(first["standings"].values())


def test_the_record_runs_from_start_to_the_end_that_was_reported(tmp_path):
    (result,) = lines(sim("--seed", 3, "--vote", "ballot", "--json", "--record", tmp_path / "game").stdout)
    start, *middle, end = record = lines((tmp_path / "game").read_text("utf-8"))
    assert (start["event"], len(start["players"]), len(start["rooms"])) == ("start", 12, 6)
    assert end == {
        "event": "end",
        "winner": result["winner"],
        "reason": result["reason"],
        "t": result["seconds"],
    }
    assert [event["t"] for event in record] == sorted(event["t"] for event in record)
    assert {"draw", "finish", "fail", "weapon", "kill", "dead", "talk", "vote"} <= {
        e["event"] for e in middle
    }
    assert all(event["ballots"] for event in middle if event["event"] == "vote")


def test_one_seed_gives_one_game_in_memory_and_through_mosquitto(tmp_path):
    for name, flags in {"first": (), "again": (), "mqtt": ("--mqtt",), "other": ("--seed", 9)}.items():
        assert sim("--players", 6, "--seed", 8, "--json", "--record", tmp_path / name, *flags).exit_code == 0
    first, again, mqtt, other = (
        (tmp_path / name).read_bytes() for name in ("first", "again", "mqtt", "other")
    )
    assert first == again == mqtt != other


def test_the_narration_names_the_killer_the_winner_and_the_seed():
    told = sim("--players", 6, "--seed", 2).stdout
    assert "(Killer)" in told
    assert "The Family wins" in told or "The Killers win" in told
    assert "--seed 2" in told


@pytest.mark.parametrize(
    ("flags", "cure"),
    [
        (("--players", 5), "6 to 23 players"),
        (("--players", 24), "6 to 23 players"),
        (("--players", 61, "--evening", 2), "up to 60 guests"),
        (("--players", -1), "6 to 23 players"),
        (("--players", 7, "--killers", 3), "can be 1 or 2"),
        (("--players", 23, "--killers", 1), "can be 3"),
        (("--killers", 0), "1 to 3 Killers"),
        (("--game", "slasher", "--killers", 1), "Leave --killers out"),
        (("--play",), "--play needs the window"),
    ],
)
def test_a_game_that_cant_be_dealt_gets_the_right_range(flags, cure):
    result = sim(*flags, "--json")
    assert (result.exit_code, result.stdout) == (1, "")
    assert cure in result.stderr


def test_screenshots_show_every_stage_and_leave_the_game_as_it_was(tmp_path):
    plain = sim("--players", 6, "--seed", 3, "--json").stdout
    assert sim("--players", 6, "--seed", 3, "--json", "--screenshots", tmp_path / "new").stdout == plain
    shots = sorted((tmp_path / "new").iterdir())
    on_tv = {shot.stem.split("-", 2)[2] for shot in shots if shot.name.startswith("tv-")}
    assert {"lobby", "deal", "silent-house", "alarm", "roll-call", "clock", "win", "story"} <= on_tv
    on_stations = [shot.read_bytes() for shot in shots if shot.name.startswith("station-")]
    assert len(set(on_stations)) == len(on_stations) > 20


def test_with_no_display_it_says_so_and_narrates(monkeypatch):
    monkeypatch.setattr("sim.window.display.available", lambda: False)
    result = CliRunner().invoke(roomcard, ["sim", "--players", "6", "--seed", "2"], catch_exceptions=False)
    assert "no display" in result.stderr
    assert "(Killer)" in result.stdout


def test_an_older_record_is_replaced_only_by_a_finished_game(tmp_path, monkeypatch):
    def ctrl_c(evening):
        raise KeyboardInterrupt

    (path := tmp_path / "game.jsonl").write_text("older")
    with monkeypatch.context() as patch:
        patch.setattr("sim.evening.Evening.play", ctrl_c)
        assert sim("--record", path).exit_code == 1
    assert path.read_text() == "older"
    sim("--players", 6, "--seed", 2, "--record", path)
    assert lines(path.read_bytes())[0]["event"] == "start"


def run(*args, **env):
    env = {key: value for key, value in os.environ.items() if "PYGAME" not in key} | env
    return subprocess.run([sys.executable, *args], env=env, capture_output=True, check=True).stdout


def test_it_narrates_to_a_terminal_that_knows_only_ascii():
    flags = "sim", "--headless", "--players", "6", "--seed", "2"
    assert b"?mile" in run("-m", "roomcard", *flags, PYTHONIOENCODING="ascii")


@pytest.mark.parametrize("module", ["sim.screenshots", "sim.window.display", "hub.tv.window"])
def test_pygame_keeps_its_greeting_off_standard_output(module):
    assert run("-c", f"import {module}") == b""
