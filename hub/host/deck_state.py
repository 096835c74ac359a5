"""The deck, in the shape that the page draws. `page/deck.js` describes it."""

from collections import Counter

from hub.editing.cards import card_id
from hub.engine import labels
from hub.engine.setup import Check
from hub.engine.text import Term
from hub.engine.words import msg, msg_as
from hub.files.deck import ANY_ROOM, built_in_deck
from hub.files.deck_checks import check_named
from hub.files.deck_file import is_switched_off
from hub.files.deck_rooms import known_rooms
from hub.files.deck_table import deck_table
from hub.files.headings import CHECK, OFF, QUIZ, TASKS
from hub.files.house import House
from hub.files.languages import language_name
from hub.files.spelling import fold
from hub.files.weapons import LONGEST_WEAPON, WeaponNames

Json = dict[str, object]

_ANY_ROOM = msg("Any room")
_MOST_ROOMS_SHOWN = 30
_CHECKS = {
    Check.CODE: msg_as("a station's check", "Carry a code"),
    Check.DANCE: msg_as("a station's check", "Repeat a dance"),
    Check.TEN_SECONDS: msg_as("a station's check", "Count ten seconds"),
    Check.MEET: msg_as("a station's check", "Meet someone"),
    Check.QUESTION: msg_as("a station's check", "Answer a question"),
}


def deck_state(deck: bytes | None, house: House) -> Json:
    """Every card, even those that are switched off or that this house has no room for."""
    table, weapons = deck_table(deck), WeaponNames(house.weapons)
    spellings = known_rooms(house.room_words)
    # A room with no cards of its own goes by its name, so that the host can write it some.
    played = (room.name if room.kind == ANY_ROOM else room.kind for room in house.rooms)
    cards, rooms = [], dict.fromkeys((*played, ANY_ROOM), True)
    for at in range(len(table.rows)):
        cells = table.card(at)
        if not any(cells.values()):  # only a note
            continue
        room = spellings.setdefault(fold(cells["room"]), cells["room"])
        rooms.setdefault(room, False)
        spelt = {
            "room": room,
            "weapon": weapons.meant(cells["weapon"]) or "",
            CHECK: Check.QUESTION if cells["question"] else check_named(cells[CHECK]) or "",
            OFF: "yes" if is_switched_off(cells[OFF]) else "",
        }
        filled = {key: text for key, text in (cells | spelt).items() if text}
        texts = {key: Term(cells[key]) for key in (*TASKS, *QUIZ) if cells[key]}
        cards.append({"id": card_id(table, at), "cells": filled, "texts": texts})
    for room in built_in_deck().rooms:
        rooms.setdefault(room, False)
    return {
        "is_built_in": deck is None,
        "cards": cards,
        "rooms": [
            {"value": room, "label": _title(room), "played": is_ours} for room, is_ours in rooms.items()
        ],
        "weapons": [
            {"value": each, "label": labels.weapon_name(each)} for each in (*labels.WEAPONS, *house.weapons)
        ],
        "own_weapons": house.weapons,
        "longest_weapon": LONGEST_WEAPON,
        "checks": [{"value": check, "label": _CHECKS[check]} for check in Check],
        "translations": [
            {"key": key, "heading": column.heading, "language": language_name(column.language)}
            for key, column in table.columns.items()
            if key != column.heading
        ],
    }


def deck_summary(house: House) -> Json:
    """How a deck that was uploaded would be played."""
    played = {ANY_ROOM, *(room.kind for room in house.rooms)}
    counts = Counter(card.room for card in house.deck)
    rooms = sorted(counts, key=lambda room: room not in played)[:_MOST_ROOMS_SHOWN]
    return {
        "cards": len(house.deck),
        "armed": sum(card.weapon is not None for card in house.deck),
        "checked": sum(bool(card.check) for card in house.deck),
        "rooms": [{"label": _title(room), "cards": counts[room], "played": room in played} for room in rooms],
    }


def _title(room: str) -> str:
    return _ANY_ROOM if room == ANY_ROOM else Term(room)
