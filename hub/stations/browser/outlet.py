"""Sends a browser station its scenes, with the structure that a touch screen needs."""

from functools import lru_cache

from msgspec import Raw

from hub.engine.text import Joined, Language, Term
from hub.engine.touch import Headed, for_touch
from hub.language import Wording, translator
from hub.party.pictures import STEPS
from hub.party.view import PartyView
from hub.stations.flush_gate import FlushGate
from hub.stations.outlet import Frame, Outlet, Rest
from hub.stations.screen import GuestScreen
from hub.web.messages import messages_for_a_page
from room_node.wire.messages import encode

from .board import Boards, person
from .protocol import Block, Goodbye, Line, Option, Peek, Resting, Show, Turn


class BrowserOutlet(Outlet):
    """It has one line at most: that of the tab which said hello last."""

    def __init__(self, gate: FlushGate, boards: Boards) -> None:
        super().__init__(gate)
        self.line: Line | None = None
        self.boot = ""
        self._boards = boards
        self._board = Raw()  # the last that it sent
        self._wordings: set[Wording] = set()  # that its page has been sent

    def attach(self, line: Line, boot: str) -> None:
        self.dismiss(Goodbye("elsewhere"))
        self.line, self.boot = line, boot
        self._wordings.clear()

    def dismiss(self, goodbye: Goodbye) -> None:
        if line := self.line:
            self.line = None
            line.send(encode(goodbye))
            line.close()

    def close(self) -> None:
        self.dismiss(Goodbye("unpaired"))

    def is_behind(self, view: PartyView) -> bool:
        return self.line is not None and self._boards.of(view) != self._board

    def show(self, frame: Frame) -> None:
        if self.line is None:
            return
        view, turn, peek = frame.rest.view, frame.turn, frame.peek
        self._board = self._boards.of(view)
        rest = _resting(frame.rest, self._board)
        payload = encode(Show(rest, frame.answers, turn and _turn(turn), peek and _peek(peek), frame.keep))
        self._once_saved(lambda: self._send(payload, {view.wording, turn.wording if turn else view.wording}))

    def _send(self, payload: bytes, wordings: set[Wording]) -> None:
        if line := self.line:
            for wording in wordings - self._wordings:
                line.send(_words(wording))
            self._wordings |= wordings
            line.send(payload)


@lru_cache(maxsize=16)
def _words(wording: Wording) -> bytes:
    return encode({"kind": "words", "messages": messages_for_a_page(wording)})


def _resting(rest: Rest, board: Raw) -> Resting:
    view = rest.view
    deadline = view.match.deadline if view.match and not view.paused else None
    room = translator(view.wording)(Term(rest.room))
    second = translator(view.second_wording or view.wording)(Term(rest.room))
    countdown = rest.seconds_until(deadline)
    return Resting(
        rest.id, room, rest.sign.light, rest.sound, countdown, board, second if second != room else ""
    )


def _turn(screen: GuestScreen) -> Turn:
    say, touch = translator(screen.wording), screen.touch
    assert touch is not None
    options = [
        Option(say(label), picture, person(number, say(label)) if number else None)
        for label, (picture, number) in zip(screen.buttons, touch.faces, strict=True)
    ]
    return Turn(
        id=screen.id,
        wording=screen.wording.for_a_page(),
        layout=touch.layout,
        person=person(touch.number, say(touch.name)) if touch.name else None,
        warning=say(touch.warning),
        blocks=_blocks(for_touch(screen.text), say),
        options=options,
        step=touch.step,
        steps=len(STEPS),
        light=screen.light,
        sound=screen.sound,
        seconds=screen.seconds,
        controls=touch.controls,
        spent=touch.spent,
        control_seconds=touch.control_seconds,
    )


def _blocks(text: str, say: Language) -> list[Block]:
    """Text with no panel is one block, since the count of its parts may depend on a role."""
    if isinstance(text, Headed):
        return [Block(say(text.heading), say(text.body))]
    if isinstance(text, Joined) and _has_a_panel(text):
        return [block for part in text.parts for block in _blocks(part, say)]
    return [Block("", say(text))]


def _has_a_panel(text: str) -> bool:
    return any(map(_has_a_panel, text.parts)) if isinstance(text, Joined) else isinstance(text, Headed)


def _peek(screen: GuestScreen) -> Peek:
    return Peek(screen.id, translator(screen.wording)(for_touch(screen.text)).split("\n"), screen.seconds)
