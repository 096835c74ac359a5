from random import Random

import pytest

from firmware import fit
from hub.engine.actions import Leave
from hub.engine.names import name_order
from hub.engine.prompt import Choice, pick
from hub.engine.text import ENGLISH
from hub.language import Wording
from hub.stations.name_picker import first_screen
from hub.stations.render import render
from hub.stations.screen import GuestScreen
from tests.house import NAMES

LISTS = {
    "short": NAMES,
    "numbered": [f"Player {n}" for n in range(1, 25)],
    "long": [f"{name} Wolfeschlegelsteinhausen-Montgomery" for name in NAMES],
    "alike at the end": [f"Alexandra Montgomery-Featherstone ({n})" for n in range(1, 25)],
    "alike in parts": [
        f"{first} {last} of the Isles{suffix}"
        for first in ("Alexandra", "Alexander")
        for last in ("Smith", "Smyth", "Smithson", "Jones")
        for suffix in ("", " Jr", " Sr")
    ],
    "wide": [f"{'W' * 38}{n:02}" for n in range(24)],
}


def shown(prompt):
    return render(GuestScreen("id", Wording(), prompt.text, listing=prompt.listing)).text


def walk(prompt, presses=1):
    """Every way through a pick: who it reaches, in how many presses, and the row that they were on."""
    assert fit.fits(shown(prompt)), shown(prompt)
    rows = {row[0]: row[2:] for row in shown(prompt).splitlines()[1:]}
    assert len(set(rows.values())) == len(rows)
    for choice in prompt.choices:
        if isinstance(choice.then, Leave):
            yield choice.then.player, presses, rows[choice.label]
        elif choice.label:
            yield from walk(choice.then(), presses + 1)


@pytest.mark.parametrize("kind", LISTS)
@pytest.mark.parametrize("others", [(), ("Don't know",)])
def test_every_name_takes_the_same_presses_and_reads_unlike_any_other(kind, others):
    for size in range(1, 25):
        names = LISTS[kind][:size]
        question = pick(
            "Who got 12 or more?", names, Leave, *(Choice(label, Leave(label)) for label in others)
        )
        reached, presses, rows = zip(*walk(first_screen(question, ENGLISH, Random(size))), strict=True)
        assert sorted(reached) == sorted((*names, *others))
        assert set(presses) == {1 if len(reached) <= 3 else 2 if len(reached) <= 9 else 3}
        assert len(set(rows)) == len(rows)


def test_the_groups_are_shuffled_each_time():
    rng, question = Random(1), pick("Who?", NAMES[:9], Leave)
    assert len({shown(first_screen(question, ENGLISH, rng)) for _ in range(60)}) == 6


def test_a_guest_called_nobody_is_not_taken_for_nobody():
    question = pick("Who?", ["Ana", "Nobody"], Leave, Choice("Nobody", Leave("")))
    rows = {name: row for name, _, row in walk(first_screen(question, ENGLISH, Random(1)))}
    assert rows == {"Ana": "Ana", "Nobody": "Nobody", "": "(Nobody)"}


def test_names_sort_as_people_sort_them():
    names = ["ben", "Émile", "Fay", "Player 9", "Player 10"]
    assert sorted(Random(1).sample(names, 5), key=name_order) == names
