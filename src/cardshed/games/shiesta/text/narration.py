"""Which message tells each Shiesta event and prompt."""

from collections.abc import Sequence

from cardshed.engine.event import Json
from cardshed.text.catalogue import Wording, say


def rank_phrase(rank: str, count: int, lang: str) -> str:
    """`a 9`, or `two 9s`."""
    if count == 1:
        return say(lang, f"a-rank-{rank}")
    return say(lang, "shiesta-set", count=count, ranks=say(lang, f"ranks-{rank}"))


def event(seen: Json, lang: str) -> Wording | None:
    message = f"shiesta-{seen['type']}"
    match seen["type"]:
        case "play":
            rank, count = seen["cards"][0][:-1], len(seen["cards"])
            return message, {"cards": rank_phrase(rank, count, lang), "count": count}
        case "exchange":
            return message, {"card": _one(seen["card"], lang), "took": _one(seen["took"], lang)}
        case "flip":
            fits = "yes" if seen["fits"] else "no"
            return message, {"card": _one(seen["card"], lang), "fits": fits}
        case "pickup" | "burn":
            return message, {"count": len(seen["cards"]), "cause": seen["cause"]}
        case "ready" | "open" | "reverse" | "skip" | "out":
            return message, {}
    return None


def prompt(view: Json, legal: Sequence[str], reader: int | None, lang: str) -> Wording:
    if view["ask"] == "exchange":
        return ("shiesta-ask-exchange" if legal else "shiesta-wait-exchange"), {}
    if not legal:
        return "wait-turn", {}
    if list(legal) == ["pickup"]:
        return "shiesta-ask-pickup", {}
    if view["ask"] in ("higher", "equal"):
        return f"shiesta-ask-{view['ask']}", {"top": say(lang, f"a-rank-{view['to_beat']}")}
    if view["ask"] == "open":
        ranks = {move.split()[1][:-1] for move in legal}
        if len(ranks) > 1:
            return "shiesta-ask-any", {}
        return "shiesta-ask-open", {"rank": say(lang, f"a-rank-{ranks.pop()}")}
    return f"shiesta-ask-{view['ask']}", {}


def _one(card: str, lang: str) -> str:
    return rank_phrase(card[:-1], 1, lang)
