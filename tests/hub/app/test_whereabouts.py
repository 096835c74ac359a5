"""A hub that is started with other flags says where the earlier party is."""

import pytest

from hub.app import whereabouts as module
from hub.app.whereabouts import whereabouts
from hub.editing.rooms import AddRoom
from tests.hub.editing.edited import EditedHouse, write_house
from tests.processes.kit import HostsPage, Kit


@pytest.fixture
def usual(tmp_path, monkeypatch):
    monkeypatch.setattr(module, "default_data_dir", lambda: tmp_path / "usual")
    return tmp_path / "usual"


def test_a_new_folder_names_the_way_back(usual, tmp_path):
    party, house = whereabouts(usual, usual / "house.toml", is_new=True)
    assert party.endswith(f"kept in {usual}. If you had one in another folder, give that as --data.")
    assert "give it as --house" in house
    EditedHouse(usual)
    party, _ = whereabouts(tmp_path / "new", tmp_path / "new/house.toml", is_new=True)
    assert f"still in {usual}: start without --data" in party


def test_another_house_says_that_the_pages_own_is_still_there(usual, tmp_path):
    own, other = usual / "house.toml", write_house(tmp_path / "party") / "house.toml"
    assert whereabouts(usual, other, is_new=False)[1] == f"The house is {other}."
    EditedHouse(usual).changes(AddRoom("Attic"))
    assert whereabouts(usual, own, is_new=False)[1] == f"The house is {own}."
    assert f"still in {own}: start without --house" in whereabouts(usual, other, is_new=False)[1]


@pytest.mark.slow
def test_a_hub_says_whether_its_party_is_new(tmp_path):
    with Kit(tmp_path) as kit:
        hub = kit.hub_without_mosquitto()
        hub.says("This is a new party")
        HostsPage(hub).do("add_room", room="Attic")
        hub.stop()
        said = "\n".join(kit.hub_without_mosquitto().lines)
        assert f"games are kept in {kit.data}." in said
        assert f"The house is {kit.data / 'house.toml'}." in said
