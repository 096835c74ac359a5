"""What a guest reads under the hood. The cards, the buttons and the holds are those of real play."""

from hub.engine.labels import NO, WATCH_THE_TV, YES
from hub.engine.prompt import ACCEPTED, NUMBER, TAG_NAMES, WRONG_ROOM, Choice, Pick, Prompt, Tag, Visit, pick
from hub.engine.text import Term, lines
from hub.engine.touch import headed, or_by_touch

from .events import Learned
from .rules import Choose, Finish
from .state import Phase, Practice, Step
from .words import msg

READING_SECONDS = 20
PRETEND = msg("Just pretend:\nyou are a KILLER.\nShh! Tell nobody.")
LOOK = or_by_touch(
    msg("This is only practice.\nLeave your card on, and hold ◀ to see your role."),
    msg("This is only practice.\nHold the eye to see your role."),
)
# Translators: F and K are the initials of Family and Killer.
_CARD = msg("F: Wave hello.\nK: Tiptoe. [banana]")
_CARD_BY_TOUCH = lines(
    headed(msg("Family task"), msg("Wave hello.")), headed(msg("Killer task"), msg("Tiptoe. [banana]"))
)
ACT_IT_OUT = or_by_touch(
    lines(_CARD, msg("Act out the K task. Then tap again.")),
    lines(_CARD_BY_TOUCH, msg("Act out the Killer task. Then touch your name again.")),
)
PRESS_DONE = msg("Did you tiptoe? Then press Done.")
_HOW_TO_KILL = msg("The banana is your weapon! Sneak up on a chair, and mime a kill.")
MIME_A_KILL = or_by_touch(
    lines(_HOW_TO_KILL, msg("Then tap again.")), lines(_HOW_TO_KILL, msg("Then touch your name again."))
)
PRESS_KILLED = msg("A Killer catches someone alone, mimes a kill, and presses Killed. Try it!")
WELL_DONE = msg("Well done! A real victim plays dead until someone finds the body.")
SOUND_IT = or_by_touch(
    msg("You found a body!\nLeave your card on, and hold ▶ for the alarm."),
    msg("You found a body!\nPress Alarm."),
)
CHECK_IN = msg("Gathering!\nOnly the dead press this button. Try it!")
WAS_KILLED = msg("I was killed")
ANSWERED = msg("That's it! Now everyone gathers, to talk and vote.\nGo to: {room}")
_KEEP_IT_SECRET = msg("Never let anyone see your screen.")
NOW_CHOOSE = or_by_touch(
    lines(_KEEP_IT_SECRET, msg("Tap again, to make a secret choice.")),
    lines(_KEEP_IT_SECRET, msg("Touch your name again, to make a secret choice.")),
)
CHOOSE_ANYONE = msg("Choose anyone.")
VOTE_ON_IT = msg("A secret vote: is cake nice? The buttons change places, so read them.")
VOTED = msg("Well done! Nobody can tell what you chose. Now watch the TV.")
_NOT_YET = msg("Killed is for after a kill. Tap again, and press Done.")
_NOT_DONE = msg("Done is for a task. Tap again, and press Killed.")
_COULDNT = msg("Couldn't swaps a card that you can't do. Tap again, and try this one.")


def secret(game: Practice, name: str) -> str:
    return PRETEND


def prompt(game: Practice, visit: Visit) -> Prompt | Pick:
    # The last to finish ends the lessons, and is still owed their last screen.
    last = game.course.lessons[-1]
    has_just_finished = any(isinstance(event, Learned) and event.step == last for event in visit.just)
    if game.phase == Phase.LESSONS or has_just_finished:
        return _lesson(game, visit)
    if Step.ANSWER not in game.course.steps:
        return _telling(WATCH_THE_TV)
    if game.phase == Phase.BODY:
        return _telling(SOUND_IT)
    if game.phase == Phase.RECAP or visit.player not in game.behind:
        return _telling(ANSWERED(room=Term(game.gathering_room)))
    check_in = Choice(WAS_KILLED, Finish(visit.player, Step.ANSWER), Tag.KILLED)
    return Prompt(CHECK_IN, (check_in,), seconds=READING_SECONDS, cue=WRONG_ROOM)


def _lesson(game: Practice, visit: Visit) -> Prompt | Pick:
    """As in play, one tap reads a card and the next finishes it."""
    name, step = visit.player, game.next_lesson(visit.player)
    has_just_moved_on = bool(visit.just)  # they have only now finished the step before
    match step:
        case None:
            return _telling(WELL_DONE if Step.KILL in game.course.lessons else VOTED)
        case Step.TASK if has_just_moved_on:
            return _telling(ACT_IT_OUT)
        case Step.TASK:
            return _buttons(PRESS_DONE, done=Finish(name, step), killed=_hint(_NOT_YET), card=1)
        case Step.KILL if has_just_moved_on:
            return _telling(MIME_A_KILL)
        case Step.KILL:
            return _buttons(PRESS_KILLED, done=_hint(_NOT_DONE), killed=Finish(name, step), card=2)
        case Step.CHOOSE if has_just_moved_on:
            return _telling(NOW_CHOOSE)
        case Step.CHOOSE:
            return pick(CHOOSE_ANYONE, game.living, lambda _: Choose(name, Step.CHOOSE))
        case Step.VOTE:
            choices = tuple(Choice(label, Finish(name, step)) for label in (YES, NO))
            return Prompt(VOTE_ON_IT, choices, shuffled=True, seconds=READING_SECONDS)
    return _telling(LOOK, WRONG_ROOM)  # a bare station shows no role


def _buttons(text: str, *, done: Finish | Prompt, killed: Finish | Prompt, card: int) -> Prompt:
    """A bare station beeps the number of a printed card."""
    leads_to = {Tag.DONE: done, Tag.COULDNT: _hint(_COULDNT), Tag.KILLED: killed}
    choices = tuple(Choice(TAG_NAMES[tag], then, tag) for tag, then in leads_to.items())
    return Prompt(text, choices, shuffled=True, seconds=READING_SECONDS, cue=f"{NUMBER}{card}")


def _telling(text: str, cue: str = ACCEPTED) -> Prompt:
    return Prompt(text, seconds=READING_SECONDS, cue=cue, lingers=True)


def _hint(text: str) -> Prompt:
    return Prompt(text, refused=True)
