"""The typed reason and the English sentence for each move that is refused."""

import pickle

import pytest

from cardshed.engine.dice import seeded
from cardshed.engine.refusal import Illegal, Unreadable, Why
from cardshed.games.record import Flaw
from cardshed.games.shiesta.rules.reasons import ShiestaWhy
from cardshed.games.swap.rules.reasons import SwapWhy
from cardshed.text.catalogue import LANGUAGES, explain, has_message
from tests.support.scenes import cannot, play, refused, shiesta, swap

EXCHANGE = {"hand": "4H", "up": "KS", "phase": "exchange"}
FIFTY_EXCHANGES = "exchange 4H KS, exchange KS 4H, " * 25

# Each row is a scene, moves of which only the last is refused, the reason and the sentence.
# fmt: off
SHIESTA = [
    ({"hand": "4H"}, "dance", Why.UNREADABLE_MOVE,
     "“dance” is not a move. Moves look like this: "
     "play 9H 9S, pickup, flip 0, exchange 4H KS, ready."),
    ({"hand": "4H"}, "play 1H", Why.UNKNOWN_CARD,
     "“1h” is not a card in this game. Cards are written like 10H."),
    ({"hand": "4H"}, "0: play 4H", Why.NO_SEAT_NAMED,
     "“0: play 4H” does not start with a seat number, or with * for chance."),
    ({"hand": "4H"}, "3 pickup", Why.NO_SUCH_SEAT, "There is no seat 3: the seats are 0 to 2."),
    ({"hand": "4H"}, "play 4H, 1 pickup", Why.GAME_OVER, "The game is over."),
    ({"hand": "4H | 5H"}, "1 play 5H", Why.NOT_YOUR_TURN, "It is not your turn."),
    ({"hand": "4H"}, "* slap 1 red", Why.NO_CHANCE_DUE,
     "Nothing is left to chance here: a player must move."),
    ({"hand": "9H", "pile": "5C"}, "pickup", Why.MUST_PLAY,
     "You have a card that fits, so you must play."),
    (EXCHANGE, "play 4H", ShiestaWhy.STILL_EXCHANGING, "Play starts when everyone is ready."),
    ({"hand": "4H"}, "ready", ShiestaWhy.EXCHANGE_OVER, "The exchange is over: play has begun."),
    (EXCHANGE, "0 ready, 0 exchange 4H KS", ShiestaWhy.ALREADY_READY,
     "You have already said that you are ready."),
    (EXCHANGE, FIFTY_EXCHANGES + "exchange 4H KS", ShiestaWhy.TOO_MANY_EXCHANGES,
     "You have made all 50 exchanges. Say that you are ready."),
    (EXCHANGE, "exchange KS 4H", ShiestaWhy.NOT_IN_HAND, "You do not hold KS in your hand."),
    (EXCHANGE, "exchange 4H KH", ShiestaWhy.NOT_FACE_UP, "You do not have KH face up."),
    ({"hand": "4H"}, "play 4S", ShiestaWhy.NOT_IN_HAND, "You do not hold 4S in your hand."),
    ({"up": "4H", "down": "5H"}, "play 5H", ShiestaWhy.NOT_FACE_UP, "You do not have 5H face up."),
    ({"hand": "4H 4S"}, "play 4H 4H", ShiestaWhy.NAMED_TOO_OFTEN,
     "The move names 4H more often than you have it."),
    ({"hand": "9H", "up": "9S"}, "play 9H 9S", ShiestaWhy.HAND_FIRST,
     "Play the cards in your hand first."),
    ({"hand": "9H", "down": "9S"}, "flip 0", ShiestaWhy.HAND_FIRST,
     "Play the cards in your hand first."),
    ({"up": "9H", "down": "9S"}, "flip 0", ShiestaWhy.FACE_UP_FIRST,
     "Play your face-up cards first."),
    ({"down": "9S"}, "play 9S", ShiestaWhy.MUST_FLIP,
     "Only face-down cards are left: turn one over."),
    ({"down": "9S", "pile": "AC"}, "pickup", ShiestaWhy.MUST_FLIP,
     "Only face-down cards are left: turn one over."),
    ({"down": "9S"}, "flip 1", ShiestaWhy.NO_SUCH_FLIP,
     "There is no face-down card in that place. They count from 0."),
    ({"down": "9S 4H 5H", "pile": "AC", "may_pick_up": True}, "flip 3", ShiestaWhy.NO_SUCH_FLIP,
     "There is no face-down card in that place. They count from 0."),
    ({"hand": "4H 5H"}, "play 4H 5H", ShiestaWhy.MIXED_RANKS,
     "Cards played together must all be of one rank."),
    ({"hand": "4H"}, "play" + " 4H" * 9, ShiestaWhy.SET_TOO_LARGE,
     "There are not that many cards of one rank."),
    ({"hand": "4H"}, "pickup", ShiestaWhy.NOTHING_TO_PICK_UP, "There is no pile to pick up."),
    ({"hand": "2H 8H KH", "phase": "opening"}, "play KH", ShiestaWhy.OPEN_WITH_LOWEST,
     "Open with your lowest normal card: an 8."),
    ({"hand": "2H 8H", "plain_start": "every"}, "play 2H", ShiestaWhy.START_WITH_NORMAL,
     "A 2 cannot start a pile while you have a normal card."),
    ({"hand": "9H", "pile": "9C"}, "play 9H", ShiestaWhy.DOES_NOT_BEAT, "A 9 does not beat a 9."),
    ({"hand": "9H", "pile": "AC 3C", "three": "mirror"}, "play 9H", ShiestaWhy.DOES_NOT_BEAT,
     "A 9 does not beat an ace."),
    ({"hand": "6H", "pile": "7C", "seven": "normal"}, "play 6H", ShiestaWhy.DOES_NOT_BEAT,
     "A 6 does not beat a 7."),
    ({"hand": "JH", "pile": "7C"}, "play JH", ShiestaWhy.MUST_GO_LOWER,
     "After a 7 you must go lower, and a jack is higher."),
    ({"hand": "7H", "pile": "8C"}, "play 7H", ShiestaWhy.SEVEN_TOO_LOW,
     "A 7 is special, but it is too low to go on an 8."),
    ({"hand": "10H", "pile": "7C", "ten_on_seven": False}, "play 10H", ShiestaWhy.NO_TEN_ON_SEVEN,
     "By the house rules, a 10 cannot follow a 7."),
]

