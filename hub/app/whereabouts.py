"""What a hub says at its start of where the party is, so that one with other flags doesn't seem lost."""

import os
from pathlib import Path

from hub.files.house_file import HOUSE_FILE
from hub.storage import journal
from hub.storage.key import default_data_dir


def whereabouts(data: Path, house_file: Path, *, is_new: bool) -> list[str]:
    """`house_file` is the one in use. The data folder's is made only at the page's first change."""
    return [_party(data, is_new=is_new), _house(data, house_file)]


def _party(data: Path, *, is_new: bool) -> str:
    if not is_new:
        return f"The guests, the phones and the games are kept in {data.absolute()}."
    usual = default_data_dir()
    if not _is_same(data, usual) and os.path.lexists(usual / journal.FILE):
        way_back = f"An earlier one is still in {usual}: start without --data to go back to it."
    else:
        way_back = "If you had one in another folder, give that as --data."
    return f"This is a new party, which is kept in {data.absolute()}. {way_back}"


def _house(data: Path, house_file: Path) -> str:
    if not house_file.exists():
        return "The house has the six rooms that the kit starts with. If you have a file, give it as --house."
    in_use, the_pages = f"The house is {house_file.absolute()}.", data.absolute() / HOUSE_FILE
    if the_pages.exists() and not _is_same(house_file, the_pages):
        return f"{in_use} The page's own is still in {the_pages}: start without --house to go back to it."
    return in_use


def _is_same(one: Path, other: Path) -> bool:
    return os.path.realpath(one) == os.path.realpath(other)
