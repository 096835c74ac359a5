"""How long the next game should last, and who should win it, from the bots' table."""

from hub.engine.game import Estimate
from hub.engine.odds import rough_percent
from hub.engine.setup import Setup

from .odds import TABLE
from .settings import DEBATE, VOTE_ON
from .words import msg_as


def estimate(setup: Setup) -> Estimate:
    wins, debates, minutes = TABLE[len(setup.players), VOTE_ON.of(setup.options)]
    minutes += debates * DEBATE.of(setup.timings) / 60  # in full, though bots cut a debate short
    return Estimate(max(round(minutes), 1), rough_percent(wins), msg_as("a side", "the Slasher"))
