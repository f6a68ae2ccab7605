"""A hint: the move that `hard` would make, and something true that speaks for it."""

from typing import NamedTuple

from cardshed.engine.dice import Dice
from cardshed.engine.match import Match
from cardshed.engine.refusal import Illegal, Why
from cardshed.games.levels import make_bot
from cardshed.games.registry import part
from cardshed.text.catalogue import DEFAULT_LANGUAGE, say


class Advice(NamedTuple):
    move: str  # without the seat
    reason: str  # the catalogue's message is `advice-<reason>`
    facts: dict[str, str | int]


def advise(match: Match, seat: int, dice: Dice, seconds: float = 0.7) -> Advice:
    """Advice from what the seat knows. Raises Illegal if the seat has no move to make."""
    choices = len(match.state.legal(seat))
    if not choices:
        raise Illegal(Why.GAME_OVER if match.state.over else Why.NOT_YOUR_TURN)
    book, match = match.rulebook, match.copy()
    match.keep_history()
    bot = make_bot(book.name, "hard", seconds)
    move, reason = bot.move(match, seat, dice), None
    if module := part(book.name, "bots.hint_reasons"):
        reason = module.reason_for(match.observe(seat), book.choice_of(book.parse(move).move), dice)
    plainly = "only-move" if choices == 1 else "looks-best" if bot.searches() else "allowed"
    return Advice(move, *(reason or (plainly, {"choices": choices})))


def explain_advice(advice: Advice, lang: str = DEFAULT_LANGUAGE) -> str:
    """Why the move is advised, in one sentence."""
    return say(lang, f"advice-{advice.reason}", **advice.facts)
