"""One self-contained page of charts, for one set of rules or for two side by side."""

from functools import partial

from jinja2 import Environment, PackageLoader, StrictUndefined

from cardshed.games.registry import rulebook
from cardshed.lab import findings
from cardshed.lab.charts import Axis, Bar, Histogram, bars_by_bot, bars_by_seat, histograms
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
        self.drawn = [Bar(say(lang, "lab-report-draws"), tally.draws, tally.games)]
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
    templates = Environment(
        loader=PackageLoader("cardshed.lab"),
        autoescape=True,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
    )
    return templates.get_template("report.html").render(
        lang=lang,
        say=partial(say, lang),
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


def _axis_for(charts: list[list[Bar]]) -> Axis:
    return Axis(max(_SMALLEST_AXIS, *(bar.share.high for bars in charts for bar in bars)))
