"""The rules of the practice round. Every phase has a deadline, so nobody is ever waited for."""

from typing import ClassVar

from hub.engine.actions import Action, CallGathering, JoinLate, Move, Refusal, Tap, Tick
from hub.engine.events import End, Event, Seating
from hub.engine.labels import NOT_NOW
from hub.engine.setup import Luck, Setup

from .events import Began, Joined, Learned, Start
from .state import FIXED_SECONDS, LEARNER, Phase, Practice, Step
from .words import msg

KEY = "practice"
NO_BODY_YET = msg("That is the alarm! Save it for when there is a body.")


class Finish(Move, frozen=True):
    """A press of the button that the step is about."""

    step: Step


class Choose(Finish, frozen=True):
    """The vote follows it in the same turn."""

    is_draft: ClassVar[bool] = True


def deal(setup: Setup, luck: Luck) -> Start:
    return Start(KEY, dict.fromkeys(setup.players, LEARNER), Seating.of(setup), setup.for_room_cards)


def decide(game: Practice, action: Action, now: float, luck: Luck) -> list[Event]:
    match action:
        case Tick():
            return _next_phase(game, now)
        case JoinLate(player, number):
            return [] if player in game.roles or number in game.names else [Joined(player, number)]
        case Tap(player):
            return [] if Step.TAP in game.done[player] else [Learned(player, Step.TAP)]
        case Finish(player, step) if step == _due(game, player):
            return [Learned(player, step)]
        case CallGathering(player) if game.phase == Phase.BODY:
            return [Began(Phase.ALARM, finder=player)]
        case CallGathering() if game.phase == Phase.LESSONS and Phase.BODY in game.course.phases:
            raise Refusal(NO_BODY_YET)
    raise Refusal(NOT_NOW)


def _due(game: Practice, player: str) -> Step | None:
    if game.phase == Phase.LESSONS:
        return game.next_lesson(player)
    is_asked = game.phase in (Phase.ALARM, Phase.ROLL_CALL) and player in game.behind
    return Step.ANSWER if is_asked else None


def _next_phase(game: Practice, now: float) -> list[Event]:
    all_are_through = game.phase not in FIXED_SECONDS and not game.behind
    if game.living and not (all_are_through or game.time_is_up(now)):
        return []
    if not game.living or game.phase == Phase.RECAP:
        return [End(None, "practised")]
    phases = game.course.phases
    return [Began(phases[phases.index(Phase(game.phase)) + 1])]
