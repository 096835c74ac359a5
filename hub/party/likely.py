"""The party to reckon with, for a host who is setting up before the guests have come."""

from typing import Any

from msgspec.structs import replace

from hub.engine.game import Game
from hub.engine.setup import Setup


def likely_setup(setup: Setup, game: Game[Any], guests: int) -> Setup:
    """With those who are here, if they can play, and else with so many guests. It seats all that it can."""
    seats = game.seats(setup.options)
    size = len(setup.players) if len(setup.players) >= seats[0] else guests
    players = {str(number): number for number in range(1, min(size, seats[-1]) + 1)}
    return replace(setup, players=players, has_tags=True)
