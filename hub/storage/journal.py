"""The journal: one SQLite file that holds the lobby, every game's events and which inputs were answered."""

import os
import shutil
import sqlite3
import time
import zlib
from collections.abc import Iterator, Sequence
from contextlib import ExitStack, closing, contextmanager, suppress
from pathlib import Path
from typing import BinaryIO, NamedTuple

from hub.engine.words import msg
from hub.errors import KitError

from .migrations import migrate

FILE = "journal.sqlite"
FORMAT = 2
APPLICATION_ID = int.from_bytes(b"RmCd")
BOOTS_KEPT = 8  # a station's messages don't outlive this many of its restarts
_SMALLEST_PAGE = 512
_ROOM_TO_START = 64 * 1024  # bytes, for SQLite's side files
_CHECKPOINT_PAGES = 1000  # SQLite's own figure
_PUT_OFF_CHECKPOINT_PAGES = 32_000  # 128 MB, which is hours of play
CANT_WRITE = msg("The hub can't write to its disk. It may be full, or failing.")

_SCHEMA = f"""
BEGIN;
PRAGMA application_id = {APPLICATION_ID};
PRAGMA user_version = {FORMAT};
CREATE TABLE lobby (id INTEGER PRIMARY KEY CHECK (id = 1), body BLOB NOT NULL);
CREATE TABLE edits (id INTEGER PRIMARY KEY CHECK (id = 1), body BLOB NOT NULL);
CREATE TABLE events (n INTEGER PRIMARY KEY, body BLOB NOT NULL);
CREATE TABLE clock (id INTEGER PRIMARY KEY CHECK (id = 1), played REAL NOT NULL, active REAL);
CREATE TABLE receipts (station TEXT, boot TEXT, seq INTEGER NOT NULL, UNIQUE (station, boot));
CREATE TABLE games (
    id INTEGER PRIMARY KEY, ended REAL NOT NULL, record BLOB NOT NULL, evening INTEGER NOT NULL DEFAULT 0,
    scorecard BLOB
);
COMMIT;
"""


class SaveError(Exception):
    """Nothing was saved. The text is for the TV."""

    def __init__(self, text: str) -> None:
        super().__init__(text)
        self.text = text


class Receipt(NamedTuple):
    station: str
    boot: str
    seq: int


class InUse(KitError):
    """Another hub has the journal."""


class Finished(NamedTuple):
    id: int
    ended: float  # by the wall clock, which on a Pi may be wrong
    record: bytes
    evening: int = 0  # 0 for a game from before evenings were counted


class PackedGame(NamedTuple):
    """A finished game from another journal."""

    ended: float
    packed: bytes  # its record, compressed with zlib
    evening: int
    scorecard: bytes


