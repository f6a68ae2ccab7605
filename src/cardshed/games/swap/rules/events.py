"""What the table sees happen in SWAP!, and what only the players concerned see."""

from cardshed.engine.event import Event, Json

from .cards import CARD_NAMES, COLOUR_NAMES, Hand, names


def played(seat: int, card: int) -> Event:
    return Event({"type": "play", "seat": seat, "cards": [CARD_NAMES[card]]})


def drew(seat: int, cards: list[int]) -> Event:
    return Event(
        {"type": "draw", "seat": seat, "count": len(cards)}, {seat: {"cards": names(cards)}}
    )


def named_colour(seat: int, colour: int) -> Event:
    return Event({"type": "colour", "seat": seat, "colour": COLOUR_NAMES[colour]})


def swapped(seat: int, other: int, hands: list[Hand]) -> Event:
    return Event({"type": "swap", "seat": seat, "other": other}, _new_hands(hands, [seat, other]))


def passed(seat: int, left: bool, hands: list[Hand]) -> Event:
    return Event(
        {"type": "pass", "seat": seat, "way": "left" if left else "right"},
        _new_hands(hands, list(range(len(hands)))),
    )


def slapped(loser: int, owner: int, card: int) -> Event:
    taken: Json = {"cards": [CARD_NAMES[card]]}
    return Event({"type": "slap", "seat": loser, "other": owner}, {loser: taken, owner: taken})


def shuffled(count: int) -> Event:
    return Event({"type": "shuffle", "count": count})


def _new_hands(hands: list[Hand], seats: list[int]) -> dict[int, Json]:
    return {seat: {"hand": names(hands[seat].cards())} for seat in seats}
