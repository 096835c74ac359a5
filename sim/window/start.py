"""The start screen: play or watch, which game, and with how many."""

import dataclasses
from collections.abc import Callable, Sequence
from functools import partial
from typing import Any, TypeVar

import pygame

from hub.engine.game import Games
from hub.engine.settings import VOTE, Setting
from hub.errors import KitError
from hub.files.house import House
from hub.language import Wording, translator
from hub.look import palette
from hub.tv.house import HouseMap
from hub.tv.paint import Box, Canvas, inset
from sim.evening import sim_game
from sim.roster import NAMES, check_guests
from sim.window.controls import Control, Controls, arrow
from sim.words import msg

T = TypeVar("T")
LEFT, WIDE = 700, 520


def _after(value: T, among: Sequence[T], step: int) -> T:
    return among[(among.index(value) + step) % len(among)]


class StartScreen:
    def __init__(self, house: House, games: Games, players: int, begin: Callable[[bool], None]) -> None:
        self.house = dataclasses.replace(house, game=house.first_game(games))
        self.games = games
        self.players = players
        self.role = ""  # the one to be dealt, or any
        self.controls = Controls()
        self._begin = begin

    def _change_game(self, step: int) -> None:
        game = self.games[_after(self.house.game, list(self.games), step)]
        if game.key != self.house.game:
            self.house, self.role = dataclasses.replace(self.house, game=game.key), ""
            self.players = min(max(self.players, self._seats[0]), self._seats[-1])

    @property
    def _seats(self) -> range:
        return self.games[self.house.game].seats(self.house.options)

    def _flag_options(self) -> list[Setting[Any]]:
        """The options that the game's own flags choose among, such as its set of rules."""
        try:
            keys = [flag.key for flag in sim_game(self.house.game).flags if flag.choices]
        except KitError:  # it has no bot, which the screen says
            return []
        return [setting for setting in self.games[self.house.game].settings if setting.key in keys]

    def _change_players(self, step: int) -> None:
        self.players = _after(self.players, range(self._seats[0], len(NAMES) + 1), step)

    def _change_role(self, step: int) -> None:
        self.role = _after(self.role, ["", *self.games[self.house.game].roles], step)

    def _change_option(self, setting: Setting[Any], step: int) -> None:
        value = _after(setting.of(self.house.options), list(setting.values.values()), step)
        self.house = dataclasses.replace(
            self.house, options=self.house.options.changed(**{setting.key: value})
        )
        self.players = max(self.players, self._seats[0])

    def draw(self, surface: pygame.Surface, now: float = 0) -> Canvas:
        canvas, game = Canvas(surface), self.games[self.house.game]
        say = translator(Wording(self.house.language, self.house.options.gentle, self.house.terms))
        self.controls.begin(canvas, "play")
        canvas.backdrop()
        rooms = [room.name for room in self.house.rooms]
        lit = [room for at, room in enumerate(rooms) if (at * 2 + int(now / 2.5)) % 5 < 3]
        HouseMap(rooms, Box(60, 40, 570, 400)).draw(canvas, lit)
        how_to_play = game.amend(game.how_to_play, self.house.options)
        for at, rule in enumerate(how_to_play):
            tall = min(230 / len(how_to_play), 50)
            row = Box(116, 464 + at * tall, 520, tall)
            canvas.text(str(at + 1), row._replace(x=82, width=24), 24, palette.LAMP, "Black", align="centre")
            canvas.text(say(rule), row, 17, palette.MIST, lines=2)

        canvas.text("Roomcard", Box(LEFT, 50, WIDE, 110), 88, weight="Black")
        tagline = msg("A house, a card each, and a killer among the guests. Try the kit here, among bots.")
        canvas.text(say(tagline), Box(LEFT, 156, WIDE, 64), 23, palette.MIST, lines=2)
        role = say(game.roles[self.role].title) if self.role else "Luck of the deal"
        self._draw_choices(canvas)
        self._stepper(canvas, 0, "Game", say(game.title), self._change_game, len(self.games) > 1)
        seats = self._seats[-1]
        players = f"{self.players}, in heats of {seats}" if self.players > seats else str(self.players)
        self._stepper(canvas, 1, "Players", players, self._change_players)
        self._stepper(canvas, 2, "Your role", role, self._change_role)
        for at, setting in enumerate((VOTE, *self._flag_options()), 3):
            chosen = next(
                label for label, value in setting.values.items() if value == setting.of(self.house.options)
            )
            self._stepper(canvas, at, str(setting.title), say(chosen), partial(self._change_option, setting))
        self.controls.finish(canvas, now)
        return canvas

    def _draw_choices(self, canvas: Canvas) -> None:
        try:
            sim_game(self.house.game)
            check_guests(self.games[self.house.game], self.house, self.players)
        except KitError as error:
            canvas.text(str(error), Box(LEFT, 530, WIDE, 130), 22, palette.EMBER, "Semibold", lines=4)
            return
        choices = (("play", "Play", "Be one of the guests."), ("watch", "Watch", "See the whole house."))
        for at, (name, label, gloss) in enumerate(choices):
            box = Box(LEFT + at * 270, 530, 250, 84)
            control = Control(box, partial(self._begin, name == "play"), name[0], radius=16)
            self.controls.button(canvas, name, label, control, 36)
            canvas.text(gloss, Box(box.x, 624, box.width, 28), 19, palette.MIST, align="centre")

    def _stepper(
        self,
        canvas: Canvas,
        row: int,
        title: str,
        value: str,
        change: Callable[[int], None],
        free: bool = True,
    ) -> None:
        box = Box(LEFT, 232 + row * 57, WIDE, 50)
        canvas.panel(box, palette.WALL)
        canvas.text(title, inset(box, 20, 0), 21, palette.MIST, "Semibold")
        canvas.text(value, Box(box.x + 230, box.y, 232, box.height), 23, weight="Bold", align="centre")
        for step, x, name in ((-1, 184, "back"), (1, 470, "on")) if free else ():
            knob = Box(box.x + x, box.y + 5, 40, 40)
            self.controls.button(canvas, f"{title} {name}", "", Control(knob, partial(change, step)))
            arrow(canvas, knob.centre, 7, (step, 0), palette.MOON)
