"""Seeded games of random moves under random house rules."""

import random
import re
from functools import cache
from itertools import islice

import pytest

from cardshed.engine.dice import seeded
from cardshed.engine.house_rules import in_force, spell_rules
from cardshed.engine.match import deal_match
from cardshed.engine.refusal import BadRules
from cardshed.games.registry import GAMES, rulebook
from cardshed.text.catalogue import explain

LONGEST = 400  # lines that the slower checks follow; few games have more


def dealt(game, players, seed=0, preset=None, **rules):
    return deal_match(rulebook(game, rules, preset), players, seeded(seed))


def _variants(game):
    """The standard rulebook, and each that differs from it in one house rule."""
    changes = [{rule.name: value} for rule in GAMES[game].rules for value in rule.values]
    return [book for rules in [{}, *changes] if (book := unless_clashing(game, rules))]


def unless_clashing(game, rules):
    """The rulebook, or None if two of the rules clash, in which case the refusal must name both."""
    try:
        return rulebook(game, rules)
    except BadRules as refusal:
        named = dict(re.findall(r"(\w+)=(\w+)", explain(refusal))[:2])  # then comes the fix
    chosen = spell_rules(in_force(GAMES[game].rules, rules)).split(", ")
    assert len(named) == 2
    assert all(f"{name}={value}" in chosen for name, value in named.items())
    return None


def any_rulebook(game, chance, tried=()):
    """Every rule by lot, drawn again while two clash. Values not yet `tried` are the likeliest."""

    def drawn(rule):
        weights = [1 if (rule.name, value) in tried else 50 for value in rule.values]
        return chance.choices(rule.values, weights)[0]

    while True:
        rules = {rule.name: drawn(rule) for rule in GAMES[game].rules}
        if book := unless_clashing(game, rules):
            return book


def random_rules(game, players, seed, tried=()):
    """House rules, drawn until they seat that many."""
    chance = random.Random(f"{game} {players} {seed}")
    while True:
        book = any_rulebook(game, chance, tried)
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


@cache
def tables(game):
    """The players and house rules to try a game with: every number, every preset, some by lot."""
    usual, found = rulebook(game), []
    for players in range(2, 11):
        for book in (usual, *(rulebook(game, preset=preset) for preset in GAMES[game].presets)):
            if book.fewest_players <= players <= book.most_players:
                found.append((players, book.rules))
        if any(book.fewest_players <= players <= book.most_players for book in _variants(game)):
            for seed in range(4):
                tried = {it for _, rules in found for it in rulebook(game, rules).values.items()}
                found.append((players, random_rules(game, players, seed, tried)))
    return found


def at_every_table(*games):
    """A fixture that deals each of the games' tables in turn."""
    params = [
        pytest.param((game, players, seed, rules), id=f"{game}-{players}-{seed}")
        for game in games
        for seed, (players, rules) in enumerate(tables(game))
    ]

    @pytest.fixture(params=params)
    def match(request):
        game, players, seed, rules = request.param
        return dealt(game, players, seed, **rules)

    return match


def some_table(game, seed):
    """A deal under random house rules, for as near four players as the game allows."""
    usual = rulebook(game)
    players = min(max(4, usual.fewest_players), usual.most_players)
    return dealt(game, players, seed, **random_rules(game, players, seed))


def moments(match, every):
    """Play a random game, pausing before every so many moves, at each new `ask`, and at the end."""
    asked = set()
    for number, line in enumerate(islice(random_lines(match, 0), LONGEST)):
        ask = match.view(None)["ask"]
        if number % every == 0 or ask not in asked:
            yield
        asked.add(ask)
        match.play(line)
    yield


@cache
def moves_of(game):
    """The moves that a game lists in the course of random play at its tables, by first word."""
    listed = set()
    for seed, (players, rules) in enumerate(tables(game)):
        match = dealt(game, players, seed, **rules)
        for line in islice(random_lines(match, seed), LONGEST):
            listed.update(*(match.legal_moves(seat) for seat in range(players)))
            match.play(line)
    by_verb = {}
    for move in sorted(listed):
        by_verb.setdefault(move.split()[0], []).append(move)
    return by_verb
