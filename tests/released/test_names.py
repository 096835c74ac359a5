"""The modules, flags, commands and keys that the first release's manual named."""

import json
import subprocess
import sys
from importlib import import_module
from pathlib import Path

import click
import pytest

from hub.games.catalog import GAMES
from hub.host.commands import allowed_commands, parse
from roomcard import roomcard
from tests.hub.host.hosting import HostedHouse

MODULES = {
    "firmware.board": "Board BoardError open_board",
    "firmware.fit": "undrawable",
    "firmware.screen": "Page",
    "hub.games.match": "Match",
    "hub.games.sus.odds": "",
    "hub.games.view": "Notice Stage View",
    "hub.story.reel": "Reel",
    "hub.story.sus": "SusChronicle",
    "hub.tv.paint": "Canvas",
    "room_node.wire.direct": "DirectClient",
    "room_node.wire.messages": "Scene Show",
    "sim.boards.board": "SimBoard",
    "sim.direct_kit": "DirectKit",
    "sim.window.bench": "",
    "sim.window.killer": "KillerCoach",
    "sim.window.seat": "Seat",
    "sim.window.slasher": "SlasherCoach",
    "sim.window.sus": "SusCoach",
}
FLAGS = {
    "balance": "house players killers cards games minutes seed chart table json",
    "bench": "dir json",
    "check": "json",
    "doctor": "config json",
    "doctor reader": "seconds json",
    "flash": "house hub station",
    "games": "data from record story json",
    "hub": "house data bind port broker web-port headless",
    "init": "",
    "install": "here house hub station",
    "node": "station broker screen config key sim",
    "print": "house out paper players only room",
    "sim": "game players killers vote seed games house headless mqtt faults record screenshots play "
    "watch json",
}
COMMANDS = {
    "start_game to_lobby pause resume call_off forget_tags restart_walk": {},
    "rename": {"guest": 3, "name": "Cleo"},
    "remove await_spare": {"guest": 3},
    "sit_out": {"guest": 3, "away": True},
    "await_tags": {"waiting": True},
    "leave": {"player": "Cleo"},
    "correct_roll": {"player": "Cleo", "killed": True},
    "choose_game": {"game": "slasher"},
    "set_option": {"key": "vote", "value": "ballot"},
    "close_room open_room move_gathering": {"room": "Kitchen"},
    "beep": {"station": "kitchen"},
    "set_volume": {"percent": 50},
}
STATE = {
    "": "lobby colours longest_name games settings rooms plan gathering_room match paused trouble spare_for "
    "tag_wanted spare_seconds",
    "games": "key title fewest most",
    "lobby": "game title options players objection remark how_to_play guests expected tags volume",
    "lobby guests": "number name given_name has_card away player",
    "lobby options": "vote gentle killers killers_meet empty_gatherings cards_per_room weapon_share",
    "match": "game title live stage headline detail needed played left missing seats roll killed",
    "match seats": "name number mark note role bad",
    "rooms": "name station closed online faults seen walked bare",
    "settings": "key title value choices",
    "settings choices": "label value",
}


@pytest.mark.parametrize(("module", "names"), MODULES.items())
def test_a_module_has_its_names(module, names):
    assert set(names.split()) <= set(vars(import_module(module)))


def test_a_chronicles_old_path_can_be_a_programs_first_import():
    code = "from hub.story.sus import SusChronicle as C; assert C.__name__ == 'SusChronicle'"
    subprocess.run([sys.executable, "-c", code], cwd=Path(__file__).parents[2], check=True)


@pytest.mark.parametrize(("words", "flags"), FLAGS.items())
def test_a_command_takes_its_flags(words, flags):
    command = roomcard
    for word in words.split():
        command = command.get_command(click.Context(command), word)
    offered = {flag for parameter in command.params for flag in (*parameter.opts, *parameter.secondary_opts)}
    assert {f"--{flag}" for flag in flags.split()} <= offered


@pytest.mark.parametrize(("names", "fields"), COMMANDS.items())
def test_the_page_takes_each_command(names, fields):
    for name in names.split():
        action = parse(json.dumps({"do": name, **fields}).encode(), allowed_commands(GAMES, "sus"))
        assert {key: getattr(action, key) for key in fields} == fields


def test_the_pages_state_has_its_keys():
    house = HostedHouse()
    house.starts("sus")
    with house.server:
        state = json.loads(house.fetch("/api/state").text)
    for path, keys in STATE.items():
        part = state
        for key in path.split():
            part = part[key][0] if isinstance(part[key], list) else part[key]
        assert set(keys.split()) <= set(part), path
