"""Things that happen in a game, and who gets to see how much of each."""

from typing import Any

Json = dict[str, Any]


class Event:
    """`public` is what the whole table sees; `private` is what single seats see on top of that.

    `context` is what everyone knows already, and only the event's sentence needs.
    """

    def __init__(
        self, public: Json, private: dict[int, Json] | None = None, context: Json | None = None
    ) -> None:
        self.public = public
        self.private = private
        self.context = context

    def facts_for(self, seat: int | None) -> Json:
        """What a seat's sentence about the event is made from."""
        return {**self.seen_by(seat), **self.context} if self.context else self.seen_by(seat)

    def seen_by(self, seat: int | None) -> Json:
        """The event as a seat saw it, or an onlooker for None. Callers must not change it."""
        if seat is None or self.private is None or seat not in self.private:
            return self.public
        return {**self.public, **self.private[seat]}
