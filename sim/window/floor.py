"""The floor plan: the rooms, their stations, and the guests on their way between them."""

import math
from functools import lru_cache, partial

import pygame

from firmware.screen import Page, render
from hub.engine.text import Term
from hub.engine.view import Stage
from hub.look import palette
from hub.look.plan import Point, on_the_way
from hub.tv import furniture, sprites
from hub.tv.house import HouseMap
from hub.tv.paint import Box, Canvas, inset
from sim.bare import Bare
from sim.window import station
from sim.window.controls import Control, Controls, keycap
from sim.window.guests import draw_guest
from sim.window.sitting import Sitting
from sim.world import Attendee, Walk

ROOM_KEYS = "1234567890-="
NAME_HEIGHT = 28
CELLS = (56, 48, 41, 32, 26, 21, 16)  # a guest's share of the floor, as a room fills
WALKER = 13
BARE_SIGN = Page("Bare station", "A reader and a buzzer. The buttons here stand for its tags.")


@lru_cache(maxsize=24)
def _silhouette(size: tuple[int, int], kind: str) -> pygame.Surface:
    fine, pen = sprites.sheet(size)
    furniture.draw(pen, fine.size, kind, downstairs=False)
    return sprites.inked(fine.reduce(sprites.FINE), palette.NIGHT)


