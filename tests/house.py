"""A house to play in: the real hub, party and journal, on a virtual clock, with stations that have no board.

    house = House()
    ana, ben, *_ = house.starts("sus", players=8, roles={"Ana": "killer"}, vote="ballot")
    house.everyone_looks()
    assert "Go to" in ana.taps("Kitchen").reads

Guests act only through wire messages. They find a button by its message, in any language, or by its text.
"""

import dataclasses
from concurrent.futures import Future
from itertools import count
from random import Random
from typing import NamedTuple
from unittest.mock import patch

import msgspec

from firmware import fit
from hub.engine.actions import Refusal
from hub.engine.labels import NO, NOBODY, YES
from hub.engine.settings import Options
from hub.engine.setup import Luck
from hub.engine.voting_screens import ABSTAIN, ONE, TIE
from hub.files import house as plans
from hub.files.deck import default_deck
from hub.games.catalog import GAMES
from hub.language import translator
from hub.party import commands as do
from hub.party.party import Party
from hub.stations.hub import Hub
from hub.stations.render import render
from hub.storage import record
from hub.storage.journal import Journal
from room_node.wire import messages, topics
from tests.house_guest import Guest
from tests.house_station import Station

NAMES = (
    *("Ana", "Ben", "Cleo", "Dev", "Émile", "Fay", "Gus", "Hana", "Ivo", "Jo", "Kit", "Lena"),
    *("Mo", "Nia", "Omar", "Pia", "Quin", "Rosa", "Sam", "Tia", "Uma", "Vic", "Wen", "Zoë"),
)

# So that Done finishes whichever card a test happens to draw. A test of checks gives its own deck.
PLAIN_CARDS = tuple(card for card in default_deck() if not card.check)


class Published(NamedTuple):
    at: float
    topic: str
    payload: bytes
    retain: bool


def fits(scene):
    """Whether a scene shows whole on one sheet, labels and all."""
    taken = len(fit.wrap(scene.title)) + (fit.middle_label_at(scene.buttons) is None)
    taken += 0 if scene.countdown is None else 2
    return fit.fits(scene.text, fit.ROWS - taken) and max(map(fit.width, scene.buttons)) <= fit.LABEL_WIDTH


