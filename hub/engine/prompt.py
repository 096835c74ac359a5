"""What one player is asked under a station's hood. The party turns it into scenes and buttons."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from enum import StrEnum
from typing import NamedTuple

from .actions import Action
from .events import Event
from .words import msg

# What a station with no screen sounds. The cue for card 23 is "number-23".
ACCEPTED, WRONG_ROOM, MOVE_ON, NUMBER = "accepted", "wrong-room", "move-on", "number-"


class Tag(StrEnum):
    """What a tag stands for, at a station with no buttons."""

    DONE = "Done"
    COULDNT = "Couldn't"
    KILLED = "Killed"
    GATHERING = "Gathering"


TAG_NAMES = {
    Tag.DONE: msg("Done"),
    Tag.COULDNT: msg("Couldn't"),
    # Translators: "I have killed someone". The dead also lay the tag of this name, to say "I was killed".
    Tag.KILLED: msg("Killed"),
    Tag.GATHERING: msg("Gathering"),
}


class Choice(NamedTuple):
    """A button: its label, and the action or the next screen that it leads to."""

    label: str
    then: "Action | Prompt | Pick | Callable[[], Prompt | Pick]"
    tag: Tag | None = None  # the one that makes this choice


@dataclass(frozen=True, slots=True)
class Prompt:
    """One screen for one player."""

    text: str
    choices: tuple[Choice, ...] = ()  # three at most
    shuffled: bool = False  # for every choice that could betray a role
    refused: bool = False  # heard across the room, so it must follow from public facts alone
    seconds: float = 10
    cue: str = ""  # the whole prompt, for a station with no screen; as public as `refused`
    lingers: bool = False  # it holds no secret, for any role, so it may stay once its guest has gone
    parting: str = ""  # no secret either: all that stays of it, if it follows an action
    idle: bool = False  # its player is out and has time to spare, so the kit adds a button to guess with

    @property
    def is_public(self) -> bool:
        """Whether the next in the queue may find it on the screen."""
        return (self.lingers or self.refused) and not self.choices


@dataclass(frozen=True, slots=True)
class Pick:
    """One of many, reached in the same number of presses whichever it is."""

    question: str
    names: tuple[Choice, ...]
    others: tuple[Choice, ...] = ()  # such as "Nobody"; they follow the names


def pick(question: str, names: Iterable[str], action: Callable[[str], Action], *others: Choice) -> Pick:
    """A pick among names, each of which leads to `action(name)`."""
    return Pick(question, tuple(Choice(name, action(name)) for name in names), others)


class Visit(NamedTuple):
    """A player at a station."""

    player: str
    room: str
    just: Sequence[Event] = ()  # what their last tap or press brought about
