"""Reads the rows under a header, as what each has under each heading."""

from itertools import islice
from typing import NamedTuple

from hub.engine.words import msg, plural

from .headers import Header
from .headings import Schema
from .problems import Report, figure, quoted
from .rows import MOST_COLUMNS, Row
from .source import Source
from .spelling import closest

TOO_WIDE = msg(
    "this row is over the limit of {most} columns; see that each row has a line of its own",
    most=figure(MOST_COLUMNS),
)
_OPEN_QUOTE = msg('a quote (") opens a cell here and is not closed at its end; close it, or remove it')
_EXTRA_CELLS = plural(
    "this row has {count} cell and the header has {headings}; "
    'put "quotes" around text that holds a comma or other separator, or add a heading',
    "this row has {count} cells and the header has {headings}; "
    'put "quotes" around text that holds a comma or other separator, or add a heading',
)
_FORMULA_ERROR = msg(
    "the {heading} is the spreadsheet's error {error}; format the cell as Text and retype it"
)
_NO_HEADING = msg("{cell} has no heading above it, so its column is not read")
_TWO_COLUMNS = msg("columns {first} and {second} are both '{heading}'; rename or delete one")
_MISTYPED_HEADING = msg("no '{heading}' column; the header has {typed}; did you mean '{heading}'?")
NO_COLUMN = msg("no '{heading}' column; add it to the header")
_FORMULA_ERRORS = {"#NAME?", "#REF!", "#VALUE!", "#N/A", "#DIV/0!", "#NUM!", "#NULL!", "#ERROR!", "Err:509"}


_ROWS_ABOVE = plural(
    "this row is taken for the header, so {count} row above it is not read ({first}); "
    "if it should be, put a header at the top",
    "this row is taken for the header, so {count} rows above it are not read, from {first} on; "
    "if they should be, put a header at the top",
)
_MOST_TITLE_ROWS = 3


class Entry(NamedTuple):
    """One card or one guest, as typed."""

    line: int
    cells: dict[str, str]  # under every heading; empty if the row has nothing there
    translations: dict[str, dict[str, str]]  # by language and heading
    unread: dict[str, str]  # what it has in the other columns, by their headings as typed


def read_entries(source: Source, header: Header, schema: Schema, report: Report) -> list[Entry]:
    """The sound rows under the header. The report has the others."""
    if not _is_sound(source, header, schema, report):
        return []
    most_with_repeats = 2 * schema.most_rows  # the header may be repeated between them
    rows = list(islice(header.below, most_with_repeats + 1))
    kept = [row for row in rows if row.cells != header.row.cells]
    if len(kept) > schema.most_rows or len(rows) > most_with_repeats:
        report.error(source, None, schema.too_many_rows)
        return []
    if unread := _entries_above(header, kept, schema):
        first = quoted(", ".join(islice(unread[0].cells.values(), 10)))
        report.warning(source, header.row.line, _ROWS_ABOVE(count=len(unread), first=first))
    return _entries(source, header, kept, schema, report)


def _entries_above(header: Header, below: list[Row], schema: Schema) -> list[Row]:
    """The rows above the header that are more like entries than like a title, as after sorting a sheet."""
    main = [found[0] for heading, found in header.columns.items() if heading in schema.main_headings]
    rows = [row for row in header.above if all(column.number in row.cells for column in main)]
    if not rows:
        return []
    first_cells = [row.cells.get(main[0].number, "").casefold() for row in (*rows, header.row, *below)]
    is_sorted = len(rows) > 1 and first_cells == sorted(first_cells)
    has_full_row = any(len(row.cells) > 1 and row.cells.keys() == header.row.cells.keys() for row in rows)
    is_vague = all(column.heading in schema.vague for column in main)
    return rows if is_sorted or has_full_row or is_vague or len(rows) > _MOST_TITLE_ROWS else []


def _entry(row: Row, header: Header, schema: Schema) -> Entry:
    unread = dict(row.cells)
    cells = dict.fromkeys(schema.headings, "")
    for heading, found in header.columns.items():
        cells[heading] = unread.pop(found[0].number, "")
    translations: dict[str, dict[str, str]] = {}
    for column in header.translations:
        text = unread.pop(column.number, "")
        in_language = translations.setdefault(column.language, {})
        if text and text not in _FORMULA_ERRORS:
            in_language.setdefault(column.heading, text)
    headed = {header.row.cells[number]: cell for number, cell in unread.items() if number in header.row.cells}
    return Entry(row.line, cells, translations, headed)


def _entries(source: Source, header: Header, rows: list[Row], schema: Schema, report: Report) -> list[Entry]:
    entries = []
    warned_of_strays = False
    needed = [heading for heading in schema.headings if schema.strict or heading in schema.main_headings]
    forgiven = [heading for heading in needed if _may_be_notes(heading, header, schema)]
    for row in rows:
        entry = _entry(row, header, schema)
        errors = {
            heading: _FORMULA_ERROR(heading=heading, error=entry.cells[heading])
            for heading in needed
            if entry.cells[heading] in _FORMULA_ERRORS
        }
        grave = (cause for heading, cause in errors.items() if heading not in forgiven)
        if fault := _fault(row, header.row.width) or next(grave, None):
            report.error(source, row.line, fault)
            continue
        for heading, cause in errors.items():
            report.tolerate(source, row.line, cause)
            entry.cells[heading] = ""
        entries.append(entry)
        strays = [cell for column, cell in row.cells.items() if column not in header.row.cells]
        if strays and not warned_of_strays:
            report.warning(source, row.line, _NO_HEADING(cell=quoted(strays[0])))
            warned_of_strays = True
    return entries


def _may_be_notes(heading: str, header: Header, schema: Schema) -> bool:
    """Whether the first release may have left this column unread. Then no fault in it may stop a hub."""
    is_translated = any(column.language for column in header.columns.get(heading, ()))
    return not schema.strict or heading in schema.later or is_translated


def _is_sound(source: Source, header: Header, schema: Schema, report: Report) -> bool:
    errors_before, line = len(report.errors), header.row.line
    if header.row.too_wide:
        report.error(source, line, TOO_WIDE)
        return False
    for heading, found in header.columns.items():
        if len(found) > 1:
            tell = report.tolerate if _may_be_notes(heading, header, schema) else report.error
            tell(
                source,
                line,
                _TWO_COLUMNS(first=found[0].number + 1, second=found[1].number + 1, heading=heading),
            )
    others = unread_headings(header)
    for heading, *alternatives in schema.needed:
        if not any(each in header.columns for each in (heading, *alternatives)):
            report.error(source, line, _slip_for(heading, others) or NO_COLUMN(heading=heading))
    for heading in schema.hinted:
        if heading not in header.columns and (slip := _slip_for(heading, others)):
            tell = report.error if schema.strict else report.warning
            tell(source, line, slip)
    return len(report.errors) == errors_before


def unread_headings(header: Header) -> list[str]:
    """The first hundred headings, as typed, of the columns that are not read."""
    own = [column for found in header.columns.values() for column in found]
    read = {column.number for column in own + header.translations}
    return [cell for number, cell in header.row.cells.items() if number not in read][:100]


def _slip_for(heading: str, others: list[str]) -> str | None:
    typo = closest(heading, others)
    return _MISTYPED_HEADING(heading=heading, typed=quoted(typo)) if typo else None


def _fault(row: Row, width: int | None) -> str | None:
    if row.too_wide:
        return TOO_WIDE
    if row.open_quote:
        return _OPEN_QUOTE
    if width is not None and max(row.cells) >= width:
        return _EXTRA_CELLS(count=max(row.cells) + 1, headings=width)
    return None
