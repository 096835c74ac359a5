"""The practice round, as guests meet it at each kind of station."""

import pytest

from hub.engine.actions import CallOff, Refusal
from hub.engine.labels import YES
from hub.engine.prompt import ACCEPTED, TAG_NAMES, WRONG_ROOM, Tag
from hub.engine.view import Mark
from hub.files.house import House as Plan
from hub.games.catalog import GAMES
from hub.games.practice import prompts
from hub.games.practice.rules import NO_BODY_YET
from hub.games.practice.state import ROOM_CARDS
from hub.party import commands as do
from hub.stations.menus import PRACTISE
from room_node.wire import messages
from room_node.wire.messages import RIGHT
from tests.house import House
from tests.phones import PhoneHouse

DONE, COULDNT, KILLED = (TAG_NAMES[tag] for tag in (Tag.DONE, Tag.COULDNT, Tag.KILLED))


def practising(count=4, **plan):
    house = House(**plan)
    guests = house.enrols(count)
    house.host(do.StartPractice())
    return house, guests


def learns(guest, room=None):
    guest.taps(room).peeks()
    guest.taps(room).presses(DONE)
    guest.taps(room).presses(KILLED)


def chooses_and_votes(guest):
    guest.taps().peeks()
    guest.taps().picks(guest.name).presses(YES)


def to_the_end(house, guests):
    for guest in guests:
        learns(guest)
    guests[0].calls_gathering()
    house.waits_for("roll_call")
    for guest in guests:
        guest.taps().presses(prompts.WAS_KILLED)
    assert house.phase == "recap"
    house.waits(26)
    assert house.view.match is None


def test_each_screen_says_what_to_do_next_and_the_tv_who_has_done_it():
    house, (ana, ben) = practising(2)
    assert ana.taps("Kitchen").says(prompts.LOOK.usual)
    assert house.seat(ana).note == "tapped"
    assert "Just pretend" in ana.peeks()
    assert "K: Tiptoe" in ana.reads
    assert house.seat(ana).note == "seen a role"
    assert "mime a kill" in ana.taps("Kitchen").presses(DONE).reads
    assert ana.taps().presses(KILLED).says(prompts.WELL_DONE)
    assert [(seat.mark, seat.note) for seat in house.notice.seats] == [
        (Mark.DONE, "mimed a kill"),
        (Mark.WAITING, ""),
    ]
    learns(ben)
    assert ben.says(prompts.WELL_DONE)
    assert "found a body" in ben.taps("Kitchen").reads
    ben.holds(RIGHT)
    assert house.notice.detail.startswith("Ben sounded the alarm.")
    assert house.station("Kitchen").sounds[-1] == "alarm"
    assert ana.taps("Kitchen").presses(prompts.WAS_KILLED).says(prompts.ANSWERED)
    assert "Go to: Living Room" in ana.reads


@pytest.mark.parametrize("game", ["killer", "slasher"])
def test_a_game_with_no_room_cards_is_practised_with_its_own_moves(game):
    house, (ana, ben) = practising(2, game=game)
    ana.taps().peeks()
    assert "make a secret choice" in ana.reads
    assert ana.calls_gathering().refused
    assert ana.taps().picks("Ben").says(prompts.VOTE_ON_IT)
    house.restart_hub()
    house.host(do.Resume())
    assert house.seat(ana).note == "chosen"
    assert ana.taps().presses(YES).says(prompts.VOTED)
    chooses_and_votes(ben)
    assert ben.says(prompts.VOTED)
    assert house.phase == "recap"
    assert "Family" not in house.notice.detail


def test_a_wrong_button_or_an_early_alarm_is_explained_and_costs_nothing():
    house, (ana, _) = practising(2)
    ana.taps().peeks()
    for label in (KILLED, COULDNT):
        assert ana.taps().presses(label).refused
    assert ana.calls_gathering().says(NO_BODY_YET)
    ana.taps().presses(DONE)
    assert ana.taps().presses(DONE).refused
    assert house.seat(ana).note == "done a task"


def with_every_screen(house):
    """Both courses, with each slip that has a screen of its own."""
    guests = house.enrols(3)
    house.host(do.StartPractice())
    learner = guests[0].taps()
    learner.peeks()
    for label in (KILLED, COULDNT):
        learner.taps().presses(label)
    learner.calls_gathering().taps().presses(DONE).taps().presses(DONE).taps().presses(KILLED)
    house.host(CallOff())
    house.host(do.StartPractice())
    to_the_end(house, guests)
    house.host(do.ChooseGame("killer"))
    house.host(do.StartPractice())
    for guest in guests:
        chooses_and_votes(guest)
    return house


