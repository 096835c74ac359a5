"""What a player of The Killer Game sees under the hood.

Only the words depend on a role. The screens, their buttons, their seconds and the amount to read are the
same for all.
"""

from functools import partial

from hub.engine.labels import NOBODY, WATCH_THE_TV
from hub.engine.padding import padded, typical_name
from hub.engine.prompt import Choice, Pick, Prompt, Visit, pick
from hub.engine.text import lines, listed, sentences

from . import cast, night, visits
from . import events as ev
from .actions import BeReady, PickPlayer, TakeAlong, Treat, UsePower
from .settings import DETECTIVE_LEARNS, ROLE
from .state import VISITS, KillerGame, Phase
from .words import msg, msg_as

NEXT = msg("Next")
SAVE = msg("Save this person")
POISON = msg("Poison")
NOTHING = msg("Don't do anything")
POWERS = msg("Powers")
VOTE_NOW = msg("Vote now")
TALK_ON = msg("Talk on")
CHALLENGE = msg("Challenge")
SELF_DESTRUCT = msg("Self-destruct")

# The peek.
YOU_ARE = {
    cast.CIVILIAN: msg("You are a CIVILIAN."),
    cast.DETECTIVE: msg("You are the DETECTIVE."),
    cast.DOCTOR: msg("You are the DOCTOR."),
    cast.KNIGHT: msg("You are the KNIGHT."),
    cast.PSYCHO: msg("You are the PSYCHO."),
    cast.KILLER: msg("You are a KILLER."),
    cast.SUPER_KILLER: msg("You are the SUPER KILLER."),
}
WITH = msg("With: {names}")
DOCTORS_HINT = msg("You are good.\nHeal: {heal}\nPoison: {potion}")
KNIGHTS_HINT = msg("You are good.\nChallenge, by day: {challenge}")
LAST_CHECK = msg("Your last check:\n{result}")
USED = msg_as("a power", "used")
ONE_LEFT = msg_as("a power", "1 left")
_HINTS = {
    cast.CIVILIAN: msg("You are good. Find the Killers, and vote them out."),
    cast.DETECTIVE: msg("You are good. Check one player each night. The result shows here too."),
    cast.PSYCHO: msg("You are good. If killed, you may take someone along."),
    cast.KILLER: msg("Pick a victim each night."),
    cast.SUPER_KILLER: msg("You can take someone along."),
}

# The first visit: a briefing, Next, then a pick.
BRIEF_BAD = msg("You pick the victim.")
SIDE_PICKS = msg("Your side's picks so far:")
SIDE_PICK = msg("{name}: {target}")
NO_PICK_YET = msg("{name}: (none yet)")
BRIEF_ALONE = msg("You are the last of your side, so your pick decides it.")
BRIEF_DETECTIVE = msg("You pick one player to check.\nYour second visit tells you if they are good or bad.")
BRIEF_DETECTIVE_OF_ROLES = msg("You pick one player to check.\nYour second visit tells you their role.")
BRIEF_OTHERS = msg("You pick a suspect.\nIt is only for the story, and makes all visits look alike.")
ASK_VICTIM = msg("Who is the victim?")
ASK_CHECK = msg("Who do you check?")
ASK_SUSPECT = msg("Who do you suspect?")

# The second visit: news above the Doctor's three choices, then a pick.
VICTIM_IS = msg("Tonight's victim: {name}.")
NO_VICTIM = msg("Nobody is attacked.")
NO_SELF_HEAL = msg("You are the victim, and can't self-heal.")
HEAL_USED = msg("Your heal is used up.")
POISON_USED = msg("No poison left.")
IS_GOOD = msg("{name} is GOOD.")
IS_BAD = msg("{name} is BAD.")
ROLE_IS = msg("Role: {role}.")
NO_CHECK = msg("You checked nobody.")
NO_NEWS = msg("No news: the Doctor decides.")
PRESS_ANY = msg("Press any button.")
_LONGEST_NEWS = (sentences(NO_SELF_HEAL, POISON_USED), sentences(NO_NEWS, PRESS_ANY))
ASK_POISON = msg("Who gets the poison?")
ASK_ANY = msg("For show, pick any name.")

# The day.
DAY_MENU = msg("Anyone may open Powers.")
ASK_POWER = msg("It works only if your role has that power.")
ASK_CHALLENGE = msg("Who do you challenge?")
ASK_TAKE = msg("Who do you take along?")

# A last turn: a briefing, Next, then ASK_TAKE.
BRIEF_LAST_TURN = msg(
    "You are dead. Pick someone to take along, or nobody. It works only with a death power."
)
VISIT_DONE = msg("That's all. Say nothing, and watch for your next turn.")
READING_SECONDS = 15


def secret(game: KillerGame, name: str) -> str:
    role = game.roles[name]
    partners = [other for other in game.roles if other != name and game.is_bad(other)]
    own = _peek(role, _hint(game, role), partners)
    anyone = _partners_stand_ins(game)
    return padded(own, like=(_peek(each, _HINTS[each], anyone) for each in _HINTS))


def _peek(role: str, hint: str, partners: list[str]) -> str:
    company = WITH(names=listed(partners)) if partners else msg("You work alone.")
    return lines(YOU_ARE[role], hint, company if role in cast.BAD else "")


def _partners_stand_ins(game: KillerGame) -> list[str]:
    """As many names as a bad player has partners. The deal tells everyone that number."""
    return [typical_name(game.roles)] * (cast.count(game.roles.values(), *cast.BAD) - 1)


