"""What a host can set: options and timings. Each game declares its own, and the kit holds their values.

ROUNDS = Setting("rounds", msg("Rounds"), default=3, values={"3": 3, "5": 5})
ROUNDS.of(state.options)  # 3, unless the host chose otherwise
"""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from typing import Any, Generic, NamedTuple, Self, TypeVar

from .labels import AUTO, NO, YES
from .words import msg

T = TypeVar("T")


class Limits(NamedTuple):
    least: float
    most: float
    whole: bool = False


@dataclass(frozen=True)
class Setting(Generic[T]):
    """One option or timing. It is a number if it has `limits`, and otherwise one of its `values`."""

    key: str  # in the house file and the record
    title: str
    default: T
    values: Mapping[str, T] = field(default_factory=dict)  # by label; the lobby offers these
    limits: Limits | None = None
    effect: str = ""  # for the host: what it does, and which way it pushes the length and the odds

    def offers(self, value: object) -> bool:
        """Whether it is one of `values`. True does not pass for 1, although Python calls them equal."""
        return any(type(each) is type(value) and each == value for each in self.values.values())

    def of(self, chosen: object) -> T:
        """Its value in some options or timings. A record from before it existed has its default."""
        if isinstance(chosen, dict):
            value: T = chosen.get(self.key, self.default)
            return value
        return getattr(chosen, self.key, self.default)


def switch(key: str, title: str, effect: str = "") -> Setting[bool]:
    """An option that is off until the host turns it on."""
    return Setting(key, title, False, YES_NO, effect=effect)


def auto_switch(key: str, title: str, effect: str = "") -> Setting[bool | None]:
    """An option that the game sets itself, unless the host turns it on or off."""
    return Setting(key, title, None, {AUTO: None, **YES_NO}, effect=effect)


def seconds(
    key: str, title: str, default: float, *, least: float, most: float, effect: str = ""
) -> Setting[float]:
    return Setting(key, title, float(default), limits=Limits(least, most), effect=effect)


YES_NO: dict[str, bool] = {NO: False, YES: True}
VOTE = Setting(
    "vote",
    msg("Votes"),
    "point",
    {msg("Pointing"): "point", msg("Ballots"): "ballot"},
    effect=msg(
        "Pointing is quick and open. Ballots are secret, and take longer: everyone goes to a station."
    ),
)
GENTLE = switch(
    "gentle",
    msg("Gentle words"),
    msg("Words for children, in which nobody is killed. The game stays the same."),
)
EVERY_GAME: tuple[Setting[Any], ...] = (VOTE, GENTLE)
PATIENCE = seconds(
    "patience",
    msg("Until the TV names who is missing"),
    60,
    least=5,
    most=600,
    effect=msg("Less hurries the slow ones, which may shorten the game a little. It favours neither side."),
)


class Chosen(dict[str, Any]):
    """The values of some settings, by key. Don't change one: make another with `changed`."""

    @classmethod
    def complete(cls, settings: Iterable[Setting[Any]], given: object) -> Self:
        """A value for each of the settings, in their order."""
        return cls({setting.key: setting.of(given) for setting in settings})

    def changed(self, **values: object) -> Self:
        return type(self)({**self, **values})

    def __getattr__(self, key: str) -> object:
        """The first release's games read their options as fields."""
        if key not in self:
            raise AttributeError(key)
        return self[key]


class Options(Chosen):
    @property
    def vote(self) -> str:
        return VOTE.of(self)

    @property
    def gentle(self) -> bool:
        """Whether to use the children's wording."""
        return GENTLE.of(self)


class Timings(Chosen):
    """In seconds."""

    @property
    def patience(self) -> float:
        return PATIENCE.of(self)
