"""The prompt for a device that speaks, where the other players can hear."""

from cardshed.engine.event import Json
from cardshed.games.registry import part
from cardshed.text.catalogue import Wording, say


def prompt(public_view: Json, lang: str) -> str:
    """For a seat that has a move. It is made from a watcher's view, so it can give nothing away.

    The written prompt can: "Nothing fits", or the rank that the opener holds.
    """
    own = part(public_view["game"], "text.aloud")
    wording: Wording | None = own and own.prompt(public_view, lang)
    message, facts = wording or ("ui-your-turn", {})
    return say(lang, message, **facts)
