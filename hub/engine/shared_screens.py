"""Prompts and notices for the moments that every game has."""

from typing import Any

from msgspec.structs import replace

from . import voting_screens
from .game import Game
from .labels import WATCH_THE_TV
from .prompt import Pick, Prompt
from .state import GameState, SharedPhase
from .text import lines, sentences
from .touch import or_by_touch
from .view import Notice, Stage
from .words import msg

NEW_ROLES = msg("New roles: look again")
HOLD_THE_EYE = msg("Hide the screen, and hold the eye to see your role.")
_VOTING = (SharedPhase.COUNT, SharedPhase.VOTE, SharedPhase.DRUM)


def prompt(state: GameState, player: str, room: str) -> Prompt | Pick:
    if player not in state.living:
        return Prompt(msg("You are out of this game. No hints!"), lingers=True, idle=True)
    if state.phase == SharedPhase.DEAL:
        if player in state.awaited:
            hello = msg("Hello, {name}.\nLeave your card on, and hold ◀ to see your role.", name=player)
            return Prompt(or_by_touch(hello, HOLD_THE_EYE), lingers=True)
        wait = msg("Wait for the others.\nTo look again, hold ◀ with your card on.")
        return Prompt(or_by_touch(wait, msg("Wait for the others.")), lingers=True)
    if state.phase in _VOTING:
        return voting_screens.prompt(state, player, room)
    return Prompt(WATCH_THE_TV, lingers=True)


def deal_notice(state: GameState, announcement: str = "") -> Notice:
    again = msg("Someone has gone.") if state.redeals else ""
    how = msg("Use your card or your pictures at any station, and hold its left button or eye. Tell nobody.")
    by_touch = msg("Touch your name and your pictures, then hold the eye. Tell nobody.")
    sign = msg("Lay your card on, and hold ◀ to see your role.")
    return Notice(
        stage=Stage.DEAL,
        headline=NEW_ROLES if again else msg("Find out who you are"),
        detail=sentences(again, announcement, or_by_touch(how, by_touch)),
        sign=lines(NEW_ROLES, sign) if again else sign,
        seats=state.seats(roll=state.living),
    )


def notice(game: Game[Any], state: GameState) -> Notice:
    if state.end:
        return end_notice(game, state)
    if state.phase not in _VOTING:
        return deal_notice(state)
    usual = voting_screens.notice(state)
    if state.phase == SharedPhase.VOTE:
        return usual
    # The TV has no roster up during the count or the drum roll, so words must reveal a leaver.
    left = (
        msg("{name} has left ({role}).", name=name, role=game.roles[state.roles[name]].title)
        for name, t in state.left_at.items()
        if t >= state.since
    )
    return replace(usual, detail=sentences(*left, usual.detail))


def end_notice(game: Game[Any], state: GameState) -> Notice:
    assert state.end is not None
    if state.end.winner is None:
        return Notice(
            stage=Stage.WIN,
            headline=msg("Called off"),
            detail=msg("Nobody wins this one."),
            seats=state.seats(),
        )
    headline, detail = game.winners[state.end.winner], game.reasons[state.end.reason]
    return Notice(stage=Stage.WIN, headline=headline, detail=detail, seats=state.seats())
