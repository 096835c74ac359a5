"""A house that serves its pages on loopback, and a driver for a phone's page by touch alone.

    house = ServedHouse()
    with house.server:
        phone = Handset(browser, house).pairs("Kitchen")
        phone.joins("Ana", code_for(1))

Chromium maps a made-up name to loopback, so that the page is in a context that is not secure.
"""

import threading
from functools import partial

from playwright.sync_api import expect

from hub.games.catalog import GAMES
from hub.host.server import HostServer, host_token
from hub.party.pictures import STEPS
from hub.stations.browser.server import StationServer
from room_node.wire.messages import StationStatus
from tests.browser import HUB_NAME
from tests.languages import labelled
from tests.loopback import HOST, KEY
from tests.phones import PhoneHouse

SETTLE_MS = 260  # the page ignores a touch that comes sooner after a new screen
SEEN_MS = 700
# The page's clock moves only when told, like the hub's, so that a slow machine runs no turn out.
SKIPPING_CLOCK = """{
  window.skipped = 0;
  performance.now = () => window.skipped;
  Object.defineProperty(Event.prototype, 'timeStamp', { get: () => window.skipped });
  window.addEventListener('click', () => (window.clicked = true), true);
}"""
AIM = """(target, settle) => {
  window.skipped += settle;
  window.clicked = false;
  target.scrollIntoView({ block: 'nearest' });
  const { x, y, width, height } = target.getBoundingClientRect();
  return [x + width / 2, y + height / 2];
}"""
ANSWERED = """async () => {
  for (let tries = 0; tries < 2000; tries++) {
    if (window.clicked && document.getElementById('page').getAttribute('aria-busy') === 'false') return;
    await new Promise((wake) => setTimeout(wake, 5));
  }
  throw new Error('The touch got no answer.');
}"""
PICTURE_LABELS = {name: label for step in STEPS for name, label in step.items()}


class ServedHouse(PhoneHouse):
    """The test's thread and the server's take turns at the hub, whose clock is virtual."""

    def __init__(self, **plan):
        self.lock = threading.RLock()
        self.beating = []  # Pi stations that are switched on
        super().__init__(**plan)
        self.server = self.serves(0)

    def serves(self, port):
        return HostServer(
            *(HOST, port, host_token(KEY), GAMES),
            lambda: self.view,
            lambda: self.party.played(self.now),
            self.submit,
            offer=lambda: self.party.pairing.offer,
            access=lambda: self.party.access,
            in_front=partial(StationServer, self.hub.browsers, self.enqueue, lambda: self.view.wording),
        )

    def enqueue(self, job):
        with self.lock:
            job(self.now)

    def host(self, action):
        with self.lock:
            super().host(action)

    def waits(self, seconds):
        with self.lock:
            super().waits(seconds)

    def beats(self):
        """A page beats by the real clock, so it is spoken for while the virtual one runs."""
        super().beats()
        for station in self.beating:
            self.hub.hear(
                station, partial(StationStatus, "ready", "boot", *self.hub.scenes(station)), self.now
            )
        for station, outlet in self.hub.browsers._outlets.items():
            if outlet.line:
                self.hub.hear(
                    station, partial(StationStatus, "ready", outlet.boot, *self.hub.scenes(station)), self.now
                )


def _finger_on(target):
    box = target.bounding_box()
    return {"x": box["x"] + box["width"] / 2, "y": box["y"] + box["height"] / 2, "id": 0}


