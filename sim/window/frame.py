"""One frame of the window. It needs no display: `Frame(Sitting(evening)).draw(surface)`."""

import pygame

from hub.look import palette
from hub.party.view import PartyView
from hub.tv.feed import feed_of
from hub.tv.paint import Box, Canvas, inset
from hub.tv.picture import Picture
from sim.narration import Line
from sim.window import bars, column
from sim.window.controls import Controls
from sim.window.floor import Floor
from sim.window.parlour import draw_parlour
from sim.window.sitting import Sitting

HOUSE = Box(12, 54, 848, 558)
BAR = Box(12, 620, 848, 88)
CORNER = Box(872, 54, 396, 224)
BELOW_CORNER = Box(872, 286, 396, 422)
MEMORY, OWN_STATION = Box(872, 286, 396, 52), Box(872, 346, 396, 362)
GATHERING_TV, PARLOUR = Box(102, 54, 668, 378), Box(12, 440, 848, 172)
STORY_TV, STORY_BAR = Box(147, 54, 986, 558), Box(12, 620, 1256, 88)


class Frame:
    """Make it before the evening's clock runs, so that its TV sees the whole evening."""

    def __init__(self, sitting: Sitting, exits: bars.Exits | None = None) -> None:
        self.sitting = sitting
        self.controls = Controls()
        self._exits = (exits or bars.Exits())._replace(standings=self.skip_to_standings)
        self._floor = Floor(sitting, HOUSE)
        self._picture = Picture(sitting.evening.kit.party.games)
        sitting.evening.kit.watchers.append(self._take)
        self._take(sitting.view)

    def _take(self, view: PartyView) -> None:
        evening = self.sitting.evening
        self.fed_at = evening.clock.now
        self.feed = feed_of(evening.kit.party, view, self.fed_at)
        self._picture.take(self.feed, self.fed_at)

    def skip_to_standings(self) -> None:
        """The TV comes round to them by itself, once it has told the story."""
        clock = self.sitting.evening.clock
        while self.sitting.view.evening.standings and self._picture.name(clock.now) != "standings":
            clock.run(1)

    def draw(self, surface: pygame.Surface, now: float = 0) -> Canvas:
        """`now` is the desk's time, for the pulse of the lit control."""
        canvas, sitting, controls = Canvas(surface), self.sitting, self.controls
        advice = bars.guidance(sitting)
        controls.begin(canvas, advice.control)
        if sitting.evening.over:
            canvas.backdrop()
            self._draw_tv(canvas, STORY_TV)
        else:
            self._draw_party(canvas)
        if sitting.paused:  # nothing in the house answers
            controls.begin(canvas, advice.control)
        bar = STORY_BAR if sitting.evening.over else BAR
        bars.draw_bottom(canvas, controls, bar, sitting, advice, self._exits)
        bars.draw_top(canvas, controls, sitting, self._exits)
        controls.finish(canvas, now)
        return canvas

    def _draw_party(self, canvas: Canvas) -> None:
        sitting, controls, player = self.sitting, self.controls, self.sitting.player
        if sitting.is_gathered and sitting.sees_room(sitting.view.gathering_room):
            canvas.backdrop()
            self._draw_tv(canvas, GATHERING_TV)
            draw_parlour(canvas, controls, sitting, PARLOUR)
            if player:
                said = [Line(None, sitting.say(remark.quoted)) for remark in sitting.evening.world.remarks]
                column.draw_lines(canvas, CORNER, "What was said", said, "Nothing yet.")
            else:
                column.draw_watched_station(canvas, controls, CORNER, sitting)
        else:
            self._floor.draw_scenery(canvas)
            self._floor.draw(canvas, controls)
            self._draw_tv(canvas, CORNER)
        if player:
            column.draw_memory(canvas, MEMORY, sitting, player)
            column.draw_own_station(canvas, controls, OWN_STATION, sitting, player)
        else:
            title = "What really happens" if sitting.shows_secrets else "What everyone knows"
            column.draw_lines(canvas, BELOW_CORNER, title, sitting.commentary, "The guests are arriving.")

    def _draw_tv(self, canvas: Canvas, box: Box) -> None:
        canvas.panel(box, palette.SHADE, 6)
        area = canvas.pixels(inset(box, 4)).clip(canvas.surface.get_rect())
        if area:
            self._picture.draw(canvas.surface.subsurface(area), self.sitting.evening.clock.now)
