"""What the table sees happen in Shiesta. Only a drawn card is ever a secret."""

from cardshed.engine.event import Event, Json

from .cards import CARD_NAMES, names


def public(kind: str, seat: int, context: Json | None = None, **fields: object) -> Event:
    return Event({"type": kind, "seat": seat, **fields}, context=context)


def exchanged(seat: int, given: int, taken: int) -> Event:
    return public("exchange", seat, card=CARD_NAMES[given], took=CARD_NAMES[taken])


def played(seat: int, cards: list[int], source: str, fits: bool) -> Event:
    seen = {"type": "play", "seat": seat, "cards": names(cards), "from": source}
    return Event(seen if fits else {**seen, "fits": False})


def flipped(seat: int, index: int, card: int, fits: bool) -> Event:
    return public("flip", seat, index=index, card=CARD_NAMES[card], fits=fits)


def drew(seat: int, cards: list[int]) -> Event:
    seen = {"type": "draw", "seat": seat, "count": len(cards)}
    return Event(seen, {seat: {"cards": names(cards)}})


def cleared(kind: str, seat: int, cards: list[int], cause: str) -> Event:
    """Cards that left the pile: a `pickup`, a `burn`, or the `discard` of 3s."""
    return Event({"type": kind, "seat": seat, "cards": names(cards), "cause": cause})
