"""When a game has too few seats, the guests take turns."""

from collections import Counter
from random import Random

import pytest

from hub.engine.actions import CallOff, Leave
from hub.engine.points import Points
from hub.engine.scoring import Score, Scorecard
from hub.engine.settings import Options
from hub.engine.setup import Setup
from hub.games.catalog import GAMES
from hub.games.slasher.events import Dead
from hub.party import commands as do
from hub.party.heats import Rota
from hub.stations import menus
from tests.house import House, fits
from tests.house_guest import Guest
from tests.hub.party.evenings import crowd, deals, plays_a_quick_game, villains_walk_out


def next_heat(rota, guests, seats):
    everyone = Setup(players={str(number): number for number in guests}, places=(), gathering_room="")
    heat = rota.heat(everyone, seats)
    sides = (tuple(Score(n, "", Points()) for n in side.values()) for side in (heat.players, heat.benched))
    rota.add(Scorecard("any", Options(), "someone", True, *sides))
    return set(heat.players.values())


@pytest.mark.parametrize("seats", [7, 14, 23, 40])
def test_nobody_ever_has_two_more_games_than_anybody_else(seats):
    for size in range(seats + 1, 61, 3):
        rota, played, guests = Rota(1), Counter(), range(1, size + 1)
        for _ in range(12):
            heat = next_heat(rota, guests, seats)
            played.update(heat)
            assert len(heat) == seats
            assert max(played.values()) - min(played[number] for number in guests) <= 1, size


def test_whatever_the_games_nobody_plays_twice_while_another_waits():
    rng, rota, guests = Random(1), Rota(1), range(1, 36)
    heats = [next_heat(rota, guests, rng.choice([7, 14, 23])) for _ in range(30)]
    for waiter in guests:
        meanwhile = Counter()
        for heat in heats:
            meanwhile = Counter() if waiter in heat else meanwhile + Counter(heat)
            assert max(meanwhile.values(), default=0) <= 1


def test_a_latecomer_plays_at_once_and_then_takes_turns():
    rota = Rota(1)
    for _ in range(6):
        next_heat(rota, range(14), 7)
    turns = [14 in next_heat(rota, range(15), 7) for _ in range(4)]
    assert turns[:2] == [True, False]
    assert sum(turns) == 2


@pytest.mark.parametrize(("game", "guests"), [*((game, 35) for game in GAMES), ("slasher", 60)])
def test_a_crowd_can_start_any_game_from_a_station_and_those_left_out_are_told(game, guests):
    house = House(game=game)
    ana, *_ = house.enrols(crowd(guests))
    seats, lobby = GAMES[game].players[-1], house.view.lobby
    assert (lobby.objection, lobby.players, len(lobby.benched)) == (None, seats, guests - seats)
    waiting = house.guests[lobby.benched[0] - 1]
    assert "your turn to sit out" in waiting.taps().reads
    assert "your turn to sit out" in waiting.taps("Kitchen").reads

    ana.taps().presses(menus.START).presses("Yes")
    assert tuple(house.events("start")[0]["seating"]["benched"].values()) == lobby.benched
    assert "your turn to sit out" in waiting.taps().reads
    assert not waiting.refused
    assert waiting.peeks() is None
    assert [scene for scene in house.scenes if not fits(scene)] == []


def test_a_latecomer_is_promised_the_next_game_only_if_it_has_a_seat_for_all():
    house = House(game="slasher")
    house.enrols(6)
    deals(house)
    for name, promise in ("Una", "in the next game"), ("Vik", "take turns"):
        assert promise in Guest(house, name, f"04{name.encode().hex().upper()}").taps().reads
        assert fits(house.station().scene)


def test_stations_of_the_first_release_take_a_heat_from_its_deal_to_the_podium():
    house = House(game="slasher")
    house.released_stations = True
    ana, *_ = house.enrols(9)
    ana.taps().presses(menus.START).presses("Yes")
    assert "your turn to sit out" in house[next(iter(house.state.benched))].taps().reads
    house.everyone_looks()
    victim, slasher = house.state.living_as("camper")[0], *house.state.living_as("slasher")
    house.party.match.replay(Dead(victim, "vote"))
    house[victim].guesses(slasher)
    villains_walk_out(house)
    ana.taps().presses(menus.PODIUM).presses("Yes")
    assert house.view.evening.has_ended
    assert [each.points.guesses for each in house.view.evening.standings if each.name == victim] == [1]


def test_sitting_out_scores_the_average_unless_it_was_by_choice():
    house = House()
    *_, last = house.enrols(10)
    house.host(do.SitOut(last.number))
    plays_a_quick_game(house)
    standings = house.view.evening.standings
    assert [standing.total for standing in standings] == [*[7] * 6, 6, 6, 0]
    assert standings[6].points == Points(sitting_out=6)
    assert set(house.view.lobby.benched).isdisjoint({standings[6].number, standings[7].number, last.number})


def test_the_turns_outlast_a_restart_a_new_deal_and_a_false_start():
    house = House(game="slasher")
    house.enrols(12)
    first = house.view.lobby.benched
    house.host(do.StartGame())
    house.host(CallOff())
    house.restart_hub()
    assert house.view.lobby.benched == first

    house.host(do.StartGame())
    house.host(Leave(house.state.living[0]))
    assert house.view.lobby.benched == first
    house.everyone_looks()
    house.host(CallOff())  # they have waited, so it counts as their turn
    deals(house)
    assert set(first) <= set(house.state.names)
    villains_walk_out(house)


def test_the_lobby_offers_the_rules_that_seat_more():
    house = House()
    house.enrols(crowd(35))
    offer = house.view.lobby.suggestion
    assert offer.reason == "Party rules take up to 40."
    house.host(do.SetOption(offer.key, offer.value))
    assert (house.view.lobby.players, house.view.lobby.benched) == (35, ())
