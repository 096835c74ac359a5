"""Party rules: the switches, the short goal, ghosts and sabotage."""

import pytest

from hub.engine.actions import CloseRoom
from hub.engine.prompt import Tag
from hub.files.house import DEFAULT_ROOMS
from hub.games.sus.house_rules import HouseRules
from hub.games.sus.prompts import ALL_HERE, DONE, KILLED
from hub.games.sus.state import CALM_SECONDS, CARDS_FOR_A_GIFT, SABOTAGE_DELAY
from hub.party import commands as do
from tests.house import fits
from tests.hub.games.sus.play import SusHouse, deck

LONG = {"rescue": 3600, "ghost_rescue": 3600}


def party(players=10, killers=2, timings=LONG, rooms=DEFAULT_ROOMS, **options):
    """No card offers a weapon."""
    house = SusHouse(deck=deck(), timings=timings, rooms=rooms)
    house.enrols([f"Guest {n}" for n in range(players)] if players > 20 else players)
    if any(room.bare for room in rooms):
        house.enrols_tags()
    house.plays(killers=killers, **{"rules": "party", "goal": 5, "cards_per_room": 20} | options)
    return house


def rules_with(**options):
    return HouseRules.of(options)


def test_party_is_four_switches_and_each_can_be_set_alone():
    assert not any(rules_with())
    assert all(rules_with(rules="party"))
    assert rules_with(ghosts=True) == (True, False, False, False)
    assert rules_with(rules="party", sabotage=False) == (True, False, True, True)


def test_forty_can_play_with_more_killers_but_not_in_classic():
    house = SusHouse()
    house.enrols([f"Guest {n}" for n in range(40)])
    assert (house.view.lobby.players, len(house.view.lobby.benched)) == (23, 17)
    house.guests[0].taps().presses("Start").presses("Party rules")
    house.host(do.StartGame())
    assert house.notice.detail.startswith(
        "There are 6 Killers among you. That side wins when 7 of the Family are out."
    )
    assert all(map(fits, house.scenes))


def test_seven_killers_who_meet_fit_one_peek():
    house = party(players=40, killers=7, killers_meet=True)
    assert "With guests 2, 3, 4, 5, 6 and 7" in house.guests[0].taps().peeks()
    assert all(map(fits, house.scenes))


def test_the_killers_win_at_their_goal_and_a_wrong_vote_counts():
    house = party(goal=3)
    ana, _, cleo, dev, other, *_ = house.guests
    house.gathers({cleo: ana, dev: ana})
    assert "may be 1 victim from winning" in house.notice.detail
    house.votes(other)
    assert house.end == ("killers", "goal")


def test_a_dead_killer_is_no_victim_but_the_tv_cannot_tell():
    house = party(goal=2)
    ana, ben, cleo, *_ = house.guests
    house.gathers({ben: ana, cleo: ana})
    assert house.end is None
    assert "may be 1 victim from winning" in house.notice.detail


def out_and_playing(house, dead, voted=None):
    house.gathers(dict.fromkeys(dead))
    house.votes(voted)
    house.waits_for("play")


def haunts(ghost):
    room = ghost.house.state.ghost_cards[ghost.name].room
    ghost.house.waits(30)
    ghost.taps(room).presses(DONE)
    return room


def test_a_ghost_reads_a_card_anywhere_and_finishes_one_of_its_rooms():
    house = party()
    cleo = house.guests[2]
    out_and_playing(house, [cleo])
    room = house.state.ghost_cards["Cleo"].room
    elsewhere = next(other for other in house.state.rooms if other != room)
    assert cleo.taps(elsewhere).reads.startswith(f"Ghost, haunt: {room}\n")
    assert not cleo.buttons
    assert cleo.taps(room).presses(DONE).refused  # too quick
    haunts(cleo)
    assert len(house.state.completed[room]) == 1
    assert house.state.ghost_cards["Cleo"].room != room
    since = house.events()[house.events().index(house.events("dead")[0]) + 1 :]
    assert [line["event"] for line in since if line.get("player") == "Cleo"] == [
        "ghost_card",
        "haunt",
        "ghost_card",
    ]
    assert cleo.calls_gathering().refused
    assert all(map(fits, house.scenes))


