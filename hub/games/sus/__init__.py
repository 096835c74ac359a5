"""Everyone's SUS: do the rooms' tasks in silence, while Killers hide among the Family."""

from collections.abc import Mapping

from hub.engine.game import Game, Role

from . import (
    actions,
    advice,
    card_prompts,
    deal,
    estimate,
    events,
    notices,
    prompts,
    rules,
    settings,
    state,
    story,
)
from .host_panel import host_panel
from .printouts import PRINTOUTS
from .words import msg


def _layouts() -> Mapping[str, object]:
    from .layouts import LAYOUTS

    return LAYOUTS


def _chronicle() -> type:
    from .chronicle import SusChronicle

    return SusChronicle


SUS = Game(
    key="sus",
    title=msg("Everyone's SUS"),
    players=deal.PLAYERS,
    players_with=deal.players_with,
    roles={
        state.FAMILY: Role(msg("Family"), team="family"),
        state.KILLER: Role(msg("Killer"), bad=True, team="killers"),
    },
    villains_announced=True,
    winners={"family": msg("The Family wins"), "killers": msg("The Killers win")},
    reasons={
        "killers_out": msg("Every Killer is out."),
        "room_done": msg("Every task in one room is done."),
        "one_left": msg("The Family is down to its last member."),
        "goal": msg("Enough of the Family are out."),
    },
    how_to_play=(
        msg("Most of you are Family. A few are Killers. Nobody talks outside a gathering."),
        msg("Tap in your room, act out your side's task, tap again and press Done. Some cards test you!"),
        msg("A Killer with a weapon mimes one kill, then presses Killed. The victim plays dead on the spot."),
        msg("Found a body? Card on, hold the right button. Everyone gathers, talks for a moment and votes."),
        msg(
            "The Family wins by finishing one room or voting out every Killer. "
            "Killers win when one of the Family is left."
        ),
    ),
    amend=advice.amend,
    settings=settings.OPTIONS,
    timings=settings.TIMINGS,
    events=events.ALL,
    host_commands={"correct_roll": actions.CorrectRoll},
    objection=deal.objection,
    remark=advice.remark,
    caution=advice.caution,
    estimate=estimate.estimate,
    in_effect=estimate.in_effect,
    suggest=advice.suggest,
    deal=deal.deal,
    begin=state.Sus,
    decide=rules.decide,
    apply=state.apply,
    wakes_at=rules.wakes_at,
    secret=prompts.secret,
    prompt=prompts.prompt,
    card_face=card_prompts.card_face,
    notice=notices.notice,
    tell=story.tell,
    signals=notices.SIGNALS,
    layouts=_layouts,
    chronicle=_chronicle,
    host_panel=host_panel,
    printouts=PRINTOUTS,
)
