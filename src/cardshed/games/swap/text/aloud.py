"""Which message tells the seat to move what is wanted, whatever it holds."""

from cardshed.engine.event import Json
from cardshed.text.catalogue import Wording, say


def prompt(view: Json, lang: str) -> Wording:
    if view["ask"] == "play":
        return "swap-ask-aloud", {"colour": say(lang, f"colour-{view['colour']}")}
    return f"swap-ask-{view['ask']}", {}
