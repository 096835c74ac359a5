"""The page in other languages, in Chromium."""

import json
from concurrent.futures import Future
from gettext import c2py

import pytest
from babel.lists import format_list
from msgspec.structs import replace
from playwright.sync_api import expect

from hub.engine.actions import CallOff, CloseRoom
from hub.engine.text import Template
from hub.engine.words import msg
from hub.files.guests import Invited
from hub.files.house import DEFAULT_ROOMS
from hub.games.catalog import GAMES
from hub.games.sus.host_panel import CORRECT_THE_ROLL
from hub.host import app
from hub.language import PSEUDO, Wording, translator
from hub.language.catalogues import Translations
from hub.language.extraction import KIT, extract
from hub.party import commands as do
from hub.web import messages
from sim.evening import NAMES as BOTS
from tests.house import NAMES
from tests.hub.host.hosting import HostedHouse
from tests.hub.tv.parties import feeds
from tests.pseudo import english_in

TABS = ("Guests", "Game", "Rooms", "Now")
UNTRANSLATED = (*NAMES, *BOTS, "Roomcard", "roomcard doctor")
# All that is read or spoken on the page, shown or not.
TEXTS = """() => {
    const walker = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT), texts = [];
    while (walker.nextNode()) texts.push(walker.currentNode.data);
    for (const name of ["aria-label", "placeholder", "title"])
        for (const each of document.querySelectorAll(`[${name}]`)) texts.push(each.getAttribute(name));
    return [document.title, ...texts].join(" ");
}"""


@pytest.fixture
def house(request):
    house = HostedHouse(language=PSEUDO, **getattr(request, "param", {}))
    house.reports()
    with house.server:
        yield house


def reads_no_english(phone):
    assert english_in(phone.page.evaluate(TEXTS), UNTRANSLATED) == []
    assert phone.page.evaluate("document.documentElement.scrollWidth") == 390


def looks_at(phone, *tabs):
    for tab in tabs:
        reads_no_english(phone.opens(tab))


def opens_sheet(phone, button):
    button.tap()
    expect(phone.page.locator("dialog[open]")).to_be_visible()
    reads_no_english(phone)


def looks_at_sheet(phone, button):
    opens_sheet(phone, button)
    phone.taps("Cancel")


def looks_at_guests_sheets(phone, name, *choices):
    more = phone.opens("Guests").button(msg("More for {name}", name=name))
    for choice in choices:
        opens_sheet(phone, more)
        looks_at_sheet(phone, phone.button(choice))


BARE_HOUSE = {
    "rooms": (*DEFAULT_ROOMS[:-1], DEFAULT_ROOMS[-1]._replace(bare=True)),
    "guests": (Invited("Zoë", None),),
}


@pytest.mark.parametrize("house", [BARE_HOUSE], indirect=True)
def test_the_lobby_has_no_english(house, phone):
    looks_at(phone, *TABS)
    house.enrols(7)
    house.host(do.SitOut(2))
    house.reports("Bedroom", state="lost")
    house.reports("Bathroom", faults=("reader", "screen"))
    house.host(CloseRoom("Kitchen"))
    looks_at_guests_sheets(phone, "Ana", "Replace a lost card", "Remove")
    house.host(do.AwaitSpare(1))
    looks_at(phone, *TABS)
    house.host(do.AwaitSpare(None))
    house.host(do.AwaitTags())
    looks_at(phone, "Rooms")
    for _ in range(4):
        house.guest_type(house, "", house.new_card()).taps()
    looks_at_sheet(phone, phone.opens("Rooms").button("Forget all"))
    looks_at_sheet(phone, phone.opens().button(msg("Start {game}", game=GAMES["sus"].title)))
    looks_at_sheet(phone, phone.opens("Guests").button("New evening"))
    house.reports("Living Room", state="lost")
    looks_at_sheet(phone, phone.opens("Rooms").button("Close").first)
    house.host(do.SetHere(3, here=False))
    house.restart_hub()
    looks_at(phone, "Guests")


@pytest.mark.parametrize("game", GAMES)
def test_a_whole_game_has_no_english(house, phone, monkeypatch, game):
    """Bots play it, and the page is shown each kind of moment."""
    views = [feed.view for feed in feeds(min(GAMES[game].players[-1], 8), game=game) if feed.view.match]
    moments = {(view.match.phase, view.match.notice.stage, bool(view.match.missing)): view for view in views}
    assert views[-1].match.winner
    assert len(moments) >= 8
    for view in moments.values():
        monkeypatch.setattr(HostedHouse, "view", replace(view, wording=Wording(PSEUDO)))
        phone.opens().shows(" ".join(house.notice.headline.split()))
        reads_no_english(phone)
        if view is views[-1] or view is next(iter(moments.values())):
            looks_at(phone, *TABS)


def test_the_hosts_controls_in_a_game_have_no_english(house, phone):
    ana, *_ = house.starts()
    house.waits(90)  # until it names who is missing
    looks_at_sheet(phone, phone.opens().button("Deal again without them"))
    house.everyone_looks()
    ana.calls_gathering()
    house.waits(30)
    house.host(do.Pause())
    phone.opens().shows(house.say(CORRECT_THE_ROLL))
    reads_no_english(phone)
    looks_at_guests_sheets(phone, "Cleo", "Mark as gone")
    looks_at_sheet(phone, phone.opens("Rooms").button("Gather here").last)
    looks_at_sheet(phone, phone.button("Close").last)
    looks_at_sheet(phone, phone.opens().button("Call off"))
    house.host(CallOff())
    looks_at(phone, "Now")


