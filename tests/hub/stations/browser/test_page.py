"""The station's page in Chromium, as a guest and a clumsy guest would use it."""

import re

import pytest
from playwright.sync_api import expect

from hub.engine.labels import YES
from hub.party import commands as do
from sim.browser import code_for
from tests.house import NAMES
from tests.hub.stations.browser.served import PICTURE_LABELS, Handset, ServedHouse

HIDE = """(value) => {
  Object.defineProperty(document, 'hidden', { value, configurable: true });
  document.dispatchEvent(new Event('visibilitychange'));
}"""
# What an onlooker who can't read the words sees: each box's place and colours.
LOOKS = """() => [...document.querySelectorAll('main > *, button, #peek div, #light')].map((each) => {
  const { x, y, width, height } = each.getBoundingClientRect(), style = getComputedStyle(each);
  return [x, y, width, height, style.color, style.backgroundColor, style.fontSize].join();
}).sort()"""
MISFITS = """() => [...document.querySelectorAll('main, main button, .text')].filter((each) => {
  const box = each.getBoundingClientRect();
  const isOut = box.left < 0 || box.right > innerWidth + 1 || box.bottom > innerHeight + 1;
  const spills = each.scrollWidth > each.clientWidth + 1 || each.scrollHeight > each.clientHeight + 2;
  return isOut || spills || (each.tagName === 'BUTTON' && box.height < 43.5);
}).map((each) => each.className + ' ' + each.textContent)"""


@pytest.fixture
def house(request):
    house = ServedHouse(**getattr(request, "param", {}))
    with house.server:
        yield house


@pytest.fixture
def phone(browser, house):
    expect.set_options(timeout=20_000)
    phone = Handset(browser, house, (320, 568)).pairs()
    yield phone
    phone.close()


def with_guests(house, count, game="sus", **how):
    with house.lock:
        house.joins(count)
        return house.starts(game, **how)


def becomes_lost(house, phone):
    for _ in range(400):
        if not house.view.devices[0].online:
            return True
        phone.page.wait_for_timeout(50)
    return False


def test_long_names_stay_on_their_buttons_in_a_list(house, phone):
    with_guests(house, [f"{name} van der Westhuizen-Montgomery" for name in NAMES[:14]], "killer")
    phone.shows(NAMES[13]).taps(1, code_for(1)).touches("Menu").touches("Lost card")
    assert len(phone.labels) == 13
    assert [misfit for misfit in phone.page.evaluate(MISFITS) if "option" in misfit] == []


def test_pairing_by_typing_joining_and_a_peek_leave_nothing_behind(browser, house):
    phone = Handset(browser, house)
    page = phone.page
    page.goto(phone.url)
    assert page.evaluate("isSecureContext") is False
    code = house.offers("Kitchen")
    phone.types("12").touches("Pair").shows("That code is wrong")
    phone.types(code)
    phone.touches("Pair").shows("station in: Kitchen").touches("Next").shows("Keep the screen on").touches(
        "Ready"
    )
    phone.joins("<b>李雷</b>", code_for(1))
    with house.lock:
        house.guests.append(house.guest_type(house, "<b>李雷</b>", None))
    with_guests(house, 5)
    phone.shows("<b>李雷</b>").taps(1, code_for(1))
    assert "You are" in phone.peeks()
    assert "<b>李雷</b>" not in house.state.awaited
    assert "You are" not in page.content()
    assert page.evaluate("[Object.keys(localStorage), sessionStorage.length, document.cookie]") == [
        ["roomcard-station"],
        0,
        "",
    ]
    assert page.url == phone.url
    credential = page.evaluate("localStorage['roomcard-station']")
    asked = (
        "(token) => fetch('/api/state', {headers: {Authorization: `Bearer ${token}`}}).then((r) => r.status)"
    )
    assert page.evaluate(asked, credential) == 403
    phone.faults.clear()  # the 403
    phone.close()


def test_a_hidden_page_clears_is_lost_and_comes_back(house, phone):
    ana, *_ = with_guests(house, 6)
    phone.taps(ana.number, ana.code).holds_role()
    phone.page.evaluate(HIDE, True)
    assert "You are" not in phone.page.content()
    assert becomes_lost(house, phone)
    phone.lifts().page.evaluate(HIDE, False)
    phone.shows("Touch your name")
    phone.page.reload()
    phone.shows("Touch for sound").taps(ana.number, ana.code)
    assert house.view.devices[0].online


@pytest.mark.slow
def test_it_finds_a_restarted_hub_by_itself(house, phone):
    port = house.server.port
    house.server.stop()
    phone.shows("Lost the hub")
    house.restart_hub()
    with house.serves(port):
        phone.shows("I'm new")


def test_two_tabs_dont_fight_and_a_revoked_device_says_so(house, phone):
    first = phone.page
    phone.opens_a_tab().goto(phone.url)
    expect(first.locator("h1")).to_contain_text("another tab")
    phone.joins("Ana", code_for(1))
    expect(first.locator("h1")).to_contain_text("another tab")
    house.host(do.RevokeStation(house.view.devices[0].station))
    phone.shows("Make this a station")


