"""One evening in the window: how fast it runs, who is seated, and what the viewer may see."""

import math
import time
from typing import Any

from hub.engine.game import Game
from hub.engine.match import Match
from hub.engine.registry import registry
from hub.engine.setup import Luck, Setup
from hub.engine.view import Stage
from hub.language import Translator, translator
from hub.party import commands as do
from hub.party.view import PartyView
from sim.coaching.coach import HURRY, Advice, Coach
from sim.coaching.seat import Seat
from sim.evening import Evening, can_simulate
from sim.games.catalog import SIM_GAMES
from sim.kit import Kit
from sim.narration import Line, Narrator
from sim.roster import NAMES
from sim.world import Attendee

# Where a game written against the first release registers its coach. A new game has a `SimGame`.
COACHES = registry(lambda: {key: game.coach for key, game in SIM_GAMES.items()})
YOU = NAMES[0]
SPEEDS = (0.5, 1, 2, 4, 8, 16, 32, 64, math.inf)
USUAL_SPEED = 8
IDLE_SECONDS = 60.0  # on the desk's clock, until a bot stands in
SLICE_SECONDS = 0.25  # of the house's, between looks at whether the person is needed
WORK_SECONDS = (
    0.016  # of a frame; where the computer can't keep up, the house slows down and the window doesn't
)


def seed_dealing(role: str, game: Game[Any], setup: Setup, seed: int) -> int:
    """The first seed from `seed` on that deals the person this role, or `seed` where no deal can."""
    while True:
        roles = Match.start(game, setup, Luck.seeded(seed)).state.roles
        if YOU not in roles or roles[YOU] == role or role not in roles.values():
            return seed
        seed += 1


