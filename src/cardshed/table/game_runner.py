"""The game on the table as time passes: whose move it is, bots, timers and the race."""

from math import inf

from cardshed.bots.reactions import reaction_ms
from cardshed.engine.dice import Dice
from cardshed.engine.event import Event
from cardshed.engine.match import Match, deal_event, deal_match
from cardshed.engine.refusal import Refusal, Unreadable
from cardshed.engine.state import NOBODY
from cardshed.games.levels import make_bot
from cardshed.table import lobby, messages
from cardshed.table.events import BotJob
from cardshed.table.presence import Presence
from cardshed.table.race import Slaps
from cardshed.table.refusal import RequestRefusal
from cardshed.table.stored_table import PendingChange, StoredTable
from cardshed.table.turns import Turns, Wait

STAND_IN = "medium"  # plays for whoever is away, gone or out of time


class GameRunner:
    def __init__(self, stored: StoredTable, presence: Presence, dice: Dice, pace: float) -> None:
        self.turns = Turns(dice, pace)
        self.slaps = Slaps()
        self.jobs: list[BotJob] = []  # not yet handed to the driver
        self._stored = stored
        self._presence = presence
        self._dice = dice

    def deal(self) -> PendingChange:
        room = lobby.seated_for_deal(self._stored.room)
        match = deal_match(room.rulebook(), len(room.seats), self._dice)
        return PendingChange(room, match, [deal_event(match.start)], deals=True)

    def move(self, seat: int, version: int, move: str) -> PendingChange:
        """A person's move."""
        if not self._stored.choosing_since[seat] <= version <= self._stored.version:
            raise RequestRefusal("stale")
        try:
            change = self._play(f"{seat} {move}", [])
        except Refusal as refusal:
            code = "unreadable_move" if isinstance(refusal, Unreadable) else "illegal_move"
            raise RequestRefusal(code, refusal) from None
        self.turns.timed_out.discard(seat)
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
            self.turns.clear()
        self.plan(now, len(change.events) + 4 * change.deals, fresh=bool(change.moves))

    def plan(self, now: float, events: int = 0, fresh: bool = False) -> None:
        """Set the clocks for the game as it stands. With nobody here, they stop."""
        stored = self._stored
        if stored.match is None or not stored.playing or not self._presence.here:
            self.turns.clear()
            self.slaps.race = None
            return
        for seat, legal in enumerate(stored.legal):
            if legal:
                self._plan_seat(stored.match, seat, events, now)
            else:
                self.turns.forget(seat)
        if self.slaps.race is None and stored.match.chance_is_due():
            self._start_race(stored.match, not fresh, now)

    def next_wake(self) -> float:
        if self.slaps.race is not None:
            return self.slaps.race.ends_at()
        return min(map(Wait.ends_at, self.turns.waits.values())) if self.turns.waits else inf

    def wake(self, now: float) -> PendingChange | None:
        match, race = self._stored.match, self.slaps.race
        if match is None:
            return None
        if race is not None and race.ends_at() <= now:
            loser = race.loser(self._dice)
            times = [race.times.get(seat) for seat in range(match.state.players)]
            finish = Event({"type": "race", "times": times, "loser": loser})
            return self._play(self._luck(match, loser), [finish])
        for seat, wait in self.turns.waits.items():
            if wait.ends_at() <= now:
                if wait.timer:
                    self.turns.timed_out.add(seat)
                return self._play(self._bot_line(match, seat, wait), [])
        return None

    def _play(self, line: str, events: list[Event]) -> PendingChange:
        """A line, and whatever luck it calls for, played on a copy of the game."""
        room, before = self._stored.room, self._stored.match
        assert before is not None
        match = before.copy()
        events += match.narrate(line)
        while match.chance_is_due() and not self._is_race(match):
            events += match.narrate(self._luck(match))
        if match.state.over:
            room = lobby.after_game(room, match.winner())
        return PendingChange(room, match, events, match.moves[len(before.moves) :])

    def _luck(self, match: Match, loser: int = NOBODY) -> str:
        return match.chance_line(self._dice, loser)

    def _is_race(self, match: Match) -> bool:
        shared = any(person.shared for person in self._stored.room.seated())
        return bool(match.state.racers()) and not shared

    def _level(self, seat: int) -> str | None:
        """The bot that plays a seat, or None if its owner does."""
        person = self._stored.room.seated()[seat]
        stands_in = person.left or person.id in self._presence.played_by_bot
        return person.bot or (STAND_IN if stands_in else None)

    def _plan_seat(self, match: Match, seat: int, events: int, now: float) -> None:
        stored = self._stored
        level = self._level(seat) or (STAND_IN if seat in self.turns.timed_out else None)
        since, settings = stored.choosing_since[seat], stored.room.settings
        wait = self.turns.plan(seat, since, level, settings, events, now)
        if wait is None or level is None or len(stored.legal[seat]) == 1:
            return
        if make_bot(stored.room.game, level).searches():
            wait.thinking = True
            self.jobs.append(BotJob(match.record(), seat, level, since))

    def _bot_line(self, match: Match, seat: int, wait: Wait) -> str:
        if wait.answer in self._stored.legal[seat]:
            return f"{seat} {wait.answer}"
        game = match.rulebook.name
        bot = make_bot(game, wait.level or STAND_IN)
        if bot.searches():  # its answer did not come in time
            bot = make_bot(game, STAND_IN)
        return f"{seat} {bot.move(match, seat, self._dice)}"

    def _start_race(self, match: Match, again: bool, now: float) -> None:
        levels = {seat: self._level(seat) for seat in match.state.racers()}
        people = [seat for seat, level in levels.items() if level is None]
        bots = {seat: reaction_ms(level, self._dice) for seat, level in levels.items() if level}
        bots_done = now + self.turns.scaled(max(bots.values(), default=0))
        seconds = self._stored.room.settings.slap_seconds
        self.slaps.start(self._stored.moved_at, seconds, people, bots, bots_done, again, now)
