"""How a review shows each of Shiesta's choices."""

from cardshed.text.plan import ShownPlan

from ..rules.cards import RANK_NAMES, RANKS, names
from ..rules.moves import FLIP, PICKUP, READY, count_played, rank_played
from ..rules.packed import count_in
from ..rules.state import ShiestaObservation
from .narration import some_of

_PILE_CARDS_SHOWN = 3


def show(observation: ShiestaObservation, plan: int, written: list[str]) -> ShownPlan:
    """`written` is the move's words, if it was made. In the exchange, a plan is a face-up row."""
    hand, up = observation.hand(), observation.up()
    if observation.legal()[0] == READY:
        row = [
            card
            for rank in range(RANKS)
            for card in (up.of_rank(rank) + hand.of_rank(rank))[: count_in(plan, rank)]
        ]
        return ShownPlan([*names(row)], "plan-shiesta-row", {})
    if plan < FLIP:
        rank, count = rank_played(plan), count_played(plan)
        cards = written[1:] or names((hand if hand.size else up).of_rank(rank)[:count])
        verb = "take-up" if observation.view()["ask"] == "take_up" else "play"
        return ShownPlan([*cards], f"plan-shiesta-{verb}", some_of(RANK_NAMES[rank], count))
    if plan < PICKUP:
        return ShownPlan([None], "plan-shiesta-flip", {})
    return ShownPlan(observation.view()["pile"][-_PILE_CARDS_SHOWN:], "ui-shiesta-pickup", {})
