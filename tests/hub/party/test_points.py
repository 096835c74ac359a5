"""Points add up across an evening's finished games."""

import dataclasses
from unittest.mock import patch

import pytest
from msgspec.structs import replace

from hub.engine.actions import CallOff, Refusal
from hub.engine.labels import YES
from hub.engine.points import Points
from hub.engine.voting_screens import OBJECT
from hub.games.catalog import GAMES
from hub.party import commands as do
from hub.stations import menus
from hub.storage.journal import Journal, SaveError
from tests.house import House, fits
from tests.hub.games.sus.play import SusHouse
from tests.hub.party.evenings import deals, plays_a_quick_game, totals, villains_walk_out


def points(house):
    return {standing.name: standing.points for standing in house.view.evening.standings}


def two_gatherings(vote, first, second):
    """The Killers are Ana and Ben. Cleo and then Dev are found dead, and the first vote is on Ana."""
    house = SusHouse()
    ana, ben, cleo, dev, *_ = house.plays(players=9, killers=2, vote=vote)
    house.gathers({cleo: ana})
    cleo.guesses(ana).guesses(dev)
    house.votes(first(house))
    ana.guesses(dev)
    house.waits_for("play")
    house.gathers({dev: ben})
    house.votes(second(house))
    return house


def test_wins_survival_votes_and_guesses_by_a_show_of_hands():
    house = two_gatherings("point", lambda house: house["Ana"], lambda house: house["Ben"])
    earned = points(house)
    assert earned["Fay"] == Points(wins=5, survival=2, votes=2)
    assert earned["Dev"] == Points(wins=5, votes=1)
    assert earned["Cleo"] == Points(wins=5, guesses=1)
    assert earned["Ana"] == Points(guesses=1), "for playing along"
    assert earned["Ben"] == Points()
    places = [(standing.place, standing.total) for standing in house.view.evening.standings]
    assert places == [*[(1, 9)] * 5, (6, 6), (6, 6), (8, 1), (9, 0)]
    assert house.view.evening.headline == "5 guests share the lead"


def test_a_ballot_counts_for_its_own_voter_even_if_it_fails():
    def first(house):
        return dict.fromkeys(house.living, house["Ana"]) | {house["Fay"]: house["Ben"], house["Gus"]: None}

    def second(house):
        return dict.fromkeys(house.living, house["Ben"]) | {house["Ben"]: house["Fay"]}

    votes = {name: each.votes for name, each in points(two_gatherings("ballot", first, second)).items()}
    assert [votes[name] for name in ("Hana", "Gus", "Fay", "Ben")] == [2, 1, 1, 0]


def test_a_villain_scores_for_an_innocent_voted_out_and_a_withdrawn_count_is_nothing():
    house = SusHouse()
    ana, ben, cleo, dev, emile, *_ = house.plays()
    house.gathers({ben: ana})
    house.waits_for("vote")
    cleo.taps().picks(ana)
    dev.taps().presses(YES)
    emile.taps().presses(OBJECT)
    house.votes(cleo)
    ana.leaves()
    assert points(house)["Ana"] == Points(votes=1)
    assert points(house)["Dev"] == Points(wins=5, survival=2)


def test_only_games_that_were_won_count_and_renaming_splits_no_score():
    house = House()
    house.enrols(5)
    plays_a_quick_game(house)
    first = house.view.evening.standings
    deals(house)
    assert house.view.evening.standings == first
    house.host(CallOff())
    assert (house.view.evening.standings, house.view.evening.games) == (first, 1)

    leader = house[first[0].name]
    house.host(do.Rename(leader.number, "Queen"))
    leader.name = "Queen"
    deals(house)
    was_slasher = leader.role == "slasher"
    villains_walk_out(house)
    assert len(totals(house)) == 5
    assert totals(house)["Queen"] == (7 if was_slasher else 14)
    assert "Place" in leader.taps("Kitchen").reads


def test_a_restart_keeps_the_points_and_replays_no_game():
    house = House()
    house.enrols(5)
    for _ in range(3):
        plays_a_quick_game(house)
    house.host(do.ToLobby())
    before = house.view.evening.standings
    with patch.object(Journal, "finished", side_effect=AssertionError):
        house.restart_hub()
    assert house.view.evening.standings == before


def test_a_win_that_the_disk_refuses_counts_once_it_is_saved_and_only_once():
    house = House()
    house.enrols(5)
    deals(house)
    (slasher,) = house.state.living_as("slasher")
    house[slasher].opens_menu().presses("Leave")
    with patch.object(Journal, "commit", side_effect=SaveError("Full.")):
        house[slasher].presses(YES)
    assert totals(house) == {}
    house.host(do.Resume())
    villains_walk_out(house)
    assert sorted(totals(house).values()) == [0, 7, 7, 7, 7]


def test_the_host_ends_the_evening_and_a_new_one_starts_clean():
    house = House()
    house.enrols(3)
    with pytest.raises(Refusal, match="no podium yet"):
        house.host(do.EndEvening())
    plays_a_quick_game(house)
    house.host(do.EndEvening())
    house.restart_hub()
    assert (house.view.match, house.view.evening.has_ended) == (None, True)
    assert house.view.evening.headline.endswith("share the evening")

    deals(house)
    assert not house.view.evening.has_ended
    with pytest.raises(Refusal, match="under way"):
        house.host(do.EndEvening())
    villains_walk_out(house)
    assert house.view.evening.games == 2
    house.host(do.NewEvening())
    assert (totals(house), house.view.evening.games) == ({}, 0)
    assert house.journal.finished_ids(1) == [1, 2]


def test_after_a_long_quiet_the_last_partys_points_stay_out_of_sight_unless_it_is_the_same():
    house = House()
    house.enrols(3)
    plays_a_quick_game(house)
    house.now += 7 * 3600
    house.hub.step(house.now)
    assert totals(house) == {}
    house.host(do.SameEvening())
    assert len(totals(house)) == 3


def test_a_station_asks_before_it_drops_the_points_with_the_guests():
    house = House()
    ana, *_ = house.enrols(4)
    plays_a_quick_game(house)
    house.host(do.ToLobby())
    house.restart_hub()
    assert "Points start from nothing" in ana.taps().presses(menus.START).presses(menus.DROP_THEM).reads
    assert fits(ana.station.scene)
    assert len(totals(house)) == 4
    ana.presses(YES)
    assert totals(house) == {}


def test_the_podium_can_be_called_for_at_a_station():
    house = House()
    ana, *_ = house.enrols(4)
    plays_a_quick_game(house)
    ana.taps().presses(menus.PODIUM).presses(YES)
    assert house.view.evening.has_ended
    assert [scene for scene in house.scenes if not fits(scene)] == []


def test_a_guest_who_was_removed_is_told_apart_from_another_of_that_name():
    house = House()
    ana, ben, *_ = house.enrols(4)
    plays_a_quick_game(house)
    house.host(do.Remove(ana.number))
    house.host(do.Rename(ben.number, "Ana"))
    assert set(totals(house)) == {"Ana (1)", "Ana (2)", "Cleo", "Dev"}


def test_a_game_can_score_in_its_own_way():
    house = House()
    house.enrols(3)
    game = dataclasses.replace(GAMES["slasher"], score=lambda state, name, usual: replace(usual, survival=0))
    with patch.dict(GAMES, slasher=game):
        plays_a_quick_game(house)
    assert sorted(totals(house).values()) == [0, 5, 5]
