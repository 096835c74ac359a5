"""Who is tapping: picture codes, guesses at them, and USB card readers."""

import pytest

from hub.engine.actions import Refusal
from hub.party import commands as do
from hub.stations.browser.throttle import LONGEST_WAIT, SHORT_WAIT
from hub.stations.menus import CARD_OR_CODE
from hub.stations.session import GO_ON
from sim.browser import code_for
from tests.phones import PhoneHouse

OTHER = code_for(100)[:2] + code_for(101)[2:]


@pytest.fixture
def house():
    house = PhoneHouse()
    house.joins(6)
    return house


def guesses_at(guest, phone, times=1):
    """As fast as the station allows."""
    for _ in range(times):
        while phone.sends("name", guest=guest.number).turn["layout"] != "pictures":
            guest.house.waits(1)
        phone.touches(*OTHER)


def seconds_kept_out(guest, phone):
    began = guest.house.now
    while phone.sends("name", guest=guest.number).turn["layout"] != "pictures":
        guest.house.waits(1)
    return guest.house.now - began


def test_four_touches_stand_for_a_tap(house):
    phone = house.phone()
    phone.heard.clear()
    assert "6 players" in house["Ana"].taps().reads
    assert len([message for message in phone.heard if message["answers"]]) == 4


def test_the_pictures_move_each_time(house):
    places = {house.phone().sends("name", guest=1).page.place_of("cat") for _ in range(60)}
    assert places == set(range(9))


def test_nothing_says_which_picture_was_wrong(house):
    phone, (animal, food, _) = house.phone(), house["Ana"].code
    steps = [phone.sends("name", guest=1).touches(first, food).turn for first in (animal, OTHER[0])]
    assert len({(turn["step"], turn["sound"], turn["light"], str(turn["blocks"])) for turn in steps}) == 1


def test_new_pictures_must_be_repeated(house):
    phone = house.phone().sends("join", name="Zoë").touches(*code_for(1), *OTHER)
    assert "different" in phone.reads
    assert len(house.view.lobby.guests) == 6


@pytest.mark.parametrize(
    ("name", "why"), [("ana", "already here"), ("\u200b", "can be seen"), ("x" * 41, "40")]
)
def test_a_name_that_wont_do_is_refused_before_any_picture(house, name, why):
    assert why in house.phone().sends("join", name=name).reads


def test_guessing_is_slow_but_keeps_nobody_out(house):
    ana, kitchen = house["Ana"], house.pairs("Kitchen")
    began = house.now
    guesses_at(ana, kitchen, 12)
    assert house.now - began > 6 * LONGEST_WAIT
    assert seconds_kept_out(ana, house.phone()) == 0
    assert seconds_kept_out(house["Ben"], kitchen) <= SHORT_WAIT
    assert 20 < seconds_kept_out(ana, kitchen) <= LONGEST_WAIT


def test_the_wait_is_short_for_a_guest_whom_the_game_is_waiting_for(house):
    guesses_at(house["Ana"], house.phone(), 8)
    house.starts()
    assert seconds_kept_out(house["Ana"], house.phone()) <= SHORT_WAIT


def test_a_reload_does_not_end_a_wait(house):
    guesses_at(house["Ana"], house.phone(), 3)
    assert seconds_kept_out(house["Ana"], house.phone().reloads()) > 0


def test_a_slip_is_told_once_even_after_a_restart(house):
    ana = house["Ana"]
    guesses_at(ana, house.pairs("Kitchen"))
    house.restart_hub()
    assert "1 time, last in: Kitchen" in ana.taps().phone.turn["warning"]
    assert ana.taps().phone.turn["warning"] == ""


def test_a_guesser_who_gets_in_cant_hide_the_guesses(house):
    ana, kitchen = house["Ana"], house.pairs("Kitchen")
    guesses_at(ana, kitchen, 5)
    house.waits(LONGEST_WAIT)
    ana.taps(at=kitchen)
    assert "5 times" in ana.taps().phone.turn["warning"]


def test_a_reset_is_announced_everywhere_and_the_old_code_says_so(house):
    ana, kitchen = house["Ana"], house.pairs("Kitchen")
    house.host(do.AwaitSpare(ana.number))
    assert "Ana may now choose new pictures" in house.phone().board["notice"]
    assert "Ana" in house.station("Bedroom").rest.text
    kitchen.sends("name", guest=ana.number).touches(*OTHER, *OTHER)
    assert house.view.wait_ended.text == "Ana has new pictures"
    assert "New pictures were chosen for you in: Kitchen" in ana.taps().reads


def test_no_code_is_set_once_the_wait_has_ended(house):
    house.host(do.AwaitSpare(1))
    phone = house.phone().sends("name", guest=1).touches(*OTHER)
    house.host(do.AwaitSpare(None))
    assert "is over" in phone.touches(*OTHER).reads
    assert not house["Ana"].taps().refused


def test_a_card_holder_adds_a_code_and_the_card_hears_of_it(house):
    (gus,) = house.enrols(1)
    assert "no pictures" in house.phone().sends("name", guest=gus.number).reads
    gus.taps().presses(CARD_OR_CODE)
    house.phone().sends("name", guest=gus.number).touches(*OTHER, *OTHER)
    gus.code = OTHER
    assert gus.taps().phone.turn["warning"] == ""
    assert "New pictures were chosen for you in: Living Room" in gus.taps("Kitchen").reads
    assert "guest 7" in gus.presses(GO_ON).reads
    assert "guest 7" in gus.taps("Kitchen").reads


