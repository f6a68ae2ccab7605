"""What the terminal needs from each game: a drawing, and its moves as people say them."""

from abc import ABC, abstractmethod
from collections.abc import Container, Sequence

from rich.text import Text

from cardshed.engine.event import Json
from cardshed.terminal.screen import ASKING, Screen, padded

BLOCKED = ("grey85", "grey35")  # the ink and paper of a card that cannot be played now
_WIDEST_NAME = 22  # leaves room for a seat's cards in 60 columns


class Board(ABC):
    """Moves are in the record's notation, without the seat. A view is the reader's own."""

    def __init__(self, screen: Screen, names: Sequence[str]) -> None:
        self.screen = screen
        self.names = names

    @abstractmethod
    def draw(self, view: Json, seat: int, blocked: Container[str]) -> None: ...

    @abstractmethod
    def label(self, move: str) -> Text: ...

    @abstractmethod
    def read(self, words: list[str], view: Json, seat: int) -> str:
        """The move that typed words mean, legal or not. Raises a Refusal if they mean none."""

    @abstractmethod
    def typed_form(self, move: str) -> str:
        """A short way to type a move."""

    def in_order(self, moves: list[str]) -> list[str]:
        """With the one that moves the game on first."""
        return moves

    def name_tags(self, marked: int | None) -> list[Text]:
        """Each seat's name at one width, with a pointer at the seat to move."""
        tags = [
            Text(f"▶ {name}", ASKING) if seat == marked else Text(f"  {name}")
            for seat, name in enumerate(self.names)
        ]
        for tag in tags:
            tag.truncate(_WIDEST_NAME + 2, overflow="ellipsis")
        widest = max(tag.cell_len for tag in tags)
        return [padded(tag, widest + 2) for tag in tags]


def chip(face: str, ink: str, paper: str) -> Text:
    """A card on one line. Its brackets melt into the paper, so they show only without colour."""
    edge = f"{paper} on {paper}"
    return Text.assemble(("[", edge), (face, f"bold {ink} on {paper}"), ("]", edge))
