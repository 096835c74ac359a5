"""What everyone sees of the practice round: who has done what."""

from msgspec.structs import replace

from hub.engine.text import Term, sentences
from hub.engine.touch import or_by_touch
from hub.engine.view import Mark, Notice, Seat, Signal, Stage

from .state import ROOM_CARDS, SECRET_MOVES, Phase, Practice, Step
from .words import msg, msg_as

CHECKLIST, BODY, RECAP = "checklist", "body", "recap"  # its own stages
SIGNALS = {
    CHECKLIST: Signal("blue", "notice"),
    BODY: Signal("amber", "notice"),
    RECAP: Signal("white", "win"),
}
NOTES = {
    Step.TAP: msg_as("a guest has", "tapped"),
    Step.ROLE: msg_as("a guest has", "seen a role"),
    Step.TASK: msg_as("a guest has", "done a task"),
    Step.KILL: msg_as("a guest has", "mimed a kill"),
    Step.ANSWER: msg_as("a guest has", "answered"),
    Step.CHOOSE: msg_as("a guest has", "chosen"),
    Step.VOTE: msg_as("a guest has", "voted"),
}
TO_REMEMBER = {  # each with its icon
    ROOM_CARDS: (
        ("hush", msg("Most of you will be Family. Do your tasks, without a word.")),
        ("knife", msg("A Killer catches someone alone and mimes a kill. No touching!")),
        ("bell", msg("Found a body? Sound the alarm. Then all gather, talk and vote.")),
    ),
    SECRET_MOVES: (
        ("mask", msg("Most of you will be good. Whoever is not will pretend to be.")),
        ("lock", msg("When the TV calls you, go to a station alone and choose in secret.")),
        ("ballot", msg("Then everyone talks, and votes on who is lying.")),
    ),
}


class Recap(Notice, frozen=True, kw_only=True):
    """Three things to remember."""

    points: tuple[tuple[str, str], ...]  # an icon and a sentence


class Checklist(Notice, frozen=True, kw_only=True):
    """The practice so far."""

    steps: tuple[Step, ...]
    done: tuple[tuple[bool, ...], ...]  # each step, for each seat
    steps_now: tuple[Step, ...]


def notice(game: Practice) -> Notice | None:
    check_in = or_by_touch(
        msg("Now pretend you are dead, and tap at the nearest station."),
        msg("Now pretend you are dead, and touch your name at the nearest station."),
    )
    gather = msg("Everyone to: {room}.", room=Term(game.gathering_room))
    match game.phase:
        case Phase.LESSONS:
            detail = or_by_touch(
                msg("Nothing here counts. Spread out, tap at any station, and do what it says."),
                msg("Nothing here counts. Spread out, touch your name, and do what it says."),
            )
            sign = msg("Practice!\nLay your card on, and do what it says.")
            return _checklist(game, msg("Let's practise!"), detail, sign)
        case Phase.BODY:
            how = or_by_touch(
                msg(
                    "Who can sound the alarm first? Lay your card on and hold the right button. "
                    "On a phone, touch your name and press Alarm."
                ),
                msg("Who can sound the alarm first? Touch your name, and press Alarm."),
            )
            return Notice(
                stage=BODY,
                headline=msg("Pretend you found a body!"),
                detail=how,
                sign=msg("Found a body?\nCard on, and hold ▶."),
                seats=_seats(game),
            )
        case Phase.ALARM:
            who = msg("{name} sounded the alarm.", name=game.finder) if game.finder else ""
            return Notice(
                stage=Stage.ALARM,
                headline=msg("Gathering!"),
                detail=sentences(who, check_in),
                sign=check_in,
                seats=_seats(game),
            )
        case Phase.ROLL_CALL:
            return _checklist(game, msg("Answer the alarm"), sentences(check_in, gather), check_in)
        case Phase.RECAP:
            points = TO_REMEMBER[game.course]
            return Recap(
                stage=RECAP,
                headline=msg("You are ready to play!"),
                detail=sentences(*(words for _, words in points)),
                sign=gather,
                seats=_seats(game),
                points=points,
            )
    return None


def _checklist(game: Practice, headline: str, detail: str, sign: str) -> Checklist:
    course = game.course
    return Checklist(
        stage=CHECKLIST,
        headline=headline,
        detail=detail,
        sign=sign,
        seats=_seats(game),
        timed=game.is_last_call,
        steps=course.steps,
        done=tuple(tuple(step in game.done[name] for step in course.steps) for name in game.living),
        steps_now=course.lessons if game.phase == Phase.LESSONS else course.then,
    )


def _seats(game: Practice) -> tuple[Seat, ...]:
    """Each has a note of the furthest step that they have done."""
    behind = game.behind

    def marked(seat: Seat) -> Seat:
        note = next((NOTES[step] for step in reversed(game.course.steps) if step in game.done[seat.name]), "")
        if game.phase in (Phase.BODY, Phase.ALARM):
            return replace(seat, note=note)
        waiting = Mark.NONE if game.phase == Phase.RECAP else Mark.WAITING
        return replace(seat, note=note, mark=waiting if seat.name in behind else Mark.DONE)

    return tuple(marked(seat) for seat in game.seats() if seat.name in game.living)
