"""With wifi = "own", the hub runs the Wi-Fi, and a phone and a station join it."""

import base64
import json
import re
import secrets
import shlex
from urllib.parse import urlsplit

from tests.pi.kit import HOUSE
from tests.pi.pi import PROOF
from tests.pi.tools import empty_folder, must, say, wait_for
from tests.pi.tv import Tv

RADIOS = f"sh {PROOF}/radios.sh"
HUB = "10.42.0.1"
NEW_CARD = "04FFEEDDCCBBAA"


def prove(pi, kit):
    """The installed Pi is flashed as the hub, then as a station. Its other radio is the other end."""
    say(f"== {__doc__}")
    kit.init('wifi = "own"\n' + HOUSE)
    with pi.card_in_a_reader() as card:
        kit.flash(card, "--hub")
    pi.install(cable=False)
    name, password = as_the_hub(pi, kit)

    with pi.card_in_a_reader() as card:
        kit.flash(card, "--station", "Kitchen")
    pi.install(cable=False)
    as_a_station(pi, name, password)


def as_the_hub(pi, kit):
    pi.switch_on(cable=False)
    # As a new hub, whose controls nobody has claimed.
    pi.run("systemctl stop roomcard-hub; rm -r /var/lib/roomcard/*; systemctl start roomcard-hub")
    tv = Tv(pi)
    code = tv.wait_for_code("lobby", "WIFI:")
    link = urlsplit(tv.wait_for_code("lobby", "http://"))
    name, password = re.fullmatch("WIFI:T:WPA;S:(.+);P:(.+);;", code).groups()
    must("the hub runs the Wi-Fi in the TV's code, though the house's is in reach", pi.wifi_name() == name)

    pi.run(f"{RADIOS} join phone {name} {password}")
    security = pi.run("ip netns exec phone wpa_cli -p /run/phone-supplicant status")
    must("a phone joins it by that code, with WPA2", "key_mgmt=WPA2-PSK" in security, security)

    curl, credential = "ip netns exec phone curl --silent --show-error --fail", secrets.token_hex(24)
    claim = json.dumps({"code": link.fragment.removeprefix("claim="), "credential": credential})
    # A slow hub may answer 504, and still do it.
    pi.attempt(f"{curl} --json {shlex.quote(claim)} http://{link.netloc}/claim")

    def state():
        request = f"--header 'Authorization: Bearer {credential}' http://{link.netloc}/api/state"
        return json.loads(pi.run(f"{curl} {request}"))

    must("and opens the host's page by the other code", link.hostname == HUB and state()["rooms"])

    run_a_station_on_the_other_radio(pi, kit)
    wait_for("the station", lambda: any(room["online"] for room in state()["rooms"]), pause=5)
    guests = len(state()["lobby"]["guests"])
    pi.run(f"echo lay {NEW_CARD} >/run/kitchen/pins")
    wait_for("the guest", lambda: len(state()["lobby"]["guests"]) > guests, pause=5)
    say("ok: a card at a station on that Wi-Fi joins the party")

    must("the doctor counts the devices on it", "Devices on it: 1" in doctor_on_the_wifi(pi))
    pi.shut_down()
    return name, password


def run_a_station_on_the_other_radio(pi, kit):
    card = empty_folder(pi.folder / "kitchen-card")
    kit.image(card, hostname="kitchen")
    kit.flash(card, "--station", "Kitchen")
    settings = base64.b64encode((card / "roomcard-setup/settings/station.toml").read_bytes()).decode()
    pi.run(f"""mkdir /run/kitchen
        echo {settings} | base64 --decode >/run/kitchen/station.toml
        systemd-run --working-directory /run/kitchen --setenv PYTHONPATH={PROOF}/pins \\
            ip netns exec phone roomcard node --config station.toml""")


def doctor_on_the_wifi(pi):
    """`roomcard doctor` stops at a board that is not a Pi's, so this check is called by itself."""
    code = "from room_node.doctor import machine, system; print(system.wifi(machine.Machine()))"
    return pi.run(f"/opt/roomcard/current/venv/bin/python -B -c {shlex.quote(code)}")


def as_a_station(pi, name, password):
    pi.switch_on(cable=False)
    pi.wait_for_units("roomcard-station", "NetworkManager")
    wait_for("a scan", lambda: "Home" in pi.run("nmcli --get-values SSID device wifi list"), pause=5)
    pi.attempt("nm-online --quiet --timeout 30")
    must("while the hub is off, a station stays off the house's Wi-Fi", pi.wifi_name() is None)
    must("and the doctor says why", "Switch the hub on" in doctor_on_the_wifi(pi))

    pi.run(f"""{RADIOS} serve phone {name} {password} {HUB.removesuffix(".1")}
        printf 'listener 1884\\nallow_anonymous true\\nlog_dest stderr\\n' >/run/broker.conf
        systemd-run --unit broker ip netns exec phone mosquitto -c /run/broker.conf""")
    must(
        "it joins the Wi-Fi from the TV's code when that appears", wait_for("the Wi-Fi", pi.wifi_name) == name
    )
    wait_for("the station's call", lambda: "u'kitchen'" in pi.run("journalctl --unit broker"), pause=5)
    say("ok: and logs in at the hub's address there")
