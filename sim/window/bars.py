"""The bar above the house, and the one below it that says what to do next."""

import math
from collections.abc import Callable, Sequence
from functools import partial
from typing import NamedTuple

from hub.look import palette
from hub.story.model import minutes
from hub.tv.paint import Box, Canvas, inset
from sim.coaching.coach import Advice, Coach, Move
from sim.window.controls import Control, Controls, nothing
from sim.window.sitting import Sitting

UNHURRIED_SECONDS = 10


class Exits(NamedTuple):
    """What the frame's buttons ask of the window."""

    menu: Callable[[], None] = nothing
    next_game: Callable[[bool], None] = lambda new_evening: None
    mute: Callable[[], None] = nothing
    muted: Callable[[], bool] = lambda: False
    standings: Callable[[], None] = nothing


def draw_top(canvas: Canvas, controls: Controls, sitting: Sitting, exits: Exits) -> None:
    canvas.icon("house", (28, 27), 26, palette.LAMP)
    canvas.text("Roomcard", Box(48, 8, 130, 40), 25, weight="Black")
    evening = sitting.evening
    title = sitting.say(sitting.view.lobby.title)
    guests, players = len(evening.world.guests), len(evening.world.players)
    playing = f"{players} of {guests} guests" if players < guests and not evening.over else f"{guests} guests"
    facts = f"{title}  ·  {playing}  ·  seed {evening.seed}"
    canvas.text(facts, Box(180, 10, 370, 38), 17, palette.MIST, smallest=13)
    if not evening.over:
        pace = "paused" if sitting.paused else _times(sitting.pace) if sitting.pace else "waiting for you"
        canvas.text(f"{minutes(max(sitting.played, 0))}  ·  {pace}", Box(560, 10, 190, 38), 17, palette.MIST)
    moves = [
        Move("pause", "Resume" if sitting.paused else "Pause", sitting.toggle_pause, "p"),
        Move("mute", "Unmute" if exits.muted() else "Mute", exits.mute, "m"),
        Move("menu", "Menu", exits.menu),
    ]
    if (player := sitting.player) and not player.seat.bot_plays:
        moves.insert(0, Move("bot", "Let a bot play", player.seat.hand_to_bot, "b"))
    _draw_moves(canvas, controls, moves, Box(0, 12, 1268, 32), 15)


def guidance(sitting: Sitting) -> Advice:
    """What the bottom bar says, and which control is lit."""
    coach = sitting.coach
    if sitting.paused:
        return Advice("Paused.", "pause")
    if sitting.evening.over:
        return _ending(sitting, coach)
    if advice := sitting.advice():
        return sitting.say.everything(advice)
    if sitting.player:
        return Advice("A bot is playing for you.", "take over")
    if coach and coach.guest.benched:
        return Advice("It is your turn to sit out.", "skip", hint="You still score: the game's average.")
    if coach:
        return Advice("You are out. Watch the rest, or skip to the end.", "skip")
    if sitting.secrets:
        return Advice("Every secret is showing.", hint="A red ring is the killing side. A knife is a weapon.")
    return Advice("Who is hiding among them?", hint="Bots play on the real hub and stations.")


def _ending(sitting: Sitting, coach: Coach | None) -> Advice:
    evening = sitting.view.evening
    if evening.has_ended:
        return Advice(f"{sitting.say(evening.headline)}.", hint=_your_place(sitting))
    if sitting.view.match is None:
        return Advice("Too few are left to play.", "again")
    notice, yours = sitting.view.match.notice, ""
    if coach and coach.name in coach.state.roles:
        role = sitting.say(coach.match.game.roles[coach.state.roles[coach.name]].title)
        yours = f" You played {coach.name}: {role}."
    # Not lit at once, or a Space meant for the game's last move would skip its ending.
    lit = "again" if sitting.since_the_end > UNHURRIED_SECONDS else ""
    return Advice(
        f"{sitting.say(notice.headline)}.{yours}",
        lit,
        hint=_your_place(sitting) or "Stay for the story: the TV tells what really happened.",
    )


def _your_place(sitting: Sitting) -> str:
    for standing in sitting.view.evening.standings:
        if sitting.coach and standing.name == sitting.coach.name:
            return f"You scored {standing.gained}. That makes {standing.total}, and place {standing.place}."
    return ""


def draw_bottom(
    canvas: Canvas, controls: Controls, box: Box, sitting: Sitting, advice: Advice, exits: Exits
) -> None:
    canvas.panel(box, palette.WALL)
    player = sitting.player
    if player and (progress := player.seat.progress):
        track = Box(box.x + 18, box.y + box.height - 7, box.width - 36, 4)
        canvas.panel(track, palette.SHADE, 0)
        canvas.surface.fill(palette.MINT, canvas.pixels(track._replace(width=track.width * progress)))
    left = _draw_moves(canvas, controls, _moves(sitting, exits), inset(box, 14, 22), 17)
    canvas.panel(
        Box(box.x, box.y + 14, 5, box.height - 28), palette.LAMP if advice.control else palette.SHADE, 2
    )
    room = Box(box.x + 20, box.y + 4, left - box.x - 28, box.height - 33)
    hint = advice.hint or ("Click what is lit, or press Space." if advice.control else "")
    canvas.text(advice.text, room, 23, weight="Semibold", lines=2, smallest=16)
    canvas.text(hint, room._replace(y=room.y + room.height - 2, height=22), 15, palette.MIST)


def _moves(sitting: Sitting, exits: Exits) -> list[Move]:
    player = sitting.player
    skip = Move("skip", "Skip to the end", sitting.skip_to_end, "e")
    if sitting.evening.over:
        return _moves_between_games(sitting, exits)
    if player and player.seat.bot_plays:
        return [Move("take over", "Take over", sitting.take_over, "b"), skip]
    if player:
        return [] if sitting.paused else sitting.say.everything(player.moves())
    return [
        Move("secrets", "Hide secrets" if sitting.secrets else "Secrets", sitting.toggle_secrets, "s"),
        Move("slower", "Slower", partial(sitting.change_speed, -1), "-"),
        Move("faster", "Faster", partial(sitting.change_speed, 1), "="),
        skip._replace(label="End"),
    ]


def _moves_between_games(sitting: Sitting, exits: Exits) -> list[Move]:
    evening, moves = sitting.view.evening, []
    if evening.standings:
        moves.append(Move("standings", "Standings", exits.standings, "s"))
    if evening.has_ended:
        moves.append(Move("new evening", "New evening", partial(exits.next_game, True), "v"))
    elif evening.standings:
        moves.append(Move("podium", "Podium", sitting.show_podium, "o"))
    if sitting.other_games():
        moves.append(Move("change game", "Other game", sitting.change_game, "g"))
    again = f"Next: {sitting.say(sitting.view.lobby.title)}"
    return [*moves, Move("again", again, partial(exits.next_game, False), "n")]


def _draw_moves(canvas: Canvas, controls: Controls, moves: Sequence[Move], row: Box, size: float) -> float:
    """Against the row's right end. Returns where they begin."""
    widths = [round(canvas.text_width(m.label, size, "Bold")) + (50 if m.key else 28) for m in moves]
    x = left = row.x + row.width - sum(widths) - 10 * (len(moves) - 1)
    for move, wide in zip(moves, widths, strict=True):
        control = Control(Box(x, row.y, wide, row.height), move.do, move.key)
        controls.button(canvas, move.control, move.label, control, size)
        x += wide + 10
    return left


def _times(pace: float) -> str:
    return "flat out" if pace == math.inf else "real time" if pace == 1 else f"{pace:g} times as fast"
