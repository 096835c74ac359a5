"""Carries out what a station or the host asks of the party."""

from collections.abc import Sequence
from contextlib import suppress

from msgspec.structs import replace

from hub.engine.actions import Action, CallOff, CloseRoom, Leave, MoveGathering, OpenRoom, Refusal
from hub.engine.events import Event, Left
from hub.engine.text import Term
from hub.engine.words import msg

from . import attendance, codes, enrolment, hosts, pairing
from . import commands as do
from .lobby import Lobby, Presence, change
from .party import Party

IN_A_GAME = msg("A game is under way. Finish it or call it off first.")
TOO_LATE = msg("Things have moved on, so that was not done. Look again.")


def if_in_time(party: Party, action: Action) -> Action:
    """The action itself, out of any `During`. Raises `Refusal` if it was meant for another occasion."""
    if not isinstance(action, do.During):
        return action
    if action.occasion != party.occasion:
        raise Refusal(TOO_LATE)
    return action.action


def perform(party: Party, action: Action, now: float) -> list[Event]:
    """Returns the game events that the action itself brought about. Raises `Refusal`."""
    party.advance(now)
    party.quiet.reset(now)
    if isinstance(action, MoveGathering) and _is_down(party, action.room):
        why = msg("The station in {room} is down. Gather where one works.", room=Term(action.room))
        raise Refusal(why)
    if isinstance(action, Leave) and party.before_play:
        return _deal_again(party, (action.player,), now)
    if isinstance(action, do.DealWithout):
        return _deal_again(party, action.players, now)
    if isinstance(action, do.Command) or not party.live:
        _command(party, action, now)
        party.time_the_wait(now)
        return []
    return _play(party, action, now)


def _is_down(party: Party, room: str) -> bool:
    """Between games, a station that has yet to connect may only be waiting to be plugged in."""
    is_awaited = party.live is None and room in party.stationless
    return room in party.ailing and not is_awaited


def _play(party: Party, action: Action, now: float) -> list[Event]:
    live, before_play = party.live, party.before_play
    assert live is not None
    events = party.act(action, now)
    # The lobby follows the game, so that a rematch starts from the house as it now is.
    if isinstance(action, Leave):
        party.lobby = attendance.depart(party.lobby, live.state.numbers[action.player], Presence.GONE)
    elif isinstance(action, CallOff) and before_play:
        party.lobby = attendance.after_false_start(party.lobby)
    elif isinstance(action, CloseRoom | OpenRoom | MoveGathering):
        with suppress(Refusal):  # the house file may have changed since the deal
            party.lobby = change(party.lobby, party.games, action)
    return events


def _deal_again(party: Party, leavers: Sequence[str], now: float) -> list[Event]:
    """The first deal is dropped unseen, so the events that this returns are in no record."""
    live = party.live
    if live is None or not party.before_play or not leavers:
        raise Refusal(msg("Roles can be dealt again only before play begins, and when someone has gone."))
    for name in leavers:
        if name not in live.state.living:
            raise Refusal(msg("{name} is not in this game.", name=name))
    for name in leavers:
        party.lobby = attendance.depart(party.lobby, live.state.numbers[name], Presence.ABSENT)
    party.deal_again([name for name in live.state.living if name not in leavers], now)
    return [Left(name) for name in leavers]


