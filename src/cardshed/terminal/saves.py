"""Saved games: a file each, which is a record with the company added under `terminal`."""

import json
import os
import re
import secrets
import time
from contextlib import suppress
from pathlib import Path

import msgspec

from cardshed.engine.fields import read_fields
from cardshed.engine.refusal import Refusal
from cardshed.files.disk import data_folder, replace_file
from cardshed.files.records import read_records
from cardshed.games.levels import make_bot
from cardshed.games.record import BadRecord, Flaw, load_match
from cardshed.terminal.session import Company, Session
from cardshed.text.catalogue import LANGUAGES

_CONTROL = re.compile("[\x00-\x1f\x7f-\x9f]")


class _Saved(msgspec.Struct):
    terminal: Company


class SaveFile:
    """One game's place on disk. It replaces or removes only what it has itself read or written."""

    def __init__(self, path: Path) -> None:
        self.path = path
        self._known: bytes | None = None

    def load(self) -> Session:
        """Raises a Refusal or an OSError."""
        with self.path.open("rb") as stream:
            entry = next(read_records(stream), None)
            if entry and entry.error:
                raise entry.error
            stream.seek(0)
            self._known = stream.read()
        record = entry.record if entry else None
        try:
            match = load_match(record)
        except BadRecord as error:
            raise error.refusal from None
        session = Session(match, read_fields(record, _Saved, Refusal, Flaw.MALFORMED).terminal)
        _check(session)
        return session

    def save(self, session: Session) -> None:
        """Raises OSError, and then the last save is still whole."""
        if self.path.exists() and not self._is_ours():
            # Another window has played on from the same save, so both games are kept.
            self.path = new_save(session.match.rulebook.name).path
        content = (as_text(session) + "\n").encode()
        self.path.parent.mkdir(parents=True, exist_ok=True)
        replace_file(self.path, content)
        self._known = content

    def remove(self) -> None:
        with suppress(OSError):
            if self._is_ours():
                self.path.unlink()

    def _is_ours(self) -> bool:
        return self.path.read_bytes() == self._known


def saves_folder() -> Path:
    return data_folder(os.environ.get("CARDSHED_DATA")) / "saved"


def new_save(game: str) -> SaveFile:
    name = f"{game}-{time.strftime('%Y%m%d-%H%M')}-{secrets.token_hex(4)}.json"
    return SaveFile(saves_folder() / name)


def saved_games(game: str | None) -> list[tuple[SaveFile, float]]:
    """The files of one game or of all, each with the time it was saved, the latest first."""
    found = []
    with suppress(OSError):
        for path in saves_folder().glob(f"{game or ''}*.json"):
            with suppress(OSError):
                found.append((SaveFile(path), path.stat().st_mtime))
    return sorted(found, key=lambda saved: -saved[1])


def as_text(session: Session) -> str:
    return json.dumps({**session.match.record(), "terminal": msgspec.to_builtins(session.company)})


def _check(session: Session) -> None:
    company = session.company
    make_bot(session.match.rulebook.name, company.bots)
    if company.lang not in LANGUAGES:
        raise Refusal(Flaw.MALFORMED, detail="terminal.lang")
    printable = not any(map(_CONTROL.search, company.people))
    if session.people > session.match.state.players or not printable:
        raise Refusal(Flaw.MALFORMED, detail="terminal.people")
