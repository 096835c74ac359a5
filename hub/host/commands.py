"""What the page may ask for: never a player's move, and never a peek."""

from collections.abc import Mapping

import msgspec

from hub.editing import rooms
from hub.engine import actions
from hub.engine.actions import Action
from hub.engine.game import Games, with_practice
from hub.party import commands as do

Commands = Mapping[str, type[Action]]  # by the name in a command's "do"

KIT_COMMANDS: Commands = {
    "rename": do.Rename,
    "set_language": do.SetLanguage,
    "remove": do.Remove,
    "move_seat": do.MoveSeat,
    "sit_out": do.SitOut,
    "set_here": do.SetHere,
    "same_evening": do.SameEvening,
    "new_evening": do.NewEvening,
    "end_evening": do.EndEvening,
    "deal_without": do.DealWithout,
    "await_spare": do.AwaitSpare,
    "retire_card": do.RetireCard,
    "await_tags": do.AwaitTags,
    "undo_wait": do.UndoWait,
    "dismiss_wait": do.DismissWait,
    "forget_tags": do.ForgetTags,
    "choose_game": do.ChooseGame,
    "set_option": do.SetOption,
    "start_game": do.StartGame,
    "start_practice": do.StartPractice,
    "skip_guide": do.SkipGuide,
    "to_lobby": do.ToLobby,
    "pause": do.Pause,
    "resume": do.Resume,
    "set_volume": do.SetVolume,
    "beep": do.Beep,
    "restart_walk": do.RestartWalk,
    "pair_station": do.PairStation,
    "stop_pairing": do.StopPairing,
    "revoke_station": do.RevokeStation,
    "add_room": rooms.AddRoom,
    "rename_room": rooms.RenameRoom,
    "move_room": rooms.MoveRoom,
    "remove_room": rooms.RemoveRoom,
    "set_gathering_room": rooms.SetGatheringRoom,
    "set_room_cards": rooms.SetRoomCards,
    "swap_stations": rooms.SwapStations,
    "share_controls": do.ShareControls,
    "stop_sharing_controls": do.StopSharingControls,
    "take_back_controls": do.TakeBackControls,
    "hide_tv_code": do.HideTvCode,
    "call_off": actions.CallOff,
    "leave": actions.Leave,
    "close_room": actions.CloseRoom,
    "open_room": actions.OpenRoom,
    "move_gathering": actions.MoveGathering,
}


class BadCommand(ValueError):
    """The body is not a command. The text says where it went wrong, for a programmer."""


def allowed_commands(games: Games, playing: str) -> Commands:
    """The kit's commands and every game's. Where games share a name, the one being played has it."""
    allowed = dict(KIT_COMMANDS)
    for game in (*games.values(), with_practice(games)[playing]):
        allowed.update(game.host_commands)
    return {**allowed, **KIT_COMMANDS}


def parse(body: bytes, allowed: Commands) -> Action:
    """Read a JSON object whose "do" names an action, and whose other keys are that action's fields.

    Any command may also have an "occasion", as the state gave it.
    """
    try:
        fields = msgspec.json.decode(body, type=dict[str, object])
    except (msgspec.DecodeError, UnicodeDecodeError, RecursionError) as error:
        raise BadCommand(str(error)) from error
    if "do" not in fields:
        raise BadCommand("Object missing required field `do`")
    name = fields.pop("do")
    if not isinstance(name, str) or name not in allowed:
        raise BadCommand(f"Invalid value {name!r} - at `$.do`")
    kind = allowed[name]
    occasion = fields.pop("occasion", None)
    if not isinstance(occasion, str | None):
        raise BadCommand("Expected `str` - at `$.occasion`")
    for key in fields:
        if key not in kind.__struct_fields__:
            raise BadCommand(f"Object contains unknown field `{key}`")
    try:
        action = msgspec.convert(fields, kind)
    except msgspec.ValidationError as error:
        raise BadCommand(str(error)) from error
    return action if occasion is None else do.During(occasion, action)


def as_json(action: Action, allowed: Commands) -> dict[str, object]:
    """The command that `parse` reads as this action."""
    names = {kind: name for name, kind in allowed.items()}
    return {"do": names[type(action)], **msgspec.structs.asdict(action)}
