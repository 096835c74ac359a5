"""Everyone's SUS in the simulator."""

import click

from hub.games.sus.notices import QUIET
from hub.games.sus.party_notices import TOO_LATE
from hub.games.sus.settings import KILLERS, RULES
from sim.game import Flag, SimGame

from .bot import SusBot
from .coach import SusCoach
from .cues import SusCueReader
from .fit import fit_odds
from .invariants import broken_invariants
from .pace import measure


def _balance() -> click.Command:
    from .balance.command import command  # no other command needs it

    return command


GAME = SimGame(
    key="sus",
    bot=SusBot,
    usual_players=12,
    coach=SusCoach,
    broken_invariants=broken_invariants,
    cue_reader=SusCueReader,
    still_stages=(QUIET, TOO_LATE),  # that is what keeps the silent house secret
    flags=(
        Flag(
            RULES.key,
            help="Everyone's SUS: the set of rules. [default: the house's, or classic]",
            refusal="Only Everyone's SUS has two sets of rules.",
            choices=tuple(RULES.values.values()),
        ),
        Flag(
            KILLERS.key,
            help="Everyone's SUS: 1 to 3, or to 7 in Party rules. [default: by the number of players]",
            refusal="Only Everyone's SUS lets you choose the number of Killers.",
        ),
    ),
    measure=measure,
    fit_odds=fit_odds,
    balance=_balance,
)
