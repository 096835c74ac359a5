"""The `--house` option that every command shares. None of them overlooks what the host's page has changed."""

import os
from contextlib import closing
from pathlib import Path

import click

from hub.editing import edits
from hub.editing.disk import HouseOnDisk
from hub.editing.store import HouseStore
from hub.errors import KitError
from hub.files.house import House
from hub.files.house_file import HOUSE_FILE, read_house
from hub.files.problems import Report, printed
from hub.games.catalog import GAMES
from hub.storage import journal
from hub.storage.key import default_data_dir

PI_SETTINGS = Path("/etc/roomcard")
PI_DATA = Path("/var/lib/roomcard")
_READ_ONLY = (
    "{file} is read-only, so a hub keeps its page's changes in its own data folder. If one ran with --data, "
    "they are left out here: download the house file from its page, under Set up, Files."
)


def read_or_explain(path: Path) -> House:
    """The files alone. Raises `KitError` with every problem. Warnings go to standard error."""
    report = Report()
    house = read_house(path, report, GAMES)
    report.raise_if_errors()
    for warning in printed(report.warnings):
        click.echo(f"Warning: {warning}", err=True)
    assert house is not None
    return house


def load_house(path: Path | None) -> House:
    """The house that a hub on this computer would play in."""
    path = path or the_pages_house()
    if path is None:
        return House()
    house = read_or_explain(path)
    store = with_page_changes(path)
    return store.house if store else house


def the_pages_house() -> Path | None:
    """The house file of a hub that was given none, once its page has changed something. It says so."""
    path = default_data_dir() / HOUSE_FILE
    if not os.path.isfile(path):  # noqa: PTH113 (`Path.is_file` raises on a folder that it may not read)
        return None
    click.echo(f"Using the house that was set up on the host's page: {path}", err=True)
    return path


def with_page_changes(path: Path) -> HouseStore | None:
    """If a hub's journal has changes that this valid house file lacks. It says so on standard error."""
    file = path / HOUSE_FILE if path.is_dir() else path
    on_a_pi = file.resolve().parent == PI_SETTINGS.resolve()
    for data in (default_data_dir(), file.parent, *([PI_DATA] if on_a_pi else [])):
        try:
            with closing(journal.Journal(data / journal.FILE, read_only=True)) as opened:
                kept = edits.decode(stored := opened.edits())
        except (KitError, ValueError):
            if data == PI_DATA:
                click.echo(
                    "Warning: the host's page may have changed this house. Run this with sudo.", err=True
                )
            continue
        if kept and Path(kept.path).resolve() == file.resolve():
            store = HouseStore(file, data, GAMES, stored)
            if store.is_only_on_the_hub:
                click.echo(
                    f"Using changes from the host's page, which {file} lacks and {data} has.", err=True
                )
                return store
    if not on_a_pi and not HouseOnDisk(file).is_writable():
        click.echo(f"Warning: {_READ_ONLY.format(file=file)}", err=True)
    return None


_HELP = "Your house.toml, or its folder; `roomcard init` writes one. [default: the page's, or six rooms]"

house_option = click.option(
    "--house",
    type=click.Path(path_type=Path),
    metavar="FILE",
    callback=lambda _context, _option, path: load_house(path),
    help=_HELP,
)
house_path_option = click.option(
    "--house", "house_path", type=click.Path(path_type=Path), metavar="FILE", help=_HELP
)
