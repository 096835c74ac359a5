"""The card on the host's page that corrects a roll call."""

from hub.engine.panel import Panel, PanelButton, PanelRow
from hub.engine.view import Mark, Seat, View

from .actions import CorrectRoll
from .notices import ROLL, GatheringNotice
from .words import msg, msg_as

CORRECT_THE_ROLL = msg("Correct the roll call")
ALIVE = msg("Alive")
KILLED = msg_as("a guest at roll call, who was killed", "Killed")


def host_panel(view: View) -> Panel | None:
    notice = view.notice
    if not isinstance(notice, GatheringNotice) or not notice.roll:
        return None
    is_quick = bool(notice.to_confirm) and not view.missing  # so the living need not answer
    if is_quick:
        detail = msg("It closes when two of the living press All here. Only the dead must answer.")
    elif notice.stage == ROLL:
        detail = msg("It closes soon after the last answer. Pause if you need time.")
    else:
        detail = msg("An answer can be changed until the vote. The TV tells everyone.")
    return Panel(
        CORRECT_THE_ROLL, detail, tuple(_row(seat, must_answer=not is_quick) for seat in notice.roll)
    )


def _row(seat: Seat, *, must_answer: bool) -> PanelRow:
    buttons = (
        PanelButton(ALIVE, CorrectRoll(seat.name, killed=False), chosen=seat.mark == Mark.DONE),
        PanelButton(KILLED, CorrectRoll(seat.name, killed=True), chosen=seat.mark == Mark.OUT),
    )
    is_silent = must_answer and seat.mark in (Mark.WAITING, Mark.MISSING)
    return PanelRow(seat, buttons, note=msg("No answer yet") if is_silent else "")
