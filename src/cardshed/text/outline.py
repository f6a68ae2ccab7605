"""The outline of a game's rules page: which sentences it has, under the house rules in force."""

from dataclasses import dataclass, field
from typing import Literal

Kind = Literal["rule", "ruling", "house"]


@dataclass(frozen=True)
class Line:
    """The message `rules-<game>-<name>`, which may select on any house rule's value.

    An outline is given those values, and the table's `players` (0 if unknown), `by_lot` and
    `goes_first` (empty if as the rules have it).

    A line that house rules reword is shown as a house rule, whatever its `kind`.
    """

    name: str
    cards: str = ""  # that illustrate it, with spaces between
    kind: Kind = "rule"
    when: bool = True
    lists_ranks: bool = False  # those of its cards, as `$ranks` and `$last`
    facts: dict[str, str | int] = field(default_factory=dict)  # any others that it needs


Outline = dict[str, list[Line]]  # by section, whose title is `rules-title-<section>`


def ruling(name: str, *, when: bool = True) -> Line:
    return Line(name, kind="ruling", when=when)


def house(name: str, cards: str = "", *, when: bool) -> Line:
    return Line(name, cards, "house", when)
