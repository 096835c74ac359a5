"""Sends a Pi or Pico station its scenes, as text that fits its display."""

from collections.abc import Callable

from room_node.wire import topics
from room_node.wire.link import Link
from room_node.wire.messages import Scene, Show

from .flush_gate import FlushGate
from .outlet import Frame, Outlet, Rest
from .render import resting_words
from .screen import GuestScreen
from .size_limit import encode_show

Renderer = Callable[[GuestScreen], Scene]


class MqttOutlet(Outlet):
    def __init__(self, station: str, link: Link, gate: FlushGate, run: str, render: Renderer) -> None:
        super().__init__(gate)
        self._topic = topics.show(station)
        self._link = link
        self._run = run
        self._render = render

    def show(self, frame: Frame) -> None:
        peek = self._render(frame.peek) if frame.peek else None
        turn = self._render(frame.turn) if frame.turn else None
        show = Show(self._run, frame.serial, self._rest(frame.rest), frame.answers, turn, peek, frame.keep)
        payload = encode_show(show)
        self._once_saved(lambda: self._link.publish(self._topic, payload, False))

    def _rest(self, rest: Rest) -> Scene:
        countdown = rest.seconds_until(rest.sign.deadline)
        title, text = resting_words(rest.room, rest.sign, has_a_clock=countdown is not None)
        return Scene(
            rest.id, title=title, text=text, light=rest.sign.light, sound=rest.sound, countdown=countdown
        )
