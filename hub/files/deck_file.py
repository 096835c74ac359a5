"""Reads a host's deck of Room Cards."""

from collections.abc import Collection, Sequence

from hub.engine.game import Games
from hub.engine.words import msg
from hub.language import SOURCE

from .card_fit import MOST_TASK_BYTES, can_be_sent, screen_faults
from .deck import ANY_ROOM, Deck, DeckCard, card_in, default_deck
from .deck_advice import few_cards, is_translated, untranslated
from .deck_checks import WrongAnswers, longest, with_sound_check
from .deck_rooms import spell_rooms
from .deck_translations import glossary_of
from .entries import Entry, read_entries, unread_headings
from .headers import Header, find_header
from .headings import DECK, DECK_HEADER, OFF, QUIZ, TASKS
from .languages import Glossary, language_name, playable, playable_names
from .problems import Report, figure, quoted
from .rooms import LONGEST_NAME
from .source import Source
from .spelling import fold, unaccented
from .spreadsheet import Spreadsheet, open_spreadsheet
from .weapons import LONGEST_WEAPON, WeaponNames

_DITTO = ('"', "''", "〃", "same", "ditto", "same as above", "idem", "ídem", "igual", "dito", "")
_YES = ("yes", "y", "x", "true", "1", "off", "si", "verdadero", "ja", "wahr")
_NO = ("", "no", "n", "false", "0", "on", "falso", "nein", "falsch")

_OFF_OR_ON = msg("{typed} can't go under '{heading}'; write yes to leave the card out, or leave it blank")
_NO_HEADER = msg("no header row; above the cards, write: {headings}", headings=DECK_HEADER)
_NO_CARDS = msg("the deck has no cards; add a row for each, under the header")
_UNARMED = msg(
    "no card offers a weapon, so a Killer can never kill; name some in a '{heading}' column", heading="weapon"
)
_TOO_LONG = msg(
    "this card is too long to send to a station, so it is left out; "
    "cut each task to {most} plain letters, or {fewer} characters of any script",
    most=figure(MOST_TASK_BYTES),
    fewer=MOST_TASK_BYTES // 4,
)
_LONG_TRANSLATION = msg("the '{heading}' in {language} is too long, so it is left out; shorten it")
_IN_LANGUAGE = msg("in {language}, {fault}")
_DITTO_TASK = msg("a guest would be shown {task} as their task; write the task out")
_UNREAD_TASKS = msg("the column {typed} is not read; if it is a translation, head it like '{example}'")
_ONLY_TRANSLATED = msg(
    "the only '{heading}' column is in {language}, so the cards mix two languages; add one in the deck's own"
)
_UNPLAYABLE = msg("the deck has columns in {language}, but Roomcard can be played only in {languages}")


def read_deck(
    source: Source,
    report: Report,
    games: Games,
    rooms: Collection[str] | None = None,
    weapons: Sequence[str] = (),
) -> Deck:
    """The deck, with its sound cards; the report has the rest.

    If it is a house's, `rooms` are the house's names and kinds, and `weapons` are the house's own.
    """
    spreadsheet = open_spreadsheet(source, report)
    return deck_in(spreadsheet, report, games, rooms, weapons) if spreadsheet else Deck((), {}, ())


def deck_in(
    spreadsheet: Spreadsheet,
    report: Report,
    games: Games,
    rooms: Collection[str] | None = None,
    weapons: Sequence[str] = (),
) -> Deck:
    """Like `read_deck`, for a file that is open."""
    source, errors_before = spreadsheet.source, len(report.errors)
    header = find_header(spreadsheet, DECK, report)
    if header is None:
        report.error(source, None, _NO_HEADER)
        return Deck((), {}, ())
    in_play = _switched_on(source, read_entries(source, header, DECK, report), report)
    checked = (with_sound_check(source, entry, report) for entry in in_play)
    entries = [entry for entry in checked if any(entry.cells.values())]
    if not entries and len(report.errors) == errors_before:
        report.error(source, None, _NO_CARDS)
    weapon_names = WeaponNames(weapons)
    if any(column.language for column in header.columns.get("weapon", ())):
        entries = [_with_known_weapon(source, entry, weapon_names, report) for entry in entries]
    sound = _sound_entries(source, entries, rooms, weapon_names, report)
    kept = _sendable(source, sound, report)
    cards = tuple(map(card_in, kept))
    glossary = glossary_of(source, kept, report)
    deck_rooms = tuple(dict.fromkeys(entry.cells["room"] for entry in sound))
    deck = Deck(cards, glossary, deck_rooms, _own_language(header, cards))
    _check_columns(source, header, report)
    wrong_answers = WrongAnswers(cards)
    for entry, card in zip(kept, cards, strict=True):
        for cause in (*_card_warnings(card, deck, games), *wrong_answers.warnings(card)):
            report.warning(source, entry.line, cause)
    _check_translated(source, kept, glossary, report)
    if len(report.errors) == errors_before:
        if not any(card.weapon for card in cards):
            report.warning(source, None, _UNARMED)
        if rooms is None:  # a house knows better which rooms are played
            kinds = [room for room in deck_rooms if room != ANY_ROOM] or [ANY_ROOM]
            for cause in few_cards(cards, zip(kinds, kinds, strict=True)):
                report.warning(source, None, cause)
    return deck


def is_switched_off(cell: str) -> bool:
    return unaccented(cell) in _YES


