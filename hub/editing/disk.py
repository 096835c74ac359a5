"""The party's files on the disk. A pulled plug at any instant leaves all the old ones, or all the new."""

import os
from itertools import count
from pathlib import Path

from hub.files.house_file import HOUSE_FILE
from hub.files.named_files import SPREADSHEETS
from hub.files.problems import Report
from hub.storage.durable import replace_file, sync_folder

from .party_files import SHEETS, PartyFiles, Sheet, read_files, usual_name


class HouseOnDisk:
    """A house file, and the sheets that it named when it was last read."""

    def __init__(self, path: Path) -> None:
        self.path = path
        self._sheets: dict[Sheet, Path] = {}

    def read(self, report: Report) -> PartyFiles | None:
        """None if they can't be had, and the report says why."""
        files, sheets = read_files(self.path, report)
        self._sheets = {sheet: path for sheet, path in sheets.items() if isinstance(path, Path)}
        return files

    def stamp(self) -> list[object]:
        """It changes whenever one of the files does, and is quicker than reading them."""
        return [_stamp(path) for path in (self.path, self.path.parent, *self._sheets.values())]

    def is_writable(self) -> bool:
        paths = [path.resolve() for path in (self.path, *self._sheets.values())]
        places = [*(path for path in paths if path.exists()), *(path.parent for path in paths)]
        return all(os.access(place, os.W_OK) for place in places)

    def write(self, old: PartyFiles, new: PartyFiles) -> None:
        """`old` is what `read` last gave. Raises `OSError`."""
        changed: dict[Sheet, tuple[Path, bytes]] = {}
        for sheet in SHEETS:
            data, name = new.sheet(sheet), new.path_of(sheet)
            if data is None or name is None:
                continue
            if name != old.path_of(sheet):
                place = _unused(self.path.parent / name.name)  # never over a file that is not the party's
                new, changed[sheet] = new.with_value(sheet, value=place.name), (place, data)
            elif data != old.sheet(sheet):
                changed[sheet] = self._sheets[sheet], data
        in_use = [sheet for sheet, (place, _) in changed.items() if place == self._sheets.get(sheet)]
        house_changes = new.house != old.house or not self.path.exists()
        if len(in_use) + house_changes > 1 and in_use:
            self._write_by_way_of_copies(new, changed)
            return
        for place, data in changed.values():
            replace_file(place, data)
        if house_changes:
            self._write_house(new)

    def _write_by_way_of_copies(self, new: PartyFiles, changed: dict[Sheet, tuple[Path, bytes]]) -> None:
        """Only one file can be replaced in one step. So the house file names copies for a moment."""
        meanwhile, copies = new, []
        for sheet, (place, data) in changed.items():
            copies.append(copy := _unused(self.path.parent / f"new-{place.name}"))
            replace_file(copy, data)
            meanwhile = meanwhile.with_value(sheet, value=copy.name)
        self._write_house(meanwhile)
        for place, data in changed.values():
            replace_file(place, data)
        self._write_house(new)
        for copy in copies:
            copy.unlink()

    def _write_house(self, files: PartyFiles) -> None:
        from_windows = self.path.exists() and b"\r\n" in self.path.read_bytes()
        replace_file(self.path, files.house.replace("\n", "\r\n" if from_windows else "\n").encode())


def plain_files(files: PartyFiles) -> dict[str, bytes]:
    """The files by name, for a folder of their own."""
    named = {}
    for sheet in SHEETS:
        if upload := files.upload(sheet):
            suffix = Path(upload.name).suffix.lower()
            name = sheet + suffix if suffix in SPREADSHEETS else usual_name(sheet, upload.data)
            files, named[name] = files.with_value(sheet, value=name), upload.data
    return named | {HOUSE_FILE: files.house.encode()}


def keep_a_copy(files: dict[str, bytes], parent: Path) -> Path:
    """Writes them into a new folder under `parent`, and returns it. Raises `OSError`."""
    folder = next(place for number in count(1) if not (place := parent / str(number)).exists())
    folder.mkdir(mode=0o700, parents=True)
    for name, data in files.items():
        replace_file(folder / name, data)
    for above in (parent, parent.parent):
        sync_folder(above)
    return folder


def _unused(path: Path) -> Path:
    names = (path if number == 1 else path.with_stem(f"{path.stem}-{number}") for number in count(1))
    return next(name for name in names if not os.path.lexists(name))


def _stamp(path: Path) -> object:
    try:
        found = path.stat()
    except OSError:
        return None
    return found.st_ino, found.st_size, found.st_mtime_ns, found.st_ctime_ns
