import random
import statistics
from collections import Counter

import pytest

from cardshed.lab.estimates import differ, is_uneven, mean, quantile, share, share_over_deals


@pytest.mark.parametrize(("count", "total"), [(81, 263), (0, 20), (1, 29), (20, 20)])
def test_a_share_is_as_far_from_each_end_of_its_interval_as_luck_allows(count, total):
    estimate = share(count, total)
    assert estimate.low <= count / total <= estimate.high
    assert estimate.low < estimate.high
    for end in (estimate.low, estimate.high):
        luck = 1.96 * (end * (1 - end) / total) ** 0.5
        assert abs(count / total - end) == pytest.approx(luck, abs=1e-4)


def test_means_and_medians_of_counted_values():
    values = [3, 3, 4, 9, 20]
    estimate = mean(Counter(values))
    assert estimate.value == statistics.mean(values)
    margin = 1.96 * statistics.stdev(values) / 5**0.5
    assert estimate.high - estimate.value == pytest.approx(margin, rel=1e-4)
    assert [quantile(Counter(values), fraction) for fraction in (0.4, 0.5, 1)] == [3, 4, 20]


def test_a_fair_game_is_seldom_called_unfair_however_many_seats_it_has():
    rng = random.Random(1)
    runs = [Counter(rng.choices(range(10), k=500)) for _ in range(400)]
    assert sum(is_uneven(list(run.values())) for run in runs) <= 0.07 * 400
    assert is_uneven([300, 240, 230, 230])
    assert not is_uneven([0, 0, 0])


def test_a_difference_needs_enough_games():
    assert not differ(share(30, 100), share(25, 100))
    assert differ(share(3000, 10_000), share(2500, 10_000))
    assert not differ(mean(Counter([10])), mean(Counter([900])))


@pytest.mark.parametrize(
    "wins_in_a_deal",
    [[0, 0, 0, 4], [0, 1, 1, 1, 1, 1, 1, 2], [0, 0, 0, 1, 1, 1, 2, 3]],
    ids=["the deal decides all its games", "its luck cancels out", "neither"],
)
def test_an_interval_over_shared_deals_holds_about_19_times_in_20(wins_in_a_deal):
    rng, held = random.Random(1), 0
    for _ in range(1000):
        deals = rng.choices(wins_in_a_deal, k=100)
        estimate = share_over_deals(sum(deals), 400, Counter(deals), games_a_deal=4)
        held += estimate.low <= 0.25 <= estimate.high
    assert 930 <= held <= 980