@pytest.mark.parametrize("ending", ["played out", "called off", "left to run"])
def test_it_is_no_game_of_the_evening(ending):
    house = House()
    *guests, resting = house.enrols(5)
    house.host(do.SitOut(resting.number))
    before, view = house.party.lobby, house.view
    house.host(do.StartPractice())
    if ending == "played out":
        to_the_end(house, guests)
    elif ending == "called off":
        house.host(CallOff())
    else:
        house.waits(400)
    assert house.party.lobby == before
    assert house.view == view
    assert house.journal.last_finished() is None
    assert not house.journal.events()


def test_it_cannot_be_chosen_as_the_game_or_begun_with_nobody_or_in_a_game():
    house = House()
    assert list(GAMES) == ["sus", "killer", "slasher"]
    for action in (do.ChooseGame("practice"), do.StartPractice()):
        with pytest.raises(Refusal):
            house.host(action)
    house.starts("slasher", 4)
    with pytest.raises(Refusal, match="under way"):
        house.host(do.StartPractice())


def test_a_station_starts_it_and_sixty_play_with_no_heats():
    house = House()
    ana, *_ = house.enrols([f"Guest {n}" for n in range(60)])
    assert house.view.lobby.benched
    ana.taps().presses(PRACTISE).presses(YES)
    assert len(house.notice.seats) == 60
    assert not house.view.lobby.benched
    house.waits_for("roll_call")
    assert ana.taps("Kitchen").presses(prompts.WAS_KILLED).says(prompts.ANSWERED)


def test_a_dawdler_costs_the_rest_seconds():
    house, (*keen, slow) = practising(4)
    for guest in keen:
        learns(guest)
    house.waits(30)
    slow.taps().peeks()  # which buys no more time
    house.waits(5)
    assert house.phase == "body"
    house.waits_for("roll_call")  # nobody sounds the alarm, so the hub does
    for guest in keen:
        guest.taps().presses(prompts.WAS_KILLED)
    house.waits(15)
    assert house.phase == "recap"


def test_a_latecomer_joins_in_and_a_restart_loses_nobody_a_step():
    house, (ana, ben) = practising(2)
    learns(ana)
    (cleo,) = house.enrols(1)
    assert "Tap again to practise" in cleo.reads
    cleo.taps().peeks()
    seats = house.notice.seats
    house.restart_hub()
    assert house.view.paused
    assert house.notice.seats == seats
    assert [seat.note for seat in seats] == ["mimed a kill", "", "seen a role"]
    house.host(do.Resume())
    learns(ben)
    cleo.taps().presses(DONE).taps().presses(KILLED)
    assert house.phase == "body"


def test_one_phone_in_one_room_is_enough_and_lets_a_newcomer_in():
    house = PhoneHouse()
    phone = house.pairs("Kitchen")
    house.phone = lambda room=None: phone
    guests = house.joins(2)
    house.host(do.StartPractice())
    assert phone.board["can_join"]
    assert phone.board["game"] == "Practice round"
    assert "Spread out" in phone.board["detail"]
    guests = [*guests, *house.joins(1)]
    assert "Hold the eye" in guests[-1].taps().reads
    assert [tile["note"] for tile in phone.board["tiles"]] == ["", "", "tapped"]
    to_the_end(house, guests)


def test_a_bare_station_takes_the_tags():
    rooms = tuple(room._replace(bare=room.name == "Kitchen") for room in Plan().rooms)
    house = House(rooms=rooms)
    (ana,) = house.enrols(1)
    house.host(do.AwaitTags())
    tags = {tag: house.new_card() for tag in Tag}
    for uid in tags.values():
        house.station().sends(messages.Tap, uid)
    house.host(do.StartPractice())
    kitchen = house.station("Kitchen")

    def lays(tag):
        return kitchen.sends(messages.Tap, tags[tag])

    assert ana.taps("Kitchen").station.scene.sound == WRONG_ROOM  # the role needs a screen
    ana.taps().peeks()
    assert ana.taps("Kitchen").station.scene.sound == "number-1"
    assert lays(Tag.DONE).turn.sound == ACCEPTED
    ana.taps("Kitchen")
    lays(Tag.KILLED)
    ana.taps("Kitchen")
    lays(Tag.GATHERING)
    assert house.phase == "alarm"
    assert house.state.done["Ana"] == set(ROOM_CARDS.lessons)


def test_a_slow_reader_at_a_phone_has_time_but_takes_none_of_it_into_a_game():
    house = PhoneHouse()
    ana, *_ = house.joins(3)
    house.host(do.StartPractice())
    ana.taps()
    house.waits(10)
    assert "Just pretend" in ana.peeks()
    ana.taps()
    house.host(CallOff())
    house.starts("slasher")
    assert ana.phone.turn is None
    ana.taps()
    house.waits(5)
    assert ana.peeks() is None
