"""Tells a simulated game as it is played, secrets and all."""

from collections.abc import Callable
from typing import Any, NamedTuple

from rich.console import Console
from rich.text import Text

from hub.engine import story
from hub.engine.events import End, Start
from hub.engine.match import Match
from hub.language import translator
from hub.story.model import minutes
from sim.simulation import Simulation


class Line(NamedTuple):
    t: float | None
    words: str
    aside: bool = False  # something that the hub can't see
    headline: bool = False


class Narrator:
    def __init__(self, evening: Simulation[Any], tell: Callable[[Line], None]) -> None:
        self._evening = evening
        self._tell = tell
        self._retold: Match[Any] | None = None  # follows the hub's match, an event at a time
        self._deal = 0
        evening.kit.watchers.insert(0, lambda view: self.catch_up())
        evening.world.narrate = self._aside

    def catch_up(self) -> None:
        match = self._evening.match
        if match is None:
            return
        if (deal := self._evening.kit.party.lobby.deals) != self._deal:
            self._deal, self._retold = deal, None
        for event in match.events[len(self._retold.events) if self._retold else 0 :]:
            if self._retold is None:
                self._retold = Match(match.game, [event], match.luck)
            else:
                self._retold.replay(event)
            if sentence := story.tell(match.game, self._retold.state, event):
                self._tell(Line(event.t, self._say(sentence), headline=isinstance(event, Start | End)))

    def _say(self, sentence: str) -> str:
        return translator(self._evening.kit.party.wording)(sentence)

    def _aside(self, sentence: str) -> None:
        self.catch_up()
        self._tell(
            Line(self._evening.kit.party.played(self._evening.clock.now), self._say(sentence), aside=True)
        )


def print_line(console: Console, line: Line) -> None:
    words = (f"  {line.words}", "italic cyan") if line.aside else (line.words, "bold" * line.headline)
    console.print(Text.assemble((f"{minutes(line.t or 0):>6}  ", "dim"), words), soft_wrap=True)
