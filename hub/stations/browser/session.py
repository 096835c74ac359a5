"""A browser station's side of the party: a name and three pictures stand for a tap."""

from math import ceil
from random import Random

from msgspec.structs import replace

from hub.engine.actions import CallGathering, Refusal
from hub.engine.prompt import Choice, Pick, Prompt
from hub.engine.shared_screens import HOLD_THE_EYE
from hub.engine.text import Term, find, lines
from hub.engine.touch import for_touch
from hub.engine.view import Stage
from hub.engine.words import msg, plural
from hub.files.house import Room
from hub.party import codes, pictures, typed_cards
from hub.party import commands as do
from hub.party.control import perform
from hub.party.lobby import Guest, language_code
from hub.party.party import Party
from hub.stations import identity, menus
from hub.stations.presence import Lease
from hub.stations.screen import Face, Reply, TouchParts
from hub.stations.session import TAP_FIRST, StationSession
from hub.stations.turns import Turn
from room_node.wire.messages import Input

from . import protocol
from .picture_entry import DIFFERENT, THEN_THE_EYE, PictureEntry, PicturePrompt, Purpose, next_picture
from .throttle import GuessThrottle
from .turns import TouchTurns, WholeList

WRONG_PICTURES = msg("Those are not your pictures.\nForgotten them? Ask the host.")
WAIT = plural(
    "Too many wrong tries. Wait {count} second, or use another station.",
    "Too many wrong tries. Wait {count} seconds, or use another station.",
)
NO_PICTURES = msg("That guest has no pictures. Ask the host for some.")
REMEMBER = msg("From now on, touch your name and then your pictures.")
KEEP_IT_UP = msg("Keep a finger on the words while you read.")
_ANYONE = 0  # a typed number is tried against every guest at once


def _layout(prompt: Prompt) -> str:
    if isinstance(prompt, WholeList):
        return "list"
    return "eye" if find(for_touch(prompt.text), HOLD_THE_EYE) else "buttons"


