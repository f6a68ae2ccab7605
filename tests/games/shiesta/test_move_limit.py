"""Shiesta stops after 2,000 moves."""

from tests.support.scenes import play, shiesta, shows


def test_with_play_on_whoever_is_already_out_has_won():
    game = shiesta("4H | 5C 6C | 8D 9D", play_on=True, may_pick_up=True)
    play(game, "play 4H")
    game.state.moves_made = 1999
    play(game, "pickup")
    shows(game, over=True, winner=0, places=[0])
