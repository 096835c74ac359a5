"""The messages on a browser station's WebSocket. `page/types.d.ts` repeats those that the hub sends."""

from typing import Annotated, Literal, Protocol

import msgspec
from msgspec import Meta, Raw, Struct

from hub.web.browsers import Credential
from room_node.wire.messages import Count, Hold, Id, Input, Receipt, Seen

Words = dict[str, object]  # a `Wording`


class Line(Protocol):
    """One open WebSocket, as the hub's thread sees it. Neither call waits."""

    peer: str  # the device's address
    address: str  # the hub's, as the device knows it
    agent: str

    def send(self, payload: bytes) -> None: ...

    def close(self) -> None: ...


# From the page


class Hello(Struct, frozen=True, tag_field="kind", tag="hello"):
    credential: Credential
    boot: Id  # new with each load of the page
    code: Id = ""  # to pair by


class Status(Struct, frozen=True, tag_field="kind", tag="status"):
    rest: Id = ""
    turn: Id = ""
    muted: bool = False


class Name(Input, frozen=True, tag="name"):
    guest: Count
    to_look: bool = False  # they came too late for the role's control, and want only that


class Join(Input, frozen=True, tag="join"):
    name: Annotated[str, Meta(max_length=200)]
    language: Id = ""  # if they chose one


class Card(Input, frozen=True, tag="card"):
    typed: Annotated[str, Meta(max_length=64)]


class Touch(Input, frozen=True, tag="touch"):
    choice: Count  # its place on the screen


class Stay(Input, frozen=True, tag="stay"):
    """The guest's finger is on the screen."""


class Finish(Input, frozen=True, tag="finish"):
    pass


HELLO = msgspec.json.Decoder(Hello)
FROM_A_STATION: msgspec.json.Decoder[Status | Input] = msgspec.json.Decoder(
    Status | Name | Join | Card | Touch | Hold | Seen | Stay | Finish
)


# From the hub


class Person(Struct, frozen=True):
    number: int  # 0 for a newcomer
    name: str
    colour: str


class Tile(Struct, frozen=True):
    person: Person
    can_tap: bool
    mark: str
    note: str
    bad: bool
    lit: bool


class SecondLanguage(Struct, frozen=True):
    language: str
    headline: str
    detail: str


class Board(Struct, frozen=True, kw_only=True):
    """What every browser station shows at rest. It is made from the public view alone."""

    wording: Words
    game: str
    stage: str
    headline: str
    detail: str
    notice: str
    tiles: list[Tile]
    progress: list[dict[str, object]]
    can_join: bool
    expected: list[str]
    clock_seconds: float  # that the clock began with
    second: SecondLanguage | None
    languages: dict[str, str]  # each one's name in itself, by its code


class Resting(Struct, frozen=True):
    id: str
    room: str
    light: str
    sound: str
    countdown: float | None
    board: Raw  # a `Board`, encoded once for all stations
    second_room: str = ""  # its name in the house's second language, if that differs


class Block(Struct, frozen=True):
    heading: str
    text: str


class Option(Struct, frozen=True):
    label: str
    picture: str
    person: Person | None


class Turn(Struct, frozen=True, kw_only=True):
    id: str
    wording: Words
    layout: str
    person: Person | None
    warning: str
    blocks: list[Block]
    options: list[Option]
    step: int
    steps: int
    light: str
    sound: str
    seconds: float
    controls: tuple[str, ...]
    spent: tuple[str, ...]
    control_seconds: float


class Peek(Struct, frozen=True):
    id: str
    lines: list[str]
    seconds: float


class Show(Struct, frozen=True, tag_field="kind", tag="show"):
    rest: Resting
    answers: Receipt | None
    turn: Turn | None
    peek: Peek | None
    keep: bool


class Goodbye(Struct, frozen=True, tag_field="kind", tag="goodbye"):
    """The page is not to come back by itself."""

    reason: Literal["unpaired", "elsewhere", "refused"]
    text: str = ""


BEAT = b'{"kind":"beat"}'
