"""Who goes first in a rematch. Seat 0 always does, so the seats turn and neighbours stay."""

from collections.abc import Collection
from typing import NamedTuple

from cardshed.engine.match import Match
from cardshed.games.registry import GAMES
from cardshed.table.messages import GoesFirst
from cardshed.table.room import Room


class FirstPlayer(NamedTuple):
    person: int
    why: GoesFirst


def choices(room: Room) -> tuple[GoesFirst, ...]:
    """The settings that differ in this game, its own rule first. None if the cards decide."""
    game = GAMES[room.game]
    if any(room.rules.get(rule) == value for rule, value in game.cards_pick_opener_under.items()):
        return ()
    return (
        ("in_turn", "loser") if game.singles_out == "dealer" else ("youngest", "in_turn", "loser")
    )


def by_setting(room: Room, present: Collection[int]) -> FirstPlayer | None:
    """Which of these players the table's setting puts first. None leaves it to the game's rule."""
    setting, offered = room.settings.goes_first, choices(room)
    if setting not in offered:
        return None
    if setting == "loser" and room.loser is not None and room.loser in present:
        return FirstPlayer(room.loser, "loser")
    if offered[0] == "in_turn":  # the deal passes to the left by itself
        return None
    waiting = (person for person in _in_turn(room) if person in present and setting != "youngest")
    return next((FirstPlayer(person, "in_turn") for person in waiting), None)


def loser_of(match: Match) -> int | None:
    """The seat left with the most cards; of equals, the one that started last. A draw has none."""
    if match.winner() is None:
        return None
    left = GAMES[match.rulebook.name].cards_left(match.view(None))
    others = (seat for seat in range(len(left)) if seat != match.winner())
    return max(others, key=lambda seat: (left[seat], seat))


def _in_turn(room: Room) -> list[int]:
    """Everyone, from the left of whoever went first in the last game, who may have gone since."""
    circle = [person.id for person in room.people]
    for seat, person in enumerate(room.last_seats):
        if person in circle:
            start = circle.index(person) + (seat == 0)
            return circle[start:] + circle[:start]
    return []
