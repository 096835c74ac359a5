"""The first release's path to `hub.engine.match`."""

from hub.engine.match import Match

__all__ = ["Match"]
