"""Runs the hub for real. One thread owns the state; MQTT and everything else only enqueue."""

import logging
import secrets
import threading
import time
import traceback
from collections.abc import Callable
from concurrent.futures import Future
from functools import partial
from queue import Empty, SimpleQueue
from random import SystemRandom
from typing import TypeVar

from hub.app.flushers import Flushers
from hub.app.freezes import FreezeDetector
from hub.engine.actions import Action, Refusal
from hub.engine.setup import Luck
from hub.engine.words import msg
from hub.files.house import House
from hub.games.catalog import GAMES
from hub.language import languages, preload
from hub.party.party import Party
from hub.stations.flush_gate import Flush
from hub.stations.hub import SUBSCRIPTIONS, Hub, will
from hub.stations.mqtt.no_link import NoLink
from hub.stations.mqtt.rate_limiter import RateLimiter
from hub.storage.journal import CANT_WRITE, Journal
from room_node.wire.credentials import Login
from room_node.wire.link import MqttLink
from room_node.wire.watchdog import Watchdog
from room_node.wire.words import say

T = TypeVar("T")
Job = Callable[[float], object]  # takes the time

# The link words its problems for a station's screen, where the cure is to look at the hub.
_FOR_THE_HUB = {
    "refused": "Nothing is listening there. Start the broker, or check --broker.",
    "wrong-login": "It refused the hub's login. Set ROOMCARD_MQTT_USER and ROOMCARD_MQTT_PASSWORD.",
}

log = logging.getLogger(__name__)


def _languages_in_use(party: Party) -> set[str]:
    return {party.house.language, party.house.second_language, *map(party.language_of, party.lobby.guests)}


class Service:
    def __init__(
        self, house: House, journal: Journal, broker: tuple[str, int] | None, login: Login | None = None
    ) -> None:
        """With no `broker`, it serves only browser stations."""
        self._jobs: SimpleQueue[Job | None] = SimpleQueue()
        self._trouble: tuple[str, dict[str, object]] | None = None
        run = secrets.token_hex(4)
        self.link = self._link_to(*broker, login, run) if broker else NoLink()
        self._limiter = RateLimiter(house.stations, self.link.listen_to)
        party = Party(house, GAMES, journal, lambda: Luck(SystemRandom(), SystemRandom()))
        preload(_languages_in_use(party), GAMES)
        self._flushers = Flushers(journal, self._on_flush)
        journal.defer_flushes()
        now = time.monotonic()
        self.hub = Hub(party, journal, self.link, run, SystemRandom(), now, start_flush=self._flushers.start)

    def _link_to(self, host: str, port: int, login: Login | None, run: str) -> MqttLink:
        self._broker = f"[{host}]:{port}" if ":" in host else f"{host}:{port}"
        return MqttLink(host, port, login, SUBSCRIPTIONS, will(run), self._on_message, self._on_change)

    def _on_flush(self, flush: Flush, worked: bool) -> None:
        self._jobs.put(partial(self.hub.flushed, flush, worked))

    def _on_message(self, topic: str, payload: bytes) -> None:
        if self._limiter.allows(topic, len(payload), time.monotonic()):
            self._jobs.put(partial(self._receive, topic, payload))

    def _receive(self, topic: str, payload: bytes, now: float) -> None:
        if self._limiter.serves(topic):
            self.hub.receive(topic, payload, now)

    def _on_change(self, up: bool) -> None:
        if up:
            log.info("Connected to the broker at %s.", self._broker)
        self._jobs.put(partial(self.hub.link_changed, up))

    def _report_link(self) -> None:
        before, self._trouble = self._trouble, self.link.trouble
        if (trouble := self._trouble) and trouble != before:
            key, values = trouble
            why = _FOR_THE_HUB.get(key) or say({}, key, **values)
            log.warning("Can't reach the broker at %s. %s The hub keeps trying.", self._broker, why)

    def submit(self, action: Action) -> Future[None]:
        """From any thread. The future is done once the action is on the disk, or holds its `Refusal`."""
        future: Future[None] = Future()

        def answer(saved: bool) -> None:
            if saved:
                future.set_result(None)
            else:
                future.set_exception(Refusal(CANT_WRITE))

        def job(now: float) -> None:
            try:
                self.hub.command(action, now)
            except Refusal as refusal:
                future.set_exception(refusal)
            except Exception:
                future.set_exception(Refusal(msg("The hub hit a fault, and nothing was changed.")))
                raise
            else:
                self.hub.gate.then(answer)

        self._jobs.put(job)
        return future

    def ask(self, question: Callable[[Party], T]) -> Future[T]:
        """From any thread. `question` runs on the hub's, and must be quick and change nothing."""
        future: Future[T] = Future()

        def job(_now: float) -> None:
            try:
                future.set_result(question(self.hub.party))
            except Exception as error:
                future.set_exception(error)

        self._jobs.put(job)
        return future

    def admit(self, house: House) -> None:
        """From any thread: the house has changed."""
        self._limiter.admit(house.stations)

    def enqueue(self, job: Job) -> None:
        """From any thread."""
        self._jobs.put(job)

    def stop(self) -> None:
        """From any thread, or a signal handler."""
        self._jobs.put(None)

    def _do(self, job: Job) -> None:
        try:
            now = time.monotonic()
            if freeze := self._freezes.look(now):
                log.warning("The hub stood still for %.0f s.", freeze.seconds)
                self.hub.froze(freeze.then, freeze.seconds, now)
            job(now)
        except Exception as error:
            # Where it happened, but not its message, which could quote a role.
            where = "".join(traceback.format_tb(error.__traceback__))
            log.error("A fault in Roomcard (%s). Please report it:\n%s", type(error).__name__, where)
            self.hub.recover(time.monotonic())

    def run(self, watchdog: Watchdog | None = None) -> None:
        """Until `stop`. An owner that starts children first makes the watchdog before it does."""
        watchdog = watchdog or Watchdog()
        with watchdog.running():
            self._work(watchdog)

    def _work(self, watchdog: Watchdog) -> None:
        hub = self.hub
        self._freezes = FreezeDetector(time.monotonic())
        # A guest may yet choose any language, and their tap must not wait for its files.
        threading.Thread(target=preload, args=(languages(), GAMES), name="languages", daemon=True).start()
        self.link.start()
        try:
            while True:
                watchdog.feed(time.monotonic())
                if time.monotonic() >= hub.wakes_at:
                    self._do(hub.step)
                    self._report_link()
                    self._limiter.reopen(time.monotonic())
                try:
                    job = self._jobs.get(timeout=max(0.0, hub.wakes_at - time.monotonic()))
                except Empty:
                    continue
                if job is None:
                    return
                self._do(job)
        finally:
            self.link.close()
            self._flushers.close()
