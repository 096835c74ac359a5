import pytest

from hub.engine.actions import CloseRoom, Refusal
from hub.games import Stage
from hub.games.killer import prompts
from hub.games.killer.actions import PickPlayer, Treat
from hub.games.killer.visits import NOT_YOUR_TURN
from tests.hub.games.killer.play import (
    CIVILIAN,
    CIVILIAN_2,
    DETECTIVE,
    DOCTOR,
    KILLER,
    KILLER_2,
    KNIGHT,
    ROLES,
    SUPER,
)


def called(house):
    return [name for wave in house.events("wave") for name in wave["calls"]]


@pytest.mark.parametrize(("stations", "waves"), [(1, 10), (2, 5), (3, 4), (6, 2)])
def test_everyone_visits_twice_and_more_stations_make_a_shorter_night(house, stations, waves):
    house.plays(stations=stations)
    house.waits_for("first_visit")
    assert house.notice.stage == Stage.NIGHT
    assert house.notice.calls == tuple(zip(ROLES, list(house.stations)[:stations], strict=False))
    assert house.notice.speech.startswith("Ana to Living Room.")
    house.waits_for("dawn")
    assert called(house) == [*ROLES] * 2
    assert house.events("dawn")[0]["t"] == 10 + 2 * waves * (20 if stations == 1 else 35)


def test_a_wave_runs_its_full_length_though_all_have_answered(house):
    house.plays(stations=1)
    house[KILLER].names(CIVILIAN)
    house.waits(19.9)
    assert house.notice.calls == ((KILLER, "Living Room"),)
    house.waits(0.1)
    assert house.notice.calls == ((KILLER_2, "Living Room"),)


def test_a_time_out_is_a_pass(house):
    house.plays()
    house.night()
    assert (house.targets("attack"), house.events("check"), house.deaths) == ([None], [], [])
    assert house.notice.headline == "Nobody died in the night"


def test_a_screen_left_open_does_nothing_after_its_wave(house):
    house.plays(stations=1)
    house[KILLER].visits().presses(prompts.NEXT)
    house.moves_on()
    assert house[KILLER].presses(0).refused
    assert house[KILLER].taps().reads == NOT_YOUR_TURN
    assert house.events("pick") == []


def test_each_player_acts_once_in_their_own_wave_and_visit(house):
    house.plays(stations=2)
    assert house[KILLER].names(CIVILIAN).taps().buttons == []
    for action in (PickPlayer(KILLER, KNIGHT), PickPlayer(SUPER, KNIGHT), Treat(KILLER_2, "save", KNIGHT)):
        with pytest.raises(Refusal, match="not your turn"):
            house.host(action)


@pytest.mark.parametrize(
    ("picks", "victim"),
    [
        ((CIVILIAN, CIVILIAN, KNIGHT), CIVILIAN),
        ((CIVILIAN, KNIGHT, CIVILIAN), CIVILIAN),
        ((CIVILIAN, DOCTOR, KNIGHT), KNIGHT),
        ((KNIGHT, CIVILIAN), CIVILIAN),
        ((KILLER_2,), KILLER_2),
        ((KILLER,), KILLER),
    ],
)
def test_plurality_picks_the_victim_who_may_be_bad_and_the_latest_pick_breaks_a_tie(house, picks, victim):
    house.plays()
    house.first_visit(dict(zip((KILLER, KILLER_2, SUPER), picks, strict=False)))
    house.waits_for("dawn")
    assert house.deaths == [(victim, "attack")]


def test_latest_goes_by_the_press_and_not_by_the_seat(house):
    house.plays()
    house[SUPER].names(KNIGHT)
    house[KILLER].names(CIVILIAN)
    house.waits_for("second_visit")
    assert house.targets("attack") == [CIVILIAN]


def test_a_suspect_is_only_for_the_story(house):
    house.plays()
    house.first_visit(dict.fromkeys(list(ROLES)[3:], KNIGHT))
    assert (len(house.events("pick")), house.targets("attack")) == (7, [None])


def test_the_bad_see_each_other_and_the_picks_so_far(house):
    house.plays()
    house[KILLER].names(CIVILIAN)
    house[DETECTIVE].names(KNIGHT)
    assert house[SUPER].visits().reads.splitlines()[2:4] == ["Ana: Hana", "Ben: (none yet)"]
    assert house[KNIGHT].visits().reads.startswith(prompts.BRIEF_OTHERS)


@pytest.mark.parametrize("target", ROLES)
def test_the_detective_learns_good_or_bad_at_the_second_visit(house, target):
    result = "bad" if target in (KILLER, KILLER_2, SUPER) else "good"
    house.plays()
    assert house[DETECTIVE].names(target).reads == prompts.VISIT_DONE
    house.waits_for("second_visit")
    assert house[DETECTIVE].visits().reads.startswith(f"{target} is {result.upper()}. ")
    assert [(check["target"], check["result"]) for check in house.events("check")] == [(target, result)]


def test_last_nights_result_is_not_told_again(house):
    house.plays()
    house.first_visit({DETECTIVE: KILLER})
    house.day()
    house.first_visit({})
    assert house[DETECTIVE].visits().reads.startswith(prompts.NO_CHECK)


def test_the_doctor_reads_the_victim_and_the_three_choices(house):
    house.plays()
    house.first_visit({KILLER: CIVILIAN})
    news, *rows = house[DOCTOR].visits().reads.splitlines()
    assert news.startswith(f"Tonight's victim: {CIVILIAN}. ")
    assert sorted(row[2:] for row in rows) == ["Don't do anything", "Poison", "Save this person"]


