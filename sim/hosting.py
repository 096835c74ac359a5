"""What the simulated host does to get a game going. Any step may be lost, so each is tried until it shows."""

from contextlib import suppress

from hub.engine.actions import Action, Refusal
from hub.engine.labels import YES
from hub.engine.state import SharedPhase
from hub.party import commands as do
from hub.stations import menus
from sim.booth import Booth
from sim.bots.reading import button_for
from sim.direct_kit import DirectKit
from sim.kit import Kit
from sim.reading import Reading
from sim.script import Script
from sim.world import Attendee, World

LOOK_SECONDS = 1.0


class Host:
    """The first guest, who has the host's page and starts each game at the Gathering Room's station."""

    def __init__(self, kit: Kit | DirectKit, world: World) -> None:
        self._kit = kit
        self._world = world

    def start(self) -> Script[None]:
        while not self._is_dealt():
            yield LOOK_SECONDS
            yield from self._press_start()
        self._booth.lift()

    def start_another(self, game: str, new_evening: bool) -> Script[None]:
        """Once everyone is back from the last game, with a card."""
        guests, room = self._world.guests.values(), self._kit.view.gathering_room
        for guest in guests:
            if guest.walk or guest.room != room:
                self._world.set_off(guest, room)
        while any(guest.walk or not guest.uid for guest in guests):
            yield LOOK_SECONDS
        if new_evening:
            yield from self._begin_an_evening()
        while not self._is_dealt():
            if command := self._command_needed(game):
                self._send(command)
            elif absentee := self._absentee():
                yield from self._tap_and_press(absentee, menus.JOIN_IN)
            else:
                yield from self._press_start()
            self._booth.lift()
            yield LOOK_SECONDS

    @property
    def _booth(self) -> Booth:
        return self._world.booths[self._kit.view.gathering_room]

    def _is_dealt(self) -> bool:
        match = self._kit.view.match
        return match is not None and match.phase != SharedPhase.OVER

    def _begin_an_evening(self) -> Script[None]:
        last = self._kit.view.evening.number
        while (view := self._kit.view).evening.number == last:
            self._send(do.During(view.occasion, do.NewEvening()))  # as the page does, so it counts once
            yield LOOK_SECONDS

    def _command_needed(self, game: str) -> Action | None:
        view = self._kit.view
        if view.evening.unseen:  # the hub has restarted, and asks
            return do.SameEvening()
        if view.lobby.game != game:
            return do.ChooseGame(game)
        stray_cards = (guest.number for guest in view.lobby.guests if guest.name not in self._world.guests)
        return next(map(do.Remove, stray_cards), None)

    def _absentee(self) -> Attendee | None:
        return next(
            (self._world.guests[each.name] for each in self._kit.view.lobby.guests if each.away), None
        )

    def _send(self, command: Action) -> None:
        with suppress(Refusal):  # the page was behind the hub
            self._kit.command(command)

    def _press_start(self) -> Script[None]:
        host = next(iter(self._world.guests.values()))
        start = menus.REMATCH if self._kit.view.match else menus.START
        yield from self._tap_and_press(host, start, YES)

    def _tap_and_press(self, guest: Attendee, *labels: str) -> Script[None]:
        page = yield from self._booth.tap(guest.uid)
        for label in labels:
            page = yield from _press(self._booth, page, label)


def _press(booth: Booth, page: Reading | None, label: str) -> Script[Reading | None]:
    yield 0.6
    return (yield from booth.press(button_for(page, label))) if page and page.offers(label) else None
