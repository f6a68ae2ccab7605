"""What can truly be said for one choice in Shiesta and not for another."""

from typing import cast

from cardshed.bots.bot import HintReason
from cardshed.engine.dice import Dice
from cardshed.engine.refusal import MessageId
from cardshed.engine.state import Observation

from ..rules.cards import RANK_NAMES, RANKS, a_rank, rank_of, read_cards
from ..rules.moves import FLIP, PICKUP, READY, count_played, rank_played
from ..rules.packed import count_in, rank_set
from ..rules.state import ShiestaObservation, ShiestaState
from .exchange import extra_in
from .hint_reasons import effects_of, takes_up
from .medium import WILD_WORTH, worth
from .memory import ShiestaMemory

_STOPS_NEXT = ("pickup", "blocks-hand", "blocks-row")


def contrast(seen: Observation, better: int, worse: int, dice: Dice) -> HintReason | None:
    """In the exchange, the choices are whole face-up rows."""
    observation = cast("ShiestaObservation", seen)
    if observation.legal()[0] == READY:
        return _rows(observation, better, worse)
    if takes_up(observation):
        return _taking_up(observation, better, worse)
    pile = read_cards(observation.view()["pile"])
    if better == PICKUP:
        return _picking_up(observation, [rank_of(card) for card in pile], worse)
    if better >= FLIP:
        return "flip-may-fit", {}
    memory = ShiestaMemory(observation, dice)
    effects = effects_of(observation, memory, better, dice)
    if worse == PICKUP:
        goes_out = bool(effects) and effects[0][0] == "last-cards"
        return effects[0] if goes_out else ("leaves-pile", {"count": len(pile)})
    if effects and _is_new(effects[0], effects_of(observation, memory, worse, dice)):
        return effects[0]
    return _cards_kept(observation, better, worse) or _next_turn(memory.sample(dice), better, worse)


def _is_new(effect: HintReason, others: list[HintReason]) -> bool:
    alike = list(_STOPS_NEXT) if effect[0] in _STOPS_NEXT else [effect[0]]
    return not any(other[0] in alike for other in others)


def _picking_up(observation: ShiestaObservation, pile: list[int], worse: int) -> HintReason | None:
    if worse < FLIP and worth(observation.house, rank_played(worse)) >= WILD_WORTH:
        return "keeps-card", {"rank": a_rank(rank_played(worse))}
    wild = [rank for rank in pile if observation.house.wild & rank_set(rank)]
    return ("takes-special", {"rank": a_rank(wild[-1])}) if wild else None


def _taking_up(observation: ShiestaObservation, better: int, worse: int) -> HintReason | None:
    rank, other = rank_played(better), rank_played(worse)
    if worth(observation.house, rank) < worth(observation.house, other):
        return "leaves-stronger-up", {"rank": a_rank(rank), "kept": a_rank(other)}
    return ("leaves-fewer-up", {}) if count_played(better) > count_played(worse) else None


def _cards_kept(observation: ShiestaObservation, better: int, worse: int) -> HintReason | None:
    rank, other = rank_played(better), rank_played(worse)
    if count_played(better) > count_played(worse):
        return "sheds-more", {"count": count_played(better), "fewer": count_played(worse)}
    source = observation.hand() if observation.hand().size else observation.up()
    if rank == other:
        all_gone = source.count(rank) == count_played(worse)
        return ("keeps-card", {"rank": a_rank(rank)}) if all_gone else None
    if worth(observation.house, rank) < worth(observation.house, other):
        special = worth(observation.house, rank) < WILD_WORTH <= worth(observation.house, other)
        reason = "saves-special" if special else "spends-weaker"
        return reason, {"rank": a_rank(rank), "kept": a_rank(other)}
    if source.count(other) > count_played(worse) and source.count(rank) == count_played(better):
        return "keeps-set", {"ranks": _plural(other)}
    return None


def _next_turn(world: ShiestaState, better: int, worse: int) -> HintReason | None:
    """Whom each play leaves to move, and on what. Neither depends on the unseen cards."""
    seat, one, other = world.turn, world.copy(), world.copy()
    one.play(seat, better)
    other.play(seat, worse)
    if one.over or other.over or not one.pile or not other.pile or one.turn == seat:
        return None
    if one.turn != other.turn:
        return ("turns-round", {}) if one.direction != world.direction else None
    fits, fits_other = one.card_requirement().ranks, other.card_requirement().ranks
    if fits != fits_other and not fits & ~fits_other:
        return "harder-to-follow", {"rank": a_rank(rank_played(worse))}
    return None


def _rows(observation: ShiestaObservation, better: int, worse: int) -> HintReason | None:
    house, cards = observation.house, observation.hand().counts + observation.up().counts
    put_up = sorted(_ranks(extra_in(better, worse)), key=lambda rank: worth(house, rank))
    taken = sorted(_ranks(extra_in(worse, better)), key=lambda rank: worth(house, rank))
    gains = [worth(house, put_up[at]) - worth(house, taken[at]) for at in range(len(taken))]
    if min(gains) > 0:
        new = [rank for rank in put_up if not count_in(worse, rank)]
        return "stronger-up", {"rank": a_rank((new or put_up)[-1])}
    for rank in put_up:
        if count_in(better, rank) > 1:
            return "set-up", {"ranks": _plural(rank)}
    for rank in taken:
        if count_in(cards - better, rank) > 1:
            return "set-in-hand", {"ranks": _plural(rank)}
    return None


def _ranks(counts: int) -> list[int]:
    return [rank for rank in range(RANKS) for _ in range(count_in(counts, rank))]


def _plural(rank: int) -> MessageId:
    return MessageId(f"ranks-{RANK_NAMES[rank]}")