def test_ghosts_can_win_it_for_the_family():
    house = party(cards_per_room=1)
    out_and_playing(house, [house.guests[2]])
    haunts(house.guests[2])
    house.gathers()
    assert house.end == ("family", "room_done")


def test_a_known_killers_ghost_finishes_nothing_and_arms_a_killer_at_the_next_gathering():
    house = party()
    ana, ben, cleo, *_ = house.guests
    out_and_playing(house, [cleo], voted=ana)
    for _ in range(CARDS_FOR_A_GIFT):
        haunts(ana)
    assert not any(house.state.completed.values())
    assert ben.weapon is None
    house.gathers()
    assert "peek" in house.notice.detail
    house.waits_for("play")
    assert "Weapon: " in ben.taps().peeks()


def test_a_ghosts_peek_says_what_their_cards_do():
    house = party()
    ana, _, cleo, *_ = house.guests
    out_and_playing(house, [ana, cleo])
    assert "You are a KILLER's ghost.\n3 ghost cards earn your side a weapon." in ana.taps().peeks()
    assert "You are a FAMILY ghost.\nYour ghost cards finish the rooms." in cleo.taps().peeks()
    assert all(map(fits, house.scenes))


def public(house):
    return house.views, [[show.turn for show in station.shows] for station in house.stations.values()]


def test_nothing_shows_whether_a_ghost_was_a_killer():
    def evening(killers):
        house = SusHouse(deck=deck(), timings=LONG)
        house.starts(players=10, roles=dict.fromkeys(killers, "killer"), rules="party", killers=2, goal=5)
        house.everyone_looks()
        out_and_playing(house, [house["Ben"]])
        for _ in range(CARDS_FOR_A_GIFT + 1):
            haunts(house["Ben"])
        house.gathers()
        house.waits_for("play")
        haunts(house["Ben"])
        return house

    guilty, innocent = evening(["Ana", "Ben"]), evening(["Ana", "Cleo"])
    assert guilty.events("gift")
    assert not innocent.events("gift")
    assert public(guilty) == public(innocent)


def test_a_ghost_whose_room_closes_gets_another_and_one_who_leaves_gets_none():
    house = party()
    cleo = house.guests[2]
    out_and_playing(house, [cleo])
    while (room := house.state.ghost_cards["Cleo"].room) == house.state.gathering_room:
        haunts(cleo)
    house.host(CloseRoom(room))
    assert house.state.ghost_cards["Cleo"].room != room
    cleo.leaves()
    assert house.state.ghost_cards == {}


@pytest.mark.parametrize(("options", "seconds"), [({}, 150), ({"ghosts": False}, 240)])
def test_with_ghosts_the_hub_looks_for_a_body_within_three_minutes(options, seconds):
    house = party(timings={}, **options)
    house.waits_for("roll_call")
    assert house.events("gathering")[0]["t"] - house.events("play")[0]["t"] == pytest.approx(seconds)


def emergency(house):
    house.guests[0].finishes_card(KILLED)
    house.waits(house.state.sabotage_at - house.party.played(house.now))
    return house.state.emergency


def test_an_unarmed_killers_killed_brings_an_emergency_after_a_delay():
    house = party()
    began = emergency(house)
    assert SABOTAGE_DELAY[0] <= began.t - house.events("sabotage")[0]["t"] <= SABOTAGE_DELAY[1]
    assert (len(began.rooms), began.hands) == (2, 2)
    for station in house.stations.values():
        assert station.rest.text == f"Emergency! Tap in: {began.rooms[0]} or {began.rooms[1]}"
        assert station.rest.countdown == pytest.approx(40)


