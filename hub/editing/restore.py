"""Puts a backup's party in the place of this hub's. Finished games are added to the hub's own."""

import hashlib
import zlib
from collections.abc import Iterable, Mapping
from typing import NamedTuple

from msgspec.structs import replace

from hub.party import commands as do
from hub.party.enrolment import MOST_TAGS
from hub.party.evening import LONG_SECONDS, Evening
from hub.party.fingerprints import fingerprint
from hub.party.lobby import Guest, Lobby, Presence
from hub.storage.journal import Finished, PackedGame

from .backup import Backup, Manifest, SavedGuest, pack
from .disk import plain_files
from .party_files import PartyFiles
from .store import HouseStore

BEFORE = "before.roomcard"
_THE_KITS_OWN = ("hub_address", "wifi")  # this hub's stations were set up with these


class RestorePlan(NamedTuple):
    """What a backup would make of this hub."""

    backup: Backup
    new_games: list[PackedGame]  # under this hub's numbers for their evenings
    evening: Evening

    def files(self, current: PartyFiles) -> PartyFiles:
        return with_the_kits_own(self.backup.files, current)

    def lobby(self, current: Lobby) -> Lobby:
        manifest = self.backup.manifest
        guests = tuple(_guest(saved, current) for saved in manifest.guests)
        cards = {guest.uid for guest in guests}
        tags = [(uid, tag) for uid, tag in (current.tags | manifest.tags).items() if uid not in cards]
        return replace(
            current,
            guests=guests,
            last_number=max(manifest.last_number, current.last_number),
            tags=dict(tags[-MOST_TAGS:]),
            evening=self.evening,
            deals=current.deals + 1,  # so that no command meant for the old party is taken
            sat_out=(),
            wait=None,
        )


def with_the_kits_own(files: PartyFiles, current: PartyFiles) -> PartyFiles:
    for key in _THE_KITS_OWN:
        files = files.with_value(key, value=current.value(key))
    return files


def plan(backup: Backup, own_games: Iterable[Finished], now: float) -> RestorePlan:
    """An evening that shares a game with one of this hub's is that one. The others follow the hub's own."""
    own = {_digest(game.record): game.evening for game in own_games}
    evenings, new_games = {0: 0}, []  # 0 is for games from before evenings were counted
    for game in backup.games:
        if (digest := _digest(zlib.decompress(game.packed))) in own:
            evenings.setdefault(game.evening, own[digest])
        else:
            new_games.append(game)
    last = max(own.values(), default=0)
    for evening in sorted({game.evening for game in new_games} - set(evenings)):
        evenings[evening] = last = last + 1
    renumbered = [game._replace(evening=evenings[game.evening]) for game in new_games]
    return RestorePlan(backup, renumbered, _evening(backup.manifest, evenings, last, now))


def _evening(manifest: Manifest, evenings: Mapping[int, int], last: int, now: float) -> Evening:
    """A fresh backup carries its evening on. A Pi's clock may be behind, and then it does too."""
    goes_on = evenings.get(manifest.evening) == last > 0 and now - manifest.made < LONG_SECONDS
    return Evening(last, has_played=True) if goes_on else Evening(last + 1)


def _guest(saved: SavedGuest, current: Lobby) -> Guest:
    """Someone whom this hub knows already keeps their card and their pictures."""
    for guest in current.guests:
        if (guest.number, guest.name) == (saved.number, saved.name) and _may_have(guest, saved.fingerprint):
            return replace(guest, language=saved.language)
    return Guest(
        saved.number,
        saved.name,
        presence=Presence.ABSENT,
        language=saved.language,
        fingerprint=saved.fingerprint,
    )


def _may_have(guest: Guest, saved: str) -> bool:
    """The name alone won't do: both hubs may have a nameless guest 1."""
    has_that_card = any(fingerprint(uid) == saved for uid in (guest.uid, *guest.lost) if uid)
    return has_that_card or (guest.can_tap and bool(guest.name) and not saved)


def _digest(record: bytes) -> bytes:
    return hashlib.sha256(record).digest()


def carry_out(store: HouseStore, restore: RestorePlan, now: float) -> None:
    """All of it is committed, or none. What it replaces is put aside first. Raises `Refusal`."""

    def whole_party(before: PartyFiles, _after: PartyFiles) -> dict[str, bytes]:
        lobby = store.ask(lambda party: party.lobby)
        return plain_files(before) | {BEFORE: pack(before, store.house, lobby, (), now)}

    guests_and_games = do.Restore(restore.lobby, tuple(restore.new_games))
    store.save(restore.files, guests_and_games, strict=False, replaces=whole_party)
