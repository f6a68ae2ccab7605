"""One table. A message or the time goes in; a proposal to store, and letters to send, come out."""

import secrets
from dataclasses import dataclass

from msgspec.structs import replace

from cardshed.engine.dice import Dice
from cardshed.engine.event import Json
from cardshed.table import host_commands, lobby, messages
from cardshed.table.connection import Connection
from cardshed.table.game_runner import Play
from cardshed.table.outbox import Post
from cardshed.table.presence import Presence
from cardshed.table.proposal import Proposal, room_change
from cardshed.table.refusal import RequestRefusal
from cardshed.table.room import Person
from cardshed.table.stored_table import Draft, Finished, StoredTable
from cardshed.text.catalogue import choose_language

_RETRY_SECONDS = 1.0


@dataclass
class HintQuestion:
    record: Json
    seat: int
    version: int


class Table:
    def __init__(self, code: str, ledger: StoredTable, dice: Dice, pace: float = 1.0) -> None:
        """`pace` multiplies the bots' pauses."""
        self.code = code
        self.ledger = ledger
        self.presence = Presence()
        self.play = Play(ledger, self.presence, dice, pace)
        self.post = Post(code, ledger, self.presence, self.play)
        self._resting_until = float("-inf")  # after the store has failed

    @property
    def game(self) -> str:
        return self.ledger.room.game

    @property
    def finished(self) -> Finished | None:
        return self.ledger.finished

    def attach(self, link: Connection) -> None:
        self.presence.links.append(link)

    def detach(self, link: Connection, now: float) -> None:
        self.presence.links.remove(link)
        self._take_stock(now)

    def receive(
        self, link: Connection, message: messages.Message, now: float
    ) -> Proposal | HintQuestion | None:
        """`now` is when the message arrived."""
        try:
            return self._receive(link, message, now)
        except RequestRefusal as refusal:
            self.post.deny(link, refusal)
            return None

    def next_wake(self) -> float | None:
        if not self.presence.here:
            return None
        if self.ledger.room.host in self.presence.minded:
            return self._resting_until
        times = [
            t for t in (self.play.next_wake(), self.presence.next_grace_end()) if t is not None
        ]
        return max(min(times), self._resting_until) if times else None

    def wake(self, now: float) -> Proposal | None:
        if not self.presence.here or now < self._resting_until:
            return None
        if self.presence.end_grace(now):
            self._minders_changed(now)
        room = self.ledger.room
        if room.host in self.presence.minded:
            return room_change(self.ledger, replace(room, host=self.presence.here[0]))
        draft = self.play.wake(now)
        return None if draft is None else Proposal(draft)

    def stored(self, proposal: Proposal, now: float) -> None:
        draft, ledger = proposal.draft, self.ledger
        room_changed = draft.room is not ledger.room
        finished = ledger.finished
        ledger.enter(draft)
        for link in proposal.dismissed:
            self.post.dismiss(link)
        for link, person in proposal.rebound.items():
            link.person, link.watching = person, True
        if proposal.sender is not None and proposal.token is not None:
            self._greet(proposal.sender, proposal.token, now)
        if room_changed or ledger.finished is not finished:
            self.presence.update(ledger.room, now)
            self.post.room_changed()
        self.play.follow(draft, now)
        for link in self.presence.links:
            if link.watching:
                self.post.state(link, draft.events, now, with_log=link in proposal.rebound)

    def not_stored(self, proposal: Proposal, now: float) -> None:
        self._resting_until = now + _RETRY_SECONDS
        if proposal.sender is not None:
            self.post.deny(proposal.sender, RequestRefusal("not_stored"))
            return
        for link in self.presence.links:
            if link.person is not None:
                self.post.deny(link, RequestRefusal("not_stored"))

    def _receive(
        self, link: Connection, message: messages.Message, now: float
    ) -> Proposal | HintQuestion | None:
        match message:
            case messages.Move():
                seat = self._seat_in_game(link)
                return Proposal(self.play.move(seat, message.version, message.move), link)
            case messages.Slap():
                self._slap(link, message, now)
            case messages.Join():
                return self._join(link, message, now)
            case messages.Watch():
                self._watch(link, message, now)
            case messages.Language():
                link.lang = choose_language(message.lang, link.lang)
                if link.watching:
                    self.post.state(link, [], now, with_log=True)
            case messages.Hint():
                return self._hint(link)
            case messages.Rename():
                room = lobby.rename(self.ledger.room, self._person(link), message.name)
                return room_change(self.ledger, room, link)
            case messages.Leave():
                return host_commands.remove(self.ledger, self.presence, self._person(link), link)
            case messages.Mind():
                self._check_host(link)
                self.presence.mind(self.ledger.room.person(message.person).id)
                self._minders_changed(now)
            case messages.HostMessage():
                self._check_host(link)
                return host_commands.obey(self.ledger, self.presence, self.play, message, link)
        return None

    def _join(self, link: Connection, message: messages.Join, now: float) -> Proposal | None:
        if link.person is not None:
            raise RequestRefusal("already_joined")
        link.lang = choose_language(message.lang, link.lang)
        if message.token is None:
            token = secrets.token_urlsafe(24)
            name, playing = message.name or "", self.ledger.playing
            room = lobby.admit(self.ledger.room, name, token, link.lang, message.shared, playing)
            draft = Draft(room, self.ledger.match)
            return Proposal(draft, link, token, rebound={link: room.people[-1].id})
        person = self.ledger.room.holder_of(message.token)
        link.lang = choose_language(message.lang, person.lang)
        link.person, link.watching = person.id, True
        self._greet(link, message.token, now)
        self._take_stock(now, but=link)
        self.post.state(link, [], now, with_log=True)
        return None

    def _greet(self, link: Connection, token: str, now: float) -> None:
        self.post.send(link, {"type": "joined", "token": token})
        self.post.send(link, link.ping(now))

    def _watch(self, link: Connection, message: messages.Watch, now: float) -> None:
        if link.person is not None:
            raise RequestRefusal("already_joined")
        link.lang = choose_language(message.lang, link.lang)
        link.watching = True
        if not self.presence.here:  # nobody's arrival has yet marked the others as away
            self.presence.update(self.ledger.room, now)
        self.post.state(link, [], now, with_log=True)
        self.post.send(link, link.ping(now))

    def _slap(self, link: Connection, message: messages.Slap, now: float) -> None:
        seat = self._seat_in_game(link)
        if message.version > self.ledger.version:
            raise RequestRefusal("stale")
        self.play.slaps.slap(seat, message.version, message.reaction_ms, link.allowance(), now)

    def _hint(self, link: Connection) -> HintQuestion:
        seat, ledger = self._seat_in_game(link), self.ledger
        if ledger.match is None or not ledger.room.settings.hints or not ledger.legal[seat]:
            raise RequestRefusal("no_hint", why="turn" if ledger.room.settings.hints else "off")
        return HintQuestion(ledger.match.record(), seat, ledger.version)

    def _take_stock(self, now: float, but: Connection | None = None) -> None:
        if self.presence.update(self.ledger.room, now):
            self.play.plan(now)
            self.post.announce_room(but)

    def _minders_changed(self, now: float) -> None:
        self.play.plan(now)
        self.post.announce_room()

    def _person(self, link: Connection) -> Person:
        if link.person is None:
            raise RequestRefusal("not_joined")
        return self.ledger.room.person(link.person)

    def _check_host(self, link: Connection) -> None:
        if self._person(link).id != self.ledger.room.host:
            raise RequestRefusal("not_host")

    def _seat_in_game(self, link: Connection) -> int:
        seat = self.ledger.room.seat_of(self._person(link).id)
        if self.ledger.match is None:
            raise RequestRefusal("no_game")
        if seat is None:
            raise RequestRefusal("not_seated")
        return seat
