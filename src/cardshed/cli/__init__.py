"""The commands: parsing and printing only. Each imports what it needs when it runs."""

import sys
from importlib.machinery import EXTENSION_SUFFIXES
from typing import Annotated

import typer

import cardshed
from cardshed.cli import backup, hint, play, replay, serve, simulate, tournament
from cardshed.cli.system import prepare_output
from cardshed.engine import state

app = typer.Typer(
    add_completion=False,
    pretty_exceptions_enable=False,
    rich_markup_mode=None,
    context_settings={"help_option_names": ["-h", "--help"]},
)
app.command()(serve.serve)
app.command()(play.play)
app.command()(simulate.simulate)
app.command()(tournament.tournament)
app.command()(replay.replay)
app.command()(hint.hint)
app.command()(backup.backup)


def _print_version(wanted: bool) -> None:
    if wanted:
        compiled = str(state.__file__).endswith(tuple(EXTENSION_SUFFIXES))
        print(f"cardshed {cardshed.__version__} ({'compiled' if compiled else 'interpreted'})")
        raise typer.Exit


@app.callback()
def _options(
    version: Annotated[
        bool,
        typer.Option(
            "--version",
            callback=_print_version,
            is_eager=True,
            help="Show the version, and whether the engine is compiled.",
        ),
    ] = False,
) -> None:
    """Family card games. With no command, `serve` runs."""


def main() -> None:
    prepare_output()
    arguments = sys.argv[1:]
    first = arguments[0] if arguments else "--"
    if first.startswith("-") and first not in ("-h", "--help", "--version"):
        arguments.insert(0, "serve")
    app(arguments, prog_name="cardshed")
