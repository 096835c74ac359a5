"""An evening's points so far, and the places that they earn."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Mapping, Sequence

from msgspec import Struct

from .points import Points
from .scoring import Scorecard
from .text import listed
from .words import msg, plural

POINTS = plural("{count} point", "{count} points")
PODIUM_PLACES = 3
_MOST_NAMED = 3


class Standing(Struct, frozen=True):
    number: int
    name: str
    place: int  # those who tie share one, and the places after it are skipped
    total: int
    gained: int  # in the latest game
    points: Points


class Tally:
    """Adds up scorecards by guest number. A game that was called off adds nothing."""

    def __init__(self, cards: Iterable[Scorecard] = ()) -> None:
        self.games = 0
        self._points: defaultdict[int, Points] = defaultdict(Points)
        self._names: dict[int, str] = {}  # as last dealt
        self._gained: dict[int, int] = {}
        for card in cards:
            self.add(card)

    def add(self, card: Scorecard) -> None:
        if card.winner is None:
            return
        self.games += 1
        self._gained = {}
        for score in (*card.players, *card.benched):
            self._points[score.number] += score.points
            self._names[score.number] = score.name
            self._gained[score.number] = score.points.total

    def standings(self, names: Mapping[int, str]) -> tuple[Standing, ...]:
        """The best first. `names` are for those who have been renamed since they last played."""
        ranked = sorted(self._points.items(), key=lambda pair: (-pair[1].total, pair[0]))
        shown = self._names_to_show(names)
        totals = [points.total for _, points in ranked]
        return tuple(
            Standing(
                number,
                shown[number],
                totals.index(points.total) + 1,
                points.total,
                self._gained.get(number, 0),
                points,
            )
            for number, points in ranked
        )

    def _names_to_show(self, names: Mapping[int, str]) -> dict[int, str]:
        """A guest who has been removed keeps their points, and someone else may have their name by now."""
        latest = {number: names.get(number) or name for number, name in self._names.items()}
        uses = Counter(latest.values())
        return {number: f"{name} ({number})" if uses[name] > 1 else name for number, name in latest.items()}


def podium(standings: Sequence[Standing]) -> dict[int, list[Standing]]:
    """Who stands on each step, by place. After a tie, a step may be left out."""
    steps: dict[int, list[Standing]] = {}
    for standing in standings:
        if standing.place <= PODIUM_PLACES:
            steps.setdefault(standing.place, []).append(standing)
    return steps


def who_leads(standings: Sequence[Standing], *, has_ended: bool) -> str:
    """A headline, such as "Ana wins the evening"."""
    names = [standing.name for standing in standings if standing.place == 1]
    count = len(names)
    if count > _MOST_NAMED:
        crowd = msg("{count} guests share the evening") if has_ended else msg("{count} guests share the lead")
        return crowd(count=count)
    if has_ended:
        headline = plural("{names} wins the evening", "{names} share the evening")
    else:
        headline = plural("{names} is in the lead", "{names} share the lead")
    return headline(names=listed(names), count=count)
