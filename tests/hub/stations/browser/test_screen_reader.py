"""What a screen reader is given: Chromium's own accessibility tree."""

import re

from tests.hub.stations.browser.served import PICTURE_LABELS
from tests.hub.stations.browser.test_page import house, phone, with_guests  # noqa: F401

NEEDS_A_NAME = ("button", "textbox", "image", "heading")


def spoken(handset):
    """The role and the name of all that is not hidden from it. Every control must have a name."""
    nodes = handset.context.new_cdp_session(handset.page).send("Accessibility.getFullAXTree")["nodes"]
    heard = [
        (node["role"]["value"], node.get("name", {}).get("value", ""))
        for node in nodes
        if not node["ignored"] and node["role"]["value"] != "InlineTextBox"
    ]
    assert [role for role, name in heard if role in NEEDS_A_NAME and not name.strip()] == []
    return heard


def buttons(handset):
    return {name for role, name in spoken(handset) if role == "button"}


def test_every_control_has_its_name_and_a_screen_at_rest_keeps_no_secret(house, phone):  # noqa: F811
    assert buttons(phone) == {"I'm new"}
    assert ("textbox", "Your name") in spoken(phone.touches("I'm new"))
    phone.touches("Cancel")
    guests = with_guests(house, 6)
    phone.shows("Find out who you are")
    assert "Ana awaited" in buttons(phone)
    with house.lock:
        house.everyone_looks()
        guest = next(each for each in guests if house.state.players[each.name].room == "Living Room").taps()
    at_rest = spoken(phone.shows("Not a word"))

    phone.touch(phone.page.locator(f"[data-guest='{guest.number}']"))
    assert {PICTURE_LABELS[guest.code[0]], "Cancel"} < buttons(phone)
    assert ("image", "Picture 1 of 3") in spoken(phone)
    phone.touches_pictures(guest.code)
    assert {"Done", "Hold: my role", "Alarm", "Menu", "I'm finished"} < buttons(phone)
    assert re.search("family task.*killer task", str(spoken(phone)), re.IGNORECASE)
    role = phone.holds_role().splitlines()[0]
    assert ("StaticText", role) in spoken(phone)
    assert ("StaticText", role) not in spoken(phone.lifts())
    assert spoken(phone.finishes()) == at_rest
