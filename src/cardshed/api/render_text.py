"""A game as plain text, for `print`."""

import textwrap
from collections.abc import Container
from itertools import groupby

from cardshed.engine.event import Json
from cardshed.engine.house_rules import spell_rules
from cardshed.engine.match import Match
from cardshed.games import narration
from cardshed.text.catalogue import DEFAULT_LANGUAGE, say
from cardshed.text.layout import Layout

_WIDTH = 80
_PILE_SHOWN = 6


def render_text(match: Match, open_hands: Container[int]) -> str:
    """The table as an onlooker sees it, with the hands of some seats laid open."""
    book, view = match.rulebook, match.view(None)
    seats = range(match.state.players)
    names = [f"Seat {seat}" for seat in seats]
    layout = narration.layout_of(book.name, names, DEFAULT_LANGUAGE)
    rules = spell_rules(book.rules)
    title = say(DEFAULT_LANGUAGE, f"game-{book.name}")
    lines = textwrap.wrap(f"{title} ({rules})" if rules else title, _WIDTH)
    lines.append(_pile(layout, view))
    for seat in seats:
        size = view["hand_sizes"][seat]
        if seat in open_hands or not size:
            hand = _cards(match.view(seat)["hand"])
        else:
            hand = f"{size} hidden"
        marker = ">" if seat == match.state.actor() else " "
        rows = [_row(*row, layout.row_size) for row in layout.rows(view, seat).items()]
        start = f"{marker} {names[seat]}  {''.join(reversed(rows))}hand "
        indent = " " * len(start)
        lines += textwrap.wrap(
            hand, _WIDTH, initial_indent=start, subsequent_indent=indent, break_on_hyphens=False
        )
    if match.state.over:
        lines.append(narration.result(match.winner(), names, None, DEFAULT_LANGUAGE))
    else:
        lines.append(narration.prompt(view, [], names, None, DEFAULT_LANGUAGE))
    return "\n".join(lines)


def _pile(layout: Layout, view: Json) -> str:
    pile, facts = view["pile"], layout.facts(view)
    shown = pile[-1:] if layout.wide_cards else pile[-_PILE_SHOWN:]
    parts = [f"pile {'... ' * (len(shown) < len(pile))}{' '.join(shown) or '-'}"]
    parts += [fact.brief for fact in facts if fact.face]
    parts += [f"{view['draw_size']} to draw", *(fact.brief for fact in facts if not fact.face)]
    return " | ".join(filter(None, parts))


def _row(name: str, cards: list[str] | int, most: int) -> str:
    shown, each = (["#"] * cards, len("# ")) if isinstance(cards, int) else (cards, len("10H "))
    return f"{name} {' '.join(shown) or '-':{most * each}} "


def _cards(cards: list[str]) -> str:
    """Equal cards stack: three of a card are `CARD*3`."""
    stacks = [(card, len(list(copies))) for card, copies in groupby(cards)]
    return " ".join(card if count == 1 else f"{card}*{count}" for card, count in stacks) or "-"
