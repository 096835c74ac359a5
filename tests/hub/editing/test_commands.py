"""The other commands, after the page has changed the house."""

import json

import pytest
from click.testing import CliRunner

from hardware.bundle import choose_part
from hub.app import check_command, house_option, print_command
from hub.editing import rooms as edit
from hub.editing.disk import HouseOnDisk
from hub.storage.key import load_or_create_key
from tests.hub.editing.edited import EditedHouse, write_house


@pytest.fixture
def data(tmp_path, monkeypatch):
    monkeypatch.setattr(house_option, "default_data_dir", lambda: tmp_path / "data")
    return tmp_path / "data"


def test_with_no_house_they_use_the_one_that_the_page_made(data, capsys):
    assert len(house_option.load_house(None).rooms) == 6
    EditedHouse(data).changes(edit.AddRoom("Attic"))
    assert house_option.load_house(None).rooms[-1].name == "Attic"
    load_or_create_key(data / "kit.key")
    assert choose_part(None, False, "Attic").room.station == "attic"
    assert "set up on the host's page" in capsys.readouterr().err


def test_they_use_changes_that_a_read_only_house_lacks_and_say_so(data, tmp_path, monkeypatch):
    monkeypatch.setattr(HouseOnDisk, "is_writable", lambda _: False)
    folder = write_house(tmp_path / "party")
    load_or_create_key(folder / "kit.key")
    EditedHouse(data, folder).changes(edit.AddRoom("Attic"))

    checked = CliRunner().invoke(check_command.command, [str(folder), "--json"])
    assert json.loads(checked.stdout.splitlines()[-1])["name"] == "Attic"
    assert "Using changes from the host's page" in checked.stderr
    assert house_option.load_house(folder).rooms[-1].name == "Attic"
    assert b'"Attic"' in choose_part(folder, True, None).settings["house.toml"]
    assert len(house_option.load_house(write_house(tmp_path / "another")).rooms) == 4


def test_they_warn_of_changes_that_another_data_folder_may_hold(data, tmp_path, monkeypatch):
    printed = CliRunner().invoke(print_command.command, ["--only", "hood", "--out", str(tmp_path / "a.pdf")])
    assert "give that folder as --house" in printed.stdout
    EditedHouse(tmp_path / "elsewhere").changes(edit.AddRoom("Attic"))
    assert house_option.load_house(tmp_path / "elsewhere").rooms[-1].name == "Attic"

    folder = write_house(tmp_path / "party")
    assert "read-only" not in CliRunner().invoke(check_command.command, [str(folder)]).stderr
    monkeypatch.setattr(HouseOnDisk, "is_writable", lambda _: False)
    assert "they are left out here" in CliRunner().invoke(check_command.command, [str(folder)]).stderr
