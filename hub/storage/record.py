"""Events as JSON lines: the form that both the journal and the game record hold."""

import operator
from collections.abc import Iterable, Mapping, Sequence
from functools import cache, reduce
from typing import Any

import msgspec

from hub.engine.events import COMMON, Event
from hub.engine.game import Game
from hub.engine.settings import Chosen

encode = msgspec.json.Encoder().encode


class _Tagged(msgspec.Struct):
    event: str


def dump(events: Iterable[Event]) -> bytes:
    return b"".join(encode(event) + b"\n" for event in events)


def load(
    lines: Sequence[bytes], games: Mapping[str, Game[Any]], *, skip_unknown: bool = False
) -> tuple[Game[Any], list[Event]]:
    """Raises ValueError if the lines are not one game's events, from its start.

    A story can do without a later release's events. A game that is to be played on can't.
    """
    start = msgspec.json.decode(lines[0], type=dict[str, Any]) if lines else {}
    key = str(start.get("game"))
    if start.get("event") != "start" or key not in games:
        raise ValueError("it does not begin with the start of a game that this Roomcard knows")
    kinds: tuple[type[Event], ...] = (*COMMON, *games[key].events)
    if skip_unknown:
        known = {kind.__struct_config__.tag for kind in kinds}
        lines = [line for line in lines if msgspec.json.decode(line, type=_Tagged).event in known]
    return games[key], list(map(_decoder(kinds).decode, lines))


def decode_settings(kind: type, value: object) -> Chosen:
    """msgspec's hook for options and timings, whose keys depend on the games."""
    if not issubclass(kind, Chosen) or not isinstance(value, dict):
        raise TypeError("options and timings must be objects")
    return kind(value)


@cache
def _decoder(kinds: tuple[type[Event], ...]) -> "msgspec.json.Decoder[Event]":
    return msgspec.json.Decoder(reduce(operator.or_, kinds), dec_hook=decode_settings)
