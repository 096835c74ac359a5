"""Who sits out, when a game has too few seats. Where most do, it shows who plays."""

from hub.engine.text import sentences
from hub.engine.view import Seat, Stage
from hub.engine.words import msg
from hub.party.view import GuestView, PartyView

from . import parts
from .paint import Canvas
from .parts import Scene
from .roster import roster

_STILL_SCORE = msg("Everyone takes turns. Whoever sits out still scores: the game's average.")


def _is_dealt(view: PartyView) -> bool:
    return view.match is not None and view.match.notice.stage != Stage.WIN


def _has_a_seat(view: PartyView, guest: GuestView) -> bool:
    if _is_dealt(view):
        return guest.player is not None
    return (guest.has_card or guest.has_code) and not guest.away and guest.number not in view.lobby.benched


def _seated(view: PartyView) -> list[GuestView]:
    return [guest for guest in view.lobby.guests if _has_a_seat(view, guest)]


def _most_sit_out(view: PartyView) -> bool:
    return len(view.lobby.benched) > len(_seated(view))


def headline(view: PartyView) -> str:
    if _most_sit_out(view):
        return msg("Playing this game") if _is_dealt(view) else msg("Playing the next game")
    return msg("Sitting out this game") if _is_dealt(view) else msg("Sitting out the next game")


def detail(view: PartyView) -> str:
    return sentences(view.lobby.heats if _most_sit_out(view) else "", _STILL_SCORE)


def screen(canvas: Canvas, scene: Scene) -> None:
    view = scene.view
    benched = [guest for guest in view.lobby.guests if guest.number in view.lobby.benched]
    shown = _seated(view) if _most_sit_out(view) else benched
    rest = parts.heading(canvas, scene.area, headline(view), detail(view))
    roster(canvas, rest, [Seat(guest.name, guest.number) for guest in shown], view.lobby.options.gentle)
