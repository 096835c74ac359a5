"""The seven roles, how many of each a game gets, and dealing them."""

from collections import Counter
from collections.abc import Iterable
from typing import Any

from hub.engine.events import Seating, Start
from hub.engine.game import Role
from hub.engine.labels import AUTO
from hub.engine.settings import Limits, Options, Setting, auto_switch
from hub.engine.setup import Luck, Setup
from hub.engine.text import listed

from .words import msg, plural

CIVILIAN, DETECTIVE, DOCTOR, KNIGHT, PSYCHO = "civilian", "detective", "doctor", "knight", "psycho"
KILLER, SUPER_KILLER = "killer", "super_killer"
SPECIALS = (DETECTIVE, DOCTOR, PSYCHO, KNIGHT)
BAD = (KILLER, SUPER_KILLER)
ROLES = {
    CIVILIAN: Role(msg("Civilian"), team="good"),
    DETECTIVE: Role(msg("Detective"), team="good"),
    DOCTOR: Role(msg("Doctor"), team="good"),
    KNIGHT: Role(msg("Knight"), team="good"),
    PSYCHO: Role(msg("Psycho"), team="good"),
    KILLER: Role(msg("Killer"), bad=True, team="killers"),
    SUPER_KILLER: Role(msg("Super Killer"), bad=True, team="killers"),
}
_ONE = {
    CIVILIAN: msg("a Civilian"),
    DETECTIVE: msg("the Detective"),
    DOCTOR: msg("the Doctor"),
    KNIGHT: msg("the Knight"),
    PSYCHO: msg("the Psycho"),
    KILLER: msg("a Killer"),
    SUPER_KILLER: msg("the Super Killer"),
}
_SEVERAL = {
    CIVILIAN: plural("{count} Civilian", "{count} Civilians"),
    KILLER: plural("{count} Killer", "{count} Killers"),
}
AS_WRITTEN = 10  # every other cast is a house rule

_A_SPECIAL_SKILL = msg(
    "No puts a Civilian in their place. Few Special Skills are an easy target for the bad side."
)
_HOW_MANY: dict[str, Setting[Any]] = {
    KILLER: Setting(
        "plain_killers",
        msg("Plain Killers"),
        None,
        {AUTO: None, **{str(killers): killers for killers in range(5)}},
        Limits(0, 4, whole=True),
        effect=msg(
            "Besides the Super Killer. Each one helps the bad side a great deal. Auto suits the party."
        ),
    ),
    SUPER_KILLER: auto_switch(
        SUPER_KILLER,
        ROLES[SUPER_KILLER].title,
        msg("No puts a Civilian in his place, which helps the good side."),
    ),
    **{role: auto_switch(role, ROLES[role].title, _A_SPECIAL_SKILL) for role in SPECIALS},
}
SETTINGS = tuple(_HOW_MANY.values())


def _cast(civilians: int, specials: int, killers: int) -> tuple[str, ...]:
    return (*[CIVILIAN] * civilians, *SPECIALS[:specials], *[KILLER] * killers, SUPER_KILLER)


CASTS = {
    8: _cast(civilians=3, specials=3, killers=1),
    9: _cast(civilians=3, specials=3, killers=2),
    10: _cast(civilians=3, specials=4, killers=2),
    11: _cast(civilians=4, specials=4, killers=2),
    12: _cast(civilians=4, specials=4, killers=3),
    13: _cast(civilians=5, specials=4, killers=3),
    14: _cast(civilians=6, specials=4, killers=3),
}


def named(role: str) -> str:
    """A Civilian, the Doctor."""
    return _ONE[role]


def in_words(roles: Iterable[str]) -> str:
    counts = Counter(roles)
    dealt = [role for role in ROLES if counts[role]]
    return listed(_SEVERAL[role](count=counts[role]) if counts[role] > 1 else named(role) for role in dealt)


def count(roles: Iterable[str], *wanted: str) -> int:
    return sum(role in wanted for role in roles)


def chosen(players: int, options: Options) -> tuple[str, ...]:
    """The usual cast with the host's changes. Civilians fill the seats that are left, if any are."""
    usual = CASTS[players]

    def dealt(role: str) -> list[str]:
        wanted = _HOW_MANY[role].of(options)
        return [role] * (usual.count(role) if wanted is None else int(wanted))

    others = [each for role in (*SPECIALS, *BAD) for each in dealt(role)]
    return (*[CIVILIAN] * (players - len(others)), *others)


def in_effect(setup: Setup) -> dict[str, object]:
    roles = chosen(len(setup.players), setup.options)
    switches = {setting.key: role in roles for role, setting in _HOW_MANY.items()}
    return {**switches, _HOW_MANY[KILLER].key: roles.count(KILLER)}


def is_as_written(roles: Iterable[str]) -> bool:
    return Counter(roles) == Counter(CASTS[AS_WRITTEN])


def deal(setup: Setup, luck: Luck) -> Start:
    roles = list(chosen(len(setup.players), setup.options))
    luck.secret.shuffle(roles)
    return Start("killer", dict(zip(setup.players, roles, strict=True)), Seating.of(setup))
