"""Records, scenes and a real pseudo-terminal, for the commands that players type at."""

import codecs
import fcntl
import json
import os
import re
import select
import struct
import subprocess
import sys
import termios
from pathlib import Path

from typer.testing import CliRunner

from cardshed.cli import app

FIXTURES = Path(__file__).parents[1] / "fixtures" / "records"
COMMAND = [sys.executable, "-m", "cardshed"]
WIPE = "\x1b[2J\x1b[3J"
_STYLE = re.compile(r"\x1b\[[0-9;]*m")
_PATIENCE = 120


def cardshed(*arguments, typed="", **env):
    """Run a command in this process, with pipes for its input and output."""
    settings = {"LC_ALL": "C.UTF-8", "COLUMNS": "60", "FORCE_COLOR": None, **env}
    return CliRunner().invoke(
        app, list(map(str, arguments)), input=typed, env=settings, catch_exceptions=False
    )


def shiesta(hands, pile="", up="||", down="||", phase="play", moves=(), **rules):
    """A record. Seats are parted by `|`."""
    start = {"hands": _seats(hands), "up": _seats(up), "down": _seats(down), "draw": []}
    start |= {"pile": pile.split(), "turn": 0, "direction": 1, "phase": phase}
    return {"format": 1, "game": "shiesta", "rules": rules, "start": start, "moves": list(moves)}


def swap(hands, pile="red", draw="", moves=(), **rules):
    start = {"hands": _seats(hands), "draw": draw.split(), "pile": pile.split(), "turn": 0}
    start["colour"] = pile.split()[-1].split("-")[0]
    return {"format": 1, "game": "swap", "rules": rules, "start": start, "moves": list(moves)}


def as_lines(*records):
    return "".join(json.dumps(record, ensure_ascii=False) + "\n" for record in records)


def save_scene(data, record, people=(), lang="en", name="scene"):
    """Put a record where `play --resume` finds it."""
    settings = {"people": list(people), "bots": "medium", "lang": lang, "seed": 1}
    path = data / "saved" / f"{record['game']}-{name}.json"
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text(as_lines({**record, "terminal": settings}), encoding="utf-8")
    return path


def saved_records(data):
    return [json.loads(path.read_bytes()) for path in sorted((data / "saved").glob("*"))]


def _seats(cards):
    return [seat.split() for seat in cards.split("|")]


class Terminal:
    """`cardshed play` on a pseudo-terminal of 60 columns, which is its controlling terminal."""

    def __init__(self, *arguments, **env):
        self._keys, device = os.openpty()
        fcntl.ioctl(device, termios.TIOCSWINSZ, struct.pack("4H", 24, 60, 0, 0))
        usual = {"TERM": "xterm-256color", "LC_ALL": "C.UTF-8", "CARDSHED_BOT_PACE": "0"}
        inherited = {k: v for k, v in os.environ.items() if k not in ("NO_COLOR", "COLUMNS")}
        self.process = subprocess.Popen(
            [*COMMAND, "play", *arguments],
            stdin=device,
            stdout=device,
            stderr=device,
            env=inherited | usual | env,
            start_new_session=True,
            preexec_fn=lambda: fcntl.ioctl(0, termios.TIOCSCTTY, 0),
        )
        os.close(device)
        self._decoder = codecs.getincrementaldecoder("utf-8")()
        self._read_to = 0
        self.raw = ""

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self.process.kill()
        self.process.wait()
        os.close(self._keys)

    @property
    def text(self):
        return _STYLE.sub("", self.raw).replace("\r", "")

    def expect(self, wanted):
        """Wait for some text, and return all that has come since the last wait."""
        while (found := self.text.find(wanted, self._read_to)) < 0:
            assert self._read(), f"never saw {wanted!r} in:\n{self.text}"
        start, self._read_to = self._read_to, found + len(wanted)
        return self.text[start : self._read_to]

    def press(self, keys):
        os.write(self._keys, keys.encode())

    def answer(self, line):
        """Type a line at the next prompt, and return what was shown before it."""
        shown = self.expect("> ")
        self.press(line + "\n")
        return shown

    def finish(self):
        while self._read():
            pass
        return self.process.wait(_PATIENCE)

    def echoes(self):
        return bool(termios.tcgetattr(self._keys)[3] & termios.ECHO)

    def _read(self):
        assert select.select([self._keys], [], [], _PATIENCE)[0], f"stuck after:\n{self.text}"
        try:
            data = os.read(self._keys, 1 << 16)
        except OSError:  # how Linux says that the other end has closed
            return False
        self.raw += self._decoder.decode(data)
        return bool(data)
