"""Where one station's scenes go. Each kind of station words and sends them in its own way."""

from abc import ABC, abstractmethod
from collections.abc import Callable
from typing import NamedTuple

from hub.party.signs import Sign
from hub.party.view import PartyView
from room_node.wire.messages import Receipt

from .flush_gate import FlushGate
from .screen import GuestScreen


class Rest(NamedTuple):
    """What a station shows while nobody has a turn there."""

    id: str
    room: str
    sign: Sign
    sound: str
    view: PartyView
    played: float

    def seconds_until(self, deadline: float | None) -> float | None:
        return None if deadline is None else max(0.0, round(deadline - self.played, 2))


class Frame(NamedTuple):
    """All that one station should show, as meaning. The wire's `Show` describes each part."""

    serial: int
    rest: Rest
    answers: Receipt | None = None
    turn: GuestScreen | None = None
    peek: GuestScreen | None = None
    keep: bool = False


class Outlet(ABC):
    """Nothing leaves it until the commits behind it are on the disk."""

    def __init__(self, gate: FlushGate) -> None:
        self._gate = gate
        self.waiting = 0  # frames at the gate

    @abstractmethod
    def show(self, frame: Frame) -> None: ...

    def close(self) -> None:  # noqa: B027
        """It is no longer one of the hub's stations."""

    def is_behind(self, view: PartyView) -> bool:
        """Whether the station shows something of the view, besides its sign, that has changed."""
        return False

    def _once_saved(self, send: Callable[[], object]) -> None:
        def release(saved: bool) -> None:
            self.waiting -= 1
            if saved:
                send()

        self.waiting += 1
        self._gate.then(release)