def _hint(game: KillerGame, role: str) -> str:
    if role == cast.DOCTOR:
        return DOCTORS_HINT(heal=_supply(game.heal_used), potion=_supply(game.poison_used))
    if role == cast.KNIGHT:
        return KNIGHTS_HINT(challenge=_supply(game.challenge_used))
    if role == cast.DETECTIVE and game.check_told:
        return LAST_CHECK(result=_result(game))
    return _HINTS[role]


def _supply(used: bool) -> str:
    return USED if used else ONE_LEFT


def prompt(game: KillerGame, visit: Visit) -> Prompt | Pick | None:
    name = visit.player
    if any(isinstance(event, ev.Bluff | ev.Challenge | ev.SelfDestruct) for event in visit.just):
        return Prompt(WATCH_THE_TV, seconds=3, lingers=True)
    if game.phase in VISITS and name in game.round.calls:
        done = Prompt(VISIT_DONE, seconds=3, lingers=True)
        return _turn(game, name) if visits.has_turn(game, name) else done
    if game.phase in VISITS and name in game.round.players:
        return Prompt(visits.NOT_YOUR_TURN, seconds=3, lingers=True)
    if game.phase == Phase.TALK and name in game.living:
        return _day_menu(game, name)
    if name in (*game.newly_dead, *game.speakers):
        return Prompt(WATCH_THE_TV, lingers=True)
    return None


def _turn(game: KillerGame, name: str) -> Prompt | Pick:
    if game.phase == Phase.SECOND_VISIT:
        return _second_visit(game, name)
    if game.phase == Phase.FIRST_VISIT:
        briefing, question = _first_visit(game, name)
        then = pick(question, game.living, partial(PickPlayer, name))
    else:
        # Even the words are the same here: a Psycho is not told of being poisoned.
        briefing = BRIEF_LAST_TURN
        then = pick(ASK_TAKE, game.living, partial(TakeAlong, name), Choice(NOBODY, TakeAlong(name, None)))
    return Prompt(briefing, (Choice(NEXT, then),), seconds=READING_SECONDS)


def _first_visit(game: KillerGame, name: str) -> tuple[str, str]:
    """The briefing and the question."""
    learns_the_role = DETECTIVE_LEARNS.of(game.options) == ROLE
    detectives: str = BRIEF_DETECTIVE_OF_ROLES if learns_the_role else BRIEF_DETECTIVE
    if game.roles[name] == cast.DETECTIVE:
        briefing, question = detectives, ASK_CHECK
    elif game.is_bad(name):
        picks = night.picks_of(game, *cast.BAD)
        undecided = [other for other in game.living_as(*cast.BAD) if other not in (name, *picks)]
        briefing, question = _bad_sides_briefing(picks, undecided), ASK_VICTIM
    else:
        briefing, question = BRIEF_OTHERS, ASK_SUSPECT
    longest_of_the_bad = _bad_sides_briefing({}, _partners_stand_ins(game))
    return padded(briefing, like=(detectives, longest_of_the_bad, BRIEF_OTHERS)), question


def _bad_sides_briefing(picks: dict[str, str], undecided: list[str]) -> str:
    rows = [SIDE_PICK(name=other, target=target) for other, target in picks.items()]
    rows += [NO_PICK_YET(name=other) for other in undecided]
    return lines(BRIEF_BAD, lines(SIDE_PICKS, *rows) if rows else BRIEF_ALONE)


def _second_visit(game: KillerGame, name: str) -> Pick:
    """A pick, because two of the Doctor's choices are too long for a button's label."""
    role = game.roles[name]

    def then(choice: ev.Treatment) -> Pick:
        real = role == cast.DOCTOR and choice == "poison" and not game.poison_used
        return pick(ASK_POISON if real else ASK_ANY, game.living, partial(Treat, name, choice))

    if role == cast.DOCTOR:
        news = sentences(_doctors_news(game, name), POISON_USED if game.poison_used else "")
    else:
        news = sentences(_result(game) if role == cast.DETECTIVE else NO_NEWS, PRESS_ANY)
    choices = (
        Choice(SAVE, then("save")),
        Choice(POISON, then("poison")),
        Choice(NOTHING, then("nothing")),
    )
    return Pick(padded(news, like=_LONGEST_NEWS), (), choices)


def _doctors_news(game: KillerGame, doctor: str) -> str:
    if game.heal_used:
        return HEAL_USED
    if game.victim is None:
        return NO_VICTIM
    return VICTIM_IS(name=game.victim) if night.can_heal(game, doctor) else NO_SELF_HEAL


def _result(game: KillerGame) -> str:
    if game.check is None:
        return NO_CHECK
    result = IS_BAD if game.check.result == "bad" else IS_GOOD
    side, role = result(name=game.check.target), game.check.role
    return sentences(side, ROLE_IS(role=cast.ROLES[role].title)) if role else side


def _day_menu(game: KillerGame, name: str) -> Prompt:
    others = [other for other in game.living if other != name]

    def power(label: str, choice: ev.Power, question: str) -> Choice:
        return Choice(label, pick(question, others, partial(UsePower, name, choice)))

    powers = (
        power(CHALLENGE, "challenge", ASK_CHALLENGE),
        power(SELF_DESTRUCT, "self_destruct", ASK_TAKE),
        power(NOTHING, "nothing", ASK_ANY),
    )
    ready = name in game.ready
    choices = (
        Choice(POWERS, Pick(ASK_POWER, (), powers)),
        Choice(TALK_ON if ready else VOTE_NOW, BeReady(name, not ready)),
    )
    if ready:
        so_far = msg("Ready to vote: {ready} of the {needed} needed, with you.")
    else:
        so_far = msg("Ready to vote: {ready} of the {needed} needed.")
    count = so_far(ready=len(game.ready), needed=game.majority)
    return Prompt(lines(DAY_MENU, count), choices, parting=count)
