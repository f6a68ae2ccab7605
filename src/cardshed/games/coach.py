"""A hint: the move that `hard`'s search favours, and something true that speaks for it."""

import time
from typing import Any, NamedTuple

from cardshed.bots.bot import HintReason
from cardshed.bots.margin import NO_MARGIN, added, error, margins_over, mean
from cardshed.bots.search import Decision, Searcher, ranked_plans
from cardshed.engine.dice import Dice
from cardshed.engine.match import Match
from cardshed.engine.refusal import Illegal, Why
from cardshed.engine.state import Observation
from cardshed.games.levels import make_bot
from cardshed.games.registry import part
from cardshed.text.catalogue import DEFAULT_LANGUAGE, say

_SEARCH_SHARE = 0.75  # of the time; the rest may be needed to weigh the two best moves
_WEIGHINGS = 40
_WEIGHING_MOVES = 2000
_CLEAR = 0.03  # a lead in winning chance, which must also be this many standard errors:
_SURE = 2.5


class Advice(NamedTuple):
    move: str  # without the seat
    reason: str  # the catalogue's message is `advice-<reason>`
    facts: dict[str, str | int]


def advise(match: Match, seat: int, dice: Dice, seconds: float = 0.7) -> Advice:
    """Advice from what the seat knows. Raises Illegal if the seat has no move to make."""
    if not (legal := match.state.legal(seat)):
        raise Illegal(Why.GAME_OVER if match.state.over else Why.NOT_YOUR_TURN)
    began, game, match = time.monotonic(), match.rulebook.name, match.copy()
    match.keep_history()
    bot, observation = make_bot(game, "hard"), match.observe(seat)
    if len(legal) == 1 or not isinstance(bot, Searcher):
        choice = bot.choose(observation, dice)
        plainly = "only-move" if len(legal) == 1 else "allowed"
        reason = _reason_for(game, observation, choice, dice) or (plainly, {})
        return Advice(match.write_choice(seat, choice), *reason)

    decision = bot.decision(observation, dice)
    plans, deadline = decision.plans_to_advise(), began + seconds
    best, *others = ranked_plans(
        decision, plans, bot.playouts, began + _SEARCH_SHARE * seconds, dice
    )
    others += decision.all_plans()
    if best not in (obvious := decision.obvious_plans()):
        expected = next(plan for plan in others if plan in obvious)
        if _clearly_beats(decision, best, expected, deadline, dice):
            return Advice(match.write_choice(seat, decision.first_move(best)), "not-obvious", {})
        best, others = expected, [best, *others]
    choice = decision.first_move(best)
    rival = next((plan for plan in others if decision.first_move(plan) != choice), None)
    found = _reason_for(game, observation, choice, dice)
    if not found and rival is not None:
        found = contrast(game, observation, best, rival, dice) if choice == best else None
        if not found:
            clear = _clearly_beats(decision, best, rival, deadline, dice)
            found = ("clearly-best" if clear else "about-equal", {})
    return Advice(match.write_choice(seat, choice), *(found or ("allowed", {})))


def contrast(
    game: str, observation: Observation, better: int, worse: int, dice: Dice
) -> HintReason | None:
    """A fact that speaks for one plan and not for another."""
    module = part(game, "bots.contrasts")
    return module.contrast(observation, better, worse, dice) if module else None


def explain_advice(advice: Advice, lang: str = DEFAULT_LANGUAGE) -> str:
    """Why the move is advised, in one sentence."""
    return say(lang, f"advice-{advice.reason}", **advice.facts)


def _reason_for(game: str, observation: Observation, choice: int, dice: Dice) -> HintReason | None:
    module = part(game, "bots.hint_reasons")
    return module.reason_for(observation, choice, dice) if module else None


def _clearly_beats(
    decision: Decision[Any], best: int, rival: int, deadline: float, dice: Dice
) -> bool:
    """In fresh worlds, since those of the search favour the move that it chose."""
    lead = NO_MARGIN
    for _ in range(_WEIGHINGS):
        lead = added(lead, margins_over(decision, rival, [best], _WEIGHING_MOVES, dice)[0])
        if time.monotonic() >= deadline:
            break
    return mean(lead) >= max(_CLEAR, _SURE * error(lead))
