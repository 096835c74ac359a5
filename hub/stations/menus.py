"""The party's own station screens: the lobby, and what holding the middle button opens."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from functools import partial
from typing import Any

from hub.engine.actions import Action, CallGathering, CallOff, CloseRoom, Leave, MoveGathering, OpenRoom
from hub.engine.labels import MORE, NO, YES
from hub.engine.match import Match
from hub.engine.prompt import Choice, Pick, Prompt, pick
from hub.engine.settings import Setting
from hub.engine.standings import POINTS
from hub.engine.text import Message, Term, lines
from hub.engine.touch import or_by_touch
from hub.engine.words import msg, msg_as, plural
from hub.files.languages import own_name, playable
from hub.party import commands as do
from hub.party.heats import YOUR_TURN
from hub.party.lobby import Guest
from hub.party.party import PAUSED, Party
from hub.party.signs import tag_request
from hub.party.view import evening_view

from .motions import Motion

SETTINGS_A_LIST = 6

START = msg("Start")
REMATCH = msg("Rematch")
JOIN_IN = msg("Join in")
PRACTISE = msg("Practice")
PODIUM = msg("Podium")
OPTIONS = msg("Options")
PAUSE = msg("Pause")
RESUME = msg("Resume")
LEAVE = msg("Leave")
CALL_OFF = msg("Call off")
MY_NAME = msg("My name")
UNLISTED = msg("Not listed")
ENROL_TAGS = msg("Enrol tags")
LOST_CARD = msg("Lost card")
CARD_OR_CODE = msg("Card/code")
WHOSE_IS_LOST = or_by_touch(msg("Whose card is lost?"), msg("Who has lost their card or their pictures?"))
MARK_GONE = msg("Mark gone")
ROOMS = msg("Rooms")
ADD_THEM = msg("Add them")
DROP_THEM = msg("Drop them")
ALL_OF_THEM = msg("All of them")
WHO_ARE_YOU = msg("Guest {number}, who are you?")
CALL_A_GATHERING = msg("Call a gathering?")
TOO_SMALL = msg("The house is too small.")
UNCHANGED = Prompt(msg("Nothing has changed."), seconds=3, lingers=True)
NEVER_MIND = Choice(NO, UNCHANGED)


@dataclass(frozen=True, slots=True, kw_only=True)
class Menu(Prompt):
    """The first page of a long menu."""

    every_choice: tuple[Choice, ...]  # for a screen that has room


def menu(text: str, choices: Sequence[Choice]) -> Prompt:
    """A prompt for any number of choices: past three, the last button leads to more. Its text is public."""
    if len(choices) > 3:
        page = (*choices[:2], Choice(MORE, partial(menu, text, choices[2:])))
        return Menu(text, page, parting=text, every_choice=tuple(choices))
    return Prompt(text, tuple(choices), parting=text)


def _if_sure(question: str, action: Action) -> Prompt:
    return Prompt(question, (Choice(YES, action), NEVER_MIND))


def _who_are_you(party: Party, guest: Guest) -> Pick | None:
    if guest.name or not (expected := party.lobby.expected(party.house)):
        return None
    unlisted = Choice(UNLISTED, _welcome_screen(party, guest))
    question = WHO_ARE_YOU(number=guest.number)
    names = (Choice(label, do.Rename(guest.number, name)) for name, label in dict(expected).items())
    return Pick(question, tuple(names), (unlisted,))


def _greeting(guest: Guest) -> str:
    hello = msg("Welcome, {name}!", name=guest.name) if guest.name else msg("Welcome!")
    return lines(hello, msg("You are guest {number}.", number=guest.number))


def _other_languages(party: Party, guest: Guest) -> dict[str, Choice]:
    """By their codes. Each is labelled in itself, so that its reader needs no other."""
    others = (code for code in playable() if code != party.language_of(guest))
    return {code: Choice(own_name(code), do.SetLanguage(guest.number, code)) for code in others}


def _language_button(languages: dict[str, Choice]) -> Choice:
    """Its label, such as DE/ES, needs no language either."""
    label = Term("/".join(languages).upper())
    return Choice(label, Pick(msg("Which language?"), tuple(languages.values())))


def _welcome_screen(party: Party, guest: Guest, remark: str = "") -> Prompt:
    """Its buttons offer the other languages, so a guest who needs none has nothing to press."""
    languages = _other_languages(party, guest)
    choices = tuple(languages.values()) if len(languages) <= 3 else (_language_button(languages),)
    text = lines(_greeting(guest), remark)
    return Prompt(text, choices, seconds=5, lingers=True, parting=text if choices else "")


def welcome(party: Party, guest: Guest) -> Prompt | Pick:
    if party.is_practising:
        return _who_are_you(party, guest) or _welcome_screen(party, guest, msg("Tap again to practise."))
    if party.live and party.setup().benched:  # whose turn it is depends on who else comes
        return _welcome_screen(party, guest, msg("After this game, guests take turns to play."))
    if party.live:
        return _welcome_screen(party, guest, msg("You are in the next game."))
    return _who_are_you(party, guest) or _welcome_screen(party, guest)


def lobby(party: Party, guest: Guest, room: str) -> Prompt:
    name = party.lobby.names()[guest.number]
    if guest.away or not party.lobby.is_here(guest):
        join_in = Choice(JOIN_IN, do.SitOut(guest.number, away=False))
        return menu(msg("{name}, you are sitting out.", name=name), (join_in,))
    own = [Choice(msg("Sit out"), do.SitOut(guest.number))]
    if question := _who_are_you(party, guest):
        own.insert(0, Choice(MY_NAME, question))
    if languages := _other_languages(party, guest):
        own.append(_language_button(languages))
    if party.lobby.devices:
        own.append(Choice(CARD_OR_CODE, do.AwaitSpare(guest.number)))
    no_seat = YOUR_TURN(name=name) if guest.number in party.benched().values() else ""
    if room != party.gathering_room:
        text = msg("{name}, you are guest {number}.\nGames start in: {room}")
        usual = text(name=name, number=guest.number, room=Term(party.gathering_room))
        return menu(no_seat or lines(usual, _standing(party, guest)), own)
    status, start = _readiness(party)
    choices = (Choice(REMATCH if party.match else START, start), Choice(OPTIONS, partial(_options, party)))
    if party.games.practice:
        sure = msg("Start a practice round for everyone?")
        own.append(Choice(PRACTISE, _if_sure(sure, do.StartPractice())))
    if party.results.tally.games and not party.lobby.evening.has_ended:
        own.append(Choice(PODIUM, _if_sure(msg("End the evening?"), do.EndEvening())))
    return menu(no_seat or status, (*choices, *own))


def _standing(party: Party, guest: Guest) -> str:
    for standing in party.results.tally.standings({}):
        if standing.number == guest.number:
            return msg("Place {place}: {points}", place=standing.place, points=POINTS(count=standing.total))
    return ""


def _readiness(party: Party) -> tuple[str, Prompt]:
    """What the lobby's screen says, and what Start leads to."""
    game, setup = party.game, party.setup()
    doubt, settle = _who_is_here(party) or _suggested(party)  # one button is free
    if objection := game.why_not(setup):
        return objection, Prompt(lines(objection, doubt), settle, refused=True)
    count = len(setup.players)
    status = plural("{game}, {count} player.", "{game}, {count} players.", game=game.title, count=count)
    sure = plural("Start {game} with {count} player?", "Start {game} with {count} players?")
    too_small = TOO_SMALL if game.caution(setup) else ""
    question = lines(sure(game=game.title, count=count), too_small, doubt, _stations_down(party))
    start = Prompt(question, (Choice(YES, do.StartGame(game.key)), *settle, NEVER_MIND))
    return lines(status, game.remark(setup)), start


