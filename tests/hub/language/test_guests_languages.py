"""Each guest plays in a language of their own, and the house shows its own, or two."""

import pytest

from firmware.page import Layout, Page
from hub.engine.actions import CallOff, Refusal
from hub.engine.labels import MORE
from hub.engine.text import Term
from hub.engine.view import Stage
from hub.files.deck import DeckCard
from hub.files.guests import Invited
from hub.files.house import DEFAULT_ROOMS
from hub.games.catalog import GAMES
from hub.games.sus.card_prompts import GO_TO
from hub.language import Wording, translator
from hub.party import commands as do
from hub.stations.menus import ROOMS
from hub.storage import record
from hub.story.page import page_of
from hub.story.telling import story_of
from hub.tv import furniture
from room_node.wire.messages import LEFT
from sim.browser import code_for
from tests.house import Guest, House
from tests.hub.tv.parties import at_stage, changed
from tests.hub.tv.test_picture import showing, words
from tests.languages import CARD
from tests.phones import PhoneHouse

pytestmark = pytest.mark.usefixtures("small_catalogues")


def newcomer(house):
    return Guest(house, "", house.new_card()).taps()


def languages_in(house):
    return [guest.language for guest in house.view.lobby.guests]


def test_a_newcomer_is_offered_the_other_languages_by_their_own_names():
    house = House()
    guest = newcomer(house)
    assert guest.buttons == ["Deutsch", "Español"]
    assert guest.presses("Español").reads == "¡Hola!\nTienes el número 1."
    assert guest.buttons == ["Deutsch", "English"]
    house.restart_hub()
    assert languages_in(house) == ["es"]


def test_a_newcomer_who_needs_no_other_language_just_taps_and_goes():
    guest = newcomer(House()).steps_away()
    assert (guest.reads, guest.buttons) == ("Welcome!\nYou are guest 1.", [])


def test_a_station_that_cant_tell_whether_the_card_is_there_takes_one_choice_and_offers_no_more():
    guest = newcomer(House(released_stations=True)).presses("Español")
    assert (guest.reads, guest.buttons) == ("¡Hola!\nTienes el número 1.", [])


def test_a_later_tap_offers_them_again():
    house = House()
    newcomer(house).taps("Kitchen").presses("DE/ES").picks("Deutsch")
    assert languages_in(house) == ["de"]


def test_the_guest_list_gives_a_language_by_card_or_by_name_and_a_choice_beats_it():
    house = House(guests=(Invited("Ana", "04AAAAAAAAAAAA", "es"), Invited("Ben", None, "de")))
    ana = Guest(house, "Ana", "04AAAAAAAAAAAA").taps()
    assert ana.reads.startswith("¡Hola, Ana!")
    newcomer(house).picks("Ben")
    assert languages_in(house) == ["es", "de"]
    house.host(do.SetLanguage(1, "English"))
    assert languages_in(house) == ["en", "de"]
    house.host(do.SetLanguage(1, ""))
    assert languages_in(house) == ["es", "de"]


@pytest.mark.parametrize("typed", ["fr", "Klingon", "pseudo", "../en"])
def test_a_language_that_there_is_not_is_refused(typed):
    house = House()
    house.enrols(1)
    with pytest.raises(Refusal, match="Choose from: German, English and Spanish"):
        house.host(do.SetLanguage(1, typed))


def test_a_turn_its_card_its_peek_and_its_refusals_are_in_the_guests_language():
    house = House(deck=(DeckCard("any", CARD.family_task, CARD.killer_task, None),))
    ana, ben, *_ = house.starts()
    house.host(do.SetLanguage(1, "es"))
    house.everyone_looks()
    room = house.state.players["Ana"].room
    assert "Húndete en el sofá." in ana.taps(room).reads
    assert ana.station.scene.words["no-answer"] == "Sin respuesta"
    assert "te espera." in ana.peeks()
    assert ana.station.rest.title == room
    ana.taps(room).steps_away().presses(LEFT)
    assert ana.reads == "Deja la tarjeta puesta."
    assert CARD.family_task in ben.taps(house.state.players["Ben"].room).reads
    assert ben.station.scene.words is None


def test_a_press_after_a_turn_has_cleared_does_not_tell_who_was_there():
    house = House()
    guest = newcomer(house).presses("Español").steps_away()
    house.waits(20)
    assert guest.presses(LEFT).reads == "Tap your card first."


def test_a_guest_with_no_name_is_called_so_in_the_readers_language():
    house = House()
    guest = newcomer(house).presses("Español")
    assert guest.taps("Kitchen").reads.startswith("Persona 1,")
    assert house.view.lobby.guests[0].name == "Player 1"


