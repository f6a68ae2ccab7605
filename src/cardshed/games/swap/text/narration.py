"""Which message tells each SWAP! event and prompt."""

from collections.abc import Sequence

from cardshed.engine.event import Json
from cardshed.text.catalogue import Wording, say


def event(seen: Json, lang: str) -> Wording | None:
    message = f"swap-{seen['type']}"
    match seen["type"]:
        case "play":
            return message, {"card": _card(seen, lang)}
        case "draw" if not seen["count"]:
            return "swap-draw-nothing", {}
        case "draw":
            return message, {"card": _card(seen, lang)}
        case "slap":
            return message, {"card": _card(seen, lang), "how": _how_settled(seen)}
        case "colour":
            return message, {"colour": say(lang, f"colour-{seen['colour']}")}
        case "pass" if seen["reader"] is None:
            return message, {"way": seen["way"]}
        case "pass":
            giver = (seen["reader"] + (-1 if seen["way"] == "left" else 1)) % seen["players"]
            return "swap-pass-to-you", {"way": seen["way"], "other": giver}
    return message, {}


def prompt(view: Json, legal: Sequence[str], reader: int | None, lang: str) -> Wording:
    ask = view["ask"]
    if ask == "slap":
        return ("swap-wait-slap" if reader in (None, view["turn"]) else "swap-ask-slap"), {}
    if not legal:
        choosing = ask in ("with", "colour", "switch", "pass")
        return (f"swap-wait-{ask}" if choosing else "wait-turn"), {}
    if list(legal) == ["draw"]:
        return ("swap-ask-stuck" if nothing_to_draw(view) else "swap-ask-draw"), {}
    if ask == "play":
        message = "swap-ask-play-or-draw" if "draw" in legal else "swap-ask-play"
        return message, {"what": say(lang, _playable(view["colour"], legal))}
    return f"swap-ask-{ask}", {}


def nothing_to_draw(view: Json) -> bool:
    return not view["draw_size"] and len(view["pile"]) == 1


def _playable(colour: str, legal: Sequence[str]) -> str:
    """The message for the colour or, when none of it is held, for what goes on it instead."""
    cards = {move.removeprefix("play ") for move in legal if move != "draw"}
    if any(card.startswith(colour) for card in cards):
        return f"colour-{colour}"
    if cards == {"swap"}:
        return "a-card-swap"
    return "a-card-swap-or-switch" if "swap" in cards else "a-card-switch"


def _card(seen: Json, lang: str) -> str:
    return say(lang, f"a-card-{seen['cards'][0] if 'cards' in seen else 'unseen'}")


def _how_settled(seen: Json) -> str:
    if seen.get("raced"):
        return "race"
    return "lot" if seen.get("raced") is False and seen["players"] > 2 else "unsaid"
