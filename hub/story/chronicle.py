"""The story of any game, as if played in one room. A game that knows more subclasses `Chronicle`."""

from collections import Counter, defaultdict
from collections.abc import Mapping, Sequence
from math import inf
from typing import Any, Generic

from hub.engine import events as ev
from hub.engine import guessing
from hub.engine.game import Game, S
from hub.engine.match import Match
from hub.engine.setup import Luck
from hub.engine.shared_screens import end_notice
from hub.engine.story import tell
from hub.engine.text import listed, sentences
from hub.engine.words import msg, msg_as, plural
from hub.files.languages import usual_room_names
from hub.language import Terms, Wording, terms_of

from .awards import AwardForMost, award
from .model import Actor, Award, Beat, Kind, Legend, Span, Stay, Story

Ballots = Mapping[str, str | None]  # each voter's target, or None if they abstained

_FIELDS_THAT_NAME = ("player", "leader", "candidate", "target")
_MOST_GUESSERS_NAMED = 4
_LEFT = msg_as("a player's fate", "Left")
_DIED = msg_as("a player's fate", "Died")
_VOTED_OUT = msg_as("a player's fate", "Voted out")
_SHARPEST_EYE = AwardForMost(
    msg("Sharpest eye"),
    plural("{count} vote against the guilty", "{count} votes against the guilty"),
    plural("{count} vote against the guilty each", "{count} votes against the guilty each"),
)
_SECOND_SIGHT = AwardForMost(
    msg("Second sight"),
    plural("{count} right guess after going out", "{count} right guesses after going out"),
    plural("{count} right guess each after going out", "{count} right guesses each after going out"),
)


