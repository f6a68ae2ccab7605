"""The sentences of the game so far, which take long to work out again in a long game."""

import msgspec

from cardshed.table.bucket import Bucket
from cardshed.table.limits import MOVES_RETOLD_PER_SECOND
from cardshed.table.seat_state import log
from cardshed.table.stored_table import StoredTable

_NOTHING = msgspec.Raw(b"[]")


class GameLog:
    """Each is told once for a version, and at a limited rate, so that no table stalls another."""

    def __init__(self, stored: StoredTable) -> None:
        self._stored = stored
        self._told: dict[tuple[int | None, str], msgspec.Raw] = {}
        self._rates: dict[int | None, Bucket] = {}

    def forget(self) -> None:
        self._told.clear()

    def tell(self, seat: int | None, names: list[str], lang: str, now: float) -> msgspec.Raw:
        match = self._stored.match
        if match is not None and (seat, lang) not in self._told:
            fresh = Bucket(MOVES_RETOLD_PER_SECOND, 3 * MOVES_RETOLD_PER_SECOND, now)
            rate = self._rates.setdefault(seat, fresh)
            if rate.has_any(now):
                rate.owe(now, len(match.moves))
                sentences = log(match, self._stored.notes, seat, names, lang)
                self._told[seat, lang] = msgspec.Raw(msgspec.json.encode(sentences))
        return self._told.get((seat, lang), _NOTHING)
