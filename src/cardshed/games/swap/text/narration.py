"""Which message tells each SWAP! event and prompt."""

from collections.abc import Sequence

from cardshed.engine.event import Json
from cardshed.text.catalogue import Wording, say


def event(seen: Json, lang: str) -> Wording | None:
    message = f"swap-{seen['type']}"
    match seen["type"]:
        case "play":
            return message, {"card": say(lang, f"a-card-{seen['cards'][0]}")}
        case "draw" if not seen["count"]:
            return "swap-draw-nothing", {}
        case "draw" | "slap":
            card = seen["cards"][0] if "cards" in seen else "unseen"
            return message, {"card": say(lang, f"a-card-{card}")}
        case "colour":
            return message, {"colour": say(lang, f"colour-{seen['colour']}")}
        case "pass":
            return message, {"way": seen["way"]}
    return message, {}


def prompt(view: Json, legal: Sequence[str], reader: int | None, lang: str) -> Wording:
    ask = view["ask"]
    if ask == "slap":
        return ("swap-wait-slap" if reader in (None, view["turn"]) else "swap-ask-slap"), {}
    if not legal:
        choosing = ask in ("with", "colour", "switch", "pass")
        return (f"swap-wait-{ask}" if choosing else "wait-turn"), {}
    if list(legal) == ["draw"]:
        return "swap-ask-draw", {}
    if ask == "play":
        return "swap-ask-play", {"colour": say(lang, f"colour-{view['colour']}")}
    return f"swap-ask-{ask}", {}
