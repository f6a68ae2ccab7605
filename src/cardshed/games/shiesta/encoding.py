"""Shiesta as actions and observations. Trained agents depend on every place in these."""

from cardshed.engine.encoding import Encoding, Scale, round_the_table
from cardshed.engine.event import Json

_RANKS = ("2", "3", "4", "5", "6", "7", "8", "9", "10", "J", "Q", "K", "A")


class ShiestaEncoding(Encoding):
    action_names = (
        *("play" + f" {rank}" * count for rank in _RANKS for count in range(1, 9)),
        *("flip 0", "flip 1", "flip 2", "pickup", "ready"),
        *(f"exchange {given} {taken}" for given in _RANKS for taken in _RANKS),
    )
    _NO_SUITS = str.maketrans("", "", "CDHS")
    _ranks = Scale(_RANKS, ("", "C", "D", "H", "S"))
    _asks = Scale(("exchange", "open", "any", "normal", "higher", "equal", "lower", "flip"))

    def action_name(self, move: str, seat: int, players: int) -> str:
        return move.translate(self._NO_SUITS)

    def observation(self, view: Json, seat: int) -> list[int]:
        ranks = self._ranks
        numbers = [
            *ranks.counts(view["hand"]),
            *ranks.counts(view["pile"]),
            *ranks.counts(_run_on_top(view["pile"])),
            *ranks.one_hot(view["to_beat"]),
            *self._asks.one_hot(view["ask"]),
            view["direction"] < 0,
            view["draw_size"],
        ]
        for other in round_the_table(view, seat):
            numbers += ranks.counts(view["up"][other])
            numbers += view["hand_sizes"][other], view["down_sizes"][other]
            numbers += view["ready"][other], view["turn"] == other
        return numbers


def _run_on_top(pile: list[str]) -> list[str]:
    """The unbroken run of one rank."""
    start = len(pile)
    while start and pile[start - 1][:-1] == pile[-1][:-1]:
        start -= 1
    return pile[start:]


ENCODING = ShiestaEncoding()
