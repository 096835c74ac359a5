"""Gives every role as much to read, so that the time a guest spends under the hood tells nothing.

    padded(their_own_text, like=[the_killers_text, the_doctors_text])

Sentences that suit any role follow the text, until it is as long as the longest in the reader's language.
"""

from collections.abc import Iterable, Iterator
from functools import lru_cache
from itertools import combinations

from .text import ENGLISH, Language, Phrase
from .words import msg_as

FILLERS = (
    # Translators: these six make a short screen as long to read as a long one. Each must suit any role.
    # Keep their lengths well apart, from about 4 letters to about 35.
    msg_as("filler", "Act calm."),
    msg_as("filler", "Not a word."),
    msg_as("filler", "Give nothing away."),
    msg_as("filler", "Keep a straight face."),
    msg_as("filler", "Look innocent as you walk away."),
    msg_as("filler", "Shh!"),
)


class Padded(Phrase):
    __slots__ = ("like", "text")
    text: str
    like: tuple[str, ...]

    def render(self, language: Language) -> str:
        return next(_paddings(self.text, self.like, language))

    def inside(self) -> Iterable[object]:
        return (self.text,)


def padded(text: str, like: Iterable[str]) -> str:
    """`like` has what other roles could read. Make it from public facts, since its length shows."""
    others = tuple(like)
    phrase = Padded(next(_paddings(text, others, ENGLISH)))
    phrase.text = text
    phrase.like = others
    return phrase


def typical_name(names: Iterable[str]) -> str:
    """One of middling length, to stand in `like` for a name that is secret."""
    by_length = sorted(names, key=len)
    return by_length[len(by_length) // 2]


def versions(text: str, language: Language) -> Iterator[str]:
    """The ways to say any text, best first, for a screen that may have no room for the best."""
    return _paddings(text.text, text.like, language) if isinstance(text, Padded) else iter([language(text)])


def _paddings(text: str, like: tuple[str, ...], language: Language) -> Iterator[str]:
    own = language(text)
    lacking = max(len(language(other)) for other in like) - len(own)
    gap = " " if own.endswith((".", "!", "?")) else "\n"
    for filler in _nearest_first(tuple(map(language, FILLERS)), lacking):
        yield f"{own}{gap}{filler}" if filler else own


@lru_cache(maxsize=512)
def _nearest_first(fillers: tuple[str, ...], letters: int) -> list[str]:
    """Every choice of fillers, by how near it comes to so many letters, with the gap before it."""
    choices = (" ".join(some) for count in range(len(fillers) + 1) for some in combinations(fillers, count))
    return sorted(choices, key=lambda choice: abs(len(choice) + bool(choice) - letters))
