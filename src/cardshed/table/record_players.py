"""What a record may say beside its game: who played, and when. All of it is optional."""

from contextlib import suppress
from datetime import UTC, datetime

from cardshed.table.limits import NAME_CHARACTERS
from cardshed.table.names import clean_name, told_apart
from cardshed.table.refusal import RequestRefusal
from cardshed.text.catalogue import say

_LONGEST_READ = 10 * NAME_CHARACTERS  # so that an endless name costs no time


def names_in(record: object, unnamed: list[str]) -> list[str]:
    """Each seat's name, cleaned as a typed one is, or else its entry in `unnamed`."""
    given = _field(record, "names") or _field(_field(record, "terminal"), "people")
    names: list[str] = []
    for seat, name in enumerate(unnamed):
        typed = given[seat] if isinstance(given, list) and seat < len(given) else None
        if isinstance(typed, str) and len(typed) <= _LONGEST_READ:
            with suppress(RequestRefusal):
                name = clean_name(typed)
        names.append(told_apart(name, names))
    return names


def unnamed_seats(seats: int, lang: str) -> list[str]:
    return [say(lang, "replay-seat", seat=seat) for seat in range(seats)]


def date_in(record: object) -> str | None:
    """When the game ended, as `2026-12-25T18:04:00Z`. A time with no zone is taken as UTC."""
    try:
        ended = datetime.fromisoformat(str(_field(record, "ended")).strip().upper())
        ended = ended.astimezone(UTC) if ended.tzinfo else ended
    except (ValueError, OverflowError):
        return None
    return ended.replace(tzinfo=None).isoformat(timespec="seconds") + "Z"


def played_for_in(record: object, moves: int) -> list[int]:
    """Which of the moves a bot made for a person."""
    given = _field(record, "played_for")
    listed = given[:moves] if isinstance(given, list) else []
    return sorted({move for move in listed if type(move) is int and 0 <= move < moves})


def forfeits_in(record: object, seats: int) -> dict[int, tuple[int, str]]:
    """By seat, the move at which a tournament's bot forfeited, and the detail or else the cause."""
    given, forfeits = _field(record, "forfeits"), {}
    for entry in given[:seats] if isinstance(given, list) else []:
        seat, move = _field(entry, "seat"), _field(entry, "move")
        why = _field(entry, "detail") or _field(entry, "cause")
        if type(seat) is int and type(move) is int and 0 <= seat < seats:
            forfeits[seat] = move, why if isinstance(why, str) else ""
    return forfeits


def _field(fields: object, name: str) -> object:
    items = fields.items() if isinstance(fields, dict) else ()
    return next((value for key, value in items if str(key).strip().lower() == name), None)
