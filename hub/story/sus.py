"""The first release's path to the chronicle of Everyone's SUS, which is in `hub.games.sus.chronicle`."""

from .telling import CHRONICLES

SusChronicle = CHRONICLES["sus"]
