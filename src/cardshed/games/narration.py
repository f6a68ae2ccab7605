"""A game in words: what has happened, what is wanted now, and how the table is laid out."""

from collections.abc import Iterable, Sequence

from cardshed.engine.event import Event, Json
from cardshed.games.registry import part
from cardshed.text.catalogue import Wording, say
from cardshed.text.layout import Layout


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


def tell_all(
    game: str, events: Iterable[Json], names: Sequence[str], reader: int | None, lang: str
) -> list[str]:
    """The sentences of these events, but for the end, which `result` tells."""
    told = (tell(game, event, names, reader, lang) for event in events if event["type"] != "end")
    return list(filter(None, told))


def tell_openly(game: str, events: Iterable[Event], names: Sequence[str], lang: str) -> list[str]:
    """As a record is told, with no secrets: whoever an event is about saw all of it."""
    seen = (event.seen_by(event.public.get("seat")) for event in events)
    return tell_all(game, seen, names, None, lang)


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


def layout_of(game: str, names: Sequence[str], lang: str) -> Layout:
    kind: type[Layout] = getattr(part(game, "layout"), "LAYOUT", Layout)
    return kind(names, lang)


def _who(seat: int, reader: int | None) -> str:
    return "you" if seat == reader else "other"
