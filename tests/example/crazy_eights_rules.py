"""The example's own tests. They need it among the games, so `test_example.py` runs them there."""

import pytest

from cardshed import Game, IllegalMoveError
from cardshed.engine.match import Match
from cardshed.games import narration
from cardshed.games.registry import rulebook
from tests.support.follower import Follower, assert_events_account_for_every_card, told
from tests.support.random_games import at_every_table, dealt
from tests.support.scenes import cannot, legal, play, refused, shows

NAMES = ["Asha", "Bo", "Cy", "Dev", "Eli"]

match = at_every_table("crazy_eights")


def eights(hand, pile="5H", draw="", **fields):
    """Seat 0 is to move, and each of the others holds a king or a queen."""
    hands = [hand.split(), ["KC"], ["KD"], ["KS"], ["QC"]]
    start = {"hands": hands, "draw": draw.split(), "pile": pile.split(), "turn": 0}
    book = rulebook("crazy_eights")
    return Match(book, book.read_position({**start, "suit": pile[-1:] or None, **fields}))


def test_five_get_five_cards_each_and_no_8_starts_the_pile():
    for seed in range(100):
        view = dealt("crazy_eights", 5, seed).view(None)
        assert (view["hand_sizes"], view["draw_size"], view["turn"]) == ([5] * 5, 26, 0)
        assert view["pile"][0][0] != "8"
        assert view["suit"] == view["pile"][0][-1]
    assert cannot(dealt, "crazy_eights", 4)[1] == "Crazy Eights needs at least 5 players."


def test_a_card_goes_on_its_suit_or_its_rank_and_an_8_on_anything():
    game = eights("2H 5S 8C 9D", draw="AS")
    assert legal(game) == ["play 2H", "play 5S", "play 8C", "draw"]
    assert game.rulebook.marks == {"8": "wild"}
    play(game, "play 5s")
    shows(game, pile="5H 5S", suit="S", turn=1)


def test_after_an_8_the_named_suit_is_followed_and_not_its_own():
    game = eights("8C 9D")
    play(game, "play 8C")
    assert legal(game) == ["suit C", "suit D", "suit H", "suit S"]
    assert refused(game, "play 9D")[1] == "You played an 8, so choose a suit."
    play(game, "suit D")
    assert legal(game) == ["pass"]
    play(game, "pass")
    assert legal(game) == ["play KD", "pass"]


def test_five_draws_allow_a_pass_and_the_next_player_may_draw_again():
    game = eights("2H", draw="AS 2C 3C 4C 6C 7C")
    play(game, *["draw"] * 4)
    assert legal(game) == ["play 2H", "draw"]
    play(game, "draw")
    assert legal(game) == ["play 2H", "pass"]
    assert refused(game, "draw")[1] == "You have drawn 5 cards this turn. Play a card or pass."
    play(game, "pass")
    shows(game, hand="2C 2H 3C 4C 6C 7C", draw="AS", passes=0, legal=["1 draw"])


def test_six_passes_in_a_row_with_nothing_to_draw_are_a_draw():
    game = eights("2H 3H")
    play(game, *["pass"] * 5, "play 2H", *["pass"] * 5)
    shows(game, over=False)
    play(game, "pass")
    shows(game, over=True, winner=None)


@pytest.mark.parametrize("card", ["2H", "8C"])
def test_a_last_card_wins_at_once(card):
    game = eights(card)
    play(game, f"play {card}")
    shows(game, over=True, winner=0)


def test_only_its_owner_sees_a_drawn_card():
    assert told(play(eights("2H", draw="9C"), "draw"), "cards") == [["9C"], None, None, None]


@pytest.mark.parametrize(
    ("move", "draw", "sentence"),
    [
        ("play 9D", "", "Only hearts or a 5 can go now, unless the card is wild."),
        ("play 3H", "", "You do not have that card."),
        ("play 1H", "", "“1h” is not a card in this game. Cards are written like 10H."),
        ("1 pass", "", "It is not your turn."),
        ("suit H", "", "You choose a suit only after you play an 8."),
        ("draw", "", "The draw pile is empty. Play a card or pass."),
        ("pass", "AS", "You may pass only after drawing 5 cards, or when the draw pile is empty."),
    ],
)
def test_a_refusal_names_its_cause(move, draw, sentence):
    assert refused(eights("2H 9D", draw=draw), move)[1] == sentence


@pytest.mark.parametrize(
    ("fields", "cause"),
    [
        ({"suit": "S"}, "With 5H on top of the pile, the suit must be"),
        ({"suit": None}, "With 5H on top of the pile, the suit must be"),
        ({"pile": ""}, "pile"),
        ({"drawn": 6}, "drawn"),
        ({"draw": "KC"}, "2 copies of KC"),
    ],
)
def test_an_impossible_position_is_refused_with_its_cause(fields, cause):
    assert cause in cannot(eights, "2H", **fields)[1]


def test_a_turn_in_words():
    game = eights("9D", draw="8C")
    said = []
    for move in ("draw", "play 8C", "suit S"):
        said.append(narration.prompt(game.view(0), legal(game), NAMES, 0, "en"))
        (event,) = play(game, move)
        said.append(narration.tell("crazy_eights", event.seen_by(1), NAMES, 1, "en"))
    assert said == [
        "Your turn: nothing fits, so draw a card",
        "Asha drew a card.",
        "Your turn: play hearts or a 5, or pass",
        "Asha played the 8 of clubs.",
        "Choose a suit",
        "Asha chose spades.",
    ]


class EightsFollower(Follower):
    not_followed = (*Follower.not_followed, "suit")

    def _pass(self, event):
        """No card moves."""

    _suit = _pass


def test_events_account_for_every_card(match):
    assert_events_account_for_every_card(match, EightsFollower)


def test_the_library_plays_saves_and_loads_it(tmp_path):
    game = Game("crazy_eights", 5, seed=1)
    assert "Crazy Eights" in str(game)
    with pytest.raises(IllegalMoveError, match="only after you play an 8"):
        game.play("suit H")
    while not game.over:
        game.play(game.hint())
    game.save(tmp_path / "game.json")
    loaded = Game.load(tmp_path / "game.json")
    assert (loaded.over, loaded.winner, loaded.history(0)) == (True, game.winner, game.history(0))
