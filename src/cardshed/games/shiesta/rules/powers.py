"""What each rank does, and so what goes on what.

The legal moves, refusals, prompts, card marks, bots and rules page all read this one table.
"""

from typing import Final

from cardshed.engine.house_rules import Rules, spell_rules
from cardshed.engine.native import i64
from cardshed.engine.refusal import BadRules

from .cards import NO_RANK, RANK_NAMES, TEN, a_rank
from .packed import ALL_RANKS, lowest_rank, rank_set, ranks_below
from .reasons import ShiestaWhy

# What can be required of the seat to move. ASKS has the name that a view gives each.
ANY_CARD: Final = 0
HIGHER: Final = 1
EQUAL_OR_HIGHER: Final = 2
EQUAL_OR_LOWER: Final = 3
A_TAKE_UP: Final = 4  # face-up cards, to be picked up with the pile
A_NORMAL_CARD: Final = 5
THE_LOWEST_CARD: Final = 6  # of the normal ones
A_FLIP: Final = 7
AN_EXCHANGE: Final = 8
ASKS: Final = ["any", "higher", "equal", "lower", "take_up", "normal", "open", "flip", "exchange"]

# What playing a rank can do. `ShiestaState._follow_play` carries it out.
NOTHING: Final = 0
BURNS: Final = 1  # the pile leaves the game
FORCES_PICKUP: Final = 2  # the next player picks up the pile
MIRRORS: Final = 3  # the card below is still the one to beat
REVERSES: Final = 4  # the direction of play
SKIPS: Final = 5  # a player for each card
REPLAYS: Final = 6  # its player plays again


class Power:
    def __init__(self, mark: str, effect: i64, then: i64 = HIGHER, *, wild: bool = False) -> None:
        self.mark = mark  # the sign printed on the card
        self.effect: i64 = effect
        self.next_must_be: i64 = then
        self.is_wild = wild  # it goes on any card; any other goes where its rank would
        self.is_normal = not wild and then == HIGHER


POWERS: Final = {
    "normal": Power("", NOTHING),
    "skip": Power("skip", SKIPS),
    "reverse": Power("reverse", REVERSES),
    "lower": Power("lower", NOTHING, EQUAL_OR_LOWER),
    "lower and reverse": Power("lower", REVERSES, EQUAL_OR_LOWER),
    "wild": Power("wild", NOTHING, ANY_CARD, wild=True),
    "wild and replay": Power("wild", REPLAYS, ANY_CARD, wild=True),
    "burn": Power("burn", BURNS, wild=True),
    "pickup": Power("pickup", FORCES_PICKUP, wild=True),
    "mirror": Power("mirror", MIRRORS, wild=True),
}
RANK_RULES: Final = ("mirror", "lower", "skip", "reverse")  # each gives its power to a rank
# The value at which a rank's own rule gives it no power.
NO_POWER: Final[Rules] = {"three": "normal", "seven": "normal", "eight_skips": False}


def power_table(rules: Rules) -> list[Power]:
    """Each rank's power, under the house rules in force. Raises BadRules if two meet on a rank."""
    reverses = rules["seven"] == "lower" and rules["seven_reverses"]
    given = {  # by rank: the power, and the rule that decides it
        "2": ("wild and replay" if rules["two_replays"] else "wild", ""),
        "3": (str(rules["three"]), "three"),
        "7": ("lower and reverse" if reverses else str(rules["seven"]), "seven"),
        "8": ("skip" if rules["eight_skips"] else "normal", "eight_skips"),
        "10": ("burn", ""),
    }
    for rule in RANK_RULES:
        rank = str(rules[rule])
        power, other = given.get(rank, ("normal", ""))
        if rank != "none" and power != "normal" and not power == rule == "skip":
            first, second = (spell_rules({name: rules[name]}) for name in (other, rule))
            card = a_rank(RANK_NAMES.index(rank))
            freed = spell_rules({other: NO_POWER.get(other, "none")})
            raise BadRules(
                ShiestaWhy.TWO_POWERS, first=first, second=second, rank=card, freed=freed
            )
        given[rank] = rule, rule
    return [POWERS[given[rank][0] if rank in given else "normal"] for rank in RANK_NAMES]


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


def requirement_on(top: i64, powers: list[Power], wild: i64, rules: Rules) -> Requirement:
    """What must be played on a rank, or on NO_RANK, given the set of ranks that are wild."""
    if top == NO_RANK or powers[top].next_must_be == ANY_CARD:
        return Requirement(ANY_CARD)
    if powers[top].next_must_be == EQUAL_OR_LOWER:
        barred: i64 = 0 if rules["ten_on_seven"] else rank_set(TEN)
        return Requirement(EQUAL_OR_LOWER, (wild | ranks_below(top + 1)) & ~barred)
    if rules["equal"]:
        return Requirement(EQUAL_OR_HIGHER, wild | ALL_RANKS & ~ranks_below(top))
    return Requirement(HIGHER, wild | ALL_RANKS & ~ranks_below(top + 1))