class House:
    """`plan` is any field of `hub.files.house.House`, such as `rooms`, `deck` or `timings`."""

    guest_type = Guest  # a game adds its own verbs by subclassing both

    def __init__(self, journal=None, seed=1, released_stations=False, **plan):
        self.released_stations = released_stations  # which can't tell whether a card is still there
        self.plan = plans.House(**{"deck": PLAIN_CARDS} | plan)
        self.journal = journal or Journal()
        self.seed = seed
        self.now = 1000.0
        self.guests = []
        self.published = []
        self.views = []  # every public view so far
        self.screens = {}  # what each turn meant, by its station and id
        self._rendered = []
        self.stations = {room.name: Station(self, room) for room in self.plan.rooms}
        self._by_topic = {topics.show(station.id): station for station in self.stations.values()}
        self._runs = count(1)
        self._uids = (f"04{n:012X}" for n in count(1))
        self.restart_hub()

    def restart_hub(self):
        """A crash: only the journal is left. Set `journal` first to reopen one from its file."""
        self.party = Party(self.plan, GAMES, self.journal, lambda: Luck.seeded(self.seed))
        self.hub = Hub(
            self.party,
            self.journal,
            self,
            f"run{next(self._runs)}",
            Random(self.seed),
            self.now,
            self._render,
        )
        self.hub.watchers.append(self.views.append)
        self.hub.link_changed(True, self.now)

    def _render(self, screen):
        self._rendered.append(screen)
        return render(screen)

    def publish(self, topic, payload, retain=False):
        self.published.append(Published(self.now, topic, payload, retain))
        if station := self._by_topic.get(topic):
            self.screens |= {(station.id, screen.id): screen for screen in self._rendered}
            self._rendered.clear()
            station.take(messages.decode(messages.SHOW, payload))

    def station(self, room=None):
        return self.stations[room or self.view.gathering_room]

    def __getitem__(self, name):
        return next(guest for guest in self.guests if guest.name == name)

    @property
    def view(self):
        return self.hub.view

    @property
    def say(self):
        """Turns a message into the house's text."""
        return translator(self.view.wording)

    @property
    def notice(self):
        """As the TV words it."""
        return self.say.everything(self.view.match.notice)

    @property
    def phase(self):
        return self.view.match.phase

    @property
    def state(self):
        """The game's own state, secrets and all."""
        return self.party.match.state

    @property
    def living(self):
        return [self[name] for name in self.state.living]

    @property
    def scenes(self):
        """Every scene that any station was sent."""
        shows = (show for station in self.stations.values() for show in station.shows)
        return [scene for show in shows for scene in (show.rest, show.turn, show.peek) if scene]

    def seat(self, guest):
        return next(seat for seat in self.notice.seats if seat.name == guest.name)

    def events(self, kind=None):
        """Lines of the game's record, as dicts."""
        lines = (msgspec.json.decode(record.encode(event)) for event in self.party.match.events)
        return [line for line in lines if kind in (None, line["event"])]

    def waits(self, seconds):
        until = self.now + seconds
        while self.hub.wakes_at <= until:
            self._wake_the_hub()
        self.now = until
        self.hub.step(until)

    def waits_for(self, *phases, most=600):
        """Until the very moment that one of the phases begins."""
        until = self.now + most
        while self.phase not in phases:
            assert self.now < until, f"still {self.phase}, not {phases}"
            self._wake_the_hub()

    def _wake_the_hub(self):
        self.now = max(self.now, self.hub.wakes_at)
        self.hub.step(self.now)

    def host(self, action):
        """A command from the host's page. It may raise `Refusal`."""
        self.hub.command(action, self.now)

    def submit(self, action):
        """The same, as the page's server asks it."""
        future = Future()
        try:
            future.set_result(self.host(action))
        except Refusal as refusal:
            future.set_exception(refusal)
        return future

    def new_card(self):
        return next(self._uids)

    def enrols(self, who):
        """A number of guests, or their names. An empty name leaves a guest as Player N."""
        names = NAMES[len(self.guests) :][:who] if isinstance(who, int) else who
        new = [self.guest_type(self, name, self.new_card()).taps() for name in names]
        for guest in new:
            self.host(do.Rename(guest.number, guest.name))
        self.guests += new
        shown = self.party.lobby.names()
        for guest in self.guests:
            guest.name = shown[guest.number]
        return new

    def starts(self, game="sus", players=8, *, seed=None, roles=None, dealt=None, **options):
        """Enrols `players` if nobody has come, and deals. Returns the guests.

        `options` are the house file's. `roles` gives some names their role, out of those that the game
        deals, and `dealt` replaces other keys of the start event.
        """
        self.seed = self.seed if seed is None else seed
        if not self.guests:
            self.enrols(players)
        if options:  # as the house file sets them: the lobby offers only some
            self.plan = dataclasses.replace(self.plan, options=Options(**options))
            self.restart_hub()
        self.host(do.ChooseGame(game))
        rules = GAMES[game]

        def deal(setup, luck):
            start = rules.deal(setup, luck)
            players = _recast(start.players, {str(name): role for name, role in (roles or {}).items()})
            return msgspec.structs.replace(start, players=players, **(dealt or {}))

        with patch.dict(GAMES, {game: dataclasses.replace(rules, deal=deal)}):
            self.host(do.StartGame())
        return self.guests

    def everyone_looks(self):
        for guest in self.living:
            guest.taps().peeks()

    def votes(self, out):
        """The house names `out` (None for nobody), whichever way it votes, and the drum roll ends.

        With ballots, `out` may be a dict of voter to target; voters that it leaves out abstain.
        """
        self.waits_for("vote")
        if self.state.options.vote == "ballot":
            for voter in [self[name] for name in self.state.awaited]:
                _answer(voter.taps(), out.get(voter) if isinstance(out, dict) else out, ABSTAIN)
        else:
            first, second, *_ = self.living
            if first.taps().can_press(TIE):
                first.presses(ONE).picks(out) if out else first.presses(NOBODY)
            else:
                _answer(first, out, NOBODY)
            second.taps().presses(YES)
        self.waits(self.state.deadline - self.party.played(self.now))


def _answer(guest, target, nobody):
    if guest.can_press(YES):
        guest.presses(YES if target else NO)
    else:
        guest.picks(target or nobody)


def _recast(players, chosen):
    rest = list(players.values())
    for role in chosen.values():
        assert role in rest, f"the game deals too few of {role}"
        rest.remove(role)
    return {name: chosen.get(name) or rest.pop(0) for name in players}
