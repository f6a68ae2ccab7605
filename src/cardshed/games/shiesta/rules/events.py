"""What the table sees happen in Shiesta. Only a drawn card is ever a secret."""

from cardshed.engine.event import Event

from .cards import CARD_NAMES, names


def plain(kind: str, seat: int) -> Event:
    """`ready`, `skip` or `again`."""
    return Event({"type": kind, "seat": seat})


def opens(seat: int, by_lowest: bool) -> Event:
    return Event({"type": "open", "seat": seat}, context={"by_lowest": by_lowest})


def went_out(places: list[int]) -> Event:
    return Event({"type": "out", "seat": places[-1]}, context={"places": places.copy()})


def exchanged(seat: int, given: int, taken: int) -> Event:
    return Event(
        {"type": "exchange", "seat": seat, "card": CARD_NAMES[given], "took": CARD_NAMES[taken]}
    )


def played(seat: int, cards: list[int], from_hand: bool, fits: bool) -> Event:
    seen = {
        "type": "play",
        "seat": seat,
        "cards": names(cards),
        "from": "hand" if from_hand else "up",
    }
    return Event(seen if fits else {**seen, "fits": False})


def flipped(seat: int, index: int, card: int, fits: bool) -> Event:
    return Event(
        {"type": "flip", "seat": seat, "index": index, "card": CARD_NAMES[card], "fits": fits}
    )


def drew(seat: int, cards: list[int]) -> Event:
    return Event(
        {"type": "draw", "seat": seat, "count": len(cards)}, {seat: {"cards": names(cards)}}
    )


def cleared(kind: str, seat: int, cards: list[int], cause: str) -> Event:
    """Cards that left the pile: a `pickup`, a `burn`, or the `discard` of 3s."""
    return Event({"type": kind, "seat": seat, "cards": names(cards), "cause": cause})


def reversed_to(seat: int, direction: int) -> Event:
    return Event({"type": "reverse", "seat": seat, "direction": direction})
