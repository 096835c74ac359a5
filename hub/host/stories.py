"""Past games: their list and their stories for the host, and one story for a guest who has its link.

These routes open the journal for themselves, to read. Only finished games are ever in its list.
"""

from collections.abc import Callable
from concurrent.futures import Future
from functools import partial
from pathlib import Path
from threading import Lock
from typing import NamedTuple

from flask import Blueprint, Response, render_template_string, request

from hub.engine.actions import Refusal
from hub.engine.game import Games
from hub.engine.words import msg
from hub.errors import KitError
from hub.language import Wording, translator
from hub.party.view import PartyView
from hub.storage.archive import ArchivedGame, evening_in_journal, from_journal, record_in_journal
from hub.story.evening import evening_of
from hub.story.evening_page import evening_page
from hub.story.page import page_of
from hub.story.telling import Untellable, story_of

from .answers import Failure, download, json_answer
from .story_links import StoryId, story_at, story_path
from .worker import Job, Worker

STORIES_KEPT = 3  # at 2 MB each, so that a room full of guests costs one telling

NO_SUCH_GAME = msg("There is no finished game with that number.")
NO_SUCH_EVENING = msg("No game has finished on an evening with that number.")
BAD_LINK = msg("This link opens no story. Scan the code on the TV again, or ask the host for the story.")
UNREADABLE = msg("The hub can't read its past games. Restart it, and it will say why.")
UNTELLABLE = msg("This game's story can't be told by this version of Roomcard. Upgrade it, and try again.")
CALLED_OFF = msg("Called off")
ON_ITS_WAY = msg("The story is on its way…")

# A story brings its own policy, which lets it run its one script and fetch nothing. These can't go in a page.
_STORY_POLICY = {"Content-Security-Policy": "base-uri 'none'; form-action 'none'; frame-ancestors 'none'"}
_NOTE = """<!doctype html><html lang="{{ language }}"><meta charset="utf-8"><title>Roomcard</title>
<meta name="viewport" content="width=device-width, initial-scale=1">
<link rel="icon" href="/icon.svg"><link rel="stylesheet" href="/look.css">
<link rel="stylesheet" href="/page.css">
<main class="door"><h1>Roomcard</h1><p class="soft">{{ text }}</p></main>"""


class Pages(NamedTuple):
    """One story, twice."""

    to_read: bytes  # with a button that saves the other
    to_save: bytes


def tell(record: bytes, wording: Wording, games: Games) -> Pages:
    """The worker's job."""
    try:
        story = story_of(record, games, wording.language, wording.terms)
    except Untellable as error:
        raise Refusal(UNTELLABLE) from error
    return Pages(page_of(story, save_link="?save").encode(), page_of(story).encode())


def tell_evening(records: list[bytes], names: dict[int, str], wording: Wording, games: Games) -> Pages:
    """Likewise."""
    try:
        evening = evening_of(records, games, wording, names)
    except Untellable as error:
        raise Refusal(UNTELLABLE) from error
    return Pages(evening_page(evening, save_link="?save").encode(), evening_page(evening).encode())


class _Edition(NamedTuple):
    """One telling of a story. This evening's grows with each game, and follows the guests' names."""

    story: StoryId
    wording: Wording
    occasion: str = ""
    names: tuple[tuple[int, str], ...] = ()


class StoryCache:
    """Has each story told once, however many ask for it."""

    def __init__(self, data: Path, worker: Worker, view: Callable[[], PartyView]) -> None:
        self._data = data
        self._worker = worker
        self._view = view
        self._lock = Lock()
        self._told: dict[_Edition, Future[Pages]] = {}

    def pages(self, story: StoryId, wording: Wording) -> Pages | None:
        """None if the journal has no such game or evening."""
        edition, view = _Edition(story, wording), self._view()
        if story.is_evening and story.number == view.evening.number:
            guests = view.lobby.guests if view.evening.games else ()  # or they may be the next party's
            names = tuple((guest.number, guest.name) for guest in guests)
            edition = _Edition(story, wording, view.occasion, names)
        with self._lock:
            future = self._told.pop(edition, None)
            if future is None or (future.done() and future.exception()):
                if (job := self._job(edition)) is None:
                    return None
                future = self._worker.start(job)
            self._told[edition] = future  # the latest goes last
            if len(self._told) > STORIES_KEPT:
                del self._told[next(iter(self._told))]
        return self._worker.wait(future)

    def _job(self, edition: _Edition) -> Job[Pages] | None:
        story, wording, _, names = edition
        if story.is_evening:
            records = evening_in_journal(self._data, story.number)
            is_there = records and StoryId.of_evening(story.number, records[0]) == story
            return partial(tell_evening, records, dict(names), wording) if is_there else None
        record = record_in_journal(self._data, story.number)
        return (
            partial(tell, record, wording) if record and StoryId.of(story.number, record) == story else None
        )


