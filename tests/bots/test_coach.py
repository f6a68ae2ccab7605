"""Every sentence of advice is checked against the real position, secrets included."""

import pickle
from itertools import islice

import pytest

from cardshed.engine.dice import seeded
from cardshed.engine.refusal import Illegal
from cardshed.games.coach import Advice, advise, explain_advice
from cardshed.games.shiesta.bots import hint_reasons as shiesta_reasons
from cardshed.games.shiesta.rules.cards import RANK_NAMES
from cardshed.games.swap.bots import hint_reasons as swap_reasons
from cardshed.text.catalogue import message_ids
from tests.support.bots import decisions, odd_game
from tests.support.random_games import dealt, played_out
from tests.support.scenes import play, shiesta, swap

REASONS = {"shiesta": shiesta_reasons.reason_for, "swap": swap_reasons.reason_for}


class Claim:
    """A move tried in the real position. Each method says whether one reason is true of it."""

    def __init__(self, match, seat, move):
        self.seat, self.words, self.legal = seat, move.split(), match.legal_moves(seat)
        self.before = match.summary()["position"]
        self.hand = self.before["hands"][seat]
        self.twin = match.copy()
        self.events = {e.public["type"]: e.public for e in self.twin.narrate(f"{seat} {move}")}
        self.after = self.twin.summary()["position"]
        self.marks = match.rulebook.marks

    def strength(self, card):
        wild = {"wild": 13, "burn": 14, "pickup": 15, "mirror": 15}
        return wild.get(self.marks.get(card[:-1]), RANK_NAMES.index(card[:-1]))

    def playable(self):
        return [move.split()[1] for move in self.legal if move.startswith("play")]

    def size_after(self, match, move):
        twin = match.copy()
        twin.play(f"{self.seat} {move}")
        return twin.view(self.seat)["hand_sizes"][self.seat]

    def flip(self):
        return self.words[0] == "flip"

    def nothing_fits(self):
        return self.legal == ["pickup"]

    def best_are_up(self):
        row = self.before["up"][self.seat]
        return min(map(self.strength, row)) >= max(map(self.strength, self.hand))

    def stronger_up(self, rank):
        given, taken = self.words[1:]
        return given[:-1] == rank and self.strength(given) > self.strength(taken)

    def set_up(self, ranks):
        return self.grew("up", ranks)

    def set_in_hand(self, ranks):
        return self.grew("hands", ranks)

    def grew(self, place, rank):
        before, after = (
            [card[:-1] for card in position[place][self.seat]].count(rank)
            for position in (self.before, self.after)
        )
        return after > before > 0

    def last_cards(self):
        return not any(self.after[place][self.seat] for place in ("hands", "up", "down"))

    def pickup(self, count):
        taken = self.events["pickup"]
        return taken["seat"] != self.seat and len(taken["cards"]) == count

    def burn(self, count):
        return len(self.events["burn"]["cards"]) == count and not self.after["pile"]

    def blocks_hand(self):
        following = self.after["turn"]
        return self.after["hands"][following] and self.twin.legal_moves(following) == ["pickup"]

    def blocks_row(self):
        following = self.after["turn"]
        return not self.after["hands"][following] and self.twin.legal_moves(following) == ["pickup"]

    def sheds_set(self, count):
        return len(self.words) - 1 == count > 1

    def only_rank(self, rank):
        return {card[:-1] for card in self.playable()} == {rank}

    def weakest(self):
        strengths = set(map(self.strength, self.playable()))
        return self.strength(self.words[1]) == min(strengths) < max(strengths)

    def must_draw(self):
        return self.legal == ["draw"]

    def drawn(self):
        return self.twin.moves[-2].split()[1] in ("draw", "shuffle") and len(self.legal) == 1

    def last_card(self):
        return len(self.hand) == 1 and self.twin.winner() == self.seat

    def can_trade(self, mine, theirs):
        sizes = [self.size_after(self.twin, move) for move in self.twin.legal_moves(self.seat)]
        return mine == len(self.hand) - 1 > theirs and theirs in sizes

    def smaller_hand(self, mine, theirs):
        return len(self.hand) == mine > theirs == len(self.after["hands"][self.seat])

    def smallest_hand(self, theirs):
        sizes = [len(hand) for hand in self.before["hands"]]
        beside = [sizes[self.seat - 1], sizes[(self.seat + 1) % len(sizes)]]
        del sizes[self.seat]
        offered = beside if self.words[0] == "pass" else sizes
        return theirs == min(offered) == len(self.after["hands"][self.seat])

    def slap(self):
        self.twin.settle(seeded(0))
        return len(self.twin.view(self.seat)["hand"]) == len(self.hand) - 2

    def keeps_swap(self):
        return self.after["hands"][self.seat].count("swap") == self.hand.count("swap") > 0

    def keeps_switch(self):
        kept = self.after["hands"][self.seat]
        return "switch" not in self.words[1] and any("switch" in card for card in kept)

    def switch(self):
        return self.twin.legal_moves(self.seat)[0].startswith("colour")

    def held(self, colour):
        return sum(card.startswith(colour) for card in self.hand)

    def held_colour(self, colour, colours, count):
        return self.words[1] == colour == colours and self.held(colour) == count > 0

    def longest_colour(self, colour, colours, count):
        most = max(self.held(move.split()[1]) for move in self.legal)
        return self.held_colour(colour, colours, count) and count == most


