"""What one guest is shown at a station, as meaning. `render` turns it into the text of a scene."""

from collections.abc import Collection
from typing import NamedTuple

from hub.language import Wording


class ListingRow(NamedTuple):
    """What one button leads to, in a pick among many."""

    names: tuple[str, ...] = ()
    others: tuple[str, ...] = ()  # such as "Nobody"


class Listing(NamedTuple):
    rows: tuple[ListingRow, ...]  # one a button
    names: tuple[str, ...]  # the whole pick's, so that a shortened name is like no other


class Face(NamedTuple):
    """What a touch screen draws on a button, besides its label."""

    picture: str = ""
    number: int = 0  # of the guest that it names


class TouchParts(NamedTuple):
    """What only a touch screen shows of a turn."""

    layout: str
    faces: tuple[Face, ...]  # one a button
    number: int = 0  # whose turn it is
    name: str = ""
    step: int = 0  # which picture of a code
    warning: str = ""
    controls: tuple[str, ...] = ()  # in place of holding a button
    spent: tuple[str, ...] = ()
    control_seconds: float = 0


class GuestScreen(NamedTuple):
    """A turn or a peek. It holds only what is shown: never what a button would do."""

    id: str
    wording: Wording  # its reader's
    text: str = ""
    buttons: tuple[str, ...] = ("", "", "")  # on a touch screen, any number
    listing: Listing | None = None  # under the text
    light: str = "off"
    sound: str = ""
    seconds: float = 0
    players: Collection[str] = ()  # names that may be shortened, if the text overflows
    lifted: str = ""  # what replaces it when the card is lifted; with none, it stays
    confirm: bool = False  # a peek that counts only once the station says that it was seen
    touch: TouchParts | None = None
    foreign: bool = False  # its language is not the house's, which a station's own words are in


class Reply(NamedTuple):
    """The answer to one input."""

    turn: GuestScreen | None = None
    peek: GuestScreen | None = None