def _switched_on(source: Source, entries: list[Entry], report: Report) -> list[Entry]:
    """A card that is switched off is not read any further."""
    for entry in entries:
        if unaccented(entry.cells[OFF]) not in (*_YES, *_NO):
            report.tolerate(source, entry.line, _OFF_OR_ON(typed=quoted(entry.cells[OFF]), heading=OFF))
    on = (entry for entry in entries if not is_switched_off(entry.cells[OFF]))
    return [entry._replace(cells=entry.cells | {OFF: ""}) for entry in on]


def _with_known_weapon(source: Source, entry: Entry, weapons: WeaponNames, report: Report) -> Entry:
    """The first release left a column such as `arma` unread, so what it holds must not stop a hub."""
    if weapons.meant(entry.cells["weapon"]) is not None:
        return entry
    report.tolerate(source, entry.line, weapons.complaint(entry.cells["weapon"]))
    return entry._replace(cells=entry.cells | {"weapon": ""})


def _sound_entries(
    source: Source, entries: list[Entry], rooms: Collection[str] | None, weapons: WeaponNames, report: Report
) -> list[Entry]:
    """The entries that make cards, with their rooms and weapons in one spelling."""
    spellings = spell_rooms(source, entries, rooms, report)
    sound = []
    for entry in entries:
        cells = entry.cells
        faults = _faults(cells, weapons)
        for fault in faults:
            report.error(source, entry.line, fault)
        if not faults:
            spelt = {"room": spellings[fold(cells["room"])], "weapon": weapons.meant(cells["weapon"]) or ""}
            sound.append(entry._replace(cells=cells | spelt))
    return sound


def _faults(cells: dict[str, str], weapons: WeaponNames) -> list[str]:
    faults: list[str] = []
    needs_tasks = not cells["question"] or any(cells[task] for task in TASKS)
    if needs_tasks and not cells["family task"]:
        faults.append(msg("this card has no family task; write one"))
    if needs_tasks and not cells["killer task"]:
        faults.append(msg("this card has no killer task; write one"))
    if not fold(cells["room"]):
        faults.append(msg("this card has no room; write one, or '{any}'", any=ANY_ROOM))
    if weapons.meant(cells["weapon"]) is None:
        faults.append(weapons.complaint(cells["weapon"]))
    return faults


def _sendable(source: Source, entries: list[Entry], report: Report) -> list[Entry]:
    """Leaves out the cards and the translations that would not go in a message to a station."""
    kept = []
    for entry in entries:
        if not all(can_be_sent(entry.cells[task] + entry.cells["question"]) for task in TASKS):
            report.tolerate(source, entry.line, _TOO_LONG)
            continue
        for language, cells in entry.translations.items():
            for heading in [heading for heading, text in cells.items() if _is_too_long(heading, text)]:
                del cells[heading]
                cause = _LONG_TRANSLATION(heading=heading, language=language_name(language))
                report.tolerate(source, entry.line, cause)
        kept.append(entry)
    return kept


def _is_too_long(heading: str, text: str) -> bool:
    if heading in TASKS:
        return not can_be_sent(text)
    if heading in QUIZ:
        return len(text) > longest(heading)
    return len(text) > (LONGEST_NAME if heading == "room" else LONGEST_WEAPON)


def _own_language(header: Header, cards: Sequence[DeckCard]) -> str:
    built_in = {card.family_task for card in default_deck()}
    if sum(card.family_task in built_in for card in cards) > len(cards) / 2:
        return SOURCE
    return next((header.columns[task][0].language for task in TASKS if task in header.columns), "")


def _check_columns(source: Source, header: Header, report: Report) -> None:
    line = header.row.line
    for typed in unread_headings(header):
        if task := next((task for task in TASKS if task in fold(typed)), None):
            report.warning(source, line, _UNREAD_TASKS(typed=quoted(typed), example=f"{task} (es)"))
    for column in (found[0] for heading, found in header.columns.items() if heading in TASKS):
        translated = [other.heading for other in header.translations if other.language == column.language]
        if any(heading in TASKS for heading in translated):
            cause = _ONLY_TRANSLATED(heading=column.heading, language=language_name(column.language))
            report.tolerate(source, line, cause)
    for language in dict.fromkeys(column.language for column in header.translations):
        if language not in playable():
            report.warning(
                source, line, _UNPLAYABLE(language=language_name(language), languages=playable_names())
            )


def _card_warnings(card: DeckCard, deck: Deck, games: Games) -> list[str]:
    warnings = screen_faults(card, games, deck.language if deck.language in playable() else SOURCE)
    tasks = filter(None, (card.family_task, card.killer_task))
    warnings += [_DITTO_TASK(task=quoted(task)) for task in tasks if fold(task).rstrip(".") in _DITTO]
    for language, known in deck.glossary.items():
        if language in playable() and is_translated(card, deck.glossary, language):
            cells = (cell and known.get(cell, cell) for cell in card)
            translated = DeckCard._make(cells)._replace(room="", check=card.check)
            faults = screen_faults(translated, games, language)
            warnings += [_IN_LANGUAGE(language=language_name(language), fault=fault) for fault in faults]
    return warnings


def _check_translated(source: Source, entries: list[Entry], glossary: Glossary, report: Report) -> None:
    """For each language that has a column. A card from the built-in deck is translated already."""
    for language in glossary:
        if lacking := [entry for entry in entries if not is_translated(card_in(entry), glossary, language)]:
            report.warning(source, lacking[0].line, untranslated(list(map(card_in, lacking)), language))
