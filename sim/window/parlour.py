"""The guests at a gathering: who says what, and who points at whom."""

from collections import Counter
from math import ceil

from hub.engine.view import Stage
from hub.look import palette
from hub.look.plan import Point
from hub.tv.paint import Box, Canvas, inset
from sim.window.controls import Controls
from sim.window.guests import draw_guest
from sim.window.sitting import Sitting

IN_A_ROW = 12
ROWS = ((24, (84,)), (16, (40, 114)), (11, (18, 73, 128)))  # a token's radius, and each row's height


def draw_parlour(canvas: Canvas, controls: Controls, sitting: Sitting, box: Box) -> None:
    world = sitting.evening.world
    canvas.panel(box, palette.WALL)
    canvas.glow(box.centre, box.width / 2, palette.LAMP, 0.22, squash=box.height / box.width)
    radius, rows = ROWS[min(ceil(len(world.players) / IN_A_ROW), len(ROWS)) - 1]
    across = ceil(len(world.players) / len(rows))
    hands = world.hands if sitting.stage == Stage.VOTE else {}  # they all go up at once
    if sitting.coach and sitting.coach.name in world.hands:
        hands = hands | {sitting.coach.name: world.hands[sitting.coach.name]}
    votes, places = Counter(hands.values()), {}
    for at, guest in enumerate(world.players):
        row, column = divmod(at, across)
        x = box.x + 8 + (column + 0.5) * (box.width - 16) / across
        y = box.y + rows[row]
        places[guest.name] = x, y - radius
        draw_guest(canvas, controls, sitting, guest, (x, y), radius)
        if guest.name in hands:
            target = hands[guest.name]
            words, ink = (f"at {target}", palette.LAMP) if target else ("abstains", palette.MIST)
            below = Box(x - 35, y + radius * 1.9 + 2, 70, 18)
            canvas.text(words, below, min(radius + 1, 14), ink, "Semibold", align="centre")
        if count := votes[guest.name]:
            badge = Box(x + radius * 0.4, y - radius - 8, 24, 24)
            canvas.panel(badge, palette.EMBER, 12)
            canvas.text(str(count), badge, 16, palette.NIGHT, "Black", align="centre")
    if sitting.stage == Stage.CLOCK and world.remarks:
        latest = world.remarks[-1]
        _bubble(canvas, sitting.say(latest.words), places[latest.speaker], box)


def _bubble(canvas: Canvas, words: str, mouth: Point, within: Box) -> None:
    (x, y), wide = mouth, round(canvas.text_width(words, 19, "Semibold")) + 28
    left = min(max(x - wide / 2, within.x + 4), within.x + within.width - wide - 4)
    box = Box(left, y - 48, wide, 34)
    canvas.shape(((x - 8, y - 16), (x + 8, y - 16), (x, y - 3)), palette.MOON)
    canvas.panel(box, palette.MOON, 14)
    canvas.text(words, inset(box, 8, 0), 19, palette.NIGHT, "Semibold", align="centre")
