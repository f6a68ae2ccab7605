"""`cardshed hint`."""

import json
import secrets
import sys
import zlib
from contextlib import redirect_stdout
from typing import Annotated

import typer

from cardshed.cli.options import chosen_guest, chosen_language
from cardshed.cli.reading import FileArgument, answer_each_record, warn
from cardshed.engine.dice import seeded
from cardshed.files.records import Entry
from cardshed.games.record import BadRecord, load_match


def hint(
    file: FileArgument,
    bot: Annotated[
        str,
        typer.Option(
            metavar="A",
            help="random, easy, medium, hard, hard:PLAYOUTS, or your own as MODULE:FUNCTION.",
        ),
    ] = "hard",
    seed: Annotated[
        int | None, typer.Option(metavar="S", help="The same seed gives the same hints.")
    ] = None,
) -> None:
    """Print the move that a bot would make next, a line per record."""
    from cardshed.games.guests import GuestFailed, failure_in, guest_move
    from cardshed.games.levels import make_bot

    lang = chosen_language(None)
    with redirect_stdout(sys.stderr):  # what a bot prints must not pass for a hint
        guest = chosen_guest(bot, lang)

    def print_move(entry: Entry) -> None:
        match = load_match(entry.record)
        seat = match.state.actor()
        if seat < 0:
            print("-")
            return
        # Each position gets its own luck, whatever its place in the file and its hidden cards.
        stream = zlib.crc32(json.dumps(match.view(seat)).encode())
        dice = seeded(secrets.randbits(63) if seed is None else seed, stream)
        if guest is None:
            print(seat, make_bot(match.rulebook.name, bot).move(match, seat, dice))
            return
        try:
            with redirect_stdout(sys.stderr):
                move = guest_move(guest, match, seat, dice)
        except GuestFailed as failure:
            raise BadRecord(failure_in(lang, guest, failure)) from None
        print(seat, move)

    answer_each_record(file, lang, print_move, _print_error)


def _print_error(_move: int | None, message: str) -> None:
    print("error")
    warn(message)
