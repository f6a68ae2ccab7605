"""What the conformance suite cannot say of Shiesta without knowing its rules."""

import random
from collections import Counter

import pytest

from cardshed.engine.refusal import Refusal
from cardshed.engine.state import MOVE_LIMIT
from cardshed.games.shiesta.rules.cards import CARD_NAMES
from cardshed.text.catalogue import LANGUAGES, explain
from tests.support.follower import Follower, assert_events_account_for_every_card
from tests.support.random_games import at_every_table, moments, played_out
from tests.support.scenes import snapshot

match = at_every_table("shiesta")


class ShiestaFollower(Follower):
    not_followed = (*Follower.not_followed, "to_beat", "phase", "places")

    def _lift(self, cards):
        pile = self.view["pile"]
        assert pile[-len(cards) :] == cards
        del pile[-len(cards) :]

    def _play(self, event):
        if event["from"] != "up":
            super()._play(event)
            return
        self.view["pile"] += event["cards"]
        for card in event["cards"]:
            self.view["up"][event["seat"]].remove(card)

    def _exchange(self, event):
        row = self.view["up"][event["seat"]]
        row[row.index(event["took"])] = event["card"]
        self._lose(event["seat"], {"cards": [event["card"]]}, 1)
        self._gain(event["seat"], {"cards": [event["took"]]}, 1)

    def _ready(self, event):
        self.view["ready"][event["seat"]] = True

    def _flip(self, event):
        self.view["down_sizes"][event["seat"]] -= 1
        self.view["pile"].append(event["card"])

    def _pickup(self, event):
        self._lift(event["cards"])
        self._gain(event["seat"], event, len(event["cards"]))

    def _burn(self, event):
        self._lift(event["cards"])
        self.gone += event["cards"]

    _discard = _burn

    def _reverse(self, event):
        self.view["direction"] = event["direction"]

    def _open(self, event):
        """No card moves."""

    _skip = _again = _out = _open


def test_events_account_for_every_card(match):
    assert_events_account_for_every_card(match, ShiestaFollower)


def test_only_the_move_limit_makes_a_draw(match):
    assert played_out(match, seed=1).winner() is not None or match.state.moves_made == MOVE_LIMIT


def test_a_listed_move_is_accepted_in_any_suits_that_the_seat_holds_and_no_other_is(match):
    chance = random.Random(0)
    for _ in moments(match, every=23):
        before = snapshot(match)
        position = before[0]["position"]
        for seat in {match.state.turn, chance.randrange(match.state.players)}:
            listed = set(map(without_suits, match.legal_moves(seat)))
            for move in attempts(position, seat, chance):
                if without_suits(move) in listed and holds_the_cards(position, seat, move):
                    match.copy().play_move(seat, move)
                    continue
                with pytest.raises(Refusal) as caught:
                    match.play_move(seat, move)
                assert explain(caught.value, chance.choice(LANGUAGES))
        assert snapshot(match) == before


def attempts(position, seat, chance):
    yield from ("ready", "pickup", "flip 0", "flip 1", "flip 2")
    near = [card for field in ("hands", "up", "down") for card in position[field][seat]]
    near += chance.sample(CARD_NAMES, 2)
    for card in chance.sample(near, min(len(near), 8)):
        same_rank = [other for other in near if other[:-1] == card[:-1]]
        yield f"play {card}"
        yield " ".join(["play", *chance.choices(same_rank, k=chance.randint(2, 3))])
        yield f"exchange {card} {chance.choice(near)}"


def without_suits(move):
    return tuple(word.rstrip("CDHS") for word in move.split())


def holds_the_cards(position, seat, move):
    verb, *cards = move.split()
    hand = position["hands"][seat]
    if verb == "exchange":
        return cards[0] in hand and cards[1] in position["up"][seat]
    return verb != "play" or Counter(cards) <= Counter(hand or position["up"][seat])
