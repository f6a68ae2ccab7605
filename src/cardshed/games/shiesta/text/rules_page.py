"""The outline of Shiesta's rules page."""

from cardshed.engine.house_rules import Rules
from cardshed.text.outline import Line, Outline, house, ruling

from ..rules.cards import EIGHT, SEVEN, THREE
from ..rules.powers import (
    EQUAL_OR_LOWER,
    FORCES_PICKUP,
    MIRRORS,
    REVERSES,
    SKIPS,
    Power,
    power_table,
)

_EXAMPLES = ("2H", "3C", "4D", "5S", "6H", "7D", "8C", "9D", "10S", "JS", "QH", "KC", "AD")


def outline(rules: Rules) -> Outline:
    powers = power_table(rules)
    return {
        "aim": [Line("aim"), Line("players")],
        "cards": _cards(powers),
        "deal": [
            Line("deal"),
            ruling("five-players", when=rules["hand"] == "auto" and rules["decks"] == 1),
            Line("exchange"),
            ruling("exchange-limit"),
        ],
        "opening": _opening(rules),
        "turn": _turn(rules),
        "special": _special_cards(powers, ten_follows=bool(rules["ten_on_seven"])),
        "rows": [Line("rows"), ruling("one-place"), Line("face-up"), Line("face-down")],
        "end": [
            Line("end"),
            ruling("last-card", when=not rules["play_on"]),
            house("last-card-acts", when=bool(rules["play_on"])),
            ruling("move-limit"),
        ],
    }


def _cards(powers: list[Power]) -> list[Line]:
    normal = [card for card, power in zip(_EXAMPLES, powers, strict=True) if power.is_normal]
    special = [card for card in _EXAMPLES if card not in normal]
    return [
        Line("normal", " ".join(normal), lists_ranks=True),
        Line("special", " ".join(special), lists_ranks=True),
    ]


def _opening(rules: Rules) -> list[Line]:
    plain = rules["plain_start"] != "never"
    return [
        Line("open", when=plain),
        house("open-freely", when=not plain),
        ruling("open-set", when=plain),
        ruling("open-passed-over", when=plain),
        ruling("later-piles", when=rules["plain_start"] == "first"),
        house("later-piles-plain", when=rules["plain_start"] == "every"),
    ]


def _turn(rules: Rules) -> list[Line]:
    return [
        Line("play", "QD QS"),
        Line("higher", "9C 9H" if rules["equal"] else "9C JH"),
        Line("draw"),
        Line("pick-up"),
        ruling("new-pile"),
        ruling("must-play", when=not rules["may_pick_up"]),
        house("may-pick-up", when=bool(rules["may_pick_up"])),
        Line("four", "5C 5D 5H 5S" if rules["four_burns"] else ""),
    ]


def _special_cards(powers: list[Power], *, ten_follows: bool) -> list[Line]:
    hands_over, lower = (
        powers[THREE].effect == FORCES_PICKUP,
        powers[SEVEN].next_must_be == EQUAL_OR_LOWER,
    )
    return [
        Line("two", "2H"),
        ruling("after-two"),
        Line("three", "3C", when=hands_over),
        ruling("after-three", when=hands_over),
        house("mirror", "3C", when=powers[THREE].effect == MIRRORS),
        Line("seven", "7D", when=lower),
        ruling("seven-both", when=powers[SEVEN].effect == REVERSES),
        ruling("after-seven", when=lower and ten_follows),
        house("no-ten-on-seven", when=lower and not ten_follows),
        house("eight", "8S", when=powers[EIGHT].effect == SKIPS),
        Line("ten", "10S"),
        ruling("acts-once"),
    ]
