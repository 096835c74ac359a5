"""One script, played on the whole simulated kit under different deals, and what tells the evenings apart."""

from contextlib import ExitStack, closing, suppress
from itertools import zip_longest
from math import inf
from random import Random
from typing import NamedTuple
from unittest.mock import patch

from hub.app.commentary import Commentary
from hub.engine.actions import Leave, Peek, Refusal
from hub.engine.match import Match
from hub.engine.settings import Options, Timings
from hub.engine.setup import Luck
from hub.files.house import DEFAULT_ROOMS, House
from hub.games.catalog import GAMES
from hub.games.killer.cast import BAD
from hub.party import commands as do
from sim.bare import TAGS
from sim.clock import Clock
from sim.kit import Kit
from sim.scenario import Scenario
from tests.house import NAMES
from tests.secrecy.guests import Guests
from tests.secrecy.onlooker import CHANNELS, Onlooker, overhear
from tests.secrecy.reveals import parting, reveals

DEALS_TRIED = {"sus": 40, "killer": 300, "slasher": 400}
BRISK = Timings(
    patience=20,
    min_task=2,
    talk=6,
    rescue=90,
    night_visit=6,
    night_walk=1,
    day_talk=15,
    last_words=3,
    debate=12,
)


class Script(NamedTuple):
    game: str
    vote: str
    players: int
    seed: int
    steps: int = 200
    killers: int | None = None
    bare: bool = False
    rules: str = "classic"
    sabotage: bool = True
    guessing: bool = False
    second_game: bool = False  # so there are standings, and a rota for any who have no seat
    options: tuple = ()  # pairs of a key and its value
    calm: bool = False  # nobody sounds the alarm and no room runs out, so the hub's own alarm must come

    def __str__(self):
        return f"{self.game}-{self.vote}{'-bare' * self.bare}{'-party' * (self.rules == 'party')}-{self.seed}"

    def house(self):
        *rooms, last = DEFAULT_ROOMS[:3]
        options = Options(
            vote=self.vote, killers=self.killers, cards_per_room=60 if self.calm else 14, weapon_share=0.6
        )
        if self.rules == "party":  # a goal and piles that leave the ghosts time to play
            options = options.changed(rules=self.rules, goal=5, sabotage=self.sabotage)
        options = options.changed(**dict(self.options))
        return House((*rooms, last._replace(bare=self.bare)), game=self.game, options=options, timings=BRISK)

    def luck(self, deal):
        return Luck(Random(f"public {self.seed}"), Random(f"secret {self.seed} {deal}"))


