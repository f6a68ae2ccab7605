"""Follows a game from one seat's events alone, as a page that animates them must."""

from collections import Counter
from copy import deepcopy
from itertools import islice

from tests.support.random_games import LONGEST, random_lines
from tests.support.zones import cards_of


class Follower:
    """A game's tests add a method for each further type of event that it has."""

    # These say whose turn it is and what is wanted, which no card's movement shows.
    not_followed = ("game", "turn", "ask")

    def __init__(self, seat, deal):
        self.seat = seat
        self.view = deepcopy(self.followed(deal["view"]))
        self.gone = []  # the cards that have left the game

    def followed(self, view):
        fields = {field: value for field, value in view.items() if field not in self.not_followed}
        return {**fields, "hand": sorted(view["hand"] or [])}

    def see(self, event):
        if event["type"] != "end":
            getattr(self, f"_{event['type']}")(event)
        self.view["hand"].sort()

    def _gain(self, seat, event, count):
        self.view["hand_sizes"][seat] += count
        if seat == self.seat:
            self.view["hand"] += event["cards"]

    def _lose(self, seat, event, count):
        self.view["hand_sizes"][seat] -= count
        if seat == self.seat:
            for card in event["cards"]:
                self.view["hand"].remove(card)

    def _play(self, event):
        self.view["pile"] += event["cards"]
        self._lose(event["seat"], event, len(event["cards"]))

    def _draw(self, event):
        self.view["draw_size"] -= event["count"]
        self._gain(event["seat"], event, event["count"])


def assert_events_account_for_every_card(match, kind):
    """Play a random game, which an onlooker and two seats follow with that kind of Follower."""
    state = match.state
    deck = cards_of(state.position())
    seats = [None, 0, state.players - 1]
    followers = [kind(seat, match.history()[0].seen_by(seat)) for seat in seats]
    for line in islice(random_lines(match, 0), LONGEST):
        events = match.narrate(line)
        for follower in followers:
            for event in events:
                follower.see(event.seen_by(follower.seat))
            assert follower.view == follower.followed(match.view(follower.seat)), line
        assert cards_of(state.position()) + Counter(followers[0].gone) == deck, line


def told(events, field):
    """For each seat, and then an onlooker, what the last event says in one field."""
    return [events[-1].seen_by(seat).get(field) for seat in (0, 1, 2, None)]