def without_words(fact):
    """`9` for the message `a-rank-9`."""
    return fact.rpartition("-")[2] if isinstance(fact, str) else fact


def test_whatever_the_move_the_reason_given_is_true():
    said = set()
    for game, players, seed in [(game, n, n) for game in REASONS for n in (2, 3, 4, 5)]:
        for match in (odd_game(game, players, seed), dealt(game, max(players, 3), seed)):
            for seat in decisions(match, seed=seed, most=130):
                choices = match.state.legal(seat)
                for choice in choices[:: 1 + len(choices) // 3]:
                    if found := REASONS[game](match.observe(seat), choice, seeded(0)):
                        reason, facts = found
                        move = match.write_choice(seat, choice)
                        claim = getattr(Claim(match, seat, move), reason.replace("-", "_"))
                        plain = {key: without_words(fact) for key, fact in facts.items()}
                        assert claim(**plain), (reason, facts, move, match.summary())
                        advice = Advice(move, reason, facts)
                        assert explain_advice(advice, "pa") != explain_advice(advice, "en")
                        said.add(f"advice-{reason}")
    every = {message for message in message_ids("en") if message.startswith("advice-")}
    rare = {"advice-must-pass"}  # it has a test of its own
    assert every - said - rare == {"advice-only-move", "advice-looks-best", "advice-allowed"}


@pytest.mark.parametrize(("draw", "reason"), [("green", "must-draw"), ("", "must-pass")])
def test_nobody_is_advised_to_draw_when_there_is_nothing_to_draw(draw, reason):
    assert advise(swap("blue blue", draw=draw), 0, seeded(0)).reason == reason


@pytest.mark.parametrize("game", REASONS)
def test_advice_is_a_legal_move_that_can_be_sent_between_processes(game):
    match = dealt(game, 4, 2)
    for seat in islice(decisions(match), 0, None, 3):
        record = match.record()
        advice = advise(match, seat, seeded(0), seconds=0.002)
        assert advice.move in match.legal_moves(seat)
        if advice.reason in ("only-move", "looks-best"):
            assert (advice.reason == "only-move") == (len(match.legal(seat)) == 1)
        assert pickle.loads(pickle.dumps(advice)) == advice
        assert explain_advice(advice, "pa").endswith(("।", "!"))
        assert match.record() == record


def test_advice_in_words():
    match = shiesta("5C KC | | QD QS JD", up="4D | 9S | 6D", down="6C | | 6H", pile="4C")
    advice = advise(match, 0, seeded(0), seconds=60)
    assert advice.move == "play KC"
    assert explain_advice(advice) == "None of the next player’s face-up cards goes on this."


def test_a_last_swap_is_not_called_a_win_where_it_loses():
    match = swap("swap", last_swap="swaps")
    assert explain_advice(advise(match, 0, seeded(0))) == "It is the only move you have."


def test_there_is_no_advice_for_a_seat_with_no_move():
    match = swap("red red")
    play(match, "play red")
    with pytest.raises(Illegal, match="not-your-turn"):
        advise(match, 0, seeded(0))
    with pytest.raises(Illegal, match="game-over"):
        advise(played_out(dealt("swap", 3)), 0, seeded(0))
