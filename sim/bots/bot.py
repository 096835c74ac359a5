"""What every bot does: the peek, the votes and resuming. A game's own bot adds the rest."""

from collections import defaultdict
from collections.abc import Iterable, Mapping

from hub.engine.state import SharedPhase
from hub.engine.view import View
from hub.games.wording import Wording
from hub.stations import menus
from hub.stations.motions import AGREE
from room_node.wire.messages import LEFT
from sim.booth import Booth
from sim.reading import Reading
from sim.script import Script
from sim.world import Remark

from . import votes
from .actor import Actor, Mind
from .guesses import Guesser
from .reading import Confused


class Bot(Actor):
    """A game's bot writes `play`, `learn` and `choose_vote`. Each new phase starts its routine afresh."""

    def __init__(self, mind: Mind) -> None:
        super().__init__(mind)
        self.guest.senses = self
        self._guesser = Guesser(mind, self.doubts)
        self._guesser.runner = self.runner  # it waits in one queue at a time
        self.role = ""  # once it has peeked
        self.suspicion: defaultdict[str, float] = defaultdict(float)
        self.confusions = 0
        self.last_confusion = ""  # what was wrong, and what it had read
        self.say = Wording(self.tv().wording.gentle)  # for bots written against the first release

    def play(self, view: View) -> Script[None]:
        """Its part in one of the game's own phases. It may be cut short, or run again after a mishap."""
        yield from ()

    def learn(self, peek: str) -> None:
        """Read the role peek, and set `role`. Raises `Confused` if it is something else."""
        raise Confused("that is no role")

    def choose_vote(self, candidates: list[str]) -> str | None:
        return self.suspect(candidates)

    def doubts(self) -> Mapping[str, float]:
        """Once it is out, it guesses those that it doubts most. This must draw nothing from `rng`."""
        return self.suspicion

    def after_deal(self) -> Script[None]:
        yield from self.walk(self.tv().gathering_room)

    # What it believes

    def suspect(self, among: Iterable[str], at_least: float = 1.0) -> str | None:
        enough = at_least * self.temperament.proof
        others = [name for name in among if name != self.name and self.suspicion[name] >= enough]
        return max(others, key=self.suspicion.__getitem__, default=None)

    def heard(self, remark: Remark) -> None:
        believed = self.rng.uniform(0.15, 0.7) * self.temperament.credulity
        self.suspicion[remark.about] += remark.weight * believed

    # Its routine

    def react(self) -> None:
        self.runner.start(self._persist())

    def _persist(self) -> Script[None]:
        yield self.rng.uniform(0.4, 1.6)
        while True:
            try:
                return (yield from self._routine())
            except Confused as confusion:
                self._note_confusion(confusion)
                yield self.rng.uniform(1, 3)

    def _note_confusion(self, confusion: Confused) -> None:
        if self.guest.uid:  # waiting for a spare card is no misreading
            self.confusions += 1
        read = repr(self.last_read.screen.text) if self.last_read else "nothing"
        self.last_confusion = f"{confusion}; last read {read}"

    def _routine(self) -> Script[None]:
        party, view = self.tv(), self.view
        self.guest.doing = ""
        if view.phase == SharedPhase.OVER:
            return
        if party.paused:
            yield from self._resume()
            return
        in_the_dark = not self.role or (view.phase == SharedPhase.DEAL and self.is_awaited())
        if in_the_dark and not (self.guest.out or self.guest.killed_by):
            yield from self.visit(self.peek)
        if view.phase == SharedPhase.DEAL:
            if self.is_awaited():
                raise Confused("the hub missed the peek")
            yield from self.after_deal()
        elif view.phase in (SharedPhase.COUNT, SharedPhase.VOTE):
            yield from votes.take_part(self, self.choose_vote)
        elif view.phase != SharedPhase.DRUM:
            yield from self.play(view)
            yield from self._guesser.guess()

    def _resume(self) -> Script[None]:
        def ask(booth: Booth, page: Reading) -> Script[None]:
            yield from self.choose(booth, page, AGREE if page.offers(AGREE) else menus.RESUME)

        yield self.rng.uniform(4, 10)
        while not self.guest.lying:
            yield from self.visit(ask)
            yield from self.walk(self.tv().gathering_room)
            yield self.rng.uniform(4, 10)

    def peek(self, booth: Booth, page: Reading) -> Script[None]:
        self.learn(self.read((yield from self.hold(booth, page, LEFT))).screen.text)
