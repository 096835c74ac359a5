"""Every kind of station screen that play reaches, as meaning, so that any language can be measured on it."""

from functools import cache
from random import Random
from typing import NamedTuple

from firmware import fit
from firmware.page import Layout, Page
from hub.engine.text import messages_in
from hub.language import Wording, translator
from hub.party.signs import sign
from hub.stations.render import render, resting_words
from hub.stations.screen import GuestScreen
from tests.house import NAMES, House
from tests.hub.games.practice.test_round import with_every_screen
from tests.hub.stations.test_screens import long_evening
from tests.secrecy.test_stranger import EVENINGS

LONG_NAMES = [f"{name} Wolfeschlegelsteinhausen" for name in NAMES]
SEEDS = range(4)


class Screens(NamedTuple):
    turns: list[GuestScreen]
    signs: list  # each with its room


def english_of(*texts):
    return tuple(each.template.english for text in texts for each in messages_in(text))


def _houses():
    yield from (long_evening(vote) for vote in ("point", "ballot"))
    yield with_every_screen(House())
    for game, (house_type, evening, players) in EVENINGS.items():
        for seed in SEEDS:
            house = house_type(seed=seed)
            house.enrols(LONG_NAMES[:players] if seed < 2 else [""] * players)
            rules = {"rules": "party"} if game == "sus" and seed in (1, 2) else {}
            house.starts(game, vote=("point", "ballot")[seed % 2], **rules)
            evening(house, Random(seed)).run(stop_in=None, steps=30)
            yield house


@cache
def reached():
    """Each once, however often it was shown."""
    turns, signs = {}, {}
    for house in _houses():
        for screen in house.screens.values():
            turns[screen.text, screen.buttons, screen.listing, screen.lifted] = screen
        for view in house.views:
            for room in view.rooms:
                here = sign(view).in_room(room.name)
                signs[here.text, here.deadline is None, room.name] = here, room.name
    return Screens(list(turns.values()), list(signs.values()))


def _pages(**reader):
    """Each page as that reader gets it, with the messages that it is made of."""
    for screen in reached().turns:
        scene = render(screen._replace(wording=screen.wording._replace(**reader)))
        rows = screen.listing.rows if screen.listing else ()
        choices = (*screen.buttons, *(other for row in rows for other in row.others))
        yield Page("", scene.text, scene.buttons), english_of(screen.text, *choices)
        yield Page("", scene.lifted), english_of(screen.lifted)
    for here, room in reached().signs:
        clock = None if here.deadline is None else 9
        title, text = resting_words(room, here._replace(wording=here.wording._replace(**reader)), bool(clock))
        yield Page(title, text, clock=clock), english_of(here.text)


def too_long(language, gentle):
    """For each message or set of them that overflows: the room that it has, and by how much it is over."""
    found, say = {}, translator(Wording(language, gentle))
    for page, messages in _pages(language=language, gentle=gentle):
        layout = Layout(page)
        if (over := sum(map(len, layout.sheets)) - layout.text_rows) > 0:
            found[messages] = f"{messages} has {layout.text_rows} rows and is {over} over, as {page.text!r}"
    for label in dict.fromkeys(label for screen in reached().turns for label in screen.buttons):
        if (over := fit.width(say(label)) - fit.LABEL_WIDTH) > 0:
            room = f"has {fit.LABEL_WIDTH} pixels and is {over} over"
            found[label] = f"the button {str(label)!r} {room}, as {say(label)!r}"
    return list(found.values())
