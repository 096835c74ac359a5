"""What a game adds to the printouts, as data. `hub.printing` draws it."""

from collections.abc import Callable, Sequence
from typing import Literal, NamedTuple

from .settings import Options, Timings
from .setup import Place

Picture = Literal[
    "card", "phone", "tag", "buttons", "left", "middle", "right", "number", "low", "rising", "falling"
]


class Step(NamedTuple):
    """One thing to do at a station, as a row of a sign or a rules sheet."""

    picture: Picture  # a card, the tags, the buttons to press, or the tones of a beep
    heading: str
    detail: str


class PrintedTask(NamedTuple):
    """What one side does on a Room Card."""

    side: str
    task: str
    bad: bool = False  # for the killing side
    extra: str = ""  # beside the side's name


class PrintedCard(NamedTuple):
    """The face of a Room Card."""

    number: int
    tasks: tuple[PrintedTask, PrintedTask]
    foot: str


class BareRooms(NamedTuple):
    """How to play at a station that has no screen."""

    note: str  # for the rules sheet
    steps: tuple[Step, ...]  # for the room's sign
    tag_advice: str  # for the sheet of tag labels


class RuleSection(NamedTuple):
    """A heading of the printed rules, with its points."""

    heading: str
    points: tuple[str, ...]


class Variant(NamedTuple):
    """Another set of rules, with a sheet of its own."""

    title: str
    summary: str
    sections: tuple[RuleSection, ...]


class Rulebook(NamedTuple):
    """All that it takes to play."""

    sections: tuple[RuleSection, ...]
    variants: tuple[Variant, ...] = ()


class Printouts(NamedTuple):
    """Every game has a rules sheet, made from its `how_to_play`. This is whatever else it prints."""

    steps: tuple[Step, ...] = ()  # besides tapping, pressing, peeking and the menu
    bare_rooms: BareRooms | None = None
    room_cards: Callable[[Sequence[Place], Place], Sequence[PrintedCard]] | None = None  # of one of the rooms
    rulebook: Callable[[Options, Timings], Rulebook] | None = None  # in place of `how_to_play`
