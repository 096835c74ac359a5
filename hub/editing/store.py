"""The one way to change the party's files.

A change is checked on the caller's thread. The hub's thread then puts it to use and commits it to the
journal, in one step. Only then is it written into the host's own files, where those can be written.
"""

import dataclasses
import logging
import threading
from collections.abc import Callable, Iterator
from concurrent.futures import Future
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import Any, NamedTuple, TypeVar

from hub.engine.actions import Action, Refusal
from hub.engine.game import Games
from hub.engine.text import lines
from hub.engine.words import msg
from hub.errors import KitError
from hub.files.house import House
from hub.files.house_file import HOUSE_FILE
from hub.files.problems import Problem, Report
from hub.party import commands as do
from hub.party.choices import Choices, choices_in
from hub.party.control import IN_A_GAME, TOO_LATE
from hub.party.party import Party
from hub.storage.journal import CANT_WRITE

from . import edits
from .disk import HouseOnDisk, keep_a_copy, plain_files
from .merge import Clash, Merge
from .party_files import Checked, Edit, PartyFiles, blank_files, check, check_an_edit

LOOK_SECONDS = 2.0  # between looks at the files and the lobby
REPLACED = "replaced"  # in the data folder: what a restore or the host's choice in a clash did away with

T = TypeVar("T")
Ask = Callable[[Callable[[Party], Any]], Future[Any]]
Replaces = Callable[[PartyFiles, PartyFiles], dict[str, bytes]]  # by name, given before and after

log = logging.getLogger(__name__)


class Invalid(Refusal):
    """The readers found errors in an edit. Its text has the first few."""

    def __init__(self, report: Report) -> None:
        causes = (problem.cause for problem in report.errors[:3])
        super().__init__(msg("That can't be saved: {why}", why=lines(*causes)))
        self.report = report


class CurrentFiles(NamedTuple):
    """Replaced whole, so that any thread may read it."""

    files: PartyFiles
    house: House
    base: PartyFiles  # the host's files, as they were last taken in


