"""Seeded games of random moves under random house rules."""

import random

from cardshed.engine.dice import seeded
from cardshed.engine.match import deal_match
from cardshed.games.registry import GAMES, rulebook


def dealt(game, players, seed=0, preset=None, **rules):
    return deal_match(rulebook(game, rules, preset), players, seeded(seed))


def most_players(game):
    """Under whichever house rule seats the most."""
    changes = [{rule.name: value} for rule in GAMES[game].rules for value in rule.values]
    return max(rulebook(game, rules).most_players for rules in [{}, *changes])


def random_rules(game, players, seed):
    """House rules, drawn until they seat that many."""
    chance = random.Random(f"{game} {players} {seed}")
    while True:
        rules = {rule.name: chance.choice(rule.values) for rule in GAMES[game].rules}
        book = rulebook(game, rules)
        if book.fewest_players <= players <= book.most_players:
            return book.rules


def random_lines(match, seed):
    """Each next line until the game is over. The caller plays it before asking for another."""
    dice = seeded(seed, stream=1)
    while not match.state.over:
        if match.chance_is_due():
            yield match.chance_line(dice)
        else:
            lines = match.all_legal()
            yield lines[dice.below(len(lines))]


def played_out(match, seed=0):
    for line in random_lines(match, seed):
        match.play(line)
    return match
