"""One guess at where the cards in a game of SWAP! have gone.

A card that a Slap moves between two other players is not shown, so a seat keeps several hypotheses.
An unseen card is numbered apart (plus CARDS) if it was shuffled into the latest draw pile.
"""

from __future__ import annotations

from typing import Final

from cardshed.bots.unseen import HiddenCards
from cardshed.engine.native import i64

from ..rules.cards import CARDS, COLOURS, cards_of_colour, colour_of
from ..rules.legal_mask import has, only

OLDER: Final = 0x1FFFF  # every unseen card that was not in the latest shuffle
SHUFFLED: Final = 0x3FFFE0000
_FEW: Final = 4  # cards; a larger hand nearly always has two of its longest colour
_COINCIDENCE: Final = 0.2  # about the chance that a hand's hidden cards include a given one
# About how often a colour is named, by how far the known cards leave it behind the longest.
_WINS_TIE: Final = 0.55
_MAKES_UP: Final = 0.4  # for each card that the hidden ones must supply
_ODD_COLOUR: Final = 0.1  # when they are too few


def either_age(cards: i64) -> i64:
    return cards | cards << CARDS


class Hypothesis:
    def __init__(
        self, known: list[list[int]], hidden: list[HiddenCards], unseen: list[int]
    ) -> None:
        self.known = known
        self.hidden = hidden
        self.unseen = unseen  # how many there are of each unseen card
        self.weight = 1.0
        # What each blind take moved: a card, or CARDS plus a hidden card's number.
        self.taken: list[int] = []

    def copy(self) -> Hypothesis:
        known = [hand.copy() for hand in self.known]
        twin = Hypothesis(known, [hidden.copy() for hidden in self.hidden], self.unseen.copy())
        twin.weight = self.weight
        twin.taken = self.taken
        return twin

    def showing(self, seat: int, card: int, copies: int) -> list[Hypothesis]:
        """What this hypothesis may become when a hand is seen to hold one more copy of a card."""
        if self.known[seat].count(card) >= copies:
            return [self]
        ages = [each for each in (card, card + CARDS) if self.unseen[each]]
        hypotheses = [self, self.copy()] if len(ages) == 2 else [self]
        return [
            hypotheses[place]
            for place, age in enumerate(ages)
            if hypotheses[place]._turn(seat, age)
        ]

    def after_blind_take(self, owner: int, taker: int) -> list[Hypothesis]:
        """A hypothesis for each different card that may have been taken."""
        hypotheses: list[Hypothesis] = []
        hand, hidden = self.known[owner], self.hidden[owner]
        for card in sorted(set(hand)):
            hypothesis = self.copy()
            hypothesis.weight *= hand.count(card)
            hypothesis.known[owner].remove(card)
            hypothesis.known[taker].append(card)
            hypothesis.taken = [*self.taken, card]
            hypotheses.append(hypothesis)
        for possible in sorted(set(hidden.possible)):
            place = hidden.possible.index(possible)
            hypothesis = self.copy()
            hypothesis.weight *= hidden.possible.count(possible)
            hypothesis.hidden[owner].remove(place)
            hypothesis.hidden[taker].add(possible, hidden.likely[place], hidden.numbers[place])
            hypothesis.taken = [*self.taken, CARDS + hidden.numbers[place]]
            hypotheses.append(hypothesis)
        return hypotheses

    def lacks(self, seat: int, cards: i64) -> bool:
        """Note that a hand has none of some cards, or say that in this hypothesis it has."""
        self.hidden[seat].rule_out(either_age(cards))
        return not any(has(cards, card) for card in self.known[seat])

    def size(self, seat: int) -> int:
        return len(self.known[seat]) + len(self.hidden[seat].possible)

    def favours(self, seat: int, colour: int, barred: int) -> None:
        """Note that a hand probably has more of a colour than of any other, bar one."""
        hidden = self.hidden[seat]
        counts = [0] * (COLOURS + 1)
        for card in self.known[seat]:
            counts[colour_of(card)] += 1
        rival = max([counts[each] for each in range(COLOURS) if each not in (colour, barred)])
        behind = rival - counts[colour]
        if behind > len(hidden.possible):
            self.weight *= _ODD_COLOUR
        elif behind >= 0:
            self.weight *= _MAKES_UP**behind if behind else _WINS_TIE
        if hidden.possible:
            longest = max(rival, 1 if self.size(seat) <= _FEW else 2)
            hidden.expect(either_age(cards_of_colour(colour)), longest - counts[colour])

    def shuffle_in(self, cards: list[int]) -> None:
        """Start a new draw pile. Cards from the one before now count among the older."""
        older = shuffled = 0
        for card in range(CARDS):
            older |= only(card) if self.unseen[card] else 0
            shuffled |= only(card) if self.unseen[card + CARDS] else 0
            self.unseen[card] += self.unseen[card + CARDS]
            self.unseen[card + CARDS] = cards.count(card)
        for hidden in self.hidden:
            hidden.possible = [each & older | each >> CARDS & shuffled for each in hidden.possible]

    def move_hands(self, sources: list[int]) -> None:
        self.known = [self.known[source] for source in sources]
        self.hidden = [self.hidden[source] for source in sources]

    def _turn(self, seat: int, unseen_card: int) -> bool:
        self.unseen[unseen_card] -= 1
        self.known[seat].append(unseen_card % CARDS)
        self.weight *= _COINCIDENCE
        return self.hidden[seat].turn_over(unseen_card)
