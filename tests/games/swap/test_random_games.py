"""What the conformance suite cannot say of SWAP! without knowing its rules."""

from cardshed.engine.state import MOVE_LIMIT
from cardshed.games.swap.rules.cards import CARD_NAMES, COLOUR_NAMES
from tests.support.follower import Follower, assert_events_account_for_every_card
from tests.support.random_games import at_every_table, moves_of, played_out

match = at_every_table("swap")


class SwapFollower(Follower):
    def _colour(self, event):
        self.view["colour"] = event["colour"]

    def _swap(self, event):
        sizes, one, other = self.view["hand_sizes"], event["seat"], event["other"]
        sizes[one], sizes[other] = sizes[other], sizes[one]
        self.view["hand"] = list(event.get("hand", self.view["hand"]))

    def _pass(self, event):
        sizes, step = self.view["hand_sizes"], -1 if event["way"] == "left" else 1
        self.view["hand_sizes"] = sizes[step:] + sizes[:step]
        self.view["hand"] = list(event.get("hand", []))

    def _slap(self, event):
        self._lose(event["other"], event, 1)
        self._gain(event["seat"], event, 1)

    def _shuffle(self, event):
        self.view["draw_size"] = event["count"]
        del self.view["pile"][:-1]


def test_events_account_for_every_card(match):
    assert_events_account_for_every_card(match, SwapFollower)


def test_only_the_move_limit_makes_a_draw(match):
    assert played_out(match, seed=1).winner() is not None or match.state.moves_made == MOVE_LIMIT


def test_the_conformance_suite_has_every_move_to_try():
    assert {verb: set(moves) for verb, moves in moves_of("swap").items()} == {
        "play": {f"play {card}" for card in CARD_NAMES},
        "draw": {"draw"},
        "colour": {f"colour {colour}" for colour in COLOUR_NAMES},
        "pass": {"pass left", "pass right"},
        "with": {f"with {other}" for other in range(10)},
    }
