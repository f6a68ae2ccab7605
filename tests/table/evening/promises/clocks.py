from dataclasses import dataclass

from tests.table.evening.family import COVER_SECONDS, GRACE_SECONDS, humans
from tests.table.evening.promises.promise import Promise

SLACK_SECONDS = 0.05


@dataclass
class Decision:
    choices: list
    seconds: float = 0  # that its clock may have run
    covered: float = 0
    waited: float = 0  # the seconds for which the others have waited under one timer


class NobodyInTimeIsMovedFor(Promise):
    """And when time does run out the table moves, and says why."""

    def __init__(self, family):
        super().__init__(family)
        self._decisions = {}  # by seat
        self._game, self._moves = None, 0
        self._out_of_time = None  # the seat whose time-out is being stored

    def writing(self, lines):
        family = self.family
        self._catch_up()
        self._out_of_time = None
        mover, move = lines[0].split(" ", 1)
        if mover == "*":
            return
        seat, person = int(mover), family.seated[int(mover)]
        if person not in humans(family.table) or family.asking("move", by=person, move=move):
            return
        if person in family.minded or family.away_for(person) >= GRACE_SECONDS - SLACK_SECONDS:
            return
        timer, had = family.table["settings"]["turn_seconds"], self._decisions[seat].seconds
        assert timer, f"{lines[0]!r} was played for person {person}, with no timer on"
        assert had >= timer - SLACK_SECONDS, f"{lines[0]!r} was played after {had:.1f} of {timer} s"
        self._out_of_time = seat

    def sent(self, device, message):
        if message["type"] != "state":
            return
        told = {event["type"]: event for event in message["events"]}
        if told and self._out_of_time is not None:
            assert "timeout" in told, "time ran out, and nobody was told"
            assert told["timeout"]["seat"] == self._out_of_time
        timed = message["legal"] and message["table"]["settings"]["turn_seconds"]
        if timed and self.family.can_run_table():
            assert message["timer_ms"] is not None, "a timer is on, and is not shown"

    def stored(self, write):
        if not write.moves:
            self._out_of_time = None

    def asked(self, request):
        if request.type == "settings":
            self.held_up()

    def restarted(self):
        self.held_up()

    def held_up(self):
        """The table may give time back."""
        for decision in self._decisions.values():
            decision.waited = 0

    def passed(self, seconds):
        family, house = self.family, self.house
        self._catch_up()
        timer = family.table["settings"]["turn_seconds"]
        running = timer and family.can_run_table() and not house.write
        present = family.present()
        for seat, decision in self._decisions.items():
            person = family.seated[seat]
            excused = 0
            if family.is_covered(person) and not house.backlog:
                excused = min(seconds, COVER_SECONDS - decision.covered)
            decision.covered += excused
            decision.seconds += seconds - excused
            decision.waited = decision.waited + seconds if running and person in present else 0
            assert decision.waited < timer + COVER_SECONDS + 5, f"seat {seat}'s timer never ends"

    def settled(self):
        self._catch_up()

    def _catch_up(self):
        """A decision begins when a seat has moved, or its choices have changed."""
        game = self.family.game
        if game is self._game and (game is None or len(game.moves) == self._moves):
            return
        if game is not self._game:
            self._decisions, self._moves = {}, 0
        self._game, earlier, self._decisions = game, self._decisions, {}
        if game is None:
            return
        movers = {line.split()[0] for line in game.moves[self._moves :]}
        self._moves = len(game.moves)
        for seat in range(game.state.players):
            if choices := game.legal_moves(seat):
                kept = earlier.get(seat)
                same = kept and kept.choices == choices and str(seat) not in movers
                self._decisions[seat] = kept if same else Decision(choices)
