"""A guest who plays Everyone's SUS."""

from hub.engine.labels import YES
from hub.engine.prompt import Tag
from hub.engine.text import Term, find, means
from hub.engine.view import Mark, Stage, View
from hub.games.sus import prompts as words
from hub.games.sus.card_prompts import CARD, GO_TO, OFFER
from hub.games.sus.check_prompts import CARRY, COUNT, MEET, TAP_FOR_ANOTHER
from hub.games.sus.checks import NOBODY_YET
from hub.games.sus.house_rules import HouseRules
from hub.games.sus.notices import GatheringNotice
from hub.games.sus.party_notices import EMERGENCY, TOO_LATE
from hub.games.sus.settings import FULL_ROLL_CALL
from hub.games.sus.state import FAMILY, KILLER, Phase
from hub.games.sus.tasks import TOO_QUICK, TRY_FIRST
from hub.stations.menus import CALL_A_GATHERING
from room_node.wire.messages import RIGHT
from sim.bare import TAGS, Bare
from sim.booth import Booth
from sim.bots.actor import Mind
from sim.bots.bot import Bot
from sim.bots.reading import Confused, blank, names_in
from sim.reading import Reading
from sim.script import Script
from sim.world import SAW_KILL, Attendee, Remark

from .check_play import COUNT_SECONDS, Solver, has_missed
from .party_play import READ_CARD_SECONDS, TASK_SECONDS, Haunting, lend_a_hand
from .words import msg

FISHES = 0.75  # times its cunning: the share of cards with no weapon that an unarmed Killer gives up on
LOOK_UP_SECONDS = 4.0  # how often an armed Killer looks for a chance
LOOKS_FOR_COMPANY = 10.0  # seconds, before it tries a meeting again
WAITS_AT_THE_HOOD = 6  # seconds, for the last to walk in
KILLER_REPORTS = 0.3  # of the bodies that a Killer walks in on


def _offers_weapon(card: str) -> bool:
    return find(card, OFFER) is not None


