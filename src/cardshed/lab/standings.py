"""What is counted in a tournament. Like any tally, it does not grow with the games."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass, field, replace

from cardshed.lab.batch import Batch
from cardshed.lab.estimates import Estimate, share_over_deals
from cardshed.lab.forfeits import Cause, Forfeit
from cardshed.lab.plan import TournamentPlan
from cardshed.lab.tally import Tally

STOPS_TO_WITHDRAW = 4


@dataclass(frozen=True)
class Standing:
    entrant: int
    name: str  # numbered, if the bot was entered more than once
    games: int
    wins: int
    share: Estimate
    forfeits: list[tuple[Forfeit, int]]  # the first of each cause, and how many there were

    @property
    def forfeited(self) -> int:
        return sum(count for _, count in self.forfeits)


@dataclass
class TournamentTally(Tally):
    plan: TournamentPlan
    played: Counter[int] = field(default_factory=Counter)
    beat: Counter[tuple[int, int]] = field(default_factory=Counter)
    forfeits: Counter[tuple[int, Cause]] = field(default_factory=Counter)
    first_forfeits: dict[tuple[int, Cause], Forfeit] = field(default_factory=dict)
    # Whole deals, by an entrant and its wins in the deal. Those with no win are not here.
    deals_won: Counter[tuple[int, int]] = field(default_factory=Counter)
    open_deal: list[int] = field(default_factory=list)  # the winners so far in the latest deal

    def stages(self) -> Iterator[tuple[TournamentPlan, int]]:
        """A bot is withdrawn only after deals 1, 2, 4, 8 and so on, so that jobs change nothing."""
        plan = self.plan
        end = len(plan.bots) if plan.is_guarded else plan.games
        while end < plan.games:
            yield plan, end
            withdrawn = plan.withdrawn.union(filter(self._keeps_stopping, self.played))
            plan, end = replace(plan, withdrawn=withdrawn), 2 * end
        yield plan, plan.games

    def _keeps_stopping(self, entrant: int) -> bool:
        """Each hang costs the whole time limit, and each exit a new process."""
        stops = self.forfeits[entrant, Cause.TIMEOUT] + self.forfeits[entrant, Cause.EXITED]
        return stops >= STOPS_TO_WITHDRAW and 2 * stops > self.played[entrant]

    def add(self, batch: Batch) -> None:
        assert batch.scores is not None
        scores, size = batch.scores, len(self.plan.bots)
        winners = self.open_deal + scores.winners
        whole = len(winners) - len(winners) % size
        deals_won = self.deals_won.copy()
        for start in range(0, whole, size):
            deals_won.update(Counter(winners[start : start + size]).items())
        keyed = [((lost.entrant, lost.cause), lost) for lost in scores.forfeits]
        # At once, so Ctrl-C cannot count half a batch.
        vars(self).update(
            winners=self.winners + batch.winners,
            lengths=self.lengths + batch.lengths,
            played=self.played + scores.played,
            beat=self.beat + scores.beat,
            forfeits=self.forfeits + Counter(key for key, _ in keyed),
            first_forfeits=dict(reversed(keyed)) | self.first_forfeits,
            deals_won=deals_won,
            open_deal=winners[whole:],
        )

    @property
    def deals(self) -> int:
        return -(-self.games // len(self.plan.bots))

    def standings(self) -> list[Standing]:
        """In the order of the bots."""
        names = _told_apart([str(bot) for bot in self.plan.bots])
        return [
            Standing(
                entrant,
                names[entrant],
                self.played[entrant],
                wins,
                self._share(entrant, wins),
                [
                    (self.first_forfeits[entrant, cause], count)
                    for cause in Cause
                    if (count := self.forfeits[entrant, cause])
                ],
            )
            for entrant, wins in enumerate(self.wins)
        ]

    def ranking(self) -> list[Standing]:
        """The best share first. Of equals, the one with fewer forfeits."""
        return sorted(self.standings(), key=lambda it: (-it.share.value, it.forfeited))

    def _share(self, entrant: int, wins: int) -> Estimate:
        if not self.played[entrant]:
            return Estimate(0.0, 0.0, 1.0)
        seats = self.plan.players
        deals = Counter({won: self.deals_won[entrant, won] for won in range(1, seats + 1)})
        deals[0] = self.games // len(self.plan.bots) - deals.total()
        return share_over_deals(wins, self.played[entrant], deals, seats)

    def as_json(self) -> dict[str, object]:
        return {
            "games": self.games,
            "standings": [self._standing_as_json(standing) for standing in self.standings()],
            "no_winner": self.draws,
            "deals": self.deals,
            "moves": self.moves,
            "game": self.plan.game,
            "rules": self.plan.rules,
            "players": self.plan.players,
            "seed": self.plan.seed,
        }

    def _standing_as_json(self, standing: Standing) -> dict[str, object]:
        everyone = range(len(self.plan.bots))
        return {
            "bot": str(self.plan.bots[standing.entrant]),
            "games": standing.games,
            "wins": standing.wins,
            "forfeits": standing.forfeited,
            "share": round(standing.share.value, 6),
            "interval": [round(standing.share.low, 6), round(standing.share.high, 6)],
            "beat": [self.beat[standing.entrant, other] for other in everyone],
            "causes": [
                {"cause": lost.cause, "games": count, "first": lost.game, "detail": lost.detail}
                for lost, count in standing.forfeits
            ],
        }


def _told_apart(names: list[str]) -> list[str]:
    entered, seen, told = Counter(names), Counter[str](), []
    for name in names:
        seen[name] += 1
        told.append(f"{name} ({seen[name]})" if entered[name] > 1 else name)
    return told
