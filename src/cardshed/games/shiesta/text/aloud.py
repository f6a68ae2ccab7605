"""Which message tells the seat to move what is wanted, whatever it holds."""

from cardshed.engine.event import Json
from cardshed.text.catalogue import Wording, say

from .narration import worded_ask


def prompt(view: Json, lang: str) -> Wording | None:
    ask = worded_ask(view)
    if ask == "open":  # with the lowest card, which only the opener knows
        return None
    facts = {"top": say(lang, f"a-rank-{view['to_beat']}")} if view["to_beat"] else {}
    return f"shiesta-ask-{ask}", {**facts}
