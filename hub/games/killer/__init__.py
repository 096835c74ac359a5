"""The Killer Game: nights of secret visits and days of talk, with nobody to moderate."""

from collections.abc import Mapping

from hub.engine.game import Game

from . import advice, cast, estimate, events, notices, prompts, rules, settings, state, story
from .words import msg


def _layouts() -> Mapping[str, object]:
    from .layouts import LAYOUTS

    return LAYOUTS


def _chronicle() -> type:
    from .chronicle import KillerChronicle

    return KillerChronicle


KILLER_GAME = Game(
    key="killer",
    title=msg("The Killer Game"),
    players=range(min(cast.CASTS), max(cast.CASTS) + 1),
    roles=cast.ROLES,
    villains_announced=True,
    winners=notices.WINNERS,
    reasons=notices.REASONS,
    how_to_play=(
        msg(
            "Killers hide among Civilians and Special Skills. Night and day take turns. No private messages."
        ),
        msg(
            "At night the TV calls you to a station twice. Killers attack, the Detective checks, "
            "the Doctor acts."
        ),
        msg(
            "By day you talk, then vote one player out. The Knight can challenge once, "
            "and the Super Killer can self-destruct."
        ),
        msg("The Psycho and the Super Killer can take someone along when they are killed."),
        msg(
            "The good win when all the Killers are dead. Killers win when all Civilians, "
            "or all Special Skills, are dead."
        ),
    ),
    amend=advice.amend,
    settings=settings.OPTIONS,
    timings=settings.TIMINGS,
    events=events.ALL,
    objection=advice.objection,
    remark=advice.remark,
    estimate=estimate.estimate,
    in_effect=cast.in_effect,
    deal=cast.deal,
    begin=state.KillerGame,
    decide=rules.decide,
    apply=state.apply,
    secret=prompts.secret,
    prompt=prompts.prompt,
    notice=notices.notice,
    tell=story.tell,
    signals=notices.SIGNALS,
    needs_every_room=False,
    layouts=_layouts,
    chronicle=_chronicle,
)
