"""The party's public view. It lists what may be shown: the TV, the host's page and the logs get no more."""

from collections import Counter
from typing import Any, NamedTuple

from msgspec import Struct
from msgspec.structs import replace

from hub.engine.labels import PRACTICE_ROUND
from hub.engine.prompt import Tag
from hub.engine.settings import Options
from hub.engine.setup import Setup
from hub.engine.standings import Standing, who_leads
from hub.engine.touch import for_touch
from hub.engine.view import View
from hub.files.house import Room
from hub.language import SOURCE, Wording

from . import attendance
from .devices import MUTED, Device, Post
from .heats import HEATS
from .likely import likely_setup
from .lobby import Guest, Lobby
from .party import Party
from .waits import Ending


class GuestView(Struct, frozen=True):
    number: int
    name: str  # different for every guest
    given_name: str  # as typed, and maybe empty
    has_card: bool
    away: bool  # not in the next game, whether sitting out or not here
    player: str | None  # their name in the game under way, unless they have left it
    here: bool = True
    has_code: bool = False
    language: str = SOURCE
    awaits_card: bool = False  # came in a backup, and will be known by their card


class DeviceView(Struct, frozen=True):
    station: str
    room: str
    kind: str
    address: str  # where it looks for the hub
    online: bool
    muted: bool


class RoomView(Struct, frozen=True):
    name: str
    station: str
    closed: bool
    online: bool
    faults: tuple[str, ...]
    seen: bool = True  # its station has connected since the hub started
    walked: bool = False  # ticked off in the walk-round test
    bare: bool = False
    needed: bool = True  # the game needs a station here
    vacant: bool = False  # it has had no station, and that is no fault yet
    has_a_phone: bool = False  # that works, whatever is wrong with its own station
    own_lost: bool = False  # its own station is lost, while a phone keeps the room going
    kind: str = ""


class Health(NamedTuple):
    online: bool = False
    faults: tuple[str, ...] = ()


class SuggestionView(Struct, frozen=True):
    reason: str
    label: str
    key: str
    value: Any  # as `set_option` takes it


class LobbyView(Struct, frozen=True):
    game: str
    title: str
    options: Options
    players: int
    objection: str | None  # why it can't start
    remark: str
    how_to_play: tuple[str, ...]
    guests: tuple[GuestView, ...]
    expected: tuple[str, ...]  # on the guest list, and yet to tap
    tags: int  # enrolled for bare stations
    volume: int
    suggestion: SuggestionView | None = None
    benched: tuple[int, ...] = ()  # who has no seat in the game under way, or else in the next one
    heats: str = ""  # that, in a sentence
    last_number: int = 0  # given to a guest
    can_practise: bool = False
    caution: str = ""  # that the house is too small, and the cure
    first_run: bool = False

    @property
    def present(self) -> list[GuestView]:
        return [guest for guest in self.guests if guest.here]


class WaitEnded(Struct, frozen=True):
    """How the last wait for a spare card or a set of tags ended."""

    ending: Ending
    text: str
    guest: int | None


class EveningView(Struct, frozen=True):
    number: int = 1
    unseen: int = 0  # between games, how many have not tapped since a restart or a long quiet
    seems_new: bool = False  # so the next game is dealt without them
    games: int = 0  # that have been won
    standings: tuple[Standing, ...] = ()
    headline: str = ""  # who leads, or has won
    has_ended: bool = False


class ControlsView(Struct, frozen=True):
    """How the host's controls stand."""

    on_tv: bool = True  # the TV has a code to show
    recovering: bool = False  # and shows it over any screen
    news: str = ""