def _command(party: Party, action: Action, now: float) -> None:
    live = party.live
    match action:
        case do.Pause() if live:
            party.pause(now)
        case do.Resume() if live:
            party.lobby = attendance.same_evening(party.lobby)  # its players are here to play on
            party.resume(now)
        case do.Enrol(uid) if (holder := party.lobby.holder(uid)) and not party.could_give_up_card(holder):
            raise Refusal(msg("That card is already guest {number}'s.", number=holder.number))
        case do.Remove(number) if live and number in live.state.names:
            raise Refusal(msg("That guest was dealt into this game. Mark them as gone instead."))
        case do.StartGame() | do.ToLobby() | do.ChooseGame() | do.SetOption() | do.NewEvening() if live:
            raise Refusal(IN_A_GAME)
        case do.StartPractice() | do.UseHouse() | do.MoveSeat() | do.EndEvening() if live:
            raise Refusal(IN_A_GAME)
        case do.UseHouse(house, edits, seen, along_with):
            if along_with:
                _command(party, along_with, now)
            party.use_house(house, edits, seen)
        case do.Restore(lobby_from, games):
            party.restore(lobby_from(party.lobby), games)
        case do.StartGame(game) if game not in (None, party.game.key):
            raise Refusal(TOO_LATE)
        case do.StartGame():
            party.deal(now)
        case do.StartPractice():
            party.practise(now)
        case do.PairStation(room, replaces):
            party.pairing.begin(party.lobby, room, replaces, now)
        case do.StopPairing():
            party.pairing.offer = None
        case do.ControlsCommand():
            party.lobby = replace(party.lobby, hosts=_changed_hosts(party, action, now))
        case do.EndEvening() if not party.results.tally.games:
            raise Refusal(msg("No game has been won this evening, so there is no podium yet."))
        case do.ToLobby() | do.EndEvening():
            party.lobby = attendance.set_ended(party.lobby, isinstance(action, do.EndEvening))
            party.clear_result()
        case do.NewEvening():
            party.lobby = attendance.new_evening(party.lobby)
            party.clear_result()
        case _:
            party.lobby = _changed_lobby(party, action)


def _changed_hosts(party: Party, action: do.ControlsCommand, now: float) -> hosts.Hosts:
    held, host_codes = party.lobby.hosts, party.host_codes
    match action:
        case do.ClaimControls(code, digest, kind):
            return host_codes.claim(held, code, digest, kind, now)
        case do.TakeBackControls(holder):
            host_codes.stop_sharing()  # that device may have seen the code, or asked for it
            return hosts.without(held, holder)
        case do.HideTvCode():
            host_codes.stop_recovering()
            return replace(held, is_settled=True)
        case do.ShareControls():
            host_codes.share(held, now)
        case do.StopSharingControls():
            host_codes.stop_sharing()
        case do.RecoverControls():
            if party.live and not party.paused:
                party.pause(now)
            host_codes.recover(now)
    return held


def _changed_lobby(party: Party, action: Action) -> Lobby:
    lobby = party.lobby
    match action:
        case do.Enrol(uid):
            return enrolment.enrol(lobby, uid)
        case do.Join(name, code, room):
            return codes.join(lobby, name, code, room)
        case do.SetCode(number, code, room):
            return codes.set_code(lobby, number, code, room)
        case do.AddDevice(device, code, peer):
            return party.pairing.accept(lobby, device, code, peer)
        case do.RevokeStation(station):
            return pairing.without(lobby, station)
        case do.RevokeRoom(room):
            return replace(lobby, devices=tuple(device for device in lobby.devices if device.room != room))
        case do.AwaitSpare(int(number)):
            return enrolment.await_card(lobby, number)
        case do.AwaitTags(waiting=True):
            return enrolment.await_card(lobby, None)
        case do.AwaitSpare() | do.AwaitTags():
            return enrolment.stop_waiting(lobby)
        case do.RetireCard(number):
            return enrolment.retire(lobby, number)
        case do.UndoWait():
            return enrolment.undo(lobby)
        case do.DismissWait():
            return replace(lobby, wait=lobby.open_wait)
        case do.Arrive(number):
            return attendance.tapped(lobby, lobby.guest(number))
        case do.SetHere(number, here):
            return (
                attendance.arrive(lobby, number) if here else attendance.depart(lobby, number, Presence.GONE)
            )
        case do.SitOut(number, away):
            return attendance.sit_out(lobby, number, away)
        case do.Rename(number, name) if name.strip() and lobby.guest(number).presence == Presence.UNCLAIMED:
            return attendance.arrive(change(lobby, party.games, action), number)
        case do.SameEvening():
            return attendance.same_evening(lobby)
    return change(lobby, party.games, action)