def test_the_pages_errors_have_no_english(house, phone):
    house.enrols(6)
    phone.page.goto(house.server.url.partition("#")[0])
    phone.shows(phone.says("For the host only"))
    reads_no_english(phone)
    phone.page.goto("about:blank")

    toast = phone.page.locator("#toast")
    phone.opens("Rooms")
    with phone.answer():
        phone.button("Beep").first.tap()
    expect(toast.locator(".good")).to_be_visible()
    reads_no_english(phone)

    looks_at(phone, "Guests")
    house.host(do.Remove(6))
    phone.page.evaluate("import('./hub.js').then(({ send }) => send('remove', { guest: 6 }))")
    expect(toast.locator(".bad")).to_be_visible()
    reads_no_english(phone)

    phone.page.locator("input").first.fill("Ben")
    house.server.stop()
    phone.page.keyboard.press("Enter")
    phone.shows(phone.says("Not saved yet. It will be once the hub answers."))
    reads_no_english(phone)


def test_the_hubs_errors_have_no_english(house, monkeypatch):
    answers = [
        house.fetch("/api/state", token="wrong"),
        house.fetch("/nothing"),
        house.fetch("/api/command"),
        house.fetch("/api/command", {"do": "dance"}),
        house.fetch("/api/command", {"do": "start_game"}),
        house.fetch("/api/command", b" " * 3000),
    ]
    monkeypatch.setattr(app, "ANSWER_SECONDS", 0.01)
    house.submit = lambda action: Future()
    with house.serves(0) as slow:
        monkeypatch.setattr(house, "server", slow)
        answers.append(house.fetch("/api/command", {"do": "pause"}))
    assert [answer.status for answer in answers] == [403, 404, 405, 400, 409, 413, 504]
    assert [word for answer in answers for word in english_in(json.loads(answer.text)["error"])] == []


def in_the_page(phone, code, argument=None):
    return phone.page.evaluate(
        f"async (given) => ({code})(await import('/shared/messages.js'), given)", argument
    )


def test_the_page_and_the_hub_word_every_message_alike(house, phone):
    english = [
        each.id for each in extract(KIT) if isinstance(each.id, str) and each.id and "{" not in each.id
    ]
    assert "Walk-round test" in english
    worded = in_the_page(phone.opens(), "({ msg }, all) => all.map((each) => msg(each))", english)
    assert worded == [translator(Wording(PSEUDO)).pattern(Template(KIT, each), 1) for each in english]


def test_a_catalogues_plural_rule_contexts_and_lists_hold_in_the_page(phone, monkeypatch):
    polish_rule = c2py("n==1 ? 0 : n%10>=2 && n%10<=4 && (n%100<12 || n%100>14) ? 1 : 2")
    forms = {
        ("", "{count} vote"): ("{count} głos", "{count} głosy", "{count} głosów"),
        ("tab", "Now"): ("Teraz",),
    }
    phone.opens()
    monkeypatch.setattr(messages, "translations", lambda package, name: Translations(forms, polish_rule))
    names = [list(NAMES[:length]) for length in range(1, 7)]
    plurals, lists, words = in_the_page(
        phone,
        """({ useMessages, msg, msg_as, plural, listed }, [polish, names]) => {
            useMessages(polish);
            return [
                [0, 1, 2, 5, 12, 22, 201, 1002].map((count) =>
                    plural("{count} vote", "{count} votes", { count })),
                names.map((each) => listed(each, "or")),
                [msg_as("tab", "Now"), msg("Now"), msg("{a} {b}", { a: "{b}", b: "$&" })],
            ];
        }""",
        [json.loads(json.dumps(messages.messages_for_a_page(Wording("pl")))), names],
    )
    assert (
        ", ".join(plurals)
        == "0 głosów, 1 głos, 2 głosy, 5 głosów, 12 głosów, 22 głosy, 201 głosów, 1002 głosy"
    )
    assert lists == [format_list(each, "or", "pl") for each in names]
    assert words == ["Teraz", "Now", "{b} $&"]


def test_a_spanish_list_suits_its_joint_to_the_next_sound_in_the_hub_and_in_the_page(phone):
    lists = [
        (["Ana", "Inés"], "and", "Ana e Inés"),
        (["Ana", "Ivo", "Hilario"], "and", "Ana, Ivo e Hilario"),
        (["Ivo", "Iago"], "and", "Ivo y Iago"),
        (["Ana", "Óscar"], "or", "Ana u Óscar"),
        (["7", "8"], "or", "7 u 8"),
        (["Omar", "Inés"], "or", "Omar o Inés"),
    ]
    in_spanish = in_the_page(
        phone.opens(),
        """({ useMessages, listed }, [spanish, lists]) => {
            useMessages(spanish);
            return lists.map(([items, joint]) => listed(items, joint));
        }""",
        json.loads(json.dumps([messages.messages_for_a_page(Wording("es")), lists])),
    )
    say = translator(Wording("es"))
    assert (
        in_spanish == [say.listed(items, joint) for items, joint, _ in lists] == [each[2] for each in lists]
    )


def test_the_page_follows_a_change_to_gentle_words(house, phone):
    killed = "({ msg }) => msg('Killed')"
    assert in_the_page(phone.opens(), killed) == phone.says("Killed")
    house.host(do.SetOption("gentle", True))
    with phone.page.expect_response("**/api/messages"):
        phone.opens("Game")
    phone.shows(house.say(GAMES["slasher"].title))
    assert in_the_page(phone, killed) == phone.says("Tagged")
