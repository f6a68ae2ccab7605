"""A game in sentences: what has just happened, and what is wanted now."""

from collections.abc import Sequence

from cardshed.engine.event import Json
from cardshed.games.registry import part
from cardshed.text.catalogue import Wording, say


def tell(game: str, event: Json, names: Sequence[str], reader: int | None, lang: str) -> str | None:
    """An event, as the seat `reader` saw it, in a sentence; None if it is not worth one."""
    if event["type"] == "deal":
        return say(lang, "event-deal")
    if event["type"] == "end":
        return result(event["winner"], names, reader, lang)
    wording: Wording | None = part(game, "text.narration").event(event, lang)
    if wording is None:
        return None
    message, facts = wording
    if "seat" in event:
        facts.update(name=names[event["seat"]], who=_who(event["seat"], reader))
    if "other" in event:
        facts.update(other=names[event["other"]], whom=_who(event["other"], reader))
    return say(lang, message, **facts)


def prompt(
    view: Json, legal: Sequence[str], names: Sequence[str], reader: int | None, lang: str
) -> str:
    """Whose turn it is and what is wanted, in a game that is not over. `legal` is the reader's."""
    message, facts = part(view["game"], "text.narration").prompt(view, legal, reader, lang)
    return say(lang, message, name=names[view["turn"]], **facts)


def result(winner: int | None, names: Sequence[str], reader: int | None, lang: str) -> str:
    if winner is None:
        return say(lang, "event-draw")
    return say(lang, "event-win", name=names[winner], who=_who(winner, reader))


def _who(seat: int, reader: int | None) -> str:
    return "you" if seat == reader else "other"
