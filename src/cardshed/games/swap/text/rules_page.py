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
            *_slap(race=rules["slap"] == "race"),
        ],
        "end": [
            Line("end"),
            ruling("last-card", when=last_wins),
            house("last-swap", when=not last_wins),
            ruling("last-taken"),
            ruling("move-limit"),
        ],
    }


def _slap(*, race: bool) -> list[Line]:
    return [
        Line("slap", "red-slap"),
        ruling("slap-two", when=race),
        ruling("slap-timing", when=race),
        ruling("slap-early", when=race),
    ]
