"""What a host can set in The Killer Game."""

from typing import Any

from hub.engine.settings import EVERY_GAME, Setting, seconds

from . import cast
from .words import msg

SIDE, ROLE = "side", "role"
DETECTIVE_LEARNS = Setting(
    "detective_learns",
    msg("Detective learns"),
    SIDE,
    {msg("The side"): SIDE, msg("The role"): ROLE},
    effect=msg(
        "A check shows good or bad, or the very role. "
        "The odds don't allow for this: bots make no use of a role, but people can."
    ),
)
OPTIONS: tuple[Setting[Any], ...] = (*EVERY_GAME, DETECTIVE_LEARNS, *cast.SETTINGS)

NIGHT_VISIT = seconds(
    "night_visit",
    msg("One wave of night visits"),
    20,
    least=10,
    most=300,
    effect=msg("More makes every night longer. It favours neither side."),
)
NIGHT_WALK = seconds(
    "night_walk",
    msg("Added to a wave for walking to other rooms"),
    15,
    least=0,
    most=300,
    effect=msg("More makes every night longer. Give a big house more."),
)
DAY_TALK = seconds(
    "day_talk",
    msg("Talk by day"),
    120,
    least=5,
    most=1800,
    effect=msg("More makes every day longer, and gives the good side time to think."),
)
LAST_WORDS = seconds(
    "last_words", msg("Last words"), 30, least=5, most=300, effect=msg("More makes the game a little longer.")
)
TIMINGS = (NIGHT_VISIT, NIGHT_WALK, DAY_TALK, LAST_WORDS)
