"""The shipped catalogues keep up with the messages in the code, and a translator's tools do their job."""

import re

import pytest
from click.testing import CliRunner

from hub.app.translating import catalogue
from hub.app.translating.compact import fill, id_of, listing
from hub.app.translating.faults import catalogue_faults, faults_in_use
from hub.app.translating.language import GRIM_KEY, Translation
from hub.app.translating.space import space_for
from hub.engine.words import KIT
from hub.errors import KitError
from hub.games.sus.advice import PARTY_RULES
from hub.language import languages
from hub.language.catalogues import DECK
from roomcard import roomcard


@pytest.mark.parametrize("language", languages())
def test_no_message_is_missing_stale_wrong_grim_or_too_long(language):
    faults = [*catalogue_faults(Translation(language)), *faults_in_use(language)]
    assert not faults, "\n".join([*faults, "`roomcard translate update` adds and drops messages."])


def test_every_package_has_its_messages_found():
    assert {KIT, DECK, "sim", "hub.games.sus", "sim.games.killer"} <= set(catalogue.folders())
    assert all(len(catalogue.messages_of(package)) > 5 for package in catalogue.folders())


# Each has been read in all of its places, and means the same in every one.
ONE_SENSE = """
Practice round, Called off, Gathering Room, Files, Cancel, Family's task, Killer's task, Device, Remove,
Game, Guest list, Language, Guests, New evening, Rooms, No station, Station lost, Not connected, Paused,
Call off, Resume, Pause, Rematch, Player cards, Hood, Tag labels, Gather here, Reopen, Options,
The podium, The awards, The team, Family, Killer, Killers, Short goal, Ghosts, Sabotage, Big party
"""


def test_a_short_message_in_several_files_has_one_sense_or_a_context():
    """English has one word for a heading, a state and a button, where other languages have three."""
    shared = {
        english
        for package in set(catalogue.folders()) - {DECK}
        for (context, english), message in catalogue.messages_of(package).items()
        if not context and len(message.locations) > 1 and re.fullmatch(r"[\w']+( [\w']+)?", english)
    }
    unread = shared - set(re.split(r",\s", ONE_SENSE.strip()))
    assert not unread, f"Give each sense of {unread} a context with msg_as, or add it to ONE_SENSE."


def test_a_button_that_a_game_suggests_has_its_room_noted():
    button = catalogue.messages_of("hub.games.sus")[PARTY_RULES.template.context, PARTY_RULES]
    assert space_for(button).note.startswith("a button: 60 pixels")


YES, GO_TO = ("", "Yes"), ("", "Gatherings move to: {room}.")
SIGN = ("", "Lay your card on, and hold ◀ to see your role.")
READY = ("", "{count} player is ready.")
KILLED = ("", "Killed")


@pytest.fixture
def german(tmp_path, monkeypatch):
    """Empty catalogues, for a kit that has only these few messages."""
    few = {key: catalogue.messages_of(KIT)[key] for key in (YES, GO_TO, SIGN, READY, KILLED, GRIM_KEY)}
    monkeypatch.setattr(catalogue, "folders", lambda: {KIT: tmp_path})
    monkeypatch.setattr(catalogue.extraction, "extract", lambda _: few.values())
    catalogue.messages_of.cache_clear()
    assert CliRunner().invoke(roomcard, "translate update de").exit_code == 0
    yield tmp_path / "de.po"
    catalogue.messages_of.cache_clear()


GOOD = {
    YES: "Ja",
    GO_TO: "Treffen sind jetzt {room:in}.",
    SIGN: "Karte auflegen,\\nund ◀ halten.",
    READY: "Eine Person ist bereit. | {count} sind bereit.",
    KILLED: "Getötet",
    GRIM_KEY: "*töte*, tot",
}


def translate(usual, gently="Erwischt"):
    language = Translation("de")
    lines = [f"{id_of(language.catalogues[0], key)} {text}" for key, text in usual.items()]
    fill(language, "\n".join([*lines, f"{id_of(language.catalogues[1], KILLED)} {gently}"]))
    language.update()


def faults():
    return "\n".join(catalogue_faults(Translation("de")))


def test_a_language_is_made_listed_filled_and_found_complete(german):
    assert "#: hub/engine/labels.py" in german.read_text()
    to_do = "\n".join(listing(Translation("de"), everything=False))
    assert " Yes  # a button: 60 pixels" in to_do
    assert "* Tagged" in to_do
    assert faults().count("is missing") == 7
    translate(GOOD)
    assert faults() == ""
    assert list(listing(Translation("de"), everything=False)) == []
    assert 'msgstr[1] "{count} sind bereit."' in german.read_text()


@pytest.mark.parametrize(
    ("key", "text", "fault"),
    [
        (GO_TO, "Treffen sind jetzt woanders.", "has lost the blank {room}"),
        (GO_TO, "Nach {room} mit {name}.", "has a blank {name}"),
        (GO_TO, "Nach {room:dativ}.", "de-room.csv has no such column"),
        (GO_TO, "Nach {room} }.", "a brace that is not part of a blank"),
        (READY, "{count} sind bereit.", "has 1 plural forms, and needs 2"),
        (READY, "Eine ist bereit. | Viele sind bereit.", "has lost the blank {count}"),
        (YES, "Selbstverständlich", "and has 60: "),
        (YES, "是", "which a station's font can't draw"),
        (YES, "Tot", "is missing, and its usual wording has the grim word 'Tot'"),
        (SIGN, "Karte auflegen.", "has lost the button's sign ◀"),
        (SIGN, "◀" + " Karte auflegen," * 8, "rows as"),
    ],
)
def test_a_fault_in_a_translation_is_named(german, key, text, fault):
    translate(GOOD | {key: text})
    assert fault in faults()


def test_a_grim_word_in_the_gentle_wording_is_named(german):
    translate(GOOD, gently="=")
    assert "has the grim word 'Getötet'" in faults()


@pytest.mark.parametrize(
    ("old", "new", "fault"),
    [
        ('msgid "Yes"', 'msgid "Yea"', "'Yea' is stale"),
        ('msgid "Yes"', '#, fuzzy\nmsgid "Yes"', "is marked fuzzy"),
        ("nplurals=2; plural=(n != 1)", "nplurals=2; plural=(n > 1)", "its Plural-Forms should be"),
    ],
)
def test_a_fault_in_a_file_is_named(german, old, new, fault):
    translate(GOOD)
    german.write_text(german.read_text().replace(old, new))
    assert fault in faults()


def test_a_language_has_only_the_plural_forms_that_a_party_can_need():
    assert [catalogue.plural_count(code) for code in ("ja", "de", "es", "fr", "pl")] == [1, 2, 2, 2, 3]


def test_a_line_with_an_unknown_id_changes_nothing(german):
    with pytest.raises(KitError, match="zzzzzz Ja"):
        fill(Translation("de"), "zzzzzz Ja")
