"""The practice round: each guest taps, sees a role, and tries the moves of the chosen game.

Before a game with Room Cards those are a task, a kill and an alarm. Before any other they are a secret
choice and a secret vote.
"""

from collections.abc import Mapping

from hub.engine.game import Game, Role
from hub.engine.labels import PRACTICE_ROUND
from hub.engine.names import MOST_GUESTS

from . import events, notices, prompts, rules, state
from .words import msg


def _layouts() -> Mapping[str, object]:
    from .layouts import LAYOUTS

    return LAYOUTS


PRACTICE = Game(
    key=rules.KEY,
    title=PRACTICE_ROUND,
    is_practice=True,
    players=range(1, MOST_GUESTS + 1),
    roles={state.LEARNER: Role(msg("Only pretending"))},
    winners={},
    reasons={},
    how_to_play=(),
    needs_every_room=False,
    events=events.ALL,
    deal=rules.deal,
    begin=state.Practice,
    decide=rules.decide,
    apply=state.apply,
    secret=prompts.secret,
    prompt=prompts.prompt,
    notice=notices.notice,
    tell=lambda game, event: None,
    signals=notices.SIGNALS,
    layouts=_layouts,
)
