"""Asking a person for one move, until they give one that the rules allow."""

from contextlib import suppress

from rich.text import Text

from cardshed.engine.refusal import Refusal, Unreadable, excerpt
from cardshed.games.coach import advise, explain_advice
from cardshed.games.narration import prompt
from cardshed.games.shiesta.rules.cards import RANK_NAMES
from cardshed.terminal.board import Board
from cardshed.terminal.keyboard import Keyboard
from cardshed.terminal.rules import show_rules
from cardshed.terminal.screen import ASKING, numbered
from cardshed.terminal.session import Session
from cardshed.terminal.typed import Slip, read_words
from cardshed.text.catalogue import explain


class Turn:
    def __init__(self, session: Session, seat: int, board: Board, keyboard: Keyboard) -> None:
        self._session = session
        self._match = session.match
        self._seat = seat
        self._board = board
        self._screen = board.screen
        self._keyboard = keyboard
        self._view = self._match.view(seat)
        self._moves = board.in_order(self._match.legal_moves(seat))

    def ask(self) -> str:
        """The line of the chosen move. `quit` raises EOFError, as the end of input does."""
        self._show_table()
        while True:
            match words := read_words(self._keyboard.read_line()):
                case ["quit"]:
                    raise EOFError
                case ["hint"]:
                    self._show_hint()
                case ["rules"]:
                    show_rules(self._match.rulebook, self._screen)
                    self._screen.gap()
                    self._show_choices()
                case [] if len(self._moves) == 1:
                    return f"{self._seat} {self._moves[0]}"
                case [] | ["help"]:
                    self._screen.tell("terminal-help")
                    self._show_choices()
                case _:
                    try:
                        return self._checked(words)
                    except Refusal as refusal:
                        self._screen.write(explain(refusal, self._screen.lang), "bold red")
                        self._show_choices()

    def _checked(self, words: list[str]) -> str:
        line = f"{self._seat} {self._meant(words)}"
        self._match.copy().play(line)
        return line

    def _meant(self, words: list[str]) -> str:
        """A number alone picks from the list. One that is not on it may still be a card."""
        if len(words) > 1 or not words[0].isdecimal():
            return self._board.read(words, self._view, self._seat)
        if 1 <= int(words[0]) <= len(self._moves):
            return self._moves[int(words[0]) - 1]
        if words[0] in RANK_NAMES:
            with suppress(Unreadable):
                return self._board.read(words, self._view, self._seat)
        raise Unreadable(Slip.NO_SUCH_CHOICE, given=excerpt(words[0]), count=len(self._moves))

    def _show_table(self) -> None:
        title = self._screen.words(f"game-{self._match.rulebook.name}")
        if self._session.people > 1:
            title += f" · {self._board.names[self._seat]}"
        self._screen.heading(title)
        self._board.draw(self._view, self._seat, self._match.blocked_cards(self._seat))
        self._screen.gap()
        self._show_choices()

    def _show_choices(self) -> None:
        screen, board, moves = self._screen, self._board, self._moves
        screen.write(prompt(self._view, moves, board.names, self._seat, screen.lang), ASKING)
        screen.columns(numbered([board.label(move) for move in moves]))
        if len(moves) == 1:
            screen.tell("terminal-press-enter", "dim")
            return
        example = moves[1] if moves[0] == "ready" else moves[0]
        screen.tell("terminal-how-to-answer", "dim", name=board.typed_form(example))
        if twin := self._card_like_a_number():
            screen.tell("terminal-number-or-card", "dim", example=board.typed_form(twin))

    def _card_like_a_number(self) -> str | None:
        """A play, such as that of a 2, whose rank is the number of another choice."""
        others = {str(number): move for number, move in enumerate(self._moves, 1)}
        for move in self._moves:
            if others.get(move.removeprefix("play ")[:-1], move) != move:
                return move
        return None

    def _show_hint(self) -> None:
        screen = self._screen
        advice = advise(self._match, self._seat, self._session.dice())
        labels = numbered([self._board.label(move) for move in self._moves])
        lead = Text.assemble((screen.words("terminal-hint"), "bold green"), " ")
        screen.draw(lead + labels[self._moves.index(advice.move)])
        screen.write(explain_advice(advice, screen.lang), "green")
