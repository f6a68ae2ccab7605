"""House rules in plain words, from each game's declaration.

A rule's title is the message `rule-<game>-<name>`. Each of its values has a sentence,
`rule-<game>-<name>-<value>`; numbers share `rule-<game>-<name>-number`, and ranks `-rank`.
A sentence may select on any rule's value, which is `any` where the others are still to be chosen.
"""

from cardshed.engine import house_rules
from cardshed.engine.event import Json
from cardshed.engine.house_rules import Rules, Value, spell
from cardshed.engine.manifest import Manifest
from cardshed.engine.refusal import MessageId
from cardshed.engine.rulebook import Rulebook
from cardshed.text.catalogue import DEFAULT_LANGUAGE, capitalised, has_message, say


def describe(game: str, manifest: Manifest, lang: str) -> Json:
    """Everything that a host can choose for a game."""
    undecided: Rules = {rule.name: "any" for rule in manifest.rules}
    return {
        "rules": [
            {
                "name": rule.name,
                "title": say(lang, f"rule-{game}-{rule.name}"),
                "default": rule.default,
                "moot_under": rule.moot_under or None,
                "values": [
                    {"value": value, "text": sentence(game, rule.name, value, lang, undecided)}
                    for value in rule.values
                ],
            }
            for rule in manifest.rules
        ],
        "presets": [
            {
                "name": name,
                "title": say(lang, f"preset-{game}-{name}"),
                "text": say(lang, f"preset-{game}-{name}-text"),
                "rules": house_rules.differences(manifest.rules, rules),
            }
            for name, rules in manifest.presets.items()
        ],
    }


def differences(rulebook: Rulebook, lang: str) -> list[str]:
    """A sentence for each rule that is not at its default, and is in force."""
    rules, game = rulebook.effective_rules, rulebook.name
    return [sentence(game, name, value, lang, rulebook.values) for name, value in rules.items()]


def selectors(rules: Rules) -> dict[str, str | int]:
    """Rules as facts for a message to select on."""
    spelt = {name: spell(value) for name, value in rules.items()}
    return {name: int(value) if value.isdecimal() else value for name, value in spelt.items()}


def sentence(game: str, rule: str, value: Value, lang: str, rules: Rules) -> str:
    """`rules` has every rule's value."""
    if type(value) is int:
        return say(lang, f"rule-{game}-{rule}-number", number=value)
    if has_message(DEFAULT_LANGUAGE, f"a-rank-{value}"):
        return capitalised(say(lang, f"rule-{game}-{rule}-rank", rank=MessageId(f"a-rank-{value}")))
    return say(lang, f"rule-{game}-{rule}-{spell(value)}", **selectors(rules))
