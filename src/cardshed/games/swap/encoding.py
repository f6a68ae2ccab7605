"""SWAP! as actions and observations. Trained agents depend on every place in these."""

from cardshed.engine.encoding import Encoding, Scale, round_the_table
from cardshed.engine.event import Json

_COLOURS = ("blue", "green", "purple", "red")


class SwapEncoding(Encoding):
    _CARDS = (
        *(colour + kind for colour in _COLOURS for kind in ("", "-slap", "-switch", "-super")),
        "swap",
    )
    action_names = (
        *(f"play {card}" for card in _CARDS),
        "draw",
        *(f"colour {colour}" for colour in _COLOURS),
        *("pass left", "pass right"),
        *(f"with +{steps}" for steps in range(1, 10)),
    )
    _cards = Scale(_CARDS)
    _colours = Scale(_COLOURS)
    _asks = Scale(("play", "drawn", "with", "colour", "switch", "pass"))

    def action_name(self, move: str, seat: int, players: int) -> str:
        verb, _, other = move.partition(" ")
        return f"with +{(int(other) - seat) % players}" if verb == "with" else move

    def observation(self, view: Json, seat: int) -> list[int]:
        numbers = [
            *self._cards.counts(view["hand"]),
            *self._cards.counts(view["pile"]),
            *self._cards.one_hot(view["pile"][-1]),
            *self._colours.one_hot(view["colour"]),
            *self._asks.one_hot(view["ask"]),
            view["draw_size"],
        ]
        for other in round_the_table(view, seat):
            numbers += view["hand_sizes"][other], view["turn"] == other
        return numbers


ENCODING = SwapEncoding()
