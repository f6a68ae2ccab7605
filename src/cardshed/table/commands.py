"""What each message from a player does. It is answered at once, or becomes a change to store."""

import secrets

from msgspec.structs import replace

from cardshed.games.coach import Advice, explain_advice
from cardshed.table import lobby, messages
from cardshed.table.connection import Connection
from cardshed.table.events import HintJob, Socket
from cardshed.table.game_runner import GameRunner
from cardshed.table.outbox import Outbox
from cardshed.table.presence import Presence
from cardshed.table.refusal import RequestRefusal
from cardshed.table.room import Person, hash_token
from cardshed.table.stored_table import PendingChange, StoredTable
from cardshed.text.catalogue import choose_language

_BETWEEN_GAMES = (messages.Start, messages.ChooseGame, messages.AddBot, messages.SingleOut)


class Commands:
    def __init__(
        self, stored: StoredTable, presence: Presence, runner: GameRunner, outbox: Outbox
    ) -> None:
        self._stored = stored
        self._presence = presence
        self._runner = runner
        self._outbox = outbox

    def run(
        self, sender: Connection, message: messages.Message, now: float
    ) -> PendingChange | None:
        """`now` is when the message arrived. Raises RequestRefusal."""
        stored, room = self._stored, self._stored.room
        match message:
            case messages.Move():
                return self._runner.move(self._seat(sender), message.version, message.move)
            case messages.Slap():
                self._runner.slap(self._seat(sender), message, sender.allowance(), now)
            case messages.Join() | messages.Watch() if sender.person is not None:
                raise RequestRefusal("already_joined")
            case messages.Join():
                return self._join(sender, message, now)
            case messages.Watch():
                self._watch(sender, message, now)
            case messages.Language():
                sender.lang = choose_language(message.lang, sender.lang)
                if sender.watching:
                    self._outbox.state(sender, [], now, with_log=True)
            case messages.Hint():
                self._ask_for_hint(sender)
            case messages.Rename():
                room = lobby.rename(room, self._person(sender), message.name)
                return PendingChange(room, stored.match)
            case messages.Leave():
                room = lobby.remove(room, self._person(sender), self._presence.here)
                return PendingChange(room, stored.match)
            case messages.HostMessage() if self._person(sender).id != room.host:
                raise RequestRefusal("not_host")
            case messages.Mind():
                self._presence.give_to_bot(room.person(message.person).id)
                self.presence_changed(now)
            case messages.HostMessage():
                return self._run_for_host(message)
        return None

    def disconnect(self, socket: Socket, now: float) -> None:
        del self._presence.connections[socket]
        if self._presence.update(self._stored.room, now):
            self.presence_changed(now)

    def presence_changed(self, now: float, but: Connection | None = None) -> None:
        self._runner.plan(now)
        self._outbox.announce_room(but)

    def give_hint(self, job: HintJob, advice: Advice | None) -> None:
        if (asker := self._presence.connections.get(job.socket)) is None:
            return
        asker.awaits_hint = False
        if advice is None:
            self._outbox.refuse(asker, RequestRefusal("no_hint", why="busy"))
            return
        hint = {"type": "hint", "version": job.version, "move": advice.move}
        self._outbox.send(asker, {**hint, "text": explain_advice(advice, asker.lang)})

    def _run_for_host(self, message: messages.HostMessage) -> PendingChange:
        if self._stored.playing and isinstance(message, _BETWEEN_GAMES):
            raise RequestRefusal("game_on")
        room, match = self._stored.room, self._stored.match
        match message:
            case messages.Start():
                return self._runner.deal()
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
                room = lobby.remove(room, room.person(message.person), self._presence.here)
            case messages.HandSeat():
                room = lobby.hand_seat(room, room.person(message.person), room.person(message.to))
        return PendingChange(room, match)

    def _join(self, sender: Connection, message: messages.Join, now: float) -> PendingChange | None:
        stored, room = self._stored, self._stored.room
        sender.lang = choose_language(message.lang, sender.lang)
        if message.token is None:
            token, name = secrets.token_urlsafe(24), message.name or ""
            room = lobby.admit(room, name, token, sender.lang, message.shared, stored.playing)
            return PendingChange(room, stored.match, token=token)
        if (person := room.holder_of(hash_token(message.token))) is None:
            raise RequestRefusal("bad_token")
        sender.person, sender.lang = person.id, choose_language(message.lang, person.lang)
        self._outbox.welcome(sender, message.token, now)
        if self._presence.update(room, now):
            self.presence_changed(now, but=sender)
        self._outbox.state(sender, [], now, with_log=True)
        return None

    def _watch(self, sender: Connection, message: messages.Watch, now: float) -> None:
        sender.lang, sender.watching = choose_language(message.lang, sender.lang), True
        if not self._presence.here:  # nobody's arrival has yet marked the others as away
            self._presence.update(self._stored.room, now)
        self._outbox.state(sender, [], now, with_log=True)
        self._outbox.ping(sender, now)

    def _ask_for_hint(self, sender: Connection) -> None:
        seat, stored = self._seat(sender), self._stored
        if stored.match is None or not stored.room.settings.hints or not stored.legal[seat]:
            raise RequestRefusal("no_hint", why="turn" if stored.room.settings.hints else "off")
        if not sender.awaits_hint:
            sender.awaits_hint = True
            job = HintJob(stored.match.record(), seat, sender.socket, stored.version)
            self._outbox.effects.jobs.append(job)

    def _person(self, sender: Connection) -> Person:
        if sender.person is None:
            raise RequestRefusal("not_joined")
        return self._stored.room.person(sender.person)

    def _seat(self, sender: Connection) -> int:
        seat = self._stored.room.seat_of(self._person(sender).id)
        if self._stored.match is None:
            raise RequestRefusal("no_game")
        if seat is None:
            raise RequestRefusal("not_seated")
        return seat
