"""Who has earned an award."""

from collections import Counter
from collections.abc import Iterable
from typing import NamedTuple

from hub.engine.text import Message

from .model import Award

MOST_WINNERS = 3  # what more than these share sets nobody apart


def award(title: str, winners: Iterable[str], reason: str) -> list[Award]:
    """A list of the one award, or an empty list if nobody or too many have earned it."""
    names = tuple(dict.fromkeys(winners))
    return [Award(title, names, reason)] if 0 < len(names) <= MOST_WINNERS else []


class AwardForMost(NamedTuple):
    """An award for whoever did something most often. Its reasons are plural messages of that `count`."""

    title: str
    reason: Message
    shared_reason: Message  # when several tie for it
    at_least: int = 1

    def given(self, counts: Counter[str]) -> list[Award]:
        best = max(counts.values(), default=0)
        if best < self.at_least:
            return []
        winners = [name for name, count in counts.items() if count == best]
        reason = self.reason if len(winners) == 1 else self.shared_reason
        return award(self.title, winners, reason(count=best))


def for_most(title: str, counts: Counter[str], reason: str, at_least: int = 1) -> list[Award]:
    """The first release's `AwardForMost`, in English. In `reason`, # is the count and (s) its plural."""
    best = max(counts.values(), default=0)
    winners = [name for name, count in counts.items() if count == best >= at_least]
    reason = reason.replace("#", str(best)).replace("(s)", "" if best == 1 else "s")
    return award(title, winners, reason + (" each" if len(winners) > 1 else ""))
