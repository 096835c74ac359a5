"""The first release's path to `hub.engine.view`."""

from hub.engine.view import Mark, Progress, Seat, View

from .released import Notice, Stage

__all__ = ["Mark", "Notice", "Progress", "Seat", "Stage", "View"]
