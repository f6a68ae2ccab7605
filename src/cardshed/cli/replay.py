"""`cardshed replay`."""

import json
from collections.abc import Collection, Iterator
from functools import partial
from itertools import count
from typing import Annotated

import typer

from cardshed.cli.options import LangOption, chosen_language
from cardshed.cli.reading import FileArgument, answer_each_record, warn
from cardshed.engine.match import Match
from cardshed.engine.refusal import Refusal
from cardshed.files.records import Entry
from cardshed.games.narration import layout_of, result, tell_openly
from cardshed.games.record import BadRecord, load_match, open_record
from cardshed.lab.forfeits import finishing_order, one_line
from cardshed.table.record_players import date_in, forfeits_in, names_in, unnamed_seats
from cardshed.text.catalogue import say
from cardshed.text.house_rules import differences


def replay(
    file: FileArgument,
    as_json: Annotated[
        bool, typer.Option("--json", help="Print where each game stands, a line per record.")
    ] = False,
    lang: LangOption = None,
) -> None:
    """Check records move by move, and tell their games."""
    language = chosen_language(lang)
    if as_json:
        answer_each_record(file, language, _print_summary, _print_error, first_move=0)
    else:
        tell = partial(_print_narration, lang=language, games_told=count())
        answer_each_record(file, language, tell, lambda _, message: warn(message))


def _print_narration(entry: Entry, lang: str, games_told: Iterator[int]) -> None:
    match, lines = open_record(entry.record)
    game, players = match.rulebook.name, match.state.players
    names = names_in(entry.record, unnamed_seats(players, lang))
    if next(games_told):
        print()
    title = say(lang, f"game-{game}")
    print(say(lang, "replay-title", game=title, players=players, line=str(entry.line)))
    if ended := date_in(entry.record):
        print(say(lang, "replay-ended", time=ended[:16].replace("T", " ")))
    for sentence in differences(match.rulebook, lang):
        print(sentence)
    _print_position(match, names, lang)
    forfeits = forfeits_in(entry.record, players)
    for index, line in lines:
        for seat, (move, why) in forfeits.items():
            if move == index:
                forfeit = say(lang, "replay-forfeit", name=names[seat])
                print(f"      {forfeit} [{one_line(why)}]".removesuffix(" []"))
        try:
            told = tell_openly(match.rulebook, match.narrate(line), names, lang)
        except Refusal as refusal:
            raise BadRecord(refusal, index) from None
        # A move that waits for a shuffle has no event yet.
        print(f"{index + 1:>4}.", " ".join(told) or say(lang, "replay-empty-draw-pile"))
    if match.state.over:
        print(_ending(match, names, forfeits, lang))
    elif match.chance_is_due():
        print(say(lang, "replay-chance-is-next"))
    else:
        print(say(lang, "replay-moves-are-next", moves=", ".join(match.all_legal())))


def _ending(match: Match, names: list[str], forfeited: Collection[int], lang: str) -> str:
    """As the tournament counted it."""
    first = match.winner()
    if not forfeited:
        return result(first, names, None, lang, match.places())
    order = finishing_order(match.state, forfeited)
    told = result(order[0], names, None, lang) if order else say(lang, "replay-no-winner")
    if first is not None and first in forfeited:
        return f"{say(lang, 'replay-forfeited-win', name=names[first])} {told}"
    return told


def _print_position(match: Match, names: list[str], lang: str) -> None:
    position = match.state.position()
    rows = layout_of(match.rulebook.name, names, lang).rows(match.view(None), 0)
    for seat, name in enumerate(names):
        held = {row: " ".join(position[row][seat]) for row in ("hands", *rows)}
        told = (say(lang, f"replay-{row}", cards=cards) for row, cards in held.items() if cards)
        print(f"  {name}: {'; '.join(told)}")
    if position["pile"]:
        print("  " + say(lang, "replay-pile", card=position["pile"][-1]))


def _print_summary(entry: Entry) -> None:
    print(json.dumps(load_match(entry.record).summary()))


def _print_error(move: int | None, message: str) -> None:
    print(json.dumps({"error": {"move": move, "message": message}}))
