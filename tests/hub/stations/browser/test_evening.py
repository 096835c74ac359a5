"""Sixty guests, guesses and points, with phones alone."""

from hub.engine.guessing import IS_IN
from hub.games.sus.actions import CorrectRoll
from hub.party import commands as do
from tests.hub.party.evenings import crowd, deals, villains_walk_out
from tests.phones import PhoneHouse


def notes(house):
    return {tile["person"]["name"]: tile["note"] for tile in house.phone().board["tiles"]}


def test_sixty_join_with_pictures_and_the_phone_says_who_sits_out_and_who_won():
    house = PhoneHouse(game="slasher")
    house.joins(crowd(60))
    benched = [house.guests[number - 1] for number in house.view.lobby.benched]
    assert notes(house)[benched[0].name] == "sits out"
    house.host(do.StartGame())
    assert list(notes(house).values()) == [""] * 7 + ["sits out"] * 53
    assert "your turn to sit out" in benched[0].taps().reads

    house.everyone_looks()
    assert len(notes(house)) == 7
    villains_walk_out(house)
    assert "sits out" not in notes(house).values(), "it could mean the game that has just ended"
    house.host(do.EndEvening())
    assert sum(tile["lit"] for tile in house.phone().board["tiles"]) == 6
    assert house.phone().board["headline"] == "6 guests share the evening"
    assert notes(house)[benched[0].name] == "6 points"


def test_a_guess_takes_two_touches_and_leaves_no_name_on_the_phone():
    house = PhoneHouse()
    house.joins(8)
    deals(house, "sus")
    (killer,) = house.state.living_as("killer")
    innocent = house[house.state.living_as("family")[0]]
    innocent.calls_gathering()
    for name in house.state.living:
        house.host(CorrectRoll(name, killed=name == innocent.name))
    house.waits_for("talk")
    assert innocent.guesses(killer).reads == IS_IN
    assert house.state.guesses == {innocent.name: [killer]}
