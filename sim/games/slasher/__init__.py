"""Slasher in the simulator."""

from hub.games.slasher.settings import VOTE_ON
from sim.game import Flag, SimGame

from .bot import SlasherBot
from .coach import SlasherCoach
from .fit import fit_odds, measure

_VOTE_ON = Flag(
    VOTE_ON.key,
    help="Slasher: who faces a vote. [default: the house's, or named]",
    refusal="Only Slasher can vote on everyone in turn.",
    choices=tuple(VOTE_ON.values.values()),
)

GAME = SimGame(
    key="slasher",
    bot=SlasherBot,
    usual_players=6,
    coach=SlasherCoach,
    flags=(_VOTE_ON,),
    measure=measure,
    fit_odds=fit_odds,
)
