"""`cardshed simulate`."""

import json
from dataclasses import replace
from functools import partial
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
    say_if_left_out,
)
from cardshed.cli.runs import (
    Files,
    GamesOption,
    JobsOption,
    JsonOption,
    RecordsOption,
    ReportOption,
    ResultsOption,
    SchedulerOption,
    SeedOption,
    play_and_show,
)
from cardshed.engine.refusal import excerpt
from cardshed.engine.rulebook import Rulebook
from cardshed.games.registry import GAMES, game_named

if TYPE_CHECKING:
    from cardshed.lab.tally import Tally

_STANDARD = "standard"


def simulate(
    game: GameArgument,
    players: Annotated[
        int | None, typer.Option(metavar="N", help="The default is one for each bot named, or 4.")
    ] = None,
    games: GamesOption = 1000,
    seed: SeedOption = None,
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
    jobs: JobsOption = None,
    scheduler: SchedulerOption = None,
    records: RecordsOption = None,
    results: ResultsOption = None,
    report: ReportOption = None,
    lang: LangOption = None,
    as_json: JsonOption = False,
) -> None:
    """Play bots against each other, in a fixed order round the table."""
    from cardshed.api.errors import SetupError
    from cardshed.api.simulation import check_workers, make_plan
    from cardshed.lab.batch import printing_aside
    from cardshed.lab.tally import Tally

    lang = chosen_language(lang)
    books = [chosen_rulebook(game, rule, preset, lang)]
    if compare:
        books.append(_compared_rulebook(game, compare, lang))
    try:
        check_workers(jobs, scheduler)
        tallies: list[Tally] = []
        for book, label in zip(books, "AB" if compare else [""], strict=True):
            with printing_aside(as_json):  # a bot may print as it is imported
                plan = make_plan(book, players, games, bots.split(","), seed)
            tallies.append(Tally(replace(plan, rules_label=label, prints_aside=as_json)))
            seed = plan.seed
    except SetupError as error:
        fail(str(error), BAD_COMMAND_LINE)
    files = Files(records, results, report)
    files.check()
    show = partial(_shown, as_json=as_json, lang=lang)
    play_and_show(tallies, jobs, scheduler, files, show, partial(_report, tallies, lang))


def _compared_rulebook(game: str, choices: list[str], lang: str) -> Rulebook:
    rules = [choice for choice in choices if "=" in choice]
    presets = {choice.strip().lower() for choice in choices if "=" not in choice} - {_STANDARD}
    known = GAMES[game_named(game)].presets
    if len(presets) > 1 or not presets <= known.keys():
        say_if_left_out(" ".join(presets), lang)
        names = " or ".join([*known, _STANDARD])
        given = excerpt(", ".join(sorted(presets)))
        fail(f"--compare takes NAME=VALUE or {names}, not “{given}”.", BAD_COMMAND_LINE)
    return chosen_rulebook(game, rules, presets.pop() if presets else None, lang)


def _shown(tallies: list["Tally"], as_json: bool, lang: str) -> str:
    from cardshed.lab.summary import summarise

    if not as_json:
        return summarise(tallies, lang)
    first, *compared = (tally.as_json() for tally in tallies)
    return json.dumps(first | {"compare": compared[0]} if compared else first)


def _report(tallies: list["Tally"], lang: str) -> str:
    from cardshed.lab.report import report

    return report(tallies, lang)
