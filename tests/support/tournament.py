"""The command `tournament`, run in this process."""

from typer.testing import CliRunner

from cardshed.cli import app

BOTS = "tests.support.class_bots"


def tournament(arguments):
    return CliRunner().invoke(app, ["tournament", *arguments.split()], catch_exceptions=False)