ACTIONS = {"hand": "swap red-slap red-switch red-super blue"}
STUCK = {"hand": "blue", "pile": "green swap red"}

SWAP = [
    (ACTIONS, "pass up", Why.UNREADABLE_MOVE,
     "“pass up” is not a move. Moves look like this: "
     "play red-slap, draw, with 2, colour blue, pass left."),
    (ACTIONS, "* roll 6", Why.UNREADABLE_MOVE,
     "“* roll 6” is not a move. Moves look like this: * slap 2 green, * shuffle red swap blue."),
    (ACTIONS, "play pink", Why.UNKNOWN_CARD,
     "“pink” is not a card in this game. Cards are written like red-slap."),
    ({"hand": "red | swap"}, "1 play swap", Why.NOT_YOUR_TURN, "It is not your turn."),
    ({"hand": "red-slap"}, "play red-slap, * slap 1 red", Why.GAME_OVER, "The game is over."),
    (ACTIONS, "draw", Why.MUST_PLAY, "You have a card that fits, so you must play."),
    (ACTIONS, "* slap 1 blue", Why.NO_CHANCE_DUE,
     "Nothing is left to chance here: a player must move."),
    (ACTIONS, "play red", SwapWhy.NOT_HELD, "You do not hold a red card."),
    (ACTIONS, "play blue", SwapWhy.WRONG_COLOUR, "The colour is red, so a blue card cannot go."),
    ({"hand": "blue", "draw": "swap"}, "draw, draw", SwapWhy.MUST_PLAY_DRAWN,
     "You drew a Swap, which fits, so you must play it."),
    ({"hand": "red", "may_draw": True}, "draw", SwapWhy.NOTHING_TO_DRAW,
     "There is nothing to draw, so you must play."),
    (ACTIONS, "colour blue", SwapWhy.PLAY_OR_DRAW,
     "There is nothing to choose now: play a card, or draw."),
    (ACTIONS, "play swap, colour blue", SwapWhy.CHOOSE_PLAYER,
     "First choose whom to swap hands with."),
    (ACTIONS, "play swap, with 1, draw", SwapWhy.CHOOSE_COLOUR, "First choose a colour."),
    (ACTIONS, "play red-switch, pass left", SwapWhy.CHOOSE_COLOUR, "First choose a colour."),
    (ACTIONS, "play red-super, with 1", SwapWhy.CHOOSE_WAY, "First choose left or right."),
    *[(ACTIONS, f"play swap, with {seat}", SwapWhy.WITH_ANOTHER,
       "Swap hands with one of the other players at the table.") for seat in (0, 3, 99)],
    (ACTIONS, "play red-switch, colour red", SwapWhy.MUST_CHANGE_COLOUR,
     "A Switch Color must change the colour, and it is red already."),
    (ACTIONS, "play red-switch, colour pink", SwapWhy.UNKNOWN_COLOUR,
     "“pink” is not a colour in this game. The colours are blue, green, purple and red."),
    (ACTIONS, "play red-slap, 1 draw", SwapWhy.SLAP_FIRST, "The slap must be settled first."),
    (ACTIONS, "play red-slap, * shuffle red", SwapWhy.SLAP_FIRST,
     "The slap must be settled first."),
    (ACTIONS, "play red-slap, * slap 0 blue", SwapWhy.OWN_SLAP,
     "Whoever played the Slap does not race, so cannot be last."),
    (ACTIONS, "play red-slap, * slap 3 blue", Why.NO_SUCH_SEAT,
     "There is no seat 3: the seats are 0 to 2."),
    (ACTIONS, "play red-slap, * slap 1 green", SwapWhy.NOT_THERE_TO_TAKE,
     "The player of the Slap does not hold a green card."),
    (STUCK, "draw, 0 draw", SwapWhy.SHUFFLE_FIRST, "The pile must be shuffled first."),
    *[(STUCK, f"draw, * shuffle {cards}", SwapWhy.WRONG_SHUFFLE,
       "A shuffle must hold exactly the cards of the pile below its top card.")
      for cards in ("", "green", "green green", "green swap red")],
]
# fmt: on


