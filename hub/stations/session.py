"""One station's side of the party: what each tap, press and hold does there."""

from collections.abc import Callable, Sequence
from random import Random

from hub.engine.actions import Action, CallGathering, JoinLate, Peek, Refusal, Tap
from hub.engine.events import Event
from hub.engine.labels import WATCH_THE_TV
from hub.engine.prompt import Choice, Pick, Prompt, Tag, Visit
from hub.engine.text import find
from hub.engine.touch import or_by_touch
from hub.engine.words import msg
from hub.files.house import Room
from hub.party import codes, typed_cards
from hub.party import commands as do
from hub.party.control import perform
from hub.party.heats import YOUR_TURN
from hub.party.lobby import Guest
from hub.party.party import Party
from room_node.wire import messages as wire
from room_node.wire.messages import LEFT, RIGHT

from . import identity, menus
from .motions import Motion, Motions, Second
from .name_picker import BLANK
from .presence import BUTTON_TIMES, PRACTICE_TIMES, TAG_TIMES, Lease, RestingCard
from .screen import GuestScreen, Reply
from .turns import LEAVE_IT_ON, Turn, Turns

TOUCH_AGAIN = msg("Time ran out. Touch your name to start again.")
TAP_FIRST = or_by_touch(msg("Tap your card first."), TOUCH_AGAIN)
TAP_AFRESH = msg("Lift your card, and lay it on again.")
HOLD_AT_ONCE = msg("Tap your card again, and hold the button at once.")
_TOO_LATE_TO_HOLD = or_by_touch(HOLD_AT_ONCE, TOUCH_AGAIN)
GO_ON = msg("Go on")
SPARE_NEXT = or_by_touch(msg("Now tap the spare card."), msg("Now tap a spare card, or touch the lit name."))
GAME_OVER = Prompt(WATCH_THE_TV, seconds=3, lingers=True)
REFUSAL_SECONDS = 5


