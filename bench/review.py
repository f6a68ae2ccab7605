"""Measure the review: how many planted blunders it shows, and how often it faults `hard:2000`.

python -m bench.review shiesta [--games 100] [--seed 2026] [--player hard:2000]

Run it compiled. The interpreted budget gives the same reviews either way, so both are measured.
The exit status is 1 if a target is missed.
"""

import argparse
import math
import statistics
import sys
from collections import Counter, defaultdict

from cardshed.bots.margin import NO_MARGIN, added, margins_over, mean
from cardshed.engine.dice import seeded
from cardshed.engine.match import deal_match
from cardshed.games.levels import make_bot
from cardshed.games.registry import rulebook
from cardshed.games.review import NO_FACT, QUICK, THOROUGH, Review, advance, before
from cardshed.lab.estimates import share

BLUNDER = 0.10
LEAST_FOUND, MOST_FAULTED = 0.80, 0.05
ROUGH_WORLDS, REFERENCE_WORLDS = 300, 10_000
BUDGETS = {"compiled": THOROUGH, "interpreted": QUICK}
TABLES = {  # players, house rules and preset, taken in turn
    "shiesta": [
        *((players, {}, None) for players in (4, 3, 4, 5)),
        (4, {}, "palace"),
        (3, {"three": "mirror", "eight_skips": True, "equal": True}, None),
    ],
    "swap": [
        *((players, {}, None) for players in (4, 3, 4, 2, 6)),
        (4, {"may_draw": True, "switch_wild": True, "last_swap": "swaps"}, None),
    ],
}


def play_on(match, seat, player, dice):
    medium = make_bot(match.rulebook.name, "medium")
    while not match.state.over:
        if match.chance_is_due():
            match.settle(dice)
        else:
            mover = match.state.actor()
            match.play_move(mover, (player if mover == seat else medium).move(match, mover, dice))


def cost(hard, observation, played, better, worlds, dice):
    """The winning chance that one plan loses against another, in games played to their end."""
    margin = NO_MARGIN
    while margin.worlds < worlds:
        decision = hard.decision(observation, dice)
        decision.horizon = 10_000  # or it would stop early, and guess
        margin = added(margin, margins_over(decision, played, [better], 10 * worlds, dice)[0])
    return mean(margin)


def plant(match, seat, hard, dice):
    """The game up to a random choice, there replaced by a random other that costs enough."""
    book = match.rulebook
    indexes = [index for index, line in enumerate(match.moves) if line.startswith(f"{seat} ")]
    dice.shuffle(indexes)
    for index in indexes:
        then = before(match, index)
        observation = then.observe(seat)
        move = book.choice_of(book.parse(match.moves[index].partition(" ")[2]).move)
        if not hard.is_choice(observation, move):
            continue
        decision = hard.decision(observation, dice)
        good = decision.plan_ended_by(move)
        bad = dice.pick([plan for plan in decision.all_plans() if plan != good] or [good])
        if cost(hard, observation, bad, good, ROUGH_WORLDS, dice) < BLUNDER / 2:
            continue
        if (lost := cost(hard, observation, bad, good, REFERENCE_WORLDS, dice)) < BLUNDER:
            continue
        for _ in range(4):  # a face-up row takes several moves
            move = hard.decision(observation, dice).first_move(bad)
            done = hard.is_choice(observation, move)
            then.play_move(seat, then.write_choice(seat, move))
            if done:
                return then, len(then.moves) - 1, lost
    return None


def rate(count, total):
    if not total:
        return "none"
    found = share(count, total)
    return f"{count}/{total} = {found.value:.1%} ({found.low:.1%} to {found.high:.1%})"


def main(options):
    game, costs = options.game, []
    hard, player = make_bot(game, "hard:2000"), make_bot(game, options.player)
    tallies, seconds = defaultdict(Counter), defaultdict(list)
    number = 0
    while len(costs) < options.games:
        dice, number = seeded(options.seed, number), number + 1
        players, rules, preset = TABLES[game][number % len(TABLES[game])]
        match, seat = deal_match(rulebook(game, rules, preset), players, dice), dice.below(players)
        play_on(match, seat, player, dice)
        if not (planted := plant(match, seat, hard, dice)):
            continue
        match, index, lost = planted
        play_on(match, seat, player, dice)
        costs.append(lost)
        for name in options.budget or BUDGETS:
            review = advance(match, math.inf, Review(seat, effort=BUDGETS[name]))
            seconds[name].append(review.seconds)
            mistakes, best, *_ = review.findings
            # Shown or not, since the limit of three would hide a review that faults everything.
            own = [each for each in review.verdicts if each.batches and each.index != index]
            faulted = sum(each.proven and each.suspected for each in own)
            found = index in [moment.index for moment in mistakes]
            tally = tallies[name]
            tally.update(found=found, faulted=faulted, choices=len(own))
            tally.update(small=lost < 1.5 * BLUNDER, small_found=found and lost < 1.5 * BLUNDER)
            tally.update(praised=best is not None, shown=len(mistakes))
            tally.update(plain=sum(moment.reason == NO_FACT for moment in mistakes))
            if options.check:
                check(match, review, index, hard, dice, tally)
            if not found:
                print(f"missed, {name}: game {number}, move {index + 1}, cost {lost:.3f}")

    print(f"{game}: {len(costs)} blunders in {number} games, median {statistics.median(costs):.3f}")
    for name, tally in tallies.items():
        print(f"{name} budget, with 95% intervals")
        print("  blunders shown:", rate(tally["found"], len(costs)))
        print("  of those under 15 points:", rate(tally["small_found"], tally["small"]))
        print(f"  {options.player}'s choices faulted:", rate(tally["faulted"], tally["choices"]))
        print("  reviews with a best choice:", rate(tally["praised"], len(costs)))
        print("  mistakes with only the plain reason:", rate(tally["plain"], tally["shown"]))
        print("  other moments the wrong way round:", rate(tally["wrong"], tally["checked"]))
        median, most = statistics.median(seconds[name]), max(seconds[name])
        print(f"  CPU-seconds for a review: median {median:.2f}, most {most:.2f}")
    return all(on_target(tally, len(costs), options.player) for tally in tallies.values())


def on_target(tally, blunders, player):
    gentle = player != "hard:2000" or tally["faulted"] < MOST_FAULTED * tally["choices"]
    return gentle and tally["found"] >= LEAST_FOUND * blunders


def check(match, review, planted, hard, dice, tally):
    """Whether the reference agrees on which move was the better, in all else that is shown."""
    shown = {each.index for each in [*review.findings.mistakes, review.findings.best] if each}
    for verdict in review.verdicts:
        if verdict.index in shown - {planted}:
            observation = before(match, verdict.index).observe(review.seat)
            lost = cost(hard, observation, verdict.played, verdict.leader, 2000, dice)
            tally.update(checked=1, wrong=(lost > 0) != verdict.suspected)


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("game", choices=TABLES)
    parser.add_argument("--games", type=int, default=100, help="each with one blunder")
    parser.add_argument("--seed", type=int, default=2026)
    parser.add_argument("--player", default="hard:2000", help="who makes the seat's other moves")
    parser.add_argument("--budget", choices=BUDGETS, action="append", help="only this one")
    parser.add_argument("--check", action="store_true", help="also check every other moment shown")
    sys.exit(None if main(parser.parse_args()) else "A target was missed.")
