"""Shiesta's house rules as the lobby lays them out: by rank, and then under headings."""

from cardshed.text.rule_picker import Picker, Power, Rank

from .rules.cards import RANK_NAMES
from .rules.house_rules import RULES
from .rules.powers import NO_POWER, RANK_RULES

# These ranks have rules of their own, which are used in preference to `mirror=3` and the like.
_OWN_POWERS = {
    "3": (
        Power("pickup", "three", "pickup", NO_POWER["three"]),
        Power("mirror", "three", "mirror", NO_POWER["three"]),
    ),
    "7": (Power("lower", "seven", "lower", NO_POWER["seven"], alone={"seven_reverses": False}),),
    "8": (Power("skip", "eight_skips", True, NO_POWER["eight_skips"]),),
}
# A power keeps its place from one rank to the next, so the one that only a 3 can have is last.
_ORDER = (*RANK_RULES, "pickup")
_FURTHER_RULES = {
    "2": ("two_replays",),
    "7": ("seven_reverses",),
    "10": ("burn_replays", "ten_on_seven"),
}


def _rank(name: str, suit: str) -> Rank:
    giving = (rule for rule in RULES if rule.name in RANK_RULES and name in rule.values)
    powers = [*_OWN_POWERS.get(name, ())]
    powers += [Power(rule.name, rule.name, name, rule.default) for rule in giving]
    powers.sort(key=lambda power: _ORDER.index(power.mark))
    return Rank(name, name + suit, tuple(powers), _FURTHER_RULES.get(name, ()))


PICKER = Picker(
    tuple(_rank(name, "SHCD"[at % 4]) for at, name in enumerate(RANK_NAMES)),
    {
        "playing": ("equal", "four_burns", "burn_replays"),
        "picking-up": ("may_pick_up", "take_up"),
        "start-and-end": ("opener", "play_on", "plain_start"),
        "dealing": ("heads_up", "decks", "hand"),
    },
)
