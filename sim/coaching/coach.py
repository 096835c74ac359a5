"""Tells a seated person what to do next, in any game, from what their guest knows and nothing more."""

from collections import Counter
from collections.abc import Callable
from functools import partial
from typing import Any, NamedTuple

from firmware.buttons import HOLD_SECONDS
from hub.engine import guessing, voting
from hub.engine import voting_screens as words
from hub.engine.labels import MORE, NO, NOBODY, YES
from hub.engine.match import Match
from hub.engine.prompt import Prompt, Visit
from hub.engine.state import SharedPhase
from hub.engine.text import Message, Phrase, Term, listed, sentences
from hub.engine.view import Stage
from hub.games.wording import Wording
from room_node.wire.messages import LEFT
from sim.bare import LISTENING
from sim.bots.reading import Confused, blank, button_for, names_in
from sim.bots.votes import count_hands, is_miscount
from sim.coaching.seat import Seat
from sim.reading import Reading
from sim.words import msg
from sim.world import SAW_KILL, Remark

REAL, BRISK, FAST, HURRY = 1.0, 2.0, 7.0, 16.0  # seconds in the house to one on the desk
PRESS_ON = (
    msg("It is on the left button."),
    msg("It is on the middle button."),
    msg("It is on the right button."),
)
HOLD_TO_PEEK = msg("Press and hold the left button to see your role.")
BEST_GUESS = msg("Your best guess: {choice}.")
ANY_OTHER = msg("Any other choice is yours to make. Each row of a list is one button.")


class Advice(NamedTuple):
    text: str
    control: str = ""  # the one to light up; none while there is nothing to do but wait
    pace: float = REAL
    hint: str = ""


class Move(NamedTuple):
    control: str
    label: str
    do: Callable[[], None]
    key: str = ""


def wait(text: str, pace: float = FAST, hint: str = "") -> Advice:
    return Advice(text, "", pace, hint)


