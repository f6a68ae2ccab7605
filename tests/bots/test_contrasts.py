"""A reason that tells two choices apart is true of the one and not of the other."""

from collections import Counter
from itertools import permutations

import pytest

from cardshed.engine.dice import seeded
from cardshed.games.coach import Advice, contrast, explain_advice
from cardshed.games.levels import make_bot
from cardshed.games.registry import part
from cardshed.games.shiesta.rules.cards import RANK_NAMES
from tests.support.bots import decisions, odd_game
from tests.support.claims import Claim, holds, reasons_in
from tests.support.random_games import dealt
from tests.support.scenes import play, shiesta, swap


class Contrast:
    """Two moves tried in the real position. A hint's reason must hold for the first alone."""

    def __init__(self, match, seat, better, worse):
        self.seat, self.one, self.other = (
            seat,
            Claim(match, seat, better),
            Claim(match, seat, worse),
        )

    def __getattr__(self, reason):
        def alone(**facts):
            try:
                also = getattr(self.other, reason)(**facts)
            except (KeyError, IndexError):  # it has no such event
                also = False
            return getattr(self.one, reason)(**facts) and not also

        return alone

    def kept(self, claim, start):
        """How many such cards the move leaves, of those that it could have played."""
        source = claim.hand or claim.before["up"][self.seat]
        cards = Counter(source) - Counter(claim.words[1:])
        return sum(card.startswith(start) for card in cards.elements())

    def rank(self, claim):
        return claim.words[1][:-1]

    def blocks_hand(self):
        """The other might have blocked too, by luck that the player could not know of."""
        return self.one.blocks_hand() and self.other.words[0] == "play"

    def flip_may_fit(self):
        return self.one.flip() and self.other.words == ["pickup"]

    def leaves_pile(self, count):
        return self.one.words[0] == "play" and len(self.other.events["pickup"]["cards"]) == count

    def takes_special(self, rank):
        taken = [card for card in self.one.events["pickup"]["cards"] if card[:-1] == rank]
        return taken and self.one.strength(taken[0]) > 12

    def keeps_card(self, rank):
        return self.kept(self.one, rank) > self.kept(self.other, rank)

    def sheds_more(self, count, fewer):
        return len(self.one.words) - 1 == count > fewer == len(self.other.words) - 1

    def spends_weaker(self, rank, kept):
        weaker = self.one.strength(self.one.words[1]) < self.one.strength(self.other.words[1])
        return weaker and (self.rank(self.one), self.rank(self.other)) == (rank, kept)

    def saves_special(self, rank, kept):
        one, other = (claim.strength(claim.words[1]) for claim in (self.one, self.other))
        return self.spends_weaker(rank, kept) and one <= 12 < other

    def leaves_stronger_up(self, rank, kept):
        return self.one.took_the_pile() and self.spends_weaker(rank, kept)

    def leaves_fewer_up(self):
        one, other = (claim.after["up"][self.seat] for claim in (self.one, self.other))
        return self.one.took_the_pile() and len(one) < len(other)

    def keeps_set(self, ranks):
        return self.kept(self.one, ranks) > self.kept(self.other, ranks) > 0

    def turns_round(self):
        return "reverse" in self.one.events and self.one.after["turn"] != self.other.after["turn"]

    def harder_to_follow(self, rank):
        one, other = (self.goes_on(claim) for claim in (self.one, self.other))
        return self.rank(self.other) == rank and one < other

    def goes_on(self, claim):
        top, rules = claim.twin.view(None)["to_beat"], claim.twin.rulebook.rules
        hand = " ".join(f"{rank}C" for rank in RANK_NAMES)
        scene = shiesta(f"{hand} | 4H | 5H", pile=f"{top or 2}D", rules=rules)
        return {move for move in scene.legal_moves(0) if move != "pickup"}

    def smaller_of_two(self, theirs, larger):
        sizes = [len(claim.after["hands"][self.seat]) for claim in (self.one, self.other)]
        return sizes == [theirs, larger] and theirs < larger

    def keeps_small_hand(self, mine, theirs):
        twin = self.other.twin
        sizes = [self.other.size_after(twin, move) for move in twin.legal_moves(self.seat)]
        return mine == len(self.one.hand) - 1 < theirs == min(sizes) and not self.trades(self.one)

    def trades(self, claim):
        return claim.twin.view(None)["ask"] in ("with", "pass")

    def can_trade(self, mine, theirs):
        also = self.trades(self.other) and self.other.can_trade(mine, theirs)
        return self.one.can_trade(mine, theirs) and not also

    def slap(self):
        return self.other.twin.view(None)["ask"] != "slap" and self.one.slap()

    def slap_wins(self):
        return self.slap() and self.one.twin.winner() == self.seat

    def switch(self):
        return self.one.switch() and self.other.twin.view(None)["ask"] != "switch"

    def sheds_not_draws(self):
        return self.one.words[0] == "play" and self.other.words == ["draw"]

    def keeps_action(self, card):
        saved = self.other.words[1]
        kept = self.one.after["hands"][self.seat].count(saved) >= self.one.hand.count(saved)
        return saved.endswith(card) and kept and not self.trades(self.one)

    def more_of_colour(self, colour, colours, count, fewer, rest):
        fewer_held = self.other.words[1] == rest and self.one.held(rest) == fewer < count
        return fewer_held and self.one.held_colour(colour, colours, count)

    def gave_none(self, colour):
        given = self.one.before["hands"][int(self.one.twin.moves[-2].split()[2])]
        colours = {card.split("-")[0] for card in given}
        return self.one.words[1] == colour not in colours and self.other.words[1] in colours

    def next_less_likely(self, colour, rest):
        """It claims only a likelihood, which has a test of its own."""
        return (self.one.words[1], self.other.words[1]) == (colour, rest)

    def last_swap_loses(self):
        return self.loses(self.other) and not self.loses(self.one)

    def loses(self, claim):
        return self.trades(claim) and not claim.after["hands"][self.seat]

    def no_last_swap(self):
        kept = self.other.after["hands"][self.seat]
        return self.trades(self.one) and all(card.endswith(("swap", "super")) for card in kept)


