"""The cards in any game's written position, which has `hands`, `draw` and `pile`, and maybe more.

A zone is a field that holds a list of cards, or one such list for each seat.
"""

from collections import Counter


def words_in(value):
    """Every string among the values of some JSON, with how often it is there."""
    if isinstance(value, str):
        return Counter([value])
    words = Counter()
    if isinstance(value, dict | list):
        for part in value.values() if isinstance(value, dict) else value:
            words.update([part] if isinstance(part, str) else words_in(part))
    return words


def zones(position):
    return {field: value for field, value in position.items() if isinstance(value, list)}


def seat_zones(position):
    return {
        field: rows for field, rows in zones(position).items() if rows and isinstance(rows[0], list)
    }


def cards_of(position):
    return words_in(zones(position))


def cards_held(position, seat):
    return words_in([rows[seat] for rows in seat_zones(position).values()])


def face_down_zones(match):
    """The zones besides the hands that nobody sees: a view counts their cards, or omits them."""
    view = match.view(None)
    return [
        zone
        for zone in zones(match.state.position())
        if zone != "hands" and (zone not in view or {f"{zone}_size", f"{zone}_sizes"} & set(view))
    ]