def test_a_usb_reader_works_under_any_keyboard_layout(house, phone):
    french = dict(zip("0123456789", "à&é\"'(-è_ç", strict=True))
    phone.reads_a_card({"code": f"Digit{digit}", "key": french[digit]} for digit in str(0xD4A1B2C3))
    phone.shows("You are guest 1")
    assert house.party.lobby.guests[0].uid == "D4A1B2C3"


@pytest.mark.slow
def test_a_double_touch_and_a_brush_of_the_role_do_nothing(house, phone):
    ana, *_ = with_guests(house, 6)
    phone.touch(phone.page.locator("[data-guest='1']"))
    phone.page.locator(".option").first.tap(force=True)
    expect(phone.page.get_by_label("Picture 1 of 3")).to_be_visible()
    phone.touches_pictures(ana.code).button("Hold: my role").tap(force=True)
    phone.shows("Keep your finger on it")
    assert "You are" in phone.peeks()


def test_a_screen_that_is_left_clears_itself(house, phone):
    ana, *_ = with_guests(house, 6)
    phone.taps(ana.number, ana.code).skips(3100)
    expect(phone.page.locator(".lapsed")).to_have_count(2)
    phone.skips(7000)  # the greeting holds no secret
    phone.shows("Touch your name")


def test_a_child_who_holds_the_eye_too_late_and_presses_long_is_led_back_to_it(house, phone):
    ana, *_ = with_guests(house, 6)
    with house.lock:
        house.everyone_looks()
    phone.taps(ana.number, ana.code).skips(3100)
    phone.rests_on(phone.page.locator(".role.lapsed"))
    phone.shows("Afterwards, hold the eye").lifts()  # whoever it is by now must prove it
    for picture in ana.code:
        phone.presses_long(phone.page.get_by_label(PICTURE_LABELS[picture], exact=True))
    eye = phone.page.locator(".eye .role").bounding_box()
    assert eye["width"] * eye["height"] > 320 * 568 / 3
    assert "You are" in phone.holds_role()
    role = phone.page.locator("#peek div").bounding_box()
    assert role["y"] + role["height"] <= eye["y"]


def test_a_resting_finger_keeps_the_screen_and_its_controls(house, phone):
    ana, *_ = with_guests(house, 6)
    phone.taps(ana.number, ana.code).rests_on(phone.page.locator(".text"))
    for _ in range(4):
        house.waits(2)
        phone.skips(2000)
        expect(phone.page.locator(".lease rect")).to_have_attribute("width", "100.0")
        phone.page.wait_for_timeout(150)
    assert "You are" in phone.lifts().holds_role()


def test_a_slow_reader_answers_with_the_other_hand_even_on_a_slow_line(house, phone):
    ana, *_ = with_guests(house, 6)
    with house.lock:
        ana.taps().peeks()
    phone.taps(ana.number, ana.code).shows("Keep a finger on the words")
    with house.lock:  # so the resting finger's renewal is still on its way
        phone.rests_on(phone.page.locator(".text")).skips(1000)
        expect(phone.page.locator("#page")).to_have_attribute("aria-busy", "true")
        phone.touches_with_the_other_hand("Menu")
    expect(phone.page.locator("main.list")).to_be_visible()


def test_every_role_looks_the_same_at_night(house, phone):
    with_guests(house, 10, "killer")
    with house.lock:
        for _ in range(8):
            house.pairs()
        house.everyone_looks()
        house.waits_for("second_visit")
    looks = set()
    for guest in {
        guest.role: guest for guest in house.guests if guest.role in ("doctor", "killer", "civilian")
    }.values():
        phone.taps(guest.number, guest.code).holds_role()
        looks.add(tuple(phone.page.evaluate(LOOKS)))
        phone.lifts().finishes()
    assert len(looks) == 1


@pytest.mark.slow
@pytest.mark.parametrize("house", [{}, {"language": "pseudo"}], ids=["en", "pseudo"], indirect=True)
def test_twelve_guests_screens_fit_a_small_phone_either_way_up(house, phone):
    def fits():
        for width, height in ((568, 320), (320, 568)):
            phone.page.set_viewport_size({"width": width, "height": height})
            misfits = phone.page.evaluate(MISFITS)
            assert not misfits or house.plan.language == "pseudo"  # longer text may scroll
        english = set(re.findall("[A-Za-z]{2,}", phone.reads)) - set(
            re.findall("[A-Za-z]{2,}", " ".join(NAMES))
        )
        assert not english or house.plan.language == "en"

    guests = with_guests(house, 12)
    phone.touch(phone.page.locator("[data-guest='1']"))
    fits()
    phone.touches_pictures(guests[0].code)
    fits()
    phone.finishes()
    with house.lock:
        house.everyone_looks()
        guest = next(each for each in guests if house.state.players[each.name].room == "Living Room").taps()
    phone.shows("Lena")
    fits()
    phone.touch(phone.page.locator(f"[data-guest='{guest.number}']"))
    fits()
    phone.touches_pictures(guest.code)
    assert phone.page.locator(".panel").count() == 2
    fits()
    phone.finishes().taps(guest.number, guest.code).touches("Alarm").touches(YES)
    expect(phone.page.locator("#light")).to_have_class("alarm")
    phone.taps(guest.number, guest.code).touch(phone.page.locator(".option").last)
    assert len(phone.labels) == 12
    fits()
