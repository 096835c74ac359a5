"""Slasher: send teams on missions, and work out who keeps playing the Kill card."""

from collections.abc import Mapping

from hub.engine.game import Game, Role
from hub.engine.settings import Options
from hub.engine.shared_screens import end_notice
from hub.engine.view import Notice

from . import deal, estimate, events, notices, prompts, rules, settings, state, story
from .words import msg, msg_as


def _notice(game: state.Slasher) -> Notice | None:
    return notices.with_last_death(game, end_notice(SLASHER, game)) if game.end else notices.notice(game)


def _amend(how_to_play: tuple[str, ...], options: Options) -> tuple[str, ...]:
    if settings.VOTE_ON.of(options) != settings.EVERYONE:
        return how_to_play
    in_turn = msg("Vote on every living player in turn, from the leader. The first majority puts one out.")
    *points, winning = how_to_play
    return (*points, in_turn, winning)


def _layouts() -> Mapping[str, object]:
    from .layouts import LAYOUTS

    return LAYOUTS


def _chronicle() -> type:
    from .chronicle import SlasherChronicle

    return SlasherChronicle


SLASHER: Game[state.Slasher] = Game(
    key="slasher",
    title=msg_as("the game", "Slasher"),
    players=deal.PLAYERS,
    roles={
        state.CAMPER: Role(msg("Camper"), team="campers"),
        state.SLASHER: Role(msg("Slasher"), bad=True, team="slasher"),
    },
    winners={"campers": msg("The Campers win"), "slasher": msg("The Slasher wins")},
    reasons={"slasher_out": msg("The Slasher is out."), "one_left": msg("Only one Camper is left.")},
    how_to_play=(
        msg("One of you is the Slasher. The rest are Campers, each with a cabin number. Never tell yours."),
        msg("The leader picks half of you for a mission. Everyone votes on that team, in secret."),
        msg("Each of the team secretly plays Safe or Kill. Only the Slasher's Kill counts."),
        msg(
            "On a Kill, the die picks a cabin and its Camper dies. "
            "Then you debate, and may vote one player out."
        ),
        msg("The Campers win by voting out the Slasher. The Slasher wins when one Camper is left."),
    ),
    amend=_amend,
    settings=settings.OPTIONS,
    timings=settings.TIMINGS,
    events=events.ALL,
    remark=deal.remark,
    estimate=estimate.estimate,
    deal=deal.deal,
    begin=state.Slasher,
    decide=rules.decide,
    apply=state.apply,
    secret=prompts.secret,
    prompt=prompts.prompt,
    notice=_notice,
    tell=story.tell,
    signals=notices.SIGNALS,
    needs_every_room=False,
    layouts=_layouts,
    chronicle=_chronicle,
)
