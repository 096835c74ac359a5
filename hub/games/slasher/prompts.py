"""What a player of Slasher sees under the hood."""

from functools import partial

from hub.engine.labels import NO, NOBODY, YES
from hub.engine.padding import padded
from hub.engine.prompt import Choice, Pick, Prompt, Visit, pick
from hub.engine.text import lines, listed

from .actions import Accuse, PickMember, PlayCard, Propose, StartAgain, VoteOnTeam
from .state import CAMPER, SLASHER, Phase, Slasher
from .words import msg, msg_as

PROPOSE = msg("Propose")
START_AGAIN = msg("Start again")
SAFE = msg_as("a card", "Safe")
KILL = msg_as("a card", "Kill")
EVERYONE = msg("Everyone")
VOTE_NOW = msg("Vote now")
CHANGE = msg("Change")
YOU_ARE = {SLASHER: msg("You are the SLASHER."), CAMPER: msg("You are a CAMPER.")}
TEAM_MEMBER = msg("Team member {number} of {size}?")
_LONGEST_TEAM = 70  # characters; the TV has room for more


def secret(game: Slasher, name: str) -> str:
    own = _peek(game.roles[name], game.cabins.get(name))
    return padded(own, like=(_peek(SLASHER, None), _peek(CAMPER, 1)))


def _peek(role: str, cabin: int | None) -> str:
    number = cabin or msg_as("no cabin", "none")
    return lines(YOU_ARE[role], msg("Secret cabin: {cabin}\nTell nobody.", cabin=number))


def prompt(game: Slasher, visit: Visit) -> Prompt | Pick | None:
    name = visit.player
    if name not in game.living:
        return None
    match game.phase:
        case Phase.PICK if name == game.leader:
            return _lead(game)
        case Phase.PICK:
            return Prompt(msg("{name} is picking a team.", name=game.leader), lingers=True)
        case Phase.TEAM_VOTE if name in game.awaited:
            votes = (Choice(YES, VoteOnTeam(name, yes=True)), Choice(NO, VoteOnTeam(name, yes=False)))
            return Prompt(msg("Send {team} on the mission?", team=_team(game)), votes, shuffled=True)
        case Phase.TEAM_VOTE:
            return Prompt(msg("Your vote is in."), seconds=3, lingers=True)
        case Phase.MISSION if name in game.awaited:
            cards = (Choice(SAFE, PlayCard(name, kill=False)), Choice(KILL, PlayCard(name, kill=True)))
            return Prompt(msg("Play your card.\nOnly the Slasher's Kill counts."), cards, shuffled=True)
        case Phase.MISSION:
            text = msg("Your card is in.") if name in game.team else msg("You are not on this team.")
            return Prompt(text, seconds=3, lingers=True)
        case Phase.DEBATE if game.votes_on_everyone and name in game.accusations:
            return Prompt(msg("You are ready to vote."), seconds=3, lingers=True)
        case Phase.DEBATE if game.votes_on_everyone:
            enough = msg("Said enough? The votes begin when everyone has.")
            return Prompt(enough, (Choice(VOTE_NOW, Accuse(name, tuple(game.living))),))
        case Phase.DEBATE | Phase.ACCUSE if name in game.accusations:
            text = msg("Your answer is in.")
            return Prompt(text, (Choice(CHANGE, partial(_accuse, game, name)),), seconds=4, parting=text)
        case Phase.DEBATE | Phase.ACCUSE:
            return _accuse(game, name)
    return None


def _team(game: Slasher) -> str:
    names = listed(game.team)
    return names if len(names) <= _LONGEST_TEAM else msg("the team on the TV")


def _lead(game: Slasher) -> Prompt | Pick:
    leader, team = game.leader, game.team
    again = Choice(START_AGAIN, StartAgain(leader))
    if len(team) == game.team_size:
        propose = Choice(PROPOSE, Propose(leader, tuple(team)))
        return Prompt(msg("Propose {team}?", team=_team(game)), (propose, again), seconds=15)
    return pick(
        TEAM_MEMBER(number=len(team) + 1, size=game.team_size),
        (name for name in game.living if name not in team),
        partial(PickMember, leader),
        *([again] if team else []),
    )


def _accuse(game: Slasher, name: str) -> Pick:
    return pick(
        msg("Who should face a vote?"),
        (other for other in game.living if other != name),
        lambda other: Accuse(name, (other,)),
        Choice(NOBODY, Accuse(name, ())),
        Choice(EVERYONE, Accuse(name, tuple(game.living))),
    )
