"""Every option and timing, as the games declare them, with what each does to the next game."""

from collections.abc import Callable
from typing import Any

from flask import Blueprint, Response
from msgspec.structs import replace

from hub.editing.store import HouseStore
from hub.engine.game import Estimate, Game
from hub.engine.settings import PATIENCE, Setting
from hub.engine.setup import Setup
from hub.language import Wording
from hub.party.likely import likely_setup

from .answers import worded_answer

USUAL_PARTY = 12  # to reckon with, if there is no guest list either
EXAMPLES = (0.5, 1, 2)  # of a number, as multiples of its usual value

Json = dict[str, object]


def settings_routes(store: HouseStore, wording: Callable[[], Wording]) -> Blueprint:
    blueprint = Blueprint("settings", __name__)

    @blueprint.get("/api/settings")
    def settings() -> Response:
        setup, invited = store.ask(lambda party: (party.setup(), len(party.house.guests)))
        return worded_answer(
            {"games": [_game(game, setup, invited) for game in store.games.values()]}, wording()
        )

    return blueprint


def _game(game: Game[Any], lobby: Setup, invited: int) -> Json:
    fewest = game.seats(lobby.options)[0]
    setup = likely_setup(lobby, game, invited if invited >= fewest else max(USUAL_PARTY, fewest))
    estimate = _estimate(game, setup)
    return {
        "key": game.key,
        "title": game.title,
        "players": len(setup.players),
        "objection": game.why_not(setup),
        "estimate": estimate and estimate._asdict(),
        "options": [_setting(each, game, setup) for each in game.settings],
        "timings": [_setting(each, game, setup) for each in (*game.timings, PATIENCE)],
    }


def _setting(setting: Setting[Any], game: Game[Any], setup: Setup) -> Json:
    value, auto = setting.of(setup.options | setup.timings), _on_auto(setting, game, setup)
    usual = auto if setting.default is None else setting.default
    examples = _choices(setting) if setting.values else _numbers(setting, usual, value)
    return {
        "key": setting.key,
        "title": setting.title,
        "effect": setting.effect,
        "value": value,
        "default": setting.default,
        "auto": auto,
        "limits": setting.limits and setting.limits._asdict(),
        "choices": [{"label": label, "value": each} for label, each in setting.values.items()],
        "figures": _figures(setting, examples, game, setup),
    }


def _on_auto(setting: Setting[Any], game: Game[Any], setup: Setup) -> object:
    """What the game would choose. None if it doesn't choose this one, or can't start so."""
    if setting.default is not None:
        return None
    left_to_it = _with(setup, setting, None)
    return None if game.why_not(left_to_it) else game.in_effect(left_to_it).get(setting.key)


def _choices(setting: Setting[Any]) -> list[object]:
    """Auto is left out, since it is always one of the others."""
    return [value for value in setting.values.values() if value is not None]


def _numbers(setting: Setting[Any], usual: object, value: float | None) -> list[object]:
    """Less than usual, the usual and more, along with the host's own."""
    if setting.limits is None or not isinstance(usual, int | float):
        return []
    least, most, whole = setting.limits
    digits = None if whole or usual > 1 else 2
    examples = {min(max(round(usual * times, digits), least), most) for times in EXAMPLES}
    return [*sorted(examples if value is None else examples | {value})]


def _figures(setting: Setting[Any], values: list[object], game: Game[Any], setup: Setup) -> list[Json]:
    """Only where the estimate tells the values apart: elsewhere it may just not know."""
    estimates = [(value, _estimate(game, _with(setup, setting, value))) for value in values]
    known = [(value, estimate) for value, estimate in estimates if estimate]
    if len({estimate for _, estimate in known}) < 2:
        return []
    return [{"value": value, **estimate._asdict()} for value, estimate in known]


def _with(setup: Setup, setting: Setting[Any], value: object) -> Setup:
    if setting.key in setup.timings:
        return replace(setup, timings=setup.timings.changed(**{setting.key: value}))
    return replace(setup, options=setup.options.changed(**{setting.key: value}))


def _estimate(game: Game[Any], setup: Setup) -> Estimate | None:
    return None if game.why_not(setup) else game.estimate(setup)
