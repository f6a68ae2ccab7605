"""Runs a game at one keyboard: who moves next, what is told, and whose hand may be on screen."""

import random
import time
from collections.abc import Callable, Iterable, Mapping

from cardshed.bots.search import NO_LIMIT
from cardshed.engine.event import Event
from cardshed.engine.state import CHANCE, NOBODY
from cardshed.games.guests import Guest, GuestFailed, failure_in, guest_move
from cardshed.games.levels import make_bot
from cardshed.games.narration import layout_of, result, tell_all
from cardshed.terminal.board import Board
from cardshed.terminal.keyboard import Keyboard
from cardshed.terminal.screen import ASKING, Screen
from cardshed.terminal.session import Session
from cardshed.terminal.slap import KeyboardRace, slap_keys
from cardshed.terminal.turn import Turn
from cardshed.text.house_rules import differences
from cardshed.text.typed import read_words

_RETOLD = 8  # sentences, for someone who comes back to the keyboard

# Seconds. They vary, so that a slap cannot be timed by rhythm.
_BOT_PAUSE = (0.6, 1.2)
_BEFORE_SHARED_SLAP = (1.2, 3.0)
_AFTER_SLAP = 0.8
_LONGEST_THOUGHT = 2.0


class GameLoop:
    def __init__(
        self,
        session: Session,
        screen: Screen,
        keyboard: Keyboard,
        pace: float,
        guests: Mapping[str, Guest],
    ) -> None:
        self._session = session
        self._match = session.match
        self._game = session.match.rulebook.name
        self._screen = screen
        self._keyboard = keyboard
        self._names = session.names()
        layout = layout_of(self._game, self._names, screen.lang)
        self._board = Board(screen, layout, session.match.rulebook.marks)
        self._bots = session.bots()
        self._guests = guests
        self._pace = pace
        self._shared = session.people > 1
        # The seat whose secrets may be shown now, and the first event that each has yet to be told.
        self._reader: int | None = None if self._shared else 0
        self._told_from = [0] * session.people
        self._raced: dict[Event, bool] = {}  # not known for those from before a break
        self._match.keep_history()

    def play(self, before_asking: Callable[[], object]) -> None:
        """To the end of the game. Leaving early raises EOFError or KeyboardInterrupt.

        A user's bot that fails raises a Refusal.
        """
        self._welcome()
        while not self._match.state.over:
            seat = self._match.state.actor()
            raced = False
            if seat == CHANCE:
                raced = bool(self._match.state.racers()) and self._keyboard.is_timed
                line = self._chance()
            elif seat < self._session.people:
                before_asking()
                self._hand_keyboard_to(seat)
                line = f"{seat} {Turn(self._session, seat, self._board, self._keyboard).ask()}"
            else:
                if self._bots[seat] in self._guests:  # it could end this process
                    before_asking()
                line = self._bot_move(seat)
            events = self._match.narrate(line)
            self._raced |= dict.fromkeys(events, raced)
            self._screen.write(" ".join(self._sentences(events)))
        self._show_result()

    def _welcome(self) -> None:
        screen, book = self._screen, self._match.rulebook
        game = screen.words(f"game-{self._game}")
        screen.tell("terminal-welcome", "bold", game=game, name=", ".join(self._names))
        if self._guests or len(set(self._bots.values())) > 1:
            bots = (f"{self._names[seat]} ({bot})" for seat, bot in self._bots.items())
            screen.tell("terminal-bots", name=", ".join(bots))
        screen.tell("terminal-commands")
        if book.rules:
            screen.tell("terminal-house-rules")
            for sentence in differences(book, screen.lang):
                screen.write(sentence, "yellow", "· ")
        can_race = book.has_races and self._match.state.players > 2
        if can_race and self._keyboard.is_timed and not self._shared:
            screen.tell("terminal-slap-warning")
        if not self._shared:
            screen.gap()
            self._retell(0)

    def _bot_move(self, seat: int) -> str:
        self.cover_hand()
        together = self._match.state.moves_together()
        started = time.perf_counter()
        line = f"{seat} {self._choose(seat)}"
        # Nobody waits for a bot where all move at once, or when only bots are left.
        if not together and not self._people_are_out():
            thought = time.perf_counter() - started
            self._keyboard.pause(random.uniform(*_BOT_PAUSE) * self._pace - thought)
        return line

    def _choose(self, seat: int) -> str:
        name, dice = self._bots[seat], self._session.dice()
        if guest := self._guests.get(name):
            try:
                return guest_move(guest, self._match, seat, dice)
            except GuestFailed as failure:
                raise failure_in(self._screen.lang, guest, failure) from None
        hurried = self._keyboard.is_timed and ":" not in name
        bot = make_bot(self._game, name, _LONGEST_THOUGHT if hurried else NO_LIMIT)
        return bot.move(self._match, seat, dice)

    def _people_are_out(self) -> bool:
        places = self._match.places()
        return all(seat in places for seat in range(self._session.people))

    def _chance(self) -> str:
        dice, racers = self._session.dice(), self._match.state.racers()
        if racers and not self._keyboard.is_timed:
            self._screen.tell("terminal-slap-by-lot", "dim")
        if not racers or not self._keyboard.is_timed:
            return self._match.chance_line(dice)
        race = KeyboardRace(self._screen, self._keyboard, self._names)
        keys = slap_keys([seat for seat in racers if seat < self._session.people])
        if self._shared:
            # The others have been looking away, so they are called back first.
            self.cover_hand()
            race.show_keys(keys)
            self._wait_for_enter("terminal-slap-get-ready")
            self._keyboard.pause(random.uniform(*_BEFORE_SHARED_SLAP) * self._pace)
        loser = race.run(racers, keys, self._bots, dice)
        self._keyboard.pause(_AFTER_SLAP * self._pace)  # a second press must not play a card
        self._keyboard.stray.clear()  # nor count as early for the next race
        return self._match.chance_line(dice, loser)

    def _hand_keyboard_to(self, seat: int) -> None:
        if seat == self._reader:
            return
        self.cover_hand()
        self._screen.gap()
        self._wait_for_enter("terminal-hand-over", name=self._names[seat])
        self._reader = seat
        self._wipe_and_retell(seat)
        self._told_from[seat] = len(self._match.history())

    def cover_hand(self) -> None:
        """Where people share the keyboard, leave nobody's secrets on the screen."""
        if self._shared and self._reader is not None:
            seat, self._reader = self._reader, None
            self._wipe_and_retell(seat)

    def _wipe_and_retell(self, seat: int) -> None:
        if self._keyboard.has_people:
            self._screen.wipe()
            self._retell(self._told_from[seat])

    def _wait_for_enter(self, message: str, **facts: str) -> None:
        if self._keyboard.has_people:
            self._screen.tell(message, ASKING, **facts)
            if read_words(self._keyboard.read_line()) == ["quit"]:
                raise EOFError

    def _retell(self, first: int) -> None:
        for sentence in self._sentences(self._match.history()[first:])[-_RETOLD:]:
            self._screen.write(sentence)

    def _sentences(self, events: Iterable[Event]) -> list[str]:
        seen = (it.facts_for(self._reader) | {"raced": self._raced.get(it)} for it in events)
        return tell_all(self._game, seen, self._names, self._reader, self._screen.lang)

    def _show_result(self) -> None:
        screen, match = self._screen, self._match
        reader = None if self._shared else 0
        screen.heading(screen.words("terminal-game-over"))
        self._board.draw(match.view(None), NOBODY, ())
        screen.gap()
        places = match.places()
        ending = result(match.winner(), self._names, reader, screen.lang, places)
        screen.write(ending, "bold green", "★ ")
