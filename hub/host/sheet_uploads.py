"""What uploading a deck and uploading a guest list share."""

from collections.abc import Callable

from hub.editing.party_files import PartyFiles, Sheet, usual_name
from hub.editing.store import HouseStore
from hub.engine.actions import Refusal
from hub.engine.view import Stage
from hub.files.headers import find_header
from hub.files.headings import Schema
from hub.files.languages import language_name
from hub.files.problems import LONGEST_QUOTE, Report
from hub.files.source import MOST_BYTES
from hub.files.spreadsheet import Spreadsheet
from hub.party.control import IN_A_GAME
from hub.party.view import PartyView

MEGABYTES = MOST_BYTES >> 20
MOST_COLUMNS_SHOWN = 40


def refuse_in_a_game(view: Callable[[], PartyView]) -> None:
    """Reading a big file would slow the game, and nothing could be done with it until the end."""
    match = view().match
    if match and match.notice.stage != Stage.WIN:
        raise Refusal(IN_A_GAME)


def columns_of(spreadsheet: Spreadsheet | None, schema: Schema) -> list[dict[str, str]]:
    """Each heading as typed, and what it was read as. A column that is not read has nothing there."""
    header = spreadsheet and find_header(spreadsheet, schema, Report())
    if not header:
        return []
    own = {found[0].number: heading for heading, found in header.columns.items()}
    translations = {column.number: column for column in header.translations}
    columns = []
    for number, typed in list(header.row.cells.items())[:MOST_COLUMNS_SHOWN]:
        if translation := translations.get(number):
            read_as, language = translation.heading, language_name(translation.language)
        else:
            read_as, language = own.get(number, ""), ""
        columns.append({"typed": typed[:LONGEST_QUOTE], "read_as": read_as, "language": language})
    return columns


def replace_sheet(store: HouseStore, sheet: Sheet, data: bytes | None) -> Report:
    """The hub keeps a copy of the old one, which may hold an evening's work."""

    def old_sheet(before: PartyFiles, _after: PartyFiles) -> dict[str, bytes]:
        old = before.sheet(sheet)
        return {usual_name(sheet, old): old} if old and old != data else {}

    return store.save(lambda files: files.with_sheet(sheet, data), replaces=old_sheet).report
