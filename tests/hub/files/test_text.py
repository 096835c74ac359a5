import re
from pathlib import Path

import pytest

from hub.errors import KitError
from hub.files.problems import Report
from hub.files.source import MOST_BYTES, Upload
from hub.files.spelling import fold
from hub.files.text import read_text
from hub.language import PSEUDO, Wording, translator
from tests.hub.files.saving import read

WESTERN = ["José", "María", "Zoë", "Björn Müller", "Søren, François", "Don’t stir the crème – “olé”", "Émile"]
LEGACY = [(text, page) for text in WESTERN for page in ("cp1252", "mac_roman")] + [
    ("Küche, José", "cp850"),
    ("Łukasz, Małgorzata, Jiří", "cp1250"),
    ("Ayşe, Çağrı, Işıl", "cp1254"),
    ("Анна, Дмитрий, Ольга", "cp1251"),
    ("Анна, Дмитрий, Ольга", "koi8_r"),
    ("Μαρία, Γιώργος, Ελένη", "cp1253"),
    ("台所でお皿を二十秒洗ってください。", "cp932"),
    ("在厨房里洗碗二十秒，然后去客厅。", "gb18030"),
]


@pytest.mark.parametrize("mark", ["", "\ufeff"])
@pytest.mark.parametrize("encoding", ["utf-8", "utf-16-le", "utf-16-be", "utf-32-le", "utf-32-be"])
def test_unicode_reads_with_or_without_a_mark_and_with_any_line_end(mark, encoding):
    saved = f"{mark}Zoë\r\n李明\rАнна\n".encode(encoding)
    assert read(read_text, saved) == ("Zoë\n李明\nАнна\n", [], [])


@pytest.mark.parametrize(("text", "page"), LEGACY)
def test_an_old_code_page_reads_right_with_a_warning(text, page):
    found, errors, [warning] = read(read_text, f"name\n{text}\n".encode(page))
    assert (found, errors) == (f"name\n{text}\n", [])
    assert "not UTF-8, so read as" in warning


@pytest.mark.parametrize(
    ("saved", "cause"),
    [
        ("Zoë\nJosé\n".encode() + b"Ren\xe9e", "f:3: a character here can't be read"),
        (b"\xd0\xcf\x11\xe0\xa1\xb1", "(.xls)"),
        (b"{\\rtf1 Ana}", "Make Plain Text"),
        (b"\x89PNG\r\n\x1a\n\0", "a picture"),
        (b"\xff\xd8\xff\xe1\0", "a picture"),
        (b"a\n\x01\x02", "f:2: this is not text"),
        (b"a" * (MOST_BYTES + 1), "limit of 5 MB"),
    ],
    ids=range(7),
)
def test_what_is_not_text_is_refused(saved, cause):
    found, [error], _ = read(read_text, saved)
    assert found is None
    assert cause in error


def test_a_missing_file_and_a_folder_are_named(tmp_path):
    report = Report()
    assert [read_text(tmp_path / "gone", report), read_text(tmp_path, report)] == [None, None]
    assert "no such file" in report.errors[0].cause
    assert "a folder" in report.errors[1].cause


def test_a_long_report_is_capped_and_safe_to_print():
    report = Report()
    for line in range(1, 61):
        report.error(Path("f"), line, "\x1b[2J")
    with pytest.raises(KitError) as raised:
        report.raise_if_errors()
    lines = raised.value.message.splitlines()
    assert (lines[0], lines[1], lines[-1]) == ("60 problems:", "f:1: \\x1b[2J", "... and 10 more")


def test_a_problem_keeps_its_place_and_its_cause_can_be_translated():
    report = Report()
    read_text(Upload("list.txt", b"Ana\n\x01"), report)
    [problem] = translator(Wording(PSEUDO)).everything(report.errors)
    assert (problem.file, problem.line) == ("list.txt", 2)
    assert not re.search("[a-z]", problem.cause)


def test_a_file_on_the_disk_has_the_same_limit(tmp_path):
    (tmp_path / "big").write_bytes(b"a" * (MOST_BYTES + 1))
    report = Report()
    assert read_text(tmp_path / "big", report) is None
    assert "limit of 5 MB" in report.errors[0].cause


def test_words_match_however_they_were_typed():
    assert fold(" SALLE_a\u0300\xa0 Manger\u200b") == fold("salle-à-manger") == "salle à manger"
