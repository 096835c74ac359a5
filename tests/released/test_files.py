"""Files that the first release opened, with columns that it left unread and that now have a meaning."""

import pytest

from hub.files.deck_file import read_deck
from hub.files.guest_file import read_guests
from hub.files.problems import Report
from hub.files.source import Upload
from hub.games.catalog import GAMES

NOTE = "She is coming straight from her swimming lesson"


def guests(text, report):
    return [guest.name for guest in read_guests(Upload("guests.csv", text.encode()), report)]


def cards(text, report):
    deck = read_deck(Upload("deck.csv", text.encode()), report, GAMES)
    return [(card.family_task, card.weapon) for card in deck.cards]


@pytest.mark.parametrize(
    ("read", "text", "kept"),
    [
        (guests, "name,who\nAna,#N/A\nBen,a cousin\n", ["Ana", "Ben"]),
        (guests, "full name,Vorname\nAna Reyes,#N/A\nBen Okoro,Ben\n", ["Ana Reyes", "Ben Okoro"]),
        (guests, f"first,player\n{NOTE},Ana\nBen,Ben\n", ["Ben"]),
        (cards, "room,family,killer,arma\nany,Hum,Sing,pistola\n", [("Hum", None)]),
        (cards, "room,family,killer,Waffe\nany,Hum,Sing,#N/A\n", [("Hum", None)]),
    ],
)
def test_a_fault_in_such_a_column_fails_check_but_stops_no_hub(read, text, kept):
    at_start, at_check = Report(), Report(strict=True)
    assert read(text, at_start) == kept
    assert at_start.errors == []
    read(text, at_check)
    assert len(at_check.errors) == 1
    assert at_check.errors[0] in at_start.warnings
