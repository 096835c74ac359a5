"""How many Killers and cards a game gets, and dealing them."""

from hub.engine.events import Seating
from hub.engine.settings import Options
from hub.engine.setup import Luck, Place, Setup
from hub.engine.shared_rules import FEWEST_OPEN_ROOMS
from hub.engine.text import Message, Term, listed

from . import party_sizing
from .events import Start
from .house_rules import HouseRules
from .piles import pick_piles, without_checks
from .settings import CARDS_PER_ROOM, CHECKED_CARDS, GOAL, HANDICAP, KILLERS, MOST_KILLERS, WEAPON_SHARE
from .sizing import Sizing, sizing
from .state import FAMILY, KILLER
from .words import msg

FAMILY_SIZES = range(5, 21)
KILLER_COUNTS = range(1, 4)
PLAYERS = range(FAMILY_SIZES[0] + KILLER_COUNTS[0], FAMILY_SIZES[-1] + KILLER_COUNTS[-1] + 1)
BIG_PARTY = range(PLAYERS[0], 41)
HANDICAP_STEP = 1.15  # each step toward the Killers makes the piles this much bigger


def players_with(options: Options) -> range | None:
    return BIG_PARTY if HouseRules.of(options).big_party else None


def advised_killers(players: int) -> int:
    """One to eight players, with halves rounded up."""
    return min(max((players + 4) // 8, KILLER_COUNTS[0]), KILLER_COUNTS[-1])


def killers_in(setup: Setup) -> int:
    if (chosen := KILLERS.of(setup.options)) is not None:
        return chosen
    usual = party_sizing.killers if HouseRules.of(setup.options).big_party else advised_killers
    return usual(len(setup.players))


def possible_killers(setup: Setup) -> list[int]:
    players = len(setup.players)
    if HouseRules.of(setup.options).big_party:
        return [count for count in range(1, MOST_KILLERS + 1) if players - count >= FAMILY_SIZES[0]]
    return [count for count in KILLER_COUNTS if players - count in FAMILY_SIZES]


def victims_needed(setup: Setup, killers: int) -> int:
    """How many of the Family must be out for the Killers to win."""
    all_but_one = len(setup.players) - killers - 1
    if not HouseRules.of(setup.options).short_goal:
        return all_but_one
    return min(GOAL.of(setup.options) or party_sizing.goal(len(setup.players)), all_but_one)


def usual_sizing(setup: Setup, killers: int) -> Sizing:
    """The piles that bots found best, before any handicap."""
    players, rooms = len(setup.players), sum(not place.closed for place in setup.places)
    if HouseRules.of(setup.options).short_goal:
        return party_sizing.sizing(
            party_sizing.Lineup(players, killers, rooms, victims_needed(setup, killers))
        )
    return sizing(players, min(killers, KILLER_COUNTS[-1]), rooms)


def piles_for(setup: Setup, killers: int) -> tuple[int, float]:
    """Cards a room, and the share of them that offer a weapon. The handicap moves only defaults."""
    usual, lean = usual_sizing(setup, killers), HANDICAP_STEP ** HANDICAP.of(setup.options)
    cards, share = CARDS_PER_ROOM.of(setup.options), WEAPON_SHARE.of(setup.options)
    if share is None:
        share = min(round(usual.weapon_share * lean, 3), 1.0)
        if cards:  # a short goal's few weapons would round to none in a small pile
            share = max(share, 1 / cards)
    return cards or round(usual.cards_per_room * lean), share


def objection(setup: Setup) -> str | None:
    killers, possible = killers_in(setup), possible_killers(setup)
    if killers not in possible:
        return _wrong_count(setup)(
            players=len(setup.players), possible=listed(map(str, possible), "or"), chosen=killers
        )
    if sum(not place.closed for place in setup.places) < FEWEST_OPEN_ROOMS:
        return msg("This game needs at least {fewest} open rooms.", fewest=FEWEST_OPEN_ROOMS)
    if not setup.has_tags and any(place.bare and not place.closed for place in setup.places):
        return msg("A bare station needs its four tags. Enrol them from Options, or the host's page.")
    for place in _places(setup):
        if not place.cards:
            return _no_card(setup, place)(room=Term(place.name))
    return None


def _places(setup: Setup) -> tuple[Place, ...]:
    return setup.places if CHECKED_CARDS.of(setup.options) else tuple(map(without_checks, setup.places))


def _no_card(setup: Setup, place: Place) -> Message:
    has_checks = any(card.check for other in setup.places for card in other.cards)
    if has_checks and (place.bare or not CHECKED_CARDS.of(setup.options)):
        return msg("{room} can't play checked cards, and the deck has no others for it. Add some.")
    return msg("The deck has no card for {room}. Add some for that room, or for room 'any'.")


def _wrong_count(setup: Setup) -> Message:
    if HouseRules.of(setup.options).big_party:
        return msg(
            "With {players} players the number of Killers can be {possible}, not {chosen}: "
            "a game takes at least 5 Family Members."
        )
    return msg(
        "With {players} players the number of Killers can be {possible}, not {chosen}: "
        "a game takes 5 to 20 Family Members and 1 to 3 Killers."
    )


def deal(setup: Setup, luck: Luck) -> Start:
    names = list(setup.players)
    killers = luck.secret.sample(names, killers_in(setup))
    open_rooms = [place.name for place in setup.places if not place.closed]
    weapons_set_the_pace = HouseRules.of(setup.options).short_goal
    cards, share = piles_for(setup, len(killers))
    piles = pick_piles(_places(setup), cards, share, luck.public, exact_share=weapons_set_the_pace)
    luck.public.shuffle(open_rooms)
    spread = [open_rooms[seat % len(open_rooms)] for seat in range(len(names))]
    luck.public.shuffle(spread)
    return Start(
        game="sus",
        players={name: KILLER if name in killers else FAMILY for name in names},
        seating=Seating.of(setup),
        rooms={room: len(pile) for room, pile in piles.items()},
        start_rooms=dict(zip(names, spread, strict=True)),
        piles=piles,
        last_of_the_family=len(names) - len(killers) - victims_needed(setup, len(killers)),
    )
