"""SWAP! stops after 2,000 moves."""

from cardshed.engine.refusal import Why
from tests.support.scenes import play, refused, shows, swap


def test_a_game_that_nobody_has_won_is_a_draw():
    game = swap("blue | green", players=2)
    play(game, *["draw"] * 1999)
    shows(game, over=False)
    events = play(game, "draw")
    assert events[-1].seen_by(None) == {"type": "end", "winner": None}
    shows(game, over=True, winner=None, legal=[])
    assert refused(game, "0 draw")[0] == Why.GAME_OVER


def test_outcomes_of_chance_do_not_count():
    game = swap("red-slap blue blue | green", players=2, pile="green red")
    play(game, "play red-slap", "* slap 1 blue", "draw", "* shuffle red green")
    assert (game.state.moves_made, len(game.moves)) == (2, 4)


def test_the_last_move_can_still_win():
    game = swap("red")
    game.state.moves_made = 1999
    play(game, "play red")
    shows(game, winner=0)


def test_a_slap_played_as_the_last_move_is_not_raced():
    game = swap("red-slap blue")
    game.state.moves_made = 1999
    play(game, "play red-slap")
    shows(game, over=True, winner=None)
    assert game.state.racers() == []
