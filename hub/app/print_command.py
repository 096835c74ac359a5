"""`roomcard print`."""

from collections.abc import Collection, Sequence
from pathlib import Path

import click

from hub.app.house_option import house_option
from hub.app.language_option import language_option
from hub.engine.actions import Refusal
from hub.engine.names import MOST_GUESTS
from hub.errors import KitError
from hub.files.house import House
from hub.files.spelling import matching
from hub.files.toml_section import NO_SUCH_ROOM, shown
from hub.games.catalog import GAMES
from hub.printing.document import make_pdf
from hub.printing.order import PAPERS, PARTS, Order
from hub.storage.durable import replace_file

_MOST_PLAYERS = max(game.players[-1] for game in GAMES.values())
_NO_HOUSE = (
    "This is for the six rooms that the kit starts with. If you set up a house on the page of a hub "
    "that ran with --data, give that folder as --house."
)


def _parts(_context: click.Context, _option: click.Parameter, given: Sequence[str]) -> Collection[str]:
    names = [name.strip().lower() for each in given for name in each.split(",")]
    for name in names:
        if name not in PARTS:
            raise click.BadParameter(f"no part {shown(name)}. Choose from {', '.join(PARTS)}.")
    return names or PARTS


def _rooms(house: House, given: Sequence[str]) -> list[str]:
    names = [room.name for room in house.rooms]
    for name in given:
        if not matching(name, names):
            raise KitError(f"this house has {NO_SUCH_ROOM(name, names)}")
    chosen = {matching(name, names) for name in given}
    return [name for name in names if name in chosen]


def _check_target(out: Path) -> None:
    if out.is_dir():
        raise KitError(f"{out} is a folder. Give a file, such as: --out {out / 'roomcard.pdf'}")
    if not out.parent.is_dir():
        raise KitError(f"there is no folder {out.parent}. Make it, or give another --out.")
    if out.exists():
        if out.is_file():
            with out.open("rb") as file:
                if file.read(5) in (b"%PDF-", b""):
                    return
        raise KitError(f"{out} is not a PDF, so it was left alone. Give another --out.")


def _save(out: Path, content: bytes) -> None:
    try:
        replace_file(out, content)
    except OSError as error:
        advice = "Close it if it is open, or give another --out."
        raise KitError(f"can't write {out}: {error.strerror or error}. {advice}") from error


@click.command("print")
@house_option
@click.option(
    "--out",
    type=click.Path(path_type=Path),
    default="roomcard.pdf",
    show_default=True,
    metavar="FILE.pdf",
    help="The PDF to write. It replaces an older PDF, and no other kind of file.",
)
@click.option(
    "--paper", type=click.Choice(list(PAPERS), case_sensitive=False), default="a4", show_default=True
)
@click.option(
    "--players",
    type=click.IntRange(1, MOST_GUESTS),
    metavar="N",
    help=f"How many player cards. [default: {_MOST_PLAYERS}, or more if the guest list or the rules need it]",
)
@click.option(
    "--only",
    "parts",
    multiple=True,
    callback=_parts,
    metavar="PART,...",
    help=f"Print only these: {', '.join(PARTS)}.",
)
@click.option(
    "--room",
    "rooms",
    multiple=True,
    metavar="NAME",
    help="Signs, tags and cards for this room only. Repeatable.",
)
@language_option("The language to print in. [default: the house's]")
def command(
    house: House,
    out: Path,
    paper: str,
    players: int | None,
    parts: Collection[str],
    rooms: Sequence[str],
    language: str | None,
) -> None:
    """Write one PDF for this house: rules, player cards, signs, a hood, tag labels and Room Cards."""
    order = Order(parts, paper, _rooms(house, rooms), players, language or "")
    _check_target(out)
    try:
        printed = make_pdf(house, order, GAMES)
    except Refusal as refusal:
        raise KitError(refusal.text) from refusal
    _save(out, printed.pdf)
    for warning in printed.warnings:
        click.echo(f"Warning: {warning}", err=True)
    if house.folder is None:
        click.echo(_NO_HOUSE)
    click.echo(f"Wrote {out}. Print it on {paper.title()} at 100%, on one side.")
    for part, pages in printed.pages.items():
        click.echo(f"  {part:<8} " + (f"pages {pages[0]}-{pages[-1]}" if pages[1:] else f"page {pages[0]}"))
