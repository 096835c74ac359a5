"""Reads the guest list: names, and for some a card or a language."""

from hub.engine.actions import Refusal
from hub.engine.names import clean_name
from hub.engine.words import msg

from .bare_list import bare_entries
from .entries import Entry, read_entries
from .guest_columns import check_columns, holds_names
from .guest_names import is_subheading, name_warning, names_in
from .guests import Invited
from .headers import find_header
from .headings import GUESTS
from .languages import language_named, playable, playable_names
from .problems import Report, quoted
from .source import Source
from .spelling import unaccented
from .spreadsheet import Spreadsheet, open_spreadsheet
from .uids import read_uid

_REGRETS = {
    *("no", "n", "false", "declined", "regrets", "not attending", "not coming", "not going", "can't go"),
    *("can't make it", "will not attend", "cancelled", "canceled", "refunded"),
    *("no asiste", "no asistire", "rechazado", "nein", "abgesagt", "absage", "abgelehnt"),
}

_NAMELESS_CARD = msg("card {uid} has no name; write one, or delete the row")
_NAMELESS_ROW = msg("the row with {cell} has no name, so it is left out; write one, or delete the row")
_SUBHEADING = msg("{cell} is taken for a heading, not a guest")
_BAD_NAME = msg("{name}: {refusal}")
_SHARED_CARD = msg("card {uid} is on line {line} too; give each guest their own")
_UNPLAYABLE = msg("{name} will play in the house's language, not in {typed}; Roomcard has {languages}")
_DECLINED = msg("{name} is on the list, but has answered {answer}; delete the row if they aren't coming")


def read_guests(source: Source, report: Report) -> tuple[Invited, ...]:
    """The sound rows, in order; the report has the rest."""
    spreadsheet = open_spreadsheet(source, report)
    return guests_in(spreadsheet, report) if spreadsheet else ()


def guests_in(spreadsheet: Spreadsheet, report: Report) -> tuple[Invited, ...]:
    """Like `read_guests`, for a file that is open."""
    source, entries = spreadsheet.source, _entries(spreadsheet, report)
    guests = []
    card_lines: dict[str, int] = {}
    for entry, typed_name in zip(entries, names_in(entries), strict=True):
        uid = _uid(source, entry, card_lines, report)
        if name := _name(source, entry, typed_name, uid, report):
            guests.append(Invited(name, uid, _language(source, entry, name, report)))
            if unaccented(answer := entry.cells["rsvp"]) in _REGRETS:
                report.warning(source, entry.line, _DECLINED(name=quoted(name), answer=quoted(answer)))
    return tuple(guests)


def _entries(spreadsheet: Spreadsheet, report: Report) -> list[Entry]:
    source, header = spreadsheet.source, find_header(spreadsheet, GUESTS, report)
    if header is None:
        return bare_entries(spreadsheet, report)
    entries = read_entries(source, header, GUESTS, report)
    if not holds_names(source, header, entries, report):
        return []
    check_columns(source, header, entries, report)
    return entries


def _name(source: Source, entry: Entry, typed: str, uid: str | None, report: Report) -> str | None:
    if is_subheading(typed) and not uid:
        report.warning(source, entry.line, _SUBHEADING(cell=quoted(typed)))
        return None
    try:
        name = clean_name(typed)
    except Refusal as refusal:
        report.tolerate(source, entry.line, _BAD_NAME(name=quoted(typed), refusal=refusal.text))
        return None
    if name:
        if cause := name_warning(name):
            report.warning(source, entry.line, cause)
    elif uid:
        report.tolerate(source, entry.line, _NAMELESS_CARD(uid=uid))
    elif words := [cell for cell in (entry.cells | entry.unread).values() if any(map(str.isalpha, cell))]:
        report.warning(source, entry.line, _NAMELESS_ROW(cell=quoted(words[0])))
    return name


def _uid(source: Source, entry: Entry, card_lines: dict[str, int], report: Report) -> str | None:
    """A guest whose card can't be read is still invited, and can tap it at the party."""
    try:
        uid = read_uid(entry.cells["card"])
    except Refusal as refusal:
        report.tolerate(source, entry.line, refusal.text)
        return None
    if uid in card_lines:
        report.tolerate(source, entry.line, _SHARED_CARD(uid=uid, line=card_lines[uid]))
        return None
    if uid:
        card_lines[uid] = entry.line
    return uid


def _language(source: Source, entry: Entry, name: str, report: Report) -> str:
    typed = entry.cells["language"]
    if not unaccented(typed):
        return ""
    code = language_named(typed)
    if code and code in playable():
        return code
    report.warning(
        source, entry.line, _UNPLAYABLE(name=quoted(name), typed=quoted(typed), languages=playable_names())
    )
    return ""
