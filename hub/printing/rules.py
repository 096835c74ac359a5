"""A game's rules sheet."""

from collections.abc import Sequence
from typing import Any

from hub.engine.game import Game
from hub.engine.printouts import RuleSection, Variant
from hub.engine.text import Term
from hub.engine.words import msg
from hub.files.house import House
from hub.look.palette import GLOW, SHADE

from .controls import draw_steps, steps_for
from .sheets import SMALLEST, Area, Sheets

NOTE = msg("Hand this round before the deal. Nothing on it is secret.")
GUTTER = 7.0
INDENT, HEADING, AFTER_A_POINT, AFTER_A_SECTION = 0.68, 0.66, 0.1, 0.16  # in mm for each point of type


def rules_sheet(sheets: Sheets, house: House, game: Game[Any]) -> None:
    body = sheets.page(msg("Rules: {game}", game=game.title), NOTE)
    sheets.text(body.part(0, 0, body.width, 19), game.title, 44, "Black")
    facts = msg(
        "{fewest} to {most} players. Gathering Room: {room}.",
        fewest=game.seats(house.options)[0],
        most=game.seats(house.options)[-1],
        room=Term(house.gathering_room),
    )
    sheets.text(body.part(0, 19, body.width, 7), facts, 14, colour=SHADE)
    steps = steps_for(game)
    bare_rooms = game.printouts.bare_rooms if any(room.bare for room in house.rooms) else None
    rulebook = game.printouts.rulebook(house.options, house.timings) if game.printouts.rulebook else None
    if rulebook:
        _columns(sheets, body.part(0, 28, body.width, 124), rulebook.sections, 2, 11)
        draw_steps(sheets, body.part(0, 153, body.width, 64 if bare_rooms else 77), steps, 13.5)
    else:
        _numbered(sheets, body.part(0, 31, body.width, 90), game.amend(game.how_to_play, house.options))
        sheets.text(body.part(0, 126, body.width, 10), msg("At a station"), 22, "Black")
        draw_steps(sheets, body.part(0, 137, body.width, min(15.6 * len(steps), 80)), steps, 14.5)
    if bare_rooms:
        box = body.part(0, 218, body.width, 14)
        sheets.box(box, fill=GLOW, radius=2)
        sheets.text(box.part(4, 1, box.width - 8, 12), bare_rooms.note, 12, "Semibold")
    for variant in rulebook.variants if rulebook else ():
        variant_sheet(sheets, msg("{game}: {rules}", game=game.title, rules=variant.title), variant)


def variant_sheet(sheets: Sheets, title: str, variant: Variant) -> None:
    body = sheets.page(title, NOTE)
    sheets.text(body.part(0, 0, body.width, 19), variant.title, 44, "Black")
    sheets.text(body.part(0, 19, body.width, 13), variant.summary, 14, colour=SHADE, top=True)
    _columns(sheets, body.part(0, 36, body.width, 196), variant.sections, 1, 15)


def _numbered(sheets: Sheets, area: Area, rules: Sequence[str]) -> None:
    height = area.height / len(rules)
    for at, rule in enumerate(rules):
        row = area.part(0, at * height, area.width, height)
        sheets.token(row.part(0, height / 2 - 5.5, 11, 11), str(at + 1))
        sheets.text(row.part(16, 1, row.width - 16, height - 2), rule, 15)


def _columns(sheets: Sheets, area: Area, sections: Sequence[RuleSection], count: int, size: float) -> None:
    """The sections are shared evenly among the columns, in the largest type up to `size` that fits."""
    width, each = (area.width + GUTTER) / count - GUTTER, -(-len(sections) // count)
    columns = [sections[at : at + each] for at in range(0, len(sections), each)]
    while size > SMALLEST and any(_height(sheets, column, width, size) > area.height for column in columns):
        size *= 0.97
    for across, column in enumerate(columns):
        rest = area.part(across * (width + GUTTER), 0, width, area.height)
        for at, section in enumerate(column):
            number = across * each + at + 1
            _section(
                sheets,
                rest.part(0, _height(sheets, column[:at], width, size), width, 0),
                number,
                section,
                size,
            )


def _section(sheets: Sheets, corner: Area, number: int, section: RuleSection, size: float) -> None:
    indent, y = size * INDENT, size * HEADING
    disc = indent * 0.8
    sheets.token(corner.part(0, (y - disc) / 2, disc, disc), str(number))
    sheets.text(corner.part(indent, 0, corner.width - indent, y), section.heading, size * 1.3, "Black")
    for point in section.points:
        height = sheets.height_of(point, corner.width - indent, size) + size * AFTER_A_POINT
        sheets.text(corner.part(indent, y, corner.width - indent, height), point, size, top=True)
        y += height


def _height(sheets: Sheets, sections: Sequence[RuleSection], width: float, size: float) -> float:
    points = [point for section in sections for point in section.points]
    text = sum(sheets.height_of(point, width - size * INDENT, size) for point in points)
    return text + size * (AFTER_A_POINT * len(points) + (HEADING + AFTER_A_SECTION) * len(sections))
