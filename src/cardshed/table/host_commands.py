"""What each message from the host does. The host is the table's owner, or a stand-in."""

from msgspec.structs import replace

from cardshed.table import lobby, membership, messages
from cardshed.table.entrance import Entrance
from cardshed.table.game_runner import GameRunner
from cardshed.table.names import clean_name
from cardshed.table.outbox import Outbox
from cardshed.table.presence import Presence
from cardshed.table.refusal import RequestRefusal
from cardshed.table.room import Person
from cardshed.table.stored_table import PendingChange, StoredTable

_BETWEEN_GAMES = (messages.Start, messages.ChooseGame, messages.AddBot, messages.SingleOut)


class HostCommands:
    def __init__(
        self,
        stored: StoredTable,
        presence: Presence,
        runner: GameRunner,
        outbox: Outbox,
        entrance: Entrance,
    ) -> None:
        self._stored = stored
        self._presence = presence
        self._runner = runner
        self._outbox = outbox
        self._entrance = entrance

    def run(self, host: Person, message: messages.HostMessage, now: float) -> PendingChange | None:
        room, match = self._stored.room, self._stored.match
        if host.id != self._presence.host:
            raise RequestRefusal("not_host")
        if self._stored.playing and isinstance(message, _BETWEEN_GAMES):
            raise RequestRefusal("game_on")
        is_owner = host.id == room.owner()
        match message:
            case messages.Start():
                return self._runner.deal(message.only_here)
            case messages.Abandon():
                if match is None:
                    raise RequestRefusal("no_game")
                room, match = room.cleared(), None
            case messages.ChooseGame():
                chosen = lobby.new_room(message.game, message.rules, message.preset)
                room, match = lobby.choose_game(room, chosen), None
            case messages.NameTable():
                room = replace(
                    room, name=clean_name(message.name) if message.name.strip() else None
                )
            case messages.AddBot():
                room = lobby.add_bot(room, message.level, self._runner.guests)
            case messages.SingleOut():
                room = lobby.single_out(room, room.person(message.person))
            case messages.ChangeSettings():
                room = lobby.change_settings(room, message)
            case messages.Remove() if message.person == host.id:
                room = membership.leave(room, host)
            case messages.Remove():
                room = membership.remove(room, room.returner(message.person))
            case messages.HandSeat():
                person, device = room.person(message.person), room.person(message.to)
                return self._entrance.hand_seat(person, device, is_owner)
            case messages.AnswerClaim():
                return self._entrance.answer_claim(message, is_owner)
            case messages.MakeHost() if not room.person(message.person).is_human:
                raise RequestRefusal("cannot_host")
            case messages.MakeHost() if is_owner:
                room = membership.make_owner(room, room.person(message.person))
            case messages.MakeHost():
                self._presence.pass_role(message.person)
                self._outbox.follow_presence(now, tell=True)
                return None
            case messages.Mind():
                self._presence.give_to_bot(room.person(message.person).id)
                self._outbox.follow_presence(now, tell=True)
                return None
        return PendingChange(room, match)
