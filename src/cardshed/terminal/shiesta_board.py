"""Shiesta in the terminal."""

import re
from collections.abc import Container
from itertools import groupby

from rich.text import Text

from cardshed.engine.event import Json
from cardshed.engine.refusal import Unreadable, excerpt
from cardshed.games.shiesta.text.narration import rank_phrase
from cardshed.terminal.board import BLOCKED, Board, chip
from cardshed.terminal.screen import padded, room_for
from cardshed.terminal.typed import Slip

_SUIT_SIGNS = str.maketrans("CDHS", "♣♦♥♠")
_PAPER = "grey93"
_CARD = re.compile("(10|[2-9JQKA])([CDHS]?)")
_CARDS = re.compile(f"(?:{_CARD.pattern} ?)+")
_PILE_SHOWN = 4
_ROW_WIDTH = 17  # three 10s


class ShiestaBoard(Board):
    def draw(self, view: Json, seat: int, blocked: Container[str]) -> None:
        self._draw_seats(view, seat, blocked)
        self.screen.gap()
        self._draw_piles(view)
        if view["hand"]:
            self.screen.gap()
            self.screen.write(self.screen.words("terminal-your-hand"), "dim", "  ")
            self._draw_hand(view["hand"], blocked)

    def label(self, move: str) -> Text:
        verb, *rest = move.split()
        if verb == "play":
            return _row(rest)
        if verb == "exchange":
            return Text(" ⇄ ").join(map(_light, rest))
        if verb == "flip":
            return Text(self.screen.words("terminal-choice-flip", place=int(rest[0])))
        return Text(self.screen.words(f"terminal-choice-{verb}"))

    def in_order(self, moves: list[str]) -> list[str]:
        by_rank = groupby(moves, key=lambda move: move[:6] if move.startswith("play") else move)
        largest_first = [move for _, sets in by_rank for move in reversed(list(sets))]
        return sorted(largest_first, key=lambda move: move != "ready")

    def typed_form(self, move: str) -> str:
        verb, *cards = move.split()
        if verb not in ("play", "exchange"):
            return self.screen.words(f"terminal-word-{verb}").split(",")[0]
        return cards[0].lower() if len(cards) == 1 else " ".join(card[:-1] for card in cards)

    def read(self, words: list[str], view: Json, seat: int) -> str:
        if words == ["flip"]:
            return "flip 0"
        if words[0] in ("ready", "pickup", "flip"):
            return " ".join(words)
        verb = "exchange" if view["ask"] == "exchange" else "play"
        named = words
        if words[0] in ("play", "exchange"):
            verb, named = words[0], words[1:]
        cards = " ".join(named).upper()
        if not _CARDS.fullmatch(cards):
            raise Unreadable(Slip.NOT_UNDERSTOOD, given=excerpt(" ".join(words)))
        wanted = ["".join(card) for card in _CARD.findall(cards)]
        hand, up = view["hand"], view["up"][seat]
        if verb == "play":
            return " ".join(["play", *self._find(wanted, hand + up)])
        if len(wanted) != 2:
            raise Unreadable(Slip.TWO_TO_EXCHANGE)
        given, taken = wanted
        if not (_among(given, hand) and _among(taken, up)) and (
            _among(taken, hand) and _among(given, up)
        ):
            given, taken = taken, given
        pair = self._find([given], hand + up) + self._find([taken], up + hand)
        return " ".join(["exchange", *pair])

    def _find(self, wanted: list[str], held: list[str]) -> list[str]:
        """Cards for those named only by rank. The engine judges those named in full."""
        found = [card for card in wanted if card[-1] in "CDHS"]
        spare = held.copy()
        for card in found:
            if card in spare:
                spare.remove(card)
        for rank in (card for card in wanted if card[-1] not in "CDHS"):
            if not (cards := _among(rank, spare)):
                count = len([card for card in wanted if card.startswith(rank)])
                raise Unreadable(Slip.NOT_HELD, cards=rank_phrase(rank, count, self.screen.lang))
            found.append(cards[0])
            spare.remove(cards[0])
        return found

    def _draw_seats(self, view: Json, reader: int, blocked: Container[str]) -> None:
        words = self.screen.words
        tags = self.name_tags(reader if view["ask"] else None)
        titles = (words(f"terminal-title-{place}") for place in ("hand", "up", "down"))
        widths = [tags[0].cell_len, 6, _ROW_WIDTH + 1, 0]
        rows = [[Text(), *(Text(title, "dim") for title in titles)]]
        for seat, tag in enumerate(tags):
            if seat in view["places"]:
                out = words("terminal-out", place=view["places"].index(seat) + 1)
                rows.append([tag, Text(out, "green")])
                continue
            hand = Text(f"{view['hand_sizes'][seat]:>3}")
            up = Text(" ").join(map(_light, view["up"][seat]))
            if seat == reader and not view["hand"]:
                up = _row(view["up"][seat], blocked)
            rows.append([tag, hand, up, Text("▒▒ " * view["down_sizes"][seat], "blue")])
        for row in rows:
            self.screen.draw(Text().join(map(padded, row, widths)))

    def _draw_piles(self, view: Json) -> None:
        words, pile = self.screen.words, view["pile"]
        shown = Text(words("terminal-pile", count=len(pile)) + " ")
        if len(pile) > _PILE_SHOWN:
            shown.append("… ")
        self.screen.flow([shown + _row(pile[-_PILE_SHOWN:], set(pile[:-1]) - set(pile[-1:]))])
        way = "terminal-way-down" if view["direction"] == 1 else "terminal-way-up"
        facts = (words("terminal-draw-pile", count=view["draw_size"]), words(way))
        self.screen.flow([Text(fact, "dim") for fact in facts], " · ")

    def _draw_hand(self, hand: list[str], blocked: Container[str]) -> None:
        """Equal cards stack, so any hand is at most thirteen of them."""
        lines = [Text("  ") for _ in range(3)]
        for _, cards in groupby(hand, key=lambda card: card[:-1]):
            stack = _stack(list(cards), blocked)
            if room_for(lines[0]) + room_for(stack[0]) > self.screen.width:
                self.screen.draw(Text("\n").join(lines))
                lines = [Text("  ") for _ in range(3)]
            lines = [line + part for line, part in zip(lines, stack, strict=True)]
        self.screen.draw(Text("\n").join(lines))


