import errno

import pytest

from tests.hub.printing.printed import pages, run, write_house


def test_a_house_gets_every_part_and_is_told_where_each_is(tmp_path):
    result = run("--house", write_house(tmp_path, bare=["Attic"]), "--out", tmp_path / "party.pdf")
    assert [" ".join(line.split()) for line in result.stdout.splitlines()[1:]] == [
        *("rules pages 1-5", "players pages 6-8", "signs pages 9-11"),
        *("hood page 12", "tags page 13", "cards pages 14-16"),
    ]


def test_one_rooms_sign_and_cards_can_be_printed_again(tmp_path):
    house = write_house(tmp_path)
    (sign, cards), _ = pages(tmp_path, "--house", house, "--only", "cards,signs", "--room", "attic")
    assert "Sign: Attic" in sign.text
    assert "Room Cards: Attic" in cards.text
    assert "Next: Kitchen" in cards.text


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (["--only", "hats"], "Choose from rules, players"),
        (["--only", "tags"], "Set bare = true"),
        (["--room", "Kitchn"], "Kitchen"),
        (["--players", "0"], "1<=x<=200"),
        (["--language", "elvish"], "pseudo"),
        (["--paper", "a3"], "letter"),
        (["--house", "gone.toml"], "gone.toml"),
        (["--out", "."], "is a folder"),
        (["--out", "gone/out.pdf"], "there is no folder gone"),
    ],
)
def test_bad_input_is_explained_and_writes_nothing(tmp_path, monkeypatch, arguments, message):
    monkeypatch.chdir(tmp_path)
    result = run(*arguments)
    assert result.exit_code != 0
    assert message in result.stderr
    assert list(tmp_path.iterdir()) == []


def test_too_many_cards_are_refused(tmp_path):
    house = write_house(tmp_path, cards=[(f"Hop {n}.", "Hum.", "axe") for n in range(3334)])
    result = run("--house", house, "--only", "cards", "--out", tmp_path / "out.pdf")
    assert "10,002 Room Cards" in result.stderr
    assert not (tmp_path / "out.pdf").exists()


def test_only_a_pdf_is_overwritten(tmp_path):
    out = tmp_path / "out.pdf"
    out.write_text("my notes")
    assert "is not a PDF" in run("--out", out, "--only", "hood").stderr
    assert out.read_text() == "my notes"
    out.write_text("%PDF-1.3 old")
    assert "Glue inside side A" in pages(tmp_path, "--only", "hood")[0][0].text


def test_a_full_disk_leaves_the_old_pdf_and_nothing_else(tmp_path, monkeypatch):
    def full(_file):
        raise OSError(errno.ENOSPC, "No space left on device")

    out = tmp_path / "out.pdf"
    out.write_text("%PDF-1.3 old")
    monkeypatch.setattr("os.fsync", full)
    result = run("--out", out, "--only", "hood")
    assert result.exit_code == 1
    assert "No space left" in result.stderr
    assert [(each, each.read_text()) for each in tmp_path.iterdir()] == [(out, "%PDF-1.3 old")]
