"""What each rank does, and so what goes on what.

The legal moves, refusals, prompts, card marks, bots and rules page all read this one table.
"""

from typing import Final

from cardshed.engine.house_rules import Rules
from cardshed.engine.native import i64

from .cards import NO_RANK, RANK_NAMES, RANKS, TEN
from .packed import ALL_RANKS, lowest_rank, rank_set

# What can be required of the seat to move. ASKS has the name that a view gives each.
ANY_CARD: Final = 0
HIGHER: Final = 1
EQUAL_OR_HIGHER: Final = 2
EQUAL_OR_LOWER: Final = 3
A_NORMAL_CARD: Final = 4
THE_LOWEST_CARD: Final = 5  # of the normal ones
A_FLIP: Final = 6
AN_EXCHANGE: Final = 7
ASKS: Final = ["any", "higher", "equal", "lower", "normal", "open", "flip", "exchange"]

# What playing a rank can do. `ShiestaState._follow_play` carries it out.
NOTHING: Final = 0
BURNS: Final = 1  # the pile leaves the game
FORCES_PICKUP: Final = 2  # the next player picks up the pile
MIRRORS: Final = 3  # the card below is still the one to beat
REVERSES: Final = 4  # the direction of play
SKIPS: Final = 5  # a player for each card


class Power:
    def __init__(
        self,
        mark: str = "",
        *,
        wild: bool = False,
        next_must_be: i64 = HIGHER,
        effect: i64 = NOTHING,
    ) -> None:
        self.mark = mark  # the sign printed on the card
        self.is_wild = wild  # it goes on any card; any other goes where its rank would
        self.next_must_be: i64 = next_must_be
        self.effect: i64 = effect
        self.is_normal = not wild and next_must_be != EQUAL_OR_LOWER


def power_table(rules: Rules) -> list[Power]:
    """Each rank's power, under the house rules in force."""
    higher = EQUAL_OR_HIGHER if rules["equal"] else HIGHER
    powers = dict.fromkeys(RANK_NAMES, Power(next_must_be=higher))
    powers["2"] = Power("wild", wild=True, next_must_be=ANY_CARD)
    powers["10"] = Power("burn", wild=True, effect=BURNS)
    if rules["three"] == "pickup":
        powers["3"] = Power("pickup", wild=True, effect=FORCES_PICKUP)
    if rules["three"] == "mirror":
        powers["3"] = Power("mirror", wild=True, effect=MIRRORS)
    if rules["seven"] == "lower":  # it is not wild, so it goes only on a 7 or lower
        reverses = REVERSES if rules["seven_reverses"] else NOTHING
        powers["7"] = Power("lower", next_must_be=EQUAL_OR_LOWER, effect=reverses)
    if rules["eight_skips"]:
        powers["8"] = Power("skip", next_must_be=higher, effect=SKIPS)
    return list(powers.values())


class Requirement:
    def __init__(self, kind: i64, ranks: i64 = ALL_RANKS) -> None:
        self.kind: i64 = kind
        self.ranks: i64 = ranks  # the set of those that can meet it

    def ranks_for(self, held: i64) -> i64:
        """The set of ranks open to someone. With no normal card, any can start a pile."""
        if self.kind < A_NORMAL_CARD:
            return self.ranks
        if not held & self.ranks:
            return ALL_RANKS
        if self.kind == THE_LOWEST_CARD:
            return rank_set(lowest_rank(held & self.ranks))
        return self.ranks


def requirement_on(top: int, powers: list[Power], rules: Rules) -> Requirement:
    """What must be played on a rank, or on NO_RANK."""
    kind: int = ANY_CARD if top == NO_RANK else powers[top].next_must_be
    return Requirement(
        kind, ranks_in([_goes_on(rank, top, kind, powers[rank], rules) for rank in range(RANKS)])
    )


def ranks_in(chosen: list[bool]) -> i64:
    """The set of the ranks whose places are true."""
    return sum([int(rank_set(rank)) for rank in range(RANKS) if chosen[rank]])


def _goes_on(rank: int, top: int, required: int, power: Power, rules: Rules) -> bool:
    if required == EQUAL_OR_LOWER and rank == TEN:
        return bool(rules["ten_on_seven"])
    if required == ANY_CARD or power.is_wild:
        return True
    if required == EQUAL_OR_LOWER:
        return rank <= top
    return rank >= top if required == EQUAL_OR_HIGHER else rank > top
