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

    def add_showing(self, seat: int, card: int, copies: int, found: list[Hypothesis]) -> None:
        """Add what this may become when a hand is seen to hold one more copy of a card."""
        if _count(self.known[seat], card) >= copies:
            found.append(self)
            return
        older, shuffled = self.unseen[card] > 0, self.unseen[card + CARDS] > 0
        twin = self.copy() if older and shuffled else self
        if older and self._turn(seat, card):
            found.append(self)
        if shuffled and twin._turn(seat, card + CARDS):
            found.append(twin)

    def takes(self, owner: int) -> list[int]:
        """What may be taken blind: a known card, or CARDS plus the place of a hidden one."""
        possible = self.hidden[owner].possible
        places = [CARDS + possible.index(each) for each in sorted(set(possible))]
        return sorted(set(self.known[owner])) + places

    def after_take(self, owner: int, taker: int, take: int) -> Hypothesis:
        twin = self.copy()
        if take < CARDS:
            twin.weight *= _count(self.known[owner], take)
            twin.known[owner].remove(take)
            twin.known[taker].append(take)
            twin.taken = [*self.taken, take]
            return twin
        hidden, place = self.hidden[owner], take - CARDS
        twin.weight *= _count(hidden.possible, hidden.possible[place])
        twin.hidden[owner].remove(place)
        twin.hidden[taker].add(hidden.possible[place], hidden.likely[place], hidden.numbers[place])
        twin.taken = [*self.taken, CARDS + hidden.numbers[place]]
        return twin

    def agrees_with(self, other: Hypothesis) -> bool:
        """Whether they say the same of the cards now, though they may differ about the past."""
        if self.unseen != other.unseen:
            return False
        for seat, hidden in enumerate(self.hidden):
            theirs = other.hidden[seat]
            if hidden.possible != theirs.possible or hidden.likely != theirs.likely:
                return False
            if sorted(self.known[seat]) != sorted(other.known[seat]):
                return False
        return True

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


def _count(numbers: list[int], wanted: i64) -> int:
    """Compiled, this is several times faster than `list.count`."""
    count = 0
    for each in numbers:
        count += 1 if each == wanted else 0
    return count
