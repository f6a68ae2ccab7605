import pytest

from cardshed.games.registry import GAMES, rulebook
from cardshed.games.rules_page import rules_page
from cardshed.text.catalogue import LANGUAGES
from tests.support.learn import random_rulebook
from tests.support.random_games import unless_clashing

CHANGES = [
    (game, rule.name, value)
    for game, kind in GAMES.items()
    for rule in kind.rules
    for value in rule.values
    if value != rule.default and unless_clashing(game, {rule.name: value})
]


def paragraphs(book, lang="en"):
    return [paragraph for section in rules_page(book, lang) for paragraph in section.paragraphs]


def page_text(game, rules=None, preset=None):
    return " ".join(paragraph.text for paragraph in paragraphs(rulebook(game, rules, preset)))


@pytest.mark.parametrize(
    ("game", "rulings"),
    [
        (
            "shiesta",
            [
                *("hold 4 in hand", "at most 50", "one or more", "next player to the left"),
                *("only for the first pile", "starts a new pile", "you must", "go on a 2"),
                *("uses that player’s turn", "does both", "follow a 7", "act once"),
                *("two places", "wins at once", "2,000 moves"),
            ],
        ),
        (
            "swap",
            [
                *("shuffled", "only on your own turn", "two players", "own screen"),
                *("one second", "wins at once", "takes your last card", "2,000 moves"),
            ],
        ),
    ],
)
def test_the_standard_page_marks_every_ruling_and_no_house_rule(game, rulings):
    page = paragraphs(rulebook(game))
    assert {paragraph.kind for paragraph in page} == {"rule", "ruling"}
    marked = [paragraph.text for paragraph in page if paragraph.kind == "ruling"]
    for ruling, text in zip(rulings, marked, strict=True):
        assert ruling in text


@pytest.mark.parametrize("lang", LANGUAGES)
def test_each_house_rule_brings_a_marked_sentence_of_its_own(lang):
    for game, name, value in CHANGES:
        standard = {paragraph.text for paragraph in paragraphs(rulebook(game), lang)}
        page = paragraphs(rulebook(game, {name: value}), lang)
        house = {paragraph.text for paragraph in page if paragraph.kind == "house"}
        assert house, (game, name, value)
        assert house.isdisjoint(standard), (game, name, value)


@pytest.mark.parametrize(
    ("game", "rules", "replaced"),
    [
        ("shiesta", {"equal": True}, "a jack goes on a 9, but a 9 does not"),
        ("shiesta", {"seven_reverses": False}, "eversed"),
        ("shiesta", {"ten_on_seven": False}, "7 and 10. A 10"),
        ("shiesta", {"plain_start": "never"}, "lowest normal card"),
        ("shiesta", {"plain_start": "every"}, "Later piles can start with any card"),
        ("shiesta", {"three": "mirror"}, "makes the next player pick up"),
        ("shiesta", {"seven": "normal"}, "lower than 7"),
        ("shiesta", {"four_burns": True}, "does nothing special"),
        ("shiesta", {"may_pick_up": True}, "you must"),
        ("shiesta", {"hand": 3}, "hold 5"),
        ("shiesta", {"decks": 2}, "3 to 5"),
        ("shiesta", {"play_on": True}, "wins at once"),
        ("swap", {"may_draw": True}, "If you can play, you must"),
        ("swap", {"switch_wild": True}, "Switch Color goes only"),
        ("swap", {"last_swap": "swaps"}, "give your win away"),
        ("swap", {"slap": "lot"}, "three seconds"),
    ],
)
def test_a_house_rule_replaces_what_it_changes(game, rules, replaced):
    assert replaced in page_text(game)
    assert replaced not in page_text(game, rules)


def test_rules_on_sevens_are_silent_when_a_seven_is_normal():
    moot = {"seven_reverses": False, "ten_on_seven": False}
    assert page_text("shiesta", moot, "palace") == page_text("shiesta", preset="palace")


def test_the_number_of_players_is_what_the_cards_allow():
    assert "3 to 4 can play" in page_text("shiesta", {"hand": 5})


@pytest.mark.parametrize("lang", LANGUAGES)
@pytest.mark.parametrize("game", GAMES)
def test_any_combination_reads_cleanly_and_is_illustrated_with_real_cards(game, lang):
    for seed in range(25):
        book = random_rulebook(game, seed)
        assert all(section.paragraphs for section in rules_page(book, lang))
        for paragraph in paragraphs(book, lang):
            assert paragraph.text == " ".join(paragraph.text.split())
            for card in paragraph.cards:
                book.read_move(["play", card.lower()])


@pytest.mark.parametrize(
    ("rules", "table", "says"),
    [
        ({}, {"players": 2}, "The other player takes"),
        ({"slap": "lot"}, {"players": 2}, "The other player takes"),
        ({}, {"players": 4, "by_lot": True}, "picked by lot"),
        ({"slap": "lot"}, {}, "picked by lot"),
    ],
)
def test_no_race_is_described_where_none_can_run(rules, table, says):
    page = rules_page(rulebook("swap", rules), "en", **table)
    found = [paragraph for section in page for paragraph in section.paragraphs]
    text = " ".join(paragraph.text for paragraph in found)
    assert says in text
    assert not any(words in text for words in ("races", "last to slap", "second"))
    assert rules or all(paragraph.kind != "house" for paragraph in found)
