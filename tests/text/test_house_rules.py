import re
from pathlib import Path

import pytest

from cardshed.engine.house_rules import spell
from cardshed.games.registry import GAMES, rulebook
from cardshed.text.catalogue import LANGUAGES
from cardshed.text.house_rules import describe, differences
from tests.support.learn import random_record

REFERENCE = Path(__file__).parents[2] / "docs" / "house-rules.md"


@pytest.mark.parametrize("lang", LANGUAGES)
@pytest.mark.parametrize("game", GAMES)
def test_every_value_of_every_rule_has_its_own_words(game, lang):
    described = describe(game, GAMES[game], lang)["rules"]
    assert len({rule["title"] for rule in described}) == len(described)
    for rule, declared in zip(described, GAMES[game].rules, strict=True):
        assert (rule["name"], rule["default"]) == (declared.name, declared.default)
        assert [value["value"] for value in rule["values"]] == list(declared.values)
        assert len({value["text"] for value in rule["values"]}) == len(declared.values)


@pytest.mark.parametrize("lang", LANGUAGES)
def test_a_preset_carries_the_rules_that_it_sets(lang):
    presets = describe("shiesta", GAMES["shiesta"], lang)["presets"]
    assert [preset["name"] for preset in presets] == ["palace", "palace-plus"]
    for preset in presets:
        assert preset["rules"] == rulebook("shiesta", preset=preset["name"]).rules


def test_only_what_differs_from_the_default_is_told():
    assert differences(rulebook("shiesta", {"equal": False, "decks": 1}), "en") == []
    assert differences(rulebook("shiesta", {"hand": 3, "equal": True}), "en") == [
        "An equal card will do: a 9 can go on a 9.",
        "Hold 3 cards.",
    ]
    assert differences(rulebook("swap", {"hand": 7}), "pa") == ["ਹਰ ਕਿਸੇ ਨੂੰ 7 ਪੱਤੇ ਮਿਲਦੇ ਹਨ।"]


def reference_rows(game):
    """The cells of the table rows under a game's heading, by the name in the first cell."""
    sections = REFERENCE.read_text(encoding="utf-8").split("\n## ")
    (section,) = (text for text in sections if text.lower().startswith(game))
    rows = [line.split(" | ") for line in section.splitlines() if re.match(r"\| `[\w-]+` \|", line)]
    return {row[0].strip("| `"): row[1:] for row in rows}


@pytest.mark.parametrize("game", GAMES)
def test_the_reference_has_every_rule_default_value_and_preset(game):
    rows, kind = reference_rows(game), GAMES[game]
    assert rows.keys() == {rule.name for rule in kind.rules} | kind.presets.keys(), (
        f"see {REFERENCE}"
    )
    ranks = REFERENCE.read_text(encoding="utf-8").partition("A rank is one of")[2].split(".")[0]
    for rule in kind.rules:
        default, others = rows[rule.name]
        assert default.startswith(f"`{spell(rule.default)}`")
        others = others.replace("A rank", ranks)
        assert all(f"`{spell(value)}`" in others for value in rule.values if value != rule.default)
    for preset, rules in kind.presets.items():
        stated = rows[preset][0].replace("`palace`", rows.get("palace", [""])[0])
        assert dict(re.findall(r"`(\w+)=(\w+)`", stated)) == {
            name: spell(value) for name, value in rules.items()
        }


def test_a_rule_that_does_nothing_is_not_told_but_stays_in_the_record():
    book = rulebook("shiesta", {"seven": "normal", "ten_on_seven": False, "seven_reverses": False})
    assert differences(book, "en") == ["A 7 is a normal card."]
    assert len(book.rules) == 3
    assert differences(rulebook("shiesta", {"ten_on_seven": False}), "en") == [
        "A 10 cannot go on a 7."
    ]
    offered = describe("shiesta", GAMES["shiesta"], "en")["rules"]
    assert {rule["name"]: rule["moot_under"] for rule in offered if rule["moot_under"]} == {
        "seven_reverses": {"seven": "normal"},
        "ten_on_seven": {"seven": "normal", "lower": "none"},
        "eight_skips": {"skip": "8"},
    }


@pytest.mark.parametrize(
    ("game", "rule"),
    [(game, rule) for game in GAMES for rule in GAMES[game].rules if rule.moot_under],
    ids=lambda it: getattr(it, "name", it),
)
def test_a_rule_said_to_be_moot_changes_no_game(game, rule):
    def plays_alike(rules, seed):
        records = [random_record(game, 3, seed, rules | {rule.name: it}) for it in rule.values]
        return all(record["moves"] == records[0]["moves"] for record in records)

    assert all(plays_alike(rule.moot_under, seed) for seed in range(3))
    assert not all(plays_alike({}, seed) for seed in range(10))
