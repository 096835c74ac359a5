"""The kit's catalogues, in the shape that `shared/messages.js` reads."""

from hub.language import PSEUDO, Wording, nouns, translator
from hub.language.catalogues import translations
from hub.language.pseudo import ACCENTED

_KIT = "hub.language"
# Older browsers have no plural rules, and a page may not evaluate gettext's formula. So it gets the formula's
# answers. Past these, the last two digits decide.
_COUNTS = range(200)


def messages_for_a_page(wording: Wording) -> dict[str, object]:
    """All that a page needs to word its own messages."""
    say = translator(wording)
    catalogues = [translations(_KIT, name) for name in say.catalogues]
    return {
        "wording": wording.for_a_page(),
        "catalogues": [
            {
                "messages": [[context, english, forms] for (context, english), forms in each.forms.items()],
                "form_for": [each.form_for(count) for count in _COUNTS],
            }
            for each in catalogues
        ],
        # Two lists show all of a language's joints: before, between and after the items.
        "lists": {
            joint: [say.listed(["{}"] * length, joint).split("{}") for length in (2, 4)]
            for joint in ("and", "or")
        },
        "nouns": {noun: nouns.table(wording.language, noun).rows for noun in (*nouns.NOUNS, nouns.JOINT)},
        "pseudo": ACCENTED if wording.language == PSEUDO else None,
    }
