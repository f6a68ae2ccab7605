"""People's names: any script, nothing invisible, and no two alike."""

import unicodedata
from collections.abc import Iterable

from cardshed.table.limits import NAME_CHARACTERS
from cardshed.table.refusal import RequestRefusal

_UNWANTED_CATEGORIES = {"Cc", "Cf", "Co", "Cs"}
# Invisible, but Indic scripts, Persian and emoji are spelt with them.
_JOINERS = {"\u200c", "\u200d", *map(chr, range(0xE0020, 0xE0080))}
# Letters and symbols by category, that draw nothing.
_BLANKS = {"\u115f", "\u1160", "\u3164", "\uffa0", "\u2800"}


def clean_name(typed: str) -> str:
    name = " ".join("".join(filter(_is_wanted, typed)).split())
    if len(name) > NAME_CHARACTERS or not any(map(_is_visible, name)):
        raise RequestRefusal("bad_name", most=NAME_CHARACTERS)
    return name


def told_apart(name: str, taken: Iterable[str]) -> str:
    """The name, with a number after it if someone has one that looks the same."""
    looks = set(map(_look, taken))
    candidate, number = name, 1
    while _look(candidate) in looks:
        number += 1
        candidate = f"{name} {number}"
    return candidate


def _is_wanted(char: str) -> bool:
    if char in _JOINERS:
        return True
    return char not in _BLANKS and unicodedata.category(char) not in _UNWANTED_CATEGORIES


def _is_visible(char: str) -> bool:
    return char not in _JOINERS and unicodedata.category(char)[0] not in "MZ"


def _look(name: str) -> str:
    plain = unicodedata.normalize("NFKC", name).casefold()
    return "".join(c for c in plain if c not in _JOINERS and not "\ufe00" <= c <= "\ufe0f")
