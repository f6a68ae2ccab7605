"""`cardshed hint`."""

import json
import secrets
import zlib
from typing import Annotated

import typer

from cardshed.cli.options import BAD_COMMAND_LINE, chosen_language, fail
from cardshed.cli.reading import FileArgument, answer_each_record, warn
from cardshed.engine.dice import seeded
from cardshed.engine.refusal import Refusal
from cardshed.files.records import Entry
from cardshed.games.record import load_match
from cardshed.games.registry import GAMES
from cardshed.text.catalogue import explain


def hint(
    file: FileArgument,
    bot: Annotated[
        str, typer.Option(metavar="LEVEL", help="random, easy, medium, hard or hard:PLAYOUTS.")
    ] = "hard",
    seed: Annotated[
        int | None, typer.Option(metavar="S", help="The same seed gives the same hints.")
    ] = None,
) -> None:
    """Print the move that a bot would make next, a line per record."""
    from cardshed.games.levels import make_bot

    lang = chosen_language(None)
    try:
        bots = {game: make_bot(game, bot) for game in GAMES}
    except Refusal as refusal:
        fail(explain(refusal, lang), BAD_COMMAND_LINE)

    def print_move(entry: Entry) -> None:
        match = load_match(entry.record)
        seat = match.state.actor()
        if seat < 0:
            print("-")
            return
        # Each position gets its own luck, whatever its place in the file and its hidden cards.
        stream = zlib.crc32(json.dumps(match.view(seat)).encode())
        dice = seeded(secrets.randbits(63) if seed is None else seed, stream)
        print(seat, bots[match.rulebook.name].move(match, seat, dice))

    answer_each_record(file, lang, print_move, _print_error)


def _print_error(_move: int | None, message: str) -> None:
    print("error")
    warn(message)
