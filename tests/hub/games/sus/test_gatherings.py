import pytest

from hub.engine.view import Mark, Stage
from hub.games.sus.prompts import KILLED, WAS_KILLED
from room_node.wire.messages import RIGHT
from tests.hub.games.sus.play import SusHouse, deck


@pytest.mark.parametrize("room", ["Living Room", "Hallway"])
def test_the_alarm_sounds_everywhere_alike_and_hides_its_caller(house, room):
    house.plays()[3].calls_gathering(room)
    scenes = {(s.scene.text, s.scene.light, s.sounds[-1]) for s in house.stations.values()}
    assert scenes == {("Gathering!\nGo to: Living Room\nKilled? Tap here first.", "alarm", "alarm")}
    assert house.notice.stage == Stage.ALARM
    assert "Dev" not in repr(house.view.match)


def test_the_dead_can_neither_call_nor_draw(house):
    ana, ben, *_ = house.plays()
    house.gathers({ben: ana})
    house.votes(None)
    house.waits_for("play")
    assert "You are out" in ben.taps(ben.room).reads
    assert ben.holds(RIGHT).refused
    assert (house.phase, house.events("draw")) == ("play", [])


def test_cards_freeze_and_everyone_goes_back_to_the_one_they_had(house):
    ana, ben, *_ = house.plays()
    guest = next(guest for guest in house.guests[2:] if guest.room != "Living Room")
    card = guest.draws().reads
    house.waits(20)
    done = guest.taps(guest.room).station.scene.buttons.index("Done")
    ana.calls_gathering()
    guest.presses(done)
    assert guest.taps(guest.room).reads == "Gathering!\nGo to: Living Room"
    house.gathers({ben: ana})
    house.votes(None)
    house.waits_for("play")
    assert (guest.taps(guest.room).reads, house.events("finish")) == (card, [])


def test_the_roll_call_waits_for_everyone_in_the_gathering_room(house):
    last, *others = house.plays(full_roll_call=True)
    last.calls_gathering()
    for guest in others:
        guest.is_alive()
    assert last.taps("Kitchen").buttons == []
    house.waits(600)
    assert house.phase == "roll_call"
    last.is_alive()
    house.waits(5)
    assert house.phase == "false_alarm"


def test_a_roll_call_with_nobody_newly_dead_has_no_talk_or_vote(house):
    house.plays()
    house.gathers()
    house.waits_for("play")
    assert house.kinds("gathering", "talk", "vote", "resume") == ["gathering", "resume"]


def test_an_option_allows_talk_with_nobody_dead(house):
    house.plays(empty_gatherings=True)
    house.gathers()
    assert house.phase == "talk"


def test_the_alarm_finds_every_body_and_reveals_no_role(house):
    ana, ben, cleo, dev, *_ = house.plays(players=9, killers=2)
    house.gathers({ben: ana, cleo: ana, dev: None})
    dead = [(line["player"], line["by"]) for line in house.events("dead")]
    assert dead == [("Ben", "Ana"), ("Cleo", "Ana"), ("Dev", None)]  # one Killer can kill another
    assert house.notice.detail.startswith("Found dead: Ben, Cleo and Dev.")
    assert (house.seat(ben).mark, house.seat(ben).role, house.seat(ben).bad) == (Mark.OUT, "", False)


def test_an_answer_can_be_corrected_in_the_last_call(house):
    ana, ben, cleo, *_ = house.plays()
    house.answers_roll({ben: ana})
    house.waits(4)
    cleo.taps()
    house.waits(9)
    cleo.presses(WAS_KILLED).picks(ana)
    ben.is_alive()
    house.waits_for("talk")
    assert [line["player"] for line in house.events("dead")] == ["Cleo"]


def test_a_slow_correction_is_not_cut_off(house):
    ana, ben, cleo, *_ = house.plays(players=20)
    house.answers_roll({ben: ana})
    cleo.taps()
    house.waits(6)
    cleo.presses(WAS_KILLED)
    house.waits(14)
    cleo.picks(ana)
    house.waits_for("talk")
    assert {line["player"] for line in house.events("dead")} == {"Ben", "Cleo"}


def test_a_logged_kill_is_provisional(house):
    house.armed_killer().finishes_card(KILLED)
    house.gathers()
    assert (house.phase, len(house.living)) == ("false_alarm", 8)