class HouseStore:
    """Any thread may call it, but for the hub's own."""

    def __init__(self, path: Path | None, data: Path, games: Games, stored: bytes = b"") -> None:
        """With no `path`, the house file is the data folder's, once there is a change to put in it.

        `stored` is the journal's `edits`. Raises `KitError` if the files can't be used.
        """
        self.games = games
        self.path = data / HOUSE_FILE if path is None else path / HOUSE_FILE if path.is_dir() else path
        self.replaced = data / REPLACED
        self.problems: list[Problem] = []  # why the files, which have changed, can't be taken in
        self.watchers: list[Callable[[House], None]] = []  # told of each new house, on the editor's thread
        self._may_be_missing = path is None
        self._disk = HouseOnDisk(self.path)
        self._stamp: object = None
        self._open_merge: Merge | None = None  # while it has clashes
        self._lock = threading.RLock()
        self._closed = threading.Event()
        self._in_use = self._at_start(stored)

    def _at_start(self, stored: bytes) -> CurrentFiles:
        report = Report()
        disk = self._read(report)
        report.raise_if_errors()
        assert disk is not None
        _, house, report = check(disk, self.games, strict=False)
        report.raise_if_errors()
        files = base = disk
        try:
            kept = edits.decode(stored)
        except ValueError as error:
            raise KitError(
                "The page's changes in the journal can't be read. Restore a copy of it."
            ) from error
        if kept and kept.base != disk and Path(kept.path).resolve() != self.path.resolve():
            folder = keep_a_copy(plain_files(kept.page), self.replaced)
            log.warning("This is another house. The page's changes to %s are now in %s.", kept.path, folder)
        elif kept:
            merged, house = edits.join(kept.base, kept.page, disk, self.games)
            files, base = merged.for_page, merged.for_neither
            self._open_merge = merged if merged.clashes else None
        if house is None:
            raise KitError("The page's changes don't suit this version of Roomcard. Upgrade it.")
        self._taken_in = disk
        return CurrentFiles(files, self._placed(house), base)

    def attach(self, party: Party, submit: Callable[[Action], Future[None]], ask: Ask) -> None:
        """`party` began with this store's `house`. `submit` and `ask` enqueue for its thread."""
        self._party, self._submit, self._ask = party, submit, ask

    def ask(self, question: Callable[[Party], T]) -> T:
        """Looks at the party on the hub's thread, so `question` must be quick and change nothing."""
        answer: T = self._await(self._ask(question))
        return answer

    @contextmanager
    def watching(self) -> Iterator[None]:
        """Keeps up with the files and the lobby, on a thread of its own, until the block ends."""
        thread = threading.Thread(target=self._watch, name="house-store", daemon=True)
        thread.start()
        try:
            yield
        finally:
            self._closed.set()
            thread.join()

    def _watch(self) -> None:
        while not self._closed.wait(LOOK_SECONDS):
            try:
                self.catch_up()
            except Exception:
                log.exception("A fault in Roomcard, while reading the house's files. Please report it.")

    @property
    def house(self) -> House:
        return self._in_use.house

    @property
    def files(self) -> PartyFiles:
        """What the party plays with, the lobby's latest choices included."""
        return self._with_choices(self._party.lobby.choices)

    @property
    def saved_files(self) -> PartyFiles:
        """The same without those choices, for a store that has no party."""
        return self._in_use.files

    @property
    def clashes(self) -> list[Clash]:
        """The page has its way in these, until the host chooses."""
        merged = self._open_merge
        return merged.clashes if merged else []

    @property
    def is_only_on_the_hub(self) -> bool:
        """There are changes that the host's own files don't have."""
        files, _, base = self._in_use
        return files != base

    @property
    def version(self) -> str:
        """It changes with the files in use, and with what the host should know of those on the disk."""
        files, _, base = self._in_use
        return f"{hash((files, base, self._taken_in, *self.problems)):x}"

    def preview(self, edit: Edit, *, strict: bool = True) -> Checked:
        """What `save` would make of it. Nothing changes."""
        before = self.files
        return check_an_edit(before, edit(before), self.games, strict=strict)

    def save(
        self,
        edit: Edit,
        along_with: Action | None = None,
        *,
        strict: bool = True,
        replaces: Replaces = lambda before, after: {},
    ) -> Checked:
        """It is in use and on the disk when this returns. Raises `Refusal`, which may be an `Invalid`.

        While `edit` runs, `house` is what its files say. `along_with` is a change to the party that is
        committed with it, or not at all. What a sound edit `replaces` is put aside before it is lost.
        """
        with self._lock:
            if self._party.live:
                raise Refusal(IN_A_GAME)
            self._write_down_the_choices()
            self._take_in_the_files()
            self._write_back()
            before, choices = self._in_use.files, choices_in(self.house, self.games)
            checked = check_an_edit(before, edit(before), self.games, strict=strict)
            if checked.house is None:
                raise Invalid(checked.report)
            if replaced := replaces(before, checked.files):
                self._put_aside(replaced)
            self._use(CurrentFiles(checked.files, checked.house, self._in_use.base), choices, along_with)
            self._write_back()
            return checked

    def settle(self, version: str, *, for_page: bool) -> None:
        """The host's choice in the clashes, as they stood at `version`. The other side's is kept aside."""
        with self._lock:
            self.catch_up()
            if self._open_merge is None or version != self.version:
                raise Refusal(TOO_LATE)
            choices, disk = self._party.lobby.choices, self._taken_in
            page = self._with_choices(choices)
            merged = edits.join(self._in_use.base, page, disk, self.games).merge
            chosen = merged.for_page if for_page else merged.for_files
            _, house, report = check(chosen, self.games, strict=False)
            if house is None:
                raise Invalid(report)
            self._put_aside(plain_files(disk if for_page else page))
            self._use(CurrentFiles(chosen, house, disk), choices)
            self._open_merge = None
            self._write_back()

    def _put_aside(self, files: dict[str, bytes]) -> None:
        try:
            keep_a_copy(files, self.replaced)
        except OSError as error:
            raise Refusal(CANT_WRITE) from error

    def catch_up(self) -> None:
        """Between games: takes in what has changed in the files, and writes down the lobby's choices."""
        with self._lock, suppress(Refusal):  # the next look tries again
            if self._party.live:
                return
            if self._write_down_the_choices() or self._disk.stamp() != self._stamp:
                self._take_in_the_files()
                self._write_back()

    def _write_down_the_choices(self) -> bool:
        """Whether there were new ones. The lobby has checked them, so the files need no reading."""
        choices = self._party.lobby.choices
        files = self._with_choices(choices)
        if files == self._in_use.files:
            return False
        house = dataclasses.replace(
            self.house,
            options=choices.options,
            timings=choices.timings,
            gathering_room=choices.gathering_room,
        )
        self._use(CurrentFiles(files, house, self._in_use.base), choices)
        return True

    def _with_choices(self, choices: Choices) -> PartyFiles:
        files, house, _ = self._in_use
        said = choices_in(house, self.games)
        if choices.rooms != said.rooms:  # the hub's thread has taken up another house a moment ago
            return files
        for table, chosen, written in (
            ("options", choices.options, said.options),
            ("timings", choices.timings, said.timings),
        ):
            for key, value in chosen.items():
                if value != written[key]:
                    files = files.with_value(table, key, value=value)
        if choices.gathering_room != said.gathering_room:
            files = files.with_value("gathering_room", value=choices.gathering_room)
        return files

    def _read(self, report: Report) -> PartyFiles | None:
        if self._may_be_missing and not self.path.exists():
            return blank_files()
        return self._disk.read(report)

    def _take_in_the_files(self) -> None:
        stamp, report = self._disk.stamp(), Report()
        disk = self._read(report)
        in_use, choices = self._in_use, self._party.lobby.choices
        if disk == in_use.files:
            self._use(in_use._replace(base=disk), choices_in(in_use.house, self.games))
            self._open_merge = None
        elif disk == self._taken_in:
            self._use(in_use, choices_in(in_use.house, self.games))  # the journal may lack a start's merge
        elif disk:
            _, house, report = check(disk, self.games, strict=False)
            if house:
                merged, house = edits.join(in_use.base, self._with_choices(choices), disk, self.games)
                self._use(CurrentFiles(merged.for_page, house or in_use.house, merged.for_neither), choices)
                self._open_merge = merged if merged.clashes else None
                log.info("The house's files have changed, and were read again.")
        if disk and not report.errors:
            self._taken_in = disk
        self.problems, self._stamp = report.errors, stamp

    def _write_back(self) -> None:
        if not self.is_only_on_the_hub or self._open_merge or self.problems or not self._disk.is_writable():
            return
        try:
            self._disk.write(self._taken_in, self._in_use.files)
        except OSError as error:  # such as a deck that Excel has open. The journal has the change
            log.warning("Can't write the page's changes into %s: %s.", self.path, error.strerror)
            self._stamp = self._disk.stamp()
            return
        with suppress(Refusal):
            self._take_in_the_files()

    def _use(self, new: CurrentFiles, seen: Choices, along_with: Action | None = None) -> None:
        """`seen` are the lobby's choices that `new` takes account of. Any made since then stand."""
        new = new._replace(house=self._placed(new.house))
        stored = edits.encode(self.path, new.base, new.files)
        try:
            if along_with or new.house is not self._party.house or stored != self._party.edits:
                self._await(self._submit(do.UseHouse(new.house, stored, seen, along_with)))
        finally:
            if self._party.house is new.house and self._party.edits == stored:  # even if its flush failed
                self._in_use = new
                for watcher in self.watchers:
                    watcher(new.house)

    def _await(self, done: Future[T]) -> T:
        while not self._closed.is_set():
            with suppress(TimeoutError):
                return done.result(0.2)
        raise Refusal(msg("The hub is stopping."))

    def _placed(self, house: House) -> House:
        folder = self.path.absolute().parent
        return house if house.folder == folder else dataclasses.replace(house, folder=folder)
