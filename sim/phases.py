"""Where a finished game's time went."""

from collections.abc import Container, Sequence
from typing import Any

from hub.engine.events import Event
from hub.engine.game import Game
from hub.engine.match import Match
from hub.engine.setup import Luck


def minutes_outside(phases: Container[str], game: Game[Any], events: Sequence[Event]) -> float:
    match, seconds = Match(game, events[:1], Luck.seeded(0)), 0.0
    for event in events[1:]:
        if match.state.phase not in phases:
            seconds += event.t - match.events[-1].t
        match.replay(event)
    return seconds / 60
