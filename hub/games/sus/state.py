"""The state of Everyone's SUS, and how each event changes it."""

from collections import Counter, defaultdict, deque
from dataclasses import dataclass
from enum import StrEnum

from hub.engine.events import Event, Left
from hub.engine.state import GameState, later

from . import events as ev
from .house_rules import HouseRules
from .settings import EMERGENCY, FULL_ROLL_CALL, GHOST_RESCUE, RESCUE, TALK

FAMILY, KILLER = "family", "killer"
ALARM_SECONDS = 8.0
LAST_CALL_SECONDS = 5.0  # to correct the roll call after its last answer
FINAL_CALL_SECONDS = 15.0  # likewise, when its deaths could end the game
CORRECTION_SECONDS = 30.0  # for someone who has tapped to do so: it can take four screens
CHECK_IN_SECONDS = 20.0  # that a quick roll call waits for someone who has tapped in another room
OBJECTION_SECONDS = 10.0  # the least that is left after a late correction, so that all hear of it
REVEAL_SECONDS = 8.0
CONFIRMATIONS = 2  # that close a quick roll call
CARDS_FOR_A_GIFT = 3  # from a Killer's ghost
SABOTAGE_DELAY = (20.0, 45.0)  # so that the emergency doesn't point at whoever just pressed a button
CALM_SECONDS = 120.0  # of play after an emergency, before the next one's delay begins


class Phase(StrEnum):
    PLAY = "play"
    ROLL_CALL = "roll_call"
    ROLL_CLOSED = "roll_closed"  # passes in no time
    FALSE_ALARM = "false_alarm"
    TALK = "talk"
    REVEAL = "reveal"


@dataclass(slots=True)
class Player:
    room: str  # where they were sent, or hold a card
    card: int | None = None
    drew_at: float = 0.0
    tapped_at: float = 0.0
    weapon: str | None = None
    gave_up: bool = False  # on a card, since they last finished one
    false_alarms: int = 0
    tapped_in: str = ""
    count: ev.Counting | None = None  # of ten seconds, while it runs
    was_interrupted: bool = False  # since they drew, by a gathering or an emergency


