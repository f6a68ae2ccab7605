"""A tournament as plain tables."""

import textwrap

from rich.cells import cell_len, set_cell_size

from cardshed.lab import ranking
from cardshed.lab.charts import Bar
from cardshed.lab.standings import Standing, TournamentTally
from cardshed.lab.summary import aligned, title
from cardshed.text.catalogue import say

_NARROWEST_NAME = 16
_CELL = 4  # room for 100, and a space
_MOST_PANELS = 2  # or the standings would scroll far out of sight


def summarise_tournament(tally: TournamentTally, lang: str, width: int) -> str:
    ranked = tally.ranking()
    parts = [
        [title(tally.plan, lang), ranking.run(tally, lang)],
        _standings(ranked, lang, width),
        _wrapped(" ".join(ranking.headlines(tally, ranked, lang)), width),
        _head_to_head(tally, ranked, lang, width),
        _forfeits(tally, ranked, lang, width),
    ]
    return "\n\n".join("\n".join(lines) for lines in parts if lines)


def _standings(ranked: list[Standing], lang: str, width: int) -> list[str]:
    headings = ("lab-games", "lab-wins", "lab-share", "lab-interval", "lab-forfeits")
    rows = [["", *(say(lang, heading) for heading in headings)]]
    for it in ranked:
        bar = Bar(it.name, it.wins, it.share)
        rows.append(
            ["", f"{it.games:,}", f"{it.wins:,}", bar.figure, bar.interval, f"{it.forfeited:,}"]
        )
    figures = aligned(rows, gap=2)
    labels = _labels(ranked, width - cell_len(figures[0]))
    heading = set_cell_size(
        " " * len(f"{len(ranked)} ") + say(lang, "lab-bot"), cell_len(labels[0])
    )
    return [label + line for label, line in zip([heading, *labels], figures, strict=True)]


def _head_to_head(
    tally: TournamentTally, ranked: list[Standing], lang: str, width: int
) -> list[str]:
    labels = _labels(ranked, width - _CELL * len(ranked))
    across = max(1, (width - cell_len(labels[0])) // _CELL)
    shown = min(len(ranked), across * _MOST_PANELS)
    lines = _section("lab-head-to-head", lang, width)
    for start in range(0, shown, across):
        columns = range(start, min(start + across, shown))
        lines += ["", " " * cell_len(labels[0]) + "".join(f"{it + 1:>{_CELL}}" for it in columns)]
        for label, row in zip(labels, ranked, strict=True):
            cells = (
                "·" if ranked[it] is row else ranking.meeting(tally, row, ranked[it]).figure
                for it in columns
            )
            lines.append(label + "".join(cell.rjust(_CELL) for cell in cells))
    if shown < len(ranked):
        lines += ["", *_wrapped(say(lang, "lab-head-to-head-more", shown=shown), width)]
    return lines


def _forfeits(tally: TournamentTally, ranked: list[Standing], lang: str, width: int) -> list[str]:
    lines = []
    for standing in ranked:
        if standing.forfeits:
            lines.append(standing.name)
        for sentence, detail in ranking.forfeits(tally, standing, lang):
            lines += _wrapped(sentence, width, "  ") + _wrapped(detail, width, "    ")
    return [*_section("lab-forfeits", lang, width), "", *lines] if lines else []


def _section(heading: str, lang: str, width: int) -> list[str]:
    return [say(lang, heading), *_wrapped(say(lang, f"{heading}-key"), width)]


def _labels(ranked: list[Standing], room: int) -> list[str]:
    """Each entrant's place and name, all of one width."""
    digits = len(str(len(ranked)))
    longest = max(cell_len(standing.name) for standing in ranked)
    size = min(max(longest, 3), max(_NARROWEST_NAME, room - digits - 1))
    # A class's names often start or end alike, so cut where most of them can be told apart.
    cuts = ([_cut(it.name, size, end) for it in ranked] for end in range(size))
    names = max(cuts, key=lambda names: len(set(names)))
    return [f"{at:>{digits}} {name}" for at, name in enumerate(names, 1)]


def _cut(name: str, size: int, end: int) -> str:
    """To that width, keeping `end` cells of its end."""
    if cell_len(name) > size:
        name = f"{set_cell_size(name, size - 1 - end)}…{set_cell_size(name[::-1], end)[::-1]}"
    return set_cell_size(name, size)


def _wrapped(text: str, width: int, indent: str = "") -> list[str]:
    return [
        indent + line for line in textwrap.wrap(text, width - len(indent), break_on_hyphens=False)
    ]
