"""Lays prompts out for a touch screen, which has room for every choice at once."""

from dataclasses import dataclass

from hub.engine.prompt import Choice, Pick, Prompt
from hub.language import translator
from hub.party.lobby import Guest
from hub.stations.menus import Menu
from hub.stations.name_picker import PICK_SECONDS, in_order
from hub.stations.presence import Lease
from hub.stations.screen import GuestScreen
from hub.stations.turns import Turns

from .picture_entry import PicturePrompt

PEEK_SECONDS = 30.0  # for a slow reader: it also ends when the finger lifts


@dataclass(frozen=True, slots=True)
class WholeList(Prompt):
    """A pick or a long menu, on one screen."""

    names: tuple[Choice, ...] = ()  # those of its choices that may be guests


class TouchTurns(Turns):
    def begin_after_action(self, guest: Guest, step: Prompt | Pick, now: float) -> GuestScreen:
        if isinstance(self.presence, Lease):
            self.presence.end()
        return super().begin_after_action(guest, step, now)

    def peek(self, guest: Guest, secret: str, confirm: bool) -> GuestScreen:
        return super().peek(guest, secret, confirm)._replace(seconds=PEEK_SECONDS)

    def _as_prompt(self, guest: Guest | None, step: Prompt | Pick) -> Prompt:
        if isinstance(step, Menu):
            return WholeList(step.text, step.every_choice, seconds=step.seconds)
        if not isinstance(step, Pick):
            return step
        choices = in_order(step, translator(self._wording(guest)))
        # The list starts anywhere. A name stays easy to find, but the place of a finger says nothing.
        start = self._rng.randrange(len(choices)) if choices and self._party.live else 0
        return WholeList(
            step.question, (*choices[start:], *choices[:start]), seconds=PICK_SECONDS, names=step.names
        )

    def _buttons(self, prompt: Prompt) -> list[Choice]:
        buttons = list(prompt.choices)
        if prompt.shuffled:
            self._rng.shuffle(buttons)
        return buttons

    def _seconds(self, prompt: Prompt) -> float:
        return prompt.seconds if isinstance(prompt, PicturePrompt) else super()._seconds(prompt)
