"""Adds the suit to the table as the terminal and `print` show it."""

from cardshed.engine.event import Json
from cardshed.text.layout import Fact, Layout


class EightsLayout(Layout):
    cardless_asks = ("suit",)

    def facts(self, view: Json) -> list[Fact]:
        suit = view["suit"]
        return [Fact(f"suit {suit}", self.say(f"suit-{suit}"))] if suit else []


LAYOUT = EightsLayout
