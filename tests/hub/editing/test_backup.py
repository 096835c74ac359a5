import http.client
import itertools
import json
import shutil
import time
from contextlib import closing
from io import BytesIO
from pathlib import Path
from unittest.mock import patch
from zipfile import ZIP_BZIP2, ZIP_DEFLATED, ZipFile

import pytest
from openpyxl import Workbook

from hub.editing import backup, restore
from hub.editing import rooms as edit
from hub.engine.actions import CallOff, Refusal
from hub.games.catalog import GAMES
from hub.party import commands as do
from hub.party.fingerprints import fingerprint
from hub.storage.journal import SaveError
from tests.hub.editing.edited import DECK, EditedHouse, WithPhones, write_house
from tests.hub.host.hosting import TOKEN
from tests.loopback import HOST

SAMPLE = Path(__file__).parents[2] / "formats" / "backup" / "1.roomcard"


def games_of(house):
    return [house.journal.finished(number) for number in house.journal.finished_ids()]


def backup_of(house):
    house.store.catch_up()
    return backup.pack(house.store.files, house.store.house, house.party.lobby, games_of(house), time.time())


def restores(house, data, hours_later=0):
    now = time.time() + 3600 * hours_later
    restore.carry_out(house.store, restore.plan(backup.unpack(data, GAMES), games_of(house), now), now)


def parts_of(data):
    with ZipFile(BytesIO(data)) as archive:
        return {name: archive.read(name) for name in archive.namelist()}


def zipped(parts, packing=ZIP_DEFLATED):
    with ZipFile(file := BytesIO(), "w", packing) as archive:
        for name, data in parts.items():
            archive.writestr(name, data)
    return file.getvalue()


@pytest.fixture
def other(tmp_path):
    return EditedHouse(tmp_path / "other")


def test_a_party_moves_to_another_hub_and_each_card_is_known_there(laptop, other):
    laptop.plays_to_a_win()
    ana, ben, *_ = laptop.guests
    laptop.host(do.MoveSeat(ben.number, ana.number))
    laptop.host(do.SetOption("talk", 20))
    laptop.changes(edit.RenameRoom("Den", "Snug"))
    restores(other, backup_of(laptop))
    other.restart_hub()

    assert other.party.house.places() == laptop.party.house.places()
    assert "talk = 20  # they get bored" in other.text
    assert [game[1:] for game in games_of(other)] == [game[1:] for game in games_of(laptop)]
    assert other.view.evening.number == laptop.view.evening.number
    assert other.view.evening.standings == laptop.view.evening.standings != ()
    for guest in reversed(laptop.guests):
        other.guest_type(other, guest.name, guest.uid).taps()
    assert list(other.party.setup().players.items()) == list(laptop.party.setup().players.items())
    assert other.guest_type(other, "", "04FFFFFFFFFFFF").taps().number == len(laptop.guests) + 1


def test_a_backup_has_no_means_to_tap_as_anyone(tmp_path):
    house = WithPhones(tmp_path / "data", write_house(tmp_path / "party"))
    guest_list = b"name,card,notes\nGran,04:A1:B2:C3:D4:E5:80,spare 04A1B2C3D4E581\n"
    house.store.save(lambda files: files.with_sheet("guests", guest_list))
    house.plays_to_a_win()
    house.host(do.ToLobby())
    house.pairs("Kitchen")
    house.joins(["Zed"])
    lobby = house.party.lobby
    secrets = [lobby.devices[0].digest, *lobby.guests[-1].code.split(":"), "D4E5", "D4:E5"]
    secrets += [guest.uid for guest in lobby.guests if guest.uid]
    parts = parts_of(backup_of(house))
    assert set(parts) == {"party.json", "house.toml", "deck.csv", "guests.csv", "games/1.jsonl"}
    assert [each for each in secrets if each.encode() in b"".join(parts.values())] == []
    saved = json.loads(parts["party.json"])
    assert set(saved) == {"format", "made", "guests", "last_number", "evening", "tags", "games"}
    assert [set(guest) for guest in saved["guests"][-1:]] == [
        {"number", "name", "fingerprint", "had_pictures", "language"}
    ]
    assert (saved["guests"][-1]["name"], len(saved["guests"][-1]["fingerprint"])) == ("Gran", 4)


def workbook(**sheets):
    book = Workbook()
    book.remove(book.active)
    for title, text in sheets.items():
        sheet = book.create_sheet(title)
        for line in text.splitlines():
            sheet.append(line.split(","))
    book.save(file := BytesIO())
    return file.getvalue()


def test_a_deck_that_shares_a_workbook_with_the_guest_list_leaves_without_it(laptop, other):
    both = workbook(Deck=DECK, Guests="name,card\nGran,04A1B2C3D4E580")
    laptop.store.save(lambda files: files.with_sheet("deck", both))
    data = backup_of(laptop)
    assert b"D4E580" in b"".join(parts_of(both).values())
    assert b"D4E580" not in b"".join(parts_of(parts_of(data)["deck.xlsx"]).values())
    restores(other, data)
    assert other.party.house.deck == laptop.party.house.deck


