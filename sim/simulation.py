"""A simulation: guests arrive, enrol, and play a game to its end. One seed gives one game."""

from collections.abc import Callable, Sequence
from random import Random
from typing import Any, Generic, Self, TypeVar

from hub.engine.match import Match
from hub.engine.setup import Luck
from hub.engine.state import SharedPhase
from hub.engine.view import Stage
from hub.party.commands import AwaitSpare, AwaitTags, Rename
from hub.party.view import PartyView
from sim.bare import TAGS
from sim.booth import Booth
from sim.bots.actor import Mind
from sim.bots.bot import Bot
from sim.bots.temperament import USUAL, Temperament
from sim.clock import Clock
from sim.direct_kit import DirectKit
from sim.hosting import Host
from sim.kit import Kit
from sim.scenario import Scenario
from sim.script import Runner, Script
from sim.stalls import StallWatch
from sim.world import Attendee, Senses, World

K = TypeVar("K", bound=Kit | DirectKit)
MakeKit = Callable[[Scenario, Clock, Luck, Random], K]


class Simulation(Generic[K]):
    """A kit, its guests and their bots, on one virtual clock. `Evening` makes one from the catalogs.

    `make_kit` is `Kit` or `DirectKit`, or one of them with its other arguments filled in.
    """

    def __init__(
        self,
        scenario: Scenario,
        bot: type[Bot],
        names: Sequence[str],
        seed: int,
        make_kit: MakeKit[K],
        temperament: Temperament = USUAL,
    ) -> None:
        self.seed = seed
        self.game_number = 1
        self.clock = Clock()
        self.kit: K = make_kit(scenario, self.clock, Luck.seeded(seed), self._rng("buttons"))
        self._phones = self.kit.phones if isinstance(self.kit, Kit) else {}
        booths = {
            room.name: self._phones.get(room.name) or self.kit.booths[room.name]
            for room in scenario.house.rooms
        }
        self.world = World(self.clock, booths, self._rng("walks"))
        self.bots: dict[str, Bot] = {}
        self._bot_type = bot
        self._temperament = temperament
        cards = self._rng("cards")
        for name in names:
            uid = (b"\x04" + cards.randbytes(cards.choice((3, 6)))).hex().upper()
            self.world.guests[name] = Attendee(name, uid, scenario.house.gathering_room)
            self.seat_bot(name)
        self.over = False
        self._moment: object = None
        self.kit.watchers.append(self._on_view)
        self._host = Runner(self.clock)
        self._host.start(self._open_the_party())

    def seat_bot(self, name: str) -> Bot:
        """A new bot, which knows nothing yet, becomes this guest."""
        streams = self._rng(name), self._rng(f"guesses of {name}")
        mind = Mind(self.world, self.world.guests[name], lambda: self.kit.view, *streams, self._temperament)
        self.bots[name] = bot = self._bot_type(mind)
        return bot

    def unseat_bot(self, name: str) -> None:
        """The guest stands still until a person, or a new bot, moves them."""
        self.bots.pop(name).runner.stop()
        guest = self.world.guests[name]
        guest.senses, guest.doing = Senses(), ""

    def _rng(self, purpose: str) -> Random:
        later_game = f" game {self.game_number}" if self.game_number > 1 else ""
        return Random(f"{purpose} {self.seed}{later_game}")

    def _start_another(self, bot: type[Bot], game: str, new_evening: bool) -> None:
        """The same guests get up again, with new bots, and the host sees to the deal."""
        self.game_number += 1
        self.over, self._moment, self._bot_type = False, None, bot
        for name in list(self.bots):
            self.unseat_bot(name)
        for name, guest in self.world.guests.items():
            guest.get_up()
            self.seat_bot(name)
        self._host.start(Host(self.kit, self.world).start_another(game, new_evening))

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        for runner in (self._host, *(bot.runner for bot in self.bots.values())):
            runner.stop()
        self.kit.close()

    @property
    def match(self) -> Match[Any] | None:
        return self.kit.party.match

    def play(self, after_each_step: Callable[[], None] | None = None) -> Match[Any]:
        """Play to the end. Raises `StuckError` soon after the game stops making progress."""
        clock, watch = self.clock, StallWatch(self.kit, self.bots, self.clock.now)
        while not self.over:
            if not clock.step():
                raise watch.error("nobody has anything left to do")
            if clock.now >= watch.looks_at:
                watch.look(clock.now)
            if after_each_step:
                after_each_step()
        assert self.match is not None
        return self.match

    def _open_the_party(self) -> Script[None]:
        booth = self.world.booths[self.kit.house.gathering_room]
        yield 1.0
        for number, guest in enumerate(self.world.guests.values(), 1):
            while len(self.kit.view.lobby.guests) < number:
                yield from booth.tap(guest.uid)
                yield 0.5
            self.kit.command(Rename(number, guest.name))
            if phone := next(iter(self._phones.values()), None):
                self.kit.command(AwaitSpare(number))
                yield from phone.choose_pictures(number)
        while self.kit.view.lobby.tags < len(TAGS) and any(room.bare for room in self.kit.house.rooms):
            self.kit.command(AwaitTags())
            for uid in TAGS.values():
                yield from booth.tap(uid)
                yield 0.5
            self.kit.command(AwaitTags(waiting=False))
        yield from self._start(booth)

    def _start(self, booth: Booth) -> Script[None]:
        return Host(self.kit, self.world).start()

    def _on_view(self, view: PartyView) -> None:
        """Everyone hears the alarm and sees the TV change."""
        match = view.match
        if not self._moment and (match is None or match.phase == SharedPhase.OVER):
            return  # the deal is yet to come
        if match is None:  # a practice is over, or a person left at the deal and too few remain
            self.over = True
            for bot in self.bots.values():
                bot.runner.stop()
            return
        moment = view.paused, match.redeals, match.phase, match.since
        if moment == self._moment:
            return
        if not self._moment:
            self._send_to_the_bench(view)
        self._moment = moment
        self.over = match.phase == SharedPhase.OVER
        if match.phase != SharedPhase.VOTE and not view.paused:
            self.world.hands.clear()
        if match.notice.stage == Stage.CLOCK:
            self.world.remarks.clear()
        for bot in self.bots.values():
            bot.react()

    def _send_to_the_bench(self, view: PartyView) -> None:
        for name in (guest.name for guest in view.lobby.guests if guest.number in view.lobby.benched):
            self.world.guests[name].out = self.world.guests[name].benched = True
            if name in self.bots:
                self.unseat_bot(name)
