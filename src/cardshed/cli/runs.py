"""What `simulate` and `tournament` share: their options, and playing with progress and files."""

import os
import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from itertools import combinations
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from cardshed.cli.options import BAD_COMMAND_LINE, fail, output_may_fail

if TYPE_CHECKING:
    from cardshed.lab.tally import Tally

INTERRUPTED = 130

GamesOption = Annotated[int, typer.Option(metavar="G", help="How many games to play.")]
SeedOption = Annotated[
    int | None, typer.Option(metavar="S", help="The same seed gives the same games.")
]
JobsOption = Annotated[
    int | None, typer.Option(metavar="J", help="Processes to use. The default is one a core.")
]
SchedulerOption = Annotated[
    str | None, typer.Option(metavar="ADDRESS", help="Play on a Dask cluster instead.")
]
RecordsOption = Annotated[
    Path | None, typer.Option(metavar="FILE", help="Write every game's record, one a line.")
]
ResultsOption = Annotated[
    Path | None, typer.Option(metavar="FILE.csv", help="Write a row for each game.")
]
ReportOption = Annotated[
    Path | None, typer.Option(metavar="FILE.html", help="Write a page with charts.")
]
JsonOption = Annotated[bool, typer.Option("--json", help="Print one JSON object.")]


@dataclass(frozen=True)
class Files:
    records: Path | None
    results: Path | None
    report: Path | None

    def check(self) -> None:
        """Find out now, and not after an hour's games, that a file cannot be written."""
        given = {f"--{name}": path for name, path in vars(self).items() if path}
        for flag, path in given.items():
            if str(path) == "-":
                fail(f"{flag} takes the name of a file.", BAD_COMMAND_LINE)
            with _writing(path):
                if path.is_dir():
                    fail(f"{path} is a folder, not a file.")
                if not path.parent.is_dir():
                    fail(f"{path} cannot be written: there is no folder {path.parent}.")
                if not os.access(path if path.exists() else path.parent, os.W_OK):
                    fail(f"{path} cannot be written: permission denied.")
        for first, second in combinations(given, 2):
            if given[first].resolve() == given[second].resolve():
                fail(f"{first} and {second} need a file each.", BAD_COMMAND_LINE)


def play_and_show(
    tallies: list["Tally"],
    jobs: int | None,
    scheduler: str | None,
    files: Files,
    show: Callable[[list["Tally"]], str],
    report: Callable[[], str],
) -> None:
    try:
        _play(tallies, jobs, scheduler, files)
    except KeyboardInterrupt:
        if begun := [tally for tally in tallies if tally.games]:
            _print(show(begun))
        played, planned = sum(it.games for it in tallies), sum(it.plan.games for it in tallies)
        fail(f"Stopped after {played:,} of {planned:,} games.", INTERRUPTED)
    try:
        _print(show(tallies))
    finally:  # `| head` must not cost a long run its report
        if files.report is not None:
            with _writing(files.report):
                files.report.write_text(report(), encoding="utf-8")


def _play(tallies: list["Tally"], jobs: int | None, scheduler: str | None, files: Files) -> None:
    from cardshed.api.errors import SetupError
    from cardshed.lab.outputs import Outputs
    from cardshed.lab.plan import SimulationFailed
    from cardshed.lab.simulation import run

    try:
        with (
            Outputs(files.records, files.results) as outputs,
            _progress_bar(sum(tally.plan.games for tally in tallies)) as advance,
        ):
            for tally in tallies:
                run(tally, jobs, scheduler, outputs, advance)
    except (SimulationFailed, SetupError) as error:  # a worker may fail to load a bot
        fail(str(error))


@contextmanager
def _progress_bar(games: int) -> Iterator[Callable[[int], None]]:
    if not sys.stderr.isatty():
        yield lambda played: None
        return
    from rich import progress
    from rich.console import Console

    with progress.Progress(
        progress.BarColumn(),
        progress.MofNCompleteColumn(),
        progress.TimeRemainingColumn(),
        console=Console(stderr=True),
        transient=True,
        redirect_stdout=False,
    ) as bar:
        task = bar.add_task("", total=games)
        yield lambda played: bar.advance(task, played)


@contextmanager
def _writing(path: Path) -> Iterator[None]:
    try:
        yield
    except OSError as error:
        fail(f"{path} cannot be written: {error.strerror}.")


@output_may_fail()
def _print(text: str) -> None:
    print(text, flush=True)
