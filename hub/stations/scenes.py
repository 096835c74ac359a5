"""Sends each station what it should show: the public sign, and the answer to its last input."""

from collections.abc import Iterable
from itertools import count

from hub.party.party import Party
from hub.party.signs import sign
from hub.party.view import PartyView
from room_node.wire.messages import Receipt

from .connection import Connection
from .outlet import Frame, Rest
from .screen import GuestScreen


class SceneSender:
    def __init__(self, party: Party, view: PartyView, run: str) -> None:
        self._party = party
        self._view = view
        self._sign = sign(view)
        self._rest_ids = (f"{run}-rest-{n}" for n in count(1))

    def update_sign(self, view: PartyView, connections: Iterable[Connection]) -> bool:
        """Give the stations a new resting scene if this view calls for one, and say whether it did."""
        self._view = view
        before, self._sign = self._sign, sign(view)
        if self._sign == before:
            return False
        only_new_words = self._sign.moment == before.moment
        self.renew_rest(connections, "" if only_new_words else self._sign.sound)
        return True

    def renew_rest(self, connections: Iterable[Connection], sound: str) -> None:
        """A new id makes a station play the scene's sound."""
        rest_id = next(self._rest_ids)
        for connection in connections:
            connection.rest_id = rest_id
            connection.rest_sound = sound

    def send_rest(self, connection: Connection, now: float) -> None:
        self._send(connection, now, keep=connection.has_a_turn)

    def send_answer(self, connection: Connection, now: float) -> None:
        """A turn that has run out, or been cleared, is never sent again."""
        turn, reply = connection.session.turn, connection.reply
        if turn is None or turn.screen is not reply.turn or now > turn.until:
            self._send(connection, now, answers=connection.answered)
            return
        keep = connection.twin_has_a_turn  # both hear this Show, and only one takes its turn
        self._send(connection, now, answers=connection.answered, turn=turn.screen, peek=reply.peek, keep=keep)

    def _send(
        self,
        connection: Connection,
        now: float,
        *,
        answers: Receipt | None = None,
        turn: GuestScreen | None = None,
        peek: GuestScreen | None = None,
        keep: bool = False,
    ) -> None:
        connection.serial += 1
        room = connection.post.room.name
        here = self._sign.in_room(room)
        rest = Rest(
            connection.rest_id, room, here, connection.rest_sound, self._view, self._party.played(now)
        )
        connection.outlet.show(Frame(connection.serial, rest, answers, turn, peek, keep))
