"""The state that every game has: who is playing, the phase, its timer and who it waits for."""

from collections.abc import Iterable
from dataclasses import dataclass, field
from enum import StrEnum

from . import events as ev
from .actions import SetScreens
from .view import Mark, Seat

COUNT_SECONDS = 8.0  # five to get ready, then 3-2-1
DRUM_SECONDS = 4.0
OBJECTION_SECONDS = 10.0  # in place of that, after a count of hands


class SharedPhase(StrEnum):
    """Phases that no game has to write."""

    DEAL = "deal"
    COUNT = "count"
    VOTE = "vote"
    DRUM = "drum"
    OVER = "over"


@dataclass
class Poll:
    opened: ev.PollOpened
    voters: list[str]
    candidates: list[str]
    ballots: dict[str, str | None] = field(default_factory=dict)
    report: ev.Reported | None = None
    closed: ev.PollClosed | None = None
    objectors: set[str] = field(default_factory=set)

    def forget(self, player: str) -> None:
        self.voters = [name for name in self.voters if name != player]
        self.candidates = [name for name in self.candidates if name != player]
        self.ballots = {
            voter: None if target == player else target
            for voter, target in self.ballots.items()
            if voter != player
        }


class GameState:
    """What every game keeps track of. A game's own state extends this."""

    def __init__(self, start: ev.Start) -> None:
        seating = start.seating
        self.roles = start.players
        self.numbers = seating.numbers
        self.names = {number: name for name, number in seating.numbers.items()}
        self.rooms = seating.rooms
        self.closed = set(seating.closed)
        self.gathering_room = seating.gathering_room
        self.screens = seating.screens
        self.station_counts = seating.stations or {}  # in the rooms that have more than one screen
        self.bare = seating.bare
        self.options = seating.options
        self.timings = seating.timings
        self.redeals = seating.redeals
        self.benched = seating.benched or {}  # name to guest number, for those who had no seat
        self.living = list(start.players)  # as far as everyone knows, in seat order
        self.gone: set[str] = set()
        self.left_at: dict[str, float] = {}
        self.revealed: set[str] = set()
        self.guesses: dict[str, list[str]] = {}  # whom each player has named since going out
        self.poll: Poll | None = None
        self.end: ev.End | None = None
        self.enter(SharedPhase.DEAL, start.t, awaited=self.living)

    def enter(self, phase: str, t: float, seconds: float | None = None, awaited: Iterable[str] = ()) -> None:
        self.phase = phase
        self.since = t
        self.deadline = None if seconds is None else later(t, seconds)
        self.awaited = list(awaited)  # public: the TV names them once they are overdue
        self.overdue = False

    def heard_from(self, player: str) -> None:
        if player in self.awaited:
            self.awaited.remove(player)

    def wants_a_look(self, player: str) -> bool:
        """Whether the game takes note if this player peeks."""
        return self.phase == SharedPhase.DEAL and player in self.awaited

    def has_a_say(self, player: str) -> bool:
        """Whether they may propose or second a motion, such as calling the game off."""
        return player in self.living

    def put_out(self, player: str, *, reveal: bool) -> None:
        if player in self.living:
            self.living.remove(player)
        self.heard_from(player)
        if reveal:
            self.revealed.add(player)

    def time_is_up(self, now: float) -> bool:
        return self.deadline is not None and now >= self.deadline

    @property
    def overdue_at(self) -> float | None:
        return later(self.since, self.timings.patience) if self.awaited and not self.overdue else None

    @property
    def open_rooms(self) -> list[str]:
        return [room for room in self.rooms if room not in self.closed]

    @property
    def stations(self) -> list[str]:
        """The rooms that a game can send a player to for a private choice, the Gathering Room first."""
        rooms = [room for room in self.open_rooms if room in self.screens] or [self.gathering_room]
        return sorted(rooms, key=lambda room: room != self.gathering_room)

    @property
    def booths(self) -> list[str]:
        """Like `stations`, but a room comes once for each player that it can take at a time."""
        return [room for room in self.stations for _ in range(self.station_counts.get(room, 1))]

    def knows_of(self, screens: SetScreens) -> bool:
        return screens.rooms == self.screens and screens.stations == self.station_counts

    @property
    def majority(self) -> int:
        return len(self.living) // 2 + 1

    def living_as(self, *roles: str) -> list[str]:
        return [name for name in self.living if self.roles[name] in roles]

    def seats(self, *, roll: Iterable[str] = ()) -> tuple[Seat, ...]:
        """Everyone, with those on the `roll` marked as waiting or done. The match adds revealed roles."""
        called = set(roll)
        return tuple(Seat(name, self.numbers[name], self._mark(name, called)) for name in self.roles)

    def _mark(self, name: str, called: set[str]) -> Mark:
        if name not in self.living:
            return Mark.OUT
        if name in self.awaited:
            return Mark.MISSING if self.overdue else Mark.WAITING
        return Mark.DONE if name in called else Mark.NONE


def later(t: float, seconds: float) -> float:
    """Play time is kept to the millisecond, so that a deadline equals the time of its event."""
    return round(t + seconds, 3)


def apply_shared(state: GameState, event: ev.Event) -> None:
    poll = state.poll
    match event:
        case ev.Looked(player):
            state.heard_from(player)
        case ev.Overdue():
            state.overdue = True
        case ev.Left(player):
            state.gone.add(player)
            state.left_at[player] = event.t
            state.put_out(player, reveal=True)
            # Once most votes are counted they stand, or leaving would put the runner-up out.
            if poll and not (state.phase == SharedPhase.DRUM and poll.opened.rule == "most"):
                poll.forget(player)
                if state.phase == SharedPhase.VOTE and poll.report:
                    poll.report = None  # the majority has changed, so the hands are counted again
        case ev.VillainGuessed(player, target):
            state.guesses.setdefault(player, []).append(target)
        case ev.End():
            state.end = event
            state.revealed = set(state.roles)
            state.enter(SharedPhase.OVER, event.t)
        case ev.RoomClosed(room):
            state.closed.add(room)
        case ev.RoomOpened(room):
            state.closed.discard(room)
        case ev.GatheringMoved(room):
            state.gathering_room = room
        case ev.ScreensChanged(rooms, stations):
            state.screens = rooms
            state.station_counts = stations or {}
        case ev.PollOpened(voters, candidates):
            state.poll = Poll(event, list(voters), list(candidates))
            if state.options.vote == "ballot":
                state.enter(SharedPhase.VOTE, event.t, awaited=voters)
            else:
                state.enter(SharedPhase.COUNT, event.t, COUNT_SECONDS)
        case ev.Pointed():
            state.enter(SharedPhase.VOTE, event.t)
        case ev.Ballot(player, target) if poll:
            poll.ballots[player] = target
            state.heard_from(player)
        case ev.Reported() if poll:
            poll.report = event
        case ev.Disputed(player) if poll:
            poll.report = None
            if state.phase == SharedPhase.DRUM:
                poll.objectors.add(player)
                for leaver in state.gone:  # a vote for the most keeps those who leave in the drum roll
                    poll.forget(leaver)
                state.enter(SharedPhase.VOTE, event.t)
        case ev.PollClosed() if poll:
            poll.closed = event
            state.enter(SharedPhase.DRUM, event.t, OBJECTION_SECONDS if event.confirmed_by else DRUM_SECONDS)
