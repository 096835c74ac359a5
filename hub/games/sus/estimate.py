"""How long the next game should last, and who should win it.

The usual piles come with figures of their own. Each of the host's changes then moves those by as much as
it moved bots' games. The least time for a task is left out, since bot Killers don't adapt to it.
"""

from math import exp, log
from typing import NamedTuple

from hub.engine.game import Estimate
from hub.engine.odds import chance, log_odds, rough_percent, weigh
from hub.engine.setup import Setup

from . import deal, effects
from .house_rules import HouseRules
from .settings import (
    CARDS_PER_ROOM,
    CHECKED_CARDS,
    EMPTY_GATHERINGS,
    FULL_ROLL_CALL,
    GOAL,
    KILLERS,
    KILLERS_MEET,
    TALK,
    WEAPON_SHARE,
)
from .words import msg

REACH = 2.2  # bots played piles from the usual divided by this, to the usual times this


class Changes(NamedTuple):
    """How a game differs from the usual one with its kind of goal. Each is 0 where it doesn't."""

    cards: float  # as the log of a ratio
    weapon_share: float  # likewise
    ghosts: float
    sabotage: float
    killers_meet: float
    checked_cards: float
    ballots: float
    full_roll_call: float
    empty_gatherings: float

    @property
    def to_the_odds(self) -> tuple[float, ...]:
        """The rest change only how long a gathering takes."""
        return self[: self._fields.index("ballots")]


def changes_in(setup: Setup) -> Changes | None:
    """None where the host has gone further than the bots did."""
    options, rules, killers = setup.options, HouseRules.of(setup.options), deal.killers_in(setup)
    usual, (cards, share) = deal.usual_sizing(setup, killers), deal.piles_for(setup, killers)
    ratios = cards / usual.cards_per_room, share / usual.weapon_share
    if not all(1 / REACH <= ratio <= REACH for ratio in ratios):
        return None
    if not rules.short_goal and not (killers in deal.KILLER_COUNTS and len(setup.players) in deal.PLAYERS):
        return None
    return Changes(
        cards=log(ratios[0]),
        weapon_share=log(ratios[1]),
        ghosts=rules.ghosts != rules.short_goal,
        sabotage=rules.sabotage != rules.short_goal,
        killers_meet=KILLERS_MEET.of(options) and killers > 1,
        checked_cards=not CHECKED_CARDS.of(options),
        ballots=options.vote == "ballot",
        full_roll_call=FULL_ROLL_CALL.of(options),
        empty_gatherings=EMPTY_GATHERINGS.of(options),
    )


def talk_terms(setup: Setup, changes: Changes) -> tuple[float, ...]:
    """What the number of talks in a game is fitted on."""
    killers, players = deal.killers_in(setup), len(setup.players)
    rooms = sum(not place.closed for place in setup.places)
    return (1, log(killers), log(players), log(rooms), *changes)


def can_kill(setup: Setup) -> bool:
    has_weapons = any(card.weapon for place in setup.places for card in place.cards)
    return has_weapons or HouseRules.of(setup.options).sabotage


def estimate(setup: Setup) -> Estimate | None:
    changes = changes_in(setup)
    if changes is None or not can_kill(setup):
        return None
    usual = deal.usual_sizing(setup, deal.killers_in(setup))
    weights = effects.SHORT_GOAL if HouseRules.of(setup.options).short_goal else effects.FULL_GOAL
    wins = chance(log_odds(usual.killer_wins) + weigh(weights["log_odds"], changes.to_the_odds))
    minutes = usual.minutes * exp(weigh(weights["log_minutes"], changes))
    talks = max(weigh(weights["talks"], talk_terms(setup, changes)), 0)
    minutes += talks * (TALK.of(setup.timings) - TALK.default) / 60
    return Estimate(round(minutes), rough_percent(wins), msg("Killers"))


def in_effect(setup: Setup) -> dict[str, object]:
    killers = deal.killers_in(setup)
    cards, share = deal.piles_for(setup, killers)
    rules = HouseRules.of(setup.options)
    values = {KILLERS.key: killers, CARDS_PER_ROOM.key: cards, WEAPON_SHARE.key: round(share, 2)}
    goal = {GOAL.key: deal.victims_needed(setup, killers)} if rules.short_goal else {}
    return {**values, **goal, **rules._asdict()}
