"""Feeds from simulated games, for the TV to show."""

from functools import cache

from msgspec.structs import replace

from hub.engine.settings import Options
from hub.engine.view import Stage
from hub.files.house import DEFAULT_ROOMS, House, Room
from hub.games.killer.notices import NIGHT
from hub.games.slasher.notices import CARDS, DIE, TEAM
from hub.games.sus.notices import QUIET, ROLL
from hub.storage import record
from hub.tv.feed import Feed
from sim import evening
from sim.direct_kit import DirectKit

STAGES = (*Stage, QUIET, ROLL, NIGHT, TEAM, CARDS, DIE)
URL = "http://192.168.1.20:8080/#k3Jx9Qw2LmZp7RtYv4BnAa"
LONG_NAMES = tuple(f"{name} Wolfeschlegel-Montgomery of Weymouth Bay"[:40].strip() for name in evening.NAMES)
MORE_ROOMS = ("Study", "Garage", "Upstairs Guest Bedroom", "Conservatory", "Cellar", "Attic")


@cache
def feeds(players=6, rooms=6, long_names=False, vote="point", seed=1, game="sus"):
    """Each different view of one evening, in order."""
    more = tuple(Room(name, f"more-{at}", "Hallway") for at, name in enumerate(MORE_ROOMS))
    house = House(rooms=(DEFAULT_ROOMS + more)[:rooms], game=game, options=Options(vote=vote))
    usual = evening.NAMES
    evening.NAMES = LONG_NAMES if long_names else usual
    try:
        party = evening.Evening(house, players, seed, DirectKit)
    finally:
        evening.NAMES = usual
    with party:
        *seen, last = _each_view(party)
        return (*seen, replace(last, record=record.dump(party.match.events).decode()))


@cache
def practice_feeds(players=12):
    with evening.Rehearsal(House(), players, 1, DirectKit) as party:
        return tuple(_each_view(party))


def _each_view(party):
    seen = []
    while not party.over:
        view = party.kit.view
        if not seen or view != seen[-1].view:
            played = round(party.kit.party.played(party.clock.now), 3)  # as events have it
            seen.append(Feed(view, played, URL))
        party.clock.step()
    return seen


def seed_with_a_die(**party):
    """Not every game of Slasher has a Kill."""
    party |= {"game": "slasher"}
    return next(seed for seed in range(20) if '"roll"' in feeds(**party, seed=seed)[-1].record)


def seed_with_a_second_round(**party):
    """A game of Everyone's SUS may end with its first vote, before any reveal."""
    records = ((seed, feeds(**party, seed=seed, game="sus")[-1].record) for seed in range(1, 20))
    return next(seed for seed, lines in records if '"resume"' in lines and '"event":"vote"' in lines)


def at_stage(stage, which=0, **party):
    if stage == NIGHT:
        party |= {"game": "killer", "players": min(max(party.get("players", 8), 8), 14)}
    if stage in (TEAM, CARDS, DIE):
        party |= {"game": "slasher", "players": min(party.get("players", 6), 7)}
        party["seed"] = seed_with_a_die(**party)
    first = party.pop("seed", 1)
    for seed in range(first, first + 20):  # a short game may miss a stage
        evening = feeds(**party) if seed == 1 else feeds(**party, seed=seed)  # as others have cached it
        if found := [f for f in evening if (f.view.match and f.view.match.notice.stage) == stage]:
            return found[which]
    raise AssertionError(f"no game reached {stage}")


def changed(feed, **view):
    return replace(feed, view=replace(feed.view, **view))


def with_lobby(feed, **lobby):
    return changed(feed, lobby=replace(feed.view.lobby, **lobby))


def with_match(feed, **match):
    return changed(feed, match=replace(feed.view.match, **match))


def with_notice(feed, **notice):
    return with_match(feed, notice=replace(feed.view.match.notice, **notice))


def troubled(feed):
    """With every banner up at once."""
    first, second, *rest = feed.view.rooms
    rooms = (replace(first, faults=("reader",)), replace(second, online=False), *rest)
    names = [guest.name for guest in feed.view.lobby.guests]
    feed = changed(feed, rooms=rooms, spare_for=names[0], trouble="The hub can't save. Free some space.")
    if not feed.view.match:
        return feed
    return with_notice(with_match(feed, missing=tuple(names[1:3])), speech="Listen closely, everyone.")
