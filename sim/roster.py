"""The simulated guests, and whether a game can start with so many of them."""

from typing import Any

from hub.engine.game import Game
from hub.engine.setup import Setup
from hub.errors import KitError
from hub.files.house import House
from hub.party.heats import Rota

NAMES = (
    *("Ana", "Ben", "Cleo", "Dev", "Émile", "Fay", "Gus", "Hana", "Ivo", "Jun", "Kit", "Lena"),
    *("Milo", "Noor", "Otto", "Pia", "Quin", "Rosa", "Sami", "Tess", "Uma", "Vik", "Zoë"),
    *("Abe", "Bea", "Cy", "Dara", "Eli", "Finn", "Gia", "Hugo", "Ines", "Jo", "Kai", "Lou"),
    *("Mae", "Nico", "Wren", "Xavi", "Yara", "Ari", "Bo", "Cass", "Dina", "Enzo", "Flo", "Gil"),
    *("Hal", "Ida", "Jude", "Kira", "Leo", "Mina", "Ned", "Omar", "Pax", "Rumi", "Sol", "Teo", "Zed"),
)


def check_players(game: Game[Any], house: House, players: int) -> None:
    """Raises `KitError` if the game can't be dealt."""
    if reason := game.why_not_so_many(players, house.options):
        raise KitError(reason)
    if reason := game.why_not(setup_for(house, players)):
        raise KitError(reason)


def check_guests(game: Game[Any], house: House, guests: int) -> None:
    """Likewise, for an evening, where those who have no seat sit out."""
    if guests > len(NAMES):
        raise KitError(f"An evening takes up to {len(NAMES)} guests, not {guests}.")
    check_players(game, house, min(guests, game.seats(house.options)[-1]))


def first_heat(game: Game[Any], house: House, guests: int) -> Setup:
    """What a new hub would deal its first game from."""
    return Rota(evening=1).heat(setup_for(house, guests), game.seats(house.options)[-1])


def setup_for(house: House, players: int) -> Setup:
    """What a game in this house is dealt from, once that many guests have come."""
    return Setup(
        players={name: number for number, name in enumerate(NAMES[:players], 1)},
        places=house.places(),
        gathering_room=house.gathering_room,
        options=house.options,
        timings=house.timings,
    )
