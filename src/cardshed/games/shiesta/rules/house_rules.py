"""Shiesta's house rules. The lobby, `--rule`, the library and records all read this list."""

from typing import Final

from cardshed.engine.house_rules import Rule, Rules, in_force
from cardshed.engine.native import i64

from . import powers
from .cards import NO_RANK, RANK_NAMES, RANKS, SUITS
from .packed import ranks_where
from .powers import Requirement, requirement_on
from .reasons import ShiestaWhy

ROW: Final = 3  # cards face up, and face down
MOST_EXCHANGES: Final = 50

_ALWAYS_SPECIAL: Final = dict.fromkeys(("2", "10"), ShiestaWhy.ALWAYS_SPECIAL.value)
_A_RANK: Final = ("none", *[rank for rank in RANK_NAMES if rank not in _ALWAYS_SPECIAL])
_FACES: Final = {"jack": "j", "queen": "q", "king": "k", "ace": "a"}

RULES = (
    Rule("equal", False),
    Rule("seven_reverses", True, moot_under={"seven": "normal"}),
    Rule("ten_on_seven", True, moot_under={"seven": "normal", "lower": "none"}),
    Rule("plain_start", "first", ("first", "every", "never")),
    Rule("three", "pickup", ("pickup", "mirror", "normal")),
    Rule("seven", "lower", ("lower", "normal")),
    Rule("eight_skips", False, moot_under={"skip": "8"}),
    Rule("four_burns", False),
    Rule("burn_replays", False),
    Rule("may_pick_up", False),
    Rule("hand", "auto", ("auto", 3, 4, 5)),
    Rule("decks", 1, (1, 2)),
    Rule("heads_up", False),
    Rule("play_on", False),
    *[
        Rule(name, "none", _A_RANK, refused=_ALWAYS_SPECIAL, words=_FACES)
        for name in powers.RANK_RULES
    ],
    Rule("two_replays", False),
    Rule("take_up", False),
    Rule("opener", "youngest", ("youngest", "lowest")),
)

_PALACE: Final[Rules] = {
    **{"equal": True, "four_burns": True, "burn_replays": True, "may_pick_up": True},
    **{"heads_up": True, "play_on": True, "hand": 3},
    **{"three": "normal", "seven": "normal", "plain_start": "never"},
}
_EXTRAS: Final[Rules] = {
    **{"three": "mirror", "seven": "lower", "seven_reverses": False, "eight_skips": True},
    **{"take_up": True, "opener": "lowest"},
}
PRESETS = {"palace": _PALACE, "palace-plus": _PALACE | _EXTRAS}


class HouseRules:
    """A choice of house rules, worked out once. Those on what a rank does are in `powers.py`."""

    def __init__(self, chosen: Rules) -> None:
        rules = in_force(RULES, chosen)
        self.four_burns = bool(rules["four_burns"])
        self.burn_replays = bool(rules["burn_replays"])
        self.may_pick_up = bool(rules["may_pick_up"])
        self.take_up = bool(rules["take_up"])
        self.lowest_opens = rules["opener"] == "lowest"
        self.play_on = bool(rules["play_on"])
        self.heads_up = bool(rules["heads_up"])
        self.decks: i64 = int(rules["decks"])
        self.deck = list(range(SUITS * RANKS)) * int(rules["decks"])
        self._hand: i64 = 0 if rules["hand"] == "auto" else int(rules["hand"])

        table = powers.power_table(rules)
        self.powers = table
        self.normal: i64 = ranks_where([power.is_normal for power in table])
        self.wild: i64 = ranks_where([power.is_wild for power in table])
        self.mirrors: i64 = ranks_where([power.effect == powers.MIRRORS for power in table])

        anything, start = Requirement(powers.ANY_CARD), rules["plain_start"]
        lowest = Requirement(powers.THE_LOWEST_CARD, self.normal)
        normal = Requirement(powers.A_NORMAL_CARD, self.normal)
        self.to_exchange = Requirement(powers.AN_EXCHANGE)
        self.to_open = anything if start == "never" else lowest
        self.to_start = normal if start == "every" else anything
        self.to_beat = [requirement_on(top, table, self.wild, rules) for top in range(NO_RANK + 1)]
        self.to_take_up = Requirement(powers.A_TAKE_UP)
        self.to_flip = Requirement(powers.A_FLIP)

    def hand_size(self, players: i64) -> i64:
        return self._hand or (4 if players == 5 and self.decks == 1 else 5)