class Sitting:
    def __init__(self, evening: Evening[Kit], *, play: bool = False, secrets: bool = False) -> None:
        self.evening = evening
        self._seat = Seat(evening, YOU) if play else None
        self.secrets = secrets
        self.paused = False
        self.speed: float = USUAL_SPEED
        self.pace: float = 0  # as last run
        self._secret_lines: list[Line] = []
        Narrator(evening, self._secret_lines.append)
        self._public_lines: list[Line] = []
        evening.kit.watchers.append(self._note)
        self._sit_down()

    def _sit_down(self) -> None:
        """For each game."""
        self._coach_kind = COACHES.get(self.evening.game.key, self.evening.game.coach)
        self.coach = self._coach_kind(self._seat) if self._seat else None
        self.since_the_end = 0.0
        self._idle = 0.0
        self._has_retired = False
        self._secret_lines.clear()
        self._public_lines.clear()

    @property
    def view(self) -> PartyView:
        return self.evening.kit.view

    @property
    def stage(self) -> str | None:
        return self.view.match.notice.stage if self.view.match else None

    @property
    def is_gathered(self) -> bool:
        """Whether this stage is one that everyone watches together."""
        return self.stage in self._coach_kind.gathered

    @property
    def say(self) -> Translator:
        return translator(self.view.wording)

    @property
    def played(self) -> float:
        return self.evening.kit.party.played(self.evening.clock.now)

    @property
    def player(self) -> Coach | None:
        """The seated person's coach, for as long as they are in the game."""
        awaits_the_deal = not (self.evening.match or self.evening.over)
        return self.coach if self.coach and (self.coach.is_playing or awaits_the_deal) else None

    # What the viewer may see

    @property
    def shows_secrets(self) -> bool:
        return self.secrets and not self.player

    @property
    def commentary(self) -> list[Line]:
        return self._secret_lines if self.shows_secrets else self._public_lines

    def number(self, name: str) -> int:
        return NAMES.index(name) + 1

    def at_hood(self, room: str) -> Attendee | None:
        queue = self.evening.kit.booths[room].queue
        runners = {bot.runner: bot.guest for bot in self.evening.bots.values()}
        return runners.get(queue[0], self.coach.guest if self.coach else None) if queue else None

    def known_of(self, name: str) -> tuple[bool, bool]:
        """Whether the viewer knows that they are on the killing side, and that they are armed."""
        match, coach = self.evening.match, self.coach
        if match is None or name not in match.state.roles:
            return False, False
        bad = match.game.roles[match.state.roles[name]].bad
        if self.shows_secrets or (coach and coach.name == name and coach.memory()):
            return bad, self._coach_kind.is_armed(match, name)
        return bad and name in match.state.revealed, False

    def sees_room(self, room: str) -> bool:
        return not self.player or (self.player.guest.room == room and not self.player.guest.walk)

    def sees_guest(self, guest: Attendee) -> bool:
        if not self.player:
            return True
        if guest.walk:  # those in the corridor see each other, and those in a room see who comes and goes
            return bool(self.player.guest.walk) or self.player.guest.room in (
                guest.walk.origin,
                guest.walk.goal,
            )
        return self.sees_room(guest.room)

    def sees_screen(self, room: str) -> bool:
        booth = self.evening.kit.booths[room]
        if not self.sees_room(room):
            return False
        return booth.turn is None or self.shows_secrets or bool(self.player and self.player.seat.page)

    def toggle_secrets(self) -> None:
        self.secrets = not self.secrets

    def _note(self, view: PartyView) -> None:
        if not view.match or view.match.notice.stage in (Stage.COUNT, Stage.VOTE, Stage.DRUM):
            return
        notice = view.match.notice
        words = self.say(notice.headline)
        if notice.stage in (Stage.CLOCK, Stage.WIN):
            words += f"{'' if words[-1] in '?!' else '.'} {self.say(notice.detail)}"
        if not self._public_lines or self._public_lines[-1].words != words:
            self._public_lines.append(Line(self.played, words))

    # Between games, where the viewer has the host's page

    def other_games(self) -> list[str]:
        """Those that these guests could play in place of the chosen one, from the next in the catalog on."""
        kit, guests = self.evening.kit, len(self.evening.world.guests)
        keys = list(kit.party.games)
        at = keys.index(self.view.lobby.game)
        return [key for key in keys[at + 1 :] + keys[:at] if can_simulate(key, kit.house, guests)]

    def change_game(self) -> None:
        self.evening.kit.command(do.ChooseGame(self.other_games()[0]))

    def show_podium(self) -> None:
        self.evening.kit.command(do.EndEvening())

    def next_game(self, *, new_evening: bool) -> None:
        if self._seat:
            self._seat.stop()
        self.evening.kit.command(do.ToLobby())
        self.evening.next_game(self.view.lobby.game, new_evening=new_evening)
        if self._seat:
            self._seat.start_afresh()
        self.paused = False
        if self._seat or self.speed == math.inf:
            self.speed = USUAL_SPEED
        self._sit_down()

    # Time

    def touched(self) -> None:
        self._idle = 0.0

    def toggle_pause(self) -> None:
        self.paused = not self.paused

    def change_speed(self, steps: int) -> None:
        self.speed = SPEEDS[min(max(SPEEDS.index(self.speed) + steps, 0), len(SPEEDS) - 1)]

    def skip_to_end(self) -> None:
        if self.coach:
            self.coach.seat.hand_to_bot()
        self.speed, self.paused = math.inf, False

    def take_over(self) -> None:
        if self.player:
            self.player.seat.take_over()
            self.speed = USUAL_SPEED

    def advice(self) -> Advice | None:
        player = self.player
        return player.advice() if player and not player.seat.bot_plays else None

    def run(self, seconds: float) -> None:
        """Let this much of the desk's time pass."""
        if self.paused:
            return
        self.since_the_end += seconds * self.evening.over
        stop_at, left = time.perf_counter() + WORK_SECONDS, seconds
        while left > 1e-9:
            self._retire()
            advice = self.advice()
            self.pace = pace = 1 if self.evening.over else advice.pace if advice else self.speed
            if pace == 0:
                break
            span = min(left * pace, SLICE_SECONDS)
            self.evening.clock.run(span)
            left -= span / pace
            if pace > HURRY and time.perf_counter() > stop_at:
                break
        advice = self.advice()
        self._idle = self._idle + seconds if advice and advice.control else 0.0
        if self.player and self._idle > IDLE_SECONDS:
            self.player.seat.hand_to_bot()

    def _retire(self) -> None:
        """Whoever is out watches the rest from the sofa, unless the game lets them play on."""
        coach = self.coach
        if coach and (coach.plays_on or coach.may_guess):
            coach.guest.out, coach.guest.lying = True, False
        if coach and not self.player and not self.evening.over and not self._has_retired:
            self._has_retired = True
            coach.guest.out, coach.guest.lying = True, False
            match = self.evening.match
            if match and coach.name in match.state.roles:  # or else they left at the deal
                coach.seat.hand_to_bot()
            self.speed = min(self.speed, 4) if self.speed < math.inf else self.speed