class SusBot(Bot):
    def __init__(self, mind: Mind) -> None:
        super().__init__(mind)
        self.goal = self.guest.room
        self.armed = False
        self._card = ""  # the one that it is working on, as the screen had it
        self._drew_at = self._work_left = 0.0
        self._verdict = words.DONE
        self._unsure_of_weapon = False
        self._may_have_a_gift = False  # since the last gathering
        self._must_report = False
        self._ignored: set[str] = set()  # bodies that it would rather not find
        self._last_seen_with: dict[str, list[str]] = {}
        self._evidence: dict[str, str] = {}
        self._rules = HouseRules.of(self.tv().lobby.options)
        self._haunting = Haunting(self)
        self._solver = Solver(self)
        self._is_counting = self._awaits_company = False
        self._will_be_armed = False  # if the card that it has just pressed for counts
        self._has_killed = False  # and has yet to log it
        self._too_late_at: float | None = None  # the last unmended emergency that it has heard of

    def learn(self, peek: str) -> None:
        if find(peek, words.YOU_ARE_FAMILY):
            self.role = FAMILY
        elif find(peek, words.YOU_ARE_KILLER):
            self.role = KILLER
        else:
            raise Confused("that is no role")
        self.armed = find(peek, words.YOUR_WEAPON) is not None and not self._has_killed
        self._unsure_of_weapon = self._may_have_a_gift = False
        if where := find(peek, words.START_IN) or find(peek, words.YOUR_ROOM):
            self.goal = blank(where, "room")
        numbers = names_in(find(peek, words.WITH_GUESTS))
        by_number = (guest.name for guest in self.tv().lobby.guests if str(guest.number) in numbers)
        for partner in (*names_in(find(peek, words.WITH)), *by_number):
            self.suspicion[partner] = -100

    def after_deal(self) -> Script[None]:
        yield from ()

    def play(self, view: View) -> Script[None]:
        if self.guest.out and self._rules.ghosts and view.phase == Phase.PLAY:
            while True:
                yield from self._haunting.round()
        elif self.guest.out:
            yield from self.walk(self.tv().gathering_room)
        elif view.notice.stage == EMERGENCY:
            yield from self._in_an_emergency()
        elif view.phase == Phase.PLAY:
            if view.notice.stage == TOO_LATE and view.since != self._too_late_at:
                self._too_late_at = view.since
                self.armed = self.role == KILLER and not self._has_killed
            while not self.guest.lying:
                yield from self._one_errand()
        elif view.phase == Phase.ROLL_CALL:
            yield from self._answer_roll_call()
        elif self.name not in self.living():
            self.guest.out = True
        elif view.phase == Phase.TALK:
            yield from self._talk(view.notice.spotlight)
        else:
            self._reflect(view)

    # In the silent house

    def _one_errand(self) -> Script[None]:
        if not self._must_report:
            self._note_company()
            yield from self.walk(self.goal)
            self._look_around()
        if self._must_report:
            yield from self._report()
            return
        yield from self._work()
        if not self._must_report:
            yield from self.visit(self._use_station, bare_will_do=True)

    def _report(self) -> Script[None]:
        yield from self.visit(self._call_gathering, bare_will_do=True)
        yield 3.0

    def _in_an_emergency(self) -> Script[None]:
        """The Family helps. A Killer stays behind, and looks for whoever else has."""
        has_helped = False
        while not self.guest.lying:
            if self._must_report:
                yield from self._report()
            elif self.role == FAMILY and not has_helped:
                has_helped = yield from lend_a_hand(self)
                self._look_around()
            else:
                yield LOOK_UP_SECONDS
                if self.armed and not self.guest.walk:
                    self._try_to_kill()

    def _note_company(self) -> None:
        company = [other.name for other in self.world.company(self.guest)]
        for name in company:
            self._last_seen_with[name] = [other for other in company if other != name]

    def _look_around(self) -> None:
        for body in self.world.bodies(self.guest.room):
            if body.name in self._ignored or body.killed_by == self.name:
                continue
            if not self._notices(body):
                continue
            if self.role == KILLER and self.rng.random() > KILLER_REPORTS:
                self._ignored.add(body.name)
                continue
            self._must_report = True
            self.world.narrate(
                msg(
                    "{name} finds {victim} in: {room}.",
                    name=self.name,
                    victim=body.name,
                    room=Term(body.room),
                )
            )
            for other in filter(self._notices, self.world.company(self.guest)):
                self._note(
                    other.name,
                    3,
                    msg("{name} was standing right over {victim}.", name=other.name, victim=body.name),
                )
            for other in filter(self._notices, self.world.just_left(self.guest.room)):
                self._note(
                    other.name,
                    1.5,
                    msg("I saw {name} leave the room where {victim} lay.", name=other.name, victim=body.name),
                )

    def _notices(self, _: Attendee) -> bool:
        return self.rng.random() < self.temperament.attention

    def _note(self, name: str, weight: float, evidence: str) -> None:
        self.suspicion[name] += weight
        self._evidence[name] = evidence

    def _work(self) -> Script[None]:
        self.guest.doing = "task" if self._work_left > 0 else ""
        while self._work_left > 0:
            is_tied_here = self._is_counting or self._awaits_company  # and could not leave the body
            hunting = self.armed and self._verdict == words.DONE and not is_tied_here
            spell = min(self._work_left, LOOK_UP_SECONDS) if hunting else self._work_left
            began = self.world.clock.now
            try:
                yield spell
            finally:
                self._work_left -= self.world.clock.now - began + 0.001
            if hunting:
                self._try_to_kill()
        self.guest.doing = ""

    def _try_to_kill(self) -> None:
        company = [other for other in self.world.company(self.guest) if self.suspicion[other.name] > -50]
        can_leave = self.world.clock.now - self._drew_at > 14  # the station would refuse it sooner
        nerve = {1: self.temperament.cunning, 2: self.temperament.rashness}  # by how many others are there
        if company and can_leave and self.rng.random() < nerve.get(len(company), 0):
            victim = self.rng.choice(company)
            self.has_kill_to_log()
            self.world.kill(self.guest, victim)

    def has_kill_to_log(self) -> None:
        self.armed, self._has_killed, self._verdict = False, True, words.KILLED
        self._work_left = 0.0  # and hurry away

    def _use_station(self, booth: Booth, page: Reading) -> Script[None]:
        self._solver.read(page)
        card = page.find(CARD)
        is_over, self._is_counting = self._is_counting and not card, False
        if card and means(card, self._card) and page.offers(self._verdict):
            page = yield from self._settle_card(booth, page)
            if seconds := self._seconds_before_tapping_again(page):
                self._work_left, self._is_counting = seconds, bool(page.find(COUNT))
                return
            is_over = True
        if is_over:
            self.armed |= self._will_be_armed and not has_missed(page)
            self._card, self._verdict, self._has_killed = "", words.DONE, False
        if card := page.find(CARD):
            self._take_card(card, page)
            yield READ_CARD_SECONDS
        elif page.find(TAP_FOR_ANOTHER):
            self.goal = self.guest.room
        elif sent := page.find(GO_TO) or page.find(words.GATHER):
            self.goal, self._card = blank(sent, "room"), ""
        else:
            raise Confused("that is neither a card nor a room")
        # The Family peek now and then as well, or a peek would mark out a Killer.
        if not isinstance(booth, Bare) and (self._unsure_of_weapon or self.rng.random() < 0.05):
            yield from self.peek(booth, page)

    def _settle_card(self, booth: Booth, page: Reading) -> Script[Reading]:
        is_finishing = self.role == KILLER and self._verdict == words.DONE
        self._will_be_armed = is_finishing and _offers_weapon(self._card)
        self._unsure_of_weapon |= self._will_be_armed
        page = yield from self.choose(booth, page, words.KILLED if self._sabotages() else self._verdict)
        return (yield from self._solver.answer(booth, page))

    def _seconds_before_tapping_again(self, page: Reading) -> float:
        """None at all if the card is over."""
        if page.find(COUNT):
            return self.rng.uniform(*COUNT_SECONDS)
        if page.find(NOBODY_YET):
            return LOOKS_FOR_COMPANY
        return 5.0 if page.find(TOO_QUICK) or page.find(TRY_FIRST) else 0.0

    def _sabotages(self) -> bool:
        can = self._rules.sabotage and self.role == KILLER and self._verdict == words.DONE
        return (
            can and not (self.armed or self._may_have_a_gift) and self.rng.random() < self.temperament.cunning
        )

    def _take_card(self, card: str, page: Reading) -> None:
        self._card, self._drew_at = card, self.world.clock.now
        self._awaits_company = bool(page.find(MEET))
        self._solver.read(page)
        if self._verdict != words.KILLED:
            self._plan_card()
        if (carry := page.find(CARRY)) and self._verdict != words.COULDNT:
            self.goal, self._work_left = blank(carry, "room"), 0.0  # the walk is the task

    def _plan_card(self) -> None:
        fishing = self.role == KILLER and not self.armed and not _offers_weapon(self._card)
        if self.rng.random() < (FISHES * self.temperament.cunning if fishing else self.temperament.gives_up):
            self._verdict, self._work_left = words.COULDNT, self.rng.uniform(4, 10)
        else:
            self._verdict, self._work_left = words.DONE, self.rng.uniform(*TASK_SECONDS)

    def _call_gathering(self, booth: Booth, page: Reading) -> Script[None]:
        asked = yield from self.hold(booth, page, RIGHT)
        if asked and asked.find(CALL_A_GATHERING):
            yield from self.choose(booth, asked, YES)

    def was_killed(self) -> None:
        self.runner.stop()

    def saw_kill(self, killer: str, victim: str) -> None:
        self._note(killer, 12, SAW_KILL(killer=killer, victim=victim))
        self._must_report = True
        self.react()

    # At a gathering

    def _answer_roll_call(self) -> Script[None]:
        self._must_report = False
        is_quick = not FULL_ROLL_CALL.of(self.tv().lobby.options)
        if self.guest.lying:
            yield 2.0 if is_quick else 12.0  # at a full roll call the dead come last
            self.guest.lying = False
        if self.guest.walk and self.guest.walk.goal != self.tv().gathering_room:
            self.world.set_off(self.guest, self.tv().gathering_room)
        if is_quick and self.guest.killed_by and not self._is_marked_killed():
            yield from self.visit(self._answer, bare_will_do=True)
        yield from self.walk(self.tv().gathering_room)
        while self.view.notice.stage == Stage.ALARM:
            yield 1.0
        if is_quick and not self.guest.killed_by:
            yield from self._confirm_that_all_are_here()
        while self.is_awaited():
            yield from self.walk(self.tv().gathering_room)
            yield from self.visit(self._answer)

    def _is_marked_killed(self) -> bool:
        return any(seat.name == self.name and seat.mark == Mark.OUT for seat in self.view.notice.seats)

    def _confirm_that_all_are_here(self) -> Script[None]:
        """The first two to arrive wait at the station. If it drags on, the TV has everyone answer."""
        booth = self.world.booths[self.tv().gathering_room]
        while self.is_awaited() and not self.view.missing:
            notice = self.view.notice
            wanted = notice.to_confirm if isinstance(notice, GatheringNotice) else 0
            if len(booth.queue) < wanted and self._dead_have_checked_in():
                yield from self.visit(self._say_all_here)
            else:
                yield self.rng.uniform(1, 3)

    def _dead_have_checked_in(self) -> bool:
        """A body that has got up makes it plain to all, by heading for a station."""
        return not any(self.world.guests[name].killed_by for name in self.living())

    def _say_all_here(self, booth: Booth, page: Reading) -> Script[None]:
        guests, room = self.world.guests, self.guest.room
        for _ in range(WAITS_AT_THE_HOOD):
            if all(guests[name].room == room and not guests[name].walk for name in self.living()):
                yield from self.choose(booth, page, words.ALL_HERE)
                return
            yield 1.0

    def _answer(self, booth: Booth, page: Reading) -> Script[None]:
        killer = self.guest.killed_by
        if killer is None:
            yield from self.choose(booth, page, words.HERE)
            return
        if isinstance(booth, Bare):
            self.read((yield from booth.tap(TAGS[Tag.KILLED])))
            return
        page = yield from self.choose(booth, page, words.WAS_KILLED)
        gone = any(seat.name == killer and seat.role for seat in self.view.notice.seats)
        yield from self.choose(booth, page, words.DONT_KNOW if gone else killer)

    def _talk(self, found: tuple[str, ...]) -> Script[None]:
        living = self.living()
        for victim in found:
            if len(company := self._last_seen_with.pop(victim, [])) == 1:
                self._note(
                    company[0], 1.5, msg("I left {victim} alone with {name}.", victim=victim, name=company[0])
                )
        yield self.rng.uniform(1, 30)
        if accused := self.suspect((name for name in living if name in self._evidence), at_least=1.5):
            weight = min(self.suspicion[accused], 6)
            self.world.say(Remark(self.name, accused, weight, self._evidence.pop(accused)))
        elif self.role == KILLER and self.rng.random() < 0.6:
            others = [name for name in living if name != self.name and self.suspicion[name] > -50]
            accused = self.suspect(others, at_least=0.5) or self.rng.choice(others)
            self.world.say(
                Remark(self.name, accused, 2, msg("{name} has been acting strangely.", name=accused))
            )

    def choose_vote(self, candidates: list[str]) -> str | None:
        return self.suspect(candidates, at_least=1.6)

    def _reflect(self, view: View) -> None:
        """Old doubts fade, and whoever had an innocent voted out looks worse."""
        self._unsure_of_weapon = self.role == KILLER  # a roll call can spend a weapon
        self._may_have_a_gift = self._rules.ghosts
        if self._has_killed:
            self._verdict, self._has_killed = words.DONE, False  # the roll call has logged it
        for name, score in self.suspicion.items():
            self.suspicion[name] = score * self.temperament.memory if 0 < score < 10 else score
        wronged = {
            seat.name for seat in view.notice.seats if seat.name in view.notice.spotlight and not seat.bad
        }
        for remark in self.world.remarks:
            if remark.about in wronged:
                self.suspicion[remark.speaker] += 1.0
