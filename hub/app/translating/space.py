"""How much room a message has, as far as its place in the source tells.

It holds for messages that play hardly ever reaches. tests/hub/language/test_fit.py measures whole screens.
"""

import re
from math import ceil
from typing import NamedTuple

from babel.messages.catalog import Message

from firmware import fit
from hub.engine.game import every_option
from hub.games.catalog import GAMES
from hub.language.extraction import STATION_WORDS

from .catalogue import forms_of

_AT_A_STATION = re.compile(r"hub/(stations|party|engine|games/\w+)/\w+\.py")
_ELSEWHERE = re.compile(
    r"layouts|chronicle|awards|story|printouts|rulebook|panel|advice|notices|bulletin|pictures|__init__"
)
_NO_LIMIT = ("hub/files/", "hub/app/translating/")  # a card is measured whole, and `check`'s messages wrap
_BUTTON = "a station's button"  # the context of one that its place doesn't give away
_LABEL = re.compile(r"[A-Z][^{\n]*[^.?!:]")
_TITLES = {  # they look like labels, but have a row to themselves
    *(role.title for game in GAMES.values() for role in game.roles.values()),
    *(setting.title for setting in every_option(GAMES)),
    *("Family task", "Killer task", "Called off", "Press a button"),
}
_BLANK = re.compile(r"\{(\w+)[^{}]*\}")
_NUMBERS = {"count", "number", "most", "fewest", "guests", "needed", "ready", "size", "seconds", "port"}
_A_NUMBER, _A_LONG_NAME = "24", "Maximiliane-Sophie"


class Space(NamedTuple):
    unit: str = ""
    most: int = 0

    @property
    def note(self) -> str:
        if self.unit == "pixels":
            return f"a button: {self.most} pixels, about {self.most // 5} letters"
        return f"{self.most} rows" if self.unit == "rows" else ""

    @property
    def is_on_a_station(self) -> bool:
        return self.unit in ("pixels", "rows")

    def taken_by(self, text: str) -> int:
        if self.unit == "pixels":
            return fit.width(text)
        if self.unit == "rows":
            filled = _BLANK.sub(lambda blank: _A_NUMBER if blank[1] in _NUMBERS else _A_LONG_NAME, text)
            return len(fit.wrap(filled))
        return len(_BLANK.sub("{}", text)) if self.unit else 0


def space_for(message: Message) -> Space:
    """On a station a sentence may take a row or two more than English's, and elsewhere half as much again."""
    english = max(forms_of(message.id), key=len)
    places = [place for place, _ in message.locations]
    if message.context == _BUTTON:
        return Space("pixels", fit.LABEL_WIDTH)
    if STATION_WORDS in places:
        return Space("rows", min(_more_rows(english), fit.ROWS - 1))  # under a title
    if any(_AT_A_STATION.fullmatch(place) and not _ELSEWHERE.search(place) for place in places):
        if _LABEL.fullmatch(english) and english not in _TITLES and fit.width(english) <= fit.LABEL_WIDTH:
            return Space("pixels", fit.LABEL_WIDTH)
        if Space("rows").taken_by(english) <= fit.ROWS:
            return Space("rows", min(_more_rows(english), fit.ROWS))
    if all(place.startswith(_NO_LIMIT) for place in places):
        return Space()
    return Space("characters", ceil(1.5 * len(english)) + 15)


def _more_rows(english: str) -> int:
    return ceil(1.4 * Space("rows").taken_by(english))