def test_it_takes_different_players_in_every_room_to_mend_it():
    house = party()
    first, second = emergency(house).rooms
    _, _, cleo, dev, *others = house.guests
    cleo.taps(first).taps(first).taps(second)
    assert [room.done for room in house.notice.progress] == [1, 0]
    dev.taps(first)
    assert others[0].taps(first).refused
    others[0].taps(second)
    assert others[1].taps(second).reads.startswith("You have done your part.")
    assert house.notice.headline == "Mended!"
    assert not house.events("weapon")
    assert all(map(fits, house.scenes))


def test_an_unmended_emergency_arms_every_killer_and_the_next_must_wait():
    house = party()
    ana, ben, *_ = house.guests
    emergency(house)
    house.waits(40)
    assert house.notice.headline == "Too late"
    assert ana.weapon
    assert ben.weapon
    ana.finishes_card(KILLED)  # which logs a kill
    assert emergency(house).t >= house.events("emergency_over")[0]["t"] + CALM_SECONDS + SABOTAGE_DELAY[0]
    assert all(map(fits, house.scenes))


def test_cards_wait_in_an_emergency():
    house = party()
    cleo = house.guests[2].draws()
    house.guests[0].finishes_card(KILLED)
    house.waits(house.state.sabotage_at - house.party.played(house.now) - 1)
    cleo.taps(cleo.room)
    house.waits(1.5)
    assert not cleo.taps(cleo.room).buttons
    assert cleo.card


def test_an_alarm_only_puts_an_emergency_off():
    house = party()
    emergency(house)
    house.gathers()
    house.waits_for("play")
    assert house.state.emergency is None
    house.waits(SABOTAGE_DELAY[0] + 0.01)
    assert house.notice.stage == "emergency"


def test_a_closed_room_needs_no_mending_and_a_restart_forgets_nothing():
    house = party()
    rooms = emergency(house).rooms
    closing = next(room for room in rooms if room != house.state.gathering_room)
    (other,) = set(rooms) - {closing}
    house.host(CloseRoom(closing))
    house.guests[2].taps(other)
    house.restart_hub()
    house.host(do.Resume())
    house.guests[3].taps(other)
    assert house.events("emergency_over")[0]["mended"]


@pytest.mark.parametrize(("who", "options"), [(2, {}), (0, {"sabotage": False}), (0, {"rules": "classic"})])
def test_killed_is_only_done_from_the_family_or_without_the_rule(who, options):
    house = party(**options)
    house.guests[who].finishes_card(KILLED)
    assert not house.events("sabotage")


def test_nothing_shows_a_sabotage_until_its_emergency():
    def evening(button):
        house = party()
        house.guests[0].finishes_card(button)
        house.waits(SABOTAGE_DELAY[0] - 0.1)
        return house

    assert public(evening(KILLED)) == public(evening(DONE))


def test_everything_can_be_done_at_a_bare_station():
    house = party(rooms=(DEFAULT_ROOMS[0], DEFAULT_ROOMS[1]._replace(bare=True)), players=7, killers=1)
    screen, bare = house.state.rooms
    ana, ben, cleo, dev, *_ = house.guests
    station = house.station(bare)
    if ana.room != bare:
        ana.finishes_card()
    ana.draws()
    house.waits(15)
    ana.taps(bare).lays(Tag.KILLED)
    house.waits(house.state.sabotage_at - house.party.played(house.now))
    assert station.sounds[-1] == "move-on"
    ben.taps(bare)
    assert station.sounds[-1] == "accepted"
    cleo.taps(screen)
    assert house.notice.headline == "Mended!"

    ben.calls_gathering()
    dev.taps(bare).lays(Tag.KILLED)
    house.waits(8)
    ben.taps().presses(ALL_HERE)
    cleo.taps().presses(ALL_HERE)
    house.votes(None)
    house.waits_for("play")
    if house.state.ghost_cards["Dev"].room != bare:
        haunts(dev)
    house.waits(30)
    dev.taps(bare).lays(Tag.DONE)
    assert house.events("haunt")[-1]["room"] == bare
    assert station.sounds[-1] == "move-on"
