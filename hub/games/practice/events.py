"""What happens in a practice round. The journal keeps these only until it ends."""

from hub.engine import events
from hub.engine.events import Event


class Start(events.Start, frozen=True, tag="start"):
    for_room_cards: bool = True


class Joined(Event, frozen=True, tag="joined"):
    player: str
    number: int


class Learned(Event, frozen=True, tag="learned"):
    player: str
    step: str


class Began(Event, frozen=True, tag="began"):
    phase: str
    finder: str = ""  # who sounded the alarm


ALL = (Start, Joined, Learned, Began)