class PartyView(Struct, frozen=True):
    """The party as everyone may see it. Its words are messages: a translator turns them into text."""

    lobby: LobbyView
    rooms: tuple[RoomView, ...]
    gathering_room: str
    match: View | None
    paused: bool
    trouble: str
    spare_for: str | None  # whose spare card the hub is waiting for
    tag_wanted: Tag | None = None  # what the next card will stand for, at bare stations
    wording: Wording = Wording()  # the house's
    in_outage: bool = False  # the pause is the hub's own, and nobody need resume it yet
    warnings: tuple[str, ...] = ()  # for the host to see to, while play goes on
    devices: tuple[DeviceView, ...] = ()
    occasion: str = ""  # for a command to say what it was meant for
    evening: EveningView = EveningView()
    wait_ended: WaitEnded | None = None
    controls: ControlsView = ControlsView()
    second_language: str = ""

    @property
    def title(self) -> str:
        """Of what is being played, or else of the next game."""
        return PRACTICE_ROUND if self.match and self.match.is_practice else self.lobby.title

    @property
    def second_wording(self) -> Wording | None:
        """For whatever shows a second language beside the house's."""
        if self.second_language in ("", self.wording.language):
            return None
        return self.wording._replace(language=self.second_language)


def lobby_view(party: Party) -> LobbyView:
    game, setup, names = party.game, party.setup(), party.lobby.names()
    objection, suggestion = game.why_not(setup), party.suggestion()
    benched = tuple(party.benched().values())
    return LobbyView(
        game=game.key,
        title=game.title,
        options=setup.options,
        players=len(setup.players),
        objection=objection,
        expected=tuple(label for _, label in party.lobby.expected(party.house)),
        tags=len(party.lobby.tags),
        volume=party.lobby.volume,
        last_number=party.lobby.last_number,
        caution=_caution(party, setup),
        first_run=party.lobby.first_run,
        can_practise=bool(party.games.practice and setup.players),
        remark="" if objection else game.remark(setup),
        suggestion=SuggestionView(*suggestion) if suggestion else None,
        benched=benched,
        heats=HEATS(count=len(benched)) if benched else "",
        how_to_play=game.amend(game.how_to_play, setup.options),
        guests=tuple(_guest_view(party, guest, names[guest.number]) for guest in party.lobby.guests),
    )


def _caution(party: Party, setup: Setup) -> str:
    """Until enough have come it goes by the guest list, so that the host hears of it while setting up."""
    likely = likely_setup(setup, party.game, len(party.house.guests))
    return "" if party.game.why_not(likely) else party.game.caution(likely)


def _guest_view(party: Party, guest: Guest, name: str) -> GuestView:
    here, has_card = party.lobby.is_here(guest), guest.uid is not None
    return GuestView(
        guest.number,
        name,
        guest.name,
        has_card,
        guest.away or not here,
        party.player(guest),
        here,
        bool(guest.code),
        party.language_of(guest),
        awaits_card=guest.awaits_card,
    )


def evening_view(party: Party) -> EveningView:
    evening, tally = party.lobby.evening, party.results.tally
    unseen = 0 if party.live else len(attendance.unseen(party.lobby))
    standings = tally.standings(party.lobby.names())
    has_ended = evening.has_ended and bool(standings)
    return EveningView(
        evening.number,
        unseen,
        seems_new=unseen > 0 and evening.seems_over,
        games=tally.games,
        standings=standings,
        headline=who_leads(standings, has_ended=has_ended) if standings else "",
        has_ended=has_ended,
    )


def _controls_view(party: Party) -> ControlsView:
    codes = party.host_codes
    return ControlsView(codes.are_on_the_tv(party.lobby.hosts), codes.is_recovering, codes.news)


def _wait_ended(lobby: Lobby) -> WaitEnded | None:
    wait = lobby.wait
    if wait is None or wait.ending is None:
        return None
    return WaitEnded(wait.ending, wait.how_it_ended(lobby.names()), wait.guest)


