"""`roomcard sim`."""

import dataclasses
import secrets
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import partial
from pathlib import Path
from typing import Any

import click
from rich.console import Console

from hub.app.house_option import house_option
from hub.app.language_option import language_option
from hub.engine.match import Match
from hub.engine.registry import registry
from hub.engine.text import listed
from hub.errors import KitError
from hub.files.house import House
from hub.games.catalog import GAMES
from hub.storage import record
from sim.bots_option import bots_option
from sim.evening import sim_game
from sim.faults.kit import FaultyKit
from sim.games.catalog import SIM_GAMES
from sim.headless import Keep, Plan, run
from sim.kit import Kit
from sim.mqtt_network import MqttNetwork
from sim.network import Network
from sim.roster import NAMES, check_guests, check_players
from sim.simulation import MakeKit

# Where a game written against the first release gives its default for `--players`.
USUAL_PLAYERS = registry(lambda: {key: game.usual_players for key, game in SIM_GAMES.items()})

_FLAGS = {flag.key: flag for game in SIM_GAMES.values() for flag in game.flags}
_USUAL_COUNTS = listed((str(game.usual_players) for game in SIM_GAMES.values()), "or")


def _flag_name(key: str) -> str:
    return "--" + key.replace("_", "-")


def _game_flags(function: Callable[..., None]) -> Callable[..., None]:
    """Adds the flags that the games declare."""
    for flag in reversed(_FLAGS.values()):
        kind, metavar = (click.Choice(flag.choices), None) if flag.choices else (click.INT, "N")
        function = click.option(_flag_name(flag.key), type=kind, metavar=metavar, help=flag.help)(function)
    return function


@click.command("sim")
@click.option(
    "--game",
    type=click.Choice(list(GAMES)),
    help=f"The game to play. [default: the house's, or {next(iter(GAMES))}]",
)
@click.option(
    "--players", type=int, metavar="N", help=f"How many play, killers included. [default: {_USUAL_COUNTS}]"
)
@_game_flags
@bots_option
@click.option("--vote", type=click.Choice(["point", "ballot"]), help="The way of voting. [default: point]")
@language_option("The language of the screens and the narration. [default: the house's]")
@click.option("--seed", type=int, metavar="N", help="One seed gives one game. [default: random]")
@click.option(
    "--games", type=click.IntRange(1), default=1, metavar="N", help="Play N, from seeds that count up."
)
@click.option(
    "--evening",
    type=click.IntRange(1),
    metavar="N",
    help=f"Play N games with the same guests, for points. Up to {len(NAMES)} --players take turns.",
)
@house_option
@click.option("--headless", is_flag=True, help="Narrate in the terminal, with no window.")
@click.option("--mqtt", is_flag=True, help="Send every message through a real Mosquitto on loopback.")
@click.option(
    "--faults", is_flag=True, help="Inject faults from the seed, and check that the game survives them."
)
@click.option(
    "--phones",
    type=click.Choice(["all", "some"]),
    help="Put phones in place of the Pis, in every room or every other one. Guests use picture codes there.",
)
@click.option(
    "--record",
    "record_file",
    type=click.Path(dir_okay=False, path_type=Path),
    metavar="FILE",
    help="Write the game record, as JSON Lines.",
)
@click.option(
    "--screenshots",
    type=click.Path(file_okay=False, path_type=Path),
    metavar="DIR",
    help="Save each distinct screen of the TV and the stations.",
)
@click.option("--play/--watch", default=None, help="Skip the window's start screen: take a seat, or watch.")
@click.option("--json", "as_json", is_flag=True, help="Print one JSON line a game, and nothing else.")
def command(
    game: str | None,
    players: int | None,
    bots: str,
    vote: str | None,
    language: str | None,
    seed: int | None,
    games: int,
    evening: int | None,
    house: House,
    headless: bool,
    mqtt: bool,
    faults: bool,
    phones: str | None,
    record_file: Path | None,
    screenshots: Path | None,
    play: bool | None,
    as_json: bool,
    **flags: int | str | None,
) -> None:
    """Play a party on this desktop: the shipped hub, stations and drivers, with bots for guests.

    It opens a window, unless --headless, --json, --games, --evening, --faults, --phones or --screenshots
    is given.
    """
    narrated = headless or as_json or screenshots or faults or phones or evening or games > 1
    if play and narrated:
        raise KitError(
            "--play needs the window. "
            "Leave out --headless, --json, --games, --evening, --faults, --phones and --screenshots."
        )
    if faults and (mqtt or screenshots):
        raise KitError(
            "--faults has a network of its own, and takes no pictures. Leave out --mqtt and --screenshots."
        )
    if phones and screenshots:
        raise KitError("A simulated phone has no pixels to save. Leave out --phones or --screenshots.")
    game = game or house.first_game(GAMES)
    house = dataclasses.replace(house, game=game, language=language or house.language)
    house = _with_options(house, vote, flags)
    if players is None:
        players = USUAL_PLAYERS.get(game) or sim_game(game).usual_players
    in_a_window = not narrated and _has_display()
    check = check_guests if evening or in_a_window else check_players
    check(GAMES[game], house, players)
    first = secrets.randbelow(1_000_000) if seed is None else seed
    with_phones = [room.name for room in house.rooms if phones and not room.bare][
        :: 2 if phones == "some" else 1
    ]
    network = partial(MqttNetwork, stations=house.stations) if mqtt else Network
    make_kit = partial(Kit, network=network, phones=with_phones)
    console = None if as_json else Console(highlight=False)
    if screenshots:
        screenshots.mkdir(parents=True, exist_ok=True)
    with _recording(record_file) as keep:
        if not in_a_window:
            seeds = range(first, first + games)
            kit: MakeKit[Any] = partial(FaultyKit, phones=with_phones) if faults else make_kit
            run(Plan(house, players, bots, seeds, evening, kit, screenshots), keep, console)
        else:
            from sim.window import app

            for match in app.run(house, GAMES, players, first, make_kit, play=play, bots=bots):
                keep(match)


def _with_options(house: House, vote: str | None, flags: dict[str, int | str | None]) -> House:
    """Raises `KitError` for a flag of another game's."""
    chosen: dict[str, object] = {key: value for key, value in flags.items() if value is not None}
    own = {flag.key for flag in sim_game(house.game).flags}
    for key in chosen:
        if key not in own:
            raise KitError(f"{_FLAGS[key].refusal} Leave {_flag_name(key)} out.")
    if vote:
        chosen["vote"] = vote
    return dataclasses.replace(house, options=house.options.changed(**chosen))


@contextmanager
def _recording(path: Path | None) -> Iterator[Keep]:
    """A bad path is refused at once, but an older record stays until there is a game to replace it."""
    if path is None:
        yield lambda match: None
        return
    with path.open("ab") as file:
        older = path.is_file()

        def keep(match: Match[Any]) -> None:
            nonlocal older
            if older:
                file.truncate(0)
                older = False
            file.write(record.dump(match.events))
            file.flush()

        yield keep


def _has_display() -> bool:
    from sim.window import display  # pygame takes a while to load, and headless games don't need it

    if not (found := display.available()):
        click.echo("There is no display for the window, so the game is narrated here instead.", err=True)
    return found
