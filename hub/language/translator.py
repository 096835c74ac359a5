"""Turns messages into the text of one language, in the usual wording or the gentle one."""

from collections.abc import Mapping, Sequence
from functools import lru_cache
from typing import Any, NamedTuple, TypeVar

from msgspec import Struct, structs

from hub.engine.names import UNNAMED, unnamed_number
from hub.engine.text import Joint, Language, Phrase, Template

from . import nouns
from .catalogues import DECK, GENTLE, translations
from .pseudo import pseudo

SOURCE = "en"  # the language of the messages in the code
PSEUDO = "pseudo"

T = TypeVar("T")
Terms = frozenset[tuple[str, str, str]]  # a language, one of a house's own texts, and its translation


def terms_of(glossary: Mapping[str, Mapping[str, str]]) -> Terms:
    return frozenset((language, *pair) for language, known in glossary.items() for pair in known.items())


def built_in_task(task: str, language: str) -> str | None:
    """Its translation, if it is a task of the built-in deck."""
    return translations(DECK, language).pattern(Template(DECK, task), 1)


class Wording(NamedTuple):
    """How to word things for someone."""

    language: str = SOURCE
    gentle: bool = False
    terms: Terms = frozenset()  # in every language, so that `_replace` can give another reader's wording

    def for_a_page(self) -> dict[str, object]:
        return {"language": self.language, "gentle": self.gentle}


class Translator(Language):
    """Call it with any text. A message that its catalogues lack stays in English."""

    def __init__(self, wording: Wording) -> None:
        self.language = wording.language
        self.gentle = wording.gentle
        self.catalogues = _catalogue_names(wording)
        self._terms = {own: text for language, own, text in wording.terms if language == self.language}

    def __call__(self, text: str) -> str:
        if not self.catalogues and not self._terms:  # the usual English, which every message already is
            return str(text)
        return super().__call__(text)

    def pattern(self, template: Template, count: int) -> str:
        for name in self.catalogues:
            if found := translations(template.package, name).pattern(template, count):
                return found
        return super().pattern(template, count)

    def listed(self, items: Sequence[str], joint: Joint) -> str:
        if self.language == SOURCE:
            return super().listed(items, joint)
        from babel.lists import format_list  # Babel is slow to load, and the usual English needs none of it

        text = format_list(items, "standard" if joint == "and" else "or", self.language)
        return nouns.sounded(text, items[-1], self.language) if items else text

    def fill(self, pattern: str, blanks: dict[str, object]) -> str:
        """A blank may ask for a noun's form, as in {room:to}."""
        forms = {
            f"{blank}_{form}": nouns.table(self.language, blank).inflected(str(blanks[blank]), form)
            for blank, form in nouns.BLANK_WITH_FORM.findall(pattern)
        }
        return nouns.BLANK_WITH_FORM.sub(r"{\1_\2}", pattern).format_map(blanks | forms)

    def term(self, text: str) -> str:
        return self._terms.get(text) or built_in_task(text, self.language) or text

    def name(self, text: str) -> str:
        number = None if self.language == SOURCE else unnamed_number(text)
        return UNNAMED(number=number).render(self) if number else text

    def everything(self, value: T) -> T:
        """A copy of a view, or of any nest of structs, tuples, lists and dicts, with each message as text."""
        translated: T = self._translated(value)
        return translated

    def _translated(self, value: Any) -> Any:
        if isinstance(value, Phrase):
            return value.render(self)
        if isinstance(value, Struct):
            return structs.replace(value, **self._translated(structs.asdict(value)))
        if isinstance(value, dict):
            return type(value)({key: self._translated(item) for key, item in value.items()})
        if isinstance(value, tuple | list):
            items = [self._translated(item) for item in value]
            is_named_tuple = hasattr(value, "_fields")
            return type(value)(*items) if is_named_tuple else type(value)(items)
        return value


def _catalogue_names(wording: Wording) -> list[str]:
    """The catalogues to look in, best first. The usual English needs none."""
    names = []
    for language in dict.fromkeys((wording.language, SOURCE)):
        if wording.gentle:
            names.append(language + GENTLE)
        if language != SOURCE:
            names.append(language)
    return names


class PseudoTranslator(Translator):
    def pattern(self, template: Template, count: int) -> str:
        return pseudo(super().pattern(template, count))

    def listed(self, items: Sequence[str], joint: Joint) -> str:
        return f" {pseudo(joint)} ".join(items)

    def term(self, text: str) -> str:
        return pseudo(super().term(text))


@lru_cache(maxsize=64)
def translator(wording: Wording) -> Translator:
    return PseudoTranslator(wording) if wording.language == PSEUDO else Translator(wording)
