"""From a flashed card to a won game, with a power cut on the way."""

import base64
import secrets
from urllib.parse import urlsplit

from tests.pi import prove_network, prove_no_router, prove_page
from tests.pi.guests import NAMES
from tests.pi.kit import GATHERING_ROOM, Kit
from tests.pi.party import UNITS, let_the_tv_catch_up, party_at
from tests.pi.pi import WEB, Pi
from tests.pi.stations import HostPage
from tests.pi.tools import must, say, wait_for
from tests.pi.tv import Tv, glow, qr_codes, shows_the_party

GLES = "/usr/lib/aarch64-linux-gnu/libGLESv2.so.2"


def prove(folder):
    kit = Kit(folder)
    kit.init()
    with Pi(folder) as pi:
        pi.new_card()
        with pi.card_in_a_reader() as card:
            kit.image(card, hostname="lounge")
            kit.flash(card, "--hub", "--station", GATHERING_ROOM)
        pi.install()
        play(pi, kit)
        pi.shut_down()
        prove_no_router.prove(pi, kit)


def play(pi, kit):
    tv = Tv(pi)
    say("The Pi starts again")
    pi.switch_on()
    link = claim_the_controls(pi, tv)
    must("the secrets have left the boot partition", not pi.succeeds("ls /boot/firmware/roomcard-setup/"))
    prove_network.wifi_is_safe(pi)

    with party_at(pi, kit.key, link) as (host, guests):
        guests.enrol()
        say("ok: six cards join at the installed station")
        let_the_tv_catch_up(pi)
        tv.picture("lobby")
        prove_page.change_a_timer(host)
        guests.deal()
        for name in NAMES:
            guests.draw_card(name)
        for name in NAMES[:3]:
            guests.finish_card(name)
        save_the_stations_screen(pi)
        nothing_has_failed(pi)
        pi.save_log()
        guests.finish_card(NAMES[3])
        before = pi.record()
        say("The power is cut in mid-game")
        pi.cut_power()

    pi.switch_on()
    with party_at(pi, kit.key, link) as (host, guests):
        must("the game comes back paused", host.state()["paused"])
        must(f"with all of its {len(before)} events", pi.record()[: len(before)] == before)
        prove_page.the_timer_is_kept(pi, host)
        tv.wait_for_picture("paused", shows_the_party)
        host.do("resume")
        for name in NAMES[4:]:
            guests.finish_card(name)
        say("ok: the cards that were drawn before the cut are finished after it")
        gather_and_win(pi, tv, host, guests)
        host.do("to_lobby")
        prove_page.the_story_and_the_paper_download(pi, host)
        prove_page.a_new_room_takes_a_station(pi, kit, host)
    the_record_is_kept(pi, before)
    nothing_has_failed(pi)
    prove_network.wifi_is_safe(pi)
    prove_network.name_comes_back(pi)
    a_dark_tv_says_why(pi, link)


def claim_the_controls(pi, tv):
    """Returns the link that the host's phone then has."""
    scanned = tv.wait_for_code("lobby", "http://")
    leads_to_the_hub = "//192.168.1.20:" in scanned
    must("the TV shows the lobby, whose code leads to the hub's Wi-Fi address", leads_to_the_hub, scanned)
    page, _, code = scanned.partition("#claim=")
    credential = secrets.token_hex(24)
    host = HostPage(pi.ports[WEB], credential)
    host.claim(code)
    wait_for("the claim", lambda: not host.state()["controls"]["on_tv"])
    let_the_tv_catch_up(pi)
    tv.wait_for_picture("claimed", lambda path: not qr_codes(path))
    say("ok: the first scan claims the host's controls, and the TV hides its code")
    return f"{page}#{credential}"


def gather_and_win(pi, tv, host, guests):
    (killer,), (victim, finder, *_) = guests.with_role("killer"), guests.with_role("family")

    def a_quiet_spell():
        start = tv.sound_so_far()
        let_the_tv_catch_up(pi)
        return tv.loud_seconds(start) == 0 and tv.sound_so_far()

    quiet_from = wait_for("the TV to finish its announcement", a_quiet_spell)
    must("while they do their tasks the TV is quiet, and blue", glow(tv.picture("play")) == "blue")

    guests.call_gathering(finder)
    tv.wait_for_picture("alarm", lambda path: glow(path) == "red")
    say("ok: a held button puts the alarm on the TV")
    wait_for("the alarm's sound", lambda: tv.loud_seconds(quiet_from) >= 1)
    say("ok: and the alarm reaches the sound card")

    guests.answer_roll_call(victim, killer)
    guests.vote_out(killer)
    wait_for("the win", lambda: host.state()["match"]["stage"] == "win")
    let_the_tv_catch_up(pi)
    tv.wait_for_picture("win", lambda path: glow(path) == "green")
    say("ok: the TV shows the win")


def the_record_is_kept(pi, beginning):
    (record,) = pi.finished_games()
    must("the Family wins by voting the Killer out", record[-1].get("reason") == "killers_out", record[-1])
    must("and one record holds the whole game", record[: len(beginning)] == beginning)


def a_dark_tv_says_why(pi, link):
    pi.run(f"mount --bind /dev/null $(realpath {GLES}); systemctl restart roomcard-hub")
    host = HostPage(pi.ports[WEB], urlsplit(link).fragment)
    trouble = wait_for("the TV's trouble", lambda: host.state()["tv_trouble"], pause=5)
    must("without its graphics library the TV says why on the host's page", "libgles2" in trouble, trouble)
    must("and in the log", "libgles2" in pi.run("journalctl --boot --unit roomcard-hub"))


def save_the_stations_screen(pi):
    folder = "/run/roomcard-station"
    picture = pi.run(
        f"cd {folder}; echo look >pins; until [ -e screen.png ]; do sleep 1; done; base64 screen.png"
    )
    (pi.folder / "station.png").write_bytes(base64.b64decode(picture))


def nothing_has_failed(pi):
    failed = pi.run("systemctl --failed --no-legend")
    must("no unit has failed", not failed, failed)
    must("neither the hub nor the station was restarted", not any(map(pi.restarts, UNITS)))
    log = pi.run("journalctl --boot --unit 'roomcard-*' --output cat")
    must("their logs have no traceback", "Traceback" not in log, log)
