"""`python -m sim.window.bench`: how long the window's frames take, over a whole game of 23."""

import statistics
import time

import click
import pygame

from hub.files.house import House
from hub.games.catalog import GAMES
from hub.tv.paint import HEIGHT, WIDTH
from sim.kit import Kit
from sim.window.app import App

GUESTS = 23
FRAME = 1 / 30
STORY_FRAMES = 900


@click.command(help=__doc__)
@click.option("--scale", type=click.FloatRange(0.4, 3), default=1, help="1 is 1280 by 720.")
def bench(scale: float) -> None:
    pygame.display.init()
    surface = pygame.display.set_mode((round(WIDTH * scale), round(HEIGHT * scale)))
    app, times, story = App(House(), GAMES, GUESTS, 1, Kit), [], 0
    cpu = []
    app.begin(play=False)
    assert app.frame is not None
    sitting = app.frame.sitting
    sitting.secrets = True
    while story < STORY_FRAMES:
        began, used = time.perf_counter(), time.thread_time()
        app.step(surface, FRAME)
        pygame.display.flip()
        times.append(time.perf_counter() - began)
        cpu.append(time.thread_time() - used)
        story += sitting.evening.over
    app.close()
    click.echo(f"{len(times)} frames on {pygame.display.get_driver()}")
    for clock, taken in (("CPU", cpu), ("Wall", times)):
        cuts = statistics.quantiles(taken, n=100)
        click.echo(
            f"{clock}: median {cuts[49] * 1000:.1f} ms, 99th percentile {cuts[98] * 1000:.1f} ms, "
            f"slowest {max(taken) * 1000:.0f} ms; {sum(each > FRAME for each in taken)} missed 30 a second."
        )


if __name__ == "__main__":
    bench()