class Journal:
    """`events` holds only the game under way. At its end they move to `games`, compressed."""

    def __init__(self, path: Path | None = None, *, read_only: bool = False) -> None:
        """With no path, the journal is in memory."""
        self.path = path
        self._damaged = False
        self._flush_failed = False
        self._wal: BinaryIO | None = None  # once flushes are deferred
        with ExitStack() as stack, self._reading():
            if path and not read_only:
                stack.enter_context(closing(_lock(path)))
            fresh = path is None or _is_fresh(path)
            if path and read_only and not fresh:
                self._db = stack.enter_context(closing(_read_only(path)))
            else:
                self._db = stack.enter_context(closing(_writable(None if read_only else path)))
                self._db.execute("PRAGMA journal_mode = WAL")
                self._db.execute("PRAGMA synchronous = FULL")
                if fresh:
                    self._db.executescript(_SCHEMA)
            # An earlier format is read from a copy, and migrated only with the first commit. So a reader,
            # or a hub that finds the journal damaged, leaves it as it was.
            self._migrated_copy: sqlite3.Connection | None = None
            if self._db.execute("PRAGMA user_version").fetchone()[0] < FORMAT:
                self._migrated_copy = stack.enter_context(closing(_writable(None)))
                self._db.backup(self._migrated_copy)
                migrate(self._migrated_copy)
            self._held = stack.pop_all()

    def close(self) -> None:
        if self._damaged and self.path:
            # The last writer to close folds the WAL into the file, unless a reader outlasts it.
            with suppress(sqlite3.Error), closing(_read_only(self.path)) as reader:
                reader.execute("PRAGMA user_version")
                self._db.close()
        self._held.close()

    def commit(
        self,
        *,
        played: float,
        afresh: bool = False,
        events: Sequence[bytes] = (),
        finished: bool = False,
        evening: int = 0,
        scorecard: bytes | None = None,
        lobby: bytes | None = None,
        edits: bytes | None = None,
        restored: Sequence[PackedGame] = (),
        receipt: Receipt | None = None,
    ) -> None:
        """All of it is saved when this returns, or none of it is and it raises `SaveError`.

        Saved means on the disk, unless `defer_flushes` has been called.
        """
        try:
            if self._flush_failed:
                self._rewrite()
            with self._db as db:
                if self._migrated_copy:
                    migrate(db)
                self._set_clock(played, is_active=bool(events or lobby or receipt))
                if afresh:  # a game that has not finished is dropped
                    db.execute("DELETE FROM events")
                if events:
                    db.executemany("INSERT INTO events (body) VALUES (?)", zip(events))
                if finished:
                    self._archive(evening, scorecard)
                if lobby is not None:
                    db.execute("REPLACE INTO lobby VALUES (1, ?)", (lobby,))
                if edits is not None:
                    db.execute("REPLACE INTO edits VALUES (1, ?)", (edits,))
                if restored:
                    db.executemany("INSERT INTO games VALUES (NULL, ?, ?, ?, ?)", restored)
                if receipt:
                    self._note(receipt)
            self._migrated_copy = None
        except sqlite3.Error as error:
            if getattr(error, "sqlite_errorcode", None) == sqlite3.SQLITE_FULL:
                raise SaveError(msg("The hub's disk is full. Free some space.")) from error
            raise SaveError(CANT_WRITE) from error

    def defer_flushes(self) -> None:
        """From now on a commit outlasts the process at once, and a power cut only after `flush`.

        SQLite's own fsync holds the write lock, so that on a slow disk each commit would wait for the last.
        """
        with suppress(SaveError):  # the first commit also syncs the WAL's header and its folder
            self.commit(played=self.played())
        if self.path:
            # Closing a file drops this process's locks on it, but SQLite takes none on the WAL.
            with self._reading():
                self._wal = Path(f"{self.path}-wal").open("r+b", buffering=0)  # noqa: SIM115
            self._held.enter_context(self._wal)
        self._db.execute("PRAGMA synchronous = NORMAL")

    def flush(self) -> None:
        """From any thread: wait until every commit so far is on the disk. Raises `OSError`."""
        try:
            if self._wal:
                getattr(os, "fdatasync", os.fsync)(self._wal.fileno())  # as SQLite does
        except OSError:
            self._flush_failed = True
            raise

    def put_off_checkpoints(self, put_off: bool) -> None:
        """A checkpoint makes a commit wait for three fsyncs, which is too long on a slow disk."""
        pages = _PUT_OFF_CHECKPOINT_PAGES if put_off else _CHECKPOINT_PAGES
        self._db.execute(f"PRAGMA wal_autocheckpoint = {pages}")

    def _rewrite(self) -> None:
        """The system never retries what a failed fsync lost, so copy all of the WAL to the main file."""
        _, pages, copied = self._db.execute("PRAGMA wal_checkpoint(PASSIVE)").fetchone()
        self._flush_failed = copied < pages

    def _set_clock(self, played: float, is_active: bool) -> None:
        self._db.execute(
            "REPLACE INTO clock VALUES (1, ?, coalesce(?, (SELECT active FROM clock)))",
            (played, time.time() if is_active else None),
        )

    def _archive(self, evening: int, scorecard: bytes | None) -> None:
        record = b"".join(line + b"\n" for (line,) in self._db.execute("SELECT body FROM events ORDER BY n"))
        self._db.execute(
            "INSERT INTO games VALUES (NULL, ?, ?, ?, ?)",
            (time.time(), zlib.compress(record), evening, scorecard),
        )
        self._db.execute("DELETE FROM events")

    def _note(self, receipt: Receipt) -> None:
        known = self._db.execute(
            "UPDATE receipts SET seq = ? WHERE station = ? AND boot = ?", (receipt.seq, *receipt[:2])
        )
        if not known.rowcount:
            self._db.execute("INSERT INTO receipts VALUES (?, ?, ?)", receipt)
            self._db.execute(
                "DELETE FROM receipts WHERE rowid IN"
                " (SELECT rowid FROM receipts WHERE station = ? ORDER BY rowid DESC LIMIT -1 OFFSET ?)",
                (receipt.station, BOOTS_KEPT),
            )

    def lobby(self) -> bytes | None:
        rows = self._select("SELECT body FROM lobby")
        return rows[0][0] if rows else None

    def edits(self) -> bytes:
        """What the host's page has changed, and the host's own files don't say."""
        rows = self._select("SELECT body FROM edits")
        return rows[0][0] if rows else b""

    def events(self) -> list[bytes]:
        """Those of the game under way, if there is one."""
        return [line for (line,) in self._select("SELECT body FROM events ORDER BY n")]

    def played(self) -> float:
        rows = self._select("SELECT played FROM clock")
        return rows[0][0] if rows else 0.0

    def last_active(self) -> float | None:
        """When more than the clock was last saved. It is by the wall clock, which on a Pi may be wrong."""
        rows = self._select("SELECT active FROM clock")
        return rows[0][0] if rows else None

    def receipts(self) -> list[Receipt]:
        return [
            Receipt(*row) for row in self._select("SELECT station, boot, seq FROM receipts ORDER BY rowid")
        ]

    def finished_ids(self, evening: int | None = None) -> list[int]:
        """Every finished game's, or one evening's."""
        rows = self._select("SELECT id FROM games WHERE evening = coalesce(?, evening) ORDER BY id", evening)
        return [number for (number,) in rows]

    def scorecards(self, evening: int, after: int = 0) -> list[tuple[int, bytes]]:
        """Those of one evening's games whose ids are above `after`, with those ids."""
        query = "SELECT id, scorecard FROM games WHERE evening = ? AND id > ? ORDER BY id"
        return [(number, body) for number, body in self._select(query, evening, after) if body]

    def last_finished(self) -> Finished | None:
        ((number,),) = self._select("SELECT max(id) FROM games")
        return self.finished(number) if number else None

    def finished(self, number: int) -> Finished:
        with self._reading():
            query = "SELECT ended, record, evening FROM games WHERE id = ?"
            ((ended, packed, evening),) = self._select(query, number)
            return Finished(number, ended, zlib.decompress(packed), evening)

    def _select(self, query: str, *values: object) -> "list[sqlite3.Row]":
        with self._reading():
            return (self._migrated_copy or self._db).execute(query, values).fetchall()

    @contextmanager
    def _reading(self) -> Iterator[None]:
        try:
            yield
        except OSError as error:
            raise _unusable(self.path, error.strerror) from error
        except (sqlite3.Error, zlib.error, UnicodeDecodeError) as error:
            name = getattr(error, "sqlite_errorname", "")
            if name.startswith(("SQLITE_FULL", "SQLITE_IOERR", "SQLITE_CANTOPEN", "SQLITE_READONLY")):
                raise _unusable(self.path, error) from error
            raise self.damaged(str(error)) from error

    def damaged(self, cause: str) -> KitError:
        self._damaged = True
        return KitError(
            f"The journal {self.path} is damaged ({cause}). It was left as it is. "
            "Move it away, with its -wal file if it has one. Then restore a copy, or start afresh."
        )


