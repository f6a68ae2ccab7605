"""What one seat has learnt about a game of SWAP!, and the deals that agree with it."""

from typing import Final, TypeVar

from cardshed.bots.unseen import HiddenCards, Unseen
from cardshed.engine.dice import Dice
from cardshed.engine.event import Json
from cardshed.engine.native import i64

from ..rules.cards import (
    CARDS,
    COLOUR_NAMES,
    COPIES,
    NO_COLOUR,
    SLAP,
    SUPER,
    SWAP,
    card_of,
    hand_holding,
    kind_of,
    moves_hands,
    read_card,
    read_cards,
)
from ..rules.legal_mask import has, only
from ..rules.state import SwapObservation, SwapState
from ..rules.steps import STEP_NAMES
from .hypothesis import OLDER, SHUFFLED, Hypothesis, either_age

_HYPOTHESES_KEPT: Final = (12, 96)  # at first, and if every one of those is contradicted
_ANY: Final = OLDER | SHUFFLED
_FAINT: Final = 1e-30
_SURPRISE: Final = 0.2  # the chance that a player passes up the obvious card

Item = TypeVar("Item")


class _Inference:
    """The hypotheses that are left after following a history."""

    def __init__(
        self, observation: SwapObservation, history: list[Json], most: int, dice: Dice
    ) -> None:
        self._house = observation.house
        self._seat = int(observation.seat)
        self._most = most
        self._dice = dice
        self._turn: int = observation.view()["turn"]
        start: Json = history[0]["view"]
        self._pile = read_cards(start["pile"])
        self._colour = _colour(start["colour"])
        self._draw_pile: i64 = OLDER
        self._cards_given_out: int = sum(start["hand_sizes"])  # which numbers the hidden ones
        self.hypotheses = [hypothesis_of_view(start, self._seat)]
        for index in range(1, len(history)):
            self._follow(history, index)
            if not self.hypotheses:
                return

    def _follow(self, history: list[Json], index: int) -> None:
        event = history[index]
        kind: str = event["type"]
        seat: int = event.get("seat", 0)
        if kind == "play":
            before = history[index - 1]
            drawn = before["type"] == "draw" and before["seat"] == seat
            self._play(seat, read_card(event["cards"][0]), drawn)
        elif kind == "draw":
            is_latest = index + 1 == len(history) or history[index + 1]["type"] == "end"
            shown = read_cards(card_drawn(history, index))
            self._draw(seat, event["count"], shown, is_latest and seat == self._turn)
        elif kind == "colour":
            self._name_colour(seat, _colour(event["colour"]), history[index - 1]["type"] == "play")
        elif kind == "slap":
            self._slap(event["other"], seat, read_cards(event.get("cards", [])))
        elif kind in ("swap", "pass"):
            self._move_hands(event)
        elif kind == "shuffle":
            for hypothesis in self.hypotheses:
                hypothesis.shuffle_in(self._pile[:-1])
            self._pile = self._pile[-1:]
            self._draw_pile = SHUFFLED

    def _play(self, seat: int, card: int, drawn: bool) -> None:
        self._show(seat, [card])
        passed_up = 0 if drawn or seat == self._seat else self._better_than(seat, card)
        for hypothesis in self.hypotheses:
            hypothesis.known[seat].remove(card)
            if passed_up:
                self._doubt(hypothesis, seat, passed_up)
        self._pile.append(card)

    def _better_than(self, seat: int, card: int) -> int:
        """The cards that most players would have played instead, had they held one."""
        if not self.hypotheses:
            return 0
        hypothesis, colour = self.hypotheses[0], self._colour
        sizes = [hypothesis.size(at) for at in range(len(hypothesis.known))]
        left = sizes.pop(seat) - 1
        by_swap = left - min(sizes)
        by_super = left - min(sizes[seat - 1], sizes[seat % len(sizes)])
        if moves_hands(card):
            if (by_swap if card == SWAP else by_super) <= 0:
                return self._house.playable[colour] & ~only(SWAP) & ~only(card_of(colour, SUPER))
            return only(SWAP) if card != SWAP and by_swap > by_super else 0
        better = 0 if kind_of(card) == SLAP else only(card_of(colour, SLAP))
        if by_swap > 0:
            better |= only(SWAP)
        if by_super > 0:
            better |= only(card_of(colour, SUPER))
        return better

    def _name_colour(self, seat: int, colour: int, switched: bool) -> None:
        """Most players name the colour of which they hold the most."""
        if seat != self._seat:
            barred = self._colour if switched else NO_COLOUR
            for hypothesis in self.hypotheses:
                hypothesis.favours(seat, colour, barred)
        self._colour = colour

    def _draw(self, seat: int, count: int, shown: list[int], about_to_play: bool) -> None:
        fitting = self._house.playable[self._colour]
        if self._house.may_draw and count:
            for hypothesis in self.hypotheses:
                self._doubt(hypothesis, seat, fitting)
        else:
            self.hypotheses = [
                hypothesis for hypothesis in self.hypotheses if hypothesis.lacks(seat, fitting)
            ]
        if shown:
            unseen_card = shown[0] + (CARDS if self._draw_pile == SHUFFLED else 0)
            self.hypotheses = [
                hypothesis for hypothesis in self.hypotheses if hypothesis.unseen[unseen_card]
            ]
            for hypothesis in self.hypotheses:
                hypothesis.unseen[unseen_card] -= 1
                hypothesis.known[seat].append(shown[0])
        elif count:
            may_be = either_age(fitting) if about_to_play else ~either_age(fitting)
            for hypothesis in self.hypotheses:
                hypothesis.hidden[seat].add(self._draw_pile & may_be, _ANY, self._cards_given_out)
        self._cards_given_out += count

    def _slap(self, owner: int, taker: int, shown: list[int]) -> None:
        if not shown:
            takes = [(each, take) for each in self.hypotheses for take in each.takes(owner)]
            self.hypotheses = [
                each.after_take(owner, taker, take) for each, take in self._thinned(takes)
            ]
            return
        self._show(owner, shown)
        for hypothesis in self.hypotheses:
            hypothesis.known[owner].remove(shown[0])
            hypothesis.known[taker].append(shown[0])

    def _move_hands(self, event: Json) -> None:
        sources = list(range(len(self.hypotheses[0].known)))
        if event["type"] == "swap":
            sources[event["seat"]], sources[event["other"]] = event["other"], event["seat"]
        else:
            step = -1 if event["way"] == "left" else 1
            sources = [(seat + step) % len(sources) for seat in sources]
        for hypothesis in self.hypotheses:
            hypothesis.move_hands(sources)
        self._show(self._seat, read_cards(event.get("hand", [])))
        self._merge()

    def _show(self, seat: int, cards: list[int]) -> None:
        for place, card in enumerate(cards):
            copies = cards[: place + 1].count(card)
            found: list[Hypothesis] = []
            for hypothesis in self.hypotheses:
                hypothesis.add_showing(seat, card, copies, found)
            self.hypotheses = self._thinned(found)

    def _doubt(self, hypothesis: Hypothesis, seat: int, cards: i64) -> None:
        hypothesis.hidden[seat].doubt(either_age(cards))
        if any(has(cards, card) for card in hypothesis.known[seat]):
            hypothesis.weight *= _SURPRISE

    def _thinned(self, many: list[Item]) -> list[Item]:
        while len(many) > self._most:
            many.pop(self._dice.below(len(many)))
        return many

    def _merge(self) -> None:
        """Of hypotheses that have come to agree, one is drawn by weight to stand for them all."""
        kept: list[Hypothesis] = []
        total = sum([hypothesis.weight for hypothesis in self.hypotheses]) or 1.0
        for hypothesis in self.hypotheses:
            # As a share, or a long game would wear it down to zero.
            weight = hypothesis.weight = max(hypothesis.weight / total, _FAINT)
            for place, other in enumerate(kept):
                if hypothesis.agrees_with(other):
                    hypothesis.weight = other.weight = weight + other.weight
                    if int(self._dice.below(1000)) * other.weight < 1000 * weight:
                        kept[place] = hypothesis
                    break
            else:
                kept.append(hypothesis)
        self.hypotheses = kept


