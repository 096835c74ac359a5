"""The evening's standings, between games."""

from collections.abc import Sequence
from math import ceil

from msgspec.structs import astuple

from hub.engine.points import KINDS
from hub.engine.standings import PODIUM_PLACES, Standing
from hub.engine.words import msg, plural
from hub.look.palette import LAMP, MINT, MIST, MOON, NIGHT, POINT_COLOURS, SHADE, WALL
from hub.party.view import EveningView

from .paint import Box, Canvas, inset, mix
from .parts import GAP, Scene, left, top

PAGE_SECONDS = 10
_MOST_A_PAGE = 20
_ONE_COLUMN = 7  # or fewer


def pages(evening: EveningView) -> int:
    return ceil(len(evening.standings) / _MOST_A_PAGE)


def table(canvas: Canvas, scene: Scene) -> None:
    evening = scene.view.evening
    count, page = pages(evening), int(scene.age // PAGE_SECONDS) % pages(evening)
    a_page = ceil(len(evening.standings) / count)
    title, rest = top(scene.area, 70)
    canvas.text(evening.headline, title, 58, MOON, "Black", smallest=26)
    line, rest = top(rest, 30, 10)
    after = plural("After {count} game", "After {count} games", count=evening.games)
    if count > 1:
        after = msg("{after}, page {page} of {pages}", after=after, page=page + 1, pages=count)
    label, key = left(line, 430)
    canvas.label(after, label, LAMP)
    _key(canvas, key, evening.standings)
    columns = 1 if a_page <= _ONE_COLUMN else 2
    rows = ceil(a_page / columns)
    wide, tall = (rest.width + 24) / columns - 24, min((rest.height + GAP / 2) / rows - GAP / 2, 104)
    for at, standing in enumerate(evening.standings[page * a_page :][:a_page]):
        column, row = divmod(at, rows)
        cell = Box(rest.x + column * (wide + 24), rest.y + row * (tall + GAP / 2), wide, tall)
        _row(canvas, cell, standing, best=evening.standings[0].total)


def _key(canvas: Canvas, box: Box, standings: Sequence[Standing]) -> None:
    """The colours that the bars use, from the right."""
    earned = map(any, zip(*(astuple(standing.points) for standing in standings), strict=True))
    used = [
        (kind, colour) for kind, colour, is_used in zip(KINDS, POINT_COLOURS, earned, strict=True) if is_used
    ]
    right = box.x + box.width
    for kind, colour in reversed(used):
        wide = min(canvas.text_width(kind, 21) + 4, box.width / len(used) - 36)
        canvas.text(kind, Box(right - wide, box.y, wide, box.height), 21, MIST, smallest=13)
        canvas.panel(Box(right - wide - 20, box.centre[1] - 7, 14, 14), colour, 3)
        right -= wide + 36


def _row(canvas: Canvas, cell: Box, standing: Standing, best: int) -> None:
    leads, size = standing.place == 1, min(cell.height * 0.62, cell.width / 19, 44)
    canvas.panel(cell, mix(WALL, LAMP, 0.16) if leads else mix(WALL, SHADE, 0.45), min(cell.height / 4, 14))
    place, rest = left(inset(cell, 6, 0), size * 1.5, 6)
    ink = LAMP if standing.place <= PODIUM_PLACES else MIST
    canvas.text(str(standing.place), place, size, ink, "Black", align="centre", smallest=14)
    radius = min(cell.height * 0.38, size * 0.72)
    canvas.token(standing.number, (rest.x + radius, cell.centre[1]), radius)
    rest = left(rest, 2 * radius, 10)[1]
    rest, figures = left(rest, rest.width - size * 3.4)
    name, bar = left(rest, min(rest.width * 0.64, 420), 8)
    canvas.text(standing.name, name, size, MOON, "Semibold", lines=2, smallest=min(size, 20))
    _bar(canvas, inset(bar, 0, cell.height * 0.32), standing, best)
    total, gained = left(figures, size * 2, 6)
    canvas.text(
        str(standing.total), total, size, LAMP if leads else MOON, "Black", align="right", smallest=14
    )
    if standing.gained:
        canvas.text(f"+{standing.gained}", gained, size * 0.68, MINT, "Bold", smallest=12)


def _bar(canvas: Canvas, box: Box, standing: Standing, best: int) -> None:
    canvas.panel(box, NIGHT, 4)
    x = box.x
    for points, colour in zip(astuple(standing.points), POINT_COLOURS, strict=True):
        if points > 0:
            wide = box.width * points / max(best, points)
            canvas.panel(Box(x, box.y, max(wide - 2, 1), box.height), colour, 4)
            x += wide
