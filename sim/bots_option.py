"""The `--bots` option that commands share."""

import click

from sim.bots.temperament import TEMPERAMENTS

bots_option = click.option(
    "--bots",
    type=click.Choice(list(TEMPERAMENTS)),
    default="usual",
    show_default=True,
    help="How the bots play.",
)
