import pytest

from cardshed.bots.win_probability import chart, judge, points_to_judge, worth_another_look
from cardshed.games.levels import make_bot
from tests.support.bots import finished
from tests.support.random_games import dealt
from tests.support.scenes import play, shiesta


@pytest.mark.parametrize("game", ["shiesta", "swap"])
def test_a_chart_has_a_point_for_every_line_and_ends_with_the_winner(game):
    match = finished(dealt(game, 3, 1), ["medium"])
    points = points_to_judge(len(match.moves))
    chances = chart(
        points, judge(match, make_bot(match.rulebook.name, "medium"), points, seconds=0)
    )
    assert len(chances.by_move) == len(match.moves) + 1
    assert all(len(shares) == 3 and sum(shares) < 1.01 for shares in chances.by_move)
    assert chances.by_move[-1] == [float(seat == match.winner()) for seat in range(3)]
    assert 0 <= chances.turning_point < len(match.moves)


def test_the_turning_point_is_the_lucky_flip():
    match = shiesta("KC 5C | | QD", down="4C 5D | AS | 4D 4H 5H", pile="8C", turn=2)
    play(match, "play QD", "play KC", "flip 0")
    points = points_to_judge(3)
    chances = chart(
        points, judge(match, make_bot(match.rulebook.name, "medium"), points, seconds=60)
    )
    # One of the six face-down cards beats a king.
    assert 0.12 < chances.by_move[2][1] < 0.5
    assert chances.turning_point == 2


def test_a_long_draw_is_judged_at_fewer_points_and_has_no_turning_point():
    points = points_to_judge(2300)
    chances = chart(points, [[100, 100, 0]] * (len(points) - 1) + [[0, 0, 5]])
    assert len(points) <= 201
    assert chances == ([[0.5, 0.5]] * 2300 + [[0, 0]], None)


def test_thin_tallies_are_pooled_and_the_steep_part_gets_another_look():
    tallies = [[1, 3, 0], [3, 1, 0]] * 10 + [[4, 0, 0]] * 20
    by_move = chart(list(range(40)), tallies).by_move
    assert all(0.4 < shares[0] < 0.6 for shares in by_move[:14])
    assert 20 in worth_another_look(tallies)
    assert worth_another_look([[100 * wins for wins in tally] for tally in tallies]) == []