def test_rooms_are_listed_as_their_reader_would_sort_them():
    house = House()
    ana, *_ = house.starts()
    house.host(do.SetLanguage(1, "es"))
    ana.opens_menu().presses(MORE).presses(ROOMS).presses("Close")
    rows = sorted(row[2:] for row in ana.reads.splitlines()[1:])
    assert rows == ["Baño, Cocina", "Comedor, Dormitorio", "Pasillo"]


@pytest.mark.parametrize(
    ("language", "room", "text"),
    [
        ("de", "Kitchen", "Geh in die Küche"),
        ("de", "Bathroom", "Geh ins Bad"),
        ("de", "Dachboden", "Geh auf den Dachboden"),
        ("de", "Omas {Reich}", "Geh in den Raum „Omas {Reich}“"),
        ("es", "Kitchen", "Ve a la cocina"),
        ("es", "Bathroom", "Ve al baño"),
        ("es", "Taller", "Ve a «Taller»"),
    ],
)
def test_a_room_gets_its_article_and_its_case(language, room, text):
    say = translator(Wording(language, terms=House().plan.terms))
    assert say(GO_TO(room=Term(room))) == text


def sheets_at_rest(house, room):
    rest = house.station(room).rest
    return rest.title, [" ".join(sheet).strip() for sheet in Layout(Page(rest.title, rest.text)).sheets]


def test_a_resting_screen_shows_a_second_language_under_the_first_or_on_a_sheet_of_its_own():
    house = House(rooms=DEFAULT_ROOMS[:3], second_language="es")
    both = "Tap a card to join. Guests: 0 Pon una tarjeta para unirte. Ya sois: 0"
    assert sheets_at_rest(house, "Kitchen") == ("Kitchen / Cocina", [both])
    house.starts()
    house["Ana"].leaves()
    english, spanish = sheets_at_rest(house, "Kitchen")[1]
    assert english.endswith("to see your role.")
    assert spanish.endswith("qué papel tienes.")


def test_the_tv_has_subtitles_in_the_second_language_and_teaches_the_game_in_each_by_turns():
    picture = showing(changed(at_stage(Stage.DEAL), second_language="es"))
    assert "Find out who you are" in words(picture)
    assert any(text.startswith("Descubre quién eres.") for text in words(picture))
    assert "How to play" in words(picture, 11)
    assert "Cómo se juega" in words(picture, 36)


@pytest.mark.parametrize(
    ("name", "kind", "drawn"),
    [
        ("Cocina", "", "kitchen"),
        ("Bad oben", "", "bath"),
        ("Omas Reich", "Bedroom", "bed"),
        ("Cueva", "Comedor", "dining"),
    ],
)
def test_the_tv_furnishes_a_room_by_its_kind_or_its_name_in_any_language(name, kind, drawn):
    assert furniture.for_room(name, 0, kind) == drawn


def test_a_story_is_told_in_the_language_that_is_asked_for():
    house = House()
    house.enrols([""] * 6)
    house.starts()
    house.everyone_looks()
    house.host(CallOff())
    page = page_of(story_of(record.dump(house.party.match.events), GAMES, "es"))
    assert all(text in page for text in ("Lo que pasó de verdad", "Cocina", "Persona 3"))
    assert "Player 3" not in page
    with_no_house = story_of(record.dump(house.party.match.events), GAMES, "es", Wording().terms)
    assert "Cocina" in page_of(with_no_house)


def test_a_browser_station_speaks_to_a_newcomer_and_knows_them_again_before_their_pictures():
    house = PhoneHouse(second_language="de")
    phone = house.pairs("Kitchen")
    assert phone.board["languages"] == {"de": "Deutsch", "en": "English", "es": "Español"}
    assert phone.board["second"]["language"] == "de"
    assert (phone.page.rest["room"], phone.page.rest["second_room"]) == ("Kitchen", "Küche")
    assert phone.sends("join", name="Ana", language="es").reads.startswith("Elige un animal")
    assert phone.touches(*code_for(1), *code_for(1)).reads.startswith("¡Hola, Ana!")
    assert phone.sends("finish").sends("name", guest=1).reads == "¿Cuál es tu animal?"
    assert phone.turn["wording"] == {"language": "es", "gentle": False}
    assert phone.sends("finish").sends("join", name="Ben").reads.startswith("Choose a secret animal")
    assert "no such language" in phone.sends("finish").sends("join", name="Ben", language="xx").reads
