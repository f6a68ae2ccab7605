"""The changes that only the host may ask for."""

from msgspec.structs import replace

from cardshed.table import lobby, messages
from cardshed.table.game_runner import GameRunner
from cardshed.table.presence import Presence
from cardshed.table.refusal import RequestRefusal
from cardshed.table.stored_table import PendingChange, StoredTable

_BETWEEN_GAMES = (messages.Start, messages.ChooseGame, messages.AddBot, messages.SingleOut)


def run_host_command(
    message: messages.HostMessage, stored: StoredTable, presence: Presence, runner: GameRunner
) -> PendingChange:
    if stored.playing and isinstance(message, _BETWEEN_GAMES):
        raise RequestRefusal("game_on")
    room, match = stored.room, stored.match
    match message:
        case messages.Start():
            return runner.deal()
        case messages.Abandon():
            if match is None:
                raise RequestRefusal("no_game")
            room, match = lobby.cleared(room), None
        case messages.ChooseGame():
            chosen = lobby.new_room(message.game, message.rules, message.preset)
            room, match = lobby.choose_game(room, chosen), None
        case messages.AddBot():
            room = lobby.add_bot(room, message.level)
        case messages.SingleOut():
            room = replace(room, singled_out=room.person(message.person).id)
        case messages.ChangeSettings():
            room = lobby.change_settings(room, message)
        case messages.Remove():
            room = lobby.remove(room, room.person(message.person), presence.here)
        case messages.HandSeat():
            room = lobby.hand_seat(room, room.person(message.person), room.person(message.to))
    return PendingChange(room, match)
