"""The end of the evening."""

from collections.abc import Sequence
from math import ceil
from random import Random

from hub.engine.standings import POINTS, Standing, podium
from hub.engine.text import listed
from hub.engine.words import plural
from hub.look.palette import GLOW, LAMP, MEDALS, MOON, NIGHT, TOKENS

from .paint import Box, Canvas, inset, mix
from .parts import Scene, left, top

_HEIGHTS = {1: 0.42, 2: 0.31, 3: 0.23}  # of the stage
_WIDEST_STEP = 760
_IN_A_LIST, _NARROWEST_LIST = 5, 250
_MOST_NAMED = 24


def screen(canvas: Canvas, scene: Scene) -> None:
    evening = scene.view.evening
    title, stage = top(scene.area, 84, 6)
    _confetti(canvas, stage)
    canvas.text(evening.headline, title, 70, GLOW, "Black", align="centre", smallest=28)
    steps = podium(evening.standings)
    places = [place for place in (2, 1, 3) if place in steps]
    wide = min(stage.width / len(places), _WIDEST_STEP)
    middle = stage.centre[0] + (places.index(1) + 0.5 - len(places) / 2) * wide
    canvas.glow((middle, stage.y + 170), 330, LAMP, 0.28, squash=0.8)
    for at, place in enumerate(places):
        column = Box(stage.centre[0] + (at - len(places) / 2) * wide, stage.y, wide, stage.height)
        above, step = top(inset(column, 5, 0), stage.height * (1 - _HEIGHTS[place]))
        _step(canvas, step, steps[place][0])
        _guests(canvas, inset(above, 6, 8), steps[place])


def _confetti(canvas: Canvas, box: Box) -> None:
    """Faint and still, so that it hides no name and costs no frames."""
    rng = Random(0)
    for at in range(70):
        centre = box.x + rng.random() * box.width, box.y + rng.random() ** 1.5 * box.height * 0.7
        canvas.disc(centre, rng.choice((3, 4, 6)), TOKENS[at % len(TOKENS)], alpha=0.3)


def _step(canvas: Canvas, box: Box, standing: Standing) -> None:
    colour = MEDALS[standing.place - 1]
    canvas.panel(box, mix(colour, NIGHT, 0.14), 14)
    canvas.panel(top(box, 12)[0], mix(colour, MOON, 0.45), 6)
    place, points = top(top(box, 12)[1], box.height - 58)
    canvas.text(str(standing.place), place, 120, NIGHT, "Black", align="centre", smallest=24)
    canvas.text(
        POINTS(count=standing.total), inset(points, 8, 2), 32, NIGHT, "Bold", align="centre", valign="top"
    )


def _guests(canvas: Canvas, box: Box, tied: Sequence[Standing]) -> None:
    """They stand on their step: one large, a few in a list, or a crowd as a sentence."""
    lists = ceil(len(tied) / _IN_A_LIST)
    if len(tied) == 1:
        above, name = top(box, box.height - 72)
        radius = min(74 if tied[0].place == 1 else 58, above.height / 2 - 22)
        centre = above.centre[0], above.y + above.height - radius - 4
        canvas.token(tied[0].number, centre, radius, ring=MEDALS[tied[0].place - 1])
        if tied[0].place == 1:
            canvas.icon("star", (centre[0], centre[1] - radius - 32), 42, LAMP)
        canvas.text(tied[0].name, name, 56, MOON, "Black", align="centre", lines=2, smallest=22)
    elif box.width / lists >= _NARROWEST_LIST:
        rows, wide = ceil(len(tied) / lists), box.width / lists
        for at in range(lists):
            _list(canvas, box._replace(x=box.x + at * wide, width=wide - 8), tied[at * rows :][:rows], rows)
    else:
        names = [standing.name for standing in tied]
        if len(names) > _MOST_NAMED:
            unnamed = len(names) - _MOST_NAMED + 1
            names[-unnamed:] = [plural("{count} more", "{count} more", count=unnamed)]
        canvas.text(
            listed(names), box, 40, MOON, "Bold", align="centre", valign="bottom", lines=12, smallest=17
        )


def _list(canvas: Canvas, box: Box, tied: Sequence[Standing], rows: int) -> None:
    tall = min(box.height / rows, 76)
    size, radius = tall * 0.62, tall * 0.42
    longest = max(canvas.text_width(standing.name, size, "Bold") for standing in tied)
    wide = min(2 * radius + longest + 18, box.width)
    for at, standing in enumerate(tied):
        row = Box(box.centre[0] - wide / 2, box.y + box.height - (len(tied) - at) * tall, wide, tall)
        canvas.token(standing.number, (row.x + radius, row.centre[1]), radius)
        canvas.text(standing.name, left(row, 2 * radius, 12)[1], size, MOON, "Bold", lines=2, smallest=18)