class Sus(GameState):
    def __init__(self, start: ev.Start) -> None:
        super().__init__(start)
        self.rules = HouseRules.of(self.options)
        self.has_quick_roll_calls = not FULL_ROLL_CALL.of(self.options)
        self.longest_silence = RESCUE.of(self.timings)  # before the hub looks for a player
        if self.rules.ghosts:  # a body has a game to get to
            self.longest_silence = min(self.longest_silence, GHOST_RESCUE.of(self.timings))
        self.last_of_the_family = start.last_of_the_family
        self.players = {name: Player(room) for name, room in start.start_rooms.items()}
        self.cards = start.piles
        self.piles = {room: deque(range(1, size + 1)) for room, size in start.rooms.items()}
        self.completed: dict[str, list[int]] = {room: [] for room in start.rooms}
        self.visits: dict[str, dict[str, float]] = defaultdict(dict)  # by room, each guest's latest
        self.logged_kills: Counter[str] = Counter()  # since play began or resumed
        self.check_at: float | None = None
        self.alarm = ev.Gathering(None)  # the latest
        self.silent: list[str] = []  # had not tapped for too long when it sounded
        self.ringing = False
        self.confirmers: list[str] = []  # say that all are here
        self.answers: dict[str, ev.Answered] = {}
        self.blamed: dict[str, str | None] = {}  # whom each last named at this gathering
        self.correcting: set[str] = set()  # have tapped at this roll call, and not answered since
        self.found: list[str] = []  # dead at this gathering
        self.dropped: dict[str, int] = {}  # the cards that they held
        self.spent_by_roll_call: dict[str, str] = {}  # Killer to weapon, for kills that they had not logged
        self.corrections: list[tuple[str, bool]] = []  # player and `killed`, since the roll call closed
        self.voted_out: str | None = None
        self.just_left: list[str] = []  # since play began or resumed
        self.ghost_cards: dict[str, ev.GhostCard] = {}  # those that are held
        self.last_haunted: dict[str, ev.GhostCard] = {}
        self.toward_a_gift: Counter[str] = Counter()  # cards that each Killer's ghost has done
        self.sabotage_at: float | None = None
        self.calm_until = 0.0
        self.emergency: ev.Emergency | None = None
        self.menders: dict[str, str] = {}  # player to room, in this emergency
        self.emergency_over: ev.EmergencyOver | None = None  # since play began or resumed

    def card(self, room: str, card: int) -> ev.RoomCard:
        return self.cards[room][card - 1]

    def done_rooms(self) -> list[str]:
        return [
            room
            for room, done in self.completed.items()
            if len(done) == len(self.cards[room]) and room not in self.closed
        ]

    def cards_left(self, room: str) -> int:
        return len(self.cards[room]) - len(self.completed[room])

    @property
    def working_rooms(self) -> list[str]:
        """The open rooms, but for those whose station is known to have failed."""
        working = self.screens + self.bare if self.screens else self.rooms
        return [room for room in self.open_rooms if room in working] or self.open_rooms

    def has_a_say(self, player: str) -> bool:
        has_checked_in_dead = self.phase == Phase.ROLL_CALL and player in self.marked_killed
        return super().has_a_say(player) and not has_checked_in_dead

    def is_silent(self, name: str, now: float) -> bool:
        return now >= later(self.players[name].tapped_at, self.longest_silence)

    def is_known_killer(self, name: str) -> bool:
        return name in self.revealed and self.roles[name] == KILLER

    @property
    def ghosts(self) -> list[str]:
        if not self.rules.ghosts or len(self.living) == len(self.roles):
            return []
        others = {*self.living, *self.gone}
        return [name for name in self.roles if name not in others]

    def taps_in(self, room: str) -> int:
        return sum(where == room for where in self.menders.values())

    @property
    def broken_rooms(self) -> list[str]:
        """Where the emergency still needs someone. A room that can't be played in needs nobody."""
        if self.emergency is None:
            return []
        hands, working = self.emergency.hands, self.working_rooms
        return [room for room in self.emergency.rooms if room in working and self.taps_in(room) < hands]

    @property
    def is_confirmed(self) -> bool:
        return len(self.confirmers) >= CONFIRMATIONS

    @property
    def roll(self) -> list[str]:
        """Those who answer at this gathering, in seat order."""
        called = {*self.living, *self.found} - self.gone
        return [name for name in self.roles if name in called]

    @property
    def marked_killed(self) -> list[str]:
        return [name for name in self.roll if name in self.answers and self.answers[name].killed]

    def victims_to_spare(self, survivors: int) -> int:
        """The fewest that the Killers can still need, with so many alive, as far as everyone knows."""
        at_large = [name for name, role in self.roles.items() if role == KILLER and name not in self.revealed]
        return survivors - len(at_large) - self.last_of_the_family

    def could_end_with(self, survivors: int) -> bool:
        """Whether a roll call that leaves so many alive could end the game, as far as everyone knows."""
        return self.victims_to_spare(survivors) <= 0 or bool(self.done_rooms())

    @property
    def is_final_call(self) -> bool:
        """Whether the open roll call has deaths that can't be taken back once it closes."""
        dying = len(self.marked_killed)
        return dying > 0 and self.could_end_with(len(self.living) - dying)

    @property
    def can_be_corrected(self) -> bool:
        """Whether the closed roll call can. Not if it could have ended the game: playing on tells roles."""
        before_the_vote = self.phase in (Phase.ROLL_CLOSED, Phase.TALK, Phase.FALSE_ALARM)
        return before_the_vote and not self.could_end_with(len(self.living))

    def return_card(self, name: str) -> None:
        player = self.players[name]
        if player.card is not None:
            self.piles[player.room].append(player.card)
            player.card = player.count = None

    def interrupt_cards(self) -> None:
        for player in self.players.values():
            player.count, player.was_interrupted = None, True


