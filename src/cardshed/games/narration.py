"""A game in words: what has happened, what is wanted now, and how the table is laid out."""

from collections.abc import Iterable, Sequence

from cardshed.engine.event import Event, Json
from cardshed.engine.rulebook import Rulebook
from cardshed.games.registry import part
from cardshed.text.catalogue import Wording, say
from cardshed.text.layout import Layout


def tell(game: str, event: Json, names: Sequence[str], reader: int | None, lang: str) -> str | None:
    """An event, as the seat `reader` saw it, in a sentence; None if it is not worth one.

    A caller that knows whether a race settled the event says so in its `raced`. The game's own
    narration is also given `players` and `reader`, and may name a seat in its fact `other`.
    """
    if event["type"] == "deal":
        return say(lang, "event-deal")
    if event["type"] == "end":
        return result(event["winner"], names, reader, lang, event.get("places", ()))
    if _left_last(event.get("places", ()), names) is not None:
        return _places(event["places"], names, lang)
    seen = {"players": len(names), "reader": reader, **event}
    wording: Wording | None = part(game, "text.narration").event(seen, lang)
    if wording is None:
        return None
    message, facts = wording
    if "seat" in event:
        facts.update(name=names[event["seat"]], who=_who(event["seat"], reader))
    if (other := facts.get("other", event.get("other"))) is not None:
        facts.update(other=names[int(other)], whom=_who(int(other), reader))
    return say(lang, message, **facts)


def tell_all(
    game: str, events: Iterable[Json], names: Sequence[str], reader: int | None, lang: str
) -> list[str]:
    """The sentences of these events, but for the end, which `result` tells."""
    told = (tell(game, event, names, reader, lang) for event in events if event["type"] != "end")
    return list(filter(None, told))


def tell_openly(
    book: Rulebook, events: Iterable[Event], names: Sequence[str], lang: str
) -> list[str]:
    """As a record is told, with no secrets: whoever an event is about saw all of it.

    A record does not say whether a race was run, unless its rules allow none.
    """
    known = {} if book.has_races else {"raced": False}
    seen = (event.facts_for(event.public.get("seat")) | known for event in events)
    return tell_all(book.name, seen, names, None, lang)


def prompt(
    view: Json, legal: Sequence[str], names: Sequence[str], reader: int | None, lang: str
) -> str:
    """Whose turn it is and what is wanted, in a game that is not over. `legal` is the reader's."""
    message, facts = part(view["game"], "text.narration").prompt(view, legal, reader, lang)
    return say(lang, message, name=names[view["turn"]], **facts)


def result(
    winner: int | None,
    names: Sequence[str],
    reader: int | None,
    lang: str,
    places: Sequence[int] = (),
) -> str:
    """Who won; and who lost, if the `places` of those who went out leave only one."""
    if winner is None:
        return say(lang, "event-draw")
    won = say(lang, "event-win", name=names[winner], who=_who(winner, reader))
    if (last := _left_last(places, names)) is None:
        return won
    return f"{won} {say(lang, 'event-last', name=names[last], who=_who(last, reader))}"


def layout_of(game: str, names: Sequence[str], lang: str) -> Layout:
    kind: type[Layout] = getattr(part(game, "layout"), "LAYOUT", Layout)
    return kind(names, lang)


def _who(seat: int, reader: int | None) -> str:
    return "you" if seat == reader else "other"


def _left_last(places: Sequence[int], names: Sequence[str]) -> int | None:
    if not places or len(places) != len(names) - 1:
        return None
    return next(seat for seat in range(len(names)) if seat not in places)


def _places(places: Sequence[int], names: Sequence[str], lang: str) -> str:
    seats = [*places, *(seat for seat in range(len(names)) if seat not in places)]
    each = (say(lang, "event-place", name=names[seat], place=n) for n, seat in enumerate(seats, 1))
    return say(lang, "event-places", name=", ".join(each))
