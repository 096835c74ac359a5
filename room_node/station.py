"""A station: a terminal that reports taps and presses, and shows what the hub sends. It knows no game.

It has no thread and no clock. Its owner passes on what the link reports, calls `step` after each such
call and whenever the board wakes it, and otherwise sleeps until `wakes_at`.
"""

import logging
import math

from firmware.buttons import ButtonEvent
from firmware.page import Page
from firmware.parts import Board
from firmware.runtime import span, wiring
from room_node.hub_watch import HubWatch
from room_node.outbox import Outbox
from room_node.progress import Progress
from room_node.stage import READING_SECONDS, Stage
from room_node.wire import messages, topics
from room_node.wire.messages import BEAT_SECONDS, BadMessage, Seen, Show, StationStatus, decode, encode
from room_node.wire.sender import Link
from room_node.wire.words import say

NOTICE_SECONDS = 3.0
COMPLAINT_SECONDS = 10.0

log = logging.getLogger(__name__)


def subscriptions(station_id: str) -> list[str]:
    return [topics.HUB_STATUS, topics.show(station_id)]


def will(station_id: str, boot: str) -> tuple[str, bytes]:
    return topics.status(station_id), encode(StationStatus("lost", boot))


class Station:
    def __init__(self, station_id: str, board: Board, link: Link, boot: str) -> None:
        self.progress = Progress()  # the owner's to set; shown while there is no hub
        self._surroundings: object = None  # the progress, the resting card and the faults, as last shown
        self._id = station_id
        self._board = board
        self._link = link
        self._boot = boot
        self._hub = HubWatch()
        self._outbox = Outbox(boot)
        self._stage = Stage()
        self._linked = False
        self._faults: tuple[str, ...] = ()
        self._wakes_at: float = 0
        self._beat_at = math.inf
        self._notice_until = -math.inf
        self._guests_words: dict[str, str] | None = None  # for a notice about their press
        self._complains_at = -math.inf
        self._dropped = 0
        self._asking: str | None = None  # the id of the scene that a press would answer
        self._asking_since: float = 0

    @property
    def waiting(self) -> bool:
        """Whether an input is in flight."""
        return self._outbox.waiting

    @property
    def scenes(self) -> tuple[str, str]:
        """The ids of the resting scene and the turn that it holds."""
        rest, turn = self._stage.rest, self._stage.turn
        return rest.scene.id if rest else "", turn.scene.id if turn else ""

    @property
    def listens_from(self) -> float:
        """A finger that goes down before this can't have been meant for the scene that is showing."""
        return self._asking_since + span(READING_SECONDS)

    def link_changed(self, up: bool, now: float) -> None:
        self._linked = up
        self._wakes_at = now
        self._beat_at = now if up else math.inf
        if up:
            self._outbox.hurry(now)
        else:
            self._hub.link_lost()
            self._stage.clear_secrets()

    def receive(self, topic: str, payload: bytes, now: float) -> None:
        self._wakes_at = now
        self._expire(now)
        run, show = self._hub.run, None
        try:
            if topic == topics.HUB_STATUS:
                self._hub.hear_status(decode(messages.HUB_STATUS, payload), now)
            elif topic == topics.show(self._id):
                show = decode(messages.SHOW, payload)
        except BadMessage as error:
            self._complain(error, now)
        if show and not self._hub.accepts(show, now):
            return
        if self._hub.run != run:
            self._stage.clear()  # the last run's scenes mean nothing to this one
            self._outbox.hurry(now)
            if self._linked:
                self._beat_at = now
        if show:
            self._take(show, now)
        self._expire(now)

    def step(self, now: float, polling: bool = True) -> None:
        """Inputs come first and the screen last, so that a redraw never delays an input."""
        board = self._board
        events = board.buttons.poll(now)
        uid = board.reader.poll(now) if polling else None
        surroundings = (self.progress, board.reader.resting, board.reader.fault, board.screen.fault)
        if events or uid or now >= self._wakes_at or surroundings != self._surroundings:
            self._surroundings = surroundings
            self._take_inputs(events, uid, now)
            self._report(now)
            self._show(now)
        board.buzzer.step(now)
        board.light.step(now)
        board.screen.step(now)

    def wakes_at(self, polling: bool = True) -> float:
        """When `step` next has work, or infinity. `polling=False` leaves out the reader's next poll."""
        board = self._board
        first = min(self._wakes_at, board.reader.wakes_at) if polling else self._wakes_at
        for time in (
            board.buzzer.wakes_at,
            board.light.wakes_at,
            board.buttons.wakes_at,
            board.screen.wakes_at,
        ):
            if time is not None and time < first:
                first = time
        return first

    def _take_inputs(self, events: list[ButtonEvent], uid: str | None, now: float) -> None:
        self._expire(now)
        if (peek := self._stage.newly_seen(now)) and not self._board.screen.fault:
            self._outbox.seen(peek, now)
        for event in events:
            self._button(event, now)
        if uid:
            self._tap(uid, now)
        if made := self._outbox.due(now):
            self._link.publish(topics.inputs(self._id), encode(made))

    def _show(self, now: float) -> None:
        board, present = self._board, self._has_hub(now)
        board.reader.brisk = present and self._hub.playing
        self._note_the_question(now)
        board.buzzer.step(now)
        if present and self._stage.ticks(now) and not board.buzzer.cue:
            board.buzzer.play("tick", now)
        scene = self._stage.scene
        board.buttons.brisk = bool(present and scene and any(scene.buttons))
        board.light.show(scene.light if present and scene else "amber", now)
        board.screen.show(self._page(now), now)
        self._wakes_at = min(
            self._beat_at,
            self._outbox.wakes_at,
            self._notice_until if now < self._notice_until else math.inf,
            min(self._hub.silent_at, self._stage.changes_at(now)) if present else math.inf,
        )

    def _has_hub(self, now: float) -> bool:
        return self._linked and self._hub.present(now)

    def _expire(self, now: float) -> None:
        self._stage.expire(now)
        if self._board.reader.resting is None:
            self._stage.lift(now)
        if not self._has_hub(now):
            self._stage.clear_secrets()
        if self._outbox.expire(now):
            self._stage.clear_secrets()
            self._notice_until = now + span(NOTICE_SECONDS)
            self._board.buzzer.play("refused", now)

    def _tap(self, uid: str, now: float) -> None:
        scene = self._stage.scene
        self._stage.clear_secrets()
        self._notice_until = -math.inf
        self._guests_words = None
        if not self._outbox.tap(uid, scene.id if scene else "", now):
            self._board.buzzer.play("refused", now)

    def _button(self, event: ButtonEvent, now: float) -> None:
        self._note_the_question(now)
        if event.kind == "release":
            self._outbox.release(event.button)
            self._stage.release(event.button)
        elif now < self._notice_until:  # its guest can't see what the button would do
            self._notice_until = -math.inf
        elif self._asking is None:
            if event.kind == "press":
                self._board.buzzer.play("refused", now)
        elif event.down_at >= self.listens_from:
            scene = self._stage.scene
            self._guests_words = scene.words if scene else None
            send = self._outbox.hold if event.kind == "hold" else self._outbox.press
            send(event.button, self._asking, self._board.reader.resting, now)

    def _note_the_question(self, now: float) -> None:
        """Keep track of which scene is before the guest, and since when."""
        scene = self._stage.scene
        asking = scene.id if scene and self._has_hub(now) and now >= self._notice_until else None
        if asking != self._asking:
            self._asking, self._asking_since = asking, now

    def _take(self, show: Show, now: float) -> None:
        stage = self._stage
        repeat = self._outbox.settled(show.answers)
        asked = self._outbox.settle(show.answers)
        sound = stage.set_rest(show.rest, now)
        if asked or sound:
            self._notice_until = -math.inf
        if asked and asked.overtaken:
            asked = None
        if asked and show.turn:
            turn_sound = stage.set_turn(show.turn, now, under_peek=isinstance(asked.input, Seen))
            sound = sound or turn_sound
        elif not (show.keep or repeat):
            stage.clear_secrets()
        if asked and show.peek and asked.button is not None:
            peek_sound = stage.set_peek(show.peek, asked.button, now)
            sound = sound or peek_sound
        if sound:
            self._board.buzzer.play(sound, now)

    def _report(self, now: float) -> None:
        parts = (("reader", self._board.reader.fault), ("screen", self._board.screen.fault))
        faults = tuple(name for name, fault in parts if fault)
        changed = faults != self._faults
        if changed:
            self._faults = faults
            log.warning("%s", " ".join(fault for _, fault in parts if fault) or "Every part works again.")
        if self._linked and (changed or now >= self._beat_at):
            self._beat_at = now + span(BEAT_SECONDS)
            rest, turn = self.scenes
            status = StationStatus("ready", self._boot, rest, turn, faults)
            self._link.publish(topics.status(self._id), encode(status), retain=True)

    def _page(self, now: float) -> Page:
        stage, reader, words = self._stage, self._board.reader, self._hub.words
        showing = stage.top if self._has_hub(now) else None
        if now < self._notice_until:
            words = self._guests_words or words
            return Page(say(words, "no-answer"), say(words, "try-again"))
        if reader.fault and not (stage.turn or stage.peek):
            advice = say(words, f"reader-{reader.fault_kind}", wires=wiring("reader"), detail=reader.fault)
            if showing:  # the buttons still work, so the host can pause
                return Page(say(words, "no-reader"), advice, showing.scene.buttons)
            return Page(say(words, "no-hub-no-reader"), advice)
        if showing:
            scene = showing.scene
            return Page(scene.title, scene.text, scene.buttons, showing.seconds_left(now))
        if self._has_hub(now):
            return Page("Roomcard", say(words, "found-hub", station=self._id))
        return self.progress.page(self._id, self._linked, self._hub.run is None, words)

    def _complain(self, error: BadMessage, now: float) -> None:
        self._dropped += 1
        if now >= self._complains_at:
            self._complains_at = now + span(COMPLAINT_SECONDS)
            log.warning("Dropped a message from the hub: %s (%d so far).", error, self._dropped)
