"""The fields of a JSON object, read as people write them."""

from typing import TypeVar

import msgspec

from cardshed.engine.refusal import Reason, Refusal, excerpt

Shape = TypeVar("Shape")

_SPELLINGS = {"color": "colour"}


def read_fields(given: object, shape: type[Shape], why: Reason) -> Shape:
    """The fields with their types checked, whatever the letter case of their names."""
    if isinstance(given, dict):
        given = {_name(key): value for key, value in given.items()}
    try:
        return msgspec.convert(given, shape)
    except (msgspec.ValidationError, UnicodeError) as error:
        raise Refusal(why, detail=detail_of(error)) from None


def detail_of(error: Exception) -> str:
    """msgspec's complaint, made short and harmless enough to quote."""
    return " ".join(map(excerpt, str(error).replace("$.", "").split()[:20]))


def _name(key: object) -> str:
    name = excerpt(key.strip() if isinstance(key, str) else key).lower()
    return _SPELLINGS.get(name, name)
