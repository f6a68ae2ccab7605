"""Every game stops after 2,000 moves."""

import pytest

from cardshed.engine.refusal import Why
from cardshed.games.registry import GAMES
from tests.support.random_games import some_table
from tests.support.scenes import refused, shows


@pytest.mark.parametrize("game", GAMES)
def test_a_game_that_nobody_has_won_by_then_is_a_draw(game):
    match = some_table(game, seed=0)
    line, sooner = match.all_legal()[0], match.copy()
    sooner.state.moves_made, match.state.moves_made = 1998, 1999
    sooner.play(line)
    shows(sooner, over=False)
    assert match.narrate(line)[-1].seen_by(None) == {"type": "end", "winner": None}
    shows(match, over=True, winner=None, legal=[])
    assert refused(match, line)[0] == Why.GAME_OVER
