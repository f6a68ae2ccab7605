"""The game on the table as time passes: whose move it is, bots, timers and the race."""

import secrets
from collections.abc import Collection
from contextlib import suppress
from math import inf

from cardshed.bots.reactions import reaction_ms
from cardshed.engine.dice import Dice
from cardshed.engine.event import Event, Json
from cardshed.engine.match import Match, deal_event, deal_match
from cardshed.engine.refusal import Refusal, Unreadable
from cardshed.games.levels import LEVELS, make_bot
from cardshed.table import messages, seating
from cardshed.table.events import BotJob
from cardshed.table.first_player import loser_of
from cardshed.table.pace import LastMove
from cardshed.table.presence import Presence
from cardshed.table.race import Slaps
from cardshed.table.refusal import RequestRefusal
from cardshed.table.stored_table import PendingChange, StoredTable
from cardshed.table.turns import Turns, Wait

STAND_IN = "medium"  # plays for whoever is away, gone or out of time


class GameRunner:
    def __init__(
        self,
        stored: StoredTable,
        presence: Presence,
        dice: Dice,
        pace: float,
        guests: tuple[str, ...],
    ) -> None:
        self.guests = guests
        self.turns = Turns(dice, pace)
        self.slaps = Slaps()
        self.jobs: list[BotJob] = []  # not yet handed to the driver
        self._stored = stored
        self._presence = presence
        self._dice = dice

    def deal(self, only_here: bool) -> PendingChange:
        without = self._presence.away_since if only_here else ()
        room = seating.seated_for_deal(self._stored.room, self._presence.played_by_bot, without)
        match = deal_match(room.rulebook(), len(room.seats), self._dice)
        return PendingChange(room, match, [deal_event(match.start)], deals=True)

    def move(self, seat: int, version: int, move: str) -> PendingChange:
        """A person's move."""
        if not self._stored.choosing_since[seat] <= version <= self._stored.version:
            raise RequestRefusal("stale")
        try:
            return self._change(*self._play(f"{seat} {move}"))
        except Refusal as refusal:
            code = "unreadable_move" if isinstance(refusal, Unreadable) else "illegal_move"
            raise RequestRefusal(code, refusal) from None

    def play_to_the_end(self) -> PendingChange:
        match = self._copy()
        while not match.state.over:
            seat = match.state.actor()
            if match.chance_is_due():
                match.settle(self._dice)
            else:
                match.play(self._bot_line(match, seat, self._level(seat)))
        change = self._change(match, [Event({"type": "end", "winner": match.winner()})])
        change.skips = change.by_bot = True
        return change

    def slap(self, seat: int, slap: messages.Slap, allowance: float, now: float) -> None:
        if slap.version > self._stored.version:
            raise RequestRefusal("stale")
        self.slaps.slap(seat, slap.version, slap.reaction_ms, allowance, now)

    def follow(self, change: PendingChange, now: float) -> None:
        """Catch up with a change that has been stored."""
        if change.is_checkpoint or change.moves:
            self.slaps.end(self._stored.version, now)
        if change.is_checkpoint:
            self.turns.waits.clear()
        self.plan(now, change)

    def plan(self, now: float, change: PendingChange | None = None) -> None:
        """Set the clocks for the game as it stands. With nobody here, all but a race's stop."""
        stored = self._stored
        if stored.match is None or not stored.playing or not self._presence.could_host:
            self.turns.waits.clear()
            return
        for seat, legal in enumerate(stored.legal):
            if legal and (stored.room.settings.turn_seconds or self._level(seat)):
                self._plan_seat(stored.match, seat, self._last_move(change), now)
            else:
                self.turns.waits.pop(seat, None)
        if self.slaps.race is None and stored.match.chance_is_due():
            self._start_race(stored.match, not (change and change.moves), now)
        if (race := self.slaps.race) and self._cannot_race(set(race.deadlines) - set(race.shown)):
            race.is_by_lot = True

    def allow_for_stall(self, seconds: float, now: float) -> None:
        self.turns.add_time(seconds, now)
        if self.slaps.race is not None:
            self.slaps.race.add_time(seconds)

    def next_wake(self) -> float:
        if self.slaps.race is not None:
            return self.slaps.race.ends_at()
        return min(map(Wait.ends_at, self.turns.waits.values())) if self.turns.waits else inf

    def wake(self, now: float) -> PendingChange | None:
        match, race = self._stored.match, self.slaps.race
        if match is None:
            return None
        if race is not None and race.is_by_lot:
            return self._change(*self._play(match.chance_line(self._dice)))
        if race is not None and race.ends_at() <= now:
            loser = race.loser(self._dice)
            times = [race.times.get(seat) for seat in range(match.state.players)]
            note = {"type": "race", "times": times, "loser": loser}
            return self._change(*self._play(match.chance_line(self._dice, loser)), note)
        for seat, wait in self.turns.waits.items():
            if wait.ends_at() > now:
                continue
            if wait.timer:
                change = self._time_out(match, seat)
            else:
                change = self._change(*self._play_for(match, seat, wait))
            change.by_bot = seat not in self._stored.bot_seats
            return change
        return None

    def _play_for(self, match: Match, seat: int, wait: Wait) -> tuple[Match, list[Event]]:
        if wait.answer is not None:
            with suppress(Refusal):
                return self._play(f"{seat} {wait.answer}")
        return self._play(self._bot_line(match, seat, wait.level))

    def _time_out(self, before: Match, seat: int) -> PendingChange:
        """Where all choose at once, a seat's moves until it is done are one decision."""
        match, events = self._play(self._bot_line(before, seat, None))
        while before.state.moves_together() and match.state.moves_together():
            if not match.legal_moves(seat):
                break
            events += match.narrate(self._bot_line(match, seat, None))
        return self._change(match, events, {"type": "timeout", "seat": seat})

    def _copy(self) -> Match:
        assert self._stored.match is not None
        return self._stored.match.copy()

    def _play(self, line: str) -> tuple[Match, list[Event]]:
        """A line, and whatever luck it calls for, played on a copy of the game."""
        match = self._copy()
        events = match.narrate(line)
        while match.chance_is_due():
            racers = match.state.racers()
            if racers and not self._cannot_race(racers):
                break
            events += match.narrate(match.chance_line(self._dice))
        return match, events

    def _change(self, match: Match, events: list[Event], note: Json | None = None) -> PendingChange:
        room, before = self._stored.room, self._stored.match
        assert before is not None
        game_id = None
        if match.state.over:
            room = seating.after_game(room, match.winner(), loser_of(match))
            game_id = None if room.practice else secrets.token_hex(16)
        if note is not None:
            events = [Event(note), *events]
        moves = match.moves[len(before.moves) :]
        return PendingChange(room, match, events, moves, note=note, game_id=game_id)

    def _cannot_race(self, racers: Collection[int]) -> bool:
        seats, presence = self._stored.room.seats, self._presence
        if racers and any(person in presence.sharing for person in seats):
            return True
        return any(seats[seat] in presence.covered for seat in racers)

    def _level(self, seat: int) -> str | None:
        """The bot that plays a seat, or None if its owner does."""
        room = self._stored.room
        if seat in self._stored.human_seats:
            return STAND_IN if room.seats[seat] in self._presence.played_by_bot else None
        return room.seated()[seat].bot or STAND_IN

    def _last_move(self, change: PendingChange | None) -> LastMove:
        if change is None:
            return LastMove()
        mover = change.events[0].public.get("seat") if change.events else None
        people = [seat for seat, one in enumerate(self._stored.room.seated()) if not one.bot]
        is_own = people == [mover] and change.note is None and self._level(people[0]) is None
        goes_on = mover is not None and bool(self._stored.legal[mover])
        return LastMove(len(change.events) + 4 * change.deals, not (is_own or goes_on))

    def _plan_seat(self, match: Match, seat: int, last: LastMove, now: float) -> None:
        stored = self._stored
        level = self._level(seat)
        since, settings = stored.choosing_since[seat], stored.room.settings
        searches = level is not None and _needs_a_worker(stored.room.game, level)
        wait = self.turns.plan(seat, since, level, searches, settings, last, now)
        self.turns.cover(seat, stored.room.seats[seat] in self._presence.covered, now)
        if wait is not None and level is not None and searches and len(stored.legal[seat]) > 1:
            wait.thinking = True
            self.jobs.append(BotJob(match.record(), seat, level, since))

    def _bot_line(self, match: Match, seat: int, level: str | None) -> str:
        """A move that needs no time for thought."""
        game = match.rulebook.name
        bot = make_bot(game, STAND_IN if level is None or _needs_a_worker(game, level) else level)
        return f"{seat} {bot.move(match, seat, self._dice)}"

    def _start_race(self, match: Match, again: bool, now: float) -> None:
        levels = {seat: self._level(seat) for seat in match.state.racers()}
        people = [seat for seat, level in levels.items() if level is None]
        bots = {seat: reaction_ms(level, self._dice) for seat, level in levels.items() if level}
        bots_done = now + self.turns.scaled(max(bots.values(), default=0))
        seconds = self._stored.room.settings.slap_seconds
        self.slaps.start(self._stored.moved_at, seconds, people, bots, bots_done, again, now)


def _needs_a_worker(game: str, level: str) -> bool:
    return level not in LEVELS or make_bot(game, level).searches()
