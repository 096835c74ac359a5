"""Who has done what, and how long the rest will wait."""

from enum import StrEnum
from math import ceil
from typing import NamedTuple

from hub.engine.events import Event, Left, Looked
from hub.engine.state import GameState, later

from .events import Began, Joined, Learned, Start

LEARNER = "learner"  # the only role, so there is nothing to keep secret


class Phase(StrEnum):
    LESSONS = "lessons"  # each at their own pace
    BODY = "body"
    ALARM = "alarm"
    ROLL_CALL = "roll_call"
    RECAP = "recap"


class Step(StrEnum):
    TAP = "tap"
    ROLE = "role"
    TASK = "task"
    KILL = "kill"
    ANSWER = "answer"
    CHOOSE = "choose"
    VOTE = "vote"


class Course(NamedTuple):
    """What is taught before one kind of game."""

    lessons: tuple[Step, ...]  # each guest's, in order
    then: tuple[Step, ...]  # what all do together afterwards
    phases: tuple[Phase, ...]

    @property
    def steps(self) -> tuple[Step, ...]:
        return (*self.lessons, *self.then)


ROOM_CARDS = Course((Step.TAP, Step.ROLE, Step.TASK, Step.KILL), (Step.ANSWER,), tuple(Phase))
SECRET_MOVES = Course((Step.TAP, Step.ROLE, Step.CHOOSE, Step.VOTE), (), (Phase.LESSONS, Phase.RECAP))

# The recap is long enough to walk back to the TV, and read it.
FIXED_SECONDS = {Phase.BODY: 25.0, Phase.ALARM: 5.0, Phase.RECAP: 25.0}
# The other two phases end when all are through. Else they allow so long to begin, and so long for each
# guest in the longest queue. Once half are through, the time is cut to what the rest should need.
TO_BEGIN = {Phase.LESSONS: 60.0, Phase.ROLL_CALL: 20.0}
FOR_EACH = {Phase.LESSONS: 30.0, Phase.ROLL_CALL: 10.0}
LAST_CALL_SECONDS = 5.0
LONGEST_SECONDS = 360.0


class Practice(GameState):
    def __init__(self, start: Start) -> None:
        super().__init__(start)
        self.roles, self.numbers = dict(self.roles), dict(self.numbers)  # latecomers are added
        self.done: dict[str, set[str]] = {name: set() for name in self.roles}
        self.course = ROOM_CARDS if start.for_room_cards else SECRET_MOVES
        self.finder = ""
        self.begin(Phase.LESSONS, start.t)

    def begin(self, phase: Phase, t: float) -> None:
        self.enter(phase, t)
        self.is_last_call = False
        seconds = FIXED_SECONDS.get(phase) or TO_BEGIN[phase] + self._queueing_seconds()
        self.deadline = later(t, min(seconds, LONGEST_SECONDS))

    def hurry(self, t: float) -> None:
        if self.phase in FIXED_SECONDS or 2 * len(self.behind) > len(self.living):
            return
        assert self.deadline is not None
        self.is_last_call = True
        self.deadline = min(self.deadline, later(t, LAST_CALL_SECONDS + self._queueing_seconds()))

    def _queueing_seconds(self) -> float:
        return FOR_EACH[Phase(self.phase)] * ceil(len(self.behind) / len(self.booths))

    def next_lesson(self, name: str) -> Step | None:
        return next((step for step in self.course.lessons if step not in self.done[name]), None)

    def wants_a_look(self, player: str) -> bool:
        return self.phase == Phase.LESSONS and player in self.living and self.next_lesson(player) == Step.ROLE

    @property
    def behind(self) -> list[str]:
        """Those who are not yet through the lessons, or after them the roll call."""
        last = (self.course.lessons if self.phase == Phase.LESSONS else self.course.steps)[-1]
        return [name for name in self.living if last not in self.done[name]]


def apply(game: Practice, event: Event) -> Practice:
    match event:
        case Joined(player, number):
            game.roles[player], game.numbers[player], game.names[number] = LEARNER, number, player
            game.living.append(player)
            game.done[player] = set()
        case Looked(player):
            game.done[player].add(Step.ROLE)
        case Learned(player, step):
            game.done[player].add(step)
            game.hurry(event.t)
        case Left():
            game.hurry(event.t)
        case Began(phase, finder):
            game.finder = finder or game.finder
            game.begin(Phase(phase), event.t)
    return game
