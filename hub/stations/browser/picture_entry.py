"""The screens on which a guest touches their pictures, or chooses them."""

from dataclasses import dataclass
from enum import Enum, auto
from random import Random

from msgspec.structs import replace

from hub.engine.actions import Action
from hub.engine.prompt import Choice, Prompt
from hub.engine.text import lines
from hub.engine.words import msg
from hub.party.pictures import STEPS

PICTURE_SECONDS = 20
ASK = (msg("Which is your animal?"), msg("Which is your food?"), msg("Which is your thing?"))
CHOOSE = (msg("Choose a secret animal."), msg("Choose a secret food."), msg("Choose a secret thing."))
HIDE = msg("Let nobody see!")
ONCE_MORE = msg("Now show that you remember.")
THEN_THE_EYE = msg("Afterwards, hold the eye.")
DIFFERENT = msg("Those were different. Start again.")


class Purpose(Enum):
    TAP = auto()
    LOOK = auto()  # at their role: no tap in the game
    CHOOSE = auto()
    REPEAT = auto()


class PictureEntry(Action, frozen=True):
    """Someone's pictures so far."""

    purpose: Purpose
    number: int  # 0 for a newcomer
    name: str
    pictures: tuple[str, ...] = ()
    chosen: tuple[str, ...] = ()  # to be repeated
    language: str = ""  # that a newcomer has chosen


@dataclass(frozen=True, slots=True, kw_only=True)
class PicturePrompt(Prompt):
    entry: PictureEntry
    pictures: tuple[str, ...]  # one a choice


def next_picture(entry: PictureEntry, rng: Random, remark: str = "") -> PicturePrompt:
    """The pictures move each time, so that watching a finger teaches nothing."""
    step = len(entry.pictures)
    names = tuple(rng.sample(list(STEPS[step]), len(STEPS[step])))
    choices = tuple(
        Choice(STEPS[step][name], replace(entry, pictures=(*entry.pictures, name))) for name in names
    )
    if entry.purpose == Purpose.CHOOSE:
        text = lines(CHOOSE[step], remark or HIDE)
    else:
        text = lines(ONCE_MORE if entry.purpose == Purpose.REPEAT else "", ASK[step], remark)
    return PicturePrompt(text, choices, seconds=PICTURE_SECONDS, lingers=True, entry=entry, pictures=names)
