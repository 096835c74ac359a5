"""The rules of Everyone's SUS: who wins, and what happens when."""

from hub.engine import voting
from hub.engine.actions import Action, CallGathering, Refusal, Tap, Tick
from hub.engine.events import End, Event, PollOpened
from hub.engine.labels import NOT_NOW
from hub.engine.setup import Luck
from hub.engine.state import SharedPhase, later

from . import events as ev
from . import ghosts, roll_call, sabotage, tasks
from .actions import AllHere, Answer, CorrectRoll, Haunt, OnCard
from .settings import EMPTY_GATHERINGS
from .state import FAMILY, Phase, Sus
from .words import msg

CHECK_DELAY = (15.0, 40.0)  # so that the alarm doesn't point at whoever just pressed a button


def decide(game: Sus, action: Action, now: float, luck: Luck) -> list[Event]:
    playing = game.phase == Phase.PLAY
    match action:
        case Tick():
            return _win(game) or _next_step(game, now, luck)
        case Tap(player, room) if game.emergency:
            return [ev.Tapped(player, room), *sabotage.mend(game, player, room)]
        case Tap(player, room) if playing:
            return [ev.Tapped(player, room), *tasks.tap(game, player, room, now, luck)]
        case Tap(player, room):
            can_answer_here = game.has_quick_roll_calls or room == game.gathering_room
            return [ev.Tapped(player, room)] if game.phase == Phase.ROLL_CALL and can_answer_here else []
        case OnCard() if game.emergency:
            raise Refusal(msg("Cards wait until the emergency is over."))
        case OnCard() if playing:
            return tasks.settle_card(game, action, now, luck)
        case OnCard():
            raise Refusal(tasks.FROZEN)
        case Haunt():
            return ghosts.haunt(game, action, now)
        case CallGathering(player) if playing:
            return roll_call.sound_alarm(game, player)
        case AllHere(player):
            return roll_call.confirm(game, player)
        case Answer() | CorrectRoll():
            return roll_call.answer(game, action)
    raise Refusal(NOT_NOW)


def wakes_at(game: Sus) -> float | None:
    if game.phase != Phase.PLAY:
        return None
    return _alarm_at(game) if game.sabotage_at is None else min(_alarm_at(game), game.sabotage_at)


def _alarm_at(game: Sus) -> float:
    """When the hub will call a gathering itself."""
    rescue_at = later(min([game.players[name].tapped_at for name in game.living]), game.longest_silence)
    return rescue_at if game.check_at is None else min(rescue_at, game.check_at)


def _win(game: Sus) -> list[Event]:
    if len(game.living_as(FAMILY)) <= game.last_of_the_family:
        return [End("killers", "one_left" if game.last_of_the_family == 1 else "goal")]
    # Those who can still take their death back count, or playing on would prove them innocent.
    if won := _killers_out(game, game.roll if game.can_be_corrected else game.living):
        return won
    if game.phase == Phase.ROLL_CLOSED and game.done_rooms():
        return [End("family", "room_done")]
    return []


def _killers_out(game: Sus, players: list[str]) -> list[Event]:
    return [End("family", "killers_out")] if all(game.roles[name] == FAMILY for name in players) else []


def _next_step(game: Sus, now: float, luck: Luck) -> list[Event]:
    if game.phase == Phase.PLAY:
        return (
            tasks.leave_closed_rooms(game, luck)
            or _watch(game, now, luck)
            or sabotage.tick(game, now, luck)
            or ghosts.deal_cards(game, luck)
        )
    if game.phase == SharedPhase.DEAL:
        return tasks.leave_closed_rooms(game, luck) or ([] if game.awaited else [ev.Play()])
    if game.phase == Phase.ROLL_CLOSED:
        return [ev.Talk() if game.found or EMPTY_GATHERINGS.of(game.options) else ev.FalseAlarm()]
    if not game.time_is_up(now):
        return []
    match game.phase:
        case Phase.ROLL_CALL:
            return [ev.AlarmOver()] if game.ringing else roll_call.close(game)
        case Phase.TALK:
            poll = PollOpened(tuple(game.living), tuple(game.living))
            return [ev.TalkOver(), *(_killers_out(game, game.living) or [poll])]
        case SharedPhase.DRUM:
            return [ev.Vote(next(iter(voting.named(game)), None), voting.ballots(game))]
        case Phase.REVEAL | Phase.FALSE_ALARM:
            return [ev.Resume(), *ghosts.gifts(game, luck)]
    return []


def _watch(game: Sus, now: float, luck: Luck) -> list[Event]:
    """The hub's own alarm: a done room, a win that logged kills suggest, or a player gone quiet."""
    if game.done_rooms() or now >= _alarm_at(game):
        return roll_call.sound_alarm(game, None)
    if (
        game.logged_kills
        and game.check_at is None
        and len(game.living_as(FAMILY)) - game.logged_kills.total() <= game.last_of_the_family
    ):
        return [ev.CheckBooked(later(now, luck.secret.uniform(*CHECK_DELAY)))]
    return []
