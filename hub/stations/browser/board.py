"""What a browser station shows at rest: enough of the public view for a tablet to stand in for the TV."""

from msgspec import Raw
from msgspec.structs import asdict

from hub.engine.names import name_order
from hub.engine.standings import POINTS
from hub.engine.text import Term, sentences
from hub.engine.touch import for_touch
from hub.engine.view import Mark, Notice, Stage
from hub.engine.words import msg, plural
from hub.files.languages import own_name, playable
from hub.language import Wording, translator
from hub.look.palette import token_colour
from hub.party.heats import SITS_OUT
from hub.party.signs import card_wanted, sign
from hub.party.view import GuestView, PartyView
from room_node.wire.messages import encode

from .protocol import Board, Person, SecondLanguage, Tile

CHOOSE_AGAIN = msg("{name} may now choose new pictures, or tap a spare card.")


class Boards:
    """Every station asks for the same board, so it is made once a view."""

    def __init__(self) -> None:
        self._view: PartyView | None = None
        self._encoded = Raw()

    def of(self, view: PartyView) -> Raw:
        if view is not self._view:
            self._view, self._encoded = view, Raw(encode(board(view)))
        return self._encoded


def person(number: int, name: str) -> Person:
    return Person(number, name, token_colour(number))


def board(view: PartyView) -> Board:
    say, match, notice = translator(view.wording), view.match, _notice(view)
    is_closed = (
        match is not None and match.notice.stage != Stage.WIN and not match.is_practice
    )  # to newcomers
    guests = sorted(
        view.lobby.guests,
        key=lambda guest: (not guest.here, _misses_this_deal(view, guest), name_order(say(guest.name))),
    )
    return Board(
        wording=view.wording.for_a_page(),
        game=say(view.title) if match else "",
        stage=notice.stage,
        headline=say(for_touch(notice.headline)),
        detail=say(for_touch(notice.detail)),
        notice=say(CHOOSE_AGAIN(name=view.spare_for) if view.spare_for else card_wanted(view)),
        tiles=[_tile(view, guest) for guest in guests if _is_shown(view, guest, is_closed)],
        progress=[asdict(each) | {"room": say(Term(each.room))} for each in notice.progress],
        can_join=not is_closed,
        expected=[] if is_closed else list(dict.fromkeys(view.lobby.expected)),
        clock_seconds=match.deadline - match.since if match and match.deadline is not None else 0,
        second=view.second_wording and _second_language(notice, view.second_wording),
        languages={code: say(own_name(code)) for code in playable()},
    )


def _second_language(notice: Notice, wording: Wording) -> SecondLanguage:
    say = translator(wording)
    return SecondLanguage(wording.language, say(for_touch(notice.headline)), say(for_touch(notice.detail)))


def _notice(view: PartyView) -> Notice:
    if view.trouble or view.paused:
        return Notice(stage="pause", headline=sign(view).text)
    if view.match:
        return view.match.notice
    if view.evening.has_ended:
        best = POINTS(count=view.evening.standings[0].total)
        return Notice(stage="lobby", headline=view.evening.headline, detail=best)
    lobby = view.lobby
    ready = plural("{count} player is ready.", "{count} players are ready.", count=lobby.players)
    return Notice(
        stage="lobby",
        headline=lobby.title,
        detail=lobby.objection or sentences(ready, lobby.heats, lobby.caution),
    )


def _misses_this_deal(view: PartyView, guest: GuestView) -> bool:
    is_dealing = view.match is not None and view.match.notice.stage == Stage.DEAL
    return is_dealing and guest.number in view.lobby.benched


def _has_won_the_evening(view: PartyView, guest: GuestView) -> bool:
    winners = (standing.number for standing in view.evening.standings if standing.place == 1)
    return view.match is None and view.evening.has_ended and guest.number in winners


def _is_shown(view: PartyView, guest: GuestView, is_closed: bool) -> bool:
    if guest.name == view.spare_for or _misses_this_deal(view, guest):
        return True
    return guest.player is not None if is_closed else guest.here or guest.has_code


def _tile(view: PartyView, guest: GuestView) -> Tile:
    say = translator(view.wording)
    notice = view.match.notice if view.match else Notice(stage="", headline="")
    seat = next((seat for seat in notice.seats if seat.number == guest.number), None)
    name = guest.player or guest.name
    called_to = dict(notice.calls).get(name)
    is_choosing = guest.name == view.spare_for
    note = Term(called_to) if called_to else seat.note if seat else _between_games(view, guest)
    return Tile(
        person(guest.number, say(name)),
        can_tap=guest.has_code or is_choosing,
        mark=seat.mark if seat and not called_to else Mark.NONE,
        note=say(note),
        bad=bool(seat and seat.bad),
        lit=is_choosing or bool(called_to) or name in notice.spotlight or _has_won_the_evening(view, guest),
    )


def _between_games(view: PartyView, guest: GuestView) -> str:
    """The note of a guest who has no seat on the TV."""
    is_in_the_lobby = view.match is None and not view.evening.has_ended
    if _misses_this_deal(view, guest) or (is_in_the_lobby and guest.number in view.lobby.benched):
        return SITS_OUT
    totals = (standing.total for standing in view.evening.standings if standing.number == guest.number)
    return next((POINTS(count=total) for total in totals), "")
