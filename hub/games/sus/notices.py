"""What everyone may know of a game of Everyone's SUS."""

from msgspec.structs import replace

from hub.engine import shared_screens
from hub.engine.prompt import MOVE_ON
from hub.engine.state import SharedPhase
from hub.engine.text import Term, lines, listed, sentences
from hub.engine.touch import or_by_touch
from hub.engine.view import Mark, Notice, Progress, Seat, Signal, Stage

from . import party_notices
from .party_notices import EMERGENCY, TOO_LATE
from .prompts import GATHER
from .state import CONFIRMATIONS, KILLER, Phase, Sus
from .words import msg, plural

QUIET, ROLL = "quiet", "roll"  # this game's own stages
SIGNALS = {
    QUIET: Signal("off", "notice"),
    ROLL: Signal("amber"),
    EMERGENCY: Signal("red", MOVE_ON, clock=True),
    TOO_LATE: Signal("off", "refused"),
}
MOST_SILENT_NAMED = 3  # with more, the whole house has been slow
CHECK_IN = msg("The dead check in at any station.")
IS_FINAL = msg("This could end the game, and is final. Is it wrong? Tap again now.")
FOUND_DEAD = msg("Found dead: {names}.")


class GatheringNotice(Notice, frozen=True, kw_only=True):
    """A moment between the alarm and the vote."""

    roll: tuple[Seat, ...] = ()  # those whose answers can still be changed
    to_confirm: int = 0  # how many more must say that all are here, at a quick roll call


def notice(game: Sus) -> Notice | None:
    match game.phase:
        case SharedPhase.DEAL:
            count = sum(role == KILLER for role in game.roles.values())
            among = plural(
                "There is {count} Killer among you.", "There are {count} Killers among you.", count=count
            )
            return shared_screens.deal_notice(game, sentences(among, party_notices.goal(game)))
        case Phase.PLAY if game.emergency:
            return party_notices.emergency(game)
        case Phase.PLAY:
            left = (msg("{reveal}, and has left.", reveal=_reveal(game, name)) for name in game.just_left)
            how = msg(
                "Go to your room and tap. If you find a body, lay your card on and hold the right button."
            )
            by_touch = msg("Go to your room, and touch your name. If you find a body, raise the alarm.")
            quiet = Notice(
                stage=QUIET,
                headline=msg("Not a word"),
                detail=sentences(*left, or_by_touch(how, by_touch), party_notices.for_ghosts(game)),
                sign=msg("Tap your card.\nFound a body?\nCard on, and hold ▶."),
            )
            return party_notices.after_an_emergency(game, quiet)
        case Phase.ROLL_CALL:
            return _roll_call(game)
        case Phase.TALK:
            return _talk(game)
        case Phase.FALSE_ALARM:
            if correction := _latest_correction(game):
                return _back_to_cards(game, correction, why=msg("Nobody new is dead."))
            return _back_to_cards(game, msg("Nobody new is dead"), why=_who_was_silent(game))
        case Phase.REVEAL:
            return _back_to_cards(game, _verdict(game))
    return None


def _roll_call(game: Sus) -> Notice:
    room = Term(game.gathering_room)
    if game.ringing:
        stop = msg("Stop what you are doing. Everyone to: {room}.", room=room)
        detail = sentences(stop, CHECK_IN if game.has_quick_roll_calls else "")
        return Notice(stage=Stage.ALARM, headline=msg("Gathering!"), detail=detail, sign=_sign(game))
    headline: str = msg("Roll call")
    is_quick = game.has_quick_roll_calls and bool(game.awaited)
    if is_quick:
        detail = _how_to_confirm(game)
        if game.is_final_call:
            headline = msg("Last call")
            detail = sentences(FOUND_DEAD(names=listed(game.marked_killed)), IS_FINAL, detail)
    elif game.awaited:
        detail = msg("Everyone taps and answers in: {room}. The dead get up and come last.", room=room)
    elif game.is_final_call:
        headline = msg("Last call")
        detail = sentences(FOUND_DEAD(names=listed(game.marked_killed)), IS_FINAL)
    else:
        detail = msg("Everyone is here. Is it wrong? Tap again now.")
    return GatheringNotice(
        stage=ROLL,
        headline=headline,
        detail=detail,
        sign=_sign(game),
        seats=_seats_with_answers(game),
        progress=_progress(game),
        timed=not game.awaited,
        roll=_roll(game),
        to_confirm=CONFIRMATIONS - len(game.confirmers) if is_quick else 0,
    )


