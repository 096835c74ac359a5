"""Where messages become text, in the language and the wording of whoever is looking.

say = translator(Wording("en", gentle=True))
say(notice.headline)
"""

from .catalogues import languages
from .preloading import preload
from .translator import PSEUDO, SOURCE, Terms, Translator, Wording, built_in_task, terms_of, translator

__all__ = [
    "PSEUDO",
    "SOURCE",
    "Terms",
    "Translator",
    "Wording",
    "built_in_task",
    "languages",
    "preload",
    "terms_of",
    "translator",
]
