"""One game being played: a start position and the checked moves since, in record notation."""

from __future__ import annotations

from typing import Final

from cardshed.engine.dice import Dice
from cardshed.engine.event import Event, Json
from cardshed.engine.native import i64
from cardshed.engine.refusal import Illegal, Refusal, Unreadable, Why, excerpt
from cardshed.engine.rulebook import CardMoves, Rulebook
from cardshed.engine.state import CHANCE, NOBODY, Observation, State

RECORD_FORMAT: Final = 1
_SEAT_LABELS: Final = [f"{seat} " for seat in range(10)]


class Match:
    """A line is a move with its seat in front (`0 play 9H`), or an outcome of chance (`* ...`)."""

    def __init__(self, rulebook: Rulebook, start: State) -> None:
        self.rulebook = rulebook
        self.start = start
        self.state = start.copy()
        self.moves: list[str] = []

    def copy(self) -> Match:
        twin = Match(self.rulebook, self.state)
        twin.start = self.start
        twin.moves = self.moves.copy()
        return twin

    def winner(self) -> int | None:
        return None if self.state.winner == NOBODY else int(self.state.winner)

    def places(self) -> list[int]:
        """The seats that have gone out, in order, under rules that play on without them."""
        places: list[int] = self.state.standings().get("places", [])
        return places

    def chance_is_due(self) -> bool:
        return self.state.actor() == CHANCE

    def legal(self, seat: int) -> list[str]:
        """A seat's choices, as lines."""
        return [_SEAT_LABELS[seat] + move for move in self.legal_moves(seat)]

    def legal_moves(self, seat: int) -> list[str]:
        """A seat's choices, without the seat in front."""
        if not 0 <= seat < self.state.players:
            return []
        return self.rulebook.list_moves(self.state, seat)

    def all_legal(self) -> list[str]:
        return [line for seat in range(self.state.players) for line in self.legal(seat)]

    def write_choice(self, seat: i64, choice: i64) -> str:
        """One of a seat's listed choices, without the seat in front."""
        return self.rulebook.write_move(self.state.name_cards(seat, choice))

    def play(self, line: str) -> None:
        """Make a move or an outcome of chance, or raise a Refusal and change nothing."""
        words = line.split(None, 1)
        first, rest = (words[0] if words else ""), (words[1] if len(words) == 2 else "")
        if first != "*":
            self.play_move(self._read_seat(first, line), rest)
        elif self.state.over:
            raise Illegal(Why.GAME_OVER)
        else:
            self._resolve(self.state.read_outcome(rest.lower().split()))

    def play_move(self, seat: int, move: str) -> int:
        """As `play`, for a move without the seat in front. Returns who acts next."""
        state = self.state
        if state.over:
            raise Illegal(Why.GAME_OVER)
        if not 0 <= seat < state.players:
            raise self._no_such_seat(seat)
        parsed = self.rulebook.parse(move)
        if not state.allows(seat, parsed.move):
            raise state.why_not(seat, parsed.move)
        self.moves.append(_SEAT_LABELS[seat] + parsed.text)
        state.play(seat, parsed.move)
        return state.actor()

    def settle(self, dice: Dice, loser: int = NOBODY) -> None:
        """Answer the chance that is due. `loser` is the seat that lost a race, if one ran."""
        self._resolve(self._roll(dice, loser))

    def narrate(self, line: str) -> list[Event]:
        """As `play`, and return what happened."""
        history = self.state.log
        events: list[Event] = []
        self.state.log = events
        try:
            self.play(line)
        finally:
            self.state.log = history
        if history is not None:
            history.extend(events)
        return events

    def chance_line(self, dice: Dice, loser: int = NOBODY) -> str:
        """An outcome for the chance that is due, as a line still to be played."""
        return "* " + self.state.write_outcome(self._roll(dice, loser))

    def history(self) -> list[Event]:
        """Everything that has happened since the deal, which is replayed if it was not kept."""
        if self.state.log is not None:
            return self.state.log
        replay = Match(self.rulebook, self.start)
        events = [deal_event(self.start)]
        replay.state.log = events
        for line in self.moves:
            replay.play(line)
        return events

    def keep_history(self) -> None:
        """Keep the history from now on, as `Observation.history` needs."""
        self.state.log = self.history()

    def observe(self, seat: int | None) -> Observation:
        return self.state.observe(NOBODY if seat is None else seat)

    def view(self, seat: int | None) -> Json:
        return self.state.view(NOBODY if seat is None else seat)

    def card_moves(self, seat: int) -> CardMoves:
        return {} if self.state.over else self.rulebook.card_moves(self.state, seat)

    def blocked_cards(self, seat: int, zones: CardMoves | None = None) -> dict[str, Refusal]:
        """Why each card within a seat's reach cannot go. `zones` is its `card_moves`, if known."""
        return {
            card: self.state.why_not(seat, self.rulebook.parse("play " + card).move)
            for cards in (zones or self.card_moves(seat)).values()
            if isinstance(cards, dict)
            for card in cards
            if not cards[card]
        }

    def record(self) -> Json:
        return {
            "format": RECORD_FORMAT,
            "game": self.rulebook.name,
            "rules": dict(self.rulebook.rules),
            "start": self.start.position(),
            "moves": self.moves.copy(),
        }

    def summary(self) -> Json:
        """Where the game stands, every secret included."""
        return {
            "position": self.state.position(),
            "over": self.state.over,
            "winner": self.winner(),
            "legal": self.all_legal(),
            **self.state.standings(),
        }

    def _read_seat(self, word: str, line: str) -> int:
        if not (word.isascii() and word.isdigit()):
            raise Unreadable(Why.NO_SEAT_NAMED, given=excerpt(line))
        if len(word) > 2:
            raise self._no_such_seat(word)
        return int(word)

    def _no_such_seat(self, given: object) -> Illegal:
        return Illegal(Why.NO_SUCH_SEAT, given=excerpt(given), last=self.state.players - 1)

    def _roll(self, dice: Dice, loser: int) -> list[int]:
        if not self.chance_is_due():
            raise Illegal(Why.GAME_OVER if self.state.over else Why.NO_CHANCE_DUE)
        return self.state.roll(dice, loser)

    def _resolve(self, outcome: list[int]) -> None:
        self.moves.append("* " + self.state.write_outcome(outcome))
        self.state.resolve(outcome)


def deal_match(rulebook: Rulebook, players: int, dice: Dice) -> Match:
    rulebook.check_players(players)
    return Match(rulebook, rulebook.deal(players, dice))


def deal_event(start: State) -> Event:
    """The event that every history starts with: the table as each seat first saw it."""
    return Event(
        {"type": "deal", "view": start.view(NOBODY)},
        {seat: {"view": start.view(seat)} for seat in range(int(start.players))},
    )