class Dealer:
    """Deals the unseen cards of one hypothesis."""

    def __init__(self, hypothesis: Hypothesis, draw_size: int) -> None:
        self.hypothesis = hypothesis
        self._draw_size = draw_size
        cards = [card for card, count in enumerate(hypothesis.unseen) for _ in range(count)]
        # After a shuffle the draw pile is no longer whatever happens to be left over.
        tied = draw_size if any(hypothesis.unseen[CARDS:]) else 0
        self.unseen = Unseen(
            cards, [*hypothesis.hidden, HiddenCards([SHUFFLED] * tied, [_ANY] * tied)]
        )
        self._shown = [hand_holding(hand) for hand in hypothesis.known]

    def deal(self, table: SwapState, dice: Dice) -> SwapState:
        self.unseen.stir(dice)
        cards = [card if card < CARDS else card - CARDS for card in self.unseen.cards]
        hands = [hand.copy() for hand in self._shown]
        dealt = 0
        for seat, hand in enumerate(hands):
            for _ in range(len(self.hypothesis.hidden[seat].possible)):
                hand.add(cards[dealt])
                dealt += 1
        draw = cards[dealt : dealt + self._draw_size]
        world = SwapState(table.house, hands, draw, table.pile.copy(), table.turn, table.colour)
        world.step = table.step
        world.drawn = table.drawn
        world.moves_made = table.moves_made
        return world


