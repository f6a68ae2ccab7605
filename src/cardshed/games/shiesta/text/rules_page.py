"""The outline of Shiesta's rules page."""

from cardshed.engine.house_rules import Rules
from cardshed.text.outline import Line, Outline, house, ruling

from ..rules.cards import RANKS, SEVEN, TEN, a_rank
from ..rules.house_rules import HouseRules
from ..rules.packed import rank_set
from ..rules.powers import EQUAL_OR_LOWER, FORCES_PICKUP, REPLAYS, REVERSES, Power

_EXAMPLES = ("2H", "3C", "4D", "5S", "6H", "7D", "8C", "9D", "10S", "JS", "QH", "KC", "AD")


def outline(rules: Rules) -> Outline:
    table = HouseRules(rules)
    return {
        "aim": [Line("aim"), Line("players")],
        "cards": _cards(table.powers),
        "deal": [
            Line("deal"),
            ruling("five-players", when=rules["hand"] == "auto" and rules["decks"] == 1),
            Line("exchange"),
            ruling("exchange-limit"),
        ],
        "opening": _opening(rules),
        "turn": _turn(rules, table.powers),
        "special": _special_cards(table),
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
    plain, lowest = rules["plain_start"] != "never", rules["opener"] == "lowest"
    return [
        Line("open", when=plain and not lowest),
        house("open-freely", when=not plain and not lowest),
        house("lowest-opens", when=lowest),
        house("rematch", when=bool(rules["goes_first"]) and not lowest),
        ruling("open-set", when=plain),
        ruling("open-passed-over", when=plain and not lowest),
        ruling("later-piles", when=rules["plain_start"] == "first"),
        house("later-piles-plain", when=rules["plain_start"] == "every"),
    ]


def _turn(rules: Rules, powers: list[Power]) -> list[Line]:
    low, high = [rank for rank in range(SEVEN + 1, RANKS) if powers[rank].is_normal][1:3]
    upon = _EXAMPLES[low if rules["equal"] else high][:-1]
    return [
        Line("play", "QD QS"),
        Line("higher", f"{_EXAMPLES[low][:-1]}C {upon}H", facts=_about(low, high)),
        Line("draw"),
        Line("pick-up"),
        ruling("new-pile"),
        ruling("must-play", when=not rules["may_pick_up"]),
        house("may-pick-up", when=bool(rules["may_pick_up"])),
        Line("four", "5C 5D 5H 5S" if rules["four_burns"] else ""),
    ]


def _special_cards(table: HouseRules) -> list[Line]:
    lowers = [rank for rank in range(RANKS) if table.powers[rank].next_must_be == EQUAL_OR_LOWER]
    lines = [line for rank in range(RANKS) for line in _power(table, rank, lowers)]
    return [*lines, ruling("acts-once")]


def _power(table: HouseRules, rank: int, lowers: list[int]) -> list[Line]:
    power, card = table.powers[rank], _EXAMPLES[rank]
    if rank in lowers:
        return _lower(table, rank, lowers)
    if card == "2H":
        replays = power.effect == REPLAYS
        return [Line("two", card), ruling("after-two"), house("two-replays", when=replays)]
    if power.effect == FORCES_PICKUP:
        return [Line("three", card), ruling("after-three")]
    if rank == TEN:
        barred = [top for top in lowers if not _goes_on(table, TEN, top)]
        return [Line("ten", card, facts={"barred": len(barred), **_about(*barred)})]
    return [Line(power.mark, card, "house", when=bool(power.mark), facts=_about(rank))]


def _lower(table: HouseRules, rank: int, lowers: list[int]) -> list[Line]:
    """If two ranks have this power, the lower goes on the higher, and not the other way round."""
    twins = [other for other in lowers if other != rank]
    twin = "none" if not twins else "higher" if _goes_on(table, rank, twins[0]) else "lower"
    facts, reverses = {**_about(rank, *twins), "twin": twin}, table.powers[rank].effect == REVERSES
    special = [
        card
        for other, card in enumerate(_EXAMPLES)
        if not table.powers[other].is_normal and _goes_on(table, other, rank)
    ]
    return [
        Line("seven" if reverses else "lower", _EXAMPLES[rank], facts=facts),
        ruling("seven-both", when=reverses),
        Line("after-lower", " ".join(special), "ruling", lists_ranks=True, facts=facts),
        Line("no-ten-on-seven", kind="house", when=not _goes_on(table, TEN, rank), facts=facts),
    ]


def _goes_on(table: HouseRules, rank: int, top: int) -> bool:
    return bool(table.to_beat[top].ranks & rank_set(rank))


def _about(*ranks: int) -> dict[str, str | int]:
    """The facts `$rank` and `$second`."""
    return dict(zip(("rank", "second"), map(a_rank, ranks), strict=False))
