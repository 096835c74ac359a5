"""A house whose hub serves its page on loopback, and a phone to open it on."""

import http.client
import json
import re

from playwright.sync_api import expect

from hub.app.host_routes import WORKER_COMMAND, host_routes
from hub.engine.words import msg_as
from hub.games.catalog import GAMES
from hub.host.server import HostServer, host_token
from hub.host.worker import Worker
from hub.storage.journal import FILE, Journal
from room_node.wire import messages, topics
from tests.hub.games.sus.play import SusHouse
from tests.languages import labelled
from tests.loopback import HOST, KEY

TOKEN = host_token(KEY)
PHONE = {"viewport": {"width": 390, "height": 760}, "is_mobile": True, "has_touch": True}


class HostedHouse(SusHouse):
    """The test's thread and the server's take turns at the hub: `Phone` waits for each answer."""

    store = None  # `EditedHouse` has one

    def __init__(self, data=None, **plan):
        """With a `data` folder, it serves past games and the PDF too."""
        super().__init__(**plan, **({"journal": Journal(data / FILE)} if data else {}))
        self.worker = Worker(WORKER_COMMAND)
        self.routes = (
            host_routes(lambda: self.view, lambda: self.party.house, data, KEY, self.worker, self.store)
            if data
            else ()
        )
        self.submitted = []
        self.tv_trouble = ""
        self._statuses = {}  # each station's last, by its topic
        self.server = self.serves(0)

    def serves(self, port):
        return HostServer(
            HOST,
            port,
            TOKEN,
            GAMES,
            lambda: self.view,
            lambda: self.party.played(self.now),
            self.submit,
            tv_trouble=lambda: self.tv_trouble,
            routes=self.routes,
            store=self.store,
            access=lambda: self.party.access,
        )

    def submit(self, action):
        self.submitted.append(action)
        return super().submit(action)

    def plays_to_a_win(self):
        ana, ben, *_ = self.plays()
        self.gathers({ben: ana})
        self.votes(ana)

    def reports(self, *rooms, state="ready", faults=()):
        """These rooms' stations say how they are; all of them, unless told. They repeat it as time passes."""
        status = messages.encode(messages.StationStatus(state, "boot", faults=faults))
        for room in rooms or self.stations:
            topic = topics.status(self.station(room).id)
            self._statuses[topic] = status
            self.hub.receive(topic, status, self.now)

    def _wake_the_hub(self):
        super()._wake_the_hub()
        for topic, status in self._statuses.items():
            self.hub.receive(topic, status, self.now)

    def fetch(self, path, body=None, token=TOKEN, method=None):
        """Returns the response, with its body as `text`."""
        body = json.dumps(body).encode() if isinstance(body, dict) else body
        link = http.client.HTTPConnection(HOST, self.server.port, timeout=20)
        headers = {} if token is None else {"Authorization": f"Bearer {token}"}
        link.request(method or ("GET" if body is None else "POST"), path, body, headers)
        response = link.getresponse()
        response.body = response.read()
        response.text = response.body.decode(errors="replace")
        link.close()
        return response


class Phone:
    def __init__(self, page, house):
        self.page, self.house = page, house

    def opens(self, tab=None):
        """The page, freshly woken, and on that tab."""
        if self.page.url == "about:blank":
            self.page.goto(self.house.server.url)
        else:
            with self.page.expect_response("**/api/state"):
                self.page.evaluate("document.dispatchEvent(new Event('visibilitychange'))")
        self.page.locator("nav").get_by_role("button", name=self.says(tab or "Now")).tap()
        return self

    def opens_section(self, title):
        self.opens(msg_as("tab", "Set up"))
        self.page.locator("main li").get_by_text(self.says(title), exact=True).tap()
        return self

    def says(self, label):
        """The page's messages go by their English, which is their key in the catalogues."""
        return self.house.say(labelled(label))

    def button(self, label, within=None):
        sheet = self.page.locator("dialog[open]")
        scope = (
            self.page.get_by_label(within, exact=True) if within else sheet if sheet.count() else self.page
        )
        return scope.get_by_role("button", name=self.says(label), exact=True)

    def taps(self, label, within=None):
        """A button that sends nothing."""
        self.button(label, within).tap()
        return self

    def sends(self, label, within=None):
        """A button that sends a command."""
        with self.answer():
            return self.taps(label, within)

    def aims_at(self, label):
        """Where a button is, once it can be tapped."""
        button = self.button(label)
        expect(button).to_be_enabled()
        button.scroll_into_view_if_needed()
        box = button.bounding_box()
        return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2

    def touches(self, point):
        """Whatever is there by now."""
        self.page.touchscreen.tap(*point)

    def answer(self):
        return self.page.expect_response("**/api/command")

    def name_box(self, number):
        return self.page.get_by_label(f"Name of guest {number}", exact=True)

    def shows(self, text):
        expect(self.page.locator("body")).to_contain_text(text, use_inner_text=True)

    def lacks(self, text):
        expect(self.page.locator("body")).not_to_contain_text(re.compile(text, re.I), use_inner_text=True)
