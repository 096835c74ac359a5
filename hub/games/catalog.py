"""The games that the kit plays."""

from hub.engine.game import Games

from .killer import KILLER_GAME
from .practice import PRACTICE
from .slasher import SLASHER
from .sus import SUS

GAMES = Games(SUS, KILLER_GAME, SLASHER, practice=PRACTICE)
