"""The first release's path to the coach of Everyone's SUS, which is in `sim.games.sus.coach`."""

from .sitting import COACHES

SusCoach = COACHES["sus"]
