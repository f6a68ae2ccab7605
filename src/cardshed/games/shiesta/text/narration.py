"""Which message tells each Shiesta event and prompt."""

from collections.abc import Sequence

from cardshed.engine.event import Json
from cardshed.engine.refusal import MessageId
from cardshed.text.catalogue import Wording

from ..rules.cards import RANK_NAMES


def some_of(rank: str, count: int) -> dict[str, str | int]:
    """The facts of the message `shiesta-set`: `a 9`, or `two 9s`."""
    return {"rank": _one(rank), "ranks": MessageId(f"ranks-{rank}"), "count": count}


def event(seen: Json, lang: str) -> Wording | None:
    message = f"shiesta-{seen['type']}"
    match seen["type"]:
        case "play":
            message = message if seen.get("fits", True) else "shiesta-take-up"
            return message, some_of(seen["cards"][0][:-1], len(seen["cards"]))
        case "exchange":
            return message, {"card": _one(seen["card"][:-1]), "took": _one(seen["took"][:-1])}
        case "flip":
            fits = "yes" if seen["fits"] else "no"
            return message, {"card": _one(seen["card"][:-1]), "fits": fits}
        case "pickup" | "burn":
            return message, {"count": len(seen["cards"]), "cause": seen["cause"]}
        case "out":
            return message, {"place": len(seen["places"])}
        case "open" if seen.get("lowest"):
            return "shiesta-open-lowest", {}
        case "ready" | "open" | "reverse" | "skip" | "again":
            return message, {}
    return None


def prompt(view: Json, legal: Sequence[str], reader: int | None, lang: str) -> Wording:
    ask = worded_ask(view)
    if not legal:
        return ("shiesta-wait-exchange" if ask == "exchange" else "wait-turn"), {}
    if list(legal) in (["pickup"], ["ready"]):
        return f"shiesta-ask-{legal[0]}", {}
    ranks = {move.split()[1][:-1] for move in legal if move.startswith("play")}
    if ask in ("higher", "equal", "lower", "at-most"):
        if not any(_is_as_asked(rank, ask, view["to_beat"]) for rank in ranks):
            return "shiesta-ask-special", {}
        return f"shiesta-ask-{ask}", {"top": _one(view["to_beat"])}
    if ask == "open":
        if len(ranks) > 1:
            return "shiesta-ask-any", {}
        return "shiesta-ask-open", {"rank": _one(ranks.pop())}
    return f"shiesta-ask-{ask}", {}


def worded_ask(view: Json) -> str:
    """The published "lower than 7" would not do for every rank, as nothing is lower than a 3."""
    return "at-most" if view["ask"] == "lower" and view["to_beat"] != "7" else str(view["ask"])


def _is_as_asked(rank: str, ask: str, top: str) -> bool:
    """Whether the prompt's words describe a card. One that can go but is not so is special."""
    above = RANK_NAMES.index(rank) - RANK_NAMES.index(top)
    return {"higher": above > 0, "equal": above >= 0, "lower": above < 0, "at-most": above <= 0}[
        ask
    ]


def _one(rank: str) -> MessageId:
    return MessageId(f"a-rank-{rank}")