class Viewer:
    """Builds the view after every input, so it keeps the parts that haven't changed."""

    def __init__(self, party: Party) -> None:
        self._party = party
        self._made_from: tuple[object, ...] = ()
        self._health: dict[str, Health] = {}
        self._seen: set[str] = set()
        self._walked: set[str] = set()

    def report(self, station: str, health: Health) -> bool:
        """Whether it is news."""
        if self._health.get(station, Health()) == health:
            return False
        self._health[station] = health
        if health.online:
            self._seen.add(station)
        self._made_from = ()
        return True

    def is_online(self, station: str) -> bool:
        return self._health.get(station, Health()).online

    def tapped(self, room: str) -> None:
        """Only the lobby's taps tick a room off: in a game, where people tap is not public."""
        if self._party.match is None and room not in self._walked:
            self._walked.add(room)
            self._made_from = ()

    def restart_walk(self) -> None:
        self._walked.clear()
        self._made_from = ()

    def screens(self) -> tuple[str, ...]:
        """The room of each station that is fit for a private choice, in the house's order."""
        fit = Counter(
            post.room.name for post in self._party.posts if not post.room.bare and self._works(post)
        )
        return tuple(room.name for room in self._party.house.rooms for _ in range(fit[room.name]))

    def _works(self, post: Post) -> bool:
        health = self._health.get(post.station, Health())
        return health.online and (post.is_browser or not health.faults)

    def _device_view(self, device: Device) -> DeviceView:
        online, faults = self._health.get(device.station, Health())
        return DeviceView(device.station, device.room, device.kind, device.address, online, MUTED in faults)

    def _room_view(self, room: Room, closed: bool) -> RoomView:
        """A room is online while any of its stations is. Only its own can have faulty parts."""
        stations = [post.station for post in self._party.posts if post.room.name == room.name]
        has_a_phone = any(self.is_online(station) for station in stations if station != room.station)
        needed = self._party.needs_a_station_in(room.name)
        # Until a Pi has connected, the host may be pairing phones one room at a time.
        is_setting_up = not self._party.live and self._has_seen_no_pi()
        return RoomView(
            room.name,
            room.station,
            closed,
            online=any(map(self.is_online, stations)),
            faults=self._health.get(room.station, Health()).faults,
            seen=not self._seen.isdisjoint(stations),
            walked=room.name in self._walked,
            bare=room.bare,
            needed=needed,
            vacant=self._has_had_no_station(room) and (is_setting_up or not needed),
            has_a_phone=has_a_phone,
            own_lost=has_a_phone and room.station in self._seen and not self.is_online(room.station),
            kind=room.kind,
        )

    def _has_seen_no_pi(self) -> bool:
        return self._seen.isdisjoint(self._party.house.stations)

    def _match_view(self) -> View | None:
        """A house of phones alone is told nothing of cards and buttons."""
        view = self._party.match.view if self._party.match else None
        if view is None or not (self._party.lobby.devices and self._has_seen_no_pi()):
            return view
        return replace(view, notice=replace(view.notice, detail=for_touch(view.notice.detail)))

    def _has_had_no_station(self, room: Room) -> bool:
        is_paired = any(device.room == room.name for device in self._party.lobby.devices)
        return not is_paired and room.station not in self._seen

    def stationless(self) -> tuple[str, ...]:
        return tuple(room.name for room in self._party.house.rooms if self._has_had_no_station(room))

    def ailing(self) -> tuple[str, ...]:
        """The rooms whose stations are all lost, faulty or yet to connect."""
        served = {post.room.name for post in self._party.posts if self._works(post)}
        return tuple(room.name for room in self._party.house.rooms if room.name not in served)

    def view(self) -> PartyView:
        party = self._party
        live = party.live
        closed = tuple(sorted(live.state.closed)) if live else party.lobby.choices.closed
        came_and_went = (len(live.state.names), len(live.state.gone)) if live else None
        made_from = (party.lobby, party.house, live, closed, came_and_went, party.results.latest)
        if made_from != self._made_from:
            self._made_from = made_from
            self._lobby = lobby_view(party)
            self._devices = tuple(map(self._device_view, party.lobby.devices))
            self._evening = evening_view(party)
            self._wait_ended = _wait_ended(party.lobby)
            self._rooms = tuple(self._room_view(room, room.name in closed) for room in party.house.rooms)
        spare_for = party.lobby.spare_for
        return PartyView(
            lobby=self._lobby,
            rooms=self._rooms,
            devices=self._devices,
            gathering_room=party.gathering_room,
            match=self._match_view(),
            paused=party.paused,
            trouble=party.trouble,
            in_outage=party.in_outage,
            tag_wanted=party.lobby.tag_wanted,
            occasion=party.occasion,
            evening=self._evening,
            wait_ended=self._wait_ended,
            controls=_controls_view(party),
            wording=party.wording,
            second_language=party.house.second_language,
            spare_for=None if spare_for is None else party.lobby.names()[spare_for],
        )
