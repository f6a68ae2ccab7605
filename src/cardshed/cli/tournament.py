"""`cardshed tournament`."""

import json
import shutil
from typing import Annotated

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

MOVE_SECONDS = 10.0
_NARROWEST = 40


def tournament(
    game: GameArgument,
    bots: Annotated[
        str,
        typer.Option(
            metavar="A,B,...",
            help="The entrants, at least as many as players: random, easy, medium, hard,"
            " hard:PLAYOUTS, or your own as MODULE:FUNCTION.",
        ),
    ],
    players: Annotated[
        int | None,
        typer.Option(metavar="N", help="Seats in each game. The default is 4, or all if fewer."),
    ] = None,
    games: GamesOption = 1000,
    seed: SeedOption = None,
    rule: RuleOption = None,
    preset: PresetOption = None,
    move_seconds: Annotated[
        float,
        typer.Option(metavar="S", help="A bot of your own forfeits if a move takes longer."),
    ] = MOVE_SECONDS,
    jobs: JobsOption = None,
    scheduler: SchedulerOption = None,
    records: RecordsOption = None,
    results: ResultsOption = None,
    report: ReportOption = None,
    lang: LangOption = None,
    as_json: JsonOption = False,
) -> None:
    """Rank bots, with balanced opponents, neighbours, seats and deals."""
    from cardshed.api.errors import SetupError
    from cardshed.api.simulation import check_workers, make_tournament_plan
    from cardshed.lab.guard import loading_failures
    from cardshed.lab.ranking_text import summarise_tournament
    from cardshed.lab.report import tournament_report
    from cardshed.lab.standings import TournamentTally

    lang = chosen_language(lang)
    book = chosen_rulebook(game, rule, preset, lang)
    try:
        check_workers(jobs, scheduler)
        plan = make_tournament_plan(book, players, games, bots.split(","), seed, move_seconds, lang)
    except SetupError as error:
        fail(str(error), BAD_COMMAND_LINE)
    files = Files(records, results, report)
    files.check()
    if failures := loading_failures(plan):
        fail("\ncardshed: ".join(failures), BAD_COMMAND_LINE)
    tally = TournamentTally(plan)

    def show(_: object) -> str:
        if as_json:
            return json.dumps(tally.as_json())
        return summarise_tournament(
            tally, lang, max(_NARROWEST, shutil.get_terminal_size().columns)
        )

    play_and_show([tally], jobs, scheduler, files, show, lambda: tournament_report(tally, lang))
