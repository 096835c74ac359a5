"""Keeps an evening's points and turns from the commits alone, and holds the hub to them."""

from collections import Counter, defaultdict
from collections.abc import Sequence

from hub.engine.events import Start
from hub.engine.scoring import scorecard_of
from hub.engine.standings import Standing
from hub.storage import record

from .kit import Commit, FaultyKit
from .promises import must


class Scorekeeper:
    def __init__(self, kit: FaultyKit) -> None:
        self.may_start_afresh = False  # the host has asked for a new evening
        self._kit = kit
        self._evening = kit.view.evening.number
        self._finished: defaultdict[int, list[bytes]] = defaultdict(list)  # each game's end, by evening
        self._points: Counter[int] = Counter()
        self._last_played: Counter[int] = Counter()  # in which of the evening's games, or 0
        self._checked: object = None  # the hub, until there is news

    def take(self, commit: Commit, lines: Sequence[bytes]) -> None:
        """`lines` are all that has been committed of the game."""
        if commit.evening != self._evening:
            must(self.may_start_afresh or not self._points, "a new evening began unasked")
            self._evening, self.may_start_afresh = commit.evening, False
            self._points, self._last_played = Counter(), Counter()
        if commit.afresh or commit.finished:
            self._checked = None
        if commit.afresh and lines:
            _, events = record.load(lines[:1], self._kit.party.games)
            assert isinstance(events[0], Start)
            self._check_heat(events[0])
        if commit.finished:
            self._score(lines)

    def check(self) -> None:
        """After each deal, each game's end and each restart."""
        kit = self._kit
        if self._checked is kit.hub:
            return
        self._checked = kit.hub
        if not kit.party.lobby.evening.seems_over:  # or else they are out of sight until the host answers
            self.check_standings(kit.party.results.tally.standings({}))
        for evening, ends in self._finished.items():
            kept = map(kit.journal.finished, kit.journal.finished_ids(evening))
            last_lines = [game.record.splitlines()[-1] for game in kept]
            must(last_lines == ends, "a finished game was lost or doubled")

    def check_standings(self, standings: Sequence[Standing]) -> None:
        totals = {standing.number: standing.total for standing in standings}
        must(totals == dict(self._points), "a point was lost or doubled")

    def _check_heat(self, start: Start) -> None:
        seating = start.seating
        if not seating.benched or seating.redeals:
            return
        seats = self._kit.party.games[start.game].seats(seating.options)[-1]
        must(len(seating.numbers) == seats, "a seat was empty while a guest sat out")
        latest_to_play = max(self._last_played[number] for number in seating.numbers.values())
        longest_waiting = min(self._last_played[number] for number in seating.benched.values())
        must(latest_to_play <= longest_waiting, "a guest played again while another waited")

    def _score(self, lines: Sequence[bytes]) -> None:
        card = scorecard_of(*record.load(lines, self._kit.party.games))
        finished = self._finished[self._evening]
        finished.append(lines[-1])
        for score in card.players if card.began else ():
            self._last_played[score.number] = len(finished)
        for score in (*card.players, *card.benched) if card.winner else ():
            self._points[score.number] += score.points.total