class SwapMemory:
    """Follows each hand round the table, and what each draw and play says about it."""

    def __init__(self, observation: SwapObservation, dice: Dice) -> None:
        view, history = observation.view(), observation.history()
        self._dealers: list[Dealer] = []
        for most in _HYPOTHESES_KEPT:
            if not self._dealers:
                self._add_dealers(
                    _Inference(observation, history, most, dice).hypotheses, view, dice
                )
        self.lost_track = not self._dealers
        if self.lost_track:
            self._add_dealers([hypothesis_of_view(view, observation.seat)], view, dice)
        self._table = SwapState(
            observation.house,
            [],
            [],
            read_cards(view["pile"]),
            view["turn"],
            _colour(view["colour"]),
        )
        if view["ask"] is not None:
            self._table.step = STEP_NAMES.index(view["ask"])
        self._table.moves_made = observation.moves_made()
        if view["ask"] == "drawn" and view["turn"] == observation.seat:
            self._table.drawn = observation.legal()[0]

    def sample(self, dice: Dice) -> SwapState:
        """The table with the unseen cards dealt out. Any left over are out of the game."""
        return self.pick_dealer(dice).deal(self._table, dice)

    def unseen_in(self, seat: i64) -> i64:
        """About how many cards of a hand the seat has not seen."""
        return len(self._dealers[0].hypothesis.hidden[seat].possible)

    def pick_dealer(self, dice: Dice) -> Dealer:
        return self._dealers[dice.below(len(self._dealers))]

    def _add_dealers(self, hypotheses: list[Hypothesis], view: Json, dice: Dice) -> None:
        """Keep a dealer for each hypothesis that can be dealt, listed as often as it is likely."""
        dealers = [Dealer(hypothesis, view["draw_size"]) for hypothesis in hypotheses]
        dealers = [dealer for dealer in dealers if dealer.unseen.arrange(dice)]
        heaviest = max([1e-300] + [dealer.hypothesis.weight for dealer in dealers])
        for dealer in dealers:
            self._dealers += [dealer] * int(20 * (dealer.hypothesis.weight / heaviest))


def card_drawn(history: list[Json], index: int) -> list[str]:
    """The card of a draw, if the seat saw it then or as it was played at once."""
    event = history[index]
    if index + 1 < len(history):
        after = history[index + 1]
        if after["type"] == "play" and after["seat"] == event["seat"]:
            event = after
    cards: list[str] = event.get("cards", [])
    return cards


def hypothesis_of_view(view: Json, seat: int) -> Hypothesis:
    """What a seat can tell from the table alone."""
    known: list[list[int]] = [[] for _ in view["hand_sizes"]]
    hidden: list[HiddenCards] = []
    first = 0
    for size in view["hand_sizes"]:
        hidden.append(HiddenCards([OLDER] * size, [_ANY] * size, list(range(first, first + size))))
        first += size
    known[seat], hidden[seat] = read_cards(view["hand"]), HiddenCards([], [])
    unseen = COPIES + [0] * CARDS
    for card in known[seat] + read_cards(view["pile"]):
        unseen[card] -= 1
    return Hypothesis(known, hidden, unseen)


def _colour(name: str | None) -> int:
    return NO_COLOUR if name is None else COLOUR_NAMES.index(name)
