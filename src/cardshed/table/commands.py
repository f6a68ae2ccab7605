"""What each message from a player does. It is answered at once, or becomes a change to store."""

from msgspec.structs import replace

from cardshed.games.coach import Advice, explain_advice
from cardshed.table import limits, lobby, membership, messages
from cardshed.table.bucket import Bucket
from cardshed.table.connection import Connection
from cardshed.table.entrance import Entrance
from cardshed.table.events import HintJob
from cardshed.table.game_runner import GameRunner
from cardshed.table.host_commands import HostCommands
from cardshed.table.outbox import Outbox
from cardshed.table.presence import Presence
from cardshed.table.refusal import RequestRefusal
from cardshed.table.room import Person, hash_token, new_token
from cardshed.table.stored_table import PendingChange, StoredTable
from cardshed.text.catalogue import choose_language


class Commands:
    def __init__(
        self, stored: StoredTable, presence: Presence, runner: GameRunner, outbox: Outbox
    ) -> None:
        self.entrance = Entrance(stored, presence, outbox)
        self._host_commands = HostCommands(stored, presence, runner, outbox, self.entrance)
        self._stored = stored
        self._presence = presence
        self._runner = runner
        self._outbox = outbox
        self._reaction_rates: dict[int, Bucket] = {}

    def run(
        self, sender: Connection, message: messages.Message, arrived: float, now: float
    ) -> PendingChange | None:
        """Raises RequestRefusal."""
        stored, room = self._stored, self._stored.room
        match message:
            case messages.Move():
                return self._runner.move(self._seat(sender), message.version, message.move)
            case messages.Slap():
                self._runner.slap(self._seat(sender), message, sender.allowance(), arrived)
            case messages.Join() | messages.Watch() if sender.person is not None:
                raise RequestRefusal("already_joined")
            case messages.Join():
                return self.entrance.join(sender, message, now)
            case messages.Watch():
                self.entrance.watch(sender, message, now)
            case messages.Claim():
                self.entrance.claim(sender, message.person)
            case messages.Device():
                sender.shared, sender.covered = message.shared, message.covered
                if sender.person is not None:
                    self._outbox.follow_presence(now)
            case messages.Language():
                sender.lang = choose_language(message.lang, sender.lang)
                if sender.watching:
                    self._outbox.state(sender, [], now, with_log=True)
            case messages.Hint():
                self._ask_for_hint(sender)
            case messages.React():
                self._react(self._person(sender), message.reaction, now)
            case messages.Skip():
                return self._skip(self._person(sender))
            case messages.OwnerKey():
                return self._make_owner_key(self._person(sender))
            case messages.Rename():
                room = lobby.rename(room, self._person(sender), message.name)
                return PendingChange(room, stored.match)
            case messages.Avatar():
                room = lobby.change_avatar(room, self._person(sender), message.avatar)
                return PendingChange(room, stored.match)
            case messages.Leave():
                return PendingChange(membership.leave(room, self._person(sender)), stored.match)
            case messages.HostMessage():
                return self._host_commands.run(self._person(sender), message, now)
        return None

    def give_hint(self, job: HintJob, advice: Advice | None) -> None:
        if (asker := self._presence.connections.get(job.socket)) is None:
            return
        asker.awaits_hint = False
        if advice is None:
            self._outbox.refuse(asker, RequestRefusal("no_hint", why="busy"))
            return
        hint = {"type": "hint", "version": job.version, "move": advice.move}
        self._outbox.send(asker, {**hint, "text": explain_advice(advice, asker.lang)})

    def _react(self, person: Person, reaction: int, now: float) -> None:
        if not self._stored.room.settings.reactions:
            raise RequestRefusal("no_reactions")
        rates = self._reaction_rates
        rates = self._reaction_rates = {p: rates[p] for p in self._presence.here if p in rates}
        fresh = Bucket(1 / limits.SECONDS_PER_REACTION, limits.REACTIONS_AT_ONCE, now)
        if not rates.setdefault(person.id, fresh).take(now):
            raise RequestRefusal("too_fast")
        self._outbox.tell_all({"type": "reaction", "person": person.id, "reaction": reaction})

    def _skip(self, person: Person) -> PendingChange:
        may_skip = person.id in (*self._stored.room.seats, self._presence.host)
        if not (may_skip and self._stored.only_bots_play):
            raise RequestRefusal("cannot_skip")
        return self._runner.play_to_the_end()

    def _make_owner_key(self, person: Person) -> PendingChange:
        if person.id != self._stored.room.owner():
            raise RequestRefusal("not_owner")
        key = new_token()
        room = replace(self._stored.room, owner_key=hash_token(key))
        return PendingChange(room, self._stored.match, reply={"type": "owner_key", "key": key})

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
