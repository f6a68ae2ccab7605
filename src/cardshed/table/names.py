"""People's names: any script, nothing invisible, and no two alike."""

import re
import unicodedata
from collections.abc import Iterable

from cardshed.table.limits import NAME_CHARACTERS
from cardshed.table.refusal import RequestRefusal
from cardshed.text.catalogue import LANGUAGES, say

_UNWANTED_CATEGORIES = {"Cc", "Cf", "Co", "Cs"}
# Invisible, but Indic scripts, Persian, Mongolian, Han variants and emoji are spelt with them.
_JOINERS_AND_SELECTORS = re.compile(
    r"[\u034f\u180b-\u180f\u200c\u200d\ufe00-\ufe0f\U000e0020-\U000e007f\U000e0100-\U000e01ef]"
)
# These draw nothing, whatever their category. Other unassigned characters may be new emoji.
_EMPTY = re.compile(r"[\u17b4\u17b5\u2065\ufdd0-\ufdef\ufff0-\ufff8\ufffc\U000e0000-\U000e0fff]")
_SPACES = re.compile(r"[\s\u115f\u1160\u2800\u3164\uffa0\U00013441\U00013442\U0001d159]+")

_SKIN_TONES = re.compile(r"[\U0001f3fb-\U0001f3ff]")
_FLAG_HALVES = re.compile(r"[\U0001f1e6-\U0001f1ff]")
_VIRAMA = 9  # its combining class

_DRAWN_ALIKE = str.maketrans(
    {
        **dict(zip("АВЕЅІЈКМНОРСТХаеѕіјорсух", "ABESlJKMHOPCTXaesijopcyx", strict=True)),
        **dict(zip("ΑΒΕΖΗΙΚΜΝΟΡΤΥΧον", "ABEZHlKMNOPTYXov", strict=True)),
        **dict(zip("I0‘’ʼ‐–", "lO'''--", strict=True)),
        # A Gurmukhi vowel can also be typed as its bearer and a sign.
        **dict(zip("ਆਐਔਇਈਏਉਊਓ", ["ਅਾ", "ਅੈ", "ਅੌ", "ੲਿ", "ੲੀ", "ੲੇ", "ੳੁ", "ੳੂ", "ੳੋ"], strict=True)),
    }
)


def clean_name(typed: str) -> str:
    words = ("".join(filter(_is_wanted, word)) for word in _SPACES.split(typed))
    name = " ".join(word for word in words if _drawn(word))
    only_marks = all(unicodedata.category(char)[0] in "MZ" for char in _drawn(name))
    if len(name) > NAME_CHARACTERS or only_marks:
        raise RequestRefusal("bad_name", most=NAME_CHARACTERS)
    return name


def told_apart(name: str, taken: Iterable[str]) -> str:
    """The name, with a number after it if it looks like someone else's, or like "You"."""
    looks = {look for other in (*taken, *_words_for_you()) for look in _looks(other)}
    candidate, number = name, 1
    while not looks.isdisjoint(_looks(candidate)):
        number += 1
        candidate = f"{_cut(name, NAME_CHARACTERS - len(f' {number}'))} {number}"
    return candidate


def _words_for_you() -> list[str]:
    """What a sentence has in place of its reader's name."""
    return [
        say(lang, message, who="you", whom="you")
        for lang in LANGUAGES
        for message in ("doer", "done-to")
    ]


def _is_wanted(char: str) -> bool:
    if _JOINERS_AND_SELECTORS.match(char):
        return True
    ends_a_plane = ord(char) & 0xFFFE == 0xFFFE  # never a character
    return not (
        unicodedata.category(char) in _UNWANTED_CATEGORIES or _EMPTY.match(char) or ends_a_plane
    )


def _drawn(text: str) -> str:
    return _EMPTY.sub("", _JOINERS_AND_SELECTORS.sub("", text))


def _looks(name: str) -> set[str]:
    """As it reads in either case, and as it is drawn. Two names that share one are alike."""
    plain = " ".join(unicodedata.normalize("NFKD", _drawn(name)).split())
    return {plain.casefold().translate(_DRAWN_ALIKE), plain.translate(_DRAWN_ALIKE)}


def _cut(name: str, most: int) -> str:
    """Between whole letters, so that none loses its vowel and no emoji becomes another."""
    if len(name) <= most:
        return name
    end = next((at for at in range(most, 0, -1) if not _is_inside_letter(name, at)), most)
    return name[:end].rstrip()


def _is_inside_letter(name: str, at: int) -> bool:
    before, char = name[at - 1], name[at]
    return bool(
        unicodedata.category(char)[0] == "M"
        or _JOINERS_AND_SELECTORS.match(char)
        or _SKIN_TONES.match(char)
        or before == "\u200d"
        or unicodedata.combining(before) == _VIRAMA
        or (_FLAG_HALVES.match(char) and len(_FLAG_HALVES.findall(name[:at])) % 2)
    )
