"""Plays a game, or a whole evening, through its faults."""

import logging
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any
from unittest.mock import patch

from hub.engine.match import Match
from sim.evening import Evening

from .invariants import Invariants
from .kit import FaultyKit
from .storms import Storms


class FaultyEvening:
    """Plays as an `Evening` does, and raises `BrokenPromise` at the first step after which one fails."""

    def __init__(self, evening: Evening[FaultyKit], invariants: Invariants, storms: Storms) -> None:
        self._evening = evening
        self._invariants = invariants
        self._storms = storms

    def play(self) -> Match[Any]:
        match = self._evening.play(after_each_step=self._invariants.check)
        shown = self._evening.kit.view.evening
        if not shown.seems_new:
            self._invariants.scorekeeper.check_standings(shown.standings)
        return match

    def next_game(self, key: str = "", *, new_evening: bool = False) -> None:
        """The host waits for a storm, so that all that happens between games happens in one."""
        while not self._storms.are_raging:
            self._evening.clock.step()
            self._invariants.check()
        self._invariants.scorekeeper.may_start_afresh = new_evening
        self._evening.next_game(key, new_evening=new_evening)


@contextmanager
def with_faults(evening: Evening[FaultyKit], *, all_evening: bool) -> Iterator[FaultyEvening]:
    invariants = Invariants(evening)
    storms = Storms(evening, invariants, all_evening=all_evening)
    logging.disable(logging.WARNING)  # every fault would log one
    try:
        with patch("time.time", storms.wall_clock):
            yield FaultyEvening(evening, invariants, storms)
    finally:
        logging.disable(logging.NOTSET)
        storms.stop()


def play_through_faults(evening: Evening[FaultyKit]) -> Match[Any]:
    """One game."""
    with with_faults(evening, all_evening=False) as faulty:
        return faulty.play()
