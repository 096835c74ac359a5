"""A file's text, whatever program saved it."""

import codecs
import re

from hub.engine.words import msg

from .code_pages import guess_code_page
from .problems import Report
from .source import Source, read_bytes

ZIP = b"PK\x03\x04"

_MARKS = (  # UTF-32's begins as UTF-16's does
    (codecs.BOM_UTF32_LE, "utf-32-le"),
    (codecs.BOM_UTF32_BE, "utf-32-be"),
    (codecs.BOM_UTF16_LE, "utf-16-le"),
    (codecs.BOM_UTF16_BE, "utf-16-be"),
    (codecs.BOM_UTF8, "utf-8"),
)
_PICTURE = msg("this is a picture, and its words can't be read; type them, or use a spreadsheet")
_NOT_TEXT = {  # by how the file begins
    b"\x89PNG": _PICTURE,
    b"\xff\xd8\xff": _PICTURE,  # JPEG
    b"\xd0\xcf\x11\xe0": msg(
        "this is an old Excel file (.xls), or has a password; "
        "export it as CSV (UTF-8) or as an Excel workbook (.xlsx), with no password"
    ),
    ZIP: msg("this is a spreadsheet, a document or a zip, not text; save it as plain text (UTF-8)"),
    b"%PDF-": msg(
        "this is a PDF; open what it was made from, and "
        "export it as CSV (UTF-8) or as an Excel workbook (.xlsx)"
    ),
    b"{\\rtf": msg("this is rich text; save it as plain text (in TextEdit: Format > Make Plain Text)"),
    b"\x1f\x8b": msg("this file is compressed; unpack it first"),
}
_BAD_CHARACTER = msg("a character here can't be read; retype it, and save the file as UTF-8")
_CONTROL_CODE = msg("this is not text (it holds the control code {code}); save it as plain text or CSV")
_GUESSED = msg("not UTF-8, so read as {encoding}; if its letters look wrong, save it as UTF-8")
_CONTROL = re.compile("[\x00-\x08\x0e-\x1f]")


def read_text(source: Source, report: Report) -> str | None:
    """The text, with every line end as a newline. None if it can't be had, and the report says why."""
    data = read_bytes(source, report)
    return None if data is None else decode(data, source, report)


def decode(data: bytes, source: Source, report: Report) -> str | None:
    """Like `read_text`, for bytes that have been read."""
    for start, cause in _NOT_TEXT.items():
        if data.startswith(start):
            report.error(source, None, cause)
            return None
    encoding = next((name for mark, name in _MARKS if data.startswith(mark)), None) or _wide(data)
    guess = None
    try:
        text = data.decode(encoding or "utf-8")
    except UnicodeDecodeError as error:
        guess = None if encoding or _mostly_utf8(data) else guess_code_page(data)
        if guess is None:
            line = _newlines(data[: error.start].decode(error.encoding, "replace")).count("\n") + 1
            report.error(source, line, _BAD_CHARACTER)
            return None
        text = data.decode(guess.codec)
    # Joined files carry a mark each, and DOS ends a file with Ctrl-Z.
    text = _newlines(text.replace("\ufeff", "").rstrip("\x1a\0"))
    if found := _CONTROL.search(text):
        report.error(source, text.count("\n", 0, found.start()) + 1, _CONTROL_CODE(code=ord(found[0])))
        return None
    if guess:
        report.warning(source, None, _GUESSED(encoding=guess.name))
    return text


def _newlines(text: str) -> str:
    return text.replace("\r\r\n", "\n").replace("\r\n", "\n").replace("\r", "\n")


def _wide(data: bytes) -> str | None:
    """UTF-16 or UTF-32 with no mark, told by which of them shows the most spaces, commas and line ends."""
    sample = data[:4096]
    ends = sample.count(b"\n") + sample.count(b"\r")
    if sample.count(0) <= ends // 4:  # a wide line end has a zero byte, so these few are strays
        return None

    def plain(encoding: str) -> int:
        text = sample.decode(encoding, "replace")
        return len(re.findall("[\t\n\r -~]", text)) - 4 * text.count("\0")

    best = max(("utf-16-le", "utf-16-be", "utf-32-le", "utf-32-be"), key=plain)
    return best if plain(best) > 0 else None


def _mostly_utf8(data: bytes) -> bool:
    """A code page would garble every accent of a UTF-8 file that has one bad byte."""
    text = data.decode("utf-8", "replace")
    bad = text.count("\ufffd")
    return len(text) - len(text.encode("ascii", "ignore")) - bad >= bad
