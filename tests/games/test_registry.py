"""Choosing a game, its house rules and the number of players."""

import pytest

from cardshed.engine.refusal import Why
from cardshed.games.registry import GAMES, rulebook
from cardshed.games.shiesta.rules.reasons import ShiestaWhy
from tests.support.random_games import dealt, unless_clashing
from tests.support.scenes import cannot


def test_the_games_are_found_by_their_folders():
    assert {"shiesta", "swap"} <= GAMES.keys()
    assert [rulebook(game).name for game in GAMES] == list(GAMES)


@pytest.mark.parametrize("game", GAMES)
def test_only_rules_that_differ_from_the_defaults_are_kept(game):
    for rule in GAMES[game].rules:
        assert rule.default in rule.values
        for value in rule.values:
            expected = {} if value == rule.default else {rule.name: value}
            book = unless_clashing(game, {rule.name: value})
            assert book is None or book.rules == expected


def test_rules_may_be_written_as_people_type_them():
    typed = {" Four-Burns": "Yes", "seven_reverses": "off", "HAND": " 3", "three": "Mirror"}
    meant = {"four_burns": True, "seven_reverses": False, "hand": 3, "three": "mirror"}
    assert rulebook(" Shiesta", typed).rules == meant
    assert rulebook("shiesta", {"equal": "1", "decks": "1"}).rules == {"equal": True}
    assert rulebook("SWAP!").name == "swap"


def test_single_rules_change_a_preset_for_that_game_only():
    rules = rulebook("shiesta", {"hand": 4, "equal": False}, preset="Palace").rules
    assert (rules["hand"], "equal" in rules, rules["play_on"]) == (4, False, True)
    assert rulebook("shiesta", preset="palace").rules["hand"] == 3


# fmt: off
@pytest.mark.parametrize(("choice", "reason", "sentence"), [
    (("uno",), Why.UNKNOWN_GAME,
     f"There is no game called “uno”. The games are: {', '.join(sorted(GAMES))}."),
    (("shiesta", {"for_burns": True}), Why.UNKNOWN_RULE,
     "There is no house rule called “for_burns”. Did you mean four_burns?"),
    (("swap", {"equal": True}), Why.RULE_OF_OTHER_GAME,
     "The house rule equal belongs to Shiesta, not to this game, which has: "
     f"{', '.join(rule.name for rule in GAMES['swap'].rules)}."),
    (("shiesta", {"three": "miror"}), Why.BAD_RULE_VALUE,
     "The house rule three cannot be “miror”. It can be: pickup, mirror, normal. "
     "Did you mean mirror?"),
    (("shiesta", {"hand": 7}), Why.BAD_RULE_VALUE,
     "The house rule hand cannot be “7”. It can be: auto, 3, 4, 5. Did you mean 5?"),
    (("shiesta", {"equal": "ture"}), Why.BAD_RULE_VALUE,
     "The house rule equal cannot be “ture”. It can be: false, true. Did you mean true?"),
    (("shiesta", {}, "palce"), Why.UNKNOWN_PRESET,
     "There is no preset called “palce”. Did you mean palace?"),
    (("swap", {"stacking": True}), Why.UNKNOWN_RULE,
     "There is no house rule called “stacking”. The house rules are: "
     f"{', '.join(rule.name for rule in GAMES['swap'].rules)}."),
    (("shiesta", {"three": "skip"}), Why.BAD_RULE_VALUE,
     "The house rule three cannot be “skip”. It can be: pickup, mirror, normal."),
    (("shiesta", {}, "castle"), Why.UNKNOWN_PRESET,
     "There is no preset called “castle”. The presets are: palace, palace-plus."),
    (("swap", {}, "palace"), Why.NO_PRESETS,
     "SWAP! has no presets. Choose single house rules instead."),
])
def test_a_mistake_is_named_with_its_nearest_fix(choice, reason, sentence):
    assert cannot(rulebook, *choice) == (reason, sentence)


@pytest.mark.parametrize(("game", "players", "rules", "reason", "sentence"), [
    ("shiesta", 1, {}, Why.TOO_FEW_PLAYERS, "Shiesta needs at least 3 players."),
    ("shiesta", 2, {}, ShiestaWhy.NEEDS_HEADS_UP,
     "Shiesta needs at least 3 players. Add one, or let two play (the house rule heads_up)."),
    ("shiesta", 5, {"hand": 5}, ShiestaWhy.NOT_ENOUGH_CARDS,
     "Not enough cards: five players with hands of five need 55, and a deck has 52. "
     "Hold four (hand=4), or use two decks (decks=2)."),
    ("shiesta", 6, {"hand": 3}, ShiestaWhy.NEEDS_TWO_DECKS,
     "One deck has not enough cards for 6 players: it seats 5. "
     "Use two decks (the house rule decks=2)."),
    ("shiesta", 9, {"decks": 2}, Why.TOO_MANY_PLAYERS,
     "Shiesta seats at most 8 players with these rules."),
    ("swap", 1, {}, Why.TOO_FEW_PLAYERS, "SWAP! needs at least 2 players."),
    ("swap", 11, {"hand": 3}, Why.TOO_MANY_PLAYERS,
     "SWAP! seats at most 10 players with these rules."),
    ("swap", 10**30, {}, Why.TOO_MANY_PLAYERS, "SWAP! seats at most 10 players with these rules."),
])
def test_an_impossible_table_is_refused_with_its_cause(game, players, rules, reason, sentence):
    assert cannot(dealt, game, players, **rules) == (reason, sentence)
# fmt: on


@pytest.mark.parametrize(
    ("choice", "words"),
    [
        (("shiesta", {"jokers": True}), "Jokers stay out"),
        (("shiesta", {"mirror": "Joker"}), "Jokers stay out"),
        (("swap", {}, "jokers"), "Jokers stay out"),
        (("shiesta", {"out-of-turn": True}), "Playing out of turn stays out"),
        (("swap", {"jump_in": True}), "Playing out of turn stays out"),
    ],
)
def test_what_is_left_out_on_purpose_is_said_to_be(choice, words):
    assert cannot(rulebook, *choice)[1].startswith(words)


@pytest.mark.parametrize(
    ("game", "rules", "seats"),
    [
        ("shiesta", {}, (3, 5)),
        ("shiesta", {"hand": 5}, (3, 4)),
        ("shiesta", {"heads_up": True, "decks": 2, "hand": 5}, (2, 8)),
        ("swap", {}, (2, 10)),
    ],
)
def test_how_many_can_play(game, rules, seats):
    book = rulebook(game, rules)
    assert (book.fewest_players, book.most_players) == seats