def test_a_kill_that_was_not_logged_spends_the_named_killers_weapon(house):
    ana = house.armed_killer()
    house.gathers({house["Ben"]: ana})
    assert (ana.weapon, house.kinds("kill", "dead")) == (None, ["kill", "dead"])


def test_a_logged_kill_does_not_spend_the_next_weapon_too(house):
    ana = house.armed_killer().finishes_card(KILLED).arms()
    house.gathers({house["Ben"]: ana})
    assert ana.weapon
    assert house.kills_by(ana) == 1


def test_a_kill_logged_before_an_earlier_roll_call_covers_no_later_one():
    house = SusHouse(deck=deck("axe"))
    ana = house.armed_killer().finishes_card(KILLED)
    house.gathers()
    house.waits_for("play")
    house.gathers({house["Ben"]: ana.arms()})
    assert (ana.weapon, house.kills_by(ana)) == (None, 2)


def test_naming_an_innocent_spends_nothing(house):
    ana = house.armed_killer()
    house.gathers({house["Ben"]: house["Cleo"]})
    assert ana.weapon
    assert house.events("kill") == []


def test_cards_of_the_dead_and_the_voted_out_go_back_to_their_piles(house):
    ana, ben, cleo, *_ = house.plays()
    held = [(guest.room, guest.draws().card) for guest in (ben, cleo)]
    house.gathers({ben: ana})
    house.votes(cleo)
    assert all(card in house.state.piles[room] for room, card in held)


def test_the_talk_is_45_seconds_on_the_tv_and_every_station(house):
    ana, ben, *_ = house.plays()
    house.gathers({ben: ana})
    assert house.view.match.deadline - house.view.match.since == 45
    assert {station.rest.countdown for station in house.stations.values()} == {45}
    house.waits(44.9)
    assert house.phase == "talk"
    house.waits(0.2)
    assert house.phase == "count"


@pytest.mark.parametrize("vote", ["point", "ballot"])
@pytest.mark.parametrize(("name", "verdict"), [("Ben", "Ben was a Killer"), ("Dev", "Dev was Family")])
def test_whoever_is_named_is_revealed_and_out_either_way(house, vote, name, verdict):
    ana, _, cleo, *_ = house.plays(killers=2, vote=vote)
    house.gathers({cleo: ana})
    house.votes(house[name])
    assert house.notice.headline == verdict
    assert house[name] not in house.living
    assert [seat.name for seat in house.notice.seats if seat.role] == [name]


def test_there_is_no_revote(house):
    ana, ben, *_ = house.plays()
    house.gathers({ben: ana})
    house.votes(None)
    assert house.notice.headline == "Nobody is voted out"
    house.waits_for("play")
    assert house.kinds("talk", "talk_over", "vote", "resume") == ["talk", "talk_over", "vote", "resume"]


def test_room_progress_shows_only_at_gatherings(house):
    ana, ben, *_ = house.plays(cards_per_room=20)
    quiet, room = house.view, ben.room
    ben.finishes_card()
    ana.arms().finishes_card(KILLED)
    assert house.view == quiet
    assert (house.notice.seats, house.notice.progress, house.view.match.deadline) == ((), (), None)
    house.gathers({ben: ana})
    progress = next(progress for progress in house.notice.progress if progress.room == room)
    assert (progress.done, progress.cards) == (len(house.state.completed[room]), 20)
    assert progress.done > 0


def test_four_minutes_without_a_tap_bring_a_rescue_that_names_nobody(house):
    _, *others = house.plays()
    house.waits(200)
    for guest in others:
        guest.taps()
    house.waits(39.9)
    assert house.phase == "play"
    house.waits(0.2)
    assert house.events("gathering") == [{"event": "gathering", "t": 240, "player": None}]
    called = SusHouse()
    called.plays()[1].calls_gathering()
    assert house.notice == called.notice


def test_those_who_are_out_bring_no_rescue(house):
    ana, ben, *_ = house.plays()
    house.gathers({ben: ana})
    house.votes(None)
    house.waits_for("play")
    for _ in range(3):
        house.waits(239)
        for guest in house.living:
            guest.taps()
    assert len(house.events("gathering")) == 1


def test_taps_alone_cannot_hold_a_roll_call_open(house):
    ana, *_ = house.plays()
    house.answers_roll()
    for _ in range(11):
        ana.taps()
        house.waits(3)
    assert house.phase == "false_alarm"
