import dataclasses
import json
import logging
import threading
from concurrent.futures import Future

import pytest

from hub.engine.actions import Peek
from hub.engine.game import Games
from hub.errors import KitError
from hub.games.catalog import GAMES
from hub.games.sus.actions import CorrectRoll
from hub.host import app
from hub.host.commands import allowed_commands
from hub.host.server import HostServer, host_token
from hub.party.commands import Pause
from tests.hub.host.hosting import TOKEN, HostedHouse
from tests.loopback import HOST, KEY, listening, until


def test_the_token_lasts_as_long_as_the_key(house):
    assert host_token(KEY) == TOKEN != host_token(KEY[::-1])
    assert house.server.url == f"http://{HOST}:{house.server.port}/#{TOKEN}"


def test_without_the_token_it_shows_and_changes_nothing(house, caplog):
    caplog.set_level(logging.DEBUG)
    house.enrols(["Philippa"])
    for token in (None, "", TOKEN[:-1], TOKEN + "A", TOKEN.swapcase(), "é"):
        for path, body in (("/api/state", None), ("/api/command", {"do": "remove", "guest": 1})):
            response = house.fetch(f"{path}?token={TOKEN}", body, token)
            assert (response.status, list(json.loads(response.text))) == (403, ["error"])
    for path in ("/", "/main.js", "/look.css", "//api/state", "/api//state", "/../app.py", "/app.py"):
        text = house.fetch(path, token=None).text
        assert [word for word in ("Philippa", "Kitchen", TOKEN, "hmac") if word in text] == []
    assert house.submitted == []
    assert "Philippa" in house.fetch("/api/state").text
    assert TOKEN not in caplog.text


def test_every_answer_is_guarded(house):
    answers = [house.fetch(path) for path in ("/", "/main.js", "/api/state", "/nothing")]
    for response in (*answers, house.fetch("/api/command", token=None, method="OPTIONS")):
        policy = response.headers["Content-Security-Policy"]
        assert policy.startswith("default-src 'none'")
        assert "unsafe" not in policy
        assert response.headers["Cache-Control"] == "no-store"
        assert response.headers["Referrer-Policy"] == "no-referrer"
        assert not [name for name in response.headers if name.lower().startswith("access-control")]


def test_only_the_hosts_own_commands_get_through(house):
    house.plays()
    for body in (
        *({"do": move, "player": "Ana"} for move in ("peek", "Peek", "call_gathering", "cast_ballot")),
        {"do": "enrol", "uid": "04AA"},
        {"do": "rename", "guest": 1},
        {"do": "rename", "guest": "1", "name": "Al"},
        {"do": "sit_out", "guest": 1, "awya": False},
        {"guest": 1},
        {"do": ["pause"]},
        {"do": "correct_roll", "player": "Ana", "killed": 1},
        *(b"", b"pause", b"[]", b'{"do":"beep","station":"\xff"}', b'{"do":"beep","station":"\\ud800"}'),
        b'{"do":"set_option","key":"vote","value":' + b"[" * 1900,
    ):
        response = house.fetch("/api/command", body)
        assert response.status == 400, body
        assert "That is not a command" in response.text
    assert house.fetch("/api/command", {"do": "rename", "guest": 1, "name": "A" * 3000}).status == 413
    assert house.fetch("/api/command?do=pause").status == 405
    assert house.submitted == []


def test_the_rules_refuse_in_their_own_words(house):
    for body, words in (
        ({"do": "start_game"}, "takes 6 to 23 players"),
        ({"do": "set_volume", "percent": 101}, "from 0 to 100"),
        ({"do": "set_option", "key": "killers", "value": [{}]}, "a whole number from 1 to 7"),
        ({"do": "leave", "player": "Ana"}, "No game is being played"),
    ):
        response = house.fetch("/api/command", body)
        assert response.status == 409
        assert words in json.loads(response.text)["error"]


def test_a_busy_hub_does_not_hang_the_page(house, monkeypatch):
    monkeypatch.setattr(app, "ANSWER_SECONDS", 0.01)
    never = Future()
    house.server.stop()
    with HostServer(HOST, 0, TOKEN, GAMES, lambda: house.view, float, lambda _: never) as house.server:
        assert house.fetch("/api/command", {"do": "pause"}).status == 504
    assert not never.cancelled()  # the hub will still set its result


def test_roles_and_kills_make_no_difference_to_the_page():
    states = []
    for killer, button in (("Ana", "Killed"), ("Ben", "Done")):
        house = HostedHouse()
        house.starts(roles={killer: "killer"}, killers=1)
        house.everyone_looks()
        house[killer].arms().finishes_card(button)
        assert house.kills_by(house[killer]) == (button == "Killed")
        with house.server:
            states.append(json.loads(house.fetch("/api/state").text))
        del states[-1]["match"]["played"]
    assert states[0] == states[1]


def test_the_first_releases_keys_for_a_roll_call_remain(house):
    ana, ben, *_ = house.plays()
    match = json.loads(house.fetch("/api/state").text)["match"]
    assert (match["roll"], match["killed"]) == ([], "Killed")
    house.answers_roll(dead={ben: ana})
    response = house.fetch("/api/command", {"do": "correct_roll", "player": "Cleo", "killed": True})
    marks = {seat["name"]: seat["mark"] for seat in json.loads(response.text)["match"]["roll"]}
    assert marks == {guest.name: "done" for guest in house.guests} | {"Ben": "out", "Cleo": "out"}


def test_where_games_share_a_commands_name_the_one_being_played_has_it():
    commands = {"correct_roll": Peek, "pause": Peek}
    games = Games(GAMES["sus"], dataclasses.replace(GAMES["sus"], key="other", host_commands=commands))
    assert allowed_commands(games, "sus")["correct_roll"] is CorrectRoll
    assert allowed_commands(games, "other")["correct_roll"] is Peek
    assert allowed_commands(games, "other")["pause"] is Pause


def test_a_taken_port_names_the_cure(house):
    with pytest.raises(KitError, match=rf"Port {house.server.port} is taken.*--web-port"):
        house.serves(house.server.port).start()


def test_stopping_leaves_no_port_and_no_thread():
    before = set(threading.enumerate())
    with HostedHouse().server as server:
        assert listening(server.port)
    server.stop()
    assert not listening(server.port)
    until(lambda: set(threading.enumerate()) <= before)