def _among(named: str, cards: list[str]) -> list[str]:
    return [card for card in cards if card.startswith(named)]


def _colours(card: str, blocked: Container[str]) -> tuple[str, str]:
    if card in blocked:
        return BLOCKED
    return ("red3" if card[-1] in "DH" else "grey0"), _PAPER


def _row(cards: list[str], blocked: Container[str] = ()) -> Text:
    return Text(" ").join(
        chip(card.translate(_SUIT_SIGNS), *_colours(card, blocked)) for card in cards
    )


def _light(card: str) -> Text:
    """A card with no paper, for rows that would run into the ones above and below."""
    face = (card.translate(_SUIT_SIGNS), "bold red" if card[-1] in "DH" else "bold")
    return padded(Text.assemble(("[", "dim"), face, ("]", "dim")), len("[10H]"))


def _stack(cards: list[str], blocked: Container[str]) -> list[Text]:
    paper = _colours(cards[0], blocked)[1]
    face = Text(" ", f"bold on {paper}")
    for card in cards:
        face.append(card.translate(_SUIT_SIGNS) + " ", _colours(card, blocked)[0])
    edge = "dim" if cards[0] in blocked else "green"
    across = "─" * len(face)
    return [
        Text.assemble((f"╭{across}╮", edge)),
        Text.assemble(("│", edge), face, ("│", edge)),
        Text.assemble((f"╰{across}╯", edge)),
    ]
