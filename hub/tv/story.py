"""After the win: the game again on the map of the house, and then the awards."""

from hub.engine.game import Games
from hub.engine.text import listed, sentences
from hub.engine.words import msg
from hub.language import Terms
from hub.look import palette
from hub.story.marks import legend, mark
from hub.story.model import Kind, minutes
from hub.story.telling import story_of

from .paint import Box, Canvas, mix
from .story_awards import MOST_AWARDS, draw_awards
from .story_map import StoryMap

MOST_SECONDS = 100.0
FRAME = 1 / 30
LEFT, RIGHT = 48, 1232
_HOUSE = Box(LEFT, 72, RIGHT - LEFT, 452)
_TIMELINE_Y = 680
_MARK = 24
_TITLE_WIDTH = 440
_KEY_ICON, _KEY_GAP = 36, 22
_TO_COME = mix(palette.SHADE, palette.MIST, 0.3)
_FIRST_PLACED = (Kind.DEATH, Kind.OUT, Kind.GATHERING, Kind.WEAPON)


class StoryScreen:
    """A finished game's replay and awards. A record with no end raises `Untellable`.

    `elapsed` counts from the story's start. With a `second` language, each sentence has that under it.
    """

    def __init__(
        self, record: str, games: Games, language: str = "en", terms: Terms | None = None, second: str = ""
    ) -> None:
        self._story = story = story_of(record, games, language, terms)
        self._second = story_of(record, games, second, terms) if second else None
        self._map = StoryMap(story, _HOUSE, MOST_SECONDS)
        self._pace = self._map.reel.pace
        self.seconds = self._pace.seconds
        self._marks = self._spaced_marks()

    @property
    def is_bilingual(self) -> bool:
        return self._second is not None

    def caption(self, elapsed: float) -> str:
        story = self._story
        if elapsed < self.seconds:
            return story.beats[self._pace.beat_at(elapsed)].text
        awards = (
            msg("{award}: {names}.", award=award.title, names=listed(award.winners))
            for award in story.awards[:MOST_AWARDS]
        )
        return sentences(*awards) or msg("{headline}. {detail}", headline=story.headline, detail=story.detail)

    def changes_at(self, elapsed: float) -> float | None:
        if elapsed >= self.seconds:
            return None
        stop = self._pace.stops[self._pace.beat_at(elapsed)]
        moving = elapsed >= stop or self._map.moving(elapsed)
        return elapsed + FRAME if moving else stop

    def draw(self, canvas: Canvas, elapsed: float) -> None:
        if elapsed >= self.seconds:
            draw_awards(canvas, self._story)
            return
        elapsed = max(elapsed, 0)
        canvas.backdrop()
        self._heading(canvas)
        self._map.draw(canvas, elapsed)
        self._sentences(canvas, self._pace.beat_at(elapsed))
        self._timeline(canvas, self._pace.played_at(elapsed))

    def draw_second_awards(self, canvas: Canvas) -> None:
        draw_awards(canvas, self._second or self._story)

    def _heading(self, canvas: Canvas) -> None:
        box = Box(LEFT, 20, _TITLE_WIDTH, 44)
        canvas.text(msg("What really happened"), box, 34, palette.LAMP, "Black", smallest=24)
        right: float = RIGHT
        for icon, colour, meaning in reversed(legend(self._story)):
            box = Box(right - 200, 26, 200, 34)
            taken = canvas.text(meaning, box, 24, palette.MIST, "Semibold", align="right", smallest=18)
            canvas.icon(icon, (taken.x - 22, 43), 26, colour)
            right = taken.x - _KEY_ICON - _KEY_GAP

    def _sentences(self, canvas: Canvas, at: int) -> None:
        """The beat before stays on, for whoever reads slowly, unless a second language needs its place."""
        beats = self._story.beats
        left, width = LEFT + 72, RIGHT - LEFT - 72
        box = Box(left, 562, width, 76)
        if self._second:
            box = Box(left, 528, width, 62)
            again = self._second.beats[at].text
            canvas.text(again, Box(left, 591, width, 52), 32, palette.SKY, "Semibold", lines=2, smallest=20)
        elif at:
            canvas.text(beats[at - 1].text, Box(left, 530, width, 32), 24, palette.MIST, smallest=20)
        icon, colour = mark(self._story, beats[at].kind)
        centre = (LEFT + 28, box.centre[1])
        canvas.disc(centre, 28, colour)
        canvas.icon(icon, centre, 34, palette.NIGHT)
        canvas.text(beats[at].text, box, 42, palette.MOON, "Bold", lines=2, smallest=22)

    def _x(self, t: float) -> float:
        left, right = LEFT + 96, RIGHT - 84
        return left + (right - left) * (t / self._story.seconds if self._story.seconds else 1)

    def _spaced_marks(self) -> list[tuple[float, Kind]]:
        """Where beats crowd the timeline, the weightiest get the icons."""
        marks: list[tuple[float, Kind]] = []
        for kind in _FIRST_PLACED:
            for beat in self._story.beats:
                if beat.kind == kind and all(abs(self._x(beat.t) - self._x(t)) >= _MARK for t, _ in marks):
                    marks.append((beat.t, kind))
        return marks

    def _timeline(self, canvas: Canvas, played: float) -> None:
        story, y = self._story, _TIMELINE_Y
        start, now, end = self._x(0), self._x(played), self._x(story.seconds)
        canvas.text(minutes(played), Box(LEFT, y - 20, 84, 40), 30, palette.LAMP, "Bold")
        canvas.text(minutes(story.seconds), Box(RIGHT - 72, y - 20, 72, 40), 24, palette.MIST, align="right")
        canvas.surface.fill(_TO_COME, canvas.pixels(Box(start, y - 3, end - start, 6)))
        canvas.surface.fill(palette.LAMP, canvas.pixels(Box(start, y - 3, now - start, 6)))
        for beat in story.beats[1:-1]:
            colour = mark(story, beat.kind)[1] if beat.t <= played else _TO_COME
            canvas.panel(Box(self._x(beat.t) - 1.5, y - 8, 3, 16), colour, 1)
        for t, kind in self._marks:
            if t <= played:
                icon, colour = mark(story, kind)
                canvas.icon(icon, (self._x(t), y - 24), _MARK - 2, colour)
        canvas.disc((now, y), 10, palette.GLOW)
