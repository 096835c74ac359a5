"""`roomcard sim`."""

import dataclasses
import json
import secrets
from collections import Counter
from collections.abc import Callable, Iterable, Iterator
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
from hub.story.model import minutes
from sim.bots_option import bots_option
from sim.evening import Evening, sim_game
from sim.faults.invariants import BrokenPromise
from sim.faults.kit import FaultyKit
from sim.faults.play import play_through_faults
from sim.games.catalog import SIM_GAMES
from sim.kit import Kit
from sim.mqtt_network import MqttNetwork
from sim.narration import Narrator, print_line
from sim.network import Network
from sim.roster import check_players
from sim.simulation import MakeKit
from sim.stalls import StuckError

Keep = Callable[[Match[Any]], None]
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

    It opens a window, unless --headless, --json, --games, --faults, --phones or --screenshots is given.
    """
    narrated = headless or as_json or screenshots or faults or phones or games > 1
    if play and narrated:
        raise KitError(
            "--play needs the window. "
            "Leave out --headless, --json, --games, --faults, --phones and --screenshots."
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
    check_players(GAMES[game], house, players)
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
        if narrated or not _has_display():
            seeds = range(first, first + games)
            _report(
                _play(
                    house,
                    players,
                    bots,
                    seeds,
                    partial(FaultyKit, phones=with_phones) if faults else make_kit,
                    console,
                    screenshots,
                ),
                keep,
                console,
            )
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


def _play(
    house: House,
    players: int,
    bots: str,
    seeds: range,
    make_kit: MakeKit[Any],
    console: Console | None,
    photos: Path | None,
) -> Iterator[tuple[Evening[Any], Match[Any]]]:
    for seed in seeds:
        with Evening(house, players, seed, make_kit, bots) as evening:
            if console:
                console.rule(f"Seed {seed}")
                Narrator(evening, partial(print_line, console))
            try:
                if photos:
                    from sim.screenshots import photograph

                    photograph(evening, photos, prefix=f"seed{seed}-" if len(seeds) > 1 else "")
                match = play_through_faults(evening) if isinstance(evening.kit, FaultyKit) else evening.play()
            except Exception as error:
                if isinstance(error, OSError | KitError):
                    raise
                raise KitError(_failure(evening, error)) from error
        yield evening, match


def _failure(evening: Evening[Any], error: Exception) -> str:
    what = str(error) if isinstance(error, StuckError | BrokenPromise) else repr(error)
    summary, *details = what.splitlines()
    headline = (
        f"Seed {evening.seed} failed after {evening.clock.now:.2f} s: {summary}. It is Roomcard's fault. "
        f"To reproduce it, give the same flags with --seed {evening.seed} --games 1."
    )
    return "\n".join((headline, *details))


def _report(games: Iterable[tuple[Evening[Any], Match[Any]]], keep: Keep, console: Console | None) -> None:
    wins: Counter[str] = Counter()
    for evening, match in games:
        seed, kit = evening.seed, evening.kit
        faults = {}
        end = match.state.end
        wins[end.winner] += 1
        keep(match)
        if isinstance(kit, FaultyKit):
            faults = {"faults": kit.injected, **kit.worst_seconds()}
        if console and faults:
            counts = ", ".join(f"{name} {count}" for name, count in kit.injected.most_common())
            console.print(
                f"Every promise held through: {counts or 'no fault, as the game was over too soon'}."
            )
        if console:
            console.print(f"A simulated game of {minutes(end.t)}. Play it again with --seed {seed}.")
        else:
            result = {"game": match.game.key, "seed": seed, "winner": end.winner, "reason": end.reason}
            click.echo(json.dumps(result | {"seconds": end.t} | faults))
    if console and wins.total() > 1:
        console.print("Wins: " + ", ".join(f"{side} {count}" for side, count in wins.most_common()))
