"""The page follows the browser, and sets the house's languages and each guest's."""

import json
import urllib.request

import pytest
from playwright.sync_api import expect

from tests.hub.editing.edited import EditedHouse, write_house
from tests.hub.host.hosting import TOKEN
from tests.languages import CARD
from tests.loopback import HOST

pytestmark = pytest.mark.usefixtures("small_catalogues")


@pytest.fixture
def house(tmp_path):
    house = EditedHouse(tmp_path / "data", write_house(tmp_path / "party"))
    house.reports()
    with house.server:
        yield house


def asks(house, accepted, path="/api/state", body=None):
    headers = {"Authorization": f"Bearer {TOKEN}", **({"Accept-Language": accepted} if accepted else {})}
    request = urllib.request.Request(f"http://{HOST}:{house.server.port}{path}", body, headers)
    try:
        with urllib.request.build_opener(urllib.request.ProxyHandler({})).open(request) as answer:
            return json.load(answer)
    except urllib.error.HTTPError as error:
        return json.load(error)


@pytest.mark.parametrize(
    ("accepted", "language"),
    [
        ("es-MX,en;q=0.5", "es"),
        ("fr, en;q=0.2, ES;q=0.8", "es"),
        ("en-GB", "en"),
        ("fr,es;q=0", "de"),
        ("", "de"),
    ],
)
def test_the_state_is_in_the_browsers_language_or_else_the_houses(house, accepted, language):
    assert house.fetch("/api/languages", {"language": "de"}).status == 200
    state = asks(house, accepted)
    assert state["wording"]["language"] == language
    kitchen = state["rooms"][1]
    assert (kitchen["name"], kitchen["title"]) == (
        "Kitchen",
        {"es": "Cocina", "de": "Küche"}.get(language, "Kitchen"),
    )


def test_a_refusal_is_in_the_browsers_language(house):
    command = b'{"do": "set_language", "guest": 9, "language": "es"}'
    assert asks(house, "es", "/api/command", command) == {"error": "Nadie tiene el número 9."}
    assert house.fetch("/api/languages", {"language": "fr"}).status == 409


def test_the_host_sets_both_languages_and_learns_what_is_untranslated(house, phone):
    phone.opens_section("Languages")
    phone.taps("Español", within="A second language").shows("5 cards are not translated into Spanish")
    assert 'second_language = "es"' in house.text
    assert house.station("Kitchen").rest.title == "Kitchen / Cocina"
    with phone.page.expect_response("**/api/languages"):
        phone.taps("Español", within="The house's language")
    assert (house.view.wording.language, house.view.second_language) == ("es", "")
    assert house.station("Kitchen").rest.title == "Cocina"


def test_a_spanish_host_of_a_new_hub_gets_spanish_rooms_and_tasks(phone, tmp_path):
    house = EditedHouse(tmp_path / "new")
    page = phone.page.context.new_page()
    page.set_extra_http_headers({"Accept-Language": "es"})
    with house.server:
        page.goto(house.server.url)
        expect(page.get_by_label("Name of Salón")).to_have_value("Salón")
        with page.expect_response("**/api/languages"):
            page.get_by_role("button", name="Español").tap()
        assert house.view.wording.language == "es"

        page.get_by_role("button", name="Skip this guide").tap()
        page.get_by_role("button", name="Set up").tap()
        page.get_by_role("button", name="Tasks").tap()
        page.get_by_label("Search").fill("hundete")
        page.get_by_text("Húndete en el sofá. ¡Ay!").tap()
        page.get_by_label("Weapon").select_option("axe")
        with page.expect_response("**/api/deck/card"):
            page.get_by_role("button", name="Save the card").tap()
        card = house.party.house.deck[0]
        assert (card.family_task, card.weapon) == (CARD.family_task, "axe")  # so it is still translated

        page.locator(".entry", has_text="axe").tap()
        page.get_by_label("Family's task").fill("Salta.")
        with page.expect_response("**/api/deck/card"):
            page.get_by_role("button", name="Save the card").tap()
        card = house.party.house.deck[0]
        assert (card.family_task, card.killer_task) == ("Salta.", "Húndete en el sofá. ¡Ay!")
        page.close()


def test_the_host_sets_a_guests_language(house, phone):
    ana, _ = house.enrols(2)
    phone.opens("Guests").page.get_by_label("More for Ana").tap()
    phone.taps("Language").sends("Español").shows("Español")
    assert [guest.language for guest in house.view.lobby.guests] == ["es", "en"]
    assert ana.taps().station.screen.wording.language == "es"


def test_the_page_gives_a_room_its_article_as_the_hub_does(house, phone):
    ask = """async () => {
        const { msg, useMessages } = await import("/shared/messages.js");
        const headers = { Authorization: `Bearer ${location.hash.slice(1)}`, "Accept-Language": "es" };
        useMessages(await (await fetch("/api/messages", { headers })).json());
        return [msg("Close {room}?", { room: "Baño" }), msg("Your room: {room}", { room: "Cocina" }),
                msg("Go to: {room}", { room: "$& {x}" })];
    }"""
    assert phone.opens().page.evaluate(ask) == ["¿Cerrar el baño?", "La cocina te espera.", "Ve a «$& {x}»"]
