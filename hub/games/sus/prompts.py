"""What a player of Everyone's SUS sees under the hood."""

from hub.engine.events import VillainGuessed
from hub.engine.labels import NO, WEAPONS, YES, weapon_name
from hub.engine.padding import padded, typical_name
from hub.engine.prompt import (
    MOVE_ON,
    TAG_NAMES,
    WRONG_ROOM,
    Choice,
    Pick,
    Prompt,
    Tag,
    Visit,
    pick,
)
from hub.engine.state import SharedPhase
from hub.engine.text import Term, lines, listed
from hub.engine.touch import or_by_touch

from . import card_prompts, checks, party_prompts, roll_call
from . import events as ev
from .actions import AllHere, Answer
from .settings import KILLERS_MEET
from .state import KILLER, Phase, Sus
from .words import msg

DONE, COULDNT, KILLED = (TAG_NAMES[tag] for tag in (Tag.DONE, Tag.COULDNT, Tag.KILLED))
HERE = msg("I'm alive")
ALL_HERE = msg("All here")
WAS_KILLED = msg("I was killed")
DONT_KNOW = msg("Don't know")

GATHER = msg("Gathering!\nGo to: {room}")

YOU_ARE_KILLER = msg("You are a KILLER.")
YOU_ARE_FAMILY = msg("You are FAMILY.\nDo the F tasks.")
_FAMILYS_SECRET = or_by_touch(YOU_ARE_FAMILY, msg("You are FAMILY.\nDo the Family tasks."))
YOUR_WEAPON = msg("Weapon: {weapon}")
WITH = msg("With: {names}")
WITH_GUESTS = msg("With guests {names}")  # by their numbers
MOST_PARTNERS_NAMED = 2  # more names would not fit
START_IN = msg("Start in: {room}")
YOUR_ROOM = msg("Your room: {room}")


def secret(game: Sus, name: str) -> str:
    if name in game.ghosts:
        return party_prompts.ghosts_secret(game, name)
    killers = [other for other, role in game.roles.items() if role == KILLER]
    role = _FAMILYS_SECRET
    if name in killers:
        role = _killers_secret(game, game.players[name].weapon, [each for each in killers if each != name])
    anyone = [typical_name(game.roles)] * (len(killers) - 1)  # the deal tells everyone how many there are
    any_role = (_FAMILYS_SECRET, *(_killers_secret(game, weapon, anyone) for weapon in (None, *WEAPONS)))
    where = _whereabouts(game, name)
    return padded(lines(role, where), like=(lines(each, where) for each in any_role))


def _whereabouts(game: Sus, name: str) -> str:
    if name not in game.living:
        return ""
    where = START_IN if game.phase == SharedPhase.DEAL else YOUR_ROOM
    return where(room=Term(checks.due_in(game, name)))


def _killers_secret(game: Sus, weapon: str | None, partners: list[str]) -> str:
    unarmed = msg("No weapon. Can sabotage.") if game.rules.sabotage else msg("No weapon.")
    return lines(
        YOU_ARE_KILLER,
        YOUR_WEAPON(weapon=weapon_name(weapon)) if weapon else unarmed,
        _with(game, partners) if partners and KILLERS_MEET.of(game.options) else "",
    )


def _with(game: Sus, partners: list[str]) -> str:
    if len(partners) <= MOST_PARTNERS_NAMED:
        return WITH(names=listed(partners))
    return WITH_GUESTS(names=listed(str(game.numbers[name]) for name in partners))


def prompt(game: Sus, visit: Visit) -> Prompt | Pick | None:
    if game.can_be_corrected and visit.player in game.roll:
        return _after_roll_call(game, visit)
    if game.phase == Phase.PLAY and visit.player in game.ghost_cards:
        return party_prompts.for_a_ghost(game, visit)
    if visit.player not in game.living:
        return party_prompts.for_a_waiting_ghost(game, visit)
    match game.phase:
        case Phase.PLAY if game.emergency:
            return party_prompts.in_an_emergency(game, visit)
        case Phase.PLAY:
            return party_prompts.after_the_last_mend(game, visit) or card_prompts.in_play(game, visit)
        case Phase.ROLL_CALL:
            return _at_roll_call(game, visit)
    return None


def _at_roll_call(game: Sus, visit: Visit) -> Prompt:
    name = visit.player
    if visit.room != game.gathering_room:
        return _on_the_way(game, visit)
    if visit.just and isinstance(visit.just[-1], ev.Answered | ev.AllHere):
        return Prompt(lines(_marked(game, name), msg("Tap again to change it.")), seconds=4, lingers=True)
    alive, killed = Choice(HERE, Answer(name, killed=False)), Choice(WAS_KILLED, _by_whom(game, name))
    heading = msg("Roll call: {name}", name=name)
    if not roll_call.can_confirm(game, name):
        return Prompt(heading, (alive, killed))
    question = msg("Is everyone here, and have the dead checked in?")
    return Prompt(lines(heading, question), (alive, Choice(ALL_HERE, AllHere(name)), killed))


def _on_the_way(game: Sus, visit: Visit) -> Prompt:
    """At a quick roll call the dead check in where they lay. A bare station can't ask who killed them."""
    name, gather = visit.player, GATHER(room=Term(game.gathering_room))
    if _has_just_answered(visit):
        return Prompt(lines(_marked(game, name), gather), cue=MOVE_ON, lingers=True)
    finished = any(isinstance(event, ev.Finish) for event in visit.just)
    if finished or not game.has_quick_roll_calls:
        return Prompt(gather, refused=not finished, cue=WRONG_ROOM, lingers=True)
    check_in = Answer(name, killed=True) if visit.room in game.bare else _by_whom(game, name)
    return Prompt(gather, (Choice(WAS_KILLED, check_in, Tag.KILLED),), cue=WRONG_ROOM)


def _after_roll_call(game: Sus, visit: Visit) -> Prompt | None:
    """A death is taken back in front of everyone. A victim who was left out checks in anywhere."""
    name = visit.player
    checks_in = game.has_quick_roll_calls and (name in game.living or _has_just_answered(visit))
    if visit.room != game.gathering_room and not checks_in:
        return None
    marked = _marked(game, name)
    if visit.just:
        return Prompt(marked, seconds=4, lingers=True, idle=isinstance(visit.just[-1], VillainGuessed))
    if name in game.found:
        choices = (
            Choice(NO, Prompt(marked, seconds=4, lingers=True)),
            Choice(YES, Answer(name, killed=False)),
        )
        change = Choice(HERE, Prompt(msg("Was it a mistake? The TV will tell everyone."), choices))
    else:
        change = Choice(WAS_KILLED, _by_whom(game, name))
    return Prompt(lines(marked, msg("Is that wrong?")), (change,), idle=name in game.found)


def _has_just_answered(visit: Visit) -> bool:
    return any(isinstance(event, ev.Answered) for event in visit.just)


def _marked(game: Sus, name: str) -> str:
    if name in game.marked_killed:
        return msg("You are marked dead. Say nothing.")
    return msg("You are marked alive.")


def _by_whom(game: Sus, name: str) -> Pick:
    return pick(
        msg("Who killed you?"),
        (other for other in game.roll if other != name),
        lambda other: Answer(name, killed=True, by=other),
        Choice(DONT_KNOW, Answer(name, killed=True)),
    )
