"""Saved games: a file each, which is a record with the settings added under `terminal`."""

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
from cardshed.terminal.session import Session, Settings
from cardshed.text.catalogue import LANGUAGES

_CONTROL = re.compile("[\x00-\x1f\x7f-\x9f]")


class _Saved(msgspec.Struct):
    terminal: Settings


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
        settings = read_fields(record, _Saved, Flaw.MALFORMED).terminal
        make_bot(match.rulebook.name, settings.bots)
        if settings.lang not in LANGUAGES:
            raise Refusal(Flaw.MALFORMED, detail="terminal.lang")
        if len(settings.people) > match.state.players or _CONTROL.search("".join(settings.people)):
            raise Refusal(Flaw.MALFORMED, detail="terminal.people")
        return Session(match, settings)

    def save(self, session: Session) -> OSError | None:
        """A game that is over is removed. After an error, the last save is still whole."""
        try:
            # If another window has played on from the same save, both games are kept.
            if self.path.exists() and self.path.read_bytes() != self._known:
                self.path = new_save(session.match.rulebook.name).path
            if session.match.state.over:
                self.path.unlink(missing_ok=True)
                return None
            content = (as_text(session) + "\n").encode()
            self.path.parent.mkdir(parents=True, exist_ok=True)
            replace_file(self.path, content)
        except OSError as error:
            return error
        self._known = content
        return None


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
    return json.dumps({**session.match.record(), "terminal": msgspec.to_builtins(session.settings)})
