"""The real wakepy on a session bus of the test's own, where the test stands in for the desktop."""

import logging
import subprocess

import pytest
from jeepney import HeaderFields, MessageType, new_method_return
from jeepney.bus_messages import message_bus
from jeepney.io.blocking import open_dbus_connection

from hub.app.awake import staying_awake
from tests.loopback import until

COOKIE = 7
GNOME_IDLE = 8  # the flag that keeps a session from going idle
# With no service folders, so that the bus can start nothing of this computer's.
BUS = """<busconfig><listen>unix:tmpdir=/tmp</listen><policy context="default">
<allow own="*"/><allow send_destination="*"/><allow receive_sender="*"/></policy></busconfig>"""


@pytest.fixture
def desktop(tmp_path, monkeypatch):
    (tmp_path / "bus.conf").write_text(BUS)
    command = "dbus-daemon", "--print-address", f"--config-file={tmp_path / 'bus.conf'}"
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as bus:
        try:
            monkeypatch.setenv("DBUS_SESSION_BUS_ADDRESS", bus.stdout.readline().strip())
            with open_dbus_connection() as connection:
                yield connection
        finally:
            bus.terminate()


def next_call(desktop):
    while (message := desktop.receive(timeout=20)).header.message_type != MessageType.method_call:
        pass
    return message


@pytest.mark.slow
@pytest.mark.skipif("sys.platform != 'linux'", reason="D-Bus is how Linux is asked")
@pytest.mark.parametrize("service", ["org.gnome.SessionManager", "org.freedesktop.ScreenSaver"])
def test_a_linux_desktop_is_asked_to_stay_awake_until_the_party_ends(desktop, service, caplog):
    caplog.set_level(logging.INFO)
    desktop.send_and_get_reply(message_bus.RequestName(service))
    with staying_awake():
        asked = next_call(desktop)
        desktop.send(new_method_return(asked, "u", (COOKIE,)))
        assert asked.header.fields[HeaderFields.member] == "Inhibit"
        assert "gnome" not in service or asked.body[-1] & GNOME_IDLE
        until(lambda: "will stay awake" in caplog.text)
        # A desktop forgets the request of whoever hangs up.
        is_still_there = message_bus.NameHasOwner(asked.header.fields[HeaderFields.sender])
        assert desktop.send_and_get_reply(is_still_there).body == (True,)
    released = next_call(desktop)
    assert (released.header.fields[HeaderFields.member].lower(), released.body) == ("uninhibit", (COOKIE,))
