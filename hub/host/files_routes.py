"""Where the page's changes are kept, and the host's choice when the files have changed too."""

from collections.abc import Callable
from typing import Any, Literal

import tomlkit
from flask import Blueprint, Response, abort
from msgspec import Struct

from hub.editing.merge import EVERYTHING, ORDER, Clash, Part
from hub.editing.replaced import bring_back, copies_in
from hub.editing.store import HouseStore
from hub.engine.game import every_option, every_timing
from hub.engine.settings import Setting
from hub.engine.text import listed
from hub.engine.words import msg, msg_as
from hub.files.house_file import HOUSE_FILE
from hub.files.problems import Report, figure
from hub.files.toml_section import shown
from hub.language import Wording
from hub.party.view import PartyView

from .answers import download, worded_answer
from .sheet_uploads import refuse_in_a_game
from .uploads import findings, json_body

_TITLES: dict[Part, str] = {
    ORDER: msg("The order of the rooms"),
    ("gathering_room",): msg("Gathering Room"),
    ("deck",): msg("The deck"),
    ("guests",): msg("The guest list"),
}


class SideToKeep(Struct):
    keep: Literal["page", "files"]
    version: str


def files_state(store: HouseStore) -> dict[str, object]:
    return {"version": store.version, "clashes": len(store.clashes), "problems": len(store.problems)}


def files_routes(
    store: HouseStore, view: Callable[[], PartyView], wording: Callable[[], Wording]
) -> Blueprint:
    blueprint = Blueprint("files", __name__)

    @blueprint.get("/api/files")
    def files() -> Response:
        report = Report()
        report.errors = store.problems
        return worded_answer(
            {
                "version": store.version,
                "path": str(store.path),
                "replaced": [
                    {"number": copy.number, "name": copy.name, "made": copy.path.stat().st_mtime}
                    for copy in copies_in(store.replaced)
                ],
                "only_on_the_hub": store.is_only_on_the_hub,
                "clashes": [_clash(each, store) for each in store.clashes],
                "problems": findings(report),
            },
            wording(),
        )

    @blueprint.get("/api/files/house.toml")
    def house_file() -> Response:
        return download(store.files.house.encode(), HOUSE_FILE, "application/toml")

    @blueprint.get("/api/files/replaced/<int:number>/<name>")
    def replaced(number: int, name: str) -> Response:
        refuse_in_a_game(view)
        copies = {(copy.number, copy.name): copy for copy in copies_in(store.replaced)}
        copy = copies.get((number, name)) or abort(404)
        return download(copy.content(), name, "application/octet-stream")

    @blueprint.post("/api/files/replaced/<int:number>")
    def bring_one_back(number: int) -> Response:
        bring_back(store, [copy for copy in copies_in(store.replaced) if copy.number == number] or abort(404))
        return files()

    @blueprint.post("/api/files/settle")
    def settle() -> Response:
        choice = json_body(SideToKeep)
        store.settle(choice.version, for_page=choice.keep == "page")
        return files()

    return blueprint


def _clash(clash: Clash, store: HouseStore) -> dict[str, str]:
    part, *sides = clash
    if part == EVERYTHING:
        misfit = msg("The changes don't fit together")
        return {"title": misfit, "page": msg("All of the page's"), "files": msg("All of the files'")}
    settings = {each.key: each for each in (*every_option(store.games), *every_timing(store.games))}
    setting = settings.get(part[-1]) if part[0] in ("options", "timings") else None
    if part == ORDER:
        names = {room.station: room.name for room in store.house.rooms}
        sides = [[names.get(station, station) for station in order] for order in sides]
    other = msg("A room") if part[0] == "rooms" else _TITLES.get(part, part[-1])
    title = setting.title if setting else other
    return {"title": title, "page": _value(sides[0], setting), "files": _value(sides[1], setting)}


def _value(value: object, setting: Setting[Any] | None) -> str:
    if value is None:
        return msg_as("a setting or a room", "Left out")
    if isinstance(value, bytes):
        return msg("A file of {size} bytes", size=figure(len(value)))
    if isinstance(value, dict):  # a room, which whoever edited the file knows by these lines
        return tomlkit.dumps(value).strip()
    if isinstance(value, list):
        return listed([str(each) for each in value])
    labels = setting.values.items() if setting else ()
    return next((label for label, each in labels if each == value), shown(value).strip("'"))
