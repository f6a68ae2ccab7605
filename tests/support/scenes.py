"""Small scenes for tests of the rules.

Cards are written with spaces between them, and seats with bars: `hand="9H 9S | 5C | KD"`. Seats
that a scene leaves out hold two cards that do not matter. Any other keyword is a house rule.
"""

import pytest

from cardshed.engine.match import Match
from cardshed.engine.refusal import Refusal
from cardshed.games.registry import rulebook
from cardshed.text.catalogue import explain

_FILLERS = [rank + suit for suit in "DSCH" for rank in "QJKA"]


def shiesta(
    hand="", *, up="", down="", pile="", draw="", turn=0, direction=1, phase="play", **settings
):
    hands, ups, downs = _by_seat(hand), _by_seat(up), _by_seat(down)
    described = max(len(hands), len(ups), len(downs))
    players = settings.pop("players", max(described, 3))
    for rows in (hands, ups, downs):
        rows += [[] for _ in range(players - len(rows))]
    used = f"{hand} {up} {down} {pile} {draw}".split()
    spare = [card for card in _FILLERS if card not in used]
    for seat in range(described, players):
        hands[seat] = [spare.pop(0), spare.pop(0)]
    cards = {"hands": hands, "up": ups, "down": downs, "draw": draw.split(), "pile": pile.split()}
    start = {**cards, "turn": turn, "direction": direction, "phase": phase}
    return _match("shiesta", start, settings)


def swap(hand, *, pile="red", draw="", turn=0, **settings):
    """The colour is that of the top card, unless `colour` says otherwise."""
    hands = _by_seat(hand)
    players = settings.pop("players", max(len(hands), 3))
    hands += [["purple", "purple"] for _ in range(players - len(hands))]
    colour = settings.pop("colour") if "colour" in settings else pile.split()[-1].split("-")[0]
    cards = {"hands": hands, "draw": draw.split(), "pile": pile.split()}
    return _match("swap", {**cards, "turn": turn, "colour": colour}, settings)


def play(game, *moves):
    """Make moves, each by the seat to move unless it names one. Returns the events."""
    return [event for move in moves for event in game.narrate(_line(game, move))]


def legal(game, seat=None):
    return game.legal_moves(game.state.actor() if seat is None else seat)


def refused(game, move):
    """The typed reason for refusing a move, and its sentence, having checked nothing changed."""
    before = snapshot(game)
    with pytest.raises(Refusal) as caught:
        game.play(_line(game, move))
    assert snapshot(game) == before
    return caught.value.reason, explain(caught.value, flags=True)


def cannot(make, *arguments, **keywords):
    """As `refused`, for anything else that the engine will not do."""
    with pytest.raises(Refusal) as caught:
        make(*arguments, **keywords)
    return caught.value.reason, explain(caught.value, flags=True)


def shows(game, **expected):
    """Assert some fields of the position, written as a scene writes them.

    `hand`, `up` and `down` may stop short of the last seat. A hand is in the order of the deck.
    """
    summary = game.summary()
    position = {**summary, **summary["position"]}
    position["hand"] = position["hands"]
    for field, wanted in expected.items():
        found = position[field]
        if field in ("hand", "up", "down"):
            wanted = _by_seat(wanted)
            found = found[: len(wanted)]
        elif field in ("pile", "draw"):
            wanted = wanted.split()
        assert found == wanted, f"{field} is {found}, not {wanted}"


def snapshot(game):
    """All that can be learned about a game."""
    views = [game.view(seat) for seat in range(game.state.players)]
    return game.summary(), views, game.moves.copy(), game.state.moves_made, game.state.actor()


def _by_seat(text):
    return [cards.split() for cards in text.split("|")]


def _match(game, start, settings):
    preset = settings.pop("preset", None)
    book = rulebook(game, {**settings.pop("rules", {}), **settings}, preset)
    return Match(book, book.read_position(start))


def _line(game, move):
    return move if move[:1] in tuple("0123456789*") else f"{max(game.state.actor(), 0)} {move}"
