"""Three kinds of guest. The figures are guesses at how people behave: never change one to move the odds."""

from typing import NamedTuple


class Temperament(NamedTuple):
    attention: float  # the chance of noticing a body or who was near it, and of recalling a code or a dance
    memory: float  # the share of a doubt that outlasts a gathering
    credulity: float  # how much hearsay weighs
    proof: float  # how much evidence it takes to get a vote
    diligence: float  # the chance of answering a call for volunteers
    gives_up: float  # the share of tasks that they find they can't do
    cunning: float  # the chance that a villain takes a safe opening
    rashness: float  # and that a villain strikes in front of a witness


# Tired, tipsy or six years old.
CARELESS = Temperament(
    attention=0.6,
    memory=0.4,
    credulity=1.3,
    proof=0.7,
    diligence=0.6,
    gives_up=0.12,
    cunning=0.6,
    rashness=0.02,
)
USUAL = Temperament(
    attention=0.85,
    memory=0.6,
    credulity=1,
    proof=1,
    diligence=0.8,
    gives_up=0.07,
    cunning=0.8,
    rashness=0.005,
)
# Has played before, and wants to win.
SHARP = Temperament(
    attention=1,
    memory=0.8,
    credulity=0.85,
    proof=1.15,
    diligence=0.95,
    gives_up=0.04,
    cunning=0.95,
    rashness=0,
)
TEMPERAMENTS = {"careless": CARELESS, "usual": USUAL, "sharp": SHARP}
