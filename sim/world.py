"""The house as it really is: who stands where, who lies dead, and what is said and pointed at."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from random import Random
from typing import NamedTuple

from hub.engine.text import Term
from sim.booth import Booth
from sim.clock import Clock
from sim.script import Script
from sim.words import msg

SEEN_LEAVING_SECONDS = 8.0
STRIKES = msg("{killer} strikes {victim} in: {room}.")
SAW_KILL = msg("I saw {killer} kill {victim}!")


class Senses:
    """What reaches a guest without their looking for it."""

    def was_killed(self) -> None:
        pass

    def saw_kill(self, killer: str, victim: str) -> None:
        pass

    def heard(self, remark: "Remark") -> None:
        pass


class Remark(NamedTuple):
    speaker: str
    about: str
    weight: float  # how hard they accuse; below zero they vouch
    words: str  # for people to read: no bot does
    role: str = ""  # the one that the speaker claims to have

    @property
    def quoted(self) -> str:
        return msg("{name}: “{words}”", name=self.speaker, words=self.words)


class Walk(NamedTuple):
    origin: str
    goal: str
    left: float
    arrives: float


@dataclass(eq=False)
class Attendee:
    name: str
    uid: str
    room: str  # while walking, the one that they left
    walk: Walk | None = None
    lying: bool = False  # playing dead
    killed_by: str | None = None
    witnessed: tuple[str, str] | None = None  # the last kill that they saw: who, and whom
    out: bool = False  # watching from the sofa
    benched: bool = False  # out from the start, as the game has no seat for them
    doing: str = ""  # what an onlooker would say
    senses: Senses = field(default_factory=Senses)

    def get_up(self) -> None:
        """For another game."""
        self.lying = self.out = self.benched = False
        self.killed_by = self.witnessed = None
        self.doing = ""


class World:
    def __init__(self, clock: Clock, booths: Mapping[str, Booth], rng: Random) -> None:
        self.clock = clock
        self.booths = booths
        self.guests: dict[str, Attendee] = {}
        self.hands: dict[str, str | None] = {}  # who points at whom
        self.remarks: list[Remark] = []  # at this gathering
        self.narrate: Callable[[str], None] = lambda sentence: None
        self._rng = rng
        # How far along the corridor each room is, and on which side.
        self._places = {room: divmod(at, 2) for at, room in enumerate(booths)}

    @property
    def players(self) -> list[Attendee]:
        return [guest for guest in self.guests.values() if not guest.benched]

    def set_off(self, guest: Attendee, goal: str) -> Walk:
        """Someone who is already in the corridor turns round, and takes as long as from their last room."""
        (here, side), (there, other_side) = self._places[guest.room], self._places[goal]
        seconds = 9 + 3 * abs(here - there) + 2 * (side != other_side) + self._rng.uniform(0, 3)
        left = guest.walk.left if guest.walk else self.clock.now
        guest.walk = walk = Walk(guest.room, goal, left, self.clock.now + seconds)

        def arrive() -> None:
            if guest.walk is walk:
                guest.room, guest.walk = goal, None

        self.clock.at(walk.arrives, arrive)
        return walk

    def walk(self, guest: Attendee, room: str) -> Script[None]:
        """A walk that has begun is finished first."""
        while guest.walk or guest.room != room:
            walk = guest.walk or self.set_off(guest, room)
            yield walk.arrives - self.clock.now + 0.001

    def _inside(self, room: str) -> list[Attendee]:
        return [
            guest for guest in self.guests.values() if guest.room == room and not (guest.walk or guest.out)
        ]

    def company(self, guest: Attendee) -> list[Attendee]:
        """The others who are up and about in the guest's room."""
        return [other for other in self._inside(guest.room) if other is not guest and not other.lying]

    def bodies(self, room: str) -> list[Attendee]:
        return [guest for guest in self._inside(room) if guest.lying]

    def just_left(self, room: str) -> list[Attendee]:
        since = self.clock.now - SEEN_LEAVING_SECONDS
        return [g for g in self.guests.values() if g.walk and g.walk.origin == room and g.walk.left >= since]

    def kill(self, killer: Attendee, victim: Attendee) -> None:
        victim.lying, victim.killed_by, victim.doing = True, killer.name, ""
        self.narrate(STRIKES(killer=killer.name, victim=victim.name, room=Term(victim.room)))
        victim.senses.was_killed()
        for witness in self.company(killer):
            witness.witnessed = killer.name, victim.name
            witness.senses.saw_kill(killer.name, victim.name)

    def say(self, remark: Remark) -> None:
        self.remarks.append(remark)
        self.narrate(remark.quoted)
        for guest in self.guests.values():
            if guest.name != remark.speaker:
                guest.senses.heard(remark)
