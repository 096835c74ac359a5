"""The coach for Everyone's SUS: tasks, kills, bodies and the roll call."""

from functools import partial
from typing import Any

from hub.engine.labels import YES, weapon_name
from hub.engine.match import Match
from hub.engine.text import Term, listed, sentences
from hub.games.sus import prompts as words
from hub.games.sus.card_prompts import tasks_of
from hub.games.sus.checks import due_in, held_puzzle
from hub.games.sus.ghost_cards import GHOST_CARDS
from hub.games.sus.roll_call import can_confirm
from hub.games.sus.state import KILLER, Phase, Player
from hub.stations.menus import CALL_A_GATHERING
from room_node.wire.messages import RIGHT
from sim.bare import Bare
from sim.bots.bot import Bot
from sim.bots.reading import is_list
from sim.coaching.coach import BRISK, FAST, HURRY, Advice, Coach, Move, wait
from sim.coaching.seat import Seat
from sim.world import Attendee

from .bot import SusBot
from .check_coach import HINTS, advise_check, wait_for_company
from .words import msg

TASK_SECONDS = 25.0


class SusCoach(Coach):
    _finished: tuple[str, float] | None = None  # the card whose task is done: its room, and when it was drawn

    def __init__(self, seat: Seat) -> None:
        super().__init__(seat)
        seat.brief = self._brief

    def _brief(self, bot: Bot) -> None:
        if isinstance(bot, SusBot) and self._kill_to_log:
            bot.has_kill_to_log()

    @property
    def plays_on(self) -> bool:
        match = self.seat.evening.match
        return match is not None and not match.state.end and self.name in match.state.ghosts

    def advise_game(self) -> Advice | None:
        if self.plays_on:
            return self._advise_ghost() if self.state.phase == Phase.PLAY else None
        if self.state.phase == Phase.PLAY:
            return self._advise_play()
        if self.state.phase == Phase.ROLL_CALL:
            return self._advise_roll_call()
        return None

    def game_moves(self) -> list[Move]:
        if self.guest.lying:
            return [Move("rise", msg("Get up"), self._rise, "g")] if self.state.phase != Phase.PLAY else []
        prey = self._prey()
        moves = [self._kill_move(victim) for victim in prey if len(prey) == 1]
        if self._task and not self._task_is_done and self.seat.activity != "working":
            moves.append(Move("task", msg("Do the task"), self._work, "d"))
        return moves

    @staticmethod
    def is_armed(match: Match[Any], name: str) -> bool:
        return match.state.players[name].weapon is not None

    def pick_move(self, name: str) -> Move | None:
        victim = self.world.guests[name]
        if victim in self._prey():
            return self._kill_move(victim)._replace(control=f"guest:{name}", label=msg("Kill"), key="")
        return super().pick_move(name)

    # In the silent house

    @property
    def _me(self) -> Player:
        player: Player = self.state.players[self.name]
        return player

    @property
    def _task(self) -> str:
        """Their side's task, where they hold this room's card."""
        me, haunt = self._me, self.state.ghost_cards.get(self.name)
        if haunt and self.state.phase == Phase.PLAY and haunt.room == self.guest.room:
            task: str = GHOST_CARDS[haunt.card - 1]
            return task
        if (
            self.state.phase != Phase.PLAY
            or self.state.emergency
            or me.card is None
            or me.room != self.guest.room
            or self._is_carrying_a_code
        ):
            return ""
        card = self.state.card(me.room, me.card)
        family, killer = tasks_of(card.family_task, card.killer_task)
        return killer if self.state.roles[self.name] == KILLER else family

    @property
    def _is_carrying_a_code(self) -> bool:
        return due_in(self.state, self.name) != self._me.room

    @property
    def _played(self) -> float:
        return self.seat.evening.kit.party.played(self.world.clock.now)

    @property
    def _at_bare(self) -> bool:
        return isinstance(self.seat.booth, Bare)

    @property
    def _task_is_done(self) -> bool:
        return self._finished == self._card_in_hand

    @property
    def _card_in_hand(self) -> tuple[str, float]:
        haunt = self.state.ghost_cards.get(self.name)
        return (haunt.room, haunt.t) if haunt else (self._me.room, self._me.drew_at)

    @property
    def _kill_to_log(self) -> bool:
        victims = sum(guest.lying and guest.killed_by == self.name for guest in self.world.guests.values())
        return bool(self._me.weapon) and victims > self.state.logged_kills[self.name]

    def _prey(self) -> list[Attendee]:
        armed = (
            self.can_move
            and self.is_in
            and self.state.phase == Phase.PLAY
            and self._me.weapon
            and not self._kill_to_log
        )
        return self.world.company(self.guest) if armed and not self.guest.walk else []

    def _advise_play(self) -> Advice:
        me, guest = self._me, self.guest
        if guest.lying:
            return wait(msg("{name} killed you! Lie still until you are found.", name=guest.killed_by), HURRY)
        guest.killed_by = None  # they told the roll call that they were alive, and its word is the truth
        if self.seat.page and self.seat.page.find(CALL_A_GATHERING):
            sure = msg("Press Yes to sound the alarm, or No to go back.")
            return self.press(YES, sure, sure)
        if bodies := [body for body in self.world.bodies(guest.room) if body.killed_by != self.name]:
            found = msg("{name} lies dead here!", name=bodies[0].name)
            return self.hold(
                RIGHT,
                msg("Press and hold the right button to call a gathering."),
                sentences(found, msg("Tap your card, to raise the alarm.")),
            )
        if len(prey := self._prey()) == 1:
            text = msg("You are alone with {name}, and armed. Strike now, or carry on.", name=prey[0].name)
            return Advice(text, "kill", BRISK if self.seat.activity == "working" else 1)
        if self.state.emergency:
            return self._advise_emergency()
        if self.seat.activity == "working":
            return wait(self._task, FAST, msg("You act it out…"))
        if self._is_carrying_a_code:
            if (room := due_in(self.state, self.name)) != guest.room:
                return self.go(room, msg("Remember the code, and take it to: {room}.", room=Term(room)))
        elif me.room != guest.room:
            return self.go(me.room, msg("Your next card is in: {room}.", room=Term(me.room)))
        if me.card is None:
            beeps = msg("This bare station beeps a number, and you read that printed card.")
            return Advice(
                msg("Tap your card to draw a Room Card."), "tap", hint=beeps if self._at_bare else ""
            )
        return self._advise_card()

    def _advise_emergency(self) -> Advice:
        broken = self.state.broken_rooms
        if self.name in self.state.menders:
            return wait(msg("You have done your part. Will the others do theirs?"), BRISK)
        if self.guest.room in broken:
            stall = msg("Or dawdle: if time runs out, every Killer is armed.")
            hint = stall if self.state.roles[self.name] == KILLER else ""
            return Advice(msg("An emergency! Tap your card here, to help mend it."), "tap", hint=hint)
        return self.go(
            broken[0], msg("An emergency! Help in: {rooms}.", rooms=listed(map(Term, broken), "or"))
        )

    def _advise_ghost(self) -> Advice:
        haunt = self.state.ghost_cards[self.name]
        if self.seat.activity == "working":
            return wait(self._task, FAST, msg("You act it out…"))
        if haunt.room != self.guest.room:
            return self.go(
                haunt.room, msg("You are a ghost, and your card is in: {room}.", room=Term(haunt.room))
            )
        if self._task_is_done:
            return self.press(
                words.DONE, msg("Press Done."), msg("Task done. Tap your card again to say so.")
            )
        return Advice(msg("Your ghost card: {task}", task=self._task), "task")

    def _advise_card(self) -> Advice:
        me = self._me
        shuffled = msg("The buttons change places each time, so nobody can tell which you press.")
        if self._at_bare:
            shuffled = msg("A bare station has no buttons. Here they stand for its look-alike tags.")
        waited, puzzle = self._played - me.drew_at, held_puzzle(self.state, self.name)
        if puzzle and (asked := advise_check(self, puzzle, self._played)):
            return asked
        is_ready = self._task_is_done or self._kill_to_log
        if puzzle and is_ready and (lonely := wait_for_company(self, puzzle, self._played)):
            return lonely
        if self._kill_to_log and waited > self.state.timings.min_task:
            label = words.KILLED
            to_tap = msg("Tap your card to log the kill, then get out of here.")
            return self.press(
                label,
                msg("Press {label}.", label=label),
                to_tap,
                msg("From outside it looks just like Done."),
            )
        if self._is_carrying_a_code and waited <= self.state.timings.min_task:
            return wait(msg("The station won't take a card so soon…"), BRISK)
        if self._task_is_done or self._is_carrying_a_code:
            return self.press(
                words.DONE, msg("Press Done."), msg("Task done. Tap your card again to say so."), shuffled
            )
        hint: str = msg("Everyone sees both tasks. Can't do yours? Tap again and press Couldn't.")
        if self.state.roles[self.name] == KILLER:
            weapon = self.state.card(me.room, me.card).weapon
            if me.weapon:
                hint = msg("Click a guest in your room to kill them. Mind the witnesses.")
            elif weapon:
                hint = msg("Finish this one, and you have a weapon: the {thing}.", thing=weapon_name(weapon))
            elif self.state.rules.sabotage:
                hint = msg("You have no weapon, so finishing with Killed sets off a sabotage.")
            else:
                hint = msg("No weapon on this card. To fish for one, tap again and press Couldn't.")
        if puzzle:
            hint = HINTS.get(puzzle.kind, hint)
        return Advice(msg("Your task: {task}", task=self._task), "task", hint=hint)

    def _work(self) -> None:
        card = self._card_in_hand

        def finish() -> None:
            self._finished = card

        self.seat.work(TASK_SECONDS, finish)

    def _kill_move(self, victim: Attendee) -> Move:
        return Move("kill", msg("Kill {name}", name=victim.name), partial(self._kill, victim), "k")

    def _kill(self, victim: Attendee) -> None:
        if victim in self._prey():  # they may have left since the last frame
            self.seat.stop()
            self.world.kill(self.guest, victim)

    # At the roll call

    def _rise(self) -> None:
        self.guest.lying = False

    def _all_are_here(self) -> bool:
        unmarked = (
            self.world.guests[name] for name in self.state.living if name not in self.state.marked_killed
        )
        return all(
            guest.room == self.guest.room and not (guest.walk or guest.killed_by) for guest in unmarked
        )

    def _advise_roll_call(self) -> Advice:
        killer, page = self.guest.killed_by, self.seat.page
        if self.guest.lying:
            return Advice(msg("The alarm! The dead get up now, and tell the roll call."), "rise")
        can_check_in = self.state.has_quick_roll_calls and not (self._at_bare or self.guest.walk)
        checks_in_first = killer and can_check_in and self.name in self.state.awaited
        if self.guest.room != (room := self.state.gathering_room) and not checks_in_first:
            return self.go(room, msg("The alarm! Everyone gathers in: {room}.", room=Term(room)))
        if self.name not in self.state.awaited:
            return wait(msg("The others answer the roll call…"))
        label: str = words.WAS_KILLED if killer else words.HERE
        if not killer and can_confirm(self.state, self.name) and self._all_are_here():
            label = words.ALL_HERE
        if killer and page and is_list(page):
            label = killer if killer in self.state.living else words.DONT_KNOW
        return self.press(
            label, msg("Choose “{label}”.", label=label), msg("Tap your card to answer the roll call.")
        )