class Evening:
    """`deal` seeds the roles, the secret luck and the buttons' order. `plant` may tamper with the kit.

    It stops early at the reveal named `until`.
    """

    def __init__(self, script, deal, *, whims=None, plant=None, twin_of=None, until=None):
        self.script, self.clock = script, Clock()
        self.onlooker = Onlooker(self.clock)
        self.reveals, self.actions, self.steps = [], [], []
        self._events_seen = 0
        with ExitStack() as stack:
            stack.enter_context(self.onlooker.reading_logs())
            self.kit = Kit(
                Scenario(script.house(), GAMES),
                self.clock,
                script.luck(deal),
                Random(deal),
                self.onlooker.network,
            )
            stack.enter_context(closing(self.kit))
            self.onlooker.watch(self.kit)
            self.kit.watchers.append(Commentary())
            overhear(self.kit.journal, "commit", self._note_reveals)
            self._deal(whims)
            stack.enter_context(self._noting_actions())
            if plant:
                stack.enter_context(plant(self.kit))
            self._play(twin_of, until)
            self.events = self.kit.party.match.events

    def _deal(self, whims):
        script, kit = self.script, self.kit
        cards = {name: f"04{seat:012X}" for seat, name in enumerate(NAMES[: script.players], 1)}
        self.guests = Guests(kit, self.clock, cards, script.seed, whims, self.onlooker.watch_station)
        self.guests.guessing = script.guessing
        self.guests.calm = script.calm
        self.clock.run(1)
        for number, (name, uid) in enumerate(cards.items(), 1):
            kit.command(do.Enrol(uid))
            kit.command(do.Rename(number, name))
        if script.bare:
            kit.command(do.AwaitTags())
            for uid in TAGS.values():
                kit.command(do.Enrol(uid))
        if script.second_game:
            self._play_a_first_game()
        self.setup = kit.party.setup()
        kit.command(do.StartGame())
        self.clock.run(0.1)

    def _play_a_first_game(self):
        """It is the same in every deal, and its villains walk out."""
        kit, later_luck = self.kit, self.kit.luck
        kit.luck = lambda: Luck.seeded(self.script.seed)
        kit.command(do.StartGame())
        start = kit.party.match.events[0]
        for name in start.players:
            kit.command(Peek(name))
        for name in sorted(_villains(start)):
            kit.command(Leave(name))
            kit.command(do.SetHere(start.seating.numbers[name]))
        assert kit.view.evening.standings
        kit.luck, self.reveals, self._events_seen = later_luck, [], 0

    def _noting_actions(self):
        act = Match.act

        def noted(match, action, now):
            self.actions.append((action, now))
            return act(match, action, now)

        return patch.object(Match, "act", noted)

    def _note_reveals(self, **_):
        if match := self.kit.party.match:
            self.reveals += reveals(match.events, self._events_seen, self.clock.now)
            self._events_seen = len(match.events)

    def _play(self, first, until):
        while self.kit.party.live and len(self.steps) < self.script.steps:
            phase = self.kit.view.match.phase
            self.onlooker.glance()
            self.guests.step()
            self.steps.append((self.clock.now, phase))
            if first and self.reveals != [it for it in first.reveals if it.at <= self.clock.now]:
                break
            if until in (reveal.rule.name for reveal in self.reveals):
                break

    def other_deals(self, count, among):
        """Deals with other villains, which the reveals take longest to tell from this one.

        They are chosen by the rules alone, with no look at what an onlooker would get.
        """
        told, lasting = reveals(self.events), {}
        for deal in range(1, among + 1):
            match = Match.start(self.kit.party.game, self.setup, self.script.luck(deal))
            start = match.events[0]
            if _villains(start) != _villains(self.events[0]):
                lasting[deal] = self._agrees_for(match, told)
        return sorted(lasting, key=lasting.get, reverse=True)[:count]

    def _agrees_for(self, match, told):
        agreed = 0
        for action, now in self.actions:
            seen = len(match.events)
            with suppress(Refusal):
                match.act(action, now)
            for reveal in reveals(match.events, seen):
                if told[agreed : agreed + 1] != [reveal]:
                    return min(it.at for it in (reveal, *told[agreed : agreed + 1]))
                agreed += 1
            if agreed < len(told) and told[agreed].at < now - 0.001:
                return told[agreed].at
        return inf


def _villains(start):
    return {name for name, role in start.players.items() if role in (*BAD, "slasher")}


class Comparison:
    """Two evenings, up to the instant of the first reveal on which they differ."""

    def __init__(self, one, other):
        self.parted_by, on_time = parting(one.reveals, other.reveals)
        self.until = self.parted_by.at if self.parted_by else inf
        self.steps = [phase for _, phase in self._before(other.steps)]
        self.did = {what for _, what in self._before(other.guests.did)}
        self.passed = [reveal.rule.name for reveal in self._before(other.reveals)]
        self.notes, self.leaks = {}, {}
        if not on_time:
            self.leaks["reveals"] = f"{self.parted_by.rule.name} came at {self.until:.2f} s in one deal only"
        for channel in CHANNELS:
            ours, theirs = (self._before(evening.onlooker.notes[channel]) for evening in (one, other))
            self.notes[channel] = len(ours)
            if ours != theirs:
                self.leaks[channel] = next(pair for pair in zip_longest(ours, theirs) if pair[0] != pair[1])

    def _before(self, notes):
        return [note for note in notes if note[0] < self.until]


def compare(script):
    """The script under three deals: the third's guests also differ in every idle choice."""
    first = Evening(script, 0)
    second, third = first.other_deals(2, DEALS_TRIED[script.game])
    twins = Evening(script, second, twin_of=first), Evening(script, third, whims=third, twin_of=first)
    return [Comparison(first, twin) for twin in twins]
