"""The rules of Shiesta: what may be played, and what follows."""

from __future__ import annotations

from typing import Final

from cardshed.engine.dice import Dice
from cardshed.engine.event import Json
from cardshed.engine.native import i64
from cardshed.engine.refusal import Refusal
from cardshed.engine.state import NOBODY, Observation, State

from . import events, powers, refusals
from .cards import NO_RANK, RANK_NAMES, TEN, names, rank_of
from .house_rules import MOST_EXCHANGES, HouseRules
from .legal_mask import MAY_GET_READY, MAY_PICK_UP, any_of, exchanges, flips, listed, offers
from .moves import (
    FLIP,
    PICKUP,
    READY,
    card_meant,
    choice_of,
    count_played,
    has_cards_for,
    rank_given,
    rank_played,
    rank_taken,
    with_lowest_suits,
)
from .packed import Hand, lowest_rank, rank_set
from .player import Player
from .powers import A_FLIP, A_TAKE_UP, AN_EXCHANGE, ASKS, THE_LOWEST_CARD, Requirement

EXCHANGING: Final = 0
OPENING: Final = 1
PLAYING: Final = 2
PHASE_NAMES: Final = ["exchange", "opening", "play"]


class ShiestaState(State):
    def __init__(
        self,
        house: HouseRules,
        seats: list[Player],
        draw: list[int],
        pile: list[int],
        turn: i64,
        direction: i64,
        phase: i64,
    ) -> None:
        super().__init__(len(seats), turn)
        self.house = house
        self.seats = seats
        self.draw = draw
        self.pile = pile
        self.direction: i64 = direction
        self.phase: i64 = phase
        self.places: list[int] = []  # the seats that have gone out, in order
        self._full_hand: i64 = house.hand_size(len(seats))

    def copy(self) -> ShiestaState:
        seats = [player.copy() for player in self.seats]
        draw, pile = self.draw.copy(), self.pile.copy()
        twin = ShiestaState(self.house, seats, draw, pile, self.turn, self.direction, self.phase)
        twin.places = self.places.copy()
        self.copy_progress_to(twin)
        return twin

    # Who may do what

    def actor(self) -> i64:
        if self.over:
            return NOBODY
        if self.phase != EXCHANGING:
            return self.turn
        seat: i64 = 0
        while self.seats[seat].ready:
            seat += 1
        return seat

    def requirement(self) -> Requirement:
        """What is wanted of the seat to move. Its moves, refusals and prompt all follow from it."""
        if self.phase == EXCHANGING:
            return self.house.to_exchange
        player = self.seats[self.turn]
        if player.hand.size or (player.up.size and not self.house.take_up):
            return self.card_requirement()
        if not player.up.size:
            return self.house.to_flip
        required, row = self.card_requirement(), player.up.counts
        return required if row & required.ranks_for(row) else self.house.to_take_up

    def must_take_up(self) -> bool:
        """Whether a play by the seat to move only chooses cards to pick up with the pile."""
        return self.requirement().kind == A_TAKE_UP

    def card_requirement(self) -> Requirement:
        """What the pile asks of the next card that is chosen for it."""
        if self.pile:
            return self.house.to_beat[self.rank_to_beat()]
        return self.house.to_open if self.phase == OPENING else self.house.to_start

    def legal_mask(self, seat: i64) -> i64:
        """Everything that a seat may do now."""
        if self.over:
            return 0
        player, required = self.seats[seat], self.requirement()
        if required.kind == AN_EXCHANGE:
            if player.ready:
                return 0
            if player.exchanges >= MOST_EXCHANGES:
                return MAY_GET_READY
            return MAY_GET_READY | exchanges(player.hand.counts, player.up.counts)
        if seat != self.turn:
            return 0
        if required.kind == A_FLIP:
            plays = flips(len(player.down))
        else:
            held = player.hand.counts or player.up.counts
            plays = held & required.ranks_for(held)
        if not plays or (self.house.may_pick_up and self.pile and required.kind != A_TAKE_UP):
            return plays | MAY_PICK_UP
        return plays

    def legal(self, seat: i64) -> list[int]:
        return listed(self.legal_mask(seat))

    def allows(self, seat: i64, move: i64) -> bool:
        offered = offers(self.legal_mask(seat), choice_of(move))
        return offered and has_cards_for(move, self.seats[seat])

    def why_not(self, seat: i64, move: i64) -> Refusal:
        return refusals.why_not(self, seat, move)

    def random_choice(self, seat: i64, dice: Dice) -> i64:
        return any_of(self.legal_mask(seat), dice)

    def name_cards(self, seat: i64, choice: i64) -> i64:
        return with_lowest_suits(choice, self.seats[seat])

    def moves_together(self) -> bool:
        return self.phase == EXCHANGING

    def rank_to_beat(self) -> i64:
        place: i64 = len(self.pile)
        while place:
            place -= 1
            card: i64 = self.pile[place]
            if not self.house.mirrors >> card & 1:  # a set of ranks has a bit for each card
                return card >> 2
        return NO_RANK

    def four_on_top(self) -> bool:
        pile = self.pile
        if len(pile) < 4:
            return False
        return rank_of(pile[-1]) == rank_of(pile[-2]) == rank_of(pile[-3]) == rank_of(pile[-4])

    # What can be seen

    def observe(self, seat: i64) -> ShiestaObservation:
        return ShiestaObservation(self, seat)

    def view(self, seat: i64) -> Json:
        to_beat = self.rank_to_beat()
        return {
            "game": "shiesta",
            "phase": PHASE_NAMES[self.phase],
            "turn": self.turn,
            "direction": self.direction,
            "ask": None if self.over else ASKS[self.requirement().kind],
            "to_beat": None if to_beat == NO_RANK else RANK_NAMES[to_beat],
            "hand": None if seat == NOBODY else names(self.seats[seat].hand.cards()),
            "hand_sizes": [player.hand.size for player in self.seats],
            "up": [names(player.row()) for player in self.seats],
            "down_sizes": [len(player.down) for player in self.seats],
            "draw_size": len(self.draw),
            "pile": names(self.pile),
            "ready": [player.ready or self.phase != EXCHANGING for player in self.seats],
            "places": self.places.copy(),
        }

    def position(self) -> Json:
        return {
            "hands": [names(player.hand.cards()) for player in self.seats],
            "up": [names(player.row()) for player in self.seats],
            "down": [names(player.down) for player in self.seats],
            "draw": names(self.draw),
            "pile": names(self.pile),
            "turn": self.turn,
            "direction": self.direction,
            "phase": PHASE_NAMES[self.phase],
        }

    def first_out(self) -> i64:
        return self.places[0] if self.places else NOBODY

    def standings(self) -> Json:
        return {"places": self.places.copy()} if self.house.play_on else {}

    def shuffle_unseen(self, dice: Dice) -> None:
        cards = self.draw + [card for player in self.seats for card in player.down]
        dice.shuffle(cards)
        for player in self.seats:
            player.down = [cards.pop() for _ in player.down]
        self.draw = cards

    # Moves

    def carry_out(self, seat: i64, move: i64) -> None:
        choice = choice_of(move)
        if choice < FLIP:
            self._play_set(seat, rank_played(choice), count_played(choice), move)
        elif choice < PICKUP:
            self._flip(seat, choice - FLIP)
        elif choice == PICKUP:
            self._pick_up(seat, "move")
        elif choice == READY:
            self._get_ready(seat)
        else:
            self._exchange(seat, rank_given(choice), rank_taken(choice), move)

    def _exchange(self, seat: i64, hand_rank: i64, up_rank: i64, move: i64) -> None:
        player = self.seats[seat]
        given = card_meant(move, 0, hand_rank, player.hand)
        taken = card_meant(move, 1, up_rank, player.up)
        player.exchange(given, taken)
        if self.log is not None:
            self.log.append(events.exchanged(seat, given, taken))

    def _get_ready(self, seat: i64) -> None:
        self.seats[seat].ready = True
        if self.log is not None:
            self.log.append(events.public("ready", seat))
        if all(player.ready for player in self.seats):
            self.phase = OPENING
            self.turn = 0
            self.find_opener()
            if self.log is not None:
                self.log.append(
                    events.public("open", self.turn, {"lowest": self.house.lowest_opens})
                )

    def find_opener(self) -> None:
        """The first with the lowest normal card, or the next with any if one is needed to open."""
        if self.house.lowest_opens:
            lowest = [lowest_rank(player.hand.counts & self.house.normal) for player in self.seats]
            self.turn = lowest.index(min(lowest))
        elif self.house.to_open.kind == THE_LOWEST_CARD:
            for _ in range(self.players):  # which comes full circle if nobody has one
                if not self.seats[self.turn].hand.counts & self.house.normal:
                    self.turn = (self.turn + 1) % self.players

    def _play_set(self, seat: i64, rank: i64, count: i64, move: i64) -> None:
        player = self.seats[seat]
        source = player.hand if player.hand.size else player.up
        fits = not (self.house.take_up and self.must_take_up())
        place: i64 = 0
        while place < count:  # interpreted, `range` costs more than the card does
            card = card_meant(move, place, rank, source)
            source.remove(card)
            self.pile.append(card)
            place += 1
        if self.log is not None:
            zone = "hand" if source is player.hand else "up"
            self.log.append(events.played(seat, self.pile[-count:], zone, fits))
        if fits:
            self._follow_play(seat, rank, count)
        else:
            self._pick_up(seat, "take_up")

    def _flip(self, seat: i64, index: i64) -> None:
        card: i64 = self.seats[seat].down.pop(index)
        fits = self.house.to_beat[self.rank_to_beat()].ranks & rank_set(rank_of(card)) != 0
        self.pile.append(card)
        if self.log is not None:
            self.log.append(events.flipped(seat, index, card, fits))
        if fits:
            self._follow_play(seat, rank_of(card), 1)
        else:
            self._pick_up(seat, "flip")

    def _pick_up(self, seat: i64, cause: str) -> None:
        """Picking up is that player's turn."""
        if self.log is not None:
            self.log.append(events.cleared("pickup", seat, self.pile, cause))
        hand = self.seats[seat].hand
        for card in self.pile:
            hand.add(card)
        self.pile = []
        self.turn = self._after(seat)

    # What follows a play

    def _follow_play(self, seat: i64, rank: i64, count: i64) -> None:
        self.phase = PLAYING
        player = self.seats[seat]
        if player.hand.size < self._full_hand and self.draw:
            self._draw_up(seat)
        elif not player.hand.size and player.is_out():
            self._go_out(seat)
            if self.over:
                return

        effect = self.house.powers[rank].effect
        if effect == powers.BURNS:
            self._burn(seat, "ten" if rank == TEN else "card")
        elif self.house.four_burns and self.four_on_top():
            self._burn(seat, "four")
        elif not effect:
            self.turn = self._after(seat)
        elif effect == powers.FORCES_PICKUP:
            self._force_pickup(seat, count)
        elif effect == powers.REVERSES:
            self._reverse(seat)
        elif effect == powers.SKIPS:
            self._skip(seat, count)
        elif effect != powers.REPLAYS or player.is_out():
            self.turn = self._after(seat)
        elif self.log is not None:
            self.log.append(events.public("again", seat))

    def _draw_up(self, seat: i64) -> None:
        hand = self.seats[seat].hand
        if self.log is not None:
            self.log.append(events.drew(seat, self.draw[hand.size - self._full_hand :]))
        while self.draw and hand.size < self._full_hand:
            hand.add(self.draw.pop())

    def _go_out(self, seat: i64) -> None:
        self.places.append(seat)
        if self.house.play_on and self.log is not None:
            self.log.append(events.public("out", seat, self.standings()))
        if not self.house.play_on or len(self.places) == self.players - 1:
            self.finish(self.first_out())

    def _burn(self, seat: i64, cause: str) -> None:
        if self.log is not None:
            self.log.append(events.cleared("burn", seat, self.pile, cause))
        self.pile = []
        if not self.house.burn_replays or self.seats[seat].is_out():
            self.turn = self._after(seat)

    def _force_pickup(self, seat: i64, count: i64) -> None:
        if self.log is not None:
            self.log.append(events.cleared("discard", seat, self.pile[-count:], "three"))
        for _ in range(count):
            self.pile.pop()
        self.turn = self._after(seat)
        if self.pile:
            self._pick_up(self.turn, "three")

    def _reverse(self, seat: i64) -> None:
        self.direction = -self.direction
        if self.log is not None:
            self.log.append(events.public("reverse", seat, direction=self.direction))
        self.turn = self._after(seat)

    def _skip(self, seat: i64, count: i64) -> None:
        others: i64 = self.players - len(self.places) - (0 if self.seats[seat].is_out() else 1)
        self.turn = self._after(seat)
        for _ in range(min(count, others)):
            if self.log is not None:
                self.log.append(events.public("skip", self.turn))
            self.turn = self._after(self.turn)

    def _after(self, seat: i64) -> i64:
        """The next seat in the direction of play that is still in the game."""
        seat += self.direction
        if not 0 <= seat < self.players:  # compiled, a division costs more than this test
            seat %= self.players
        return self._after(seat) if self.places and self.seats[seat].is_out() else seat


class ShiestaObservation(Observation):
    """Adds quick ways to what the view holds, for the bots."""

    def __init__(self, state: ShiestaState, seat: i64) -> None:
        super().__init__(state, seat)
        self._seats = state.seats
        self.house = state.house

    def hand(self) -> Hand:
        return self._seats[self.seat].hand

    def up(self) -> Hand:
        return self._seats[self.seat].up
