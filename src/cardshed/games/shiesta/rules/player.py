"""One seat's cards."""

from __future__ import annotations

from cardshed.engine.native import i64

from .packed import Hand


class Player:
    def __init__(self, down: list[int]) -> None:
        self.hand = Hand()
        self.up = Hand()
        self.down = down
        self.ready = False
        self.exchanges: i64 = 0
        self._places: i64 = 0  # the row as it was laid out: each card, plus one, in a byte

    def lay_up(self, card: i64) -> None:
        self._places |= (card + 1) << (8 * self.up.size)
        self.up.add(card)

    def exchange(self, given: i64, taken: i64) -> None:
        self.hand.remove(given)
        self.up.remove(taken)
        self.hand.add(taken)
        self.up.add(given)
        self.exchanges += 1
        shift: i64 = 0
        while self._places >> shift & 255 != taken + 1:
            shift += 8
        self._places += (given - taken) << shift

    def row(self) -> list[int]:
        """The face-up cards in their places."""
        row: list[int] = []
        places = self._places
        while places:
            row.append((places & 255) - 1)
            places >>= 8
        if len(row) > self.up.size:
            for card in row.copy():
                if row.count(card) > self.up.copies(card):
                    row.remove(card)
        return row

    def source(self) -> Hand:
        """Where the next card must come from. If that is empty too, it is flipped blind."""
        return self.hand if self.hand.size else self.up

    def is_out(self) -> bool:
        return self.hand.size == 0 and self.up.size == 0 and not self.down

    def copy(self) -> Player:
        twin = Player(self.down.copy())
        twin.hand.fill_from(self.hand)
        twin.up.fill_from(self.up)
        twin.ready = self.ready
        twin.exchanges = self.exchanges
        twin._places = self._places
        return twin


def player_holding(hand: list[int], up: list[int], down: list[int]) -> Player:
    player = Player(down)
    for card in hand:
        player.hand.add(card)
    for card in up:
        player.lay_up(card)
    return player
