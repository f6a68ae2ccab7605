"""The outline of the rules page of SWAP!"""

from cardshed.engine.house_rules import Rules
from cardshed.text.outline import Line, Outline, house, ruling


def outline(rules: Rules) -> Outline:
    last_wins = rules["last_swap"] == "wins"
    return {
        "aim": [Line("aim"), Line("players")],
        "cards": [Line("colours", "blue green purple red"), Line("deck")],
        "deal": [Line("deal"), Line("first-card"), Line("start")],
        "turn": [
            Line("play", "green green-slap"),
            Line("must-play"),
            Line("draw"),
            ruling("shuffle"),
        ],
        "action": [
            Line("swap", "swap"),
            ruling("swap-in-turn"),
            Line("switch", "blue-switch"),
            Line("super", "purple-super"),
            *_slap(rules),
        ],
        "end": [
            Line("end"),
            ruling("last-card", when=last_wins),
            house("last-swap", when=not last_wins),
            ruling("last-taken"),
            ruling("move-limit"),
        ],
    }


def _slap(rules: Rules) -> list[Line]:
    """A race is described only where one can run."""
    if rules["players"] == 2:
        return [Line("slap-for-two", "red-slap")]
    if rules["slap"] == "lot" or rules["by_lot"]:
        return [Line("slap-by-lot", "red-slap")]
    return [
        Line("slap", "red-slap"),
        ruling("slap-two", when=not rules["players"]),
        ruling("slap-timing"),
        ruling("slap-early"),
    ]
