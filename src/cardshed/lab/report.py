"""One self-contained page of charts: for a set of rules, two side by side, or a tournament."""

from functools import partial

from jinja2 import Environment, PackageLoader, StrictUndefined

from cardshed.games.registry import rulebook
from cardshed.lab import findings, ranking
from cardshed.lab.charts import (
    Axis,
    Bar,
    Histogram,
    bar_of_draws,
    bars_by_bot,
    bars_by_seat,
    histograms,
)
from cardshed.lab.standings import TournamentTally
from cardshed.lab.tally import Tally
from cardshed.text import house_rules
from cardshed.text.catalogue import say

_SMALLEST_AXIS = 0.01


class _Side:
    """All that the page shows of one set of rules."""

    def __init__(self, letter: str, tally: Tally, lengths: Histogram, lang: str) -> None:
        self.letter = letter
        self.tally = tally
        self.lengths = lengths
        self.rules = house_rules.differences(rulebook(tally.plan.game, tally.plan.rules), lang)
        self.by_seat = bars_by_seat(tally, lang)
        self.by_bot = bars_by_bot(tally)
        self.drawn = [bar_of_draws(tally, say(lang, "lab-report-draws"))]
        self.even_share = (tally.games - tally.draws) / tally.games / tally.plan.players


def report(tallies: list[Tally], lang: str) -> str:
    length_axis, charts = histograms([tally.lengths for tally in tallies])
    sides = [_Side(*parts, lang) for parts in zip("AB", tallies, charts, strict=False)]
    first = tallies[0]
    if len(tallies) == 2:
        headlines = findings.comparison(first, tallies[1], lang)
    else:
        about = (findings.fairness, findings.length, findings.draws)
        headlines = [finding(first, lang) for finding in about]
    return _render(
        "report.html",
        lang,
        findings=findings,
        game=say(lang, f"game-{first.plan.game}"),
        bots=", ".join(dict.fromkeys(map(str, first.plan.bots))),
        headlines=headlines,
        sides=sides,
        seat_axis=_axis_for([side.by_seat for side in sides]),
        bot_axis=_axis_for([side.by_bot for side in sides]),
        draw_axis=_axis_for([side.drawn for side in sides]),
        length_axis=length_axis,
    )


def tournament_report(tally: TournamentTally, lang: str) -> str:
    plan, ranked = tally.plan, tally.ranking()
    bars = [Bar(standing.name, standing.wins, standing.share) for standing in ranked]
    return _render(
        "tournament.html",
        lang,
        game=say(lang, f"game-{plan.game}"),
        run=ranking.run(tally, lang),
        headlines=ranking.headlines(tally, ranked, lang),
        rules=house_rules.differences(rulebook(plan.game, plan.rules), lang),
        ranked=ranked,
        bars=bars,
        axis=_axis_for([bars]),
        even_share=sum(tally.wins) / (sum(it.games - it.forfeited for it in ranked) or 1),
        meeting=partial(ranking.meeting, tally),
        forfeits=partial(ranking.forfeits, tally, lang=lang),
    )


def _render(template: str, lang: str, **facts: object) -> str:
    templates = Environment(
        loader=PackageLoader("cardshed.lab"),
        autoescape=True,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
    )
    return templates.get_template(template).render(lang=lang, say=partial(say, lang), **facts)


def _axis_for(charts: list[list[Bar]]) -> Axis:
    return Axis(max(_SMALLEST_AXIS, *(bar.share.high for bars in charts for bar in bars)))
