"""What can truly be said for a move in Shiesta, from what its player knows."""

from typing import cast

from cardshed.bots.bot import HintReason
from cardshed.engine.dice import Dice
from cardshed.engine.event import Event
from cardshed.engine.refusal import MessageId
from cardshed.engine.state import Observation

from ..rules.cards import RANK_NAMES, a_rank, rank_of
from ..rules.moves import FLIP, PICKUP, READY, count_played, rank_given, rank_played, rank_taken
from ..rules.powers import A_TAKE_UP, ASKS
from ..rules.state import ShiestaObservation, ShiestaState
from ..text.narration import some_of
from .medium import worth
from .memory import ShiestaMemory


def reason_for(any_observation: Observation, choice: int, dice: Dice) -> HintReason | None:
    observation = cast("ShiestaObservation", any_observation)
    if takes_up(observation):
        return _take_up(observation, choice)
    if choice < FLIP:
        effects = effects_of(observation, ShiestaMemory(observation, dice), choice, dice)
        return effects[0] if effects else _thrift(observation, choice)
    if choice < PICKUP:
        return "flip", {}
    if choice == PICKUP:
        return ("nothing-fits", {}) if len(observation.legal()) == 1 else None
    return _ready(observation) if choice == READY else _exchange(observation, choice)


def takes_up(observation: ShiestaObservation) -> bool:
    """Whether each of its plays only chooses the cards to pick up with the pile."""
    return bool(observation.view()["ask"] == ASKS[A_TAKE_UP])


def _take_up(observation: ShiestaObservation, choice: int) -> HintReason:
    if _is_weakest(observation, choice):
        return "take-up-weakest", {}
    return "take-up", some_of(RANK_NAMES[rank_played(choice)], count_played(choice))


def _ready(observation: ShiestaObservation) -> HintReason | None:
    hand = [worth(observation.house, rank_of(card)) for card in observation.hand().cards()]
    row = [worth(observation.house, rank_of(card)) for card in observation.up().cards()]
    return ("best-are-up", {}) if hand and row and min(row) >= max(hand) else None


def _exchange(observation: ShiestaObservation, choice: int) -> HintReason | None:
    given, taken = rank_given(choice), rank_taken(choice)
    if given == taken:
        return None
    if worth(observation.house, given) > worth(observation.house, taken):
        return "stronger-up", {"rank": a_rank(given)}
    if observation.up().count(given):
        return "set-up", {"ranks": MessageId(f"ranks-{RANK_NAMES[given]}")}
    if observation.hand().count(taken):
        return "set-in-hand", {"ranks": MessageId(f"ranks-{RANK_NAMES[taken]}")}
    return None


def effects_of(
    observation: ShiestaObservation, memory: ShiestaMemory, choice: int, dice: Dice
) -> list[HintReason]:
    """What the play does whatever the unseen cards are, found by trying it. The best is first."""
    world = memory.sample(dice)
    log: list[Event] = []
    world.log = log
    world.play(observation.seat, choice)
    effects: list[HintReason] = []
    if world.seats[observation.seat].is_out():
        effects.append(("last-cards", {}))
    for event in log:
        if event.public["type"] in ("pickup", "burn"):
            effects.append((event.public["type"], {"count": len(event.public["cards"])}))
    if world.over:
        return effects
    if world.turn == observation.seat:
        effects.append(("plays-again", {}))
    elif world.pile and (block := _block(world, memory)):
        effects.append(block)
    return effects


def _block(world: ShiestaState, memory: ShiestaMemory) -> HintReason | None:
    following = world.seats[world.turn]
    if following.hand.size:
        fitting = world.card_requirement().ranks
        return None if memory.may_hold(world.turn) & fitting else ("blocks-hand", {})
    stuck = world.must_take_up() or world.legal(world.turn) == [PICKUP]
    return ("blocks-row", {}) if stuck else None


def _thrift(observation: ShiestaObservation, choice: int) -> HintReason | None:
    if count_played(choice) > 1:
        return "sheds-set", {"count": count_played(choice)}
    ranks = {rank_played(other) for other in observation.legal() if other < FLIP}
    if len(ranks) == 1:
        return "only-rank", {"rank": a_rank(rank_played(choice))}
    return ("weakest", {}) if _is_weakest(observation, choice) else None


def _is_weakest(observation: ShiestaObservation, choice: int) -> bool:
    house = observation.house
    worths = [worth(house, rank_played(other)) for other in observation.legal() if other < FLIP]
    return worth(house, rank_played(choice)) == min(worths) < max(worths)
