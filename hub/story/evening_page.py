"""An evening's story as one HTML page that needs nothing else."""

from msgspec.structs import astuple

from hub.engine.points import KINDS
from hub.engine.standings import POINTS, podium
from hub.engine.text import listed
from hub.engine.words import msg, msg_as, plural

from .evening import EveningStory
from .page import SHARED_WORDS, render

# The template's words are here, where Babel finds them.
_WORDS = {
    **SHARED_WORDS,
    "title": msg("The story of the evening"),
    "games": plural("{count} game.", "{count} games."),
    "guests": plural("{count} guest.", "{count} guests."),
    "minutes": plural("{count} minute of play.", "{count} minutes of play."),
    "podium": msg("The podium"),
    "standings": msg("The standings"),
    "points": POINTS,
    "kind": msg("{kind}: {points}"),
    "chapters": msg("Game by game"),
    "chapter": msg("Game {number}: {title}"),
    "villains": plural("The villain: {names}.", "The villains: {names}."),
    "best": msg("Top score: {names}, with {points}."),
    "benched": msg_as("guests with no seat", "Sat out: {names}."),
    "played": msg_as("guests with a seat", "Played: {names}."),
    "award": msg("{title}: {names}."),
}


def evening_page(evening: EveningStory, save_link: str = "") -> str:
    """The page's HTML. With `save_link`, it offers that."""
    return render(
        "evening.html",
        evening.wording,
        evening=evening,
        save_link=save_link,
        words=_WORDS,
        steps=podium(evening.standings),
        numbers={standing.name: standing.number for standing in evening.standings},
        minutes_played=round(sum(chapter.story.seconds for chapter in evening.chapters) / 60),
        kinds=KINDS,
        astuple=astuple,
        listed=listed,
    )
