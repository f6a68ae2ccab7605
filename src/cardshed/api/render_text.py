"""A game as plain text, for `print`."""

import textwrap
from collections.abc import Container
from itertools import groupby

from cardshed.engine.event import Json
from cardshed.engine.match import Match
from cardshed.games import narration
from cardshed.lab.summary import spell_rules
from cardshed.text.catalogue import DEFAULT_LANGUAGE, say

_WIDTH = 80
_PILE_SHOWN = 6


def render_text(match: Match, open_hands: Container[int]) -> str:
    """The table as an onlooker sees it, with the hands of some seats laid open."""
    book, view = match.rulebook, match.view(None)
    seats = range(match.state.players)
    names = [f"Seat {seat}" for seat in seats]
    rules = f" ({spell_rules(book.rules)})" if book.rules else ""
    lines = textwrap.wrap(say(DEFAULT_LANGUAGE, f"game-{book.name}") + rules, _WIDTH)
    lines.append(_pile(view))
    for seat in seats:
        size = view["hand_sizes"][seat]
        if seat in open_hands or not size:
            hand = _cards(match.view(seat)["hand"])
        else:
            hand = f"{size} hidden"
        marker = ">" if seat == match.state.actor() else " "
        start = f"{marker} {names[seat]}  {_rows(view, seat)}hand "
        indent = " " * len(start)
        lines += textwrap.wrap(
            hand, _WIDTH, initial_indent=start, subsequent_indent=indent, break_on_hyphens=False
        )
    if match.state.over:
        lines.append(narration.result(match.winner(), names, None, DEFAULT_LANGUAGE))
    else:
        lines.append(narration.prompt(view, [], names, None, DEFAULT_LANGUAGE))
    return "\n".join(lines)


def _pile(view: Json) -> str:
    pile = view["pile"]
    shown = pile[-1:] if "colour" in view else pile[-_PILE_SHOWN:]
    parts = [f"pile {'... ' * (len(shown) < len(pile))}{' '.join(shown) or '-'}"]
    if view.get("colour"):
        parts.append(f"colour {view['colour']}")
    parts.append(f"{view['draw_size']} to draw")
    if view.get("direction") == -1:
        parts.append("anticlockwise")
    return " | ".join(parts)


def _rows(view: Json, seat: int) -> str:
    if "up" not in view:
        return ""
    down = " ".join("#" * view["down_sizes"][seat]) or "-"
    return f"down {down:5}  up {' '.join(view['up'][seat]) or '-':11}  "


def _cards(cards: list[str]) -> str:
    """Equal cards stack: `red*3`."""
    stacks = [(card, len(list(copies))) for card, copies in groupby(cards)]
    return " ".join(card if count == 1 else f"{card}*{count}" for card, count in stacks) or "-"