def test_a_code_holder_adds_a_card_and_plays_at_both_kinds(house):
    ana = house["Ana"]
    ana.taps().presses(CARD_OR_CODE)
    ana.uid = house.new_card()
    ana.taps("Kitchen")
    house.starts()
    assert ana.taps("Kitchen").peeks().splitlines()[0] == ana.taps().peeks().splitlines()[0]


@pytest.mark.parametrize("hides_it", [do.DismissWait(), do.UndoWait()])
def test_a_card_that_a_cheat_adds_is_told_to_the_pictures_which_still_work(house, hides_it):
    ana, cheats_phone = house["Ana"], house.pairs("Kitchen")
    house.starts()
    house.host(do.AwaitSpare(ana.number))
    for _ in range(2):
        cheats_phone.sends("card", typed="D4A1B2C3")
    assert cheats_phone.turn["person"]["name"] == "Ana"
    house.host(hides_it)
    house.restart_hub()
    assert "A new card was made yours" in ana.taps().phone.turn["warning"]
    assert ana.taps().phone.turn["warning"] == ""


def test_the_host_stops_a_cheats_card_with_no_spare_and_its_guest_plays_on(house):
    ana, cheats_phone = house["Ana"], house.pairs("Kitchen")
    house.starts()
    house.host(do.AwaitSpare(ana.number))
    for _ in range(2):
        cheats_phone.sends("card", typed="D4A1B2C3")
    house.host(do.RetireCard(ana.number))
    assert cheats_phone.sends("hold", button=0).page.peek is None
    with pytest.raises(Refusal, match="nothing to undo"):
        house.host(do.UndoWait())
    house.restart_hub()
    assert "no longer works. Use your pictures" in cheats_phone.sends("card", typed="D4A1B2C3").reads
    assert "You are" in ana.taps().peeks()


def test_a_guests_only_way_to_tap_is_not_stopped(house):
    house.guest_type(house, "", house.new_card()).taps("Kitchen")
    with pytest.raises(Refusal, match="Give them pictures first"):
        house.host(do.RetireCard(7))


TYPED = {
    "D4A1B2C3": (
        *("D4A1B2C3", "c3b2a1d4", "d4:a1:b2:c3", "0xD4 A1 B2 C3"),
        *(str(0xD4A1B2C3), str(0xC3B2A1D4), f"{0xB2A1D4:010}", f"{0xB2},{0xA1D4:05}", f";{0xD4A1B2C3}?"),
    ),
    "04A1B2C3D4E580": (
        *("04A1B2C3D4E580", "80E5D4C3B2A104", str(0x04A1B2C3D4E580), str(0x80E5D4C3B2A104)),
        *("04A1B2C3", f"{0x04A1B2C3:010}", str(0xC3B2A104), str(0xC3D4E580), str(0xB2A10488)),
    ),
    "12345678": ("12345678", "78563412", f"{0x12345678:010}"),
    "04A1B208": (f"{0x08B2A104:010}",),
}


@pytest.mark.parametrize("first", ["pi", "reader"])
@pytest.mark.parametrize(("uid", "typed"), [(uid, typed) for uid, ways in TYPED.items() for typed in ways])
def test_a_usb_reader_takes_the_same_cards_as_a_pi(uid, typed, first):
    house = PhoneHouse()
    phone, guest = house.pairs("Kitchen"), house.guest_type(house, "", uid)
    taps = {"pi": lambda: guest.taps().reads, "reader": lambda: phone.sends("card", typed=typed).reads}
    assert "guest 1" in taps[first]()
    house.restart_hub()
    taps["pi"]()
    assert "guest 1" in taps["reader"]()
    assert len(house.view.lobby.guests) == 1


def test_typing_numbers_is_slow_once_the_list_has_no_room_to_show_them(house, monkeypatch):
    """Some readers type 88 and the first three bytes, which leaves only two to guess."""
    house.guest_type(house, "", "04A1B2C3D4E5F6").taps()
    monkeypatch.setattr("hub.party.enrolment.MOST_GUESTS", 7)
    phone = house.pairs("Kitchen")
    for guess in ("8804A1AF", "8804A1B0", "8804A1B1"):
        assert "full" in phone.sends("card", typed=guess).reads
    assert "Wait" in phone.sends("card", typed="8804A1B2").reads
    house.waits(SHORT_WAIT)
    assert "guest 7" in phone.sends("card", typed="8804A1B2").reads


def test_a_number_that_fits_two_cards_is_refused():
    house = PhoneHouse()
    for uid in ("04111111AABBCC", "04111111DDEEFF"):
        house.guest_type(house, "", uid).taps()
    assert "can't tell" in house.pairs().sends("card", typed="04111111").reads


@pytest.mark.parametrize("typed", ["hello there", "000000", "9" * 30, "١٢٣٤٥٦٧٨"])
def test_what_is_no_card_enrols_nobody(typed):
    house = PhoneHouse()
    assert "not a card" in house.pairs().sends("card", typed=typed).reads
    assert not house.view.lobby.guests
