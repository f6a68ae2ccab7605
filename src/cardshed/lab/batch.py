"""Playing some of a plan's games, in whichever process is asked to."""

import time
import traceback
from collections import Counter
from collections.abc import Callable
from concurrent.futures import Future
from dataclasses import dataclass

import msgspec

from cardshed.bots.bot import Bot, play_out
from cardshed.engine.dice import Dice, seeded
from cardshed.engine.match import Match
from cardshed.engine.refusal import Refusal, excerpt
from cardshed.engine.state import CHANCE, NOBODY
from cardshed.games.levels import make_bot
from cardshed.games.registry import rulebook
from cardshed.lab.plan import Guest, Plan, SimulationFailed


@dataclass
class Batch:
    winners: Counter[tuple[int, int]]
    lengths: Counter[int]
    records: bytes  # JSON Lines
    seconds: float


Submit = Callable[[Plan, range], Future[Batch]]  # `play_batch`, somewhere else


def play_batch(plan: Plan, numbers: range) -> Batch:
    """Each game has dice of its own, so how games are split into batches changes none of them."""
    started = time.perf_counter()
    book = rulebook(plan.game, plan.rules)
    players, seed = plan.players, plan.seed
    seats = range(players)
    entrants = [make_bot(plan.game, bot) if isinstance(bot, str) else bot for bot in plan.bots]
    seatings = [[entrants[plan.player_in(seat, turn)] for seat in seats] for turn in seats]
    our_bots = [[bot for bot in seating if isinstance(bot, Bot)] for seating in seatings]
    searches = any(bot.searches() for bot in our_bots[0])
    needs_match = plan.keeps_records or searches or len(our_bots[0]) < players

    winning_seats, lengths, records = [], [], bytearray()
    for number in numbers:
        dice = seeded(seed, number)
        state = book.deal(players, dice)
        if needs_match:
            match = Match(book, state)
            _play_match(match, seatings[number % players], dice, number)
            state = match.state
            if plan.keeps_records:
                records += msgspec.json.encode(match.record()) + b"\n"
        else:
            play_out(state, our_bots[number % players], dice)
        winning_seats.append(state.winner)
        lengths.append(state.moves_made)

    winners = Counter(
        (plan.player_in(seat, turn), seat)
        for turn in seats
        for seat in winning_seats[(turn - numbers.start) % players :: players]
        if seat != NOBODY
    )
    return Batch(winners, Counter(lengths), bytes(records), time.perf_counter() - started)


def _play_match(match: Match, seating: list[Bot | Guest], dice: Dice, number: int) -> None:
    """As `play_out`, roll for roll, but with every move checked and written down."""
    guests = {
        seat: _guest_mover(bot, match, seat, dice, number)
        for seat, bot in enumerate(seating)
        if not isinstance(bot, Bot)
    }
    while not match.state.over:
        seat = match.state.actor()
        if seat == CHANCE:
            match.settle(dice)
        elif isinstance(bot := seating[seat], Bot):
            match.play_move(seat, bot.move(match, seat, dice))
        else:
            guests[seat]()


def _guest_mover(
    guest: Guest, match: Match, seat: int, dice: Dice, number: int
) -> Callable[[], None]:
    choose = guest.sit(match, seat, dice)

    def failure(what: str) -> SimulationFailed:
        where = f"move {len(match.moves)} of game {number}"
        return SimulationFailed(f"The bot {guest}, in seat {seat} at {where}, {what}")

    def move() -> None:
        try:
            chosen = choose()
        except (Exception, SystemExit) as error:
            place = traceback.extract_tb(error.__traceback__)[-1]
            cause = f"{type(error).__name__}: {error} ({place.filename}, line {place.lineno})"
            raise failure(f"raised {cause}.") from error
        try:
            match.play_move(seat, str(chosen))
        except Refusal as refusal:
            # The catalogue is slow to load, and a worker has no other use for it.
            from cardshed.text.catalogue import explain

            raise failure(f"chose {excerpt(repr(chosen))}. {explain(refusal)}") from None

    return move