class Floor:
    def __init__(self, sitting: Sitting, box: Box) -> None:
        self._sitting = sitting
        self._world = sitting.evening.world
        rooms = list(self._world.booths)
        self._house = HouseMap(rooms, box, roof=0.085 if len(rooms) <= 10 else 0)
        self._stations = {room: self._station_box(room) for room in rooms[::2] + rooms[1::2]}  # as read
        self._spots = {room: [self._lay_spots(room, cell) for cell in CELLS] for room in rooms}
        self._places: dict[str, dict[Attendee, int]] = {room: {} for room in rooms}
        self._shown_at: dict[Attendee, Point] = {}
        self._drawn = -math.inf  # on the house's clock
        self._scenery: tuple[object, pygame.Surface] | None = None

    def _below(self, room: str) -> bool:
        return bool(self._house.plan[room].y)

    def _name_box(self, room: str) -> Box:
        box = self._house.rooms[room]
        return box._replace(y=box.y + (box.height - NAME_HEIGHT) * self._below(room), height=NAME_HEIGHT)

    def _station_box(self, room: str) -> Box:
        box, (wide, tall) = self._house.rooms[room], station.SMALL
        x = box.x + 6 if box.width > wide + 50 else box.centre[0] - wide / 2
        y = box.y + box.height - NAME_HEIGHT - tall if self._below(room) else box.y + NAME_HEIGHT
        return Box(x, y, wide, tall)

    def _lay_spots(self, room: str, cell: int) -> list[Point]:
        """Where guests can stand, nearest to the station first."""
        box, case = inset(self._house.rooms[room], 3), self._stations[room]
        across, down = int(box.width // cell), int((box.height - NAME_HEIGHT + 6) // cell)
        clear, spots = inset(case, -cell * 0.36), []
        for row in range(down):
            y = box.y + (row + 0.42) * cell if self._below(room) else box.y + box.height - (row + 0.58) * cell
            for x in (box.x + (column + 0.5) * box.width / across for column in range(across)):
                if not (clear.x < x < clear.x + clear.width and clear.y < y < clear.y + clear.height):
                    spots.append((x, y))
        return sorted(spots, key=partial(math.dist, case.centre))

    def draw_scenery(self, canvas: Canvas) -> None:
        """The sky and the house, which cover the whole window."""
        sitting = self._sitting
        occupied = {guest.room for guest in self._world.players if not guest.walk}
        lit = [room for room in self._stations if room in occupied and sitting.sees_room(room)]
        alarm = sitting.stage == Stage.ALARM
        key = canvas.surface.get_size(), lit, alarm
        if not self._scenery or self._scenery[0] != key:
            canvas.backdrop()
            canvas.veil(0.16 * alarm, palette.EMBER)
            colour = palette.EMBER if alarm else palette.LAMP
            self._house.draw(canvas, lit, colour=colour, names=False, furnished=False)
            for at, room in enumerate(self._house.rooms):
                self._furnish(canvas, room, furniture.for_room(room, at))
                ink = palette.NIGHT if room in lit else palette.MIST
                box = inset(self._name_box(room), 26, 0)
                canvas.text(
                    sitting.say(Term(room)), box, 18, ink, "Bold", align="centre", lines=2, smallest=10
                )
            self._scenery = key, canvas.surface.copy()
        else:
            canvas.surface.blit(self._scenery[1], (0, 0))

    def _furnish(self, canvas: Canvas, room: str, kind: str) -> None:
        """Beside the station, where the room is wide enough."""
        box, case = self._house.rooms[room], self._stations[room]
        left = case.x + case.width - 6
        if (wide := box.x + box.width - left) > 80:
            area = canvas.pixels(Box(left, case.y + case.height - 160, wide, 160))
            canvas.blit(_silhouette(area.size, kind), area.topleft, 0.3)

    def draw(self, canvas: Canvas, controls: Controls) -> None:
        sitting, player = self._sitting, self._sitting.player
        for at, (room, box) in enumerate(self._stations.items()):
            station.draw_small(canvas, box, face_in(sitting, room))
            if player and player.can_move and room != player.seat.heading_for:
                key, name = ROOM_KEYS[at : at + 1], self._name_box(room)
                walk = Control(self._house.rooms[room], partial(player.seat.walk, room), key, radius=3)
                controls.add(f"room:{room}", walk)
                keycap(canvas, key, (name.x + 15, name.centre[1]))
                if controls.lit == f"room:{room}":
                    self._beckon(canvas, room)
            elif player and player.can_move and not player.guest.walk:
                controls.add("station", Control(box, player.seat.tap, radius=7))
        now = self._world.clock.now
        ease, self._drawn = 1 - math.exp(3 * (self._drawn - now)), now
        for guest, (goal, radius) in self._goals().items():
            x, y = self._shown_at.get(guest, goal)
            self._shown_at[guest] = place = x + (goal[0] - x) * ease, y + (goal[1] - y) * ease
            if sitting.sees_guest(guest):
                if player and guest is player.guest and guest.walk:
                    canvas.glow(place, 90, palette.LAMP, 0.45, squash=0.55)
                draw_guest(canvas, controls, sitting, guest, place, radius)

    def _beckon(self, canvas: Canvas, room: str) -> None:
        x, y = self._house.at(self._inside_door(room))
        canvas.panel(self._house.rooms[room], palette.LAMP, 3, stroke=3)
        canvas.glow((x, y), 110, palette.LAMP, 0.3, squash=0.5)
        canvas.panel(sign := Box(x - 58, y - 19, 116, 38), palette.LAMP, 19)
        canvas.text("Walk here", sign, 20, palette.NIGHT, "Bold", align="centre")

    def _goals(self) -> dict[Attendee, tuple[Point, float]]:
        guests = self._world.players
        goals: dict[Attendee, tuple[Point, float]] = {}
        for room, places in self._places.items():
            inside = [guest for guest in guests if guest.room == room and not guest.walk]
            roomy = (at for at, spots in enumerate(self._spots[room]) if len(spots) > len(inside))
            spots = self._spots[room][size := next(roomy, len(CELLS) - 1)]
            self._find_places(places, inside, len(spots))
            at_hood = self._sitting.at_hood(room)
            for guest in inside:
                goals[guest] = spots[0 if guest is at_hood else places[guest]], round(CELLS[size] * 0.29)
        for guest in guests:
            if guest.walk:
                goals[guest] = self._on_the_way(guest, guest.walk), WALKER
        return goals

    def _find_places(self, places: dict[Attendee, int], inside: list[Attendee], count: int) -> None:
        """A guest keeps their place for as long as they stay. The first is for whoever is at the hood."""
        for guest in [guest for guest, place in places.items() if guest not in inside or place >= count]:
            del places[guest]
        for guest in inside:
            if guest not in places:
                free = [place for place in range(1, count) if place not in places.values()] or [0]
                places[guest] = free[self._sitting.number(guest.name) * 7 % len(free)]

    def _inside_door(self, room: str) -> Point:
        return self._house.plan[room].centre[0], 0.655 if self._below(room) else 0.345

    def _on_the_way(self, guest: Attendee, walk: Walk) -> Point:
        plan, part = self._house.plan, (self._world.clock.now - walk.left) / (walk.arrives - walk.left)
        start, end = self._inside_door(walk.origin), self._inside_door(walk.goal)
        x, y = self._house.at(on_the_way(start, plan[walk.origin], plan[walk.goal], end, part))
        ahead, aside = divmod(self._sitting.number(guest.name) % 9, 3)  # or a crowd would be one token
        return x + (ahead - 1) * 16, y - 6 + (aside - 1) * 11


def face_in(sitting: Sitting, room: str) -> station.Face | None:
    """The hood hides the fingers as well as the screen."""
    if not sitting.sees_room(room):
        return None
    booth = sitting.evening.kit.booths[room]
    board, seen = booth.station.board, sitting.sees_screen(room)
    if isinstance(booth, Bare):  # in the screen's place, what its guest makes of the beeps
        turn = booth.turn if seen else None
        page = turn.page if turn else BARE_SIGN
        return station.Face.of(board, render(page), None)._replace(glow=(0, 0, 0))
    return station.Face.of(board, board.pixels() if seen else None, booth.finger if seen else None)
