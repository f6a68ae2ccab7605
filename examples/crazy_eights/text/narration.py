"""Which message tells each event and prompt."""

from collections.abc import Sequence

from cardshed.engine.event import Json
from cardshed.text.catalogue import Wording, say


def event(seen: Json, lang: str) -> Wording | None:
    message = f"crazy_eights-{seen['type']}"
    if "cards" in seen:
        card = seen["cards"][0]
        suit = say(lang, f"suit-{card[-1]}")
        return message, {"card": say(lang, f"playing-card-{card[:-1]}", suit=suit)}
    if seen["type"] == "draw":
        return "crazy_eights-draw-unseen", {}
    if seen["type"] == "suit":
        return message, {"suit": say(lang, f"suit-{seen['suit']}")}
    return message, {}


def prompt(view: Json, legal: Sequence[str], reader: int | None, lang: str) -> Wording:
    if not legal:
        return "wait-turn", {}
    if view["ask"] == "suit":
        return "crazy_eights-ask-suit", {}
    otherwise = "draw" if "draw" in legal else "pass"
    if len(legal) == 1:
        return "crazy_eights-ask-stuck", {"otherwise": otherwise}
    suit, rank = say(lang, f"suit-{view['suit']}"), say(lang, f"a-rank-{view['pile'][-1][:-1]}")
    return "crazy_eights-ask-play", {"suit": suit, "rank": rank, "otherwise": otherwise}
