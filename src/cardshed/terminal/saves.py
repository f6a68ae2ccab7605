"""A file for each game. An unfinished one is a record with its settings under `terminal`."""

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
from cardshed.games.record import BadRecord, Flaw, load_match
from cardshed.table.kept_game import date_of
from cardshed.terminal.session import Session, Settings, bot_names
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
        if not all(name.isprintable() for name in bot_names(settings.bots)):
            raise Refusal(Flaw.MALFORMED, detail="terminal.bots")
        if settings.lang not in LANGUAGES:
            raise Refusal(Flaw.MALFORMED, detail="terminal.lang")
        if len(settings.people) > match.state.players or _CONTROL.search("".join(settings.people)):
            raise Refusal(Flaw.MALFORMED, detail="terminal.people")
        if len(settings.wins) not in (0, match.state.players):
            raise Refusal(Flaw.MALFORMED, detail="terminal.wins")
        session = Session(match, settings)
        session.bots()
        return session

    def save(self, session: Session) -> OSError | None:
        """A finished game moves to `finished/`. After an error, the last save is still whole."""
        try:
            # If another window has played on from the same save, both games are kept.
            if self.path.exists() and self.path.read_bytes() != self._known:
                self.path = new_save(session.match.rulebook.name).path
            unfinished = self.path
            if session.match.state.over:
                self.path = _new_path("finished", session.match.rulebook.name)
            content = (as_text(session) + "\n").encode()
            self.path.parent.mkdir(parents=True, exist_ok=True)
            replace_file(self.path, content)
            if session.match.state.over:
                with suppress(OSError):
                    unfinished.unlink()
        except OSError as error:
            return error
        self._known = content
        return None


def saves_folder() -> Path:
    return _folder("saved")


def new_save(game: str) -> SaveFile:
    return SaveFile(_new_path("saved", game))


def saved_games(game: str | None) -> list[tuple[SaveFile, float]]:
    """The files of one game or of all, each with the time it was saved, the latest first."""
    found = []
    with suppress(OSError):
        for path in saves_folder().glob(f"{game or ''}*.json"):
            with suppress(OSError):
                found.append((SaveFile(path), path.stat().st_mtime))
    return sorted(found, key=lambda saved: -saved[1])


def as_text(session: Session) -> str:
    record = session.match.record()
    if not session.match.state.over:
        return json.dumps({**record, "terminal": msgspec.to_builtins(session.settings)})
    ended = date_of(time.time())
    return json.dumps({**record, "names": session.names("terminal-unnamed"), "ended": ended})


def _folder(name: str) -> Path:
    return data_folder(os.environ.get("CARDSHED_DATA")) / name


def _new_path(folder: str, game: str) -> Path:
    return _folder(folder) / f"{game}-{time.strftime('%Y%m%d-%H%M')}-{secrets.token_hex(4)}.json"
