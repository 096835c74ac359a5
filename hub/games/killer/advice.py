"""What the lobby says of the next game: its cast, its odds, and why it can't be dealt."""

from hub.engine.settings import Options
from hub.engine.setup import Setup
from hub.engine.text import sentences

from . import cast
from .estimate import killers_percent
from .settings import DETECTIVE_LEARNS, ROLE
from .words import msg

MOST_BAD = 4  # more partners would not fit a peek


def objection(setup: Setup) -> str | None:
    """A side with nobody on it would have lost at the deal."""
    roles = cast.chosen(len(setup.players), setup.options)
    bad = cast.count(roles, *cast.BAD)
    if not 1 <= bad <= MOST_BAD:
        return msg("The cast needs 1 to {most} Killers, counting the Super Killer.", most=MOST_BAD)
    if not cast.count(roles, *cast.SPECIALS):
        return msg("The cast needs a Special Skill: a Detective, Doctor, Knight or Psycho.")
    if not cast.count(roles, cast.CIVILIAN):
        return msg("The cast leaves no Civilian. Take a role out, or find more players.")
    if 2 * bad >= len(roles):
        return msg("The good must outnumber the bad. Take a Killer out.")
    return None


def remark(setup: Setup) -> str:
    roles = cast.chosen(len(setup.players), setup.options)
    bad = cast.count(roles, *cast.BAD)
    if cast.is_as_written(roles):
        sides = msg("As written: {good} good, {bad} bad.")
    else:
        sides = msg("House rule: {good} good, {bad} bad.")
    percent = killers_percent(roles)
    return sentences(
        sides(good=len(roles) - bad, bad=bad), msg("Bot Killers win about {percent}%.", percent=percent)
    )


def amend(how_to_play: tuple[str, ...], options: Options) -> tuple[str, ...]:
    is_chosen = any(setting.of(options) is not None for setting in cast.SETTINGS)
    own_cast = msg("The TV says at the deal which roles are in.") if is_chosen else ""
    role = msg("The Detective learns a player's role.") if DETECTIVE_LEARNS.of(options) == ROLE else ""
    return (*how_to_play, sentences(own_cast, role)) if own_cast or role else how_to_play
