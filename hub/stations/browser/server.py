"""Serves the station's page at /s and its WebSocket at /s/line. It only enqueues for the hub's thread."""

import asyncio
import re
import time
from collections.abc import Callable
from contextlib import suppress
from importlib.resources import files
from typing import Any

from jinja2 import Environment

from firmware.buzzer import CUES, SOFT_CUES
from hub.engine.prompt import NUMBER
from hub.engine.words import msg
from hub.files.languages import playable
from hub.language import Wording, translator
from hub.look.palette import NIGHT
from hub.stations.allowance import Allowance
from hub.web.assets import Asset, assets_in, page_headers
from hub.web.messages import messages_for_a_page
from room_node.wire.messages import encode

from .gateway import Gateway

PATH = "/s"
SILENT_SECONDS = 10  # a page sends a status every two
MOST_WAITING = 8  # messages, for the hub's thread
MOST_UNSENT = 64  # messages, for a page that has stopped reading
TOO_OLD = msg("A station needs JavaScript, and Safari 12, Chrome 69, Firefox 62 or later.")
_SOUNDS = {
    cue: {"notes": notes, "volume": 0.25 if cue in SOFT_CUES else 0.8}
    for cue, notes in CUES.items()
    if not cue.startswith(NUMBER)
}

Enqueue = Callable[[Callable[[float], object]], object]  # the hub's thread calls the job, with the time


class StationServer:
    """An ASGI app. All else goes to `others`, which serves the files that every page shares."""

    def __init__(
        self, gateway: Gateway, enqueue: Enqueue, wording: Callable[[], Wording], others: Any
    ) -> None:
        self._gateway = gateway
        self._enqueue = enqueue
        self._wording = wording
        self._others = others
        folder = files("hub.stations.browser") / "page"
        self._index = Environment(autoescape=True).from_string((folder / "index.html").read_text("utf-8"))
        self._assets = {f"{PATH}/{name}": asset for name, asset in assets_in(folder).items()}

    async def __call__(self, scope: Any, receive: Any, send: Any) -> None:
        path = scope["path"]
        if scope["type"] == "websocket":
            await receive()
            if path != f"{PATH}/line":
                return await send({"type": "websocket.close"})  # type: ignore[no-any-return]
            await send({"type": "websocket.accept"})
            return await self._converse(Socket(scope), receive, send)
        asset = self._asset(path)
        if asset is None or scope["method"] != "GET":
            await self._others(scope, receive, send)
            return None
        # Safari before 15.4 does not count a WebSocket to the same host as 'self'.
        headers = page_headers(f"ws://{_address(scope)}") | {
            "Content-Type": f"{asset.mimetype}; charset=utf-8"
        }
        encoded = [(name.lower().encode(), value.encode()) for name, value in headers.items()]
        await send({"type": "http.response.start", "status": 200, "headers": encoded})
        await send({"type": "http.response.body", "body": asset.body})
        return None

    def _asset(self, path: str) -> Asset | None:
        if path.lower().rstrip("/") == PATH:
            return self._page()
        if language := next((code for code in playable() if path == f"{PATH}/words/{code}"), None):
            return Asset(encode(messages_for_a_page(Wording(language))), "application/json")
        return self._assets.get(path)

    def _page(self) -> Asset:
        usual = Wording(self._wording().language)
        page = self._index.render(
            messages=messages_for_a_page(usual),
            sounds=_SOUNDS,
            needs_script=translator(usual)(TOO_OLD),
            background=NIGHT,
        )
        return Asset(page.encode(), "text/html")

    async def _converse(self, socket: "Socket", receive: Any, send: Any) -> None:
        jobs = [asyncio.create_task(self._listen(socket, receive)), asyncio.create_task(socket.write(send))]
        try:
            await asyncio.wait(jobs, return_when=asyncio.FIRST_COMPLETED)
        finally:
            for job in jobs:
                job.cancel()
            self._enqueue(lambda now: self._gateway.dropped(socket, now))

    async def _listen(self, socket: "Socket", receive: Any) -> None:
        """Only a few messages wait for the hub, so a flood holds up only its sender.

        It reads on meanwhile: a hub that is stopping takes none, and the line must still hear its end.
        """
        allowance, places = Allowance(), asyncio.Semaphore(MOST_WAITING)
        with suppress(TimeoutError):
            while True:
                async with asyncio.timeout(SILENT_SECONDS):
                    event = await receive()
                if event["type"] != "websocket.receive":
                    return
                payload = event.get("bytes") or (event.get("text") or "").encode()
                while not allowance.spend(len(payload), time.monotonic()):
                    await asyncio.sleep(1)
                await places.acquire()
                self._hand_over(socket, payload, places.release)

    def _hand_over(self, socket: "Socket", payload: bytes, when_taken: Callable[[], None]) -> None:
        def job(now: float) -> None:
            try:
                self._gateway.receive(socket, payload, now)
            finally:
                socket.on_its_loop(when_taken)

        self._enqueue(job)


class Socket:
    """A `Line`: the hub's thread writes to it, and the web server's sends that on."""

    def __init__(self, scope: Any) -> None:
        self.peer: str = (scope.get("client") or ("",))[0]
        self.address = _address(scope)
        self.agent: str = dict(scope["headers"]).get(b"user-agent", b"").decode("latin-1")
        self._loop = asyncio.get_running_loop()
        self._unsent: asyncio.Queue[bytes | None] = asyncio.Queue()

    def send(self, payload: bytes) -> None:
        if self._unsent.qsize() < MOST_UNSENT:  # its next status mends whatever it misses
            self.on_its_loop(lambda: self._unsent.put_nowait(payload))

    def close(self) -> None:
        self.on_its_loop(lambda: self._unsent.put_nowait(None))

    def on_its_loop(self, call: Callable[[], object]) -> None:
        with suppress(RuntimeError):  # the server has stopped
            self._loop.call_soon_threadsafe(call)

    async def write(self, send: Any) -> None:
        with suppress(OSError, RuntimeError):  # the page has hung up
            while (payload := await self._unsent.get()) is not None:
                await send({"type": "websocket.send", "text": payload.decode()})
            await send({"type": "websocket.close"})


def _address(scope: Any) -> str:
    """The hub's host and port as the browser has them, unless they are too odd to repeat."""
    host: str = dict(scope["headers"]).get(b"host", b"").decode("latin-1")
    return host if re.fullmatch(r"[A-Za-z0-9.:\[\]_-]{1,260}", host) else ""
