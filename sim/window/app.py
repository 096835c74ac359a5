"""The window's loop: the start screen, then one evening after another."""

from contextlib import ExitStack
from typing import Any

import pygame

from hub.engine.game import Game, Games
from hub.engine.match import Match
from hub.engine.setup import Luck, Setup
from hub.files.house import House
from sim.evening import Evening
from sim.kit import Kit
from sim.roster import first_heat
from sim.simulation import MakeKit
from sim.window import display
from sim.window.bars import Exits
from sim.window.frame import Frame
from sim.window.sitting import Sitting, seed_dealing
from sim.window.sound import Sound
from sim.window.start import StartScreen


class App:
    def __init__(
        self, house: House, games: Games, players: int, seed: int, make_kit: MakeKit[Kit], bots: str = "usual"
    ) -> None:
        self.finished: list[Match[Any]] = []
        self.start = StartScreen(house, games, players, self.begin)
        self.frame: Frame | None = None
        self._seed = seed
        self._role = ""  # the one that the person has asked to be dealt
        self._bots = bots
        self._make_kit = make_kit
        self._evening = ExitStack()
        self._now = 0.0
        self.sound = Sound(games)

    @property
    def screen(self) -> Frame | StartScreen:
        return self.frame or self.start

    def begin(self, play: bool) -> None:
        self.end()
        house, players, role = self.start.house, self.start.players, self.start.role
        game = self.start.games[house.game]
        self._role = role if play else ""
        seed = self._next_seed(game, first_heat(game, house, players))
        evening = self._evening.enter_context(Evening(house, players, seed, self._make_kit, self._bots))
        evening.kit.watchers.append(lambda view: self._keep(evening.match))
        exits = Exits(self.end, self.next_game, self.sound.toggle, lambda: self.sound.muted)
        self.frame = Frame(Sitting(evening, play=play), exits)

    def next_game(self, new_evening: bool) -> None:
        assert self.frame is not None
        kit = self.frame.sitting.evening.kit
        if self._role:  # who has a seat is known only at the deal
            kit.luck = lambda: Luck.seeded(self._next_seed(kit.party.game, kit.party.setup()))
        self.frame.sitting.next_game(new_evening=new_evening)
        self.sound.hush()

    def _next_seed(self, game: Game[Any], setup: Setup) -> int:
        seed = seed_dealing(self._role, game, setup, self._seed) if self._role else self._seed
        self._seed = seed + 1
        return seed

    def _keep(self, match: Match[Any] | None) -> None:
        if match and match.state.end and match not in self.finished:
            self.finished.append(match)

    def end(self) -> None:
        """Back to the start screen."""
        if self.frame and self.frame.sitting.coach:
            self.frame.sitting.coach.seat.stop()
        self.frame = None
        self._evening.close()
        self.sound.hush()

    def close(self) -> None:
        self.end()
        self.sound.close()

    def _listen(self, frame: Frame) -> None:
        """A watcher's house is silent when it runs too fast for a sentence to be finished."""
        sitting, player = frame.sitting, frame.sitting.player
        seat = player.seat if player and not player.seat.bot_plays else None
        audible = not sitting.paused and (seat is not None or sitting.pace <= 2)
        pitch = seat.booth.station.board.tone if seat and not seat.guest.walk else None
        self.sound.step(frame.feed, frame.fed_at, sitting.evening.clock.now, audible=audible, pitch=pitch)

    def step(self, surface: pygame.Surface, seconds: float) -> bool:
        """Take the events, let `seconds` pass and draw. False once the window is closed."""
        for event in pygame.event.get():
            if event.type == pygame.QUIT:
                return False
            if self.frame and event.type in (pygame.KEYDOWN, pygame.MOUSEBUTTONDOWN):
                self.frame.sitting.touched()
            self.screen.controls.handle(event)
        self._now += seconds
        if self.frame:
            self.frame.sitting.run(seconds)
            self._listen(self.frame)
        self.screen.draw(surface, self._now)
        return True


def run(
    house: House,
    games: Games,
    players: int,
    seed: int,
    make_kit: MakeKit[Kit],
    *,
    play: bool | None = None,
    bots: str = "usual",
) -> list[Match[Any]]:
    """Until the window is closed. Returns the games that were finished. `play=None` asks."""
    app = App(house, games, players, seed, make_kit, bots)
    try:
        if play is not None:
            app.begin(play)
        display.show("Roomcard", app.step)
    finally:
        app.close()
    return app.finished
