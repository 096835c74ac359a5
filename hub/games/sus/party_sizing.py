"""The Killers, the goal and the piles of Party rules, and what to expect of them.

Two linear models, fitted to bots' games, give the Killers' log-odds and the log of the median length. More
cards and more weapons both help the Killers, but cards lengthen a game and weapons shorten it. So one pair
of figures makes it both even and as long as wanted.
"""

from collections.abc import Sequence
from math import exp, log
from typing import NamedTuple

from hub.engine.odds import chance, weigh

from . import party_odds
from .sizing import Sizing

FEWEST_CARDS, MOST_CARDS = 4, 120
MOST_WEAPON_SHARE = 0.6
MOST_TO_A_ROOM = 5  # in the games that the models were fitted on. Past it, their curve goes straight on
MOST_OVERRUN = 2  # minutes, before a pile gets one more weapon and so fewer cards
MOST_STRETCH = 1.6  # of the piles, for even odds. Past it, a lopsided game is better than an endless one


def killers(players: int) -> int:
    """One for every seven players: a second from 9, a third from 16."""
    return (players + 5) // 7


def goal(players: int) -> int:
    """3 at six players and 7 at forty. It grows slowly, since each victim brings a two-minute gathering."""
    count = killers(players)
    return count + (2 if count <= 2 else 1)


def minutes(players: int) -> float:
    """The median to aim for. A larger party has more gatherings, and needs more play between them."""
    return min(16.5 + players / 4, 21)


class Lineup(NamedTuple):
    players: int
    killers: int
    rooms: int
    goal: int

    def terms(self, cards: float, weapons: float) -> tuple[float, ...]:
        """What the models weigh. `cards` and `weapons` are those in one pile."""
        size, crowding = log(self.players), self.players / self.rooms
        elbow_room = max(MOST_TO_A_ROOM - crowding, 0)
        killing = (self.killers, log(self.killers), 1 / self.killers, self.killers / self.players)
        house = (log(self.rooms), crowding, elbow_room**2)
        return (1, size, size**2, *killing, log(self.goal), *house, log(cards), log(weapons))


class Models(NamedTuple):
    """A weight for each of `Lineup.terms`."""

    log_odds: Sequence[float]
    log_minutes: Sequence[float]


FITTED = Models(party_odds.LOG_ODDS, party_odds.LOG_MINUTES)


def sizing(party: Lineup, models: Models = FITTED) -> Sizing:
    cards, weapons = _ideal_pile(party, models)
    most_weapons = int(cards * MOST_WEAPON_SHARE)
    weapons = max(min(weapons, most_weapons), 1)
    usual = _even_pile(party, models, weapons, cards * MOST_STRETCH)
    if usual.minutes > minutes(party.players) + MOST_OVERRUN and weapons < most_weapons:
        return _even_pile(party, models, weapons + 1, cards * MOST_STRETCH)
    return usual


def _ideal_pile(party: Lineup, models: Models) -> tuple[int, int]:
    """The cards and weapons at which the game is both even and as long as wanted, rounded."""
    # With one card and one weapon their logs are 0, which leaves what the other terms add up to.
    odds, length = (weigh(model, party.terms(1, 1)) for model in models)
    (odds_by_cards, odds_by_weapons), (length_by_cards, length_by_weapons) = (model[-2:] for model in models)
    too_long = length - log(minutes(party.players))
    determinant = odds_by_cards * length_by_weapons - odds_by_weapons * length_by_cards
    cards = exp((odds_by_weapons * too_long - length_by_weapons * odds) / determinant)
    weapons = exp((length_by_cards * odds - odds_by_cards * too_long) / determinant)
    return _within_limits(cards), round(weapons)


def _even_pile(party: Lineup, models: Models, weapons: int, most_cards: float) -> Sizing:
    """A pile has few weapons, so rounding them matters. The cards make up for it."""
    odds_by_cards = models.log_odds[-2]
    even_cards = exp(-weigh(models.log_odds, party.terms(1, weapons)) / odds_by_cards)
    cards = max(_within_limits(min(even_cards, most_cards)), weapons)
    log_odds, log_minutes = (weigh(model, party.terms(cards, weapons)) for model in models)
    return Sizing(cards, weapons / cards, chance(log_odds), exp(log_minutes))


def _within_limits(cards: float) -> int:
    return min(max(round(cards), FEWEST_CARDS), MOST_CARDS)
