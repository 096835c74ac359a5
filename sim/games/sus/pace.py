"""How much of a game is spent waiting, read from its events."""

from collections.abc import Sequence

from hub.engine import events as common
from hub.games.sus import events as ev
from hub.games.sus.state import ALARM_SECONDS


def measure(events: Sequence[common.Event]) -> dict[str, float]:
    """In seconds, but for the number of talks."""
    alarms = [event.t for event in events if isinstance(event, ev.Gathering)]
    closes = [event.t for event in events if isinstance(event, ev.RollClosed)]
    roll_calls = [close - alarm for alarm, close in zip(alarms, closes, strict=False)]
    return {
        "roll_calls": sum(roll_calls),
        "alarms": sum(min(seconds, ALARM_SECONDS) for seconds in roll_calls),  # which is part of that
        "longest_idle": longest_idle(events),
        "talks": sum(isinstance(event, ev.Talk) for event in events),
    }


def longest_idle(events: Sequence[common.Event]) -> float:
    """The most time in the silent house for which any player did nothing at a station.

    A gathering gives the living something to do, and the newly dead check in. A ghost only watches it, so
    its wait carries on afterwards.
    """
    start = events[0]
    assert isinstance(start, common.Start)
    last_did = dict.fromkeys(start.players, 0.0)
    out: set[str] = set()
    played = longest = previous = 0.0
    is_silent = False
    for event in events:
        played += event.t - previous if is_silent else 0
        previous = event.t
        busy: set[str] = set()
        match event:
            case ev.Play() | ev.Resume():
                is_silent = True
            case ev.Gathering():
                is_silent, busy = False, last_did.keys() - out
            case ev.Tapped(player) | ev.Haunted(player):
                busy = {player}
            case ev.Dead(player) | ev.Vote(str(player)):
                out.add(player)
            case ev.Revived(player):
                out.remove(player)
            case common.Left(player):
                del last_did[player]
            case common.End():
                busy = set(last_did)
        for name in busy:
            longest = max(longest, played - last_did[name])
            last_did[name] = played
    return longest
