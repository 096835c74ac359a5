"""Gives back what the store has put aside, for a host who can't reach the hub's folders."""

from pathlib import Path
from typing import NamedTuple

from hub.files.house_file import HOUSE_FILE
from hub.files.problems import Report

from .disk import plain_files
from .party_files import SHEETS, PartyFiles, read_files
from .restore import with_the_kits_own
from .shareable import shareable
from .store import HouseStore, Invalid

MOST_LISTED = 20


class Copy(NamedTuple):
    """One file of a folder that `keep_a_copy` wrote."""

    number: int  # the folder's
    name: str  # to save it under
    path: Path

    def content(self) -> bytes:
        data = self.path.read_bytes()
        return next((shareable(sheet, data) for sheet in SHEETS if sheet == self.path.stem), data)


def copies_in(parent: Path) -> list[Copy]:
    """Those of the latest folders, the newest first."""
    numbers = sorted(int(each.name) for each in parent.glob("*") if each.name.isdecimal())
    return [
        Copy(number, "guests.csv" if path.stem == "guests" else path.name, path)
        for number in reversed(numbers[-MOST_LISTED:])
        for path in sorted((parent / str(number)).glob("[!.]*"))
    ]


def bring_back(store: HouseStore, copies: list[Copy]) -> None:
    """One folder's: a house with its sheets, or a sheet alone. What they replace is put aside in its turn."""
    paths = {copy.path.stem: copy.path for copy in copies}

    def edit(files: PartyFiles) -> PartyFiles:
        if house := paths.get(Path(HOUSE_FILE).stem):
            return with_the_kits_own(_read(house), files)
        for sheet in (each for each in SHEETS if each in paths):
            files = files.with_sheet(sheet, paths[sheet].read_bytes())
        return files

    def replaced(before: PartyFiles, after: PartyFiles) -> dict[str, bytes]:
        return plain_files(before) if after != before else {}

    store.save(edit, strict=False, replaces=replaced)


def _read(house: Path) -> PartyFiles:
    files, _ = read_files(house, report := Report())
    if files is None:
        raise Invalid(report)
    return files
