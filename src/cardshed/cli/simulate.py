"""`cardshed simulate`."""

import json
import os
import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager, nullcontext
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from cardshed.cli.options import (
    BAD_COMMAND_LINE,
    GameArgument,
    LangOption,
    PresetOption,
    RuleOption,
    chosen_language,
    chosen_rulebook,
    fail,
    output_may_fail,
)
from cardshed.engine.refusal import excerpt
from cardshed.engine.rulebook import Rulebook
from cardshed.games.registry import GAMES, game_named

if TYPE_CHECKING:
    from cardshed.lab.tally import Tally

INTERRUPTED = 130
_STANDARD = "standard"


def simulate(
    game: GameArgument,
    players: Annotated[
        int | None, typer.Option(metavar="N", help="The default is one for each bot named, or 4.")
    ] = None,
    games: Annotated[int, typer.Option(metavar="G", help="How many games to play.")] = 1000,
    seed: Annotated[
        int | None, typer.Option(metavar="S", help="The same seed gives the same games.")
    ] = None,
    bots: Annotated[
        str,
        typer.Option(
            metavar="A,B,...",
            help="One for each player, or one for all: random, easy, medium, hard, hard:PLAYOUTS,"
            " or your own as MODULE:FUNCTION.",
        ),
    ] = "medium",
    rule: RuleOption = None,
    preset: PresetOption = None,
    compare: Annotated[
        list[str] | None,
        typer.Option(
            metavar="RULE",
            help="Also play a second set of rules, and compare: NAME=VALUE, a preset, or"
            f" {_STANDARD}. May be given many times.",
        ),
    ] = None,
    jobs: Annotated[
        int | None, typer.Option(metavar="J", help="Processes to use. The default is one a core.")
    ] = None,
    scheduler: Annotated[
        str | None, typer.Option(metavar="ADDRESS", help="Play on a Dask cluster instead.")
    ] = None,
    records: Annotated[
        Path | None, typer.Option(metavar="FILE", help="Write every game's record, one a line.")
    ] = None,
    report: Annotated[
        Path | None, typer.Option(metavar="FILE.html", help="Write a page with charts.")
    ] = None,
    lang: LangOption = None,
    as_json: Annotated[bool, typer.Option("--json", help="Print one JSON object.")] = False,
) -> None:
    """Play bots against each other."""
    from cardshed.api.errors import SetupError
    from cardshed.api.simulation import check_workers, make_plan
    from cardshed.lab.tally import Tally

    lang = chosen_language(lang)
    books = [chosen_rulebook(game, rule, preset, lang)]
    if compare:
        books.append(_compared_rulebook(game, compare, lang))
    try:
        check_workers(jobs, scheduler)
        tallies: list[Tally] = []
        for book in books:
            plan = make_plan(book, players, games, bots.split(","), seed, records is not None)
            tallies.append(Tally(plan))
            seed = plan.seed
    except SetupError as error:
        fail(str(error), BAD_COMMAND_LINE)
    _check_outputs(records, report)

    try:
        _play(tallies, jobs, scheduler, records)
    except KeyboardInterrupt:
        played = sum(tally.games for tally in tallies)
        _print([tally for tally in tallies if tally.games], as_json, lang)
        fail(f"Stopped after {played:,} of {games * len(tallies):,} games.", INTERRUPTED)
    try:
        _print(tallies, as_json, lang)
    finally:  # `| head` must not cost a long run its report
        if report is not None:
            _write_report(report, tallies, lang)


def _compared_rulebook(game: str, choices: list[str], lang: str) -> Rulebook:
    rules = [choice for choice in choices if "=" in choice]
    presets = {choice.strip().lower() for choice in choices if "=" not in choice} - {_STANDARD}
    known = GAMES[game_named(game)].presets
    if len(presets) > 1 or not presets <= known.keys():
        names = " or ".join([*known, _STANDARD])
        given = excerpt(", ".join(sorted(presets)))
        fail(f"--compare takes NAME=VALUE or {names}, not “{given}”.", BAD_COMMAND_LINE)
    return chosen_rulebook(game, rules, presets.pop() if presets else None, lang)


def _check_outputs(records: Path | None, report: Path | None) -> None:
    """Find out now, and not after an hour's games, that a file cannot be written."""
    for path in filter(None, (records, report)):
        if str(path) == "-":
            fail("--records and --report take the name of a file.", BAD_COMMAND_LINE)
        with _writing(path):
            if path.is_dir():
                fail(f"{path} is a folder, not a file.")
            if not path.parent.is_dir():
                fail(f"{path} cannot be written: there is no folder {path.parent}.")
            if not os.access(path if path.exists() else path.parent, os.W_OK):
                fail(f"{path} cannot be written: permission denied.")
    if records and report and records.resolve() == report.resolve():
        fail("--records and --report need a file each.", BAD_COMMAND_LINE)


def _play(
    tallies: list["Tally"], jobs: int | None, scheduler: str | None, records: Path | None
) -> None:
    from cardshed.api.errors import SetupError
    from cardshed.lab.plan import SimulationFailed
    from cardshed.lab.records_file import RecordsFile
    from cardshed.lab.simulation import run

    try:
        with (
            RecordsFile(records) if records else nullcontext() as file,
            _progress_bar(sum(tally.plan.games for tally in tallies)) as advance,
        ):
            for tally in tallies:
                run(tally, jobs, scheduler, file, advance)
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


def _write_report(path: Path, tallies: list["Tally"], lang: str) -> None:
    from cardshed.lab.report import report

    with _writing(path):
        path.write_text(report(tallies, lang), encoding="utf-8")


@output_may_fail()
def _print(tallies: list["Tally"], as_json: bool, lang: str) -> None:
    from cardshed.lab.summary import summarise

    if not tallies:
        return
    if as_json:
        first, *compared = (tally.as_json() for tally in tallies)
        print(json.dumps(first | {"compare": compared[0]} if compared else first), flush=True)
    else:
        print(summarise(tallies, lang), flush=True)
