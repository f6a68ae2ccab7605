"""What a simulation writes for each game, a record and a row of results, and the files for them."""

import codecs
import csv
import io
from collections.abc import Iterable, Iterator, Mapping
from contextlib import ExitStack, contextmanager
from dataclasses import replace
from pathlib import Path
from typing import BinaryIO, Self

import msgspec

from cardshed.engine.match import Match
from cardshed.engine.state import State
from cardshed.lab.forfeits import Forfeit, finishing_order
from cardshed.lab.plan import Plan, SimulationFailed, TournamentPlan
from cardshed.lab.schedule import Seating

Row = list[str | int | None]

_STARTS_A_FORMULA = ("=", "+", "-", "@", "\t", "\r", "\n")


def record_line(
    plan: Plan, match: Match, seating: Seating, forfeits: Mapping[int, Forfeit]
) -> bytes:
    record = match.record()
    record["names"] = [str(plan.bots[entrant]) for entrant in seating]
    if forfeits:
        record["forfeits"] = [
            {"seat": seat, "move": lost.move, "cause": lost.cause, "detail": lost.detail}
            for seat, lost in sorted(forfeits.items())
        ]
        record["played_for"] = [
            index
            for index, line in enumerate(match.moves)
            for seat, lost in forfeits.items()
            if index >= lost.move and line.startswith(f"{seat} ")
        ]
    return msgspec.json.encode(record) + b"\n"


def result_headings(plan: Plan) -> Row:
    def by_seat(name: str) -> list[str]:
        return [f"{name}_{seat}" for seat in range(plan.players)]

    row: Row = ["game", *by_seat("seat"), "winner", "winner_seat", *by_seat("place"), "moves"]
    if isinstance(plan, TournamentPlan):
        row += ["deal", *by_seat("entrant"), *by_seat("forfeit")]
    return [*row, "rules"] if plan.rules_label else row


def result_row(
    plan: Plan, number: int, seating: Seating, state: State, forfeits: Mapping[int, Forfeit]
) -> Row:
    seats = range(len(seating))
    names = [_as_text(str(plan.bots[entrant])) for entrant in seating]
    order = finishing_order(state, forfeits)
    row: Row = [number, *names]
    row += [names[order[0]], order[0]] if order else [None, None]
    row += [order.index(seat) + 1 if seat in order else None for seat in seats]
    row.append(state.moves_made)
    if isinstance(plan, TournamentPlan):
        row += [plan.schedule.deal_of(number), *seating]
        row += [forfeits[seat].cause if seat in forfeits else None for seat in seats]
    return [*row, plan.rules_label] if plan.rules_label else row


def rows_as_csv(rows: Iterable[Row]) -> bytes:
    text = io.StringIO()
    csv.writer(text).writerows(rows)
    return text.getvalue().encode(errors="replace")


def _as_text(name: str) -> str:
    """A spreadsheet would run a cell that starts like a formula, quoted or not."""
    return f"'{name}" if name.lstrip(" ").startswith(_STARTS_A_FORMULA) else name


class Outputs:
    """Opened by the first game, so that a run which cannot start leaves older files alone."""

    def __init__(self, records: Path | None = None, results: Path | None = None) -> None:
        self._records = records
        self._results = results
        self._files: dict[Path, BinaryIO] = {}
        self._closing = ExitStack()

    def asked_of(self, plan: Plan) -> Plan:
        """The plan, keeping what these files need."""
        return replace(plan, keeps_records=bool(self._records), keeps_results=bool(self._results))

    def write(self, plan: Plan, records: bytes, results: bytes) -> None:
        if self._records:
            self._append(self._records, records)
        if self._results:
            if self._results not in self._files:
                results = rows_as_csv([result_headings(plan)]) + results
                # Excel needs the mark to read UTF-8, but some readers take it as part of a heading.
                if not all(str(bot).isascii() for bot in plan.bots):
                    results = codecs.BOM_UTF8 + results
            self._append(self._results, results)

    def _append(self, path: Path, content: bytes) -> None:
        with _reporting(path):
            if path not in self._files:
                self._files[path] = path.open("wb")
                self._closing.callback(_reporting(path)(self._files[path].close))
            self._files[path].write(content)
            self._files[path].flush()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self._closing.close()


@contextmanager
def _reporting(path: Path) -> Iterator[None]:
    try:
        yield
    except OSError as error:
        raise SimulationFailed(f"{path} cannot be written: {error.strerror}.") from error
