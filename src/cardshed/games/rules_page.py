"""A game's rules as they are in force, for the browser and the terminal to show."""

from dataclasses import dataclass

from cardshed.engine.house_rules import in_force, spell
from cardshed.engine.rulebook import Rulebook
from cardshed.engine.state import MOVE_LIMIT
from cardshed.games.registry import GAMES, part, rulebook
from cardshed.text.catalogue import DEFAULT_LANGUAGE, message_ids, say
from cardshed.text.house_rules import sentence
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


def rules_page(book: Rulebook, lang: str) -> list[Section]:
    """A house rule that the game's own sections pass over in silence is stated at the end."""
    game, standard = book.name, _sections(rulebook(book.name), lang)
    unsaid = tuple(
        Paragraph(sentence(game, name, value, lang), "house", ())
        for name, value in book.rules.items()
        if _sections(rulebook(game, {name: value}), lang) == standard
    )
    last = [Section(say(lang, "rules-differences"), unsaid)] if unsaid else []
    return _sections(book, lang) + last


def _sections(book: Rulebook, lang: str) -> list[Section]:
    facts, standard = _facts(book), _facts(rulebook(book.name))

    def paragraph(line: Line) -> Paragraph:
        message = f"rules-{book.name}-{line.name}"
        text = say(lang, message, **facts)
        reworded = text != say(lang, message, **standard)
        return Paragraph(text, "house" if reworded else line.kind, tuple(line.cards.split()))

    return [
        Section(say(lang, f"rules-title-{title}"), tuple(paragraph(it) for it in lines if it.when))
        for title, lines in _outline(book).items()
    ]


def _outline(book: Rulebook) -> Outline:
    """A game with no outline of its own gets its `rules-` messages in their order."""
    if module := part(book.name, "text.rules_page"):
        outline: Outline = module.outline(in_force(GAMES[book.name].rules, book.rules))
        return outline
    start, messages = f"rules-{book.name}-", message_ids(DEFAULT_LANGUAGE)
    return {"all": [Line(it.removeprefix(start)) for it in messages if it.startswith(start)]}


def _facts(book: Rulebook) -> dict[str, str | int]:
    rules = in_force(GAMES[book.name].rules, book.rules)
    return {
        **{name: spell(it) if isinstance(it, bool) else it for name, it in rules.items()},
        "fewest": book.fewest_players,
        "most": book.most_players,
        "limit": MOVE_LIMIT,
    }
