"""House rules in plain words, from each game's declaration.

A rule's title is the message `rule-<game>-<name>`. Each of its values has a sentence,
`rule-<game>-<name>-<value>`; numbers share `rule-<game>-<name>-number`.
"""

from cardshed.engine import house_rules
from cardshed.engine.event import Json
from cardshed.engine.house_rules import Value, spell
from cardshed.engine.manifest import Manifest
from cardshed.engine.rulebook import Rulebook
from cardshed.text.catalogue import say


def describe(game: str, manifest: Manifest, lang: str) -> Json:
    """Everything that a host can choose for a game."""
    return {
        "rules": [
            {
                "name": rule.name,
                "title": say(lang, f"rule-{game}-{rule.name}"),
                "default": rule.default,
                "moot_under": rule.moot_under or None,
                "values": [
                    {"value": value, "text": sentence(game, rule.name, value, lang)}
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
    rules = rulebook.effective_rules
    return [sentence(rulebook.name, name, value, lang) for name, value in rules.items()]


def sentence(game: str, rule: str, value: Value, lang: str) -> str:
    if type(value) is int:
        return say(lang, f"rule-{game}-{rule}-number", number=value)
    return say(lang, f"rule-{game}-{rule}-{spell(value)}")
