"""Format 2 of the journal: its sample, and the way there from format 1."""

import shutil
import sqlite3
from contextlib import closing
from pathlib import Path

import pytest

from hub.app.house_option import load_house
from hub.engine.actions import CallOff, Leave
from hub.errors import KitError
from hub.party.commands import AwaitSpare, Enrol, Resume, SitOut
from hub.storage.journal import FILE, FORMAT, Journal, SaveError
from tests.formats.remake import CREDENTIAL, PICTURES, TYPED_CARD, remake
from tests.house import House
from tests.phones import Phone

SAMPLES = Path(__file__).parent


@pytest.fixture
def old(tmp_path):
    return shutil.copytree(SAMPLES / "1", tmp_path / "old") / FILE


def sql(path, statement):
    with closing(sqlite3.connect(path)) as db, db:
        return db.execute(statement).fetchall()


def old_house(journal):
    return House(journal, **vars(load_house(journal.path.with_name("house.toml"))))


def next_number(house):
    house.host(Enrol("0A1B2C3D"))
    return house.party.lobby.holder("0A1B2C3D").number


@pytest.mark.parametrize("remade", [False, True])
def test_the_sample_opens_whole(tmp_path, remade):
    folder = shutil.copytree(SAMPLES / "2", tmp_path / "kept")
    if remade:
        remake(folder)
    with closing(Journal(folder / FILE)) as journal:
        house = House(journal)
        assert (house.view.paused, house.phase, house.state.living_as("killer")) == (True, "play", ["Fay"])
        assert journal.finished_ids(evening=1) == [1]
        assert len(house.view.lobby.guests) == 8
        assert (house.view.spare_for, house.party.lobby.sat_out, house.view.lobby.players) == ("Ana", (8,), 7)
        house.host(AwaitSpare(None))
        assert next_number(house) == 10
        phone = Phone(house, CREDENTIAL).connects().sends("name", guest=2).touches(*PICTURES)
        assert (phone.room, phone.turn["person"]["name"]) == ("Kitchen", "Ben")
        assert "1 time" in phone.turn["warning"]
        assert list(house.party.lobby.typed_cards.values()) == [TYPED_CARD]


def test_format_1_is_migrated_with_the_first_commit_and_plays_on(old):
    games = sql(old, "SELECT id, ended, record FROM games")
    with closing(Journal(old)) as journal:
        house = old_house(journal)
        guests = house.party.lobby.guests
        house.host(CallOff())
    assert sql(old, "PRAGMA user_version") == [(FORMAT,)]
    assert sql(old, "SELECT id, ended, record FROM games WHERE evening = 0") == games
    with closing(Journal(old)) as journal:
        house = old_house(journal)
        assert (house.party.lobby.guests, house.view.lobby.players) == (guests, 6)
        assert journal.finished_ids(evening=1) == [4]
        assert next_number(house) == 7


def test_the_game_under_way_in_format_1_is_the_first_to_score(old):
    with closing(Journal(old)) as journal:
        house = old_house(journal)
        assert house.view.evening.standings == ()
        house.host(Resume())
        for name in house.state.living_as("killer"):
            house.host(Leave(name))
        standings = house.view.evening.standings
        assert {each.name for each in standings} == set(house.state.roles)
        assert (house.view.evening.games, standings[0].points.wins) == (1, 5)
    with closing(Journal(old)) as journal:
        assert old_house(journal).view.evening.standings == standings


def test_a_guest_who_sat_out_in_format_1_stays_out_until_they_join_in(old):
    sql(old, "UPDATE lobby SET body = json_set(CAST(body AS TEXT), '$.guests[0].away', json('true'))")
    with closing(Journal(old)) as journal:
        house = old_house(journal)
        house.host(CallOff())
        assert [guest.away for guest in house.view.lobby.guests] == [True, *[False] * 5]
        house.host(SitOut(1, away=False))
        assert house.view.lobby.players == 6


def test_a_migrated_journal_has_the_tables_of_a_new_one(old, tmp_path):
    columns = "SELECT t.name, c.* FROM sqlite_master t, pragma_table_info(t.name) c ORDER BY 1, 2"
    for path in (old, tmp_path / FILE):
        with closing(Journal(path)) as journal:
            journal.commit(played=0)
    assert sql(old, columns) == sql(tmp_path / FILE, columns)


@pytest.mark.parametrize("read_only", [False, True])
def test_reading_format_1_changes_nothing(old, read_only):
    before = old.read_bytes()
    with closing(Journal(old, read_only=read_only)) as journal:
        assert journal.finished_ids(evening=0) == [1, 2, 3]
    assert old.read_bytes() == before


@pytest.mark.parametrize(
    "damage", ["lobby SET body = '{'", "lobby SET body = '[]'", "events SET body = x'ff'"]
)
def test_a_damaged_format_1_is_left_as_it_is(old, damage):
    sql(old, f"UPDATE {damage}")
    before = old.read_bytes()
    with pytest.raises(KitError, match="is damaged"), closing(Journal(old)) as journal:
        old_house(journal)
    assert old.read_bytes() == before


def test_a_migration_that_the_disk_refuses_is_tried_again(old):
    with closing(Journal(old)) as journal:
        lobby = journal.lobby()
        journal._db.execute("PRAGMA max_page_count = 1")
        with pytest.raises(SaveError):
            journal.commit(played=5, lobby=bytes(1_000_000))
        assert sql(old, "PRAGMA user_version") == [(1,)]
        journal._db.execute("PRAGMA max_page_count = 1000")
        journal.commit(played=6)
        assert (journal.played(), journal.lobby()) == (6, lobby)
    assert sql(old, "PRAGMA user_version") == [(FORMAT,)]
