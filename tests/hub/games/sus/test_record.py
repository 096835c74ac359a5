import pytest

from hub.games.sus.prompts import COULDNT, KILLED
from hub.stations.menus import RESUME
from hub.storage import record

KEYS = {
    "start": {"game", "players", "rooms"},
    "left": {"player"},
    "end": {"winner", "reason"},
    "draw": {"player", "room", "card"},
    "finish": {"player", "room", "card", "next"},
    "fail": {"player", "room", "card"},
    "weapon": {"player", "weapon"},
    "kill": {"player", "weapon"},
    "gathering": {"player"},
    "dead": {"player", "by"},
    "talk": set(),
    "talk_over": set(),
    "resume": set(),
    "vote": {"out"},
}


@pytest.mark.parametrize("vote", ["point", "ballot"])
def test_the_record_has_the_fixed_keys(house, vote):
    ana, ben, cleo, dev, *_ = house.plays(vote=vote, cards_per_room=20)
    ben.draws().taps(ben.room).presses(COULDNT)
    ana.arms().finishes_card(KILLED)
    house.gathers({ben: None})
    house.votes(None)
    house.waits_for("play")
    dev.leaves()
    house.gathers({cleo: ana})
    house.votes(ana)

    lines = house.events()
    for kind, keys in KEYS.items():
        assert house.events(kind)
        assert all(keys | {"event", "t"} <= set(line) for line in house.events(kind))
    assert (lines[0]["event"], lines[0]["game"], lines[-1]["event"]) == ("start", "sus", "end")
    assert lines[0]["players"] == {
        guest.name: "killer" if guest is ana else "family" for guest in house.guests
    }
    assert lines[0]["rooms"] == dict.fromkeys(house.stations, 20)
    assert [line["t"] for line in lines] == sorted(line["t"] for line in lines)
    assert [line["by"] for line in house.events("dead")] == [None, "Ana"]
    assert [line["out"] for line in house.events("vote")] == [None, "Ana"]
    ballots = {guest.name: "Ana" for guest in (ana, *house.living)} if vote == "ballot" else "absent"
    assert house.events("vote")[-1].get("ballots", "absent") == ballots

    (number,) = house.journal.finished_ids()
    assert house.journal.finished(number).record == record.dump(house.party.match.events)


def test_a_timers_event_carries_its_deadline_even_when_the_hub_is_late(house):
    ana, ben, *_ = house.plays()
    house.gathers({ben: ana})
    house.now += 50
    house.hub.step(house.now)
    assert house.events("talk_over")[0]["t"] - house.events("talk")[0]["t"] == 45


def test_time_stands_still_while_the_hub_is_down(house):
    ana, ben, *_ = house.plays()
    house.waits(10)
    house.now += 3600
    house.restart_hub()
    ben.seconds(ana.taps().presses(RESUME))
    ana.draws()
    assert house.events("draw")[0]["t"] == 10