def story_routes(
    data: Path,
    key: bytes,
    games: Games,
    worker: Worker,
    wording: Callable[[], Wording],
    view: Callable[[], PartyView],
) -> Blueprint:
    """`data` is the hub's folder, and `key` the kit's."""
    routes = Blueprint("stories", __name__)
    cache = StoryCache(data, worker, view)

    @routes.get("/api/games")
    def listed() -> Response:
        finished = from_journal(data).games
        firsts = {game.evening: game.record for game in reversed(finished) if game.evening}
        links = {
            number: story_path(key, StoryId.of_evening(number, first)) for number, first in firsts.items()
        }
        rows = [_row(game, games, key) | {"evening_link": links.get(game.evening)} for game in finished]
        return json_answer(translator(wording()).everything(rows))

    @routes.get("/api/games/<int(max=999999999):number>/story")
    def for_the_host(number: int) -> Response:
        record = record_in_journal(data, number)
        pages = cache.pages(StoryId.of(number, record), wording()) if record else None
        if pages is None:
            raise Failure(404, NO_SUCH_GAME)
        return Response(pages.to_save, mimetype="text/html", headers=_STORY_POLICY)

    def evening_id(number: int) -> StoryId:
        records = evening_in_journal(data, number, most=1) if number else []
        if not records:
            raise Failure(404, NO_SUCH_EVENING)
        return StoryId.of_evening(number, records[0])

    @routes.get("/api/evenings/<int(max=999999999):number>")
    def evening_link(number: int) -> Response:
        return json_answer({"id": number, "link": story_path(key, evening_id(number))})

    @routes.get("/api/evenings/<int(max=999999999):number>/story")
    def evening_for_the_host(number: int) -> Response:
        pages = cache.pages(evening_id(number), wording())
        if pages is None:
            raise Failure(404, NO_SUCH_EVENING)
        return Response(pages.to_save, mimetype="text/html", headers=_STORY_POLICY)

    @routes.get("/story/<path:_link>")
    def for_a_guest(_link: str) -> Response:
        language = wording().language
        story = story_at(key, request.path)
        try:
            pages = cache.pages(story, wording()) if story else None
        except Failure as failure:
            is_busy = failure.status == 503
            return _note(ON_ITS_WAY if is_busy else failure.text, failure.status, language)
        except Refusal as refusal:
            return _note(refusal.text, 409, language)
        if story is None or pages is None:
            return _note(BAD_LINK, 404, language)
        if "save" in request.args:
            kind = "evening" if story.is_evening else "story"
            return download(pages.to_save, f"roomcard-{kind}-{story.number}.html", "text/html")
        return Response(pages.to_read, mimetype="text/html", headers=_STORY_POLICY)

    @routes.errorhandler(KitError)
    def unreadable(_: KitError) -> Response:
        return json_answer({"error": translator(wording())(UNREADABLE)}, 500)

    return routes


def _row(game: ArchivedGame, games: Games, key: bytes) -> dict[str, object]:
    known = games.get(game.game)
    winners = known.winners if known else {}
    return {
        **game.summary(),
        "title": known.title if known else game.game,
        "headline": winners.get(game.winner, game.winner) if game.winner else CALLED_OFF,
        "link": story_path(key, StoryId.of(game.id, game.record)),
    }


def _note(text: str, status: int, language: str) -> Response:
    """A page for a guest, whose browser would show JSON as it is. While the hub is busy, it asks again."""
    page = render_template_string(_NOTE, language=language, text=translator(Wording(language))(text))
    headers = {"Refresh": "2", "Retry-After": "2"} if status == 503 else {}
    return Response(page, status, headers, mimetype="text/html")
