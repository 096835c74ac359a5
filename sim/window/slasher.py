"""The first release's path to the coach of Slasher, which is in `sim.games.slasher.coach`."""

from .sitting import COACHES

SlasherCoach = COACHES["slasher"]
