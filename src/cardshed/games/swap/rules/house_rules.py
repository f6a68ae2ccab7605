"""The house rules of SWAP! The lobby, `--rule`, the library and records all read this list."""

from cardshed.engine.house_rules import Rule, Rules, in_force
from cardshed.engine.native import i64

from .cards import CARDS, COLOURS, SWAP, SWITCH, colour_of, kind_of
from .legal_mask import mask_of

RULES = (
    Rule("may_draw", False),
    Rule("switch_wild", False),
    Rule("last_swap", "wins", ("wins", "swaps")),
    Rule("slap", "race", ("race", "lot")),
    Rule("hand", 10, tuple(range(3, 11))),
)


class HouseRules:
    """A choice of house rules, worked out once."""

    def __init__(self, chosen: Rules) -> None:
        rules = in_force(RULES, chosen)
        self.may_draw = bool(rules["may_draw"])
        self.switch_wild = bool(rules["switch_wild"])
        self.last_swap_acts = rules["last_swap"] == "swaps"
        self.slap_is_race = rules["slap"] == "race"
        self.hand_size: i64 = int(rules["hand"])
        # For each current colour, the set of cards that may be played.
        self.playable: list[int] = [
            mask_of([card for card in range(CARDS) if _goes_on(card, colour, self.switch_wild)])
            for colour in range(COLOURS)
        ]


def _goes_on(card: int, colour: int, switch_wild: bool) -> bool:
    return card == SWAP or colour_of(card) == colour or (kind_of(card) == SWITCH and switch_wild)
