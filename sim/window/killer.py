"""The first release's path to the coach of The Killer Game, which is in `sim.games.killer.coach`."""

from .sitting import COACHES

KillerCoach = COACHES["killer"]