def apply(game: Sus, event: Event) -> Sus:
    match event:
        case ev.Tapped(player, room):
            game.players[player].tapped_at, game.players[player].tapped_in = event.t, room
            game.visits[room][player] = event.t
            if game.phase == Phase.ROLL_CALL and player not in game.correcting:
                game.correcting.add(player)  # once an answer, or taps alone could hold it open for ever
                _close_in(game, event.t, CORRECTION_SECONDS)
        case ev.Draw(player, room, card):
            game.piles[room].remove(card)
            game.players[player].card = card
            game.players[player].drew_at = event.t
            game.players[player].was_interrupted = False
        case ev.Counting(player):
            game.players[player].count = event
        case ev.Checked(player):
            game.players[player].count = None
        case ev.Finish(player, room, card, next_room):
            game.completed[room].append(card)
            game.players[player].card = None
            game.players[player].room = next_room
            game.players[player].gave_up = False
        case ev.Fail(player, room):
            game.players[player].gave_up |= room not in game.closed
            game.return_card(player)
        case ev.SentOn(player, next_room):
            game.players[player].room = next_room
        case ev.Weapon(player, weapon):
            game.players[player].weapon = weapon
        case ev.Kill(player, weapon):
            game.players[player].weapon = None
            game.logged_kills[player] += 1
            if game.phase != Phase.PLAY:
                game.spent_by_roll_call[player] = weapon
        case ev.KillWithdrawn(player):
            game.players[player].weapon = game.spent_by_roll_call.pop(player)
            game.logged_kills[player] -= 1
        case ev.CheckBooked(at):
            game.check_at = at
        case ev.Play() | ev.Resume():
            if isinstance(event, ev.Resume):
                _end_gathering(game, event.t)
            game.enter(Phase.PLAY, event.t)
            game.just_left = []
            game.logged_kills.clear()
            for state in game.players.values():
                state.tapped_at = event.t
        case Left(player):
            game.return_card(player)
            game.just_left.append(player)
            game.ghost_cards.pop(player, None)
            if game.phase == Phase.ROLL_CALL:
                _last_call(game, event.t)
        case ev.GhostCard() | ev.Haunted() | ev.Gift():
            _apply_ghosts(game, event)
        case ev.Sabotage() | ev.Emergency() | ev.Mended() | ev.EmergencyOver():
            _apply_sabotage(game, event)
        case _:
            _apply_gathering(game, event)
    return game


def _apply_ghosts(game: Sus, event: Event) -> None:
    match event:
        case ev.GhostCard(player):
            game.ghost_cards[player] = event
        case ev.Haunted(player, room, card):
            game.last_haunted[player] = game.ghost_cards.pop(player)
            game.visits[room][player] = event.t
            if card is not None:
                game.piles[room].remove(card)
                game.completed[room].append(card)
            if game.roles[player] == KILLER:
                game.toward_a_gift[player] += 1
        case ev.Gift(player):
            del game.toward_a_gift[player]


def _apply_sabotage(game: Sus, event: Event) -> None:
    match event:
        case ev.Sabotage(_, at):
            game.sabotage_at = at
        case ev.Emergency():
            game.sabotage_at, game.emergency, game.menders = None, event, {}
            game.interrupt_cards()
            game.enter(Phase.PLAY, event.t, EMERGENCY.of(game.timings))
        case ev.Mended(player, room):
            game.menders[player] = room
        case ev.EmergencyOver():
            game.emergency, game.emergency_over = None, event
            game.calm_until = later(event.t, CALM_SECONDS)
            game.enter(Phase.PLAY, event.t)


def _end_gathering(game: Sus, t: float) -> None:
    if game.alarm.player and not game.found:
        game.players[game.alarm.player].false_alarms += 1
    game.emergency_over = None
    # Sabotage counts only the time in the silent house.
    length = t - game.alarm.t
    game.calm_until = later(game.calm_until, length)
    if game.sabotage_at is not None:
        game.sabotage_at = later(game.sabotage_at, length)


