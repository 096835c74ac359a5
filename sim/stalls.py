"""Notices that a simulation has stopped making progress, and says why."""

from collections.abc import Mapping

from sim.bots.bot import Bot
from sim.direct_kit import DirectKit
from sim.kit import Kit

LOOK_SECONDS = 30.0
STALL_MINUTES = 10
MOST_CONFUSIONS = 120  # for one bot in one game; injected faults bring far fewer
LONGEST_HOURS = 6


class StuckError(Exception):
    """The game will not end."""


class StallWatch:
    """Call `look` at `looks_at`, by the virtual clock."""

    def __init__(self, kit: Kit | DirectKit, bots: Mapping[str, Bot], began: float) -> None:
        self.looks_at = 0.0
        self._kit = kit
        self._bots = bots
        self._progress: object = None
        self._began = self._progress_at = began

    def look(self, now: float) -> None:
        """Raises `StuckError`."""
        self.looks_at = now + LOOK_SECONDS
        progress = self._progress_so_far()
        waits_for_a_timer = self._kit.party.wakes_at is not None
        if progress != self._progress or waits_for_a_timer:
            self._progress = progress
            self._progress_at = now
        if now - self._progress_at >= STALL_MINUTES * 60:
            raise self.error(f"nothing has moved on for {STALL_MINUTES} minutes")
        if any(bot.confusions > MOST_CONFUSIONS for bot in self._bots.values()):
            raise self.error("bots keep misreading their screens")
        if now - self._began > LONGEST_HOURS * 3600:
            raise self.error(f"it has lasted {LONGEST_HOURS} hours")

    def _progress_so_far(self) -> object:
        party = self._kit.party
        if party.match is None:
            return len(party.lobby.guests)
        state = party.match.state
        # While players are awaited only their answers count, since any tap may be an event.
        return state.phase, state.since, tuple(state.awaited) or len(party.match.events)

    def error(self, sign: str) -> StuckError:
        return StuckError("\n".join((f"the game is stuck: {sign}", *self._state(), *self._confusions())))

    def _state(self) -> list[str]:
        party = self._kit.party
        if party.match is None:
            return [f"  Phase: the lobby, with {len(party.lobby.guests)} guests"]
        state = party.match.state
        return [
            f"  Phase: {state.phase}{', paused' if party.paused else ''}",
            f"  Awaited: {', '.join(state.awaited) or 'nobody'}",
        ]

    def _confusions(self) -> list[str]:
        confused = [bot for bot in self._bots.values() if bot.confusions]
        confused.sort(key=lambda bot: -bot.confusions)
        return [f"  {bot.name} was confused {bot.confusions} times: {bot.last_confusion}" for bot in confused]
