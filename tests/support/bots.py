"""Games between bots, and the decisions along the way."""

from cardshed.engine.dice import seeded
from cardshed.games.levels import make_bot
from tests.support.random_games import dealt, random_rules

TABLES = [("shiesta", n) for n in range(2, 9)] + [("swap", n) for n in (2, 3, 4, 5, 7, 10)]


def odd_game(game, players, seed):
    """A deal under random house rules."""
    return dealt(game, players, seed, **random_rules(game, players, seed))


def decisions(match, levels=("medium", "random"), seed=0, most=2000):
    """Play a game, giving the seat to move before each move. Seats take the levels in turn."""
    bots = [make_bot(match.rulebook.name, level) for level in levels]
    dice = seeded(seed, stream=2)
    match.keep_history()
    while not match.state.over and match.state.moves_made < most:
        if match.chance_is_due():
            match.settle(dice)
            continue
        seat = match.state.actor()
        yield seat
        choice = bots[seat % len(bots)].choose(match.observe(seat), dice)
        assert choice in match.state.legal(seat)
        match.play_move(seat, match.write_choice(seat, choice))


def finished(match, levels, seed=0):
    for _ in decisions(match, levels, seed):
        pass
    return match


def move_of(level, match, seed=0):
    """What a level would do next, without the seat."""
    match.keep_history()
    seat = match.state.actor()
    choice = make_bot(match.rulebook.name, level).choose(match.observe(seat), seeded(seed))
    return match.write_choice(seat, choice)
