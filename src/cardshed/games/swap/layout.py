"""How SWAP!'s table and moves are shown in text, and typed."""

from collections.abc import Sequence

from cardshed.engine.event import Json
from cardshed.engine.refusal import Unreadable
from cardshed.text.layout import RED, Face, Fact, Layout
from cardshed.text.typed import read_words

from .rules.cards import CARD_NAMES, COLOUR_NAMES
from .text.narration import nothing_to_draw

# A shape for each colour, since red and green can look alike.
_FACES = {
    "blue": Face("", "grey100", "dodger_blue3", "■"),
    "green": Face("", "grey100", "green4", "▲"),
    "purple": Face("", "grey100", "dark_violet", "◆"),
    "red": Face("", "grey100", RED, "●"),
    "swap": Face("", "grey0", "gold1", "⇄"),
}


class SwapLayout(Layout):
    wide_cards = True
    cardless_asks = ("with", "colour", "switch", "pass")
    signs = "".join(face.sign for face in _FACES.values())

    def facts(self, view: Json) -> list[Fact]:
        if not (colour := view["colour"]):
            return []
        return [Fact(f"colour {colour}", self.say("terminal-colour"), self.face(colour))]

    def face(self, card: str) -> Face:
        name = self.say(f"colour-{card}" if card in COLOUR_NAMES else f"card-{card}")
        return _FACES[self.group(card)]._replace(text=name)

    def group(self, card: str) -> str:
        return card.split("-")[0]

    def label(self, move: str, view: Json) -> Sequence[Face | str]:
        verb, _, word = move.partition(" ")
        if verb in ("play", "colour"):
            return [self.face(word)]
        if verb == "with":
            return [self.names[int(word)]]
        if verb == "draw" and nothing_to_draw(view):
            return [self.say("ui-swap-pass")]
        return [self.say(f"terminal-choice-{word or verb}")]

    def in_order(self, moves: list[str]) -> list[str]:
        return sorted(moves, key=lambda move: (move == "draw", move == "play swap"))

    def example(self, moves: list[str]) -> str:
        verb, _, word = moves[0].partition(" ")
        if verb == "with":
            return self.names[int(word)]
        spoken = (self.say(f"terminal-word-{part}") for part in (word or verb).split("-"))
        return " ".join(ways.split(",")[0] for ways in spoken)

    def read(self, words: list[str], view: Json, seat: int) -> str | None:
        names = [read_words(name, self.signs) for name in self.names]
        name = words[1:] if words[0] == "with" else words
        with_player = f"with {names.index(name)}" if name in names else None
        if with_player and view["ask"] == "with":
            return with_player
        if words[0] in ("draw", "colour", "pass", "with"):
            return " ".join(words)
        if words in (["left"], ["right"]):
            return f"pass {words[0]}"
        card = "-".join(word for word in words if word not in ("play", "card"))
        if card in ("slap", "switch", "super"):
            return "play " + self._only(card, view)
        if card in COLOUR_NAMES and view["ask"] in ("colour", "switch"):
            return f"colour {card}"
        return f"play {card}" if card in CARD_NAMES else with_player

    def _only(self, action: str, view: Json) -> str:
        """The card meant by `slap` with no colour: the current colour's, or the only one held."""
        held = {card for card in view["hand"] if card.endswith(action)}
        current = f"{view['colour'] or 'red'}-{action}"
        if current in held or not held:
            return current
        if len(held) > 1:
            raise Unreadable("terminal-which-colour", example=self.example([f"play {min(held)}"]))
        return str(held.pop())


LAYOUT = SwapLayout
