"""What a simulation shows, in sentences that claim no more than its games can."""

from cardshed.games.registry import GAMES
from cardshed.lab.estimates import differ, is_uneven, mean, quantile, share, z_for
from cardshed.lab.plan import Plan
from cardshed.lab.tally import Tally
from cardshed.text.catalogue import say


def percent(fraction: float) -> str:
    """With enough digits that something rare does not read as nothing."""
    if 0 < fraction < 0.00005:
        return "<0.01%"
    return f"{fraction:.2%}" if 0 < fraction < 0.001 else f"{fraction:.1%}"


def seat_name(plan: Plan, seat: int, lang: str) -> str:
    role = GAMES[plan.game].singles_out
    singled_out = 0 if role == "youngest" else plan.players - 1
    return say(lang, "lab-seat-name", seat=seat, role=role if seat == singled_out else "none")


def run(tally: Tally, lang: str) -> str:
    plan, n = tally.plan, tally.games
    return say(lang, "lab-run", n=n, games=f"{n:,}", players=plan.players, seed=str(plan.seed))


def length(tally: Tally, lang: str) -> str:
    moves = mean(tally.lengths)
    margin = f"{moves.high - moves.value:,.1f}".replace("inf", "?")
    median = quantile(tally.lengths, 0.5)
    return say(lang, "lab-length", mean=f"{moves.value:,.1f}", margin=margin, median=f"{median:,}")


def fairness(tally: Tally, lang: str) -> str:
    wins = tally.wins_by_seat
    if not is_uneven(wins):
        return say(lang, "lab-seats-even")
    return say(
        lang,
        "lab-seats-uneven",
        best=seat_name(tally.plan, wins.index(max(wins)), lang),
        most=percent(max(wins) / tally.games),
        worst=seat_name(tally.plan, wins.index(min(wins)), lang),
        least=percent(min(wins) / tally.games),
    )


def neighbours(plan: Plan, lang: str) -> list[str]:
    """A warning, wherever another order round the table could give other shares."""
    matters = plan.players > 2 and any(bot != plan.bots[0] for bot in plan.bots)
    return [say(lang, "lab-fixed-neighbours")] if matters else []


def draws(tally: Tally, lang: str) -> str:
    return say(lang, "lab-drawn", n=tally.draws, count=f"{tally.draws:,}", games=f"{tally.games:,}")


def comparison(first: Tally, second: Tally, lang: str) -> list[str]:
    """How the second set of rules, B, differs from the first, A."""
    sentences = [_lengths_compared(first, second, lang), *_seats_compared(first, second, lang)]
    before, after = share(first.draws, first.games), share(second.draws, second.games)
    if differ(before, after):
        a, b = percent(before.value), percent(after.value)
        sentences.append(say(lang, "lab-compare-draws", a=a, b=b))
    return sentences


def _lengths_compared(first: Tally, second: Tally, lang: str) -> str:
    before, after = mean(first.lengths), mean(second.lengths)
    change = after.value / before.value - 1
    way = ("longer" if change > 0 else "shorter") if differ(before, after) else "same"
    a, b = f"{before.value:,.1f}", f"{after.value:,.1f}"
    return say(lang, "lab-compare-length", way=way, change=percent(abs(change)), a=a, b=b)


def _seats_compared(first: Tally, second: Tally, lang: str) -> list[str]:
    seats, z = range(first.plan.players), z_for(first.plan.players)
    before = [share(wins, first.games, z) for wins in first.wins_by_seat]
    after = [share(wins, second.games, z) for wins in second.wins_by_seat]
    changed = [seat for seat in seats if differ(before[seat], after[seat])]
    if not changed:
        return [say(lang, "lab-compare-seats-same")]
    seat = max(changed, key=lambda seat: abs(after[seat].value - before[seat].value))
    name = seat_name(first.plan, seat, lang)
    a, b = percent(before[seat].value), percent(after[seat].value)
    return [
        say(lang, "lab-compare-seats", seat=name, a=a, b=b),
        say(lang, "lab-compare-gap", a=_gap(first), b=_gap(second)),
    ]


def _gap(tally: Tally) -> str:
    """Between the best seat and the worst, in wins out of a hundred games."""
    return f"{100 * (max(tally.wins_by_seat) - min(tally.wins_by_seat)) / tally.games:.1f}"
