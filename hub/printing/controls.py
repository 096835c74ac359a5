"""How to work a station, as rows of a picture and a sentence, for the signs and the rules."""

from collections.abc import Sequence
from typing import Any

from hub.engine.game import Game
from hub.engine.printouts import Picture, Step
from hub.engine.words import msg
from hub.look.palette import GLOW, MIST, NIGHT

from .sheets import Area, Sheets

TAP = Step(
    "card",
    msg("Lay your card on, and leave it there"),
    msg("Look under the hood. Take the card away when you have finished."),
)
PRESS = Step(
    "buttons",
    msg("Press a button"),
    msg("The screen says what each does. They change places, so read first."),
)
PEEK = Step("left", msg("Hold the left button"), msg("With your card on, it shows your role for a moment."))
MENU = Step(
    "middle",
    msg("Hold the middle button"),
    msg("With your card on, it opens the menu: pause, leave or a lost card."),
)
PHONE = Step(
    "phone",
    msg("At a phone or tablet, touch your name"),
    msg("Then your three pictures: that is your tap. Every button is on the screen."),
)

_LETTERS_A_LINE = 95  # a longer detail gets two lines

# Each tone's start, length and pitch, in a picture 30 by 12.
_TONES = {
    "number": ((2, 6, 0), (9.3, 6, 0), (17.5, 2.4, 0), (21.5, 2.4, 0), (25.5, 2.4, 0)),
    "low": ((6, 8, -2.5), (16, 8, -2.5)),
    "falling": ((7, 8, 2), (15, 8, -2.5)),
    "rising": ((6, 3.6, -3), (10.8, 3.6, -1), (15.6, 3.6, 1), (20.4, 3.6, 3)),
}


def steps_for(game: Game[Any]) -> tuple[Step, ...]:
    """The kit's steps, with the game's own among them."""
    return (TAP, PRESS, PEEK, *game.printouts.steps, MENU, PHONE)


def draw_steps(sheets: Sheets, area: Area, steps: Sequence[Step], size: float) -> None:
    height = area.height / len(steps)
    for at, step in enumerate(steps):
        row = area.part(0, at * height, area.width, height)
        if at:
            sheets.line([row.at(0, 0), row.at(row.width, 0)])
        _picture(sheets, row.part(0, height / 2 - 6, 30, 12), step.picture)
        words = row.part(36, 0, row.width - 36, height)
        is_long = len(sheets.say(step.detail)) > _LETTERS_A_LINE
        heading, detail = size * 0.45, size * (0.66 if is_long else 0.34)
        top = (height - heading - detail) / 2
        sheets.text(words.part(0, top, words.width, heading), step.heading, size, "Bold")
        sheets.text(words.part(0, top + heading, words.width, detail), step.detail, size * 0.72)


def _picture(sheets: Sheets, area: Area, name: Picture) -> None:
    if name in _TONES:
        sheets.box(area, fill=GLOW, radius=2)
        for start, length, pitch in _TONES[name]:
            sheets.box(area.part(start, 4.8 - pitch, length, 2.4), fill=NIGHT, radius=1)
    elif name == "card":
        sheets.box(area.part(6, 1.3, 18, 9.4), NIGHT, radius=1.2, width=0.4)
        sheets.token(area.part(8, 3, 6, 6))
        for down in (4.8, 7.2):
            sheets.line([area.at(15.5, down), area.at(22, down)], NIGHT, 0.4)
    elif name == "phone":
        sheets.box(area.part(12, 1.3, 6, 9.4), NIGHT, radius=1.2, width=0.4)
        sheets.token(area.part(13.3, 4.3, 3.4, 3.4))
    elif name == "tag":
        for left in (0, 10.5, 21):
            sheets.box(area.part(left, 1.5, 9, 9), NIGHT, radius=1.2, width=0.4)
            sheets.house(area.at(left + 2, 3.4), 5)
    else:
        for left, button in zip((0, 10.5, 21), ("left", "middle", "right"), strict=True):
            _button(sheets, area.part(left, 1.5, 9, 9), button, lit=name in (button, "buttons"))


def _button(sheets: Sheets, area: Area, which: str, *, lit: bool) -> None:
    if lit:
        sheets.token(area)
    ink = NIGHT if lit else MIST
    if which == "middle":
        sheets.token(area.inset(2.8), fill=ink)
    else:
        tip, base = (2.2, 5.9) if which == "left" else (6.8, 3.1)
        sheets.shape([area.at(tip, 4.5), area.at(base, 2.4), area.at(base, 6.6)], ink)
