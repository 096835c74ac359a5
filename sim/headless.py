"""`roomcard sim` with no window: plays each seed, and reports each game in words or as JSON."""

import json
from collections import Counter
from collections.abc import Callable, Iterator
from contextlib import ExitStack
from functools import partial
from pathlib import Path
from typing import Any, NamedTuple

import click
from rich.console import Console

from hub.engine.match import Match
from hub.engine.standings import POINTS, who_leads
from hub.errors import KitError
from hub.files.house import House
from hub.language import translator
from hub.story.model import minutes
from sim.evening import Evening
from sim.faults.kit import FaultyKit
from sim.faults.play import FaultyEvening, with_faults
from sim.faults.promises import BrokenPromise
from sim.narration import Narrator, print_line
from sim.simulation import MakeKit
from sim.stalls import StuckError

Keep = Callable[[Match[Any]], None]


class Plan(NamedTuple):
    house: House
    players: int
    bots: str
    seeds: range
    games_an_evening: int | None  # None for games that stand alone
    make_kit: MakeKit[Any]
    photos: Path | None


def run(plan: Plan, keep: Keep, console: Console | None) -> None:
    """With no console, it prints JSON."""
    wins: Counter[str] = Counter()
    for seed in plan.seeds:
        with Evening(plan.house, plan.players, seed, plan.make_kit, plan.bots) as evening:
            if console:
                console.rule(f"Seed {seed}")
                Narrator(evening, partial(print_line, console))
            for match in _games(plan, evening):
                wins[match.state.end.winner] += 1
                keep(match)
                if console:
                    _tell(console, plan, evening, match)
                else:
                    click.echo(json.dumps(_result(plan, evening, match)))
    if console and wins.total() > 1:
        console.print("Wins: " + ", ".join(f"{side} {count}" for side, count in wins.most_common()))


def _games(plan: Plan, evening: Evening[Any]) -> Iterator[Match[Any]]:
    with ExitStack() as stack:
        party: Evening[Any] | FaultyEvening = evening
        if isinstance(evening.kit, FaultyKit):
            party = stack.enter_context(with_faults(evening, all_evening=bool(plan.games_an_evening)))
        try:
            for earlier_games in range(plan.games_an_evening or 1):
                if earlier_games:
                    party.next_game()
                yield _photographed(plan, evening, plan.photos) if plan.photos else party.play()
        except Exception as error:
            if isinstance(error, OSError | KitError):
                raise
            raise KitError(_failure(evening, error)) from error


def _photographed(plan: Plan, evening: Evening[Any], folder: Path) -> Match[Any]:
    from sim.screenshots import photograph  # pygame takes a while to load

    prefix = f"seed{evening.seed}-" if len(plan.seeds) > 1 else ""
    if plan.games_an_evening:
        prefix += f"game{evening.game_number}-"
    return photograph(evening, folder, prefix, podium=evening.game_number == plan.games_an_evening)


def _failure(evening: Evening[Any], error: Exception) -> str:
    what = str(error) if isinstance(error, StuckError | BrokenPromise) else repr(error)
    summary, *details = what.splitlines()
    headline = (
        f"Seed {evening.seed} failed after {evening.clock.now:.2f} s: {summary}. It is Roomcard's fault. "
        f"To reproduce it, give the same flags with --seed {evening.seed} --games 1."
    )
    return "\n".join((headline, *details))


def _result(plan: Plan, evening: Evening[Any], match: Match[Any]) -> dict[str, object]:
    kit, end = evening.kit, match.state.end
    result = {"game": match.game.key, "seed": evening.seed, "winner": end.winner, "reason": end.reason}
    result["seconds"] = end.t
    if plan.games_an_evening:
        result["benched"] = list(match.state.benched)
        result["standings"] = {each.name: each.total for each in kit.view.evening.standings}
    if isinstance(kit, FaultyKit):
        result |= {"faults": kit.injected, **kit.worst_seconds()}
    return result


def _tell(console: Console, plan: Plan, evening: Evening[Any], match: Match[Any]) -> None:
    if isinstance(evening.kit, FaultyKit):
        counts = ", ".join(f"{name} {count}" for name, count in evening.kit.injected.most_common())
        console.print(f"Every promise held through: {counts or 'no fault, as the game was over too soon'}.")
    length = f"A simulated game of {minutes(match.state.end.t)}."
    if not plan.games_an_evening:
        console.print(f"{length} Play it again with --seed {evening.seed}.")
        return
    console.print(length + (f" Sat out: {', '.join(match.state.benched)}." if match.state.benched else ""))
    view = evening.kit.view
    if standings := view.evening.standings:
        say, is_the_last = translator(view.wording), evening.game_number == plan.games_an_evening
        console.rule(say(who_leads(standings, has_ended=is_the_last)))
        for each in standings:
            console.print(f"{each.place:>6}  {each.name}: {say(POINTS(count=each.total))} (+{each.gained})")
        console.rule()