def _who_is_here(party: Party) -> tuple[str, tuple[Choice, ...]] | None:
    """After a restart or a long quiet: what the hub has guessed, and the button that overrules it."""
    evening = evening_view(party)
    if not evening.unseen:
        return None
    if evening.seems_new:
        left_out = plural("{count} from before is left out.", "{count} from before are left out.")
        return left_out(count=evening.unseen), (Choice(ADD_THEM, do.SameEvening()),)
    unseen = plural("{count} has not tapped lately.", "{count} have not tapped lately.")
    sure = lines(msg("Start a new evening?"), msg("Points start from nothing."))
    drop = _if_sure(sure, do.NewEvening()) if evening.games else do.NewEvening()
    return unseen(count=evening.unseen), (Choice(DROP_THEM, drop),)


def _suggested(party: Party) -> tuple[str, tuple[Choice, ...]]:
    """Why the game would change an option, and the button that does it."""
    if not (suggestion := party.suggestion()):
        return "", ()
    return suggestion.reason, (Choice(suggestion.label, do.SetOption(suggestion.key, suggestion.value)),)


def _stations_down(party: Party) -> str:
    unused = [room for room in party.stationless if not party.needs_a_station_in(room)]
    rooms = [room for room in party.ailing if room not in (*party.lobby.choices.closed, *unused)]
    if len(rooms) == 1:
        return msg("Station down: {room}", room=Term(rooms[0]))
    return plural("{count} station is down.", "{count} stations are down.", count=len(rooms)) if rooms else ""


