"""Asking a person for one move, until they give one that the rules allow."""

from contextlib import suppress

from rich.text import Text

from cardshed.engine.refusal import Refusal, Unreadable, excerpt
from cardshed.games.coach import advise, explain_advice
from cardshed.games.narration import prompt
from cardshed.games.rules_page import rules_page
from cardshed.terminal.board import Board
from cardshed.terminal.keyboard import Keyboard
from cardshed.terminal.screen import ASKING, numbered
from cardshed.terminal.session import Session
from cardshed.text.catalogue import explain
from cardshed.text.layout import CARD
from cardshed.text.typed import read_words


class Turn:
    def __init__(self, session: Session, seat: int, board: Board, keyboard: Keyboard) -> None:
        self._session = session
        self._match = session.match
        self._seat = seat
        self._board = board
        self._screen = board.screen
        self._layout = board.layout
        self._keyboard = keyboard
        self._view = self._match.view(seat)
        self._moves = board.layout.in_order(self._match.legal_moves(seat))
        self._labels = numbered([board.label(move, self._view) for move in self._moves])

    def ask(self) -> str:
        """The chosen move. `quit` raises EOFError, as the end of input does."""
        self._show_table()
        while True:
            match words := read_words(self._keyboard.read_line(), self._layout.signs):
                case ["quit"]:
                    raise EOFError
                case ["hint"]:
                    self._show_hint()
                case ["rules"]:
                    self._show_rules()
                    self._show_choices()
                case [] if len(self._moves) == 1:
                    return self._moves[0]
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
        move = self._meant(words)
        if move is None:
            raise Unreadable("terminal-not-understood", given=excerpt(" ".join(words)))
        self._match.copy().play_move(self._seat, move)
        return move

    def _meant(self, words: list[str]) -> str | None:
        """A number alone picks from the list. One that is not on it may still be a rank."""
        if len(words) > 1 or not words[0].isdecimal():
            return self._layout.read(words, self._view, self._seat)
        if 1 <= int(words[0]) <= len(self._moves):
            return self._moves[int(words[0]) - 1]
        if CARD.fullmatch(words[0]):
            with suppress(Unreadable):
                if move := self._layout.read(words, self._view, self._seat):
                    return move
        raise Unreadable("terminal-no-such-choice", given=excerpt(words[0]), count=len(self._moves))

    def _show_table(self) -> None:
        title = self._screen.words(f"game-{self._match.rulebook.name}")
        if self._session.people > 1:
            title += f" · {self._layout.names[self._seat]}"
        self._screen.heading(title)
        self._board.draw(self._view, self._seat, self._match.blocked_cards(self._seat))
        self._screen.gap()
        self._show_choices()

    def _show_choices(self) -> None:
        screen, layout, moves = self._screen, self._layout, self._moves
        screen.write(prompt(self._view, moves, layout.names, self._seat, screen.lang), ASKING)
        screen.columns(self._labels)
        if len(moves) == 1:
            screen.tell("terminal-press-enter", "dim")
            return
        screen.tell("terminal-how-to-answer", "dim", name=layout.example(moves))
        by_number = {str(number): move for number, move in enumerate(moves, 1)}
        for move in moves:
            # A card, such as a 2, whose rank is the number of another choice.
            if by_number.get(layout.group(move.removeprefix("play ")), move) != move:
                screen.tell("terminal-number-or-card", "dim", example=layout.example([move]))
                return

    def _show_rules(self) -> None:
        screen = self._screen
        players, by_lot = self._match.state.players, not self._keyboard.is_timed
        for section in rules_page(
            self._match.rulebook, screen.lang, players=players, by_lot=by_lot
        ):
            screen.heading(section.title)
            for rule in section.paragraphs:
                text = rule.text
                if rule.kind != "rule":
                    text = f"{screen.words(f'rules-label-{rule.kind}')}: {text}"
                screen.write(text, "yellow" if rule.kind == "house" else "", "· ")
        screen.gap()

    def _show_hint(self) -> None:
        screen = self._screen
        advice = advise(self._match, self._seat, self._session.dice())
        lead = Text.assemble((screen.words("terminal-hint"), "bold green"), " ")
        screen.draw(lead + self._labels[self._moves.index(advice.move)])
        screen.write(explain_advice(advice, screen.lang), "green")
