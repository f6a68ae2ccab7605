"""How Shiesta's table and moves are shown in text, and typed."""

import re
from collections.abc import Sequence
from itertools import groupby

from cardshed.engine.event import Json
from cardshed.engine.refusal import Unreadable
from cardshed.text.layout import CARD, Face, Fact, Layout

from .rules.house_rules import ROW
from .text.narration import some_of

_CARDS = re.compile(f"(?:{CARD.pattern} ?)+")
_MARK_SIGNS = {"pickup": "↑", "mirror": "●", "lower": "↓", "skip": "▶", "reverse": "⇄", "burn": "×"}


class ShiestaLayout(Layout):
    row_size = ROW
    signs = "⇄"
    mark_signs = _MARK_SIGNS

    def rows(self, view: Json, seat: int) -> dict[str, list[str] | int]:
        return {"up": view["up"][seat], "down": view["down_sizes"][seat]}

    def status(self, view: Json, seat: int) -> str:
        places = view["places"]
        return self.say("terminal-out", place=places.index(seat) + 1) if seat in places else ""

    def facts(self, view: Json) -> list[Fact]:
        if view["direction"] == 1:
            facts = [Fact("", self.say("terminal-way-down"))]
        else:
            facts = [Fact("anticlockwise", self.say("terminal-way-up"))]
        counting = [card for card in view["pile"] if card[:-1] == view["to_beat"]]
        if counting and counting[-1] != view["pile"][-1]:  # it is under see-through cards
            facts.append(Fact("", self.say("terminal-card-that-counts"), self.face(counting[-1])))
        return facts

    def label(self, move: str, view: Json) -> Sequence[Face | str]:
        match move.split():
            case ["exchange", *cards]:
                given, taken = (self.face(card)._replace(paper="") for card in cards)
                return [given, "⇄", taken]
            case ["flip", place]:
                return [self.say("terminal-choice-flip", place=int(place))]
            case ["play", *cards] if view["ask"] == "take_up":
                return [self.say("terminal-choice-take-up"), *map(self.face, cards)]
            case [verb]:
                return [self.say(f"terminal-choice-{verb}")]
        return super().label(move, view)

    def in_order(self, moves: list[str]) -> list[str]:
        by_rank = groupby(moves, key=lambda move: move[:6] if move.startswith("play") else move)
        largest_first = [move for _, sets in by_rank for move in reversed(list(sets))]
        return sorted(largest_first, key=lambda move: move != "ready")

    def example(self, moves: list[str]) -> str:
        verb, *cards = next(move for move in moves if move != "ready").split()
        if verb not in ("play", "exchange"):
            return self.say(f"terminal-word-{verb}").split(",")[0]
        return cards[0].lower() if len(cards) == 1 else " ".join(map(self.group, cards))

    def read(self, words: list[str], view: Json, seat: int) -> str | None:
        if view["ask"] == "take_up" and words[0] == "pickup" and words[1:]:
            words = words[1:]
        if words[0] in ("ready", "pickup", "flip"):
            return "flip 0" if words == ["flip"] else " ".join(words)
        verb = "exchange" if view["ask"] == "exchange" else "play"
        if words[0] in ("play", "exchange"):
            verb, *words = words
        cards = " ".join(words).upper()
        if not _CARDS.fullmatch(cards):
            return None
        wanted = ["".join(card) for card in CARD.findall(cards)]
        hand, up = view["hand"], view["up"][seat]
        if verb == "play":
            return " ".join(["play", *self._find(wanted, hand + up)])
        if len(wanted) != 2:
            raise Unreadable("terminal-two-to-exchange")
        # They may be named in either order.
        pairs = [(a, b) for a, b in (wanted, wanted[::-1]) if _among(a, hand) and _among(b, up)]
        given, taken = pairs[0] if pairs else wanted
        pair = self._find([given], hand + up) + self._find([taken], up + hand)
        return " ".join(["exchange", *pair])

    def _find(self, wanted: list[str], held: list[str]) -> list[str]:
        """Cards for those named only by rank. The engine judges those named in full."""
        found = [card for card in wanted if card[-1] in "CDHS"]
        for rank in (card for card in wanted if card[-1] not in "CDHS"):
            spare = [card for card in _among(rank, held) if held.count(card) > found.count(card)]
            if not spare:
                cards = self.say("shiesta-set", **some_of(rank, len(_among(rank, wanted))))
                raise Unreadable("terminal-not-held", cards=cards)
            found.append(spare[0])
        return found


def _among(named: str, cards: list[str]) -> list[str]:
    return [card for card in cards if card.startswith(named)]


LAYOUT = ShiestaLayout
