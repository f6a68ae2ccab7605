"""A game's rules as they are in force, for the browser and the terminal to show."""

from dataclasses import dataclass
from itertools import chain

from cardshed.engine.house_rules import Rules
from cardshed.engine.refusal import BadRules
from cardshed.engine.rulebook import Rulebook
from cardshed.engine.state import MOVE_LIMIT
from cardshed.games.registry import part, rulebook
from cardshed.text.catalogue import DEFAULT_LANGUAGE, capitalised, message_ids, say
from cardshed.text.house_rules import selectors, sentence
from cardshed.text.outline import Kind, Line, Outline


@dataclass(frozen=True)
class Paragraph:
    """`kind` tells a published rule from our ruling on an open point, and from a house rule.

    The last two have labels, the messages `rules-label-ruling` and `rules-label-house`. The text
    is whole without the cards, which are written as in records.
    """

    text: str
    kind: Kind
    cards: tuple[str, ...]


@dataclass(frozen=True)
class Section:
    title: str
    paragraphs: tuple[Paragraph, ...]


def rules_page(
    book: Rulebook, lang: str, *, players: int = 0, by_lot: bool = False, goes_first: str = ""
) -> list[Section]:
    """A house rule that the game's own sections pass over in silence is stated at the end.

    A table may say how many `players` it has, that its races go `by_lot` whatever the rules,
    and who `goes_first` in a rematch, if that is not as the rules have it.
    """
    game, standard = book.name, rulebook(book.name)
    table: Rules = {"players": players, "by_lot": by_lot, "goes_first": goes_first}
    standard_lines = chain(*_outline(standard, table).values())
    usual = {line.name: _text(line, standard, table, lang) for line in standard_lines if line.when}

    def paragraph(line: Line) -> Paragraph:
        text = _text(line, book, table, lang)
        kind = line.kind if text == usual.get(line.name) else "house"
        return Paragraph(text, kind, tuple(line.cards.split()))

    sections = [
        Section(say(lang, f"rules-title-{title}"), tuple(paragraph(it) for it in lines if it.when))
        for title, lines in _outline(book, table).items()
    ]
    unsaid = tuple(
        Paragraph(sentence(game, name, value, lang, book.values), "house", ())
        for name, value in book.effective_rules.items()
        if _is_unsaid(book, name, lang)
    )
    return [*sections, Section(say(lang, "rules-differences"), unsaid)] if unsaid else sections


def _is_unsaid(book: Rulebook, rule: str, lang: str) -> bool:
    """Whether the page would read the same without a rule."""
    try:
        without = rulebook(book.name, {name: it for name, it in book.rules.items() if name != rule})
    except BadRules:  # another rule builds on it, and that one is stated
        return False
    return _explanations(without, lang) == _explanations(book, lang)


def _explanations(book: Rulebook, lang: str) -> list[str]:
    table: Rules = {"players": 0, "by_lot": False, "goes_first": ""}
    lines = chain(*_outline(book, table).values())
    return [_text(line, book, table, lang) for line in lines if line.when and not line.lists_ranks]


def _outline(book: Rulebook, table: Rules) -> Outline:
    """A game with no outline of its own gets its `rules-` messages in their order."""
    if module := part(book.name, "text.rules_page"):
        outline: Outline = module.outline(book.values | table)
        return outline
    start, messages = f"rules-{book.name}-", message_ids(DEFAULT_LANGUAGE)
    return {"all": [Line(it.removeprefix(start)) for it in messages if it.startswith(start)]}


def _text(line: Line, book: Rulebook, table: Rules, lang: str) -> str:
    facts = selectors(book.values | table) | line.facts
    facts.update(fewest=book.fewest_players, most=book.most_players, limit=MOVE_LIMIT)
    if line.lists_ranks:
        *ranks, last = (say(lang, f"rank-{card[:-1]}") for card in line.cards.split())
        facts.update(ranks=", ".join(ranks), last=last)
    return capitalised(say(lang, f"rules-{book.name}-{line.name}", **facts))