def test_an_earlier_house_or_deck_is_brought_back_and_that_can_be_undone(laptop):
    def bring_back(number):
        return laptop.fetch(f"/api/files/replaced/{number}", {}).status

    house = laptop.party.house
    restores(laptop, SAMPLE.read_bytes())
    restored = laptop.party.house
    with laptop.server:
        assert (bring_back(1), laptop.party.house) == (200, house)
        assert "# they get bored" in laptop.text
        assert (bring_back(2), laptop.party.house) == (200, restored)
        assert laptop.fetch("/api/deck", f"{DECK}any,Nod,Wink,axe".encode()).status == 200
        assert laptop.party.house.deck != restored.deck
        assert (bring_back(4), laptop.party.house) == (200, restored)
        assert bring_back(99) == 404
        laptop.starts("slasher", 4)
        assert bring_back(1) == 409


@pytest.mark.parametrize(
    ("path", "body"),
    [("/api/deck", DECK.encode() + b"any,Nod,Wink,axe"), ("/api/files/replaced/1", {})],
    ids=["upload", "bring back"],
)
def test_nothing_is_replaced_unless_its_copy_is_on_the_disk(laptop, path, body):
    restores(laptop, SAMPLE.read_bytes())
    before = laptop.party.house
    with laptop.server, patch("hub.editing.store.keep_a_copy", side_effect=OSError):
        assert laptop.fetch(path, body).status == 409
    assert laptop.party.house == before


def test_what_a_restore_replaced_is_downloaded_with_no_uid_and_put_back(laptop):
    laptop.store.save(lambda files: files.with_sheet("guests", workbook(A="name,card\nGran,04A1B2C3D4E580")))
    rooms = laptop.room_names
    restores(laptop, SAMPLE.read_bytes())
    with laptop.server:
        listed = json.loads(laptop.fetch("/api/files").text)["replaced"]
        got = {
            each["name"]: laptop.fetch(f"/api/files/replaced/{each['number']}/{each['name']}").body
            for each in listed
        }
        for path in ("1/guests.xlsx", "2/house.toml", "1/..", "1/..%2F..%2Fjournal.db"):
            assert laptop.fetch(f"/api/files/replaced/{path}").status == 404
    assert set(got) == {restore.BEFORE, "deck.csv", "guests.csv", "house.toml"}
    assert got["guests.csv"].decode("utf-8-sig").split() == ['"name","language"', '"Gran",""']
    restores(laptop, got[restore.BEFORE])
    assert laptop.room_names == rooms


def test_a_card_made_to_match_a_fingerprint_never_stands_for_a_player(laptop, tmp_path):
    ana, ben, *_ = laptop.enrols(8)
    other = WithPhones(tmp_path / "other")
    restores(other, backup_of(laptop))
    other.pairs("Kitchen")
    other.joins(["Ben"])  # with pictures, in place of his card
    for guest in (ana, *laptop.guests[2:]):
        other.guest_type(other, guest.name, guest.uid).taps()
    other.host(do.StartGame())
    assert other.state.numbers["Ben"] == ben.number
    for victim in (ana, ben):
        uids = (f"A1{number:06X}" for number in itertools.count())
        forged = next(uid for uid in uids if fingerprint(uid) == fingerprint(victim.uid))
        assert other.guest_type(other, "", forged).taps().number > 8


def test_a_restore_on_the_same_hub_keeps_cards_and_later_games_and_puts_the_rest_aside(laptop):
    laptop.plays_to_a_win()
    earlier = backup_of(laptop)
    laptop.host(do.StartGame())
    laptop.host(CallOff())
    laptop.enrols(["Late"])
    laptop.store.save(lambda files: files.with_sheet("deck", (DECK + "any,Wave,Wave,\n").encode()))
    before = laptop.party.lobby.guests
    restores(laptop, earlier)
    assert (laptop.party.lobby.guests, len(games_of(laptop)), len(laptop.party.house.deck)) == (
        before[:-1],
        2,
        5,
    )
    restores(laptop, (laptop.data / "replaced" / "1" / restore.BEFORE).read_bytes())
    assert (laptop.view.lobby.guests[-1].name, len(laptop.party.house.deck)) == ("Late", 6)


@pytest.mark.parametrize(("hours_later", "evening"), [(0, 2), (7, 3)])
def test_evenings_follow_the_hubs_own_and_its_network_stays(laptop, tmp_path, hours_later, evening):
    other = EditedHouse(tmp_path / "other", seed=2)
    other.store.save(lambda files: files.with_value("wifi", value="own"))
    for house in (laptop, other):
        house.plays_to_a_win()
    restores(other, backup_of(laptop), hours_later)
    assert ([game.evening for game in games_of(other)], other.view.evening.number) == ([1, 2], evening)
    assert other.party.house.own_wifi


