"""The letters that name a table: four, until a server has few of those left."""

import re
import secrets
import unicodedata
from urllib.parse import unquote

# No vowels and no letter twice, so that a code spells neither a word nor a noise such as PSST.
_LETTERS = "BCDFGHJKLMNPQRSTVWXZ"
_SHORTEST, _LONGEST = 4, 8
_TRIES_AT_EACH_LENGTH = 6
_CODE = re.compile(f"[{_LETTERS}]{{{_SHORTEST},{_LONGEST}}}")
_IN_A_LINK = re.compile(r"/T/([A-Z]+)")
_LONGEST_MESSAGE = 4000
_READS_AS_A_WORD = re.compile("FCK|FKN|CNT|SHT|DCK|WTF|NGR|FGT|SLT|TWT|BCH|PRN|NTH|CWM|PHT|SCH")


def new_code(taken_so_far: int = 0) -> str:
    """A random code, which is longer after several tries have met codes that are taken."""
    length = min(_SHORTEST + taken_so_far // _TRIES_AT_EACH_LENGTH, _LONGEST)
    while True:
        code = "".join(secrets.SystemRandom().sample(_LETTERS, length))
        if not _READS_AS_A_WORD.search(code):
            return code


def read_code(typed: str) -> str | None:
    """A code as someone typed it, or None if it could not be one."""
    code = "".join(typed[:40].split()).upper()
    return code if _CODE.fullmatch(code) else None


def find_code(passed_on: str) -> str | None:
    """The code in whatever reached a person: a link, a message round one, or the letters alone."""
    plain = unicodedata.normalize("NFKC", unquote(passed_on[:_LONGEST_MESSAGE])).upper()
    text = "".join(char for char in plain if unicodedata.category(char) != "Cf")  # invisible
    for letters in _IN_A_LINK.findall(text):
        if _CODE.fullmatch(letters):
            return str(letters)
    words: list[str] = re.findall(r"[A-Z0-9]+", text.rpartition("/T/")[2])
    # No code has a letter twice, which tells one from HTTP and from HMMM.
    for candidates in ({"".join(words)}, set(words)):
        codes = [it for it in candidates if _CODE.fullmatch(it) and len(set(it)) == len(it)]
        if len(codes) == 1:
            return codes[0]
    return read_code(text)