class Chronicle(Generic[S]):
    """Replays a game's events, and notes its story in messages. Override `hear` and `awards`."""

    def __init__(self, game: Game[S], start: ev.Event) -> None:
        self.game = game
        self._match = Match(game, [start], Luck.seeded(0))  # a replay draws nothing
        state = self.state
        self.say = getattr(state, "say", str.format)  # for the first release's chronicles
        self.rooms: tuple[str, ...] = (state.gathering_room,)
        self.cast = {
            name: Actor(name, state.numbers[name], game.roles[role].title, game.roles[role].bad)
            for name, role in state.roles.items()
        }
        for actor in self.cast.values():
            actor.stays.append(Stay(start.t, state.gathering_room, gathered=True))
        self.beats: list[Beat] = []
        self._closed = {room: [Span(start.t, inf)] if room in state.closed else [] for room in state.rooms}
        self.good_ballots: Counter[str] = Counter()  # each player's votes against the bad side
        self._deaths: dict[str, float] = {}  # as they happened: a replay may stagger those of one instant
        self.hear(start)

    @property
    def state(self) -> S:
        """The game as it stands after the event being heard."""
        return self._match.state

    def told(self, events: Sequence[ev.Event], language: str = "en", terms: Terms | None = None) -> Story:
        """The whole story, as text. `events` follow the start, and finish with the end."""
        for event in events:
            self._match.replay(event)
            self.hear(event)
        notice = end_notice(self.game, self.state)
        if not terms:
            terms = terms_of(usual_room_names(self.rooms))
        return Story(
            title=self.game.title,
            headline=notice.headline,
            detail=notice.detail,
            seconds=events[-1].t,
            rooms=self.rooms,
            closed={room: self._closed[room] for room in self.rooms},
            cast=self.cast,
            beats=tuple(sorted(self.beats, key=lambda beat: (beat.t, beat.kind == Kind.END))),
            awards=tuple(self.awards()),
            wording=Wording(language, self.state.options.gentle, terms),
            legend=self._legend(),
        ).translated()

    def hear(self, event: ev.Event) -> None:
        """Takes in an event that `state` already holds."""
        match event:
            case ev.Start():
                self.add_beat(event, Kind.DEAL, *(name for name, actor in self.cast.items() if actor.bad))
            case ev.Left(player):
                self.put_out(player, event.t, _LEFT)
                if self.cast[player].gone_at is None:
                    self.cast[player].gone_at = event.t
                self.add_beat(event, Kind.NOTE, player)
            case ev.RoomClosed(room) | ev.RoomOpened(room):
                self._shut(room, event.t, room in self.state.closed)
                if room in self.rooms:
                    self.add_beat(event, Kind.NOTE)
            case ev.GatheringMoved(room):
                if room in self.rooms:
                    self.add_beat(event, Kind.NOTE)
            case ev.VillainGuessed():
                pass  # one by one they would crowd the replay, so they are told together at the end
            case ev.End():
                self._tell_guesses(event.t)
                self.add_beat(event, Kind.END)
            case _:
                self._hear_by_convention(event)

    def sentence(self, event: ev.Event) -> str:
        """What `Game.tell` says of the event, or nothing."""
        return tell(self.game, self.state, event) or ""

    def add_beat(self, event: ev.Event, kind: Kind, *who: str, detail: str = "") -> None:
        """Adds the event's sentence to the story, if it has one."""
        if text := self.sentence(event):
            self.beats.append(Beat(event.t, kind, text, who, detail=detail))

    def add_vote(self, event: ev.Event, out: str | None, ballots: Ballots, *candidates: str) -> None:
        """Adds a vote that put `out` out, or nobody. `ballots` is empty after a show of hands."""
        for voter, target in ballots.items():
            if target and self.cast[target].bad and not self.cast[voter].bad:
                self.good_ballots[voter] += 1
        if out:
            self.put_out(out, event.t, _VOTED_OUT)
            self.add_beat(event, Kind.OUT, out, detail=_tally(ballots))
        else:
            self.add_beat(event, Kind.VOTE, *candidates, detail=_tally(ballots))

    def put_out(self, name: str, t: float, fate: str, *, died: bool = False) -> None:
        """Notes how a player went out. Only the earliest way counts, whichever is heard of first."""
        actor = self.cast[name]
        if actor.out_at is None or t < actor.out_at:
            actor.out_at, actor.fate, actor.died = t, fate, died
            if died:
                self._deaths[name] = t

    def awards(self) -> list[Award]:
        """Those that any game can give, the best first."""
        good = [actor for actor in self.cast.values() if not actor.bad]
        uncaught = [actor.name for actor in self.cast.values() if actor.bad and actor.out_at is None]
        played_out = self.state.end is not None and self.state.end.winner is not None
        voted = any(beat.kind in (Kind.VOTE, Kind.OUT) for beat in self.beats)
        return [
            *_SHARPEST_EYE.given(self.good_ballots),
            *award(
                msg("Poker face"), uncaught if played_out and voted else (), msg("Guilty, and never caught")
            ),
            *_SECOND_SIGHT.given(guessing.right_guesses(self.game, self.state)),
            *award(
                msg("Wrongly accused"),
                (actor.name for actor in good if actor.fate == _VOTED_OUT),
                msg("Innocent, and voted out anyway"),
            ),
            *award(
                msg("First victim"),
                (name for name, t in self._deaths.items() if t == min(self._deaths.values())),
                msg("Somebody had to be"),
            ),
        ]

    def _tell_guesses(self, t: float) -> None:
        if not self.state.guesses:
            return
        right = tuple(guessing.right_guesses(self.game, self.state))
        if len(right) > _MOST_GUESSERS_NAMED:
            text = msg("{count} of those who were out guessed right.", count=len(right))
        elif right:
            text = plural(
                "{names} was out, and guessed right.",
                "{names} were out, and guessed right.",
                names=listed(right),
                count=len(right),
            )
        else:
            text = msg("Nobody who was out had a right guess that counts.")
        guesses = (
            msg("{name} guessed {names}.", name=player, names=listed(named))
            for player, named in self.state.guesses.items()
        )
        self.beats.append(Beat(t, Kind.NOTE, text, right, detail=sentences(*guesses)))

    def _legend(self) -> Legend:
        bad_roles = [role.title for role in self.game.roles.values() if role.bad]
        actors = self.cast.values()
        out_alive = any(actor.out_at is not None and not actor.died for actor in actors)
        return Legend(
            bad=bad_roles[0] if len(bad_roles) == 1 else msg("Bad side"),
            armed=msg("Has a weapon") if any(actor.armed for actor in actors) else "",
            dead=msg_as("a player who was killed", "Dead") if self._deaths else "",
            out=msg_as("a player who was voted out or left", "Out") if out_alive else "",
        )

    def _hear_by_convention(self, event: Any) -> None:
        """An event that the game's chronicle leaves alone, read by the names that the manual gives."""
        named = (getattr(event, field, None) for field in _FIELDS_THAT_NAME)
        who = [name for name in named if name in self.cast]
        match event.__struct_config__.tag:
            case "dead":
                self.put_out(who[0], event.t, _DIED, died=True)
                self.add_beat(event, Kind.DEATH, *who)
            case "vote":
                # A vote on one candidate says only whether they are out.
                out = event.candidate if event.out is True else event.out
                self.add_vote(event, out, getattr(event, "ballots", None) or {}, *who)
            case _:
                self.add_beat(event, Kind.NOTE, *who)

    def _shut(self, room: str, t: float, closed: bool) -> None:
        spans = self._closed[room]
        was_closed = bool(spans) and spans[-1].end == inf
        if closed and not was_closed:
            spans.append(Span(t, inf))
        elif was_closed and not closed:
            spans[-1] = spans[-1]._replace(end=t)


def _tally(ballots: Ballots) -> str:
    """Who voted against whom, with the most votes first."""
    voters: dict[str | None, list[str]] = defaultdict(list)
    for voter, target in ballots.items():
        voters[target].append(voter)
    abstained = voters.pop(None, [])
    against = (
        msg("Against {name}: {names}.", name=target, names=listed(names))
        for target, names in sorted(voters.items(), key=lambda pair: -len(pair[1]))
    )
    return sentences(*against, msg("Abstained: {names}.", names=listed(abstained)) if abstained else "")
