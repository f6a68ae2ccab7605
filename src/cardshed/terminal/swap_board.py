"""SWAP! in the terminal."""

from collections import Counter
from collections.abc import Container
from itertools import groupby

from rich.text import Text

from cardshed.engine.event import Json
from cardshed.engine.refusal import Unreadable, excerpt
from cardshed.games.swap.rules.cards import CARD_NAMES
from cardshed.terminal.board import BLOCKED, Board, chip
from cardshed.terminal.typed import Slip, read_words

# A shape for each colour, since red and green can look alike.
_SHAPES = {"blue": "■", "green": "▲", "purple": "◆", "red": "●", "swap": "⇄"}
_PAPERS = {
    "blue": "dodger_blue3",
    "green": "green4",
    "purple": "dark_violet",
    "red": "red3",
    "swap": "gold1",
}
_ACTIONS = ("slap", "switch", "super")
_MOST_BACKS = 20


class SwapBoard(Board):
    def draw(self, view: Json, seat: int, blocked: Container[str]) -> None:
        screen, words = self.screen, self.screen.words
        tags = self.name_tags(seat if view["ask"] else None)
        for tag, size in zip(tags, view["hand_sizes"], strict=True):
            backs = ("▒" * min(size, _MOST_BACKS), "blue")
            screen.draw(Text.assemble(tag, f"{size:>2} ", backs))
        screen.gap()
        top = Text(words("terminal-pile", count=len(view["pile"])) + " ")
        middle = [top + self._card(view["pile"][-1])]
        if view["colour"]:
            middle.append(Text(words("terminal-colour") + " ") + self._card(view["colour"]))
        screen.flow(middle, "   ")
        screen.write(words("terminal-draw-pile", count=view["draw_size"]), "dim", "  ")
        if view["hand"]:
            screen.gap()
            screen.write(words("terminal-your-hand"), "dim", "  ")
            self._draw_hand(view["hand"], blocked if view["ask"] in ("play", "drawn") else ())

    def label(self, move: str) -> Text:
        verb, _, word = move.partition(" ")
        if verb in ("play", "colour"):
            return self._card(word)
        if verb == "with":
            return Text(self.names[int(word)])
        if verb == "pass":
            return Text(self.screen.words(f"terminal-choice-{word}"))
        return Text(self.screen.words("terminal-choice-draw"))

    def in_order(self, moves: list[str]) -> list[str]:
        return sorted(moves, key=lambda move: (move == "draw", move == "play swap"))

    def typed_form(self, move: str) -> str:
        verb, _, word = move.partition(" ")
        if verb == "with":
            return self.names[int(word)]
        spoken = (self.screen.words(f"terminal-word-{part}") for part in (word or verb).split("-"))
        return " ".join(ways.split(",")[0] for ways in spoken)

    def read(self, words: list[str], view: Json, seat: int) -> str:
        other = self._seat_named(words[1:] if words[0] == "with" else words)
        if other is not None and view["ask"] == "with":
            return f"with {other}"
        if words[0] in ("draw", "colour", "pass", "with"):
            return " ".join(words)
        if words in (["left"], ["right"]):
            return f"pass {words[0]}"
        card = "-".join(word for word in words if word not in ("play", "card"))
        if card in _ACTIONS:
            return "play " + self._only(card, view)
        if card in CARD_NAMES:
            names_colour = view["ask"] in ("colour", "switch") and card in _SHAPES.keys() - {"swap"}
            return f"colour {card}" if names_colour else f"play {card}"
        if other is not None:
            return f"with {other}"
        raise Unreadable(Slip.NOT_UNDERSTOOD, given=excerpt(" ".join(words)))

    def _seat_named(self, words: list[str]) -> int | None:
        spoken = [read_words(name) for name in self.names]
        return spoken.index(words) if words in spoken else None

    def _only(self, action: str, view: Json) -> str:
        """The card meant by `slap` with no colour: the current colour's, or the only one held."""
        held = {card for card in view["hand"] if card.endswith(action)}
        current = f"{view['colour'] or 'red'}-{action}"
        if current in held or not held:
            return current
        if len(held) > 1:
            raise Unreadable(Slip.WHICH_COLOUR, example=self.typed_form(f"play {min(held)}"))
        return str(held.pop())

    def _draw_hand(self, hand: list[str], blocked: Container[str]) -> None:
        counts = Counter(hand)
        for _, cards in groupby(counts, key=lambda card: card.split("-")[0]):
            self.screen.flow([self._card(card, counts[card], card in blocked) for card in cards])

    def _card(self, card: str, count: int = 1, blocked: bool = False) -> Text:
        colour = card.split("-")[0]
        plain = card == colour != "swap"
        name = self.screen.words(f"colour-{card}" if plain else f"card-{card}")
        face = f"{_SHAPES[colour]} {name}" + (f" ×{count}" if count > 1 else "")
        if blocked:
            dull = chip(face, *BLOCKED)
            dull.stylize(f"bright_white on {_PAPERS[colour]}", 1, 2)
            return dull
        return chip(face, "grey0" if card == "swap" else "grey100", _PAPERS[colour])
