"""The party: the lobby, the match and the clock of play, and their saving."""

from collections.abc import Callable, Sequence
from typing import Any

from msgspec.structs import replace

from hub.engine.actions import Action, Refusal, SetScreens
from hub.engine.events import Event
from hub.engine.game import Game, Games, Suggestion, with_practice
from hub.engine.match import Match
from hub.engine.setup import Luck, Setup
from hub.engine.state import SharedPhase
from hub.engine.text import listed
from hub.engine.words import msg
from hub.errors import KitError
from hub.files.house import House
from hub.files.languages import playable
from hub.language import PSEUDO, Wording
from hub.storage.journal import Journal, PackedGame, Receipt, SaveError

from . import attendance, store
from .checkpoint import Checkpoint
from .choices import Choices
from .clock import PlayClock
from .devices import Post, posts
from .evening import QuietTimer
from .hosts import Access, HostCodes
from .lobby import Guest, Lobby, follow_house, open_lobby
from .pairing import Pairing
from .results import Results
from .waits import WaitTimer

PAUSED = msg("The game is paused.")


class Party:
    """All that the hub referees. `control.perform` changes it in memory, and `save` commits that."""

    def __init__(self, house: House, games: Games, journal: Journal, luck: Callable[[], Luck]) -> None:
        self.house = house
        self.edits = journal.edits()  # how `house` differs from the host's files, as `hub.editing` wrote it
        self.games = games
        self.ailing: tuple[str, ...] = ()  # the rooms whose stations are down
        self.stationless: tuple[str, ...] = ()  # those of them that have had none
        self.quiet = QuietTimer(journal.last_active())
        self._wait_timer = WaitTimer()
        self.pairing = Pairing()
        self.host_codes = HostCodes()
        self.trouble = ""
        self.in_outage = False  # the hub has paused the game itself, and is still seeing to it
        self._screens: SetScreens | None = None  # until a station has reported
        self._posts: tuple[Post, ...] = ()
        self._posts_from: tuple[object, object] = None, None
        self.journal = journal
        self._luck = luck
        self._restored: Sequence[PackedGame] = ()  # for the next save
        self._rewound = False  # since the last save
        stored = store.load(journal, games, luck)
        self.match = stored.match  # kept after its end, for the story
        self.clock = PlayClock(stored.played)
        self._check_rooms()
        self.lobby = open_lobby(house, games, stored.lobby)
        if stored.lobby:
            self.lobby = attendance.after_restart(self.lobby)
        self._results = Results(journal, self.lobby.evening.number)
        self._saved = Checkpoint(self.lobby, self.match)
        self._saved_house = self.house, self.edits

    def use_house(self, house: House, edits: bytes, seen: Choices) -> None:
        """Between games. `seen` are the lobby's choices that `house` takes account of."""
        if house.rooms != self.house.rooms:
            self.clear_result()
            self.pairing.offer = None
        self.house = house
        self.edits = edits
        self.lobby = follow_house(self.lobby, house, self.games, seen)

    def restore(self, lobby: Lobby, games: Sequence[PackedGame]) -> None:
        """Between games: a backup's guests, and its finished games."""
        self.lobby, self._restored = lobby, games
        self.clear_result()

    def _check_rooms(self) -> None:
        """A game would send its players to a room whose station the hub no longer hears."""
        rooms = {room.name for room in self.house.rooms}
        if self.live and (missing := [repr(name) for name in self.live.state.rooms if name not in rooms]):
            raise KitError(
                f"A game is under way in {listed(missing)}, which this house doesn't have. Start the hub "
                "with --house and the rooms named as they were, and finish the game or call it off. "
                "Or leave it for later, with another --data folder."
            )

    @property
    def posts(self) -> tuple[Post, ...]:
        """Every station. The hub asks after each input, so the answer is kept."""
        house, devices = self._posts_from
        if house is not self.house or devices is not self.lobby.devices:
            self._posts_from = self.house, self.lobby.devices
            self._posts = posts(self.house, self.lobby.devices)
        return self._posts

    @property
    def access(self) -> Access:
        return self.host_codes.access(self.lobby.hosts)

    @property
    def live(self) -> Match[Any] | None:
        """The match, while it is being played."""
        return self.match if self.match and not self.match.state.end else None

    @property
    def before_play(self) -> bool:
        """Roles have been dealt, and not everyone has looked."""
        return self.live is not None and self.live.state.phase == SharedPhase.DEAL

    @property
    def is_practising(self) -> bool:
        return self.live is not None and self.live.game.is_practice

    @property
    def occasion(self) -> str:
        """It changes with each deal, as play begins, as it ends, and on going back to the lobby."""
        stage = "deal" if self.before_play else "play" if self.live else "over" if self.match else "lobby"
        return f"{self.lobby.evening.number}-{self.lobby.deals}-{'practice' if self.is_practising else stage}"

    @property
    def paused(self) -> bool:
        return not self.clock.running and self.live is not None

    @property
    def game(self) -> Game[Any]:
        """The one that the lobby has chosen."""
        return self.games[self.lobby.choices.game]

    @property
    def gathering_room(self) -> str:
        live = self.live
        return live.state.gathering_room if live else self.lobby.choices.gathering_room

    @property
    def wording(self) -> Wording:
        """The house's: for the TV, the resting screens and whoever has no language of their own."""
        live = self.live
        options = live.state.options if live else self.lobby.choices.options
        return Wording(self.house.language, options.gentle, self.house.terms)

    def wording_in(self, language: str) -> Wording:
        """The house's, in another language. "" leaves it as it is."""
        return self.wording._replace(language=language) if language else self.wording

    def language_of(self, guest: Guest) -> str:
        """The one that they chose, or else the guest list's, or else the house's."""
        if self.house.language == PSEUDO:  # it finds what is untranslated, so nobody escapes it
            return PSEUDO
        if guest.language in playable():
            return guest.language
        listed = [each for each in self.house.guests if each.language]
        by_card = [each for each in listed if each.uid and each.uid in (guest.uid, *guest.lost)]
        by_name = [each for each in listed if each.name == guest.name]
        return next((each.language for each in (*by_card, *by_name)), self.house.language)

    def needs_a_station_in(self, room: str) -> bool:
        """For the game under way, or else the next."""
        game = with_practice(self.games)[self.live.game.key] if self.live else self.game
        return game.needs_every_room or room == self.gathering_room

    @property
    def results(self) -> Results:
        """This evening's. Once it seems to be over they are the next one's, which has none yet."""
        evening = self.lobby.evening
        number = evening.number + 1 if evening.seems_over and not self.live else evening.number
        if self._results.evening != number:
            self._results = Results(self.journal, number)
        return self._results

    def setup(self) -> Setup:
        """What the next game would be dealt from."""
        setup = self._setup_for_all()
        return self.results.rota.heat(setup, self.game.seats(setup.options)[-1])

    def _setup_for_all(self) -> Setup:
        screens = self._screens or SetScreens(())
        return replace(self.lobby.setup(self.house), screens=screens.rooms, stations=screens.stations)

    def suggestion(self) -> Suggestion | None:
        """What the chosen game would change for the next deal."""
        if self.live:
            return None
        return self.game.suggest(self.setup(), self.results.by_game[self.game.key])

    def player(self, guest: Guest) -> str | None:
        """The guest's name in the game under way, if they are in it and haven't left."""
        live = self.live
        name = live.state.names.get(guest.number) if live else None
        return name if live and name not in live.state.gone else None

    def benched(self) -> dict[str, int]:
        """Those who have no seat in the game under way, or else in the next one, by name."""
        return self.live.state.benched if self.live else self.setup().benched

    def could_give_up_card(self, guest: Guest) -> bool:
        """Whether the card that the lobby is waiting for may be the one that this guest holds."""
        lobby, live = self.lobby, self.live
        if lobby.open_wait is None or lobby.spare_for == guest.number:
            return False
        if live:
            return guest.number not in live.state.names
        return guest.is_only_a_card or not lobby.is_here(guest)

    def played(self, now: float) -> float:
        return self.clock.played(now)

    @property
    def wakes_at(self) -> float | None:
        """When the game's next timer is due, by the hub's clock."""
        due = self.match.wakes_at if self.match else None
        return None if due is None else self.clock.reaches(due)

    def advance(self, now: float) -> None:
        """Run the timers that are due."""
        self.pairing.expire(now)
        self.host_codes.expire(now, is_playing=self.live is not None and not self.paused)
        if not self.clock.running and self.match and not self.live:  # a result is never paused
            self.clock.start(now)
        if any(quiet := self.quiet.read(now)):
            self.lobby = attendance.after_quiet(self.lobby, quiet)
            self.quiet.reset(now)
        self.time_the_wait(now)
        if self.match and self.clock.running:
            self.match.advance(self.played(now))
            self._forget_a_finished_practice()
        # A game learns which stations work only as it runs: neither an outage nor an undo can mislead it.
        live, screens = self.live, self._screens
        if live and self.clock.ticking and screens and not live.state.knows_of(screens):
            live.act(screens, self.played(now))

    def pause(self, now: float, trouble: str = "", *, outage: bool = False) -> None:
        self.clock.stop(now)
        self.trouble, self.in_outage = trouble, outage

    def resume(self, now: float) -> None:
        self.clock.start(now)
        self.trouble, self.in_outage = "", False
        self.advance(now)

    def give_back(self, then: float, now: float) -> None:
        """Put the clock back to where it stood `then`, but never behind an event."""
        if (live := self.live) and self.clock.ticking:
            self.clock.rewind(then, now, at_least=live.events[-1].t)
            self._rewound = True

    def time_the_wait(self, now: float) -> None:
        wait = self._wait_timer.aged(self.lobby.wait, now)
        if wait is not self.lobby.wait:
            self.lobby = replace(self.lobby, wait=wait)

    def deal(self, now: float) -> None:
        setup = self.setup()
        self.match = Match.start(self.game, setup, self._luck())
        self.lobby = attendance.after_deal(self.lobby, setup.players.values())
        self.clock = PlayClock(0.0)
        self.clock.start(now)

    def practise(self, now: float) -> None:
        setup = replace(self._setup_for_all(), for_room_cards=self.game.card_face is not None)
        if self.games.practice is None:
            raise Refusal(msg("This game has no practice round."))
        if not setup.players:
            raise Refusal(msg("Let some guests join first."))
        self.match = Match.start(self.games.practice, setup, self._luck())
        self.clock = PlayClock(0.0)
        self.clock.start(now)

    def _forget_a_finished_practice(self) -> None:
        """Before it can be saved, so the journal never counts it among the games."""
        if self.match and self.match.game.is_practice and self.match.state.end:
            self.clear_result()

    def deal_again(self, players: Sequence[str], now: float) -> None:
        """Drop the game under way for one of these players, or for the lobby if they can't make one."""
        live, was_paused = self.live, self.paused
        assert live is not None
        numbers = {name: live.state.numbers[name] for name in players}
        setup = replace(
            self.setup(), players=numbers, benched=live.state.benched, redeals=live.state.redeals + 1
        )
        game = self.games[live.game.key]
        if game.why_not(setup):
            self.lobby = attendance.after_false_start(self.lobby)
            self.clear_result()
            return
        self.match = Match.start(game, setup, self._luck())
        self.lobby = replace(self.lobby, deals=self.lobby.deals + 1)
        self.clock = PlayClock(0.0)
        if not was_paused:
            self.clock.start(now)

    def clear_result(self) -> None:
        self.match = None
        self.clock = PlayClock(store.NO_RESULT)

    def act(self, action: Action, now: float) -> list[Event]:
        """Take an action in the game under way. Returns its own events, or raises `Refusal`."""
        assert self.match is not None
        if self.paused and not action.allowed_in_a_pause:
            raise Refusal(PAUSED)
        events = self.match.act(action, self.played(now))
        self._forget_a_finished_practice()
        return events

    def set_screens(self, rooms: tuple[str, ...], now: float) -> None:
        """The room of each station that works and has a screen."""
        self._screens = SetScreens.of(rooms)
        self.advance(now)

    @property
    def unsaved(self) -> bool:
        return self._rewound or self._saved.is_behind(self.lobby, self.match)

    def clock_matters(self, now: float) -> bool:
        """Whether to keep saving it: in play, and until the result has stood for a while."""
        if self.paused or not self.match:
            return False
        return self.live is not None or self.played(now) < self.match.events[-1].t + store.RESULT_SECONDS + 2

    def save(self, now: float, receipt: Receipt | None = None) -> None:
        """If the disk refuses, it undoes all since the last save, pauses, and raises `SaveError`."""
        self._rewound = False
        edits = None if self.edits is self._saved_house[1] else self.edits
        restored, self._restored = self._restored, ()
        try:
            store.save(
                self.journal, self._saved, self.lobby, self.match, self.played(now), receipt, edits, restored
            )
        except SaveError as error:
            self.undo(now, error.text)
            raise
        self._saved = Checkpoint(self.lobby, self.match)
        self._saved_house = self.house, self.edits
        if not self.live:
            self._results.catch_up()
            self.trouble, self.in_outage = "", False

    def undo(self, now: float, trouble: str) -> None:
        """Go back to the last save, and pause."""
        self.pause(now, trouble)
        self._restored = ()
        self.house, self.edits = self._saved_house
        self.lobby = self._saved.lobby
        self.match = self._saved.replayed_match()
        self._saved = Checkpoint(self.lobby, self.match)
