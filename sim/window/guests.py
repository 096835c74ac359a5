"""A guest's token, wherever it is drawn, with as much about them as the viewer may know."""

from hub.look import palette
from hub.look.plan import Point
from hub.tv.paint import Box, Canvas
from sim.window.controls import Control, Controls
from sim.window.sitting import Sitting
from sim.world import Attendee

NAMED_RADIUS = 11  # a smaller token has no room for a name


def draw_guest(
    canvas: Canvas, controls: Controls, sitting: Sitting, guest: Attendee, centre: Point, radius: float
) -> None:
    x, y = centre
    you = sitting.coach is not None and sitting.coach.guest is guest
    bad, armed = sitting.known_of(guest.name)
    ring = palette.EMBER if bad else palette.SKY if you else ""
    canvas.disc(centre, radius + 2, palette.NIGHT)
    canvas.token(sitting.number(guest.name), centre, radius, out=guest.out or guest.lying, ring=ring)
    if guest.lying:
        canvas.disc(centre, radius, palette.EMBER)
        gentle = sitting.evening.kit.house.options.gentle
        canvas.icon("snowflake" if gentle else "skull", centre, radius * 1.4, palette.NIGHT)
    if bad:
        _badge(
            canvas, (x - radius * 0.9, y - radius * 0.7), radius, "knife" if armed else "mask", palette.EMBER
        )
    if guest.doing:
        _badge(canvas, (x + radius * 0.9, y - radius * 0.7), radius, "dots", palette.MOON)
    if radius >= NAMED_RADIUS or you:
        name, size = "You" if you else guest.name, max(min(radius * 0.85, 16), 11)
        wide = round(canvas.text_width(name, size, "Bold")) + 9
        tag = Box(x - wide / 2, y + radius - 1, wide, size * 1.25)
        canvas.panel(tag, palette.SKY if you else palette.NIGHT, 6)
        ink = palette.NIGHT if you else palette.MIST if guest.out else palette.MOON
        canvas.text(name, tag, size, ink, "Bold", align="centre")
    player = sitting.player
    if player and player.can_move and (move := player.pick_move(guest.name)):
        reach = radius + 2
        controls.add(
            move.control, Control(Box(x - reach, y - reach, 2 * reach, 2 * reach), move.do, radius=reach)
        )


def _badge(canvas: Canvas, centre: Point, radius: float, icon: str, colour: str) -> None:
    size = max(radius * 0.55, 6)
    canvas.disc(centre, size + 1, palette.NIGHT)
    canvas.disc(centre, size, colour)
    canvas.icon(icon, centre, size * 1.5, palette.NIGHT)
