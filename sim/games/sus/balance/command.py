"""`roomcard balance`."""

import dataclasses
import json
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from functools import partial
from pathlib import Path

import click
from rich import box
from rich.console import Console
from rich.progress import MofNCompleteColumn, Progress
from rich.table import Table

from hub.app.house_option import house_option
from hub.errors import KitError
from hub.files.house import House
from hub.games.sus import SUS
from hub.games.sus.settings import PARTY, RULES
from sim.bots_option import bots_option
from sim.pool import GamePool, PlayGame, Result
from sim.roster import check_players, setup_for

from . import advice, party_fit, table, trials
from .sweep import sweep
from .trials import Outcome

BOTS = "These are bots' figures, from simulated games. People will differ."
_FILE = click.Path(dir_okay=False, path_type=Path)


@click.command("balance")
@house_option
@click.option(
    "--rules", type=click.Choice(list(RULES.values.values())), help="[default: the house's, or classic]"
)
@bots_option
@click.option("--players", type=int, metavar="N", help="Killers included. [default: the guest list's, or 12]")
@click.option(
    "--killers", type=int, metavar="N", help="Try this number alone. [default: each that is allowed]"
)
@click.option(
    "--cards",
    type=click.IntRange(1, 200),
    multiple=True,
    metavar="N",
    help="A pile size to try. Give it again for more.",
)
@click.option(
    "--games",
    type=click.IntRange(1, 100_000),
    default=100,
    show_default=True,
    metavar="N",
    help="Games a setting.",
)
@click.option(
    "--minutes",
    type=click.IntRange(5, 60),
    default=20,
    show_default=True,
    metavar="N",
    help="The length that you want.",
)
@click.option("--seed", type=int, default=1, show_default=True, metavar="N", help="The first game's seed.")
@click.option("--chart", type=_FILE, metavar="FILE.png", help="Save a chart.")
@click.option(
    "--table", "table_file", type=_FILE, metavar="FILE", help="Make the lobby's table of odds instead."
)
@click.option(
    "--sweep", "sweeps", is_flag=True, help="Measure the defaults at every size instead, as JSON lines."
)
@click.option("--workers", type=click.IntRange(1, 61), metavar="N", help="Processes. [default: one a core]")
@click.option("--json", "as_json", is_flag=True, help="Print one JSON line a setting, and nothing else.")
@click.pass_obj
def command(
    play_game: Callable[..., Result],
    house: House,
    rules: str | None,
    bots: str,
    players: int | None,
    killers: int | None,
    cards: tuple[int, ...],
    games: int,
    minutes: int,
    seed: int,
    chart: Path | None,
    table_file: Path | None,
    sweeps: bool,
    workers: int | None,
    as_json: bool,
) -> None:
    """Show how fair and how long Everyone's SUS is in a house, by having bots play it."""
    if chart and chart.suffix.lower() != ".png":
        raise KitError(f"The chart is a PNG picture. Name it {chart.stem}.png.")
    for file in filter(None, (chart, table_file)):
        if not file.parent.is_dir():  # now, and not after the games
            raise KitError(f"There is no folder {file.parent} to save {file.name} in. Make it first.")
    pool_for = partial(_pool, partial(play_game, bots=bots), workers)
    options = house.options.changed(rules=rules or RULES.of(house.options), killers=killers)
    house = dataclasses.replace(house, game=SUS.key, options=options)
    if table_file:
        maker = party_fit if RULES.of(options) == PARTY else table
        with pool_for(maker.games_to_play(games)) as pool:
            table_file.write_text(maker.derive(pool, games), "utf-8")
        return
    if sweeps:
        sizes = SUS.seats(options) if players is None else [players]
        with pool_for(games * len(sizes)) as pool:
            for line in sweep(pool, options, sizes, range(seed, seed + games)):
                click.echo(json.dumps(line | {"bots": bots, "source": "bots"}))
        return
    players = (len(house.guests) or 12) if players is None else players
    check_players(SUS, house, players)
    settings = advice.settings(setup_for(house, players), killers, cards, minutes)
    with pool_for(games * len(settings)) as pool:
        outcomes = trials.run(pool, [(house, setting) for setting in settings], range(seed, seed + games))
    best = advice.recommend(outcomes, minutes)
    title = f"Everyone's SUS: {players} players in {len(house.rooms)} rooms"
    if as_json:
        for outcome in outcomes:
            click.echo(json.dumps(outcome.line | {"recommended": outcome is best, "source": "bots"}))
    else:
        _print(title, outcomes, best, minutes, 'rules = "party"\n' if RULES.of(options) == PARTY else "")
    if chart:
        from .chart import save_chart  # pygame takes a while to load

        save_chart(
            chart, outcomes, best, title, f"{BOTS} {games} games a dot; the ringed one is recommended."
        )


@contextmanager
def _pool(play_game: PlayGame, workers: int | None, games: int) -> Iterator[GamePool]:
    console = Console(stderr=True)
    columns = (*Progress.get_default_columns(), MofNCompleteColumn())
    with Progress(*columns, console=console, transient=True, disable=not console.is_terminal) as progress:
        task = progress.add_task("Bots are playing", total=games)
        with GamePool(play_game, partial(progress.advance, task), workers) as pool:
            yield pool


def _print(title: str, outcomes: Sequence[Outcome], best: Outcome, minutes: int, rules: str) -> None:
    heads = (
        "Killers",
        "Cards\na room",
        "Weapons",
        "Family\nwins",
        "Killers\nwin",
        "Margin",
        "Minutes",
        "8 in 10\ntake",
        "",
    )
    sheet = Table(*heads, title=title, box=box.SIMPLE_HEAD, collapse_padding=True, pad_edge=False)
    for outcome in outcomes:
        _, killers, cards, share = outcome.setting
        sheet.add_row(
            *(str(killers), str(cards), f"{share:.0%}"),
            *(f"{1 - outcome.killer_wins:.0%}", f"{outcome.killer_wins:.0%}", f"±{outcome.margin:.0%}"),
            *(f"{outcome.median_minutes:.0f}", f"{outcome.short_minutes:.0f}-{outcome.long_minutes:.0f}"),
            "*" if outcome is best else "",
            style="bold" if outcome is best else "",
        )
    console = Console(highlight=False, markup=False)
    console.print(sheet)
    console.print(f"{BOTS}\nEach row is {best.games} games, and its margin is at 95%.\n")
    _, killers, cards, share = best.setting
    if abs(best.median_minutes - minutes) > advice.NEAR * minutes:
        console.print(f"No setting came near {minutes} minutes. Try other --cards, or other --killers.")
    console.print(f"* For a game of about {best.median_minutes:.0f} minutes, put this in house.toml:\n")
    console.print(f"[options]\n{rules}killers = {killers}\ncards_per_room = {cards}\nweapon_share = {share}")
