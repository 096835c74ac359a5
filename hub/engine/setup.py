"""What a game starts from: the guests, the rooms and the host's choices."""

from enum import StrEnum
from random import Random
from typing import NamedTuple

from msgspec import Struct, field

from .settings import Options, Timings


class Check(StrEnum):
    """How a station can check that a card was done. Each needs a screen."""

    CODE = "code"
    DANCE = "dance"
    TEN_SECONDS = "ten seconds"
    MEET = "meet"
    QUESTION = "question"


class Card(Struct, frozen=True):
    """A Room Card as the deck has it."""

    family_task: str
    killer_task: str
    weapon: str | None = None
    any_room: bool = False
    check: Check | None = None
    question: str = ""
    answers: tuple[str, ...] = ()  # to the question: the right one, and two that are wrong


class Place(Struct, frozen=True):
    """A room, with the cards that it can deal."""

    name: str
    cards: tuple[Card, ...] = ()  # all that suit the room, in printed order; the checked ones come last
    closed: bool = False
    bare: bool = False  # its station has only a reader and a buzzer


class Setup(Struct, frozen=True, kw_only=True):
    """All that a game is dealt from."""

    players: dict[str, int]  # name to guest number, in seat order
    places: tuple[Place, ...]
    gathering_room: str
    screens: tuple[str, ...] = ()  # the rooms whose stations work and have a screen
    stations: dict[str, int] = field(default_factory=dict)  # in those that have more than one
    has_tags: bool = True  # for bare stations
    options: Options = field(default_factory=Options)
    timings: Timings = field(default_factory=Timings)
    benched: dict[str, int] = field(default_factory=dict)  # like `players`: those who have no seat
    redeals: int = 0  # how many deals were dropped before this one, because someone had gone
    for_room_cards: bool = False  # for a practice round: the game that follows it deals them


class Luck(NamedTuple):
    """Two streams, so that nothing public depends on a secret."""

    public: Random
    secret: Random  # roles, and every draw that happens only because of a role

    @classmethod
    def seeded(cls, seed: int) -> "Luck":
        return cls(Random(f"public {seed}"), Random(f"secret {seed}"))