@pytest.mark.parametrize(
    ("game", "scene", "moves", "reason", "sentence"),
    [(shiesta, *row) for row in SHIESTA] + [(swap, *row) for row in SWAP],
)
def test_refusal(game, scene, moves, reason, sentence):
    match = game(**scene)
    *allowed, last = moves.split(", ")
    play(match, *allowed)
    assert refused(match, last) == (reason, sentence)


@pytest.mark.parametrize("lang", LANGUAGES)
def test_every_reason_has_words(lang):
    reasons = [*Why, *ShiestaWhy, *SwapWhy, *Flaw]
    assert [reason for reason in reasons if not has_message(lang, reason.value)] == []


def test_cannot_read_this_and_not_legal_here_are_different_errors():
    game = shiesta(pile="9C", hand="9H")
    with pytest.raises(Unreadable):
        game.play("0 play nine")
    with pytest.raises(Illegal):
        game.play("0 play 9H")


def test_a_refusal_can_cross_to_another_process():
    refusal = shiesta(pile="9C", hand="9H").blocked_cards(0)["9H"]
    twin = pickle.loads(pickle.dumps(refusal))
    assert (type(twin), explain(twin)) == (Illegal, "A 9 does not beat a 9.")


def test_blocked_cards_are_those_within_reach_that_cannot_go():
    def reasons(game):
        return {card: refusal.reason for card, refusal in game.blocked_cards(0).items()}

    assert reasons(shiesta(pile="9C", hand="2H 7H 9H 9S", up="4C")) == {
        "7H": ShiestaWhy.SEVEN_TOO_LOW,
        "9H": ShiestaWhy.DOES_NOT_BEAT,
        "9S": ShiestaWhy.DOES_NOT_BEAT,
    }
    assert reasons(shiesta(pile="9C", down="4H")) == reasons(shiesta(**EXCHANGE)) == {}
    assert reasons(swap("red blue swap")) == {"blue": SwapWhy.WRONG_COLOUR}


@pytest.mark.parametrize("game", [shiesta("4H"), swap("red blue")])
def test_chance_cannot_be_settled_before_it_is_due(game):
    assert cannot(game.settle, seeded(0))[0] == Why.NO_CHANCE_DUE
    assert cannot(game.chance_line, seeded(0))[0] == Why.NO_CHANCE_DUE
