"""The released Roomcard is upgraded over SSH in mid-game, and keeps its journal."""

import shutil

from tests.pi import base, prove_network
from tests.pi.guests import NAMES
from tests.pi.kit import GATHERING_ROOM, RELEASE, RELEASED_HOUSE, USER_DATA, Kit, released_source
from tests.pi.party import link_in_the_log, party_at
from tests.pi.pi import SSH, Pi
from tests.pi.tools import STAMP, cached, copy_disk, must, say, wait_for
from tests.pi.tv import Tv, glow

CURRENT = "readlink /opt/roomcard/current"


def released_hub():
    """A Pi that the release has set up, and its party's folder. It is made once, since it never changes."""

    def build(folder):
        kit = Kit(folder, released_source())
        kit.init(RELEASED_HOUSE)
        with Pi(folder) as pi:
            pi.new_card()
            with pi.card_in_a_reader() as card:
                # With this host name Avahi itself holds the hub's name, which is lost in another way.
                kit.image(card, hostname="roomcard")
                kit.flash(card, "--hub", "--station", GATHERING_ROOM)
            pi.install()

    inputs = (RELEASE, RELEASED_HOUSE, USER_DATA, (base.base_system() / STAMP).read_text())
    return cached("released-hub", inputs, build)


def prove(folder):
    released = released_hub()
    shutil.copytree(released / "party", folder / "party")
    for name in ("root.img", "boot.img", "ssh-key"):
        copy_disk(released / name, folder / name)
    kit = Kit(folder)
    with Pi(folder) as pi:
        pi.switch_on()
        link = link_in_the_log(pi)
        with party_at(pi, kit.key, link) as (host, guests):
            guests.enrol()
            host.do("start_game")
            host.do("call_off")
            host.do("to_lobby")
            guests.deal()
            guests.draw_card(NAMES[0])
        Tv(pi).picture("released")
        before, finished, old = pi.record(), pi.finished_games(), pi.run(CURRENT)
        must("the release has one game finished and one under way", len(finished) == 1 and before)

        say("A pulled plug has emptied netplan's files. The upgrade begins")
        pi.run("truncate --size 0 /etc/netplan/*.yaml")
        said = kit.upgrade(pi.ports[SSH])
        must("`roomcard install` puts a new release in use", pi.run(CURRENT) != old, said)
        pi.shut_down()

        pi.switch_on()
        with party_at(pi, kit.key, link) as (host, guests):
            must("the finished game is kept", pi.finished_games() == finished)
            must("and so is the one under way", pi.record()[: len(before)] == before)
            Tv(pi).wait_for_picture("upgraded", glow)
            host.do("resume")
            guests.finish_card(NAMES[0])
            say("ok: it goes on, with the same cards and the same link")
        wait_for("the Wi-Fi", pi.wifi_name)
        prove_network.wifi_is_safe(pi)
        prove_network.name_comes_back(pi)