def told(match, seat, better, worse):
    found = contrast(match.rulebook.name, match.observe(seat), better, worse, seeded(0))
    if found:
        advice = Advice("", *found)
        assert explain_advice(advice, "pa") != explain_advice(advice, "en")
    return found


def checked(match, seat, most=None):
    """The reasons given for pairs of a seat's moves, each of which is checked."""
    bot, said = make_bot(match.rulebook.name, "hard"), set()
    pairs = list(permutations(match.state.legal(seat), 2))
    seeded(len(match.moves)).shuffle(pairs)
    for pair in pairs[:most]:
        moves = [match.write_choice(seat, choice) for choice in pair]
        real = any(bot.is_choice(match.observe(seat), choice) for choice in pair)
        if real and (found := told(match, seat, *pair)):
            assert holds(Contrast(match, seat, *moves), *found), (found, moves, match.summary())
            said.add(found[0])
    return said


SCENES = {
    "shiesta": [
        lambda: shiesta("5C 5D", pile="4C", may_pick_up=True),
        lambda: shiesta("", down="5C", pile="4C", may_pick_up=True),
        lambda: shiesta("7C 6C", pile="4C"),
        lambda: shiesta(up="5C 5D 4D", pile="KC", take_up=True),
        lambda: shiesta("2C 10C 4D", pile="KC", two_replays=True, burn_replays=True),
        lambda: shiesta("2C 3C 4D", pile="KC", two_replays=True, heads_up=True, players=2),
        lambda: shiesta("8C 5D 5C", pile="2C 4C", may_pick_up=True),
    ],
    "swap": [
        lambda: swap("swap", draw="blue", last_swap="swaps", may_draw=True),
        lambda: swap("red swap", last_swap="swaps"),
        lambda: swap("red red-slap"),
        lambda: swap("swap red-slap", last_swap="swaps"),
        lambda: swap("red", draw="blue", may_draw=True),
    ],
}
OWN_TESTS = {"stronger-up", "set-up", "set-in-hand", "next-less-likely"}


@pytest.mark.parametrize("game", SCENES)
def test_whatever_the_two_moves_the_reason_is_true_of_one_alone(game):
    said = set()
    for match in (odd_game(game, 2, 1), odd_game(game, 3, 2), odd_game(game, 4, 3), dealt(game, 3)):
        for seat in decisions(match, most=70):
            if not match.state.moves_together():
                said |= checked(match, seat, most=3)
    for scene in SCENES[game]:
        match = scene()
        match.keep_history()
        said |= checked(match, 0)
    assert reasons_in(part(game, "bots.contrasts")) - said - OWN_TESTS <= {
        "blocks-row",
        "blocks-hand",
    }


def test_a_colour_is_called_less_likely_from_what_the_next_player_could_not_play():
    hands = "swap blue | green green green green green green | red"
    match = swap(hands, draw="green green green", pile="purple", turn=1)
    match.keep_history()
    play(match, "draw", "draw", "play swap", "with 2")
    green, purple = (match.rulebook.parse(f"colour {it}").move for it in ("green", "purple"))
    facts = {"colour": "colour-purple", "rest": "colour-green"}
    assert told(match, 0, purple, green) == ("next-less-likely", facts)
    assert told(match, 0, green, purple)[0] != "next-less-likely"


def test_rows_are_told_apart_by_what_they_hold():
    match = shiesta("4C KD 9H | 5C | 6C", up="4D 9S AS | 5D | 6D", phase="exchange")
    match.keep_history()
    observation, show = match.observe(0), part("shiesta", "text.plans").show
    plans = make_bot("shiesta", "hard").decision(observation, seeded(0)).all_plans()
    rows = {"".join(card[0] for card in show(observation, plan, []).cards): plan for plan in plans}

    def why(better, worse):
        found = told(match, 0, rows[better], rows[worse])
        return found and (found[0], *found[1].values())

    assert why("9KA", "49A") == ("stronger-up", "a-rank-K")
    assert why("99A", "9KA") == ("set-up", "ranks-9")
    assert why("4KA", "9KA") == ("set-in-hand", "ranks-9")
    assert why("49A", "9KA") is None
