"""A tally as a plain table."""

from rich.cells import cell_len

from cardshed.engine.house_rules import spell_rules
from cardshed.lab import findings
from cardshed.lab.charts import Bar, bar_of_draws, bars_by_bot, bars_by_seat
from cardshed.lab.plan import Plan
from cardshed.lab.tally import Tally
from cardshed.text.catalogue import DEFAULT_LANGUAGE, say


def summarise(tallies: list[Tally], lang: str = DEFAULT_LANGUAGE) -> str:
    """One set of rules, or two and how they differ."""
    if len(tallies) == 1:
        return "\n".join([_table(tallies[0], lang), *findings.neighbours(tallies[0].plan, lang)])
    first, second = tallies
    said = findings.comparison(first, second, lang) + findings.neighbours(first.plan, lang)
    comparison = "\n".join(said)
    return f"A. {_table(first, lang)}\n\n\nB. {_table(second, lang)}\n\n\n{comparison}"


def title(plan: Plan, lang: str) -> str:
    rules = spell_rules(plan.rules) or say(lang, "lab-standard-rules")
    return f"{say(lang, f'game-{plan.game}')}: {rules}"


def _table(tally: Tally, lang: str) -> str:
    def rows(heading: str, bars: list[Bar]) -> list[list[str]]:
        top = [say(lang, message) for message in (heading, "lab-wins", "lab-share", "lab-interval")]
        return [top] + [[bar.label, f"{bar.count:,}", bar.figure, bar.interval] for bar in bars]

    draws = bar_of_draws(tally, say(lang, "lab-draws"))
    bots = rows("lab-bot", [*bars_by_bot(tally), draws])
    seats = rows("lab-seat", bars_by_seat(tally, lang))
    return "\n".join(
        [
            title(tally.plan, lang),
            findings.run(tally, lang),
            "",
            *aligned([*bots, [], *seats]),
            "",
            findings.fairness(tally, lang),
            findings.length(tally, lang),
            say(lang, "lab-speed", moves=f"{tally.moves:,}", seconds=f"{tally.seconds:.2f}"),
        ]
    )


def aligned(rows: list[list[str]], gap: int = 3) -> list[str]:
    """The first column to the left, and the figures to the right."""
    columns = zip(*filter(None, rows), strict=True)
    widths = [max(map(cell_len, column)) for column in columns]

    def padded(cell: str, column: int) -> str:
        spaces = " " * (widths[column] - cell_len(cell))
        return spaces + cell if column else cell + spaces

    return [
        (" " * gap).join(padded(cell, column) for column, cell in enumerate(row)) for row in rows
    ]