class Coach:
    """Knows the deal, the talk and the votes. A game's coach adds `advise_game` and `game_moves`."""

    # The stages that everyone watches together, in the Gathering Room.
    gathered: tuple[str, ...] = (Stage.CLOCK, Stage.COUNT, Stage.VOTE, Stage.DRUM, Stage.REVEAL)

    def __init__(self, seat: Seat) -> None:
        self.seat = seat
        self.name, self.guest, self.world = seat.name, seat.guest, seat.world
        self.say = Wording(seat.evening.kit.house.options.gentle)  # for the first release's coaches
        self._hurried: object = None  # the moment that they would rather skip
        self._would_rather_watch = False  # than guess
        self._tied = 0  # how many names their report of a tie has so far

    def advise_game(self) -> Advice | None:
        """For the game's own phases."""
        return None

    def game_moves(self) -> list[Move]:
        return []

    @staticmethod
    def is_armed(match: Match[Any], name: str) -> bool:
        return False

    def pick_move(self, name: str) -> Move | None:
        """What a click on that guest does now."""
        if name == self.name or name not in self.state.living or not self.is_in:
            return None
        if self._may_accuse:
            return Move(f"guest:{name}", msg("Accuse"), partial(self._accuse, name))
        if self._may_point and name in voting.current(self.state).candidates:
            return Move(f"guest:{name}", msg("Point"), partial(self._point, name))
        return None

    # What the guest knows

    @property
    def match(self) -> Match[Any]:
        match = self.seat.evening.match
        assert match is not None
        return match

    @property
    def state(self) -> Any:
        return self.match.state

    @property
    def is_in(self) -> bool:
        match = self.seat.evening.match
        return match is not None and self.name in match.state.living and not match.state.end

    @property
    def plays_on(self) -> bool:
        """Whether the game has something for them to do now that they are out."""
        return False

    @property
    def may_guess(self) -> bool:
        match = self.seat.evening.match
        if match is None or self.is_in or self._would_rather_watch or self.seat.bot_plays:
            return False
        return guessing.guesses_left(match.game, match.state, self.name) > 0

    @property
    def is_playing(self) -> bool:
        return self.is_in or self.plays_on or self.may_guess

    @property
    def can_move(self) -> bool:
        return self.is_playing and not self.guest.lying and not self.seat.bot_plays

    def memory(self) -> str:
        """Their role peek, once they have had it."""
        match = self.seat.evening.match
        if match is None or self.name not in match.state.roles:
            return ""
        if match.state.phase == SharedPhase.DEAL and self.name in match.state.awaited:
            return ""
        return match.secret(self.name)

    def suspect(self) -> str | None:
        others = [name for name in self.state.living if name != self.name]
        if self.guest.witnessed and self.guest.witnessed[0] in others:
            return self.guest.witnessed[0]
        doubts: Counter[str] = Counter()
        for remark in self.world.remarks:
            doubts[remark.about] += 100 if remark.speaker == self.name else round(remark.weight)
        return max((name for name in others if doubts[name] >= 3), key=doubts.__getitem__, default=None)

    # Advice

    def advice(self) -> Advice:
        seat = self.seat
        if seat.evening.match is None and seat.evening.game_number > 1:
            return wait(msg("Everyone comes back for the next game…"))
        if seat.evening.match is None:
            return wait(msg("You are {name}. The guests arrive and tap their cards to join.", name=self.name))
        if seat.evening.kit.view.paused:
            return wait(msg("The game is paused. Two guests will resume it."))
        if self.guest.walk:
            return wait(msg("Walking to: {room}…", room=Term(self.guest.walk.goal)))
        if seat.activity == "queueing":
            return wait(msg("Waiting for your turn at the station…"))
        if seat.activity == "tapping":
            return wait(msg("Your card is on the reader…"), REAL)
        if seat.page is LISTENING:
            return wait(msg("You lay the tag on the reader, and listen…"), REAL)
        if (seat.held_for(LEFT) or 0) > HOLD_SECONDS:
            return Advice(msg("Only you can see this. Let go when you have read it."), f"button:{LEFT}")
        advice = self._advise_guess() or self.advise_game() or self._advise_shared()
        if seat.page and not advice.control:
            return Advice(
                msg("That's all here. Step away, and let the next guest in."), "away", hint=advice.text
            )
        return advice

    def moves(self) -> list[Move]:
        if not self.is_playing or self.seat.activity in ("walking", "tapping"):
            return []
        moves = self.game_moves() if self.is_in or self.plays_on else []
        if self.may_guess:
            moves.append(Move("watch", msg("Don't guess"), self._pass_on_guessing, "w"))
        if self._may_point:
            moves.append(Move("abstain", msg("Abstain"), partial(self._point, None), "a"))
        if self.match.view.notice.stage == Stage.CLOCK and self._hurried != self._moment:
            moves.append(Move("hurry", msg("Done talking"), self._hurry, "d"))
        if self.seat.page:
            moves.append(Move("away", msg("Step away"), self.seat.stop, "x"))
        return moves

    def go(self, room: str, why: str) -> Advice:
        return Advice(sentences(why, msg("Click the room to walk there.")), f"room:{room}")

    def press(self, label: str, text: str, to_tap: str, hint: str = "") -> Advice:
        """Lead them to the button with this label, or down a list to this name."""
        page = self.seat.page
        if not page or not any(page.screen.buttons):
            return Advice(to_tap, "tap")
        try:
            button = button_for(page, label)
        except Confused:
            return Advice(msg("Answer the screen with its buttons, or tap again to start over."), "tap")
        return Advice(sentences(text, PRESS_ON[button]), f"button:{button}", hint=hint)

    def hold(self, button: int, text: str, to_tap: str) -> Advice:
        """Lead them to tap, and then to hold a button."""
        if not self.seat.page:
            return Advice(to_tap, "tap")
        if not isinstance(text, Phrase):  # the first release's coaches give only the sentence's end
            text = f"Press and hold the {('left', 'middle', 'right')[button]} button {text}."
        return Advice(text, f"button:{button}", hint=msg("Keep it down for a second or two."))

    def _advise_guess(self) -> Advice | None:
        if not self.may_guess:
            return None
        gathering_room, page = self.state.gathering_room, self.seat.page
        step = self.match.prompt(Visit(self.name, gathering_room))
        if not (isinstance(step, Prompt) and any(choice.label is guessing.GUESS for choice in step.choices)):
            return None if self.plays_on else wait(msg("You are out. Soon you can guess a villain…"), HURRY)
        to_tap = msg("You are out. Tap your card to guess a villain, for a point.")
        if self.guest.room != gathering_room:
            return self.go(gathering_room, msg("You are out, and can guess a villain for a point."))
        if not (page and page.find(guessing.WHO)):
            return self.press(guessing.GUESS, msg("Choose {label}.", label=guessing.GUESS), to_tap)
        named = self.state.guesses.get(self.name, ())
        suspects = [name for name in guessing.suspects(self.state) if name not in named]
        hunches = (self.guest.killed_by, self.suspect(), *suspects)
        name = next(name for name in hunches if name and name in suspects)
        return self.press(name, BEST_GUESS(choice=name), to_tap, ANY_OTHER)

    def _advise_shared(self) -> Advice:
        state, notice = self.state, self.match.view.notice
        if state.phase == SharedPhase.DEAL and self.name in state.awaited:
            return self.hold(LEFT, HOLD_TO_PEEK, msg("Tap your card on the station to find out who you are."))
        if state.phase == SharedPhase.DEAL:
            return wait(msg("The others are finding out who they are…"))
        if notice.stage in self.gathered and self.guest.room != state.gathering_room:
            return self.go(
                state.gathering_room, msg("Everyone else is in: {room}.", room=Term(state.gathering_room))
            )
        if notice.stage == Stage.CLOCK:
            return self._advise_talk()
        if self._may_point and self.name not in self.world.hands:
            suspect = self.suspect()
            lit = f"guest:{suspect}" if suspect and self.pick_move(suspect) else "abstain"
            return Advice(
                msg("Who should go? Click a guest to point at them, or abstain."),
                lit,
                0,
                msg("The count waits."),
            )
        if state.phase == SharedPhase.VOTE and self.is_in:
            return self._advise_ballot() if state.options.vote == "ballot" else self._advise_count()
        if notice.stage in (Stage.COUNT, Stage.DRUM, Stage.REVEAL):
            return wait(msg("Watch the TV."), BRISK)
        if self.name in state.awaited:
            return Advice(
                msg("{headline}. Tap your card, and answer with the buttons.", headline=notice.headline),
                "tap",
            )
        return wait(msg("{headline}. {detail}", headline=notice.headline, detail=notice.detail))

    def _advise_talk(self) -> Advice:
        if self._hurried == self._moment:
            return wait(msg("The others have their say…"), HURRY)
        if not self.is_in:
            return Advice(msg("You are out, and may not speak. Listen, or move on."), "hurry", BRISK)
        if not self._may_accuse:
            return Advice(msg("You have had your say. Listen to the others, or move on."), "hurry", BRISK)
        if self.guest.witnessed and self.pick_move(killer := self.guest.witnessed[0]):
            return Advice(
                msg("You saw {name} do it! Click them to say so.", name=killer), f"guest:{killer}", BRISK
            )
        return Advice(msg("Talk! Click a guest to accuse them, or just listen."), "hurry", BRISK)

    def _advise_ballot(self) -> Advice:
        if self.name not in self.state.awaited:
            return wait(msg("The others are voting…"))
        suspect = self.suspect()
        page = self.seat.page
        is_yes_or_no = page is not None and page.offers(YES)
        label = (YES if suspect else NO) if is_yes_or_no else suspect or words.ABSTAIN
        to_tap = msg("Tap your card to cast a secret ballot.")
        return self.press(label, BEST_GUESS(choice=label), to_tap, ANY_OTHER)

    def _advise_count(self) -> Advice:
        poll, page = voting.current(self.state), self.seat.page
        if poll.report and poll.report.player == self.name:
            return wait(msg("A second guest confirms your count…"))
        candidates = list(poll.candidates)
        named = count_hands(
            self.world.hands, list(self.state.living), candidates, self.match.view.notice.needed
        )
        label = named[0] if len(named) == 1 else NOBODY
        if len(named) > 1:
            result = words.TIED(names=listed(named))
        elif poll.opened.rule == "majority":
            result = msg("{name} has enough votes.", name=label)
        else:
            result = msg("{name} has the most votes.", name=label)
        if page and page.find(words.CONFIRM):
            label = NO if is_miscount(page, named) else YES
        elif page and page.offers(YES):
            label = YES if named else NO
        elif page and voting.can_tie(poll):
            label = self._next_in_report(page, named)
        to_tap = (
            msg("Tap your card to confirm that.") if poll.report else msg("Tap your card to report that.")
        )
        return self.press(
            label, sentences(result, msg("Choose {label}.", label=label)), sentences(result, to_tap)
        )

    def _next_in_report(self, page: Reading, named: list[str]) -> str:
        """Where a vote can tie, its report says how many were named, and then names them one by one."""
        if page.offers(words.TIE) or not named:
            self._tied = 0
            return (NOBODY, words.ONE, words.TIE)[min(len(named), 2)]
        if page.offers(words.THAT_IS_ALL):
            shown = [name for name in names_in(page.find(words.TIED)) if not isinstance(name, Message)]
            unlisted = page.find(words.UNLISTED)
            self._tied = len(set(shown) & set(named)) + (int(blank(unlisted, "count")) if unlisted else 0)
            return MORE if self._tied < len(named) else words.THAT_IS_ALL
        at = max(self._tied, 1) if page.find(words.WHO_ELSE) else 0
        return named[min(at, len(named) - 1)]

    # Words and gestures, which the kit never sees

    @property
    def _moment(self) -> object:
        return self.state.phase, self.state.since

    @property
    def _may_accuse(self) -> bool:
        spoken = any(remark.speaker == self.name for remark in self.world.remarks)
        return self.match.view.notice.stage == Stage.CLOCK and self.is_in and not spoken

    @property
    def _may_point(self) -> bool:
        return self.state.phase == SharedPhase.COUNT and self.name in voting.current(self.state).voters

    def _accuse(self, name: str) -> None:
        seen = self.guest.witnessed
        if seen and seen[0] == name:
            said = SAW_KILL(killer=name, victim=seen[1])
            self.world.say(Remark(self.name, name, 6, said))
        else:
            self.world.say(Remark(self.name, name, 3, msg("I think it was {name}.", name=name)))

    def _point(self, name: str | None) -> None:
        self.world.hands[self.name] = name

    def _pass_on_guessing(self) -> None:
        self.seat.stop()
        self._would_rather_watch = True

    def _hurry(self) -> None:
        self._hurried = self._moment