def test_a_restore_that_the_disk_refuses_changes_nothing(laptop, other):
    laptop.plays_to_a_win()
    other.enrols(["Kept"])
    with patch.object(other.journal, "commit", side_effect=SaveError("Full.")), pytest.raises(Refusal):
        restores(other, backup_of(laptop))
    other.enrols(["Later"])
    other.restart_hub()
    assert ([guest.name for guest in other.view.lobby.guests], games_of(other)) == (["Kept", "Later"], [])
    assert len(other.view.rooms) == 6


def test_neither_route_works_during_a_game(laptop):
    laptop.starts("sus", players=6)
    with laptop.server:
        answers = [laptop.fetch("/api/backup"), laptop.fetch("/api/restore", SAMPLE.read_bytes())]
    assert [(each.status, "under way" in each.text) for each in answers] == [(409, True)] * 2


def test_an_upload_past_the_limit_or_with_no_token_is_refused_unread(laptop):
    def status_for(length, token):
        link = http.client.HTTPConnection(HOST, laptop.server.port, timeout=20)
        link.request(
            "POST", "/api/restore", None, {"Content-Length": length, "Authorization": f"Bearer {token}"}
        )
        with closing(link):
            return link.getresponse().status

    with laptop.server:
        assert [status_for(33 << 20, TOKEN), status_for(1 << 20, "wrong")] == [413, 413]


def manifest_with(**changes):
    return lambda parts: {"party.json": json.dumps(json.loads(parts["party.json"]) | changes)}


@pytest.mark.parametrize(
    ("spoil", "words"),
    [
        (lambda _: {"../../kit.key": "x"}, "it holds '../../kit.key'"),
        (lambda _: {"/etc/deck.csv": "x"}, "it holds"),
        (lambda _: {"deck.csv": bytes(6 << 20)}, "unpacks to more"),
        (lambda _: {f"games/{n}.jsonl": bytes(4 << 20) for n in range(1, 5)}, "unpacks to more"),
        (lambda _: {f"games/{n}.jsonl": "" for n in range(1, 2100)}, "unpacks to more"),
        (lambda parts: {"house.toml": parts["house.toml"].replace(b"deck.csv", b"/etc/passwd")}, "no file"),
        (lambda parts: {"games/1.jsonl": parts["games/1.jsonl"].rsplit(b"\n", 2)[0]}, "Game 1"),
        (lambda parts: {"games/1.jsonl": parts["games/1.jsonl"].replace(b'"Ben"', b'"Bob"', 1)}, "Game 1"),
        (lambda _: {"party.json": "[" * 100_000}, "damaged"),
        (manifest_with(format=2), "later Roomcard"),
        (manifest_with(guests=[{"number": 1, "name": "A"}] * 2), "damaged"),
        (manifest_with(guests=[{"number": 1, "name": "A" * 41}]), "40 characters"),
        (manifest_with(games=[{"ended": 1e300, "evening": 1}]), "damaged"),
        (manifest_with(games=[]), "damaged"),
    ],
)
def test_a_spoiled_backup_is_refused(spoil, words):
    parts = parts_of(SAMPLE.read_bytes())
    with pytest.raises(Refusal, match=words):
        backup.unpack(zipped(parts | spoil(parts)), GAMES)


def test_what_is_no_backup_is_refused():
    whole = SAMPLE.read_bytes()
    for data in (b"", b"name\nAna\n", whole[:-30], zipped({"a.txt": ""}), zipped(parts_of(whole), ZIP_BZIP2)):
        with pytest.raises(Refusal, match="not a Roomcard backup"):
            backup.unpack(data, GAMES)


def test_the_sample_of_format_1_restores_whole(other):
    restores(other, SAMPLE.read_bytes())
    assert other.room_names == ["Living Room", "Kitchen", "Hallway", "Snug"]
    assert (len(other.party.house.deck), other.party.setup().timings["talk"]) == (5, 30)
    assert [guest.name for guest in other.party.house.guests] == ["Gran", "=Otto"]
    assert (len(other.party.lobby.tags), len(games_of(other))) == (4, 1)
    assert other.guest_type(other, "", "04000000000002").taps().number == 2
    assert other.guest_type(other, "", "04A1B2C3D4E580").taps().number == 10
    assert [guest.name for guest in other.view.lobby.guests if guest.here] == ["Ben", "Gran"]


def test_the_games_of_the_first_release_can_be_moved_too(tmp_path, other):
    folder = shutil.copytree(SAMPLE.parents[1] / "1", tmp_path / "released")
    released = EditedHouse(folder, folder)
    released.host(CallOff())
    restores(other, backup_of(released))
    assert [game.record for game in games_of(other)] == [game.record for game in games_of(released)] != []
    assert other.party.house.rooms == released.party.house.rooms
