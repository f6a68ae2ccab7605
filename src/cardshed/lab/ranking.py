"""What a tournament shows, for the terminal and the report alike."""

from dataclasses import dataclass

from cardshed.lab.findings import percent
from cardshed.lab.standings import Standing, TournamentTally
from cardshed.text.catalogue import say

_EVEN_GAMES = 8  # added to each pair's, so that a lead in a few games has a faint colour


def run(tally: TournamentTally, lang: str) -> str:
    plan = tally.plan
    return say(
        lang,
        "lab-tournament-run",
        entrants=len(plan.bots),
        n=tally.games,
        games=f"{tally.games:,}",
        players=plan.players,
        seed=str(plan.seed),
    )


def headlines(tally: TournamentTally, ranking: list[Standing], lang: str) -> list[str]:
    best, *others = ranking
    close = sum(other.share.high >= best.share.low for other in others)
    share = percent(best.share.value)
    said = [say(lang, "lab-tournament-leader", name=best.name, share=share, close=close)]
    if failed := sum(bool(standing.forfeits) for standing in ranking):
        said.append(say(lang, "lab-tournament-failed", n=failed))
    if tally.draws:
        said.append(say(lang, "lab-tournament-no-winner", n=tally.draws, count=f"{tally.draws:,}"))
    size = len(ranking)
    if tally.games % size:
        said.append(say(lang, "lab-tournament-part-deal", entrants=size))
    return said


def forfeits(tally: TournamentTally, standing: Standing, lang: str) -> list[tuple[str, str]]:
    """For each cause, a sentence, and what the bot raised or chose."""
    return [
        (
            say(
                lang,
                "lab-forfeit",
                cause=first.cause.value,
                seconds=f"{tally.plan.move_seconds:g}",
                count=f"{count:,}",
                first=str(first.game),
            ),
            first.detail,
        )
        for first, count in standing.forfeits
    ]


@dataclass(frozen=True)
class Meeting:
    """The games that two entrants both played and one of them won, as the first sees them."""

    won: int
    lost: int

    @property
    def figure(self) -> str:
        decided = self.won + self.lost
        return f"{100 * self.won / decided:.0f}" if decided else "–"

    @property
    def lead(self) -> float:
        """From -1 to 1."""
        return (self.won - self.lost) / (self.won + self.lost + _EVEN_GAMES)


def meeting(tally: TournamentTally, first: Standing, second: Standing) -> Meeting:
    beat = tally.beat
    return Meeting(beat[first.entrant, second.entrant], beat[second.entrant, first.entrant])
