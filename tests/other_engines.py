"""The system's Firefox and WebKitGTK, which Playwright can't drive. Both take WebDriver's commands.

Debian has no geckodriver, so Firefox gets them over Marionette, its own socket.
"""

import base64
import json
import os
import select
import shutil
import signal
import socket
import subprocess
import time
from contextlib import ExitStack, closing, contextmanager, suppress
from http.client import HTTPConnection
from itertools import count

import pytest
from PIL import ImageGrab

from tests.browser import HUB_NAME
from tests.loopback import HOST, listening
from tests.processes.kit import free_port

PATIENCE = 60  # seconds, for any one step
# The middle of a control, once the touch guard would let a touch through. It stops the click of any other.
AIM = """
  const [selector, text] = arguments;
  const target = [...document.querySelectorAll(selector)].find((each) => each.textContent.includes(text));
  if (!target) return null;
  target.scrollIntoView({ block: "center" });
  target.addEventListener("click", () => (document.body.dataset.touched = "yes"));
  document.body.dataset.touched = "";
  const box = target.getBoundingClientRect();
  const middle = [Math.round(box.left + box.width / 2), Math.round(box.top + box.height / 2)];
  return target.hasAttribute("aria-disabled") ? null : middle;
"""


def wait_for(look, what):
    give_up = time.monotonic() + PATIENCE
    while not (found := look()):
        if time.monotonic() > give_up:
            raise TimeoutError(f"Never saw {what}, in {PATIENCE} s.")
        time.sleep(0.1)
    return found


class Window:
    """`send` takes a command's name in Marionette, and its parameters."""

    def __init__(self, send, host, pointer, display=""):
        self._driver, self._pointer, self._display = send, pointer, display
        self.host = host  # a name for loopback that is no secure context

    def _send(self, name, parameters):
        try:
            return self._driver(name, parameters)
        except TimeoutError:
            pytest.fail(f"The browser did not answer {name} in {PATIENCE} s: {parameters}")

    def opens(self, url):
        self._send("Navigate", {"url": url})

    def runs(self, script, *args):
        return self._send("ExecuteScript", {"script": script, "args": args})

    def text(self, selector="body"):
        return self.runs("return document.querySelector(arguments[0]).innerText", selector)

    def waits_for(self, look, what):
        try:
            return wait_for(look, what)
        except TimeoutError as error:
            pytest.fail(f"{error} The page reads: {self.text()!r}")

    def shows(self, text):
        self.waits_for(lambda: text.lower() in self.text().lower(), repr(text))

    def _acts(self, *actions):
        finger = {"type": "pointer", "id": "finger", "parameters": {"pointerType": self._pointer}}
        self._send("PerformActions", {"actions": [finger | {"actions": actions}]})

    def presses(self, selector, text="", *then):
        x, y = self.waits_for(lambda: self.runs(AIM, selector, text), f"{selector} {text}")
        self._acts({"type": "pointerMove", "x": x, "y": y}, {"type": "pointerDown", "button": 0}, *then)

    def lifts(self):
        self._acts({"type": "pointerUp", "button": 0})

    def touches(self, selector, text=""):
        """Again, if the page moved under the finger and so ignored it."""

        def is_taken():
            self.presses(selector, text, {"type": "pointerUp", "button": 0})
            return self.runs("return document.body.dataset.touched")

        self.waits_for(is_taken, f"a touch of {selector} {text} count")

    def screenshot(self, path):
        if self._display:  # WebKit's own waits for the next paint, which on a still page never comes
            ImageGrab.grab(xdisplay=self._display).save(path)
        else:
            path.write_bytes(base64.b64decode(self._send("TakeScreenshot", {"full": False})))


def _program(*names):
    found = next(filter(None, map(shutil.which, names)), None)
    return found or pytest.fail(f"{names[0]} is not installed. On Debian, ./check-slow installs it.")


@contextmanager
def _running(*command, **options):
    """In a group of its own, so that a browser that hangs ends with its driver."""
    with subprocess.Popen(command, stderr=subprocess.DEVNULL, start_new_session=True, **options) as process:
        try:
            yield process
        finally:
            process.terminate()
            with suppress(subprocess.TimeoutExpired):
                process.wait(10)
            with suppress(ProcessLookupError):
                os.killpg(process.pid, signal.SIGKILL)


@contextmanager
def firefox(folder):
    """ROOMCARD_FIREFOX chooses another, such as an old one."""
    chosen, port = os.environ.get("ROOMCARD_FIREFOX"), free_port()
    program = _program(*([chosen] if chosen else ["firefox-esr", "firefox"]))
    settings = {
        "marionette.port": port,
        "network.dns.localDomains": HUB_NAME,
        "network.dns.forceResolve": HOST,  # so that it can't call home
        "network.proxy.type": 0,
        "dom.w3c_touch_events.enabled": 1,
    }
    lines = (f"user_pref({json.dumps(key)}, {json.dumps(value)});" for key, value in settings.items())
    (folder / "user.js").write_text("\n".join(lines))
    flags = "--headless", "--marionette", "--no-remote", "--profile", folder
    with _running(program, *flags, env=os.environ | {"HOME": str(folder)}):
        wait_for(lambda: listening(port), "Firefox start")
        with socket.create_connection((HOST, port), PATIENCE) as line, line.makefile("rb") as answers:
            ids = count(1)

            def read():
                return json.loads(answers.read(int(b"".join(iter(lambda: answers.read(1) or b":", b":")))))

            def send(name, parameters):
                message = json.dumps([0, next(ids), f"WebDriver:{name}", parameters]).encode()
                line.sendall(b"%d:%s" % (len(message), message))
                *_, error, result = read()
                assert not error, error
                return result.get("value", result) if result else None

            read()  # its greeting
            version = send("NewSession", {})["capabilities"]["browserVersion"]
            send("SetWindowRect", {"width": 450, "height": 800})
            yield Window(send, HUB_NAME, "touch" if int(version.partition(".")[0]) >= 115 else "mouse")


_ROUTES = {"Navigate": "url", "ExecuteScript": "execute/sync", "PerformActions": "actions"}


@contextmanager
def webkit(folder):
    """WebKitGTK's driver has no touch, so its finger is a mouse."""
    port = free_port()

    def ask(path, body):
        with closing(HTTPConnection(HOST, port, timeout=PATIENCE)) as driver:
            driver.request("POST", path, json.dumps(body))
            answer = driver.getresponse()
            value = json.load(answer)["value"]
        assert answer.status == 200, value
        return value

    def send(name, parameters):
        return ask(f"{session}/{_ROUTES[name]}", parameters)

    with ExitStack() as stack:
        screen = stack.enter_context(_running(_program("Xvfb"), "-displayfd", "1", stdout=subprocess.PIPE))
        wait_for(lambda: select.select([screen.stdout], [], [], 0)[0], "Xvfb start")
        env = os.environ | {
            "DISPLAY": f":{int(screen.stdout.readline())}",
            "HOME": str(folder),
            "WEBKIT_DISABLE_COMPOSITING_MODE": "1",
        }
        stack.enter_context(_running(_program("WebKitWebDriver"), f"--port={port}", env=env))
        wait_for(lambda: listening(port), "WebKit's driver start")
        wanted = {"capabilities": {"alwaysMatch": {"proxy": {"proxyType": "direct"}}}}
        session = "/session/" + ask("/session", wanted)["sessionId"]
        yield Window(send, "[::ffff:7f00:1]", "mouse", env["DISPLAY"])