def test_a_saved_player_lives_and_is_never_told(house):
    house.plays()
    house.first_visit({KILLER: CIVILIAN})
    house[DOCTOR].treats(prompts.SAVE)
    assert house[CIVILIAN].visits().reads.startswith(prompts.NO_NEWS)
    house.waits_for("dawn")
    assert (house.targets("heal"), house.deaths) == ([CIVILIAN], [])
    assert house[CIVILIAN].taps().peeks() == house[CIVILIAN_2].taps().peeks()


def test_there_is_no_second_heal_and_the_doctor_is_no_longer_told_the_victim(house):
    house.plays()
    house.night(CIVILIAN, save=True)
    house.day()
    house.first_visit({KILLER: CIVILIAN})
    assert CIVILIAN not in house[DOCTOR].visits().reads
    assert not house[DOCTOR].treats(prompts.SAVE).refused
    house.waits_for("dawn")
    assert (house.targets("heal"), house.deaths) == ([CIVILIAN], [(CIVILIAN, "attack")])


def test_there_is_no_second_poison(house):
    house.plays()
    house.night(poison=KILLER)
    house.day()
    house.night(poison=KILLER_2)
    assert (house.targets("poison"), house.deaths) == ([KILLER], [(KILLER, "poison")])


def test_the_doctor_has_one_of_each_but_never_both_in_one_night(house):
    house.plays()
    house.first_visit({KILLER: CIVILIAN})
    house[DOCTOR].treats(prompts.SAVE)
    with pytest.raises(Refusal):
        house.host(Treat(DOCTOR, "poison", KILLER))
    house.day()
    house.night(poison=KILLER)
    assert (house.targets("heal"), house.deaths) == ([CIVILIAN], [(KILLER, "poison")])


def test_the_doctor_can_self_heal_on_the_first_night(house):
    house.plays()
    house.night(DOCTOR, save=True)
    assert (house.targets("heal"), house.deaths) == ([DOCTOR], [])


def test_the_doctor_cannot_self_heal_later(house):
    house.plays()
    house.night()
    house.day()
    house.first_visit({KILLER: DOCTOR})
    assert house[DOCTOR].visits().reads.startswith(prompts.NO_SELF_HEAL)
    house[DOCTOR].treats(prompts.SAVE)
    house.waits_for("dawn")
    assert (house.events("heal"), house.deaths) == ([], [(DOCTOR, "attack")])


def test_a_save_with_no_victim_and_doing_nothing_spend_nothing(house):
    house.plays()
    house.night(save=True)
    house.day()
    house.first_visit({KILLER: KNIGHT})
    house[DOCTOR].treats(prompts.NOTHING, KILLER)
    house.day()
    house.night(CIVILIAN, save=True)
    assert (house.targets("heal"), house.deaths) == ([CIVILIAN], [(KNIGHT, "attack")])


def test_only_the_doctors_choice_counts(house):
    house.plays()
    house.first_visit({KILLER: CIVILIAN})
    house[KILLER].treats(prompts.POISON, KNIGHT)
    house[CIVILIAN].treats(prompts.SAVE)
    house.waits_for("dawn")
    assert house.deaths == [(CIVILIAN, "attack")]


def test_a_player_attacked_tonight_still_acts_tonight(house):
    house.plays()
    house.night(DOCTOR, poison=KILLER)
    assert house.deaths == [(DOCTOR, "attack"), (KILLER, "poison")]


def test_attacked_and_poisoned_counts_as_poisoned(house):
    house.plays()
    house.night(CIVILIAN, poison=CIVILIAN)
    assert house.deaths == [(CIVILIAN, "poison")]


def test_a_called_player_can_use_any_station(house):
    house.plays()
    house.waits_for("first_visit")
    house[KILLER].taps("Hallway").presses(prompts.NEXT).picks(CIVILIAN)
    assert house.targets("pick") == [CIVILIAN]


@pytest.mark.parametrize("how", ["lost", "closed"])
@pytest.mark.parametrize("waves_later", [0, 1])
def test_whoever_was_sent_to_a_lost_station_is_called_again(house, how, waves_later):
    house.plays(stations=2)
    house.waits_for("first_visit")
    house.waits(20 * waves_later + 1)
    if how == "lost":
        house.has_stations("Living Room")
    else:
        house.host(CloseRoom("Kitchen"))
    house.moves_on()
    assert house[KILLER_2].names(CIVILIAN).station.room == "Living Room"
    house.waits_for("dawn")
    assert house.deaths == [(CIVILIAN, "attack")]
    assert (called(house).count(KILLER_2), called(house).count(KILLER)) == (3, 2)


def test_whoever_gets_their_turn_in_spite_of_a_lost_station_is_not_called_again(house):
    house.plays(stations=2)
    house.waits_for("first_visit")
    house.has_stations("Living Room")
    house[KILLER_2].taps().presses(prompts.NEXT).picks(CIVILIAN)
    house.waits_for("second_visit")
    assert called(house) == [*ROLES, KILLER]


def test_a_station_that_comes_and_goes_cannot_make_a_night_endless(house):
    house.plays(stations=1)
    house.waits_for("first_visit")
    for _ in range(20):
        house.has_stations()
        house.has_stations("Living Room")
        house.moves_on()
    assert house.phase == "second_visit"