def _apply_gathering(game: Sus, event: Event) -> None:
    match event:
        case ev.Gathering():
            game.enter(Phase.ROLL_CALL, event.t, ALARM_SECONDS, awaited=game.living)
            game.ringing, game.check_at, game.correcting = True, None, set()
            game.answers, game.blamed, game.corrections = {}, {}, []
            game.found, game.dropped, game.spent_by_roll_call = [], {}, {}
            game.alarm, game.confirmers, game.voted_out = event, [], None
            game.silent = [name for name in game.living if game.is_silent(name, event.t)]
            game.interrupt_cards()
            if game.emergency:  # it comes back, or an alarm would be a way to mend it
                game.emergency, game.sabotage_at = None, later(event.t, SABOTAGE_DELAY[0])
        case ev.AllHere(player):
            game.confirmers.append(player)
            if game.is_confirmed:
                game.awaited = []
                ends = max(event.t, _last_call_ends(game), _check_ins_end(game))
                _close_in(game, event.t, ends - event.t)
            else:
                _last_call(game, event.t)
        case ev.AlarmOver():
            game.ringing, game.deadline = False, None
        case ev.Answered():
            _apply_answer(game, event)
        case ev.Dead(player):
            game.put_out(player, reveal=False)
            if card := game.players[player].card:
                game.dropped[player] = card
            game.return_card(player)
            game.found.append(player)
        case ev.Revived(player):
            _revive(game, player)
        case ev.RollClosed():
            game.enter(Phase.ROLL_CLOSED, event.t)
        case ev.FalseAlarm():
            game.enter(Phase.FALSE_ALARM, event.t, REVEAL_SECONDS)
        case ev.Talk():
            game.enter(Phase.TALK, event.t, TALK.of(game.timings))
        case ev.Vote(out):
            game.voted_out = out
            if out is not None:
                game.put_out(out, reveal=True)
                game.return_card(out)
            game.enter(Phase.REVEAL, event.t, REVEAL_SECONDS)


def _apply_answer(game: Sus, answered: ev.Answered) -> None:
    player = answered.player
    game.answers[player] = answered
    if answered.killed:
        game.blamed[player] = answered.by
        if player in game.confirmers and not game.is_confirmed:
            game.confirmers.remove(player)
    if game.phase == Phase.ROLL_CALL:
        game.correcting.discard(player)
        game.heard_from(player)
        _last_call(game, answered.t)
    else:
        game.corrections.append((player, answered.killed))
        game.deadline = max(game.deadline or 0.0, later(answered.t, OBJECTION_SECONDS))


def _revive(game: Sus, name: str) -> None:
    game.found.remove(name)
    game.living = [other for other in game.roles if other == name or other in game.living]
    player = game.players[name]
    if card := game.dropped.pop(name, None):
        game.piles[player.room].remove(card)
        player.card = card


def _last_call(game: Sus, t: float) -> None:
    survivors = len(game.living) - len(game.marked_killed)
    if game.is_final_call:
        _close_in(game, t, FINAL_CALL_SECONDS)
    elif game.is_confirmed and not game.could_end_with(survivors - 1):
        _close_in(game, t, 0)  # any answer can still be changed during the talk
    else:
        _close_in(game, t, LAST_CALL_SECONDS)


def _last_call_ends(game: Sus) -> float:
    """It runs while the house gathers and confirms, since the TV names the dead as they check in."""
    if not game.could_end_with(len(game.living) - len(game.marked_killed) - 1):
        return 0.0  # any answer can still be changed during the talk
    ends = game.answers[game.confirmers[0]].t + LAST_CALL_SECONDS
    final = game.marked_killed if game.is_final_call else []
    return max([ends, *(game.answers[name].t + FINAL_CALL_SECONDS for name in final)])


def _check_ins_end(game: Sus) -> float:
    """Whoever has tapped in another room may be a victim who is still naming their Killer."""
    tappers = [game.players[name] for name in game.correcting]
    away = [player for player in tappers if player.tapped_in != game.gathering_room]
    return max((player.tapped_at + CHECK_IN_SECONDS for player in away), default=0.0)


def _close_in(game: Sus, t: float, seconds: float) -> None:
    if not game.awaited:
        game.ringing, game.deadline = False, later(t, seconds)
