"""What a guest at a bare station makes of its beeps, with the printed Room Cards."""

from hub.engine.prompt import ACCEPTED, MOVE_ON, NUMBER, TAG_NAMES, WRONG_ROOM, Tag
from hub.engine.text import Term
from hub.games.sus.card_prompts import GO_TO, card_text
from hub.games.sus.piles import room_card
from hub.games.sus.tasks import TOO_QUICK
from hub.stations.screen import GuestScreen
from sim.bare import BUTTON_TAGS, CueReader

from .words import msg

RIGHT_ROOM = msg("A chirp: this is the right room.")


class SusCueReader(CueReader):
    _next_room = ""  # as printed on the card that was last drawn here

    def understand(self, cue: str, tag: Tag | None) -> GuestScreen | None:
        if cue.startswith(NUMBER):
            return self._printed_card(int(cue.removeprefix(NUMBER)))
        if cue == ACCEPTED and tag is None:  # the right room for a ghost, or for a mend
            return self._saying(RIGHT_ROOM)._replace(buttons=(TAG_NAMES[Tag.DONE], "", ""))
        if cue in (WRONG_ROOM, MOVE_ON):
            return self._saying(GO_TO(room=Term(self.tv().gathering_room)))
        finishing = tag in (Tag.DONE, Tag.KILLED)
        if finishing and cue == ACCEPTED:
            return self._saying(GO_TO(room=Term(self._next_room)))
        if finishing and cue == "refused":
            return self._saying(TOO_QUICK)
        return None

    def _printed_card(self, number: int) -> GuestScreen:
        places = self.house.places()
        card = room_card(places, next(place for place in places if place.name == self.room), number)
        self._next_room = card.next
        left, middle, right = (TAG_NAMES[tag] for tag in BUTTON_TAGS)
        text = card_text(card.family_task, card.killer_task, card.weapon)
        return self._saying(text)._replace(buttons=(left, middle, right))

    def _saying(self, text: str) -> GuestScreen:
        return GuestScreen("", self.tv().wording, text)
