"""The benchmark runs and reports. How fast anything is, is not for a test to say."""

import json
import sys
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing

import pytest
from click.testing import CliRunner

from hub.storage import journal
from sim.bench import browsers, command, disk, report, transfers
from sim.bench.measure import Size

TINY = Size(
    stock_echoes=2,
    cards=2,
    alarms=2,
    taps_per_alarm=4,
    start_ups=1,
    many_stations=14,
    past_games=3,
    simulated_games=1,
    idle_seconds=0.2,
    browser_taps=1,
    browser_alarms=1,
    browser_stations=2,
)
ONES = dict.fromkeys(report.ROWS, 1.0)


def bench(*flags):
    return CliRunner().invoke(command.command, list(map(str, flags)), catch_exceptions=False)


@pytest.mark.slow
def test_it_measures_every_figure_and_leaves_nothing_behind(monkeypatch, tmp_path):
    monkeypatch.setattr(command, "SIZE", TINY)
    monkeypatch.setattr(disk, "in_memory", lambda folder: False)
    monkeypatch.setattr(browsers, "can_run", lambda: False)  # a slow test has those
    monkeypatch.setenv("SDL_VIDEODRIVER", "dummy")
    result = bench("--json", "--dir", tmp_path)
    assert result.exit_code == 0, result.output
    lines = [json.loads(line) for line in result.stdout.splitlines()]
    assert [line["name"] for line in lines] == [
        name
        for name in report.ROWS
        if (name, sys.platform) != ("idle_memory", "win32") and name not in report.BROWSER_ROWS
    ]
    assert all(line.keys() == {"name", "value", "unit"} and line["value"] >= 0 for line in lines)
    figures = {line["name"]: line["value"] for line in lines}
    assert (figures["reader_transfers"], figures["stock_reader_transfers"]) == (9, 2013)
    assert figures["idle_transfers"] > 0
    assert min(figures["card_to_screen_p50"], figures["card_to_screen_floor"]) > 27  # the air and the wires
    assert not list(tmp_path.iterdir())


@pytest.mark.slow
def test_it_measures_browser_stations_in_chromium(monkeypatch, tmp_path):
    monkeypatch.setattr(command, "SIZE", TINY)
    monkeypatch.setattr(disk, "in_memory", lambda folder: False)
    with ThreadPoolExecutor(1) as thread:  # a thread can run one Playwright, and other tests keep theirs open
        result = thread.submit(bench, "--json", "--browsers", "--dir", tmp_path).result()
    figures = {line["name"]: line["value"] for line in map(json.loads, result.stdout.splitlines())}
    assert list(figures) == list(report.BROWSER_ROWS), result.output
    assert min(figures.values()) > 0


@pytest.mark.parametrize(("card", "missed"), [(48, []), (49, ["floor"]), (51, ["ms", "floor"])])
def test_the_table_says_which_targets_were_missed(monkeypatch, card, missed):
    figures = ONES | {"card_to_screen_p50": card, "card_to_screen_floor": 24.0}
    monkeypatch.setattr(command, "measure", lambda *_: figures)
    lines = bench().stdout.splitlines()
    assert [line.split()[-2] for line in lines if "MISSED" in line] == missed
    assert sum("held" in line for line in lines) == 13 - len(missed)


def test_without_mfrc522_its_figure_is_left_out_with_a_note(monkeypatch):
    monkeypatch.setitem(sys.modules, "mfrc522", None)
    assert transfers.stock() is None
    figures = {name: 1.0 for name in report.ROWS if name != "stock_reader_transfers"}
    monkeypatch.setattr(command, "measure", lambda *_: figures)
    result = bench("--json")
    assert [json.loads(line)["name"] for line in result.stdout.splitlines()] == list(figures)
    assert "stock_reader_transfers is left out" in result.stderr


def test_a_folder_in_memory_is_refused(monkeypatch, tmp_path):
    folder = tmp_path.resolve() / "in memory"
    folder.mkdir()
    mounts = tmp_path / "mounts"
    point = str(folder).replace(" ", "\\040")
    mounts.write_text(f"/dev/sda / ext4 rw 0 0\ntmpfs {point} tmpfs rw 0 0\n")
    monkeypatch.setattr(disk, "_MOUNTS", mounts)
    assert not disk.in_memory(tmp_path)
    result = bench("--dir", folder)
    assert result.exit_code == 1
    assert "Give --dir a folder on a disk" in result.stderr


def test_the_old_journal_has_as_many_games_as_it_says(tmp_path):
    disk.fill(tmp_path, [[b"a"], [b"b"]], 7)
    with closing(journal.Journal(tmp_path / journal.FILE)) as book:
        assert b"".join(book.finished(n).record for n in book.finished_ids()).split() == [
            *[b"a", b"b"] * 3,
            b"a",
        ]