def _sign(game: Sus) -> str:
    """A victim may be lying far from the TV."""
    can_check_in = game.has_quick_roll_calls and bool(game.awaited)
    return lines(
        GATHER(room=Term(game.gathering_room)), msg("Killed? Tap here first.") if can_check_in else ""
    )


def _how_to_confirm(game: Sus) -> str:
    if game.overdue:
        return msg("Is someone missing? Everyone tap and answer, to see who.")
    if game.confirmers:
        return msg("{name} says that all are here. A second player confirms it.", name=game.confirmers[0])
    room = Term(game.gathering_room)  # a browser station in any room shows this too
    return sentences(CHECK_IN, msg("Then two of the living press All here, in: {room}.", room=room))


def _seats_with_answers(game: Sus) -> tuple[Seat, ...]:
    killed = game.marked_killed
    return tuple(
        replace(seat, mark=Mark.OUT, note=msg("killed")) if seat.name in killed else seat
        for seat in game.seats(roll=game.living)
    )


def _roll(game: Sus) -> tuple[Seat, ...]:
    if game.phase != Phase.ROLL_CALL and not game.can_be_corrected:
        return ()
    roll = game.roll
    return tuple(seat for seat in _seats_with_answers(game) if seat.name in roll)


def _talk(game: Sus) -> Notice:
    found = FOUND_DEAD(names=listed(game.found)) if game.found else _who_was_silent(game)
    # The headline has only the latest correction, which must not hide an earlier one.
    earlier = [name for name, killed in game.corrections[:-1] if not killed and name in game.living]
    revived = msg("Alive after all: {names}.", names=listed(dict.fromkeys(earlier))) if earlier else ""
    correction = _latest_correction(game)
    return GatheringNotice(
        stage=Stage.CLOCK,
        headline=correction or msg("Who did it?"),
        detail=sentences(revived, found, party_notices.still_needed(game), msg("The living may talk.")),
        sign=correction or msg("Talk!"),
        seats=game.seats(),
        spotlight=tuple(game.found),
        progress=_progress(game),
        needed=game.majority,
        timed=True,
        roll=_roll(game),
    )


def _who_was_silent(game: Sus) -> str:
    """Or a guest who has stopped playing would set the alarm off again and again, and nobody know why."""
    if not 0 < len(game.silent) <= MOST_SILENT_NAMED:
        return ""
    return msg("The alarm rang because of a long wait for a tap from: {names}.", names=listed(game.silent))


def _latest_correction(game: Sus) -> str:
    if not game.corrections:
        return ""
    name, killed = game.corrections[-1]
    return (msg("{name} is dead after all") if killed else msg("{name} is alive after all"))(name=name)


def _verdict(game: Sus) -> str:
    return msg("Nobody is voted out") if game.voted_out is None else _reveal(game, game.voted_out)


def _reveal(game: Sus, name: str) -> str:
    if game.roles[name] == KILLER:
        return msg("{name} was a Killer", name=name)
    return msg("{name} was Family", name=name)


def _back_to_cards(game: Sus, headline: str, why: str = "") -> Notice:
    return GatheringNotice(
        stage=Stage.REVEAL,
        headline=headline,
        detail=sentences(
            why, msg("Go back to the card that you had, in silence."), party_notices.look_for_gifts(game)
        ),
        seats=game.seats(),
        spotlight=(game.voted_out,) if game.voted_out else (),
        progress=_progress(game),
        roll=_roll(game),
    )


def _progress(game: Sus) -> tuple[Progress, ...]:
    return tuple(
        Progress(room, len(game.completed[room]), len(game.cards[room]), room in game.closed)
        for room in game.rooms
    )
