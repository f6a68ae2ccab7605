"""Cards that a seat has not seen: what each may be, and ways of dealing them that agree.

A set of cards is a number with a bit for each card.
"""

from __future__ import annotations

from typing import Final

from cardshed.engine.dice import Dice
from cardshed.engine.native import i64

_ODDS: Final = 24  # against a card that its holder would probably have played differently


class HiddenCards:
    """The cards in one hand that a seat has not seen, oldest first.

    Each has the set of cards that the rules allow it to be, and the smaller set that it is likely
    to be if its holder plays sensibly. Each also has a number, by which a sample finds out what was
    dealt or drawn. Unless it is given one, that is how many came before it.
    """

    def __init__(
        self, possible: list[int], likely: list[int], numbers: list[int] | None = None
    ) -> None:
        self.possible = possible
        self.likely = likely
        self.numbers = list(range(len(possible))) if numbers is None else numbers
        self.turned: list[tuple[int, int]] = []  # each number and its card; copies share the list

    def copy(self) -> HiddenCards:
        twin = HiddenCards(self.possible.copy(), self.likely.copy(), self.numbers.copy())
        twin.turned = self.turned
        return twin

    def add(self, possible: i64, likely: i64, number: int | None = None) -> None:
        self.numbers.append(len(self.numbers) + len(self.turned) if number is None else number)
        self.possible.append(possible)
        self.likely.append(likely)

    def remove(self, place: i64) -> None:
        self.possible.pop(place)
        self.likely.pop(place)
        self.numbers.pop(place)

    def rule_out(self, cards: i64) -> None:
        self.possible = [each & ~cards for each in self.possible]

    def doubt(self, cards: i64) -> None:
        """A card that was expected to be one of these may now be any other."""
        self.likely = [each & ~cards or ~cards for each in self.likely]

    def expect(self, cards: i64, count: i64) -> None:
        """Make it likely that at least `count` are among some cards, as far as others allow."""
        places = [at for at, each in enumerate(self.likely) if each & self.possible[at] & cards]
        places.sort(key=lambda at: self.likely[at] & ~cards != 0)
        for place in places[: max(0, count)]:
            self.likely[place] &= cards

    def turn_over(self, card: i64) -> bool:
        """Take away one that can be this card, or say that none can.

        The one of which most is known goes, so that nothing true is ruled out of the others.
        """
        best: i64 = -1
        for place in range(len(self.possible)):
            possible: i64 = self.possible[place]
            if possible >> card & 1 and (best < 0 or self._suits_better(place, best, card)):
                best = place
        if best >= 0:
            self.turned = [*self.turned, (self.numbers[best], int(card))]
            self.remove(best)
        return best >= 0

    def _suits_better(self, place: i64, rival: i64, card: i64) -> bool:
        if self.possible[place] != self.possible[rival]:
            return self.possible[place] & ~self.possible[rival] == 0
        mine: i64 = self.likely[place]
        theirs: i64 = self.likely[rival]
        if _has(mine, card) != _has(theirs, card):
            return _has(mine, card) == 1
        return _has(mine, card) == 1 and mine != theirs and mine & ~theirs == 0


class Unseen:
    """An order of the unseen cards, which starts with one card for each hidden card."""

    def __init__(self, cards: list[int], hands: list[HiddenCards]) -> None:
        self.cards = cards
        self._hands = hands
        self._possible = [each for hidden in hands for each in hidden.possible]
        self._likely = [each for hidden in hands for each in hidden.likely]

    def arrange(self, dice: Dice) -> bool:
        """Find a first order that agrees with what is known, or say that there is none."""
        dice.shuffle(self.cards)
        owners = [-1] * len(self.cards)
        for slot in range(len(self._possible)):
            if not self._match(slot, owners, [False] * len(owners)):
                return False
        matched = sorted((slot, place) for place, slot in enumerate(owners) if slot >= 0)
        spare = [self.cards[place] for place, slot in enumerate(owners) if slot < 0]
        self.cards = [self.cards[place] for _, place in matched] + spare
        for _ in range(6):
            self.stir(dice)
        return True

    def deal_afresh(self, dice: Dice) -> tuple[list[dict[int, int]], list[int]]:
        """Each hand's hidden cards, past and present, by number; and the cards left over.

        Unlike a stir, it owes nothing to the order before it.
        """
        self.cards.sort()
        self.arrange(dice)
        cards = iter(self.cards)
        hands = [dict(hidden.turned) for hidden in self._hands]
        for place, hidden in enumerate(self._hands):
            for number in hidden.numbers:
                hands[place][number] = next(cards)
        return hands, list(cards)

    def stir(self, dice: Dice) -> None:
        """Move on to another order that agrees (a sweep of the Metropolis algorithm)."""
        cards = self.cards
        slots: i64 = len(self._possible)
        count: i64 = len(cards)
        for slot in range(slots):
            self._try_trading(slot, dice.below(count), dice)
            self._try_trading(slot, dice.below(count), dice)
        for place in range(slots, count - 1):
            other = place + dice.below(count - place)
            cards[place], cards[other] = cards[other], cards[place]

    def _try_trading(self, slot: i64, other: i64, dice: Dice) -> None:
        cards = self.cards
        mine: i64 = cards[slot]
        theirs: i64 = cards[other]
        if not _has(self._possible[slot], theirs):
            return
        loss = _has(self._likely[slot], mine) - _has(self._likely[slot], theirs)
        if other < len(self._possible):
            if not _has(self._possible[other], mine):
                return
            loss += _has(self._likely[other], theirs) - _has(self._likely[other], mine)
        if loss <= 0 or dice.below(_ODDS if loss == 1 else _ODDS * _ODDS) == 0:
            cards[slot], cards[other] = theirs, mine

    def _match(self, slot: int, owners: list[int], tried: list[bool]) -> bool:
        """Give a slot a card, moving other slots on to other cards if need be."""
        possible: i64 = self._possible[slot]
        for place, card in enumerate(self.cards):
            if owners[place] < 0 and _has(possible, card):
                owners[place] = slot
                return True
        for place, card in enumerate(self.cards):
            if not tried[place] and _has(possible, card):
                tried[place] = True
                if self._match(owners[place], owners, tried):
                    owners[place] = slot
                    return True
        return False


def _has(cards: i64, card: i64) -> i64:
    return cards >> card & 1
