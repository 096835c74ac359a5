"""The Killer Game in the simulator."""

from hub.games.killer.settings import DETECTIVE_LEARNS
from sim.game import Flag, SimGame

from .bot import KillerBot
from .coach import KillerCoach
from .fit import fit_odds, measure

_DETECTIVE_LEARNS = Flag(
    DETECTIVE_LEARNS.key,
    help="The Killer Game: what a check shows. [default: the house's, or side]",
    refusal="Only The Killer Game has a Detective.",
    choices=tuple(DETECTIVE_LEARNS.values.values()),
)

GAME = SimGame(
    key="killer",
    bot=KillerBot,
    usual_players=10,
    coach=KillerCoach,
    flags=(_DETECTIVE_LEARNS,),
    measure=measure,
    fit_odds=fit_odds,
)
