from collections import Counter

import pytest

from hub.engine.actions import Refusal
from hub.engine.setup import Luck
from hub.games.killer import KILLER_GAME
from tests.hub.games.killer.play import CIVILIAN, DOCTOR, KILLER, KNIGHT, ROLES, SUPER, KillerHouse


def test_ten_players_get_the_cast_as_written(house):
    house.starts("killer", 10)
    assert Counter(house.state.roles.values()) == Counter(ROLES.values())
    assert house.view.lobby.remark.startswith("As written: 7 good, 3 bad.")
    assert house.notice.detail.startswith(
        "Among you: 3 Civilians, the Detective, the Doctor, the Knight, the Psycho, 2 Killers and the Super"
    )


@pytest.mark.parametrize(
    ("players", "civilians", "specials", "bad"),
    [(8, 3, 3, 2), (9, 3, 3, 3), (11, 4, 4, 3), (12, 4, 4, 4), (13, 5, 4, 4), (14, 6, 4, 4)],
)
def test_other_casts_are_marked_house_rules_and_none_is_won_at_the_deal(
    house, players, civilians, specials, bad
):
    house.starts("killer", players)
    assert house.view.lobby.remark.startswith(f"House rule: {players - bad} good, {bad} bad.")
    assert "by a house rule" in house.notice.detail
    cast = Counter(house.state.roles.values())
    assert (cast.pop("civilian"), cast.pop("killer"), cast.pop("super_killer")) == (civilians, bad - 1, 1)
    assert list(cast.values()) == [1] * specials
    house.everyone_looks()
    assert (house.phase, house.end) == ("nightfall", None)


def test_too_few_players_are_told_the_range(house):
    with pytest.raises(Refusal, match="The Killer Game takes 8 to 14 players, not 7"):
        house.starts("killer", 7)


def test_any_seat_can_get_any_role():
    house = KillerHouse()
    house.enrols(10)
    setup = house.party.setup()
    dealt = {
        pair for seed in range(100) for pair in KILLER_GAME.deal(setup, Luck.seeded(seed)).players.items()
    }
    assert len(dealt) == 10 * 7


def test_night_comes_first_once_everyone_has_looked(house):
    *others, last = house.starts("killer", 10)
    for guest in others:
        guest.taps().peeks()
    assert house.phase == "deal"
    last.taps().peeks()
    assert (house.notice.headline, house.events("day")) == ("Night 1 falls", [])


def test_the_bad_know_each_other_and_the_good_know_nobody(house):
    guests = house.plays()
    assert "You are a KILLER.\nPick a victim each night.\nWith: Ben and Cleo" in house[KILLER].taps().peeks()
    assert "With: Ana and Ben" in house[SUPER].taps().peeks()
    assert house[CIVILIAN].taps().peeks().startswith("You are a CIVILIAN.")
    for guest in guests[3:]:
        assert not [name for name in ROLES if name in guest.taps().peeks()]


def test_the_peek_says_what_is_left_of_a_power(house):
    house.plays()
    house.night(CIVILIAN, save=True)
    assert "Heal: used\nPoison: 1 left" in house[DOCTOR].taps().peeks()
    assert "1 left" in house[KNIGHT].taps().peeks()
    house.mourns()
    assert "used" in house[KNIGHT].challenges(KILLER).taps().peeks()
