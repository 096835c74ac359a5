"""The simulator's bots play whole games in Chromium, by touch alone, in a context that is not secure."""

import threading
from contextlib import ExitStack, contextmanager
from functools import partial

import pytest
from playwright.sync_api import expect

from hub.engine.settings import Options
from hub.files.house import DEFAULT_ROOMS, House
from hub.games.catalog import GAMES
from hub.host.server import HostServer
from hub.language import translator
from hub.party import commands as do
from hub.stations.browser.server import StationServer
from room_node.wire.messages import LEFT, RIGHT, StationStatus
from sim.booth import Booth
from sim.browser import code_for
from sim.evening import Evening
from sim.kit import Kit
from sim.reading import Reading
from tests.hub.stations.browser.served import SEEN_MS, Handset
from tests.loopback import HOST

ROOMS = DEFAULT_ROOMS[:3]
CHEAP_TO_DRAW = {"reduced_motion": "reduce", "device_scale_factor": 0.25}
PLAYERS = {"sus": 6, "killer": 8, "slasher": 5}


class ChromiumKit(Kit):
    """The virtual clock stands still while a page is being touched, and only then may the server run."""

    def __init__(self, browser, stack, *args, phones):
        self.browser, self.stack, self.lock = browser, stack, threading.Lock()
        self.last_peek = None
        self.numbers = {}  # of the guests who have no card, by their bot's UID
        self.lock.acquire()
        super().__init__(*args, phones=phones)

    def start_hub(self):
        super().start_hub()
        self.hub.watchers = [self._tell_the_bots]
        stations = partial(StationServer, self.hub.browsers, self._enqueue, lambda: self.view.wording)
        self.server = HostServer(HOST, 0, "token", GAMES, lambda: self.view, float, None, in_front=stations)
        self.stack.enter_context(self.server)
        self.stack.callback(self.lock.release)

    def _tell_the_bots(self, view):
        """Later, since one of them is in the middle of the touch that changed the view."""
        for watcher in self.watchers:
            self._clock.after(0, partial(watcher, view))

    def _enqueue(self, job):
        with self.lock:
            self.on_hub(lambda: job(self._clock.now))
            peeks = (self.hub.last_reply(device.station).peek for device in self.party.lobby.devices)
            self.last_peek = next(filter(None, peeks), self.last_peek)

    @contextmanager
    def serving(self):
        self.lock.release()
        try:
            yield
        finally:
            self.lock.acquire()

    def _phone(self, room):
        return ChromiumBooth(self, self._clock, room)

    def say(self, text):
        return translator(self.view.wording)(text)

    def offers(self, room):
        with self.lock:
            self.command(do.PairStation(room))
            return self.party.pairing.offer.code


class ChromiumBooth(Booth):
    def __init__(self, kit, clock, room):
        super().__init__()
        self.kit, self.clock, self.touches = kit, clock, 0
        self.numbers = kit.numbers
        with kit.serving():
            self.handset = Handset(kit.browser, kit, **CHEAP_TO_DRAW).pairs(room)
        kit.stack.callback(self.handset.close)
        assert self.handset.page.evaluate("isSecureContext") is False
        self.station = kit.party.lobby.devices[-1].station
        self._beat()

    def _beat(self):
        """The page beats by the real clock, so it is spoken for by the virtual one."""
        hub = self.kit.hub
        status = StationStatus("ready", hub.browsers._outlets[self.station].boot, *hub.scenes(self.station))
        self.kit.on_hub(lambda: hub.hear(self.station, lambda: status, self.clock.now))
        self.clock.after(2, self._beat)

    @contextmanager
    def at_rest(self):
        with self.kit.serving():
            if self.kit.hub.scenes(self.station)[1]:
                self.handset.finishes()
            expect(self.handset.page.locator("main.rest")).to_be_visible()
            yield self.handset

    def _read(self, seconds):
        reply = self.kit.hub.last_reply(self.station)
        self.touches += 1
        yield seconds
        return reply.turn and Reading(reply.turn)

    def tap(self, uid):
        yield 2  # to find their name and pictures
        holder = self.kit.party.lobby.holder(uid)
        number = holder.number if holder else self.numbers.get(uid)
        with self.at_rest() as handset:
            if number:
                handset.taps(number, code_for(number))
            elif self.kit.stations:  # a mixed house: the guest needs a card too
                handset.reads_a_card({"key": digit} for digit in uid)
                handset.shows("You are guest")
            else:
                number = self.numbers[uid] = len(self.numbers) + 1
                handset.joins(f"Newcomer {number}", code_for(number))
        return (yield from self._read(0.1))

    def choose_pictures(self, number):
        if self.kit.party.lobby.guest(number).code:
            self.kit.command(do.AwaitSpare(None))
        else:
            with self.at_rest() as handset:
                handset.taps(number, code_for(number) * 2)
        yield 1

    def lift(self):
        """The next guest touches "I'm finished", if the screen is still up."""

    def listen(self, uid):
        raise AssertionError("a phone has a screen")

    def press(self, button):
        if not self.kit.hub.scenes(self.station)[1]:  # the game has moved on, and cleared the screen
            return None
        meant = self.kit.hub.last_reply(self.station).turn.buttons[button]
        with self.kit.serving():
            assert self.handset.labels[button] == self.kit.say(meant)
            self.handset.touch(self.handset.page.locator(".option").nth(button))
        return (yield from self._read(0.3))

    def hold(self, button):
        if not self.kit.hub.scenes(self.station)[1]:
            return None
        if button != LEFT:
            with self.kit.serving():
                self.handset.touches("Alarm" if button == RIGHT else "Menu")
            return (yield from self._read(0.3))
        with self.kit.serving():
            shown = self.handset.holds_role()
            role = self.kit.last_peek
            self.handset.skips(SEEN_MS)
            while self.kit.hub.last_reply(self.station).peek:
                self.handset.page.wait_for_timeout(20)
            self.handset.lifts()
        assert shown.splitlines()[0] == self.kit.say(role.text).splitlines()[0]
        yield 1
        return Reading(role)


@pytest.mark.slow
@pytest.mark.parametrize("phones", [ROOMS, ROOMS[::2]], ids=["browsers only", "mixed"])
@pytest.mark.parametrize("game", GAMES)
def test_a_whole_game(browser, game, phones):
    house = House(ROOMS, game=game, options=Options(vote="ballot", cards_per_room=4))
    with ExitStack() as outer, ExitStack() as stack:
        make_kit = partial(ChromiumKit, browser, stack, phones=[room.name for room in phones])
        evening = Evening(house, PLAYERS[game], 1, make_kit)
        outer.enter_context(evening)  # so that its journal outlasts the server
        match = evening.play()
        assert match.state.end.winner
        headline = evening.kit.say(match.view.notice.headline)
        for booth in evening.kit.phones.values():
            with booth.at_rest() as handset:
                handset.shows(headline)
        assert sum(booth.touches for booth in evening.kit.phones.values()) >= PLAYERS[game]