def _options(party: Party) -> Pick:
    games = tuple(Choice(game.title, do.ChooseGame(key)) for key, game in party.games.items())
    choices = [Choice(msg("Game"), Pick(msg("Which game?"), (), games))]
    if party.lobby.choices.bare:
        choices.append(Choice(ENROL_TAGS, do.AwaitTags()))
    return _settings(party, party.game.lobby_settings, choices)


def _settings(party: Party, settings: Sequence[Setting[Any]], first: Sequence[Choice] = ()) -> Pick:
    """As many as a screen can name, and More for the rest."""
    shown, rest = settings[:SETTINGS_A_LIST], settings[SETTINGS_A_LIST:]
    choices = [*first, *(Choice(each.title, partial(_setting, party, each)) for each in shown)]
    if rest:
        choices.append(Choice(MORE, partial(_settings, party, rest)))
    return Pick(msg("Change what?"), (), tuple(choices))


def _setting(party: Party, setting: Setting[Any]) -> Prompt:
    current = setting.of(party.lobby.choices.options)
    shown = next((label for label, value in setting.values.items() if value == current), current)
    choices = [Choice(label, do.SetOption(setting.key, value)) for label, value in setting.values.items()]
    return menu(lines(setting.title, msg("Now: {value}", value=shown)), choices)


def next_tag(party: Party) -> Prompt:
    tag = party.lobby.tag_wanted
    return Prompt(tag_request(tag) if tag else msg("All four tags are enrolled."), lingers=True)


def paused() -> Prompt:
    return menu(PAUSED, (_resume(),))


def confirm_gathering(player: str, back: Prompt) -> Prompt:
    """No is on the right, under the finger that may have slipped."""
    return Prompt(CALL_A_GATHERING, (Choice(YES, CallGathering(player)), Choice(NO, back)))


def _resume() -> Choice:
    return Choice(RESUME, Motion(msg_as("a wish", "resume the game"), do.Resume()))


def in_game(party: Party, match: Match[Any], player: str) -> Prompt:
    state = match.state

    def spare_card(name: str) -> Motion:
        wish = msg_as("a wish", "give {name} a spare card", name=name)
        if party.lobby.devices:
            wish = msg_as("a wish", "give {name} a new card or code", name=name)
        return Motion(wish, do.AwaitSpare(state.numbers[name]))

    def gone(name: str) -> Motion:
        return Motion(msg_as("a wish", "mark {name} as gone", name=name), Leave(name))

    others = [name for name in state.roles if name != player and name not in state.gone]
    sure = msg("Leave this game for good? Your role will be shown.")
    if party.before_play:
        sure = msg("Leave this game? The others get new roles.")
    pause = Choice(PAUSE, Motion(msg_as("a wish", "pause the game"), do.Pause()))
    choices = [
        _resume() if party.paused else pause,
        Choice(LEAVE, _if_sure(sure, Leave(player))),
        Choice(CALL_OFF, Motion(msg_as("a wish", "call the game off"), CallOff())),
        Choice(LOST_CARD, pick(WHOSE_IS_LOST, others, spare_card)),
        Choice(ROOMS, partial(_rooms, party, match)),
    ]
    if missing := [name for name in match.view.missing if name != player]:
        # One by one, each would cost a deal and a new wait.
        wish = msg_as("a wish", "deal again without the missing")
        everyone = Choice(ALL_OF_THEM, Motion(wish, do.DealWithout(tuple(missing))))
        at_once = [everyone] if party.before_play and len(missing) > 1 else []
        choices.insert(0, Choice(MARK_GONE, pick(msg("Who has gone?"), missing, gone, *at_once)))
    return menu(msg("Menu for {name}", name=player), choices)


def _rooms(party: Party, match: Match[Any]) -> Prompt:
    state = match.state
    others = [room for room in state.open_rooms if room != state.gathering_room]
    close = _pick_room(msg("Close which room?"), others, msg_as("a wish", "close {room}"), CloseRoom)
    choices = [Choice(msg("Close"), close)]
    if with_screens := [room for room in others if room not in (*state.bare, *party.ailing)]:
        wish = msg_as("a wish", "gather in {room}")
        choices.append(
            Choice(msg("Gather"), _pick_room(msg("Gather where?"), with_screens, wish, MoveGathering))
        )
    if closed := [room for room in state.rooms if room in state.closed]:
        wish = msg_as("a wish", "reopen {room}")
        choices.append(Choice(msg("Reopen"), _pick_room(msg("Reopen which room?"), closed, wish, OpenRoom)))
    return menu(msg("Close a room whose station is lost, or gather somewhere else."), choices)


def _pick_room(question: str, rooms: Iterable[str], wish: Message, action: Callable[[str], Action]) -> Pick:
    return Pick(
        question, tuple(Choice(Term(room), Motion(wish(room=Term(room)), action(room))) for room in rooms)
    )
