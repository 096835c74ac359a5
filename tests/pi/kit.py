"""The host's computer: a party's folder, and `roomcard` as it is now or as it was released."""

import hashlib
import os
import sys

from tests.pi.tools import REPO, cached, run

RELEASE = "2f5ef53"
ROOMS = {"Living Room": "living-room", "Kitchen": "kitchen", "Bedroom": "bedroom"}
GATHERING_ROOM = "Living Room"
# Nothing hurries a slow machine, and nothing waits for long.
HOUSE = """\
rooms = [{name = "Living Room"}, {name = "Kitchen"}, {name = "Bedroom"}]

[options]
vote = "ballot"
cards_per_room = 20
checked_cards = false

[timings]
min_task = 0
talk = 5
patience = 600
rescue = 3600
"""
RELEASED_HOUSE = HOUSE.replace("checked_cards = false\n", "")  # it has none, and would refuse the setting

# What Imager 2 writes for Trixie, with a user who may log in by key.
CONFIG = "dtparam=audio=on\ndtoverlay=vc4-kms-v3d\n"
CMDLINE = "console=tty1 root=/dev/vda rootwait ds=nocloud;i=imager-1 cfg80211.ieee80211_regdom=GB\n"
USER_DATA = """\
#cloud-config
manage_resolv_conf: false
hostname: {hostname}
manage_etc_hosts: true
packages:
- avahi-daemon
apt:
  preserve_sources_list: true
user:
  name: ana
  shell: /bin/bash
  lock_passwd: true
  ssh_authorized_keys:
    - "{public_key}"
  sudo: ALL=(ALL) NOPASSWD:ALL
ssh_pwauth: false
runcmd:
  - [ systemctl, enable, --now, ssh ]
"""
NETWORK_CONFIG = f"""\
network:
  version: 2
  ethernets:
    eth0:
      dhcp4: true
      optional: true
  wifis:
    wlan0:
      dhcp4: true
      regulatory-domain: "GB"
      access-points:
        "Home":
          password: "{hashlib.pbkdf2_hmac("sha1", b"our house", b"Home", 4096, 32).hex()}"
      optional: true
"""


class Kit:
    """`source` is the tree whose `roomcard` is run."""

    def __init__(self, folder, source=REPO):
        self.party = folder / "party"
        self.ssh_key = folder / "ssh-key"
        self._folder, self._source = folder, source

    def roomcard(self, *words, **environment):
        environment = {**os.environ, "PYTHONPATH": str(self._source), **environment}
        return run(sys.executable, "-m", "roomcard", *words, cwd=self._source, env=environment)

    def init(self, house=HOUSE):
        self.roomcard("init", self.party)
        (self.party / "house.toml").write_text(house)

    @property
    def key(self):
        return bytes.fromhex((self.party / "kit.key").read_text().split()[-1])

    def image(self, card, hostname):
        """Do Imager's part."""
        if not self.ssh_key.exists():
            run("ssh-keygen", "-q", "-t", "ed25519", "-N", "", "-C", "ana", "-f", self.ssh_key)
        public_key = self.ssh_key.with_suffix(".pub").read_text().strip()
        card.mkdir(exist_ok=True)
        (card / "config.txt").write_text(CONFIG)
        (card / "cmdline.txt").write_text(CMDLINE)
        (card / "meta-data").write_text("instance-id: imager-1\n")
        (card / "user-data").write_text(USER_DATA.format(hostname=hostname, public_key=public_key))
        (card / "network-config").write_text(NETWORK_CONFIG)

    def flash(self, card, *part):
        self.roomcard("flash", card, "--house", self.party, *part)

    def upgrade(self, ssh_port):
        """`roomcard install` takes no port, so it gets an `ssh` that knows the way."""
        options = f"-F none -p {ssh_port} -i '{self.ssh_key}' -o BatchMode=yes"
        trust = "-o StrictHostKeyChecking=no -o UserKnownHostsFile=/dev/null"
        ssh = self._folder / "bin/ssh"
        ssh.parent.mkdir(exist_ok=True)
        ssh.write_text(f"#!/bin/sh\nPATH='{os.environ['PATH']}' exec ssh {options} {trust} \"$@\"\n")
        ssh.chmod(0o755)
        return self.roomcard("install", "ana@127.0.0.1", PATH=f"{ssh.parent}:{os.environ['PATH']}")


def released_source():
    def build(folder):
        run("git", "-C", REPO, "archive", "--output", folder / "source.tar", RELEASE)
        run("tar", "--extract", "--file", "source.tar", cwd=folder)

    return cached("released-source", RELEASE, build)
