"""What a host can set in Slasher."""

from typing import Any

from hub.engine.settings import EVERY_GAME, Setting, seconds

from .words import msg, msg_as

NAMED, EVERYONE = "named", "everyone"
VOTE_ON = Setting(
    "vote_on",
    msg("Vote on"),
    NAMED,
    {msg("The named"): NAMED, msg_as("whom to vote on", "Everyone"): EVERYONE},
    effect=msg("Everyone is the game's own way: each player in turn, from the leader. It takes much longer."),
)
OPTIONS: tuple[Setting[Any], ...] = (*EVERY_GAME, VOTE_ON)

DEBATE = seconds(
    "debate",
    msg("Debate before a vote"),
    60,
    least=5,
    most=900,
    effect=msg("More makes the game longer, and gives the Campers time to think."),
)
TIMINGS = (DEBATE,)
