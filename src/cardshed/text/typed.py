"""From what a player types, in any of our languages, to the words of the record notation."""

import unicodedata
from functools import cache

from cardshed.text.catalogue import LANGUAGES, message_ids, say

_WORD = "terminal-word-"
_SIGNS = str.maketrans("♣♦♥♠♧♢♡♤,-_", "cdhscdhs   ", "\ufe0e\ufe0f[]")


def _plain(typed: str) -> str:
    """In lower case, with Western digits and suits as letters."""
    folded = unicodedata.normalize("NFC", typed).casefold().translate(_SIGNS)
    digits = (str(unicodedata.decimal(char, char)) for char in folded)
    return " ".join("".join(digits).split())


def read_words(typed: str, signs: str = "") -> list[str]:
    """`Exit` is `quit`, and `ਬਾਦਸ਼ਾਹ` is `k`. `signs` count as spaces."""
    typed = "".join(" " if char in signs else char for char in typed)
    line = f" {_plain(typed).rstrip('.!।')} "
    for phrase, word in _vocabulary():
        while f" {phrase} " in line:
            line = line.replace(f" {phrase} ", f" {word} ")
    return line.split()


@cache
def _vocabulary() -> list[tuple[str, str]]:
    """Each other way to say a word, longest first, so that a phrase goes before its parts."""
    meanings = {
        _plain(phrase): message.removeprefix(_WORD)
        for lang in LANGUAGES
        for message in message_ids(lang)
        if message.startswith(_WORD)
        for phrase in say(lang, message).split(",")
    }
    others = [(phrase, word) for phrase, word in meanings.items() if phrase != word]
    return sorted(others, key=lambda pair: -len(pair[0]))
