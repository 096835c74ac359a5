"""What a guest takes from a station's screen: its meaning, in whatever language it was shown."""

from firmware.screen import Page
from hub.engine.text import Message, find, means
from hub.stations.render import render
from hub.stations.screen import GuestScreen


class Reading:
    """One screen, as read. It holds only what was shown.

    if sent := page.find(GO_TO):
        yield from self.walk(blank(sent, "room"))
    """

    __slots__ = ("_page", "screen")

    def __init__(self, screen: GuestScreen, page: Page | None = None) -> None:
        self.screen = screen
        self._page = page

    def find(self, message: Message) -> Message | None:
        """Where the screen says this, whatever is in its blanks."""
        return find(self.screen.text, message)

    def offers(self, label: str) -> bool:
        """Whether a button has this label."""
        return any(means(each, label) for each in self.screen.buttons if each)

    @property
    def page(self) -> Page:
        """The words on the display. Where there was no display, they are made only when asked for."""
        if self._page is None:
            scene = render(self.screen)
            self._page = Page("", scene.text, scene.buttons)
        return self._page

    @property
    def text(self) -> str:
        return self.page.text

    @property
    def buttons(self) -> tuple[str, str, str]:
        return self.page.buttons
