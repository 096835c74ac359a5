"""A guest who knows no rules, and does what each screen says."""

from hub.engine.labels import YES
from hub.engine.prompt import TAG_NAMES, Tag
from hub.engine.text import find
from hub.engine.view import View
from hub.games.practice import prompts
from hub.games.practice.state import Phase
from room_node.wire.messages import RIGHT
from sim.booth import Booth
from sim.bots.bot import Bot
from sim.bots.reading import Confused
from sim.reading import Reading
from sim.script import Script

ACTING_SECONDS = (6.0, 12.0)  # to read a card, and tiptoe or sneak up on a chair
LOOKING_SECONDS = (3.0, 10.0)  # to take in what the TV says of the body
_PRESSES = {
    prompts.PRESS_DONE: TAG_NAMES[Tag.DONE],
    prompts.PRESS_KILLED: TAG_NAMES[Tag.KILLED],
    prompts.VOTE_ON_IT: YES,
}


class PracticeBot(Bot):
    def react(self) -> None:
        if not self.role:
            self.runner.start(self._spread_out())
        else:
            super().react()

    def _spread_out(self) -> Script[None]:
        """Any station will do, so the guests share them out."""
        rooms = [room.name for room in self.tv().rooms if room.online and not room.bare]
        yield from self.walk(rooms[list(self.world.guests).index(self.name) % len(rooms)])
        yield from self._persist()

    def learn(self, peek: str) -> None:
        if not find(peek, prompts.PRETEND):
            raise Confused("that is no role")
        self.role = "learner"

    def play(self, view: View) -> Script[None]:
        if view.phase == Phase.BODY:
            yield self.rng.uniform(*LOOKING_SECONDS)
            yield from self.visit(self._sound_the_alarm)
        while view.phase == Phase.LESSONS and self.is_awaited():
            yield self.rng.uniform(*ACTING_SECONDS)
            yield from self.visit(self._finish)
        if view.phase == Phase.ROLL_CALL and self.is_awaited():
            yield from self.visit(lambda booth, page: self.choose(booth, page, prompts.WAS_KILLED))
        if view.phase in (Phase.ROLL_CALL, Phase.RECAP):
            yield from self.walk(self.tv().gathering_room)

    def _finish(self, booth: Booth, page: Reading) -> Script[None]:
        if page.find(prompts.CHOOSE_ANYONE):
            page = yield from self.choose(booth, page, self.rng.choice(self.living()))
        label = next((label for words, label in _PRESSES.items() if page.find(words)), None)
        if label is None:
            raise Confused("it names no button")
        yield from self.choose(booth, page, label)

    def _sound_the_alarm(self, booth: Booth, page: Reading) -> Script[None]:
        question = yield from self.hold(booth, page, RIGHT)
        if question and question.offers(YES):
            yield from self.choose(booth, question, YES)
