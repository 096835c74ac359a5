"""The public view, in the shape that the page draws. `page/types.d.ts` describes it."""

from typing import Any

from msgspec.structs import asdict

from hub.engine.game import Game, Games, with_practice
from hub.engine.names import LONGEST_NAME
from hub.engine.panel import Panel, PanelRow
from hub.engine.prompt import TAG_NAMES, Tag
from hub.engine.settings import Options, Setting
from hub.engine.shared_rules import FEWEST_OPEN_ROOMS
from hub.engine.text import Term, sentences
from hub.engine.view import Stage, View
from hub.files.languages import own_name, playable
from hub.language import Wording, translator
from hub.look.palette import token_colour
from hub.look.plan import floor_plan
from hub.party.view import PartyView
from hub.party.waits import WAIT_SECONDS

from .commands import as_json

Json = dict[str, object]


def page_state(view: PartyView, played: float, games: Games, wording: Wording) -> Json:
    """All that the page shows of the party, as text in that wording."""
    lobby = view.lobby
    plan = floor_plan([room.name for room in view.rooms])
    state: Json = {
        "lobby": lobby,
        "colours": {guest.number: token_colour(guest.number) for guest in lobby.guests},
        "longest_name": LONGEST_NAME,
        "games": [_game(game, lobby.options) for game in games.values()],
        "settings": [_setting(setting, lobby.options) for setting in games[lobby.game].lobby_settings],
        "rooms": [{**asdict(room), "title": Term(room.name)} for room in view.rooms],
        "fewest_open_rooms": FEWEST_OPEN_ROOMS,
        "plan": [plan[room.name] for room in view.rooms],
        "gathering_room": view.gathering_room,
        "match": view.match and _match(view.match, played, with_practice(games)[view.match.game]),
        "paused": view.paused,
        "trouble": sentences(view.trouble, *view.warnings),
        "spare_for": view.spare_for,
        "tag_wanted": view.tag_wanted and TAG_NAMES[view.tag_wanted],
        "spare_seconds": WAIT_SECONDS,
        "wait_ended": view.wait_ended,
        "evening": view.evening,
        "occasion": view.occasion,
        "house_language": view.wording.language,
        "second_language": view.second_language,
        "languages": {code: own_name(code) for code in playable()},
        "wording": wording.for_a_page(),
    }
    return translator(wording).everything(state)


def _game(game: Game[Any], options: Options) -> Json:
    seats = game.seats(options)
    return {
        "key": game.key,
        "title": game.title,
        "fewest": seats[0],
        "most": seats[-1],
        "needs_every_room": game.needs_every_room,
        "has_room_cards": game.card_face is not None,
    }


def _setting(setting: Setting[Any], options: Options) -> Json:
    return {
        "key": setting.key,
        "title": setting.title,
        "value": setting.of(options),
        "choices": [{"label": label, "value": value} for label, value in setting.values.items()],
    }


def _match(match: View, played: float, game: Game[Any]) -> Json:
    notice = match.notice
    panel = game.host_panel(match)
    return {
        "game": match.game,
        "title": game.title,
        "live": notice.stage != Stage.WIN,
        "is_practice": match.is_practice,
        "stage": notice.stage,
        "headline": notice.headline,
        "detail": notice.detail,
        "needed": notice.needed,
        "played": round(played, 2),
        "left": None if match.deadline is None else round(max(0.0, match.deadline - played), 2),
        "missing": match.missing,
        "seats": notice.seats,
        "calls": [{"name": name, "room": Term(room)} for name, room in notice.calls],
        "spotlight": notice.spotlight,
        "spotlight_title": notice.spotlight_title,
        "panel": panel and _panel(panel, game),
        # Programs written against the first release read these two. The page reads `panel`.
        "roll": [row.seat for row in panel.rows] if panel else [],
        "killed": TAG_NAMES[Tag.KILLED],
    }


def _panel(panel: Panel, game: Game[Any]) -> Json:
    return {"title": panel.title, "detail": panel.detail, "rows": [_row(row, game) for row in panel.rows]}


def _row(row: PanelRow, game: Game[Any]) -> Json:
    buttons = [
        {"label": each.label, "chosen": each.chosen, "command": as_json(each.action, game.host_commands)}
        for each in row.buttons
    ]
    return {"seat": row.seat, "note": row.note, "buttons": buttons}
