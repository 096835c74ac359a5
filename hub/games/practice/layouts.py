"""The practice round on the TV: the steps, with a lamp for each that a guest has done."""

from collections.abc import Sequence
from math import ceil

from hub.engine.view import Mark, Seat, View
from hub.look.palette import EMBER, LAMP, MINT, MIST, MOON, NIGHT, SHADE, SKY, WALL
from hub.tv import parts
from hub.tv.cues import Cue
from hub.tv.layout import Layout
from hub.tv.paint import Box, Canvas, inset, mix
from hub.tv.parts import GAP, Scene, left, top

from .notices import BODY, CHECKLIST, RECAP, Checklist, Recap
from .state import Step
from .words import msg, plural

STEPS = {
    Step.TAP: ("card", msg("Tap"), msg("Use your card, or your name and pictures.")),
    Step.ROLE: ("mask", msg("See your role"), msg("Hold to peek. It is your secret.")),
    Step.TASK: ("tick", msg("Do a task"), msg("Act it out, and press Done.")),
    Step.KILL: ("knife", msg("Mime a kill"), msg("Sneak up on a chair, and press Killed.")),
    Step.ANSWER: ("bell", msg("Answer the alarm"), msg("It rings when a body is found.")),
    Step.CHOOSE: ("person", msg("Choose someone"), msg("Tap again, and pick any name.")),
    Step.VOTE: ("ballot", msg("Vote in secret"), msg("Read the buttons: they change places.")),
}
_SECONDS_LEFT = plural("second left", "seconds left")
_ROOM_FOR_HINTS = 36  # guests; more need the space
_ROW = (330, 64)  # the shape of a guest's row


def _icon(name: str, scene: Scene) -> str:
    return "snowflake" if name in ("knife", "skull") and scene.view.lobby.options.gentle else name


def _columns(box: Box, count: int, gap: float) -> list[Box]:
    wide = (box.width + gap) / count - gap
    return [Box(box.x + at * (wide + gap), box.y, wide, box.height) for at in range(count)]


def checklist(canvas: Canvas, scene: Scene, match: View) -> None:
    notice = match.notice
    assert isinstance(notice, Checklist)
    head, rest = top(scene.area, 122)
    words = parts.figures(canvas, head, [] if scene.left is None else [(scene.left, _SECONDS_LEFT)])
    parts.heading(canvas, words, notice.headline, notice.detail)
    has_hints = len(notice.seats) <= _ROOM_FOR_HINTS and rest.height > 400
    cards, guests = top(rest, 132 if has_hints else 64, 14)
    for at, (step, box) in enumerate(zip(notice.steps, _columns(cards, len(notice.steps), GAP), strict=True)):
        share = sum(row[at] for row in notice.done) / max(len(notice.done), 1)
        _step(canvas, scene, box, step, share, is_now=step in notice.steps_now)
    _guests(canvas, guests, notice)


def _step(canvas: Canvas, scene: Scene, box: Box, step: Step, share: float, *, is_now: bool) -> None:
    """With a bar for the share of the guests who have done it."""
    icon, title, hint = STEPS[step]
    colour = LAMP if is_now else MIST
    canvas.panel(box, WALL if is_now else mix(NIGHT, WALL, 0.5), 14)
    body, bar = top(inset(box, 12, 6), box.height - 24, 2)
    name, below = top(body, 40 if box.height < 100 else 46)
    picture, name = left(name, 36, 8)
    canvas.icon(_icon(icon, scene), picture.centre, 34, colour)
    canvas.text(title, name, 26, MOON if is_now else MIST, "Bold", lines=2, smallest=15)
    if below.height > 30:
        canvas.text(hint, below, 22, mix(MIST, MOON, 0.3), lines=3, valign="top", smallest=15)
    canvas.panel(bar._replace(height=6), SHADE, 3)
    if share:
        canvas.panel(bar._replace(width=max(bar.width * share, 6), height=6), MINT, 3)


def _guests(canvas: Canvas, box: Box, notice: Checklist) -> None:
    def cell(columns: int) -> tuple[float, float]:
        rows = max(ceil(len(notice.seats) / columns), 1)
        return (box.width + GAP) / columns - GAP, min((box.height + 5) / rows - 5, 88)

    columns = max(range(2, 7), key=lambda n: min(cell(n)[0] / _ROW[0], cell(n)[1] / _ROW[1]))
    wide, tall = cell(columns)
    for at, (seat, done) in enumerate(zip(notice.seats, notice.done, strict=True)):
        y, x = divmod(at, columns)
        _guest(canvas, Box(box.x + x * (wide + GAP), box.y + y * (tall + 5), wide, tall), seat, done)


def _guest(canvas: Canvas, cell: Box, seat: Seat, done: Sequence[bool]) -> None:
    is_through = seat.mark == Mark.DONE
    canvas.panel(
        cell, mix(WALL, MINT, 0.25) if is_through else mix(WALL, SHADE, 0.55), min(cell.height / 4, 14)
    )
    radius, middle = min(cell.height * 0.37, 26), cell.centre[1]
    picture, rest = left(inset(cell, 6, 0), 2 * radius + 4, 4)
    canvas.token(seat.number, picture.centre, radius)
    step = min(rest.width * 0.46 / len(done), cell.height * 0.62)
    name, lamps = left(rest, rest.width - step * len(done))
    size = min(max(cell.height * 0.5, 20), 34)
    canvas.text(seat.name, name, size, MOON, "Semibold", smallest=min(size, 19))
    for at, is_done in enumerate(done):
        centre = (lamps.x + (at + 0.5) * step, middle)
        canvas.disc(centre, step * 0.42, MINT if is_done else NIGHT)
        if is_done and step > 18:
            canvas.icon("tick", centre, step * 0.54, NIGHT)


def body(canvas: Canvas, scene: Scene, match: View) -> None:
    """A body, and the alarm that it leads to."""
    words, side = left(scene.area, 600, 28)
    x, y = side.centre
    canvas.glow((x, y), 380, LAMP, 0.4)
    canvas.disc((x, y), 170, LAMP)
    canvas.icon("bell", (x, y), 200, NIGHT)
    parts.poster(canvas, words, _icon("skull", scene), match.notice, EMBER)


def recap(canvas: Canvas, scene: Scene, match: View) -> None:
    """The three things to remember."""
    notice = match.notice
    assert isinstance(notice, Recap)
    title, rest = top(scene.area, 110, 14)
    canvas.text(notice.headline, title, 84, MINT, "Black", align="centre", smallest=36)
    colours = (SKY, EMBER, LAMP)
    for box, colour, (icon, lesson) in zip(
        _columns(rest, len(colours), 20), colours, notice.points, strict=True
    ):
        canvas.panel(box, mix(NIGHT, WALL, 0.8), 20)
        picture, words = top(inset(box, 22, 18), box.height * 0.46, 8)
        radius = picture.height * 0.4
        canvas.glow(picture.centre, radius * 2.2, colour, 0.3)
        canvas.disc(picture.centre, radius, colour)
        canvas.icon(_icon(icon, scene), picture.centre, radius * 1.15, NIGHT)
        canvas.text(lesson, words, 34, MOON, "Semibold", align="centre", valign="top", lines=5, smallest=20)


LAYOUTS = {
    CHECKLIST: Layout("practice", checklist),
    BODY: Layout("practice-body", body, lambda _: LAMP, sound=Cue.REVEAL),
    RECAP: Layout("practice-recap", recap, lambda _: MINT, sound=Cue.WIN),
}
