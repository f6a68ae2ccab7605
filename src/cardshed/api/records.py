"""A game to and from its record, and a record to and from a file."""

import json
import os
from collections.abc import Iterator, Mapping
from itertools import islice
from pathlib import Path
from typing import Any

from cardshed.api.errors import RecordError, in_english
from cardshed.engine.match import Match
from cardshed.files.disk import replace_file
from cardshed.files.records import read_records
from cardshed.games import record as engine


def replay(record: object) -> Match:
    try:
        return engine.load_match(dict(record) if isinstance(record, Mapping) else record)
    except engine.BadRecord as error:
        where = "" if error.move is None else f"Move {error.move}: "
        raise RecordError(where + in_english(error.refusal), error.move) from None


def read(path: str | os.PathLike[str], index: int) -> Any:
    if index < 0:
        raise RecordError("A file's records are counted from 0.")
    with Path(path).open("rb") as file:
        entry = next(islice(read_records(file), index, None), None)
    if entry is None:
        raise RecordError(f"{path} has no record" + (f" number {index}." if index else "."))
    if entry.error is not None:
        raise RecordError(f"{path}, line {entry.line}: {in_english(entry.error)}")
    return entry.record


def replay_all(path: str | os.PathLike[str]) -> Iterator[Match]:
    with Path(path).open("rb") as file:
        for index, entry in enumerate(read_records(file)):
            place = f"{path}, line {entry.line} (record {index})"
            if entry.error is not None:
                raise RecordError(f"{place}: {in_english(entry.error)}")
            try:
                match = replay(entry.record)
            except RecordError as error:
                raise RecordError(f"{place}: {error}", error.move) from None
            yield match


def write(match: Match, path: str | os.PathLike[str]) -> None:
    content = (json.dumps(match.record()) + "\n").encode()
    target = Path(path).resolve()
    if target.is_file():
        replace_file(target, content)
    else:  # a new file, or a device, which must not be replaced
        Path(path).write_bytes(content)
