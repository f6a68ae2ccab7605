"""Playing one game with every move checked, and dealing with a guest that fails in it."""

import random
from collections.abc import Callable

from cardshed.bots.bot import Bot
from cardshed.engine.dice import Dice
from cardshed.engine.match import Match
from cardshed.engine.state import CHANCE
from cardshed.games.guests import Guest, GuestFailed, describe_error, play_guest_move
from cardshed.games.levels import make_bot
from cardshed.lab.forfeits import Cause, Forfeit, one_line
from cardshed.lab.plan import Plan, SimulationFailed, TournamentPlan
from cardshed.lab.schedule import Seating
from cardshed.lab.steps import step

STAND_IN = "medium"


class Referee:
    """One game of a simulation, which a guest's failure ends."""

    def __init__(self, match: Match, number: int, bots: list[Bot | Guest], dice: Dice) -> None:
        self._match = match
        self._number = number
        self._forfeits: dict[int, Forfeit] = {}  # by seat
        self._bots = bots
        self._dice = dice

    def play(self) -> dict[int, Forfeit]:
        """As `play_out`, roll for roll, but with every move written down. Returns the forfeits."""
        match, dice, bots = self._match, self._dice, self._bots
        guests = {
            seat: bot.sit(match, seat, dice)
            for seat, bot in enumerate(bots)
            if not isinstance(bot, Bot)
        }
        while not match.state.over:
            seat = match.state.actor()
            if seat == CHANCE:
                match.settle(dice)
            elif isinstance(bot := bots[seat], Bot):
                match.play_move(seat, bot.move(match, seat, dice))
            else:
                self._ask(guests[seat], seat)
        return self._forfeits

    def _ask(self, choose: Callable[[], object], seat: int) -> None:
        try:
            play_guest_move(choose, self._match, seat)
        except GuestFailed as failure:
            where = f"seat {seat} at move {len(self._match.moves)} of game {self._number}"
            message = f"The bot {self._bots[seat]}, in {where}, {failure}"
            raise SimulationFailed(message) from failure.__cause__


class TournamentReferee(Referee):
    """One game of a tournament, in a guarded worker. A stand-in finishes a guest's forfeit."""

    def __init__(
        self,
        match: Match,
        number: int,
        bots: list[Bot | Guest],
        dice: Dice,
        plan: TournamentPlan,
        seating: Seating,
    ) -> None:
        super().__init__(match, number, bots.copy(), dice)
        self._plan = plan
        self._seating = seating
        self._forfeits = {known.seat: known for known in plan.stopped if known.game == number}
        for seat, entrant in enumerate(seating):
            if entrant in plan.withdrawn:
                self._forfeit(seat, Cause.WITHDRAWN)
        # So that a seed repeats the games of a bot that uses `random`, and not `seat.random`.
        random.seed(f"{plan.seed}/{plan.schedule.deal_of(number)}")

    def _ask(self, choose: Callable[[], object], seat: int) -> None:
        moves = len(self._match.moves)
        if seat in self._forfeits and moves >= self._forfeits[seat].move:
            self._bots[seat] = make_bot(self._plan.game, STAND_IN)
            return
        with step(self._plan.move_seconds, self._number, self._seating[seat], seat, moves):
            try:
                play_guest_move(choose, self._match, seat)
            except GuestFailed as failure:
                self._forfeit(seat, *_described(failure, self._plan.lang))
            except BaseException as error:  # even KeyboardInterrupt, as a worker ignores Ctrl-C
                self._forfeit(seat, Cause.RAISED, describe_error(error))

    def _forfeit(self, seat: int, cause: Cause, detail: str = "") -> None:
        move = len(self._match.moves)
        entrant, detail = self._seating[seat], one_line(detail)
        self._forfeits[seat] = Forfeit(self._number, entrant, seat, move, cause, detail)


def referee(
    plan: Plan, match: Match, number: int, seating: Seating, bots: list[Bot | Guest], dice: Dice
) -> Referee:
    if isinstance(plan, TournamentPlan) and plan.is_guarded:
        return TournamentReferee(match, number, bots, dice, plan, seating)
    return Referee(match, number, bots, dice)


def _described(failure: GuestFailed, lang: str) -> tuple[Cause, str]:
    if failure.refusal is None:
        return Cause.RAISED, failure.what
    from cardshed.text.catalogue import explain

    return Cause.ILLEGAL, f"{failure.what} – {explain(failure.refusal, lang)}"
