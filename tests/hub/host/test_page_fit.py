"""In every shipped language, no text runs out of its place on the host's page or a browser station's.

`pytest tests/hub/host/test_page_fit.py -m "" -k "[es"` runs one language's.
"""

import re

import pytest

from hub.engine.words import msg_as
from hub.games.catalog import GAMES
from hub.language import languages
from hub.party import commands as do
from sim.browser import code_for
from tests.hub.editing.edited import EditedHouse, write_house
from tests.hub.host import test_guide as guide
from tests.hub.host import test_languages as tours
from tests.hub.host.hosting import HostedHouse
from tests.hub.stations.browser.served import Handset, ServedHouse

pytestmark = pytest.mark.slow

# Each piece of text that sticks out of the screen or its button, is clipped, or breaks inside a label's word.
# A header shortens a name or the headline on purpose.
OVERFLOWS = r"""() => {
    const walker = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT), found = [];
    const report = (text, room, over) =>
        found.push(`"${text}" has ${Math.round(room.width)} pixels and is ${Math.round(over)} over`);
    while (walker.nextNode()) {
        const node = walker.currentNode, range = document.createRange();
        if (!node.data.trim() || node.parentElement.closest("svg, script, .tile[data-guest]")) continue;
        range.selectNodeContents(node);
        const text = range.getBoundingClientRect(), button = node.parentElement.closest("button");
        for (let box = node.parentElement; box && text.width; box = box.parentElement) {
            const { overflowX, textOverflow } = getComputedStyle(box), room = box.getBoundingClientRect();
            const isShortened = textOverflow === "ellipsis" && box.matches("header :not(.finish *)");
            if (overflowX === "auto" || room.width <= 1 || isShortened) break;
            const over = Math.max(text.right - room.right, room.left - text.left);
            const isABound = overflowX !== "visible" || box.matches("button, html");
            if (isABound && over > 1) report(node.data, room, over);
        }
        for (const word of button ? node.data.matchAll(/\p{L}+/gu) : []) {
            range.setStart(node, word.index);
            range.setEnd(node, word.index + word[0].length);
            const lines = [...range.getClientRects()], rest = lines.filter((line) => line.top > lines[0].top);
            if (rest.length) report(word[0], text, rest.reduce((sum, line) => sum + line.width, 0));
        }
    }
    return found;
}"""


def has_room(phone):
    found = phone.page.evaluate(OVERFLOWS)
    assert not found, "\n".join(found)


@pytest.fixture(params=languages())
def language(request):
    return request.param


@pytest.fixture
def house(request, language, tmp_path):
    if "first_run" in request.node.name:
        house = EditedHouse(tmp_path / "data")
    elif "set_up" in request.node.name:
        house = EditedHouse(tmp_path / "data", write_house(tmp_path / "party"))
        house.store.save(lambda files: files.with_value("language", value=language))
    else:
        house = HostedHouse(language=language, **(tours.BARE_HOUSE if "lobby" in request.node.name else {}))
    house.reports()
    with house.server:
        yield house


@pytest.fixture
def reader(phone, language, monkeypatch):
    """The tours that look for English in the pseudo-language measure the page instead."""
    monkeypatch.setattr(tours, "reads_no_english", has_room)
    monkeypatch.setattr(tours, "PSEUDO", language)
    phone.page.set_extra_http_headers({"Accept-Language": language})
    return phone


def test_the_lobby(house, reader):
    tours.test_the_lobby_has_no_english(house, reader)


def test_the_controls_in_a_game(house, reader):
    tours.test_the_hosts_controls_in_a_game_have_no_english(house, reader)


def test_each_moment_of_every_game(house, reader, monkeypatch):
    for game in GAMES:
        tours.test_a_whole_game_has_no_english(house, reader, monkeypatch, game)


def test_every_set_up_section(house, reader):
    menu = reader.opens(msg_as("tab", "Set up")).page.locator("main li")
    assert menu.count() > 1
    for at in range(menu.count()):
        has_room(reader.opens(msg_as("tab", "Set up")))
        menu.nth(at).tap()
        reader.page.wait_for_timeout(500)
        has_room(reader)


def test_the_first_run_and_the_practice_round(house, reader, language, monkeypatch):
    monkeypatch.setattr(guide, "reads_no_english", has_room)
    monkeypatch.setattr(guide, "PSEUDO", language)
    guide.test_no_step_has_any_english_left(reader, house)


def test_a_label_that_is_too_long_is_named_with_its_room(house, reader):
    plant = "document.querySelector('nav button').append('W'.repeat(60))"
    found = reader.opens().page.evaluate(f"() => ({plant}, ({OVERFLOWS})())")
    assert re.fullmatch(r'"W+" has \d+ pixels and is \d+ over', found[0])


def test_a_browser_station(browser, language):
    house = ServedHouse(language=language, second_language="en")
    with house.server:
        phone = Handset(browser, house, size=(320, 568))
        phone.page.goto(phone.url)
        phone.page.locator("input").wait_for()
        has_room(phone)
        phone.page.goto(f"{phone.url}#{house.offers(None)}")
        for _ in ("sound", "awake"):
            phone.page.locator(".poster:not(:has(input)) .main").wait_for()
            has_room(phone)
            phone.touch(phone.page.locator(".main"))
        has_room(phone.touches("I'm new"))
        has_room(phone.touches("Cancel").joins("Maximiliane-Sophie", code_for(1)))
        house.enrols(7)
        house.host(do.StartGame())
        has_room(phone.taps(1, code_for(1)))
        has_room(phone.touches("Menu"))
        has_room(phone.finishes())
        phone.close()
