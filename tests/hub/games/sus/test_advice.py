"""What the lobby offers in one press, and the handicap."""

import pytest

from hub.engine.game import Result
from hub.engine.settings import Options
from hub.files.guests import Invited
from hub.files.house import House
from hub.games.sus import advice, deal
from hub.party import commands as do
from hub.stations import menus
from sim.roster import setup_for
from tests.house import fits
from tests.hub.games.sus.play import SusHouse


def test_party_rules_are_offered_where_classic_is_lopsided(house):
    house.enrols(6)
    assert house.view.lobby.suggestion is None
    ana, *_ = house.enrols(12)
    assert "Party rules would be fairer." in ana.taps().presses("Start").reads
    ana.presses("Party rules")
    assert house.view.lobby.options["rules"] == "party"
    assert "Party rules, 3 Killers." in ana.taps().reads
    assert "a few of the Family" in house.view.lobby.how_to_play[-2]
    assert house.view.lobby.suggestion is None


def wins(house, side):
    """The other side walks out."""
    house.host(do.StartGame())
    house.everyone_looks()
    for guest in house.guests:
        if house.party.live and (guest.role == "killer") == (side == "family"):
            guest.leaves()
    assert house.end[0] == side
    for guest in house.guests:
        house.host(do.SitOut(guest.number, away=False))


@pytest.mark.parametrize(("side", "dial"), [("family", 1), ("killers", -1)])
def test_after_three_wins_in_a_row_the_lobby_offers_to_move_the_dial(house, side, dial):
    ana, *_ = house.enrols(6)
    for winner in ("killers" if side == "family" else "family", side, side):
        wins(house, winner)
        assert house.view.lobby.suggestion is None
    wins(house, side)
    house.restart_hub()
    for guest in house.guests:
        guest.taps()
    ana.taps().presses("Rematch").presses("Help them")
    assert house.view.lobby.options["handicap"] == dial
    assert house.view.lobby.suggestion is None  # the run starts again


def after_three_wins(winner, players, **chosen):
    options = Options(**chosen)
    results = [Result(winner=winner, options=options)] * 3
    return advice.suggest(setup_for(House(options=options), players), results)


def test_real_results_come_before_the_bots_odds():
    assert advice.suggest(setup_for(House(), 20), []).value == "party"
    assert after_three_wins("killers", 20).value == -1


def test_the_dial_is_not_offered_where_the_host_has_set_all_that_it_moves():
    assert after_three_wins("family", 8, cards_per_room=9).key == "handicap"
    assert after_three_wins("family", 8, cards_per_room=9, weapon_share=0.5) is None


@pytest.mark.parametrize("cards", [1, 3])
def test_a_hosts_small_piles_still_offer_a_weapon_each(house, cards):
    house.plays(20, killers=3, rules="party", cards_per_room=cards)
    assert all(any(card.weapon for card in pile) for pile in house.state.cards.values())


@pytest.mark.parametrize("rules", ["classic", "party"])
def test_each_step_toward_the_killers_gives_them_more_time_and_more_weapons(rules):
    setups = [setup_for(House(options=Options(rules=rules, handicap=dial)), 6) for dial in range(-2, 3)]
    for figures in zip(*(deal.piles_for(setup, 1) for setup in setups), strict=True):
        assert list(figures) == sorted(set(figures))


@pytest.mark.parametrize(
    ("players", "rooms", "rules", "cure"),
    [
        (14, 3, "classic", "Choose Party rules, and add rooms if you can."),
        (12, 3, "classic", "Choose Party rules, and add rooms if you can."),
        (40, 4, "party", "Play in 5 rooms or more."),
        (14, 3, "party", None),
        (14, 6, "classic", None),
        (20, 6, "classic", None),
        (6, 3, "classic", None),
    ],
)
def test_a_house_that_is_too_small_is_told_its_cure(players, rooms, rules, cure):
    plan = House(rooms=House().rooms[:rooms], options=Options(rules=rules))
    too_small = f"The house is too small for {players} players: in {rooms} rooms, nobody is ever alone."
    assert advice.caution(setup_for(plan, players)) == (f"{too_small} {cure}" if cure else "")


def test_a_small_house_is_warned_of_at_a_station_and_from_the_guest_list_alone():
    invited = tuple(Invited(f"Guest {number}", None) for number in range(14))
    house = SusHouse(rooms=House().rooms[:3], guests=invited)
    assert "too small for 14 players" in house.view.lobby.caution
    ana, *_ = house.enrols(6)
    assert house.view.lobby.caution == ""
    assert not ana.taps().presses(menus.START).says(menus.TOO_SMALL)
    house.enrols(8)
    assert ana.taps().presses(menus.START).says(menus.TOO_SMALL)
    assert fits(ana.station.scene)
