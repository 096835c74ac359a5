"""Words for a touch screen, where those for a card and three buttons won't do.

or_by_touch(msg("Hold ◀."), msg("Keep a finger on My role."))
"""

from collections.abc import Iterable

from .padding import Padded, padded
from .text import Joined, Language, Phrase, joined


class Either(Phrase):
    """It is its usual text to everyone but a touch screen."""

    __slots__ = ("by_touch", "usual")
    usual: str
    by_touch: str

    def render(self, language: Language) -> str:
        return language(self.usual)

    def inside(self) -> Iterable[object]:
        return (self.usual,)


class Headed(Phrase):
    """Text that a touch screen sets in a panel of its own, under a heading."""

    __slots__ = ("body", "heading")
    heading: str
    body: str

    def render(self, language: Language) -> str:
        return f"{language(self.heading)}\n{language(self.body)}"


def or_by_touch(usual: str, by_touch: str) -> str:
    text = Either(usual)
    text.usual = usual
    text.by_touch = by_touch
    return text


def headed(heading: str, body: str) -> str:
    text = Headed(f"{heading}\n{body}")
    text.heading = heading
    text.body = body
    return text


def for_touch(text: str) -> str:
    if isinstance(text, Either):
        return text.by_touch
    if isinstance(text, Padded):
        return padded(for_touch(text.text), map(for_touch, text.like))
    return joined(text.separator, map(for_touch, text.parts)) if isinstance(text, Joined) else text
