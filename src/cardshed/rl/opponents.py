"""From a user's `opponents` to the bots that sit with the agent."""

from collections.abc import Iterable
from functools import partial

from cardshed.api.entrants import FunctionBot, entrant
from cardshed.api.errors import SetupError, move_error
from cardshed.api.seat import BotFunction
from cardshed.bots.bot import Bot
from cardshed.bots.episodes import Mover
from cardshed.engine.dice import Dice
from cardshed.engine.match import Match
from cardshed.engine.refusal import Refusal, excerpt
from cardshed.games.guests import why_refused
from cardshed.games.levels import make_bot

Opponents = BotFunction | str | Iterable[BotFunction | str]


def one_for_each_seat(opponents: Opponents, players: int) -> list[BotFunction | str]:
    if isinstance(opponents, str) or not isinstance(opponents, Iterable):
        opponents = [opponents]
    listed, others = list(opponents), players - 1
    if len(listed) not in (1, others):
        raise SetupError(
            f"There are {others} other seats and {len(listed)} opponents."
            " Name one for each of those seats, or one for all."
        )
    return listed * (others // len(listed))


def make_opponent(game: str, opponent: BotFunction | str) -> Bot | FunctionBot:
    checked = entrant(game, opponent)
    return make_bot(game, checked) if isinstance(checked, str) else checked


def mover(opponent: Bot | FunctionBot) -> Mover:
    if isinstance(opponent, Bot):
        return partial(_level_moves, opponent)
    return partial(_function_moves, opponent)


def _level_moves(bot: Bot, match: Match, seat: int, dice: Dice) -> None:
    match.play_move(seat, bot.move(match, seat, dice))


def _function_moves(bot: FunctionBot, match: Match, seat: int, dice: Dice) -> None:
    chosen = bot.sit(match, seat, dice)()
    try:
        match.play_move(seat, str(chosen))
    except Refusal as refusal:
        error = move_error(why_refused(chosen, refusal))
        raise type(error)(f"The opponent {bot} chose {excerpt(repr(chosen))}. {error}") from None
