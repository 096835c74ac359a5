"""Turns a screen into a scene: its reader's words, fitted to a Pi station's small display."""

from collections.abc import Collection, Sequence

from firmware import fit
from hub.engine.padding import versions
from hub.engine.text import Language, Term
from hub.engine.words import msg
from hub.language import translator
from hub.language.station_words import words_for_a_turn
from hub.party.signs import Sign
from room_node.wire.messages import Scene

from .name_picker import BUTTON_SIGNS
from .screen import GuestScreen, Listing, ListingRow
from .shortening import NAME_PIXELS, shorten, shorten_names

# Translators: a stretch of the alphabet, as in "Ana to Dev". Keep it short.
RANGE = msg("{first} to {last}")
_SIGN_PIXELS = 12  # a button's sign, and the space after it
_CLOCK_ROWS = 2  # at its smallest


def render(screen: GuestScreen) -> Scene:
    say = translator(screen.wording)
    left, middle, right = map(say, screen.buttons)
    return Scene(
        screen.id,
        text=_on_one_sheet(screen, say),
        buttons=(left, middle, right),
        light=screen.light,
        sound=screen.sound,
        seconds=screen.seconds,
        lifted=shorten_names(say(screen.lifted), screen.players),
        confirm=screen.confirm,
        words=words_for_a_turn(say) if screen.foreign else None,
    )


def _on_one_sheet(screen: GuestScreen, say: Language) -> str:
    """Padding gives way before a name does. What is still too long takes a second sheet."""
    texts = []
    for text in versions(screen.text, say):
        texts.append(_with_listing(text, screen.listing, say) if screen.listing else text)
        if fit.fits(texts[-1]):
            return texts[-1]
    return shorten_names(min(texts, key=len), screen.players)


def resting_words(room: str, sign: Sign, has_a_clock: bool) -> tuple[str, str]:
    """A resting screen's title and text. A second language that won't fit under the first gets a sheet."""
    say = translator(sign.wording)
    title, text = say(Term(room)), say(sign.text)
    if sign.second_wording is None:
        return title, text
    say = translator(sign.second_wording)
    both_titles = " / ".join(dict.fromkeys((title, say(Term(room)))))
    title = both_titles if fit.fits(both_titles, 1) else title
    if (second := say(sign.text)) == text:
        return title, text
    rows = max(1, fit.ROWS - len(fit.wrap(title)) - (_CLOCK_ROWS if has_a_clock else 0))
    if fit.fits(f"{text}\n{second}", rows):
        return title, f"{text}\n{second}"
    blank_rows = -len(fit.wrap(text)) % rows
    return title, text + "\n" * (1 + blank_rows) + second


def _with_listing(question: str, listing: Listing, say: Language) -> str:
    """Each button's names in full if they fit, and otherwise the first and the last of them."""
    all_names = [say(name) for name in listing.names]
    rows = [_in_words(row, all_names, say) for row in listing.rows]
    in_full = _under(question, [", ".join((*row.names, *row.others)) for row in rows])
    if fit.fits(in_full):
        return in_full
    shown = [name for row in rows for name in _ends(row.names)]
    return _under(question, [_in_brief(row, shown, all_names, say) for row in rows])


def _under(question: str, rows: Sequence[str]) -> str:
    signed = (f"{sign} {row}" for sign, row in zip(BUTTON_SIGNS, rows, strict=True) if row)
    return "\n".join((question, *signed))


def _in_words(row: ListingRow, all_names: Collection[str], say: Language) -> ListingRow:
    # A guest may call themselves Nobody, so the choice of that name goes in brackets.
    taken = {name.casefold() for name in all_names}
    others = (f"({label})" if label.casefold() in taken else label for label in map(say, row.others))
    return ListingRow(tuple(map(say, row.names)), tuple(others))


def _ends(names: Sequence[str]) -> Sequence[str]:
    return names if len(names) < 3 else (names[0], names[-1])


def _in_brief(row: ListingRow, shown: Sequence[str], all_names: Sequence[str], say: Language) -> str:
    labels = (*row.names, *row.others)
    if len(labels) == 1:
        return shorten(labels[0], all_names, fit.WIDTH - _SIGN_PIXELS)
    ends = [shorten(name, shown, NAME_PIXELS) for name in _ends(row.names)]
    if len(row.names) > 2:
        ends = [say(RANGE(first=ends[0], last=ends[1]))]
    return ", ".join((*ends, *row.others))
