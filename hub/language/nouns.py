"""Rooms and weapons with their articles and cases, from a table for each language.

A translation asks for a form after its blank: "Geh {room:to}" gives "Geh in die Küche". The forms are the
columns of `locale/de-room.csv`, so a language has those that it needs. The row `*` serves for any other name.
"""

import csv
import re
from functools import cache
from importlib.resources import files
from typing import NamedTuple

from hub.engine.names import name_order

from .catalogues import FOLDER

ROOM, WEAPON = "room", "weapon"
NOUNS = (ROOM, WEAPON)  # the blanks that have forms
JOINT = "joint"  # its table has each "and" or "or" that changes before some sounds
ANY_OTHER = "*"
NAME, ENGLISH = "name", "english"  # the columns that are not forms
BLANK_WITH_FORM = re.compile(r"\{(\w+):([A-Za-z]+)\}")

Row = dict[str, str]


class NounTable(NamedTuple):
    forms: tuple[str, ...] = ()
    rows: tuple[Row, ...] = ()

    def row(self, name: str) -> Row | None:
        return next((row for row in self.rows if row[NAME].lower() == name.lower()), None)

    def inflected(self, name: str, form: str) -> str:
        """`In` gives the form `in` with a capital, to begin a sentence."""
        row = self.row(name) or self.row(ANY_OTHER) or {}
        text = (row.get(form.lower()) or "{name}").replace("{name}", name)
        return text[:1].upper() + text[1:] if form[0].isupper() else text


@cache
def table(language: str, noun: str) -> NounTable:
    file = files("hub.language") / FOLDER / f"{language}-{noun}.csv"
    if not file.is_file():
        return NounTable()
    reader = csv.DictReader(file.read_text("utf-8-sig").splitlines(), restval="")
    rows = tuple(reader)
    return NounTable(tuple(each for each in reader.fieldnames or () if each not in (NAME, ENGLISH)), rows)


def sounded(text: str, last: str, language: str) -> str:
    """A list that ends in `last`, with the joint that suits its sound: "Ana e Inés", not "Ana y Inés"."""
    for row in table(language, JOINT).rows:
        ending = f" {row[NAME]} {last}"
        if text.endswith(ending) and re.match(row["before"], last, re.IGNORECASE):
            return f"{text.removesuffix(ending)} {row['instead']} {last}"
    return text


@cache
def _english_names() -> dict[object, str]:
    """Of the rooms in every table, by any of their names. Case and accents don't count."""
    ending = f"-{ROOM}.csv"
    names = sorted(file.name for file in (files("hub.language") / FOLDER).iterdir())
    tables = [table(name.removesuffix(ending), ROOM) for name in names if name.endswith(ending)]
    rows = [row for each in tables for row in each.rows if row.get(ENGLISH)]
    return {name_order(row[column]): row[ENGLISH] for column in (NAME, ENGLISH) for row in rows}


def room_in_english(name: str) -> str | None:
    """ "Kitchen", for a room called Cocina, Küche or Kitchen."""
    return _english_names().get(name_order(name))


def usual_room_name(name: str, language: str) -> str | None:
    """What a language calls a room that is in any table. A name that is already in it stays as it is."""
    if not (english := room_in_english(name)):
        return None
    if language == "en":
        return name if name_order(name) == name_order(english) else english
    names = [row[NAME] for row in table(language, ROOM).rows if row.get(ENGLISH) == english]
    return name if name_order(name) in map(name_order, names) else next(iter(names), None)
