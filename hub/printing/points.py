"""The rules that every game shares: points, guesses and heats."""

from hub.engine import guessing, points
from hub.engine.printouts import RuleSection, Variant
from hub.engine.standings import POINTS
from hub.engine.words import msg, msg_as

_POINTS = (
    msg("Your side wins, even if you are out by then: {points}.", points=POINTS(count=points.WIN)),
    msg("You are still in at the end: {points}.", points=POINTS(count=points.SURVIVAL)),
    msg(
        "A vote puts out someone of the other side: {points}, up to {most} times a game. With ballots it "
        "must be your own vote, and one against a villain counts even if it fails.",
        points=POINTS(count=points.VOTE),
        most=points.MOST_VOTES,
    ),
)
_GUESSES = (
    msg(
        "Out? Tap a station with a screen, press Guess and name a player who is still in. "
        "You have {most} guesses, or one if there is one villain. They are secret, and final.",
        most=guessing.MOST_GUESSES,
    ),
    msg("Each villain that you name: {points}.", points=POINTS(count=points.GUESS)),
    msg("Villains guess too, so that it proves nothing. They get one point for playing along."),
)
_HEATS = (
    msg("If a game has too few seats, the kit picks who sits out, and everyone takes turns."),
    msg("When it is your turn, you score as much as that game's average player."),
)
_PODIUM = (msg("Points add up over every game that is won. Those who tie share their place."),)

THE_EVENING = Variant(
    msg("Winning the evening"),
    msg("The same in every game. The TV shows the standings between games, and a podium at the end."),
    (
        RuleSection(msg("Points"), _POINTS),
        RuleSection(msg("Guesses"), _GUESSES),
        RuleSection(msg_as("a heading", "Sitting out"), _HEATS),
        RuleSection(msg("The podium"), _PODIUM),
    ),
)
