"""Whose turn it is at a station, and which choice each button stands for."""

from collections.abc import Collection
from dataclasses import dataclass
from itertools import count
from random import Random

from hub.engine.prompt import WRONG_ROOM, Choice, Pick, Prompt
from hub.engine.touch import or_by_touch
from hub.engine.words import msg
from hub.files.house import Room
from hub.language import Wording, translator
from hub.party.lobby import Guest
from hub.party.party import Party

from .name_picker import BLANK, ListPrompt, first_screen
from .presence import IN_FLIGHT_SECONDS, Lease, Presence, RestingCard
from .screen import GuestScreen

PEEK_SECONDS = 3.0
PARTING_SECONDS = 4.0
LEAVE_IT_ON = msg("Leave your card on the reader while you press.")
THAT_COUNTED = or_by_touch(msg("That counted.\nTap again for more."), msg("That counted."))


@dataclass(slots=True)
class Turn:
    guest: Guest | None  # None for a card that is nobody's
    prompt: Prompt
    screen: GuestScreen
    buttons: list[Choice]
    clears_at: float
    grace: float  # for a press that is on its way by then

    @property
    def until(self) -> float:
        return self.clears_at + self.grace


class Turns:
    """Lays prompts out on one station's buttons, and remembers the latest.

    No secret or choice outlasts its guest: it needs their card on the reader, or else it soon clears.
    """

    def __init__(self, party: Party, room: Room, run: str, rng: Random) -> None:
        self.current: Turn | None = None
        self.presence: Presence = RestingCard("")  # of whoever tapped last
        self.language = ""  # of whoever is being answered, if it is known
        self._party = party
        self._bare = room.bare
        self._rng = rng  # for the buttons' order alone
        self._screen_ids = (f"{run}-{n}" for n in count(1))

    def begin(self, guest: Guest | None, step: Prompt | Pick, now: float) -> GuestScreen:
        prompt = self._as_prompt(guest, step)
        return self._begin(guest, prompt, prompt.text if prompt.lingers else LEAVE_IT_ON, now)

    def begin_after_action(self, guest: Guest, step: Prompt | Pick, now: float) -> GuestScreen:
        """The guest has done what they came for, and may be walking away."""
        prompt = self._as_prompt(guest, step)
        parting = prompt.parting or THAT_COUNTED
        if isinstance(self.presence, Lease) and (prompt.choices or prompt.parting):
            prompt = Prompt(parting, seconds=PARTING_SECONDS, cue=prompt.cue, lingers=True)
        return self._begin(guest, prompt, parting, now)

    def renew(self, turn: Turn, now: float) -> GuestScreen:
        turn.screen = turn.screen._replace(seconds=self._seconds(turn.prompt))
        turn.clears_at = now + turn.screen.seconds
        return turn.screen

    def repeat(self, turn: Turn, now: float) -> GuestScreen:
        """The answer to an input that did nothing. Anyone could have made it, unless the card is there."""
        if isinstance(self.presence, RestingCard):
            return self.renew(turn, now)
        turn.screen = turn.screen._replace(seconds=max(0.0, round(turn.clears_at - now, 2)))
        return turn.screen

    def peek(self, guest: Guest, secret: str, confirm: bool) -> GuestScreen:
        return GuestScreen(
            next(self._screen_ids),
            self._wording(guest),
            secret,
            seconds=PEEK_SECONDS,
            players=self._players(),
            lifted=LEAVE_IT_ON if isinstance(self.presence, RestingCard) else "",
            confirm=confirm,
        )

    def answered_by(self, screen_id: str, now: float) -> tuple[Turn, Guest] | None:
        """The turn that an input for this screen answers, and its guest, if the turn is still open."""
        turn = self.current
        if turn is None or turn.guest is None or turn.screen.id != screen_id or now > turn.until:
            return None
        tapped = turn.guest.number, turn.guest.uid, turn.guest.code  # either may have been replaced since
        guest = next(
            (each for each in self._party.lobby.guests if (each.number, each.uid, each.code) == tapped), None
        )
        return (turn, guest) if guest else None

    def _wording(self, guest: Guest | None) -> Wording:
        return self._party.wording_in(self._party.language_of(guest) if guest else self.language)

    def _as_prompt(self, guest: Guest | None, step: Prompt | Pick) -> Prompt:
        if not isinstance(step, Pick):
            return step
        return first_screen(step, translator(self._wording(guest)), self._rng)

    def _begin(self, guest: Guest | None, prompt: Prompt, lifted: str, now: float) -> GuestScreen:
        buttons, wording = self._buttons(prompt), self._wording(guest)
        needs_the_card = isinstance(self.presence, RestingCard) and not prompt.is_public
        screen = GuestScreen(
            next(self._screen_ids),
            wording,
            text=prompt.text,
            buttons=tuple(choice.label for choice in buttons),
            listing=prompt.listing if isinstance(prompt, ListPrompt) else None,
            light="red" if prompt.refused else "green",
            sound="refused" if prompt.refused else "accepted",
            seconds=self._seconds(prompt),
            players=self._players(),
            lifted=lifted if needs_the_card else "",
            foreign=wording.language != self._party.house.language,
        )
        if self._bare:  # it shows nothing, and offers only the choices that a tag can make
            screen = self._in_beeps(screen, guest, prompt)
            buttons = [choice if choice.tag else BLANK for choice in buttons]
        grace = self.presence.times.grace if isinstance(self.presence, Lease) else IN_FLIGHT_SECONDS
        self.current = Turn(guest, prompt, screen, buttons, now + screen.seconds, grace)
        return screen

    def _seconds(self, prompt: Prompt) -> float:
        if isinstance(self.presence, Lease) and not prompt.is_public:
            return min(prompt.seconds, self.presence.times.screen)
        return prompt.seconds

    def _in_beeps(self, screen: GuestScreen, guest: Guest | None, prompt: Prompt) -> GuestScreen:
        # In a game, whatever beeps can't say is for a station with a screen.
        needs_a_screen = self._party.live is not None and guest is not None and not prompt.refused
        sound = prompt.cue or (WRONG_ROOM if needs_a_screen else screen.sound)
        return screen._replace(
            text="", buttons=("", "", ""), listing=None, sound=sound, lifted="", foreign=False
        )

    def _buttons(self, prompt: Prompt) -> list[Choice]:
        buttons = list(prompt.choices)
        if len(buttons) == 2:
            buttons.insert(1, BLANK)
        buttons += [BLANK] * (3 - len(buttons))
        if prompt.shuffled:
            self._rng.shuffle(buttons)
        return buttons

    def _players(self) -> Collection[str]:
        live = self._party.live
        return tuple(live.state.roles) if live else ()
