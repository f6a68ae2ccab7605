"""A finished game as steps to look through, with nothing hidden."""

from collections.abc import Sequence

from cardshed.engine.event import Event, Json
from cardshed.games.narration import tell
from cardshed.games.record import open_record
from cardshed.text.catalogue import say


def steps(record: Json, names: Sequence[str], lang: str, wanted: range) -> list[Json]:
    """Step 0 is the deal, and step n follows the record's nth line."""
    match, lines = open_record(record)
    book = match.rulebook

    def step(text: str, seat: int | None) -> Json:
        return {"position": match.state.position(), "text": text, "seat": seat}

    found = [step(say(lang, "event-deal"), None)] if 0 in wanted else []
    for index, line in lines:
        if index + 1 >= wanted.stop:
            break
        if index + 1 < wanted.start:
            match.play(line)
        else:
            events = match.narrate(line)
            seat = events[0].public.get("seat") if events else match.state.turn
            found.append(step(_told(book.name, events, names, lang), seat))
    return found


def _told(game: str, events: list[Event], names: Sequence[str], lang: str) -> str:
    if not events:  # the move waits for a shuffle, which is the next step
        return say(lang, "review-must-shuffle")
    # Whoever an event is about saw all of it.
    seen = (event.seen_by(event.public.get("seat")) for event in events)
    return " ".join(filter(None, (tell(game, event, names, None, lang) for event in seen)))