class TouchSession(StationSession):
    def __init__(self, party: Party, room: Room, run: str, rng: Random) -> None:
        super().__init__(party, room, run, rng)
        self._turns = TouchTurns(party, room, run, rng)
        self._rng = rng
        self._throttle = GuessThrottle()
        self._card_throttle = GuessThrottle()
        self._boot = ""
        self._warning = ""  # for the screen that answers this input
        self._only_looks = False  # this input proves who is asking for their role

    def clear(self) -> None:
        """A new phase leaves a guest who is halfway through their pictures alone."""
        turn = self.turn
        super().clear()
        if turn and isinstance(turn.prompt, PicturePrompt):
            self._turns.current = turn

    def take(self, message: Input, now: float) -> Reply:
        self._party.advance(now)
        self.tapped, self._warning, self._only_looks = False, "", False
        if message.boot != self._boot:  # another tab, or a reload, inherits no turn
            self._boot, self._turns.current = message.boot, None
        self._speak_to_reader_of(message.scene)
        try:
            reply = self._take(message, now)
        except Refusal as refusal:
            reply = self.refuse(refusal.text, now)
        return reply._replace(turn=self._dress(self.turn, now).screen) if reply.turn and self.turn else reply

    def refuse(self, text: str, now: float, guest: Guest | None = None) -> Reply:
        super().refuse(text, now, guest)
        assert self.turn is not None
        return Reply(self._dress(self.turn, now).screen)

    def _take(self, message: Input, now: float) -> Reply:
        match message:
            case protocol.Name():
                return self._touch_name(message.guest, message.to_look, now)
            case protocol.Join():
                return self._join(message.name, message.language, now)
            case protocol.Card():
                return self._typed_card(message.typed, message.scene, now)
            case protocol.Touch():
                return self._touch(message.choice, message.scene, now)
            case protocol.Stay():
                return self._stay(message.scene, now)
            case protocol.Finish():
                self._turns.current = None
                return Reply()
        return super().take(message, now)

    def _turn_at(self, scene: str, now: float) -> Turn | None:
        turn = self.turn
        return turn if turn and turn.screen.id == scene and now <= turn.until else None

    def _stay(self, scene: str, now: float) -> Reply:
        """A finger that rests on the screen stands for a card that rests on a reader."""
        turn = self._turn_at(scene, now)
        if turn is None:
            return Reply()
        if isinstance(self._turns.presence, Lease):
            self._turns.presence.renew(now)
        self._warning = turn.screen.touch.warning if turn.screen.touch else ""
        return Reply(self._turns.renew(turn, now))

    def _touch(self, choice: int, scene: str, now: float) -> Reply:
        turn = self._turn_at(scene, now)
        if turn is None or choice >= len(turn.buttons):
            raise Refusal(TAP_FIRST)
        entry = turn.buttons[choice].then
        if not isinstance(entry, PictureEntry):
            return self.press(choice, scene, now)
        if len(entry.pictures) < len(pictures.STEPS):
            return self._ask_picture(entry, now)
        is_new = entry.purpose in (Purpose.CHOOSE, Purpose.REPEAT)
        return self._choose(entry, now) if is_new else self._check(entry, now)

    def _join(self, typed: str, language: str, now: float) -> Reply:
        party = self._party
        self._turns.language = language = language_code(language)
        name = codes.check_name(party.lobby, typed)
        self._speak_to(Guest(0, name, language=language))  # the guest list may know their language
        return self._ask_picture(PictureEntry(Purpose.CHOOSE, 0, name, language=language), now)

    def _touch_name(self, number: int, to_look: bool, now: float) -> Reply:
        party = self._party
        guest = party.lobby.guest(number)
        self._speak_to(guest)
        if party.lobby.spare_for == number:
            return self._ask_picture(PictureEntry(Purpose.CHOOSE, number, self._name_of(guest)), now)
        if not guest.code:
            raise Refusal(NO_PICTURES)
        if wait := self._throttle.wait(number, self._is_wanted(guest), now):
            raise Refusal(WAIT(count=ceil(wait)))
        purpose = Purpose.LOOK if to_look else Purpose.TAP
        return self._ask_picture(PictureEntry(purpose, number, self._name_of(guest)), now)

    def _is_wanted(self, guest: Guest) -> bool:
        """Whether the game is waiting for them, as the TV shows."""
        live, player = self._party.live, self._party.player(guest)
        return live is not None and (player in live.state.awaited or player in dict(live.view.notice.calls))

    def _ask_picture(self, entry: PictureEntry, now: float, remark: str = "") -> Reply:
        if self._leads_to_the_eye(entry):
            remark = THEN_THE_EYE  # said now, while there is time to read it
        return self._ask(None, next_picture(entry, self._rng, remark), now)

    def _leads_to_the_eye(self, entry: PictureEntry) -> bool:
        live = self._party.live
        is_dealing = live is not None and live.view.notice.stage == Stage.DEAL
        if is_dealing and entry.purpose == Purpose.TAP:
            return self._is_wanted(self._party.lobby.guest(entry.number))
        return entry.purpose == Purpose.LOOK

    def _check(self, entry: PictureEntry, now: float) -> Reply:
        party = self._party
        guest = party.lobby.guest(entry.number)
        if not pictures.is_right(entry.pictures, guest.code):
            self._throttle.missed(guest.number, now)
            party.lobby = codes.note_guess(party.lobby, guest.number, self.room.name)
            changed = codes.CHANGED(room=Term(guest.new_code_in)) if guest.new_code_in else ""
            raise Refusal(lines(WRONG_PICTURES, changed))
        self._throttle.forgive(guest.number)
        self._check_room()
        self._begin_lease(now)
        self._only_looks = entry.purpose == Purpose.LOOK
        return self._receive(lambda: identity.arrive(party, guest, now), guest, now, by_card=False)

    def _greet(self, guest: Guest, now: float) -> Prompt | Pick:
        """Whoever came for their role gets nothing else to read or to touch by mistake."""
        if self._only_looks and self._party.player(guest):
            return Prompt(HOLD_THE_EYE, lingers=True)
        return super()._greet(guest, now)

    def _choose(self, entry: PictureEntry, now: float) -> Reply:
        """New pictures count once they have been touched twice."""
        party, afresh = self._party, replace(entry, pictures=())
        if entry.purpose == Purpose.CHOOSE:
            return self._ask_picture(replace(afresh, purpose=Purpose.REPEAT, chosen=entry.pictures), now)
        if entry.pictures != entry.chosen:
            return self._ask_picture(replace(afresh, purpose=Purpose.CHOOSE), now, DIFFERENT)
        code = pictures.sealed(entry.pictures)
        if entry.number:
            perform(party, do.SetCode(entry.number, code, self.room.name), now)
        else:
            perform(party, do.Join(entry.name, code, self.room.name), now)
            perform(party, do.SetLanguage(party.lobby.holder_of_code(code).number, entry.language), now)
        guest = party.lobby.holder_of_code(code)
        self._throttle.forgive(guest.number)
        self._begin_lease(now).end()
        hello = msg("Welcome, {name}!", name=self._name_of(guest))
        return self._ask(guest, Prompt(lines(hello, REMEMBER, KEEP_IT_UP), seconds=8, lingers=True), now)

    def _begin_lease(self, now: float) -> Lease:
        self.tapped = True
        self._turns.presence = lease = self._lease(now)
        return lease

    def _typed_card(self, typed: str, scene: str, now: float) -> Reply:
        """A wrong number joins as a guest, for all to see. If it can't, it counts as a wrong try."""
        party = self._party
        if wait := self._card_throttle.wait(_ANYONE, False, now):
            raise Refusal(WAIT(count=ceil(wait)))
        uid = typed_cards.uid_for(party.lobby, typed)
        is_a_guess = not typed_cards.is_known(party.lobby, uid)
        self.tapped = True
        reply = self.tap(uid, scene, now)
        if is_a_guess and typed_cards.is_known(party.lobby, uid):
            party.lobby = typed_cards.remember(party.lobby, uid, typed)
        elif is_a_guess:
            self._card_throttle.missed(_ANYONE, now)
        return reply

    def _warn(self, warning: str, step: Prompt | Pick) -> Prompt | Pick:
        """There is room above the screen's own words, so it costs no touch."""
        self._warning = warning
        return step

    def _call_gathering(self, turn: Turn, guest: Guest, player: str, now: float) -> Reply:
        """One stray touch must not sound the alarm."""
        if not self._can_raise_the_alarm(player, now):
            return super()._call_gathering(turn, guest, player, now)
        return self._ask(guest, menus.confirm_gathering(player, back=turn.prompt), now)

    def _can_raise_the_alarm(self, player: str, now: float) -> bool:
        party = self._party
        if not party.live or party.paused:
            return False
        try:
            party.live.check(CallGathering(player), party.played(now))
        except Refusal:
            return False
        return True

    def _name_of(self, guest: Guest) -> str:
        return self._party.player(guest) or self._party.lobby.names().get(guest.number, guest.name)

    def _dress(self, turn: Turn, now: float) -> Turn:
        """Add what only a touch screen shows."""
        prompt, guest = turn.prompt, turn.guest
        if isinstance(prompt, PicturePrompt):
            faces = tuple(Face(picture=name) for name in prompt.pictures)
            entry = prompt.entry
            parts = TouchParts("pictures", faces, entry.number, entry.name, step=len(entry.pictures) + 1)
            turn.screen = turn.screen._replace(touch=parts, sound="tick", light="white")
            return turn
        parts = TouchParts(_layout(prompt), tuple(self._face(prompt, choice) for choice in turn.buttons))
        if guest:
            parts = parts._replace(number=guest.number, name=self._name_of(guest), warning=self._warning)
            parts = self._with_controls(parts, guest, now)
        turn.screen = turn.screen._replace(touch=parts)
        return turn

    def _face(self, prompt: Prompt, choice: Choice) -> Face:
        live = self._party.live
        is_a_name = isinstance(prompt, WholeList) and any(choice is each for each in prompt.names)
        return Face(number=live.state.numbers.get(choice.label, 0)) if live and is_a_name else Face()

    def _with_controls(self, parts: TouchParts, guest: Guest, now: float) -> TouchParts:
        player, lease = self._party.player(guest), self._turns.presence
        if not player or not isinstance(lease, Lease) or not lease.allows_hold(now):
            return parts
        alarm = ("alarm",) if self._can_raise_the_alarm(player, now) else ()
        return parts._replace(
            controls=("role", "menu", *alarm),
            spent=("role",) if lease.peeked else (),
            control_seconds=round(lease.hold_seconds(now), 2),
        )
