"""What a game gives the kit. `docs/developer/adding-a-game.md` walks through one."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any, Generic, NamedTuple, TypeVar

from .actions import Action
from .events import Event, Start
from .panel import Panel
from .points import Points
from .printouts import Printouts
from .prompt import Pick, Prompt, Visit
from .settings import EVERY_GAME, PATIENCE, Options, Setting
from .setup import Card, Luck, Setup
from .state import GameState
from .view import Notice, Signal, View
from .words import msg

S = TypeVar("S", bound=GameState)


class Role(NamedTuple):
    """A part that a player can be dealt."""

    title: str
    bad: bool = False  # on the killing side
    team: str = ""  # the key in the game's `winners` that it wins with


class CardFace(NamedTuple):
    """How a station shows a Room Card."""

    text: str
    buttons: tuple[str, str, str]  # they may come in any order
    later: tuple[str, ...] = ()  # the text of the screens that follow it


class Result(NamedTuple):
    """How one of the evening's games ended."""

    options: Options
    winner: str


class Suggestion(NamedTuple):
    """A change of one option, which the lobby offers in one press."""

    reason: str
    label: str  # short enough for a station's button
    key: str
    value: object


class Estimate(NamedTuple):
    """What bots make of a game."""

    minutes: int
    percent: int  # of games that the bad side wins
    side: str  # that side's name


def _no_estimate(setup: Setup) -> Estimate | None:
    return None


def _nothing_on_auto(setup: Setup) -> Mapping[str, object]:
    return {}


def _the_usual_range(options: Options) -> range | None:
    return None


def _unamended(how_to_play: tuple[str, ...], options: Options) -> tuple[str, ...]:
    return how_to_play


def _no_suggestion(setup: Setup, results: Sequence[Result]) -> Suggestion | None:
    return None


def _no_secret_timer(state: GameState) -> float | None:
    return None


def _anything_goes(setup: Setup) -> str | None:
    return None


def _no_remark(setup: Setup) -> str:
    return ""


def _the_usual_points(state: GameState, player: str, usual: Points) -> Points:
    return usual


def _no_panel(view: View) -> Panel | None:
    return None


@dataclass(frozen=True, kw_only=True)
class Game(Generic[S]):
    """A game: its words, its settings and plain functions over its state `S`.

    The match handles the deal's peeks, votes, leaving and rooms.
    """

    key: str
    title: str
    players: range
    players_with: Callable[[Options], range | None] = _the_usual_range  # where an option changes it
    roles: Mapping[str, Role]
    villains_announced: bool = False  # all know how many were dealt, so those who are out may name two
    winners: Mapping[str, str]  # team to headline
    reasons: Mapping[str, str]  # an end's reason to its sentence
    how_to_play: tuple[str, ...]
    amend: Callable[[tuple[str, ...], Options], tuple[str, ...]] = _unamended  # that, for house rules
    is_practice: bool = False  # everyone plays, latecomers too, and nothing is kept of it
    needs_every_room: bool = True  # it sends players to each open room, so each needs a station
    settings: tuple[Setting[Any], ...] = EVERY_GAME  # its options, in the lobby's order
    timings: tuple[Setting[float], ...] = ()
    events: tuple[type[Event], ...]  # its own, its start among them
    host_commands: Mapping[str, type[Action]] = field(default_factory=dict)  # by their names over HTTP

    objection: Callable[[Setup], str | None] = _anything_goes  # why it can't start, besides the head count
    remark: Callable[[Setup], str] = _no_remark  # for the lobby
    caution: Callable[[Setup], str] = _no_remark  # that the house is too small for it, and the cure
    estimate: Callable[[Setup], Estimate | None] = _no_estimate  # None where its figures don't reach
    in_effect: Callable[[Setup], Mapping[str, object]] = _nothing_on_auto  # what Auto comes to, by key
    suggest: Callable[[Setup, Sequence[Result]], Suggestion | None] = _no_suggestion  # given its results
    deal: Callable[[Setup, Luck], Start]
    begin: Callable[[Any], S]  # from its start event
    decide: Callable[[S, Action, float, Luck], list[Event]]  # changes nothing; may raise Refusal
    apply: Callable[[S, Event], S]
    wakes_at: Callable[[S], float | None] = _no_secret_timer  # timers besides the phase's deadline
    score: Callable[[S, str, Points], Points] = _the_usual_points  # a player's, once the game is won

    secret: Callable[[S, str], str]  # the role peek
    prompt: Callable[[S, Visit], Prompt | Pick | None]  # None leaves it to the match
    notice: Callable[[S], Notice | None]  # likewise
    card_face: Callable[[Card], CardFace] | None = None  # if it deals Room Cards; a deck is checked by it
    tell: Callable[[S, Event], str | None]  # a sentence of the story, secrets and all, after the event
    signals: Mapping[str, Signal] = field(default_factory=dict)  # at the stations, for its own stages

    host_panel: Callable[[View], Panel | None] = _no_panel  # its own card on the host's page
    printouts: Printouts = field(default_factory=Printouts)  # besides its rules sheet

    # These two are called on first use, so that a hub with no TV never imports pygame.
    layouts: Callable[[], Mapping[str, Any]] = dict  # a `hub.tv` Layout for each of its own stages
    chronicle: Callable[[], Any] | None = None  # its subclass of `hub.story` Chronicle

    @property
    def lobby_settings(self) -> list[Setting[Any]]:
        """The options that have a few values to choose from."""
        return [setting for setting in self.settings if setting.values]

    def is_bad_team(self, team: str | None) -> bool:
        return any(role.bad and role.team == team for role in self.roles.values())

    def seats(self, options: Options) -> range:
        """How many can play, with these options."""
        return self.players_with(options) or self.players

    def why_not_so_many(self, players: int, options: Options) -> str | None:
        seats = self.seats(options)
        if players in seats:
            return None
        refusal = msg("{game} takes {fewest} to {most} players, not {players}.")
        return refusal(game=self.title, fewest=seats[0], most=seats[-1], players=players)

    def why_not(self, setup: Setup) -> str | None:
        """Why this game can't start from `setup`, or None if it can."""
        return self.why_not_so_many(len(setup.players), setup.options) or self.objection(setup)


class Games(dict[str, Game[Any]]):
    """A catalog, by key. The lobby opens on the first game, and offers `practice` before any of them."""

    def __init__(self, *games: Game[Any], practice: Game[Any] | None = None) -> None:
        super().__init__({game.key: game for game in games})
        self.practice = practice


def with_practice(games: Games) -> Mapping[str, Game[Any]]:
    """All that can be under way. The lobby chooses only among `games`."""
    return {games.practice.key: games.practice, **games} if games.practice else games


def every_option(games: Games) -> list[Setting[Any]]:
    """The kit's options and then each game's. Games that share a key share the option."""
    found = (*EVERY_GAME, *(setting for game in games.values() for setting in game.settings))
    return list({setting.key: setting for setting in found}.values())


def every_timing(games: Games) -> list[Setting[float]]:
    found = (PATIENCE, *(timing for game in games.values() for timing in game.timings))
    return list({timing.key: timing for timing in found}.values())
