import re
from collections import Counter

import pytest

from cardshed.lab import findings
from cardshed.lab.charts import Axis, histograms
from cardshed.lab.plan import Plan
from cardshed.lab.report import report
from cardshed.lab.summary import summarise
from cardshed.lab.tally import Tally
from cardshed.text.catalogue import LANGUAGES


def tally(wins, length=100, draws=0, game="shiesta", rules=None, bot="medium"):
    plan = Plan(game, rules or {}, (bot,) * len(wins), sum(wins) + draws, seed=1)
    winners = Counter({(seat, seat): count for seat, count in enumerate(wins)})
    half = sum(wins) // 2
    lengths = Counter({length - 10: half, length + 10: sum(wins) - half, 2000: draws})
    return Tally(plan, winners, +lengths)


def test_an_edge_is_claimed_only_when_the_games_show_it():
    assert (
        findings.fairness(tally([40, 30, 30]), "en") == "No seat has a clear edge in these games."
    )
    assert findings.fairness(tally([400, 310, 290]), "en") == (
        "Seat 0 (youngest) wins most, 40.0% of games. Seat 2 wins least, 29.0%."
    )
    assert "Seat 1 (dealer) wins most" in findings.fairness(tally([400, 600], game="swap"), "en")


def test_a_comparison_says_what_changes():
    fair, unfair = tally([333, 333, 334]), tally([500, 250, 250], length=80)
    longer, seats, gap = findings.comparison(fair, unfair, "en")
    assert longer == "B makes games 20.0% shorter: 80.0 moves on average, against 100.0 with A."
    assert "Seat 0 (youngest) wins 50.0% of games, against 33.3% with A" in seats
    assert "25.0 more than the worst with B, and 0.1 more with A" in gap
    assert "25.0% longer" in findings.comparison(unfair, fair, "en")[0]
    assert (
        "10.0% of games are draws"
        in findings.comparison(fair, tally([300] * 3, draws=100), "en")[-1]
    )
    length, seats = findings.comparison(fair, tally([340, 330, 330]), "en")
    assert "neither clearly" in length
    assert "does not clearly change" in seats


def test_something_rare_does_not_read_as_nothing():
    assert list(map(findings.percent, [0, 1e-6, 0.0004, 0.25])) == [
        "0.0%",
        "<0.01%",
        "0.04%",
        "25.0%",
    ]


@pytest.mark.parametrize(
    ("most", "ticks"), [(0.31, [0, 0.1, 0.2, 0.3, 0.4]), (130, [0, 50, 100, 150])]
)
def test_an_axis_has_round_ticks(most, ticks):
    assert Axis(most).ticks() == pytest.approx(ticks)


def test_histograms_share_their_scales_and_account_for_every_game():
    axis, (first, second) = histograms([Counter({50: 999, 2000: 1}), Counter({50: 5, 100: 5})])
    assert axis.end == 100
    assert ([column.games for column in first.columns], first.beyond) == ([999], 1)
    assert [round(column.height) for column in first.columns + second.columns] == [100, 50, 50]
    assert second.mean == 75


def test_the_page_draws_each_side_to_one_scale_and_needs_nothing_else():
    page = report([tally([500, 250, 250]), tally([100, 100, 800], rules={"equal": True})], "en")
    widths = re.findall(r'<rect y="20%" height="60%" width="([\d.]+)%"', page)
    assert list(map(float, widths[:6])) == [50, 25, 25, 10, 10, 80]
    assert "a 9 can go on a 9" in page
    assert "46.9% – 53.1%" in page
    assert re.findall(r"<script|url\(|@import|src=|href=\"[^\"]*", page) == ['href="data:,']


def test_a_bots_name_stays_text():
    page = report([tally([1, 0, 0], bot="<b>Sam</b>")], "en")
    assert "<b>Sam" not in page
    assert "&lt;b&gt;Sam" in page


@pytest.mark.parametrize("lang", LANGUAGES)
@pytest.mark.parametrize("show", [report, summarise])
def test_the_smallest_and_the_oddest_runs_can_be_shown(show, lang):
    one_win, one_draw = tally([1, 0, 0]), tally([0, 0, 0], draws=1)
    changed = [tally([300] * 3, draws=100), tally([500, 250, 250])]
    for tallies in ([one_win], [one_draw], [one_win, one_draw], changed):
        text = show(tallies, lang)
        assert not re.search(r"\b(nan|inf)\b", text)
        assert ("ਸੀਟ" in text) == (lang == "pa")
