"""What one seat has learnt about a game of Shiesta, and the deals that agree with it."""

from cardshed.bots.unseen import HiddenCards, Unseen
from cardshed.engine.dice import Dice
from cardshed.engine.event import Json
from cardshed.engine.native import i64

from ..rules.cards import NO_RANK, RANKS, rank_of, read_card, read_cards
from ..rules.packed import ALL_RANKS, counts_of, lowest_rank, rank_set, ranks_below
from ..rules.player import player_holding
from ..rules.powers import THE_LOWEST_CARD, Requirement
from ..rules.state import OPENING, PHASE_NAMES, PLAYING, ShiestaObservation, ShiestaState
from .medium import worth


class ShiestaMemory:
    """Follows every card that was ever shown, and what each play says about the rest.

    A set of ranks has a bit for each of its cards, so it is also a set of cards for `HiddenCards`.
    """

    def __init__(self, observation: ShiestaObservation, dice: Dice) -> None:
        history = observation.history()
        start: Json = history[0]["view"]
        self._house = observation.house
        self._seat = int(observation.seat)
        self._never_seen = observation.house.deck.copy()
        self._pile = self._see(start["pile"])
        self._up = [self._see(row) for row in start["up"]]
        self._known: list[list[int]] = [[] for _ in self._up]
        self._hidden = [HiddenCards([ALL_RANKS] * n, [ALL_RANKS] * n) for n in start["hand_sizes"]]
        self._known[self._seat] = self._see(start["hand"])
        self._hidden[self._seat] = HiddenCards([], [])
        self._opening = start["phase"] != PHASE_NAMES[PLAYING]
        self._exchanges = [0] * len(self._up)
        if start["phase"] == PHASE_NAMES[OPENING] and self._house.lowest_opens:
            self._read_opener(start["turn"])
        elif start["phase"] == PHASE_NAMES[OPENING] and self._house.to_open.kind == THE_LOWEST_CARD:
            opener: int = start["turn"]
            self._read_lowest(opener, lowest_rank(self.may_hold(opener) & self._house.normal))
        for event in history[1:]:
            self._follow(event)
        self._unseen = Unseen(self._never_seen, self._hidden)
        if not self._unseen.arrange(dice):
            raise RuntimeError("no deal agrees with this history")
        self._down_sizes: list[int] = observation.view()["down_sizes"]
        self._draw_size: int = observation.view()["draw_size"]
        self._shown = self._shown_table(observation)

    def sample(self, dice: Dice) -> ShiestaState:
        """The table with the unseen cards dealt out. Any left over are out of the game."""
        self._unseen.stir(dice)
        cards = self._unseen.cards
        shown = self._shown
        seats = [player.copy() for player in shown.seats]
        dealt = 0
        for seat, player in enumerate(seats):
            for _ in range(len(self._hidden[seat].possible)):
                player.hand.add(cards[dealt])
                dealt += 1
        for seat, player in enumerate(seats):
            player.down = cards[dealt : dealt + self._down_sizes[seat]]
            dealt += self._down_sizes[seat]
        draw, pile = cards[dealt : dealt + self._draw_size], shown.pile.copy()
        world = ShiestaState(
            self._house, seats, draw, pile, shown.turn, shown.direction, shown.phase
        )
        world.places = shown.places.copy()
        world.moves_made = shown.moves_made
        return world

    def unseen(self) -> Unseen:
        return self._unseen

    def may_hold(self, seat: int) -> i64:
        """The set of cards that a seat's hand could contain."""
        cards: i64 = 0
        for card in self._never_seen:
            cards |= 1 << card
        could_be: i64 = 0
        for possible in self._hidden[seat].possible:
            could_be |= possible
        cards &= could_be
        for card in self._known[seat]:
            cards |= 1 << card
        return cards

    def _shown_table(self, observation: ShiestaObservation) -> ShiestaState:
        view = observation.view()
        seats = [player_holding(hand, self._up[seat], []) for seat, hand in enumerate(self._known)]
        for seat, player in enumerate(seats):
            player.ready = view["ready"][seat]
            player.exchanges = self._exchanges[seat]
        phase = PHASE_NAMES.index(view["phase"])
        table = ShiestaState(
            self._house, seats, [], self._pile, view["turn"], view["direction"], phase
        )
        table.places = view["places"]
        table.moves_made = observation.moves_made()
        return table

    def _follow(self, event: Json) -> None:
        kind: str = event["type"]
        seat: int = event.get("seat", 0)
        if kind == "play":
            self._play(seat, read_cards(event["cards"]), event["from"] == "hand")
        elif kind == "draw" and seat == self._seat:
            self._known[seat] += self._see(event["cards"])
        elif kind == "draw":
            for _ in range(event["count"]):
                self._hidden[seat].add(ALL_RANKS, ALL_RANKS)
        elif kind == "pickup":
            self._pick_up(seat, event["cause"] == "move")
        elif kind == "flip":
            self._pile += self._see([event["card"]])
            self._opening = False
        elif kind in ("burn", "discard"):
            del self._pile[-len(event["cards"]) :]
        elif kind == "exchange":
            self._exchange(seat, read_card(event["card"]), read_card(event["took"]))
        elif kind == "ready" and self._up[seat]:
            # Most players put their best cards face up.
            least = min(worth(self._house, rank_of(card)) for card in self._up[seat])
            self._hidden[seat].doubt(~self._worth_below(least + 1))
        elif kind == "open":
            self._read_opener(seat)

    def _read_opener(self, opener: int) -> None:
        """Who opens says something of every hand, unless it is the youngest whatever they hold."""
        house = self._house
        if house.lowest_opens:
            self._infer_low_card(opener)
        elif house.to_open.kind == THE_LOWEST_CARD:
            for passed_over in range(opener):
                self._hidden[passed_over].rule_out(house.normal)
        else:
            return
        self._read_lowest(opener, lowest_rank(self.may_hold(opener) & house.normal))

    def _infer_low_card(self, opener: int) -> None:
        """It holds a card that opens ahead of each normal card known to be in another hand."""
        normal = self._house.normal
        opens: i64 = normal if opener else ALL_RANKS
        for seat, known in enumerate(self._known):
            for card in known:
                if seat != opener and normal >> card & 1:
                    opens &= normal & ranks_below(rank_of(card) + (1 if seat > opener else 0))
        hidden = self._hidden[opener]
        if hidden.possible and not any(opens >> card & 1 for card in self._known[opener]):
            hidden.possible[0] &= opens

    def _read_lowest(self, opener: int, rank: i64) -> None:
        """The opener holds no normal card below this rank, or none at all for NO_RANK."""
        if self._house.lowest_opens or rank == NO_RANK:
            for seat, hidden in enumerate(self._hidden):
                lower = ranks_below(rank + (1 if seat < opener else 0))
                hidden.rule_out(self._house.normal & lower)

    def _exchange(self, seat: int, given: int, taken: int) -> None:
        self._take_from_hand(seat, given)
        self._known[seat].append(taken)
        self._up[seat][self._up[seat].index(taken)] = given
        self._exchanges[seat] += 1

    def _play(self, seat: int, cards: list[int], from_hand: bool) -> None:
        for card in cards:
            if from_hand:
                self._take_from_hand(seat, card)
            else:
                self._up[seat].remove(card)
        if from_hand and self._opening and self._house.to_open.kind == THE_LOWEST_CARD:
            self._read_lowest(seat, lowest_rank(self._house.normal & 1 << cards[0]))
        if self._hidden[seat].possible:
            self._read_play(self._hidden[seat], cards[0])
        self._pile += cards
        self._opening = False

    def _read_play(self, hidden: HiddenCards, card: int) -> None:
        """Cards that would have forbidden this play are not there; cheaper ones seldom are."""
        required, played = self._requirement(), rank_of(card)
        held = counts_of(played, 1)
        if not self._pile:
            for rank in range(RANKS):
                if not required.ranks_for(held + counts_of(rank, 1)) & held:
                    hidden.rule_out(rank_set(rank))
        cheaper = self._worth_below(worth(self._house, played))
        cheaper |= self._house.normal & rank_set(played)
        hidden.doubt(cheaper & required.ranks_for(held))

    def _pick_up(self, seat: int, for_want_of_a_play: bool) -> None:
        hidden = self._hidden[seat]
        if for_want_of_a_play and hidden.possible:
            fitting = self._requirement().ranks
            if self._house.may_pick_up:
                hidden.doubt(fitting)
            else:
                hidden.rule_out(fitting)
        self._known[seat] += self._pile
        self._pile = []

    def _take_from_hand(self, seat: int, card: int) -> None:
        if card in self._known[seat]:
            self._known[seat].remove(card)
        else:
            self._hidden[seat].turn_over(card)
            self._never_seen.remove(card)

    def _requirement(self) -> Requirement:
        """What the pile, as it was then, asked of the next card."""
        phase = OPENING if self._opening else PLAYING
        return ShiestaState(self._house, [], [], self._pile, 0, 1, phase).card_requirement()

    def _worth_below(self, limit: i64) -> i64:
        ranks: i64 = 0
        for rank in range(RANKS):
            if worth(self._house, rank) < limit:
                ranks |= rank_set(rank)
        return ranks

    def _see(self, written: list[str]) -> list[int]:
        cards = read_cards(written)
        for card in cards:
            self._never_seen.remove(card)
        return cards
