"""What must hold at every step, whatever goes wrong. It watches the wire, the journal and the screens."""

from collections.abc import Callable
from functools import partial
from typing import Any

from hub.engine.match import Match
from hub.stations.hub import SAVE_SECONDS, Hub
from hub.storage import record
from hub.storage.journal import Receipt
from room_node.wire import messages
from room_node.wire.messages import Tap
from sim.browser import Json
from sim.evening import Evening, sim_game
from sim.phone_booth import PhoneBooth
from sim.script import Script
from sim.station import SimStation

from .kit import Commit, FaultyKit
from .promises import BrokenPromise, must
from .scorekeeper import Scorekeeper

RECOVERY_SECONDS = 5.0
LOOK_SECONDS = 0.1
MOST_LOST_SECONDS = 2.6  # until every station has missed a status, silence is no news
NOTICED_SECONDS = 8.5
ANSWER_SLACK_SECONDS = 0.5


class Invariants:
    def __init__(self, evening: Evening[FaultyKit]) -> None:
        self._kit, self._clock = evening.kit, evening.clock
        self.scorekeeper = Scorekeeper(self._kit)
        self._is_under_way = False  # by the commits
        self._taken: dict[Receipt, int] = {}  # and by which commit
        self._committed: list[bytes] = []
        self._played = 0.0  # as the hub last had it
        self._unanswered: dict[Receipt, float] = {}  # when each was first sent
        self._hub: Hub = self._kit.hub
        self._checked = 0  # events
        self._tapped: dict[str, str] = {}  # the last card that each station reported
        self._cards: dict[Receipt, str] = {}  # the card behind each input
        self._meant_for: dict[tuple[str, str], str] = {}  # and behind each turn's scene
        self._kit.journal.on_commit = self._on_commit
        self._kit.network.on_publish = self._on_publish
        for phone in self._kit.phones.values():
            phone.on_message = partial(self._on_phone_message, phone.station)

    def _on_commit(self, commit: Commit) -> None:
        if commit.receipt:
            must(commit.receipt not in self._taken, "an input counted twice")
            self._taken[commit.receipt] = self._kit.journal.commits
        if commit.afresh:
            self._committed, self._checked, self._played = [], 0, commit.played
        self._committed += commit.events
        if commit.afresh or commit.finished:
            self._is_under_way = bool(self._committed) and not commit.finished
        self.scorekeeper.take(commit, self._committed)

    def _on_publish(self, topic: str, payload: bytes, retain: bool) -> None:
        *_, station, kind = topic.split("/")
        if kind == "input":
            made = messages.decode(messages.INPUT, payload)
            if isinstance(made, Tap) and made.uid not in self._kit.party.lobby.tags:
                self._tapped[station] = made.uid
            if (receipt := Receipt(station, made.boot, made.seq)) not in self._cards:
                self._cards[receipt] = self._tapped.get(station, "")
                self._unanswered[receipt] = self._clock.now
        elif kind == "show":
            show = messages.decode(messages.SHOW, payload)
            must(not retain, "a screen was retained")
            must(show.answers or not (show.turn or show.peek), "a secret was sent unasked")
            if show.answers:
                receipt = Receipt(station, show.answers.boot, show.answers.seq)
                self._on_answer(receipt)
                if show.turn:
                    owner = self._meant_for.setdefault((station, show.turn.id), self._cards[receipt])
                    must(owner == self._cards[receipt], "one guest's screen was sent for another")

    def _on_phone_message(self, station: str, message: Json) -> None:
        must(message["kind"] != "goodbye" or message["reason"] == "elsewhere", "a phone lost its pairing")
        if answers := message.get("answers"):
            self._on_answer(Receipt(station, answers["boot"], answers["seq"]))
        must(answers or not (message.get("turn") or message.get("peek")), "a secret was sent unasked")

    def _on_answer(self, receipt: Receipt) -> None:
        must(receipt in self._taken, "an input was answered before it was committed")
        on_disk = self._taken[receipt] <= self._kit.journal.on_disk
        must(on_disk, "an input was answered before it was on the disk")
        self._unanswered.pop(receipt, None)

    def check(self) -> None:
        for station in self._kit.stations.values():
            if turn := station.scenes[1]:
                must(
                    self._meant_for[station.id, turn] == self._tapped.get(station.id, ""),
                    "a guest saw another's screen",
                )
        match = self._kit.party.match
        if not self._kit.hub_is_up or self._kit.frozen_since is not None:
            return
        self.scorekeeper.check()
        if match is None or not self._committed:
            must(not self._is_under_way, "the hub forgot the game")
            self._hub = self._kit.hub
            return
        played = self._kit.party.played(self._clock.now)
        if self._kit.hub is not self._hub:
            self._hub, self._checked = self._kit.hub, 0
            must(self._kit.view.paused or match.state.end, "the game came back unpaused")
            is_on_time = abs(played - self._played) <= SAVE_SECONDS + 0.01
            must(is_on_time or match.state.end, "the clock did not come back")
        self._played = played
        must(len(match.events) == len(self._committed), "the game is not what was committed")
        if self._checked < len(match.events):
            fresh = list(map(record.encode, match.events[self._checked :]))
            must(fresh == self._committed[self._checked :], "the game is not what was committed")
            times = [event.t for event in match.events[max(0, self._checked - 1) :]]
            must(times == sorted(times), "the record's time fell")
            self._checked = len(match.events)
            _check_game(match)

    def watch_blackout(self, seconds: float, end: Callable[[], None]) -> Script[None]:
        """Nobody can play from now on, until it calls `end`. The guests must lose next to no time."""
        kit, hub = self._kit, self._kit.hub
        was_playing = kit.hub_is_up and kit.party.live is not None and not kit.party.paused
        before = kit.party.played(self._clock.now)
        yield seconds
        end()
        if not (was_playing and kit.hub_is_up and kit.hub is hub and kit.party.live):
            return
        lost = kit.party.played(self._clock.now) - before
        must(lost <= MOST_LOST_SECONDS, f"{lost:.0f} s of play ran on while nobody could play")
        kit.most_time_lost = max(kit.most_time_lost, lost)
        if seconds > NOTICED_SECONDS:
            must(kit.party.paused and kit.party.trouble, "the hub did not pause itself and say why")

    def watch_slow_disk(self, fsync_seconds: float, seconds: float) -> Script[None]:
        """With nothing else wrong, a slow disk only makes answers slower."""
        kit, ends_at = self._kit, self._clock.now + seconds
        self._unanswered.clear()
        was_in_outage = kit.party.in_outage
        while self._clock.now < ends_at:
            yield LOOK_SECONDS
            waited = self._clock.now - min(self._unanswered.values(), default=self._clock.now)
            must(waited < fsync_seconds + ANSWER_SLACK_SECONDS, "a slow disk left an input unanswered")
            kit.slowest_answer = max(kit.slowest_answer, waited)
            must(was_in_outage or not kit.party.in_outage, "a slow disk paused the game")
            must(waited < 2 or kit.view.warnings, "the host was not told of a slow disk")

    def await_recovery(self) -> Script[None]:
        """From the moment that the faults stop."""
        began, wrong = self._clock.now, list(self._kit.stations.values())
        while wrong := [station for station in wrong if not self._is_right(station)]:
            waited = self._clock.now - began
            must(waited < RECOVERY_SECONDS, f"station {wrong[0].id} was still wrong after {waited:.0f} s")
            yield LOOK_SECONDS
        while not all(map(self._phone_is_right, self._kit.phones.values())):
            must(self._clock.now - began < RECOVERY_SECONDS, "a phone did not come back by itself")
            yield LOOK_SECONDS
        self._kit.slowest_recovery = max(self._kit.slowest_recovery, self._clock.now - began)

    def _phone_is_right(self, phone: PhoneBooth) -> bool:
        kit = self._kit
        online = any(device.station == phone.station and device.online for device in kit.view.devices)
        return kit.hub_is_up and online and phone.page.rest.get("id") == kit.hub.scenes(phone.station)[0]

    def _is_right(self, station: SimStation) -> bool:
        """It reads cards, the hub knows that, and it shows what the hub means it to."""
        kit = self._kit
        room = next(room for room in kit.view.rooms if room.station == station.id)
        (rest, turn), (meant_rest, meant_turn) = station.scenes, kit.hub.scenes(station.id)
        healthy = kit.hub_is_up and room.online and not room.faults and not station.board.chip.deaf
        return (
            healthy
            and rest == meant_rest
            and turn in ("", meant_turn)
            and station.page.title in ("", room.name)
        )


def _check_game(match: Match[Any]) -> None:
    state, events = match.state, match.events
    must(state.roles == match.game.begin(events[0]).roles, "a role changed")
    must(len(set(state.living)) == len(state.living), "a player is alive twice")
    must(not state.gone.intersection(state.living), "a player who left is alive")
    must(set(state.awaited) <= set(state.living), "it waits for someone who is out")
    for broken in sim_game(match.game.key).broken_invariants(state):
        raise BrokenPromise(broken)
