"""Reads a language's files ahead of their first use, which would take a Pi a second or so."""

from collections.abc import Iterable

from hub.engine.game import Games, with_practice
from hub.engine.text import listed, messages_in
from hub.engine.words import KIT

from . import nouns
from .catalogues import DECK, translations
from .translator import Wording, translator


def preload(languages: Iterable[str], games: Games) -> None:
    """All that these games can need, in the usual wording and the gentle one. Any thread may call it."""
    packages = {KIT, DECK, *_packages_of(games)}
    for language in filter(None, languages):
        say = translator(Wording(language, gentle=True))  # it falls back on the usual catalogues
        for name in {language, *say.catalogues}:
            for package in packages:
                translations(package, name)
        for noun in nouns.NOUNS:
            nouns.table(language, noun)
        say(listed("AB"))  # the first list loads Babel's data for the language, and its table of joints


def _packages_of(games: Games) -> set[str]:
    """A game's catalogues are where its roles' titles are."""
    titles = (role.title for game in with_practice(games).values() for role in game.roles.values())
    return {message.template.package for title in titles for message in messages_in(title)}