def _is_fresh(path: Path) -> bool:
    """Looks without writing, and refuses a file that this version must not touch."""
    if not path.exists():
        return True
    if path.is_file() and (size := path.stat().st_size) < _SMALLEST_PAGE:
        wal = Path(f"{path}-wal")
        if size or (wal.exists() and wal.stat().st_size):  # SQLite would take it for new, and delete the WAL
            raise sqlite3.DatabaseError("it is cut short")
        return True
    with closing(_read_only(path)) as db:
        (application,) = db.execute("PRAGMA application_id").fetchone()
        (version,) = db.execute("PRAGMA user_version").fetchone()
        if not (application or version or db.execute("SELECT 1 FROM sqlite_master").fetchone()):
            return True  # the first start was cut short
        if application != APPLICATION_ID:
            raise KitError(
                f"{path} is not a Roomcard journal. Move it away, or choose another --data folder."
            )
        if version > FORMAT:
            raise KitError(
                f"{path} is from a later version of Roomcard (format {version}; this one reads {FORMAT}). "
                "It was left as it is. Upgrade Roomcard to open it."
            )
        if (verdict := db.execute("PRAGMA quick_check(1)").fetchone()[0]) != "ok":
            raise sqlite3.DatabaseError(verdict.splitlines()[-1])
    return False


def _read_only(path: Path) -> sqlite3.Connection:
    return sqlite3.connect(f"{path.absolute().as_uri()}?mode=ro", uri=True)


def _writable(path: Path | None) -> sqlite3.Connection:
    if path:
        _make_private(path)
    return sqlite3.connect(path or ":memory:", check_same_thread=False)


def _make_private(path: Path) -> None:
    """It holds the roles. SQLite gives its side files the same mode."""
    os.close(os.open(path, os.O_CREAT, 0o600))
    for each in (path, Path(f"{path}-wal"), Path(f"{path}-shm")):
        if each.exists():
            each.chmod(0o600)


def _lock(path: Path) -> sqlite3.Connection:
    """SQLite's own file lock works on every system, and dies with its process."""
    path.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
    lock_file = path.with_name("hub.lock")
    if not lock_file.exists():
        _make_private(lock_file)
    lock = sqlite3.connect(lock_file, timeout=1, check_same_thread=False)
    try:
        lock.execute("PRAGMA journal_mode = OFF")
        lock.execute("BEGIN EXCLUSIVE")
    except sqlite3.Error as error:
        lock.close()
        if error.sqlite_errorcode != sqlite3.SQLITE_BUSY:
            raise _unusable(path, error) from error
        raise InUse(
            f"Another hub is already running on {path.parent}. Stop it, or choose another --data folder."
        ) from error
    return lock


def _unusable(path: Path | None, cause: object) -> KitError:
    with suppress(OSError):  # SQLite calls a full disk an I/O error when a side file can't grow
        if path and shutil.disk_usage(path.parent).free < _ROOM_TO_START:
            return KitError(f"The disk that holds {path} is full. Free some space, and start the hub again.")
    return KitError(
        f"Can't use the journal {path} ({cause}). Give --data a writable folder, on a disk with room."
    )