class StationSession:
    """Turns one station's inputs into actions, and answers each with a screen.

    `scene` is always the id of what the station showed when the input was made, and `card` is the one that
    was resting on its reader. A station that can't tell gets a lease instead.
    """

    def __init__(self, party: Party, room: Room, run: str, rng: Random) -> None:
        self.room = room
        self.tapped = False  # the last input was a tap
        self._party = party
        self._times = TAG_TIMES if room.bare else BUTTON_TIMES
        self._turns = Turns(party, room, run, rng)
        self._motions = Motions()
        self._unseen: tuple[str, str] | None = None  # the ids of a peek to be confirmed, and of its turn

    @property
    def turn(self) -> Turn | None:
        return self._turns.current

    def clear(self) -> None:
        self._turns.current = None
        self._motions.clear()

    def postpone(self, turn: Turn, seconds: float, tapped: bool) -> None:
        """The answer that held this turn was sent so much late. `tapped` says that it answered a tap."""
        turn.clears_at += seconds
        if tapped and turn is self.turn and isinstance(self._turns.presence, Lease):
            self._turns.presence.postpone(seconds)

    def take(self, message: wire.Input, now: float) -> Reply:
        self.tapped = isinstance(message, wire.Tap)
        match message:
            case wire.Tap():
                return self.tap(message.uid, message.scene, now, message.rests)
            case wire.Press():
                return self.press(message.button, message.scene, now, message.uid)
            case wire.Hold():
                return self.hold(message.button, message.scene, now, message.uid, message.confirms)
        return self.seen(message.scene, now)

    def tap(self, uid: str, scene: str, now: float, rests: bool = False) -> Reply:
        """`rests` says that the station will name the resting card with each press and hold."""
        party = self._party
        party.advance(now)
        card = typed_cards.known_as(party.lobby, uid)
        guest = party.lobby.holder(card)
        self._speak_to(guest)
        try:
            self._check_room()
        except Refusal as refusal:
            return self.refuse(refusal.text, now)
        if not guest and (tag := identity.tag_of(party, card)):
            return self._lay_tag(tag, scene, now)
        # At a bare station a guest takes their card away to lay a tag.
        self._turns.presence = RestingCard(uid) if rests and not self.room.bare else self._lease(now)
        return self._receive(lambda: identity.meet(party, card, now, can_ask=not self.room.bare), guest, now)

    def press(self, button: int, scene: str, now: float, card: str | None = None) -> Reply:
        try:
            turn, guest = self._open_turn(scene, card, now)
        except Refusal as refusal:
            return self.refuse(refusal.text, now)
        choice = turn.buttons[button]
        if choice is BLANK:
            return self._again(turn, now)
        if isinstance(choice.then, Action):
            return self._act(guest, choice.then, now)
        return self._ask(guest, choice.then() if callable(choice.then) else choice.then, now)

    def hold(
        self, button: int, scene: str, now: float, card: str | None = None, confirms: bool = False
    ) -> Reply:
        """`confirms` says that the station will report a peek once it has been `seen`."""
        try:
            turn, guest = self._open_turn(scene, card, now)
        except Refusal as refusal:
            return self.refuse(refusal.text, now)
        live, player, presence = self._party.live, self._party.player(guest), self._turns.presence
        if not live or not player:
            return self._again(turn, now)
        if isinstance(presence, Lease) and not presence.allows_hold(now):
            return self.refuse(_TOO_LATE_TO_HOLD, now)
        if button == RIGHT:
            return self._call_gathering(turn, guest, player, now)
        if self.room.bare:  # it has no hood
            return self._again(turn, now)
        if button == LEFT:
            return self._peek(turn, guest, player, confirms, now)
        return self._ask(guest, menus.in_game(self._party, live, player), now)

    def seen(self, peek: str, now: float) -> Reply:
        """The station has shown this peek. Its guest may have gone since."""
        self._party.advance(now)
        unseen = self._unseen
        if unseen and unseen[0] == peek and (open_turn := self._turns.answered_by(unseen[1], now)):
            return Reply(self._looked(*open_turn, now))
        return self._again(self.turn, now) if self.turn else Reply()

    def refuse(self, text: str, now: float, guest: Guest | None = None) -> Reply:
        return self._ask(guest, Prompt(text, refused=True, seconds=REFUSAL_SECONDS), now)

    def _lease(self, now: float) -> Lease:
        return Lease(PRACTICE_TIMES if self._party.is_practising else self._times, now)

    def _speak_to(self, guest: Guest | None) -> None:
        """A refusal opens no turn for its guest, but it is in their language."""
        self._turns.language = self._party.language_of(guest) if guest else ""

    def _speak_to_reader_of(self, scene: str, card: str | None = None) -> None:
        """Once a turn has cleared, its language is not used again: it would tell who was here."""
        turn = self.turn
        if turn and turn.screen.id == scene:
            self._turns.language = turn.screen.wording.language
        else:
            self._speak_to(self._party.lobby.holder(card) if card else None)

    def _check_room(self) -> None:
        live = self._party.live
        if live and self.room.name not in live.state.rooms:  # added to the house since the deal
            raise Refusal(msg("This room is not in this game. Use another."))

    def _receive(
        self,
        meet: Callable[[], Guest | identity.Welcome],
        guest: Guest | None,
        now: float,
        by_card: bool = True,
    ) -> Reply:
        """Answer a tap, with any news of the guest's picture code."""
        party = self._party
        try:
            met = meet()
            if not isinstance(met, Guest):
                return self._ask(*met, now)
            step = self._greet(met, now)
        except Refusal as refusal:
            return self.refuse(refusal.text, now, guest)
        if met.code and not self.room.bare:
            party.lobby, warning = codes.tell(party.lobby, met.number, by_card=by_card)
            step = self._warn(warning, step) if warning else step
        return self._ask(met, step, now)

    def _warn(self, warning: str, step: Prompt | Pick) -> Prompt | Pick:
        return Prompt(warning, (Choice(GO_ON, step),))

    def _greet(self, guest: Guest, now: float) -> Prompt | Pick:
        party = self._party
        live, player = party.live, party.player(guest)
        if party.lobby.tag_wanted and self.room.bare and not live:
            raise Refusal(msg("That is a guest's card."))  # a chirp would pass for the tag being enrolled
        if self._lifted_before_naming(guest, now):
            return menus.welcome(party, guest)
        if party.is_practising and not (player or party.paused):
            perform(party, JoinLate(party.lobby.names()[guest.number], guest.number), now)
            player = party.player(guest)
        if not live or not player:
            return self._prompt(guest)
        if question := self._motions.question_for(player, now, is_out=not live.state.has_a_say(player)):
            return question
        if party.paused or player not in live.state.living:
            return self._prompt(guest)
        return self._prompt(guest, perform(party, Tap(player, self.room.name), now))

    def _lifted_before_naming(self, guest: Guest, now: float) -> bool:
        """A newcomer's first tap is often a quick one, which takes the question off the screen."""
        turn = self.turn
        if turn is None or turn.guest is None or turn.guest.number != guest.number or now > turn.until:
            return False
        return bool(turn.screen.lifted and find(turn.prompt.text, menus.WHO_ARE_YOU))

    def _lay_tag(self, tag: Tag, scene: str, now: float) -> Reply:
        """It acts for whoever has just tapped, as a button would."""
        if open_turn := self._turns.answered_by(scene, now):
            turn, guest = open_turn
            if tag == Tag.GATHERING and self._party.player(guest):
                return self.hold(RIGHT, scene, now)
            for button, choice in enumerate(turn.buttons):
                if choice.tag == tag:
                    return self.press(button, scene, now)
        return self.refuse(msg("Tap your own card first, and then the tag."), now)

    def _call_gathering(self, turn: Turn, guest: Guest, player: str, now: float) -> Reply:
        """Where the buttons have labels, the hold may be a press that went on too long, so ask first."""
        party, call = self._party, CallGathering(player)
        if find(turn.prompt.text, menus.CALL_A_GATHERING):
            return self._again(turn, now)
        if party.paused or not any(turn.screen.buttons):
            return self._act(guest, call, now)
        assert party.live is not None
        try:
            party.live.check(call, party.played(now))
        except Refusal as refusal:
            return self.refuse(refusal.text, now, guest)
        return self._ask(guest, menus.confirm_gathering(player, back=turn.prompt), now)

    def _peek(self, turn: Turn, guest: Guest, player: str, confirms: bool, now: float) -> Reply:
        live, presence = self._party.live, self._turns.presence
        assert live is not None
        if isinstance(presence, Lease) and not presence.take_peek():
            return self.refuse(_TOO_LATE_TO_HOLD, now)
        peek = self._turns.peek(guest, live.secret(player), confirms)
        screen = self._turns.renew(turn, now)
        if not confirms:
            return Reply(self._looked(turn, guest, now), peek)
        self._unseen = peek.id, screen.id
        return Reply(screen, peek)

    def _looked(self, turn: Turn, guest: Guest, now: float) -> GuestScreen:
        """Count a peek. Returns the screen to go under it."""
        party = self._party
        player = party.player(guest)
        events = perform(party, Peek(player), now) if player and not party.paused else []
        if not events:
            return self._turns.repeat(turn, now)
        return self._turns.begin_after_action(guest, self._prompt(guest, events), now)

    def _open_turn(self, scene: str, card: str | None, now: float) -> tuple[Turn, Guest]:
        """The turn that a press or a hold answers, and its guest. Raises `Refusal` if they may have gone."""
        self._party.advance(now)
        self._speak_to_reader_of(scene, card)
        if not (open_turn := self._turns.answered_by(scene, now)):
            raise Refusal(TAP_AFRESH if card else TAP_FIRST)
        presence = self._turns.presence
        if isinstance(presence, RestingCard) and not presence.is_there(card):
            raise Refusal(LEAVE_IT_ON)
        return open_turn

    def _act(self, guest: Guest, action: Action, now: float) -> Reply:
        party = self._party
        if isinstance(action, Motion):
            return self._propose(guest, action, now)
        if isinstance(action, Second):
            if not (carried := self._motions.settle(action)):
                return self._ask(guest, menus.UNCHANGED, now)
            action = carried
        try:
            if isinstance(action, do.Enrol):
                return self._ask(*identity.enrol(party, action.uid, now), now)
            events = perform(party, action, now)
        except Refusal as refusal:
            return self.refuse(refusal.text, now, guest)
        return self._after(party.lobby.guest(guest.number), action, events, now)

    def _propose(self, guest: Guest, motion: Motion, now: float) -> Reply:
        live, player = self._party.live, self._party.player(guest) or ""
        if live and motion.bears_on_the_game and not live.state.has_a_say(player):
            return self.refuse(msg("Only a player who is still in can ask for that."), now, guest)
        return self._ask(guest, self._motions.propose(motion, player, now), now)

    def _after(self, guest: Guest, action: Action, events: Sequence[Event], now: float) -> Reply:
        """The screen that follows an action."""
        match action:
            case CallGathering():  # the caller's station looks like every other
                self._turns.current = None
                return Reply()
            case do.Rename() | do.SetHere() | do.SetLanguage():
                welcome = menus.welcome(self._party, guest)
                if isinstance(welcome, Prompt) and welcome.choices:  # its guest may be walking away
                    return Reply(self._turns.begin_after_action(guest, welcome, now))
                return self._ask(guest, welcome, now)
            case do.AwaitTags():
                return self._ask(guest, menus.next_tag(self._party), now)
            case do.AwaitSpare():
                return self._ask(guest, Prompt(SPARE_NEXT, lingers=True), now)
        if action.is_draft:
            return self._ask(guest, self._prompt(guest, events), now)
        return Reply(self._turns.begin_after_action(guest, self._prompt(guest, events), now))

    def _prompt(self, guest: Guest, just: Sequence[Event] = ()) -> Prompt | Pick:
        party = self._party
        live, player = party.live, party.player(guest)
        if not live:
            return GAME_OVER if just else menus.lobby(party, guest, self.room.name)
        if guest.number in live.state.benched.values():
            return Prompt(YOUR_TURN(name=party.lobby.names()[guest.number]), lingers=True)
        if not player:
            text = msg("You are not in this game. Wait for the next one.")
            return Prompt(text, refused=not just, lingers=True)
        if party.paused:
            return menus.paused()
        return live.prompt(Visit(player, self.room.name, just))

    def _ask(self, guest: Guest | None, step: Prompt | Pick, now: float) -> Reply:
        return Reply(self._turns.begin(guest, step, now))

    def _again(self, turn: Turn, now: float) -> Reply:
        return Reply(self._turns.repeat(turn, now))
