"""How much one address may ask."""

import ipaddress
from dataclasses import dataclass, field

from cardshed.table import limits
from cardshed.table.bucket import Bucket
from cardshed.table.refusal import RequestRefusal

_MOST_ADDRESSES = 100_000
_MOST_CODES_REMEMBERED = 200


@dataclass
class _Visitor:
    new_tables: Bucket
    guesses: Bucket
    sockets: int = 0
    # One guesser in a school must not keep the others from the tables that they have found.
    codes: dict[str, None] = field(default_factory=dict)


class Visitors:
    """The limits on each address. Every refusal is a RequestRefusal."""

    def __init__(self, factor: float = 1.0) -> None:
        self.sockets = 0
        self._factor = factor
        self._by_address: dict[str, _Visitor] = {}

    def new_table(self, address: str, now: float) -> None:
        if not self._visitor(address, now).new_tables.take(now):
            raise RequestRefusal("too_fast")

    def try_code(self, address: str, code: str | None, now: float) -> None:
        visitor = self._visitor(address, now)
        if code not in visitor.codes and not visitor.guesses.has_any(now):
            raise RequestRefusal("too_fast")

    def code_was_wrong(self, address: str, now: float) -> None:
        """Guesses made side by side all get past `try_code`, and leave a debt to wait out."""
        self._visitor(address, now).guesses.owe(now)

    def knows_code(self, address: str, code: str, now: float) -> None:
        codes = self._visitor(address, now).codes
        codes[code] = None
        if len(codes) > _MOST_CODES_REMEMBERED * self._factor:
            del codes[next(iter(codes))]

    def open_socket(self, address: str, now: float) -> None:
        visitor = self._visitor(address, now)
        crowded = visitor.sockets >= limits.SOCKETS_PER_ADDRESS * self._factor
        if crowded or self.sockets >= limits.SOCKETS:
            raise RequestRefusal("too_many", what="sockets")
        visitor.sockets += 1
        self.sockets += 1

    def close_socket(self, address: str, now: float) -> None:
        self._visitor(address, now).sockets -= 1
        self.sockets -= 1

    def _visitor(self, address: str, now: float) -> _Visitor:
        key = _network(address)
        if key not in self._by_address:
            if len(self._by_address) >= _MOST_ADDRESSES:
                self._by_address = {k: v for k, v in self._by_address.items() if v.sockets}
            tables = limits.TABLES_PER_MINUTE * self._factor
            guesses = limits.WRONG_CODES_PER_MINUTE * self._factor
            self._by_address[key] = _Visitor(
                Bucket(tables / 60, tables, now), Bucket(guesses / 60, guesses, now)
            )
        return self._by_address[key]


def _network(address: str) -> str:
    """An IPv6 customer has a whole /64 to pick addresses from."""
    if ":" not in address:
        return address
    try:
        parsed = ipaddress.IPv6Address(address)
    except ValueError:
        return address
    return str(parsed.ipv4_mapped or int(parsed) >> 64)
