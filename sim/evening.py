"""One simulated evening. This is where the simulator looks a game up in the catalogs."""

import dataclasses
from typing import Any

from hub.engine.match import Match
from hub.errors import KitError
from hub.files.house import House
from hub.games.catalog import GAMES
from hub.party.commands import StartPractice
from sim.booth import Booth
from sim.bots import BOTS
from sim.bots.temperament import TEMPERAMENTS
from sim.game import SimGame
from sim.games.catalog import SIM_GAMES, SIM_PRACTICE
from sim.kit import Kit
from sim.roster import NAMES, check_guests
from sim.scenario import Scenario
from sim.script import Script
from sim.simulation import K, MakeKit, Simulation


def sim_game(key: str) -> SimGame:
    """How to simulate the game with this key. Raises `KitError` if it has no bot."""
    if key not in BOTS:
        raise KitError(f"{GAMES[key].title} has no bot. Add its SimGame to sim/games/catalog.py.")
    usual = SIM_GAMES.get(key) or SimGame(key=key, bot=BOTS[key], usual_players=GAMES[key].players[0])
    return dataclasses.replace(usual, bot=BOTS[key])


def can_simulate(key: str, house: House, guests: int) -> bool:
    try:
        sim_game(key)
        check_guests(GAMES[key], house, guests)
    except KitError:
        return False
    return True


class Evening(Simulation[K]):
    """A simulation of the house's game, and of any that follow it. Too many players take turns, in heats.

    with Evening(House(game="slasher"), 6, seed=1, make_kit=DirectKit) as evening:
        match = evening.play()
    """

    def __init__(
        self, house: House, players: int, seed: int, make_kit: MakeKit[K], bots: str = "usual"
    ) -> None:
        house = dataclasses.replace(house, game=house.first_game(GAMES))
        self.game = sim_game(house.game)
        check_guests(GAMES[house.game], house, players)
        scenario = Scenario(house, GAMES, self.game.cue_reader, self.game.still_stages)
        super().__init__(scenario, self.game.bot, NAMES[:players], seed, make_kit, TEMPERAMENTS[bots])

    def next_game(self, key: str = "", *, new_evening: bool = False) -> None:
        """Once a game is over: `play` then plays the same one again, or the one with this key."""
        assert isinstance(self.kit, Kit), "only a kit that keeps a journal has points and heats"
        check_guests(GAMES[key or self.game.key], self.kit.house, len(self.world.guests))
        self.game = sim_game(key or self.game.key)
        self.kit.use_cue_reader(self.game.cue_reader)
        self._start_another(self.game.bot, self.game.key, new_evening)


class Rehearsal(Simulation[K]):
    """A simulation of the practice round."""

    def __init__(self, house: House, players: int, seed: int, make_kit: MakeKit[K]) -> None:
        scenario = Scenario(house, GAMES, SIM_PRACTICE.cue_reader)
        super().__init__(scenario, SIM_PRACTICE.bot, NAMES[:players], seed, make_kit)

    def _start(self, booth: Booth) -> Script[None]:
        booth.lift()
        yield 1.0
        self.kit.command(StartPractice())

    def practise(self) -> Match[Any]:
        """To its end. The party keeps nothing of it, so this holds on to the match."""
        while self.match is None:
            self.clock.step()
        match = self.match
        while not self.over:
            self.clock.step()
        return match