class Handset:
    """Each touch returns once the hub has answered. Only the hold needs Chromium."""

    def __init__(self, browser, house, size=(360, 640), real_time=False, **device):
        self.house, self.faults = house, []
        viewport = {"width": size[0], "height": size[1]}
        self.context = browser.new_context(viewport=viewport, is_mobile=True, has_touch=True, **device)
        if not real_time:
            self.context.add_init_script(SKIPPING_CLOCK)
        self.opens_a_tab()

    def opens_a_tab(self):
        self.page = self.context.new_page()
        self.page.on("pageerror", lambda fault: self.faults.append(fault))
        self.page.on(
            "console", lambda line: "WebSocket connection" in line.text or self.faults.append(line.text)
        )
        self._fingers = self.context.new_cdp_session(self.page)
        return self.page

    @property
    def url(self):
        return f"http://{HUB_NAME}:{self.house.server.port}/s"

    def pairs(self, room=None):
        self.page.goto(f"{self.url}#{self.house.offers(room)}")
        return self.touch(self.page.locator(".main")).touch(self.page.locator(".main"))

    def button(self, label):
        return self.page.get_by_role("button", name=self.house.say(labelled(label)), exact=True)

    def skips(self, milliseconds):
        """Put the page's clock forward, in place of waiting."""
        self.page.evaluate(f"window.skipped += {milliseconds}")

    def touch(self, target):
        self.page.touchscreen.tap(*target.evaluate(AIM, SETTLE_MS))
        self.page.evaluate(ANSWERED)
        return self

    def touches(self, label):
        return self.touch(self.button(label))

    def touches_pictures(self, code):
        for picture in code:
            label = self.house.say(PICTURE_LABELS[picture])
            self.touch(self.page.locator(f".option[aria-label='{label}']"))
        return self

    def types(self, text):
        self.page.get_by_role("textbox").fill(text, force=True)  # its clock may stand still while it settles
        return self

    def joins(self, name, code):
        self.touches("I'm new")
        return self.types(name).touches("Next").touches_pictures(code).touches_pictures(code).finishes()

    def taps(self, number, code):
        return self.touch(self.page.locator(f"button[data-guest='{number}']")).touches_pictures(code)

    def reads_a_card(self, keys):
        """As a USB reader would: all at once. Each key is the options of a `KeyboardEvent`."""
        press = "(key) => document.dispatchEvent(new KeyboardEvent('keydown', key))"
        self.page.evaluate(f"(keys) => keys.forEach({press})", [*keys, {"key": "Enter"}])
        return self

    def finishes(self):
        if self.page.locator(".finish").count():
            self.touch(self.page.locator(".finish"))
        return self

    def holds_role(self):
        """Returns the role, with the finger still down."""
        self.rests_on(self.button("Hold: my role"))
        return self.page.locator("#peek div").inner_text()

    def rests_on(self, target):
        self._resting = _finger_on(target)
        self._fingers.send("Input.dispatchTouchEvent", {"type": "touchStart", "touchPoints": [self._resting]})
        return self

    def presses_long(self, target):
        """It is long by the page's clock. The finger slides a little, so that Chromium makes no click."""
        target.evaluate(AIM, SETTLE_MS)
        self.rests_on(target).skips(1000)
        slid = self._resting | {"x": self._resting["x"] + 20}
        self._fingers.send("Input.dispatchTouchEvent", {"type": "touchMove", "touchPoints": [slid]})
        return self.lifts()

    def touches_with_the_other_hand(self, label):
        """The finger that rests stays down. It does not wait for an answer."""
        self.skips(SETTLE_MS)
        other = _finger_on(self.button(label)) | {"id": 1}
        for kind, points in (("touchStart", [self._resting, other]), ("touchEnd", [other])):
            self._fingers.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": points})
        return self

    def lifts(self):
        self._fingers.send("Input.dispatchTouchEvent", {"type": "touchEnd", "touchPoints": []})
        return self

    def peeks(self):
        """The first look of a deal, which lasts until the hub has counted it."""
        role = self.holds_role()
        self.skips(SEEN_MS)
        self.button("Hold: my role").wait_for(state="detached")
        self.lifts()
        return role

    @property
    def reads(self):
        return self.page.locator("main").inner_text()

    @property
    def labels(self):
        return self.page.locator(".option .label").all_inner_texts()

    def shows(self, text):
        expect(self.page.locator("body")).to_contain_text(text)
        return self

    def close(self):
        self.context.close()
        assert self.faults == []
