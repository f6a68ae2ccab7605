"""How a game declares its house rules, and how a choice of them is checked."""

import re
from collections.abc import Mapping
from dataclasses import dataclass, field
from difflib import get_close_matches

from cardshed.engine.refusal import BadRules, Why, as_text, excerpt

Value = bool | int | str
Rules = dict[str, Value]

_SYNONYMS = {"yes": "true", "on": "true", "1": "true", "no": "false", "off": "false", "0": "false"}
# What people ask for that is left out on purpose, by the letters of its usual names.
LEFT_OUT = {
    Why.NO_JOKERS: "joker|jokr|ਜੋਕਰ",
    Why.NO_PLAY_OUT_OF_TURN: "(outof|off)turn|(jump|cut|butt|slap)(ing)?in|snap|interrupt|anytime",
}


@dataclass(frozen=True)
class Rule:
    """One house rule. Its words are the catalogue's message `rule-<game>-<name>`."""

    name: str
    default: Value
    values: tuple[Value, ...] = (False, True)
    # It does nothing, and so is not shown, while all of these other rules have these values.
    moot_under: Rules = field(default_factory=dict)
    # Values that people may expect it to take, each with the reason that it does not.
    refused: dict[str, str] = field(default_factory=dict)
    # Other words for its values, in lower case.
    words: dict[str, str] = field(default_factory=dict)

    def read(self, given: object) -> Value:
        """The value meant by `given`, which may be the value itself or how one would type it."""
        typed = spell(given).strip().lower()
        typed = self.words.get(typed, typed)
        meant = _SYNONYMS.get(typed, typed)
        for value in self.values:
            if spell(value).lower() in (typed, meant) or (value, meant) == ("none", "false"):
                return value
        refuse_if_left_out(typed)
        facts = suggestion(typed, [spell(value) for value in self.values])
        numbers = [value for value in self.values if type(value) is int]
        if numbers and typed.isdecimal() and len(typed) < 10:
            closest = min(numbers, key=lambda number: abs(number - int(typed)))
            facts.update(near="yes", nearest=str(closest))
        reason = self.refused.get(typed, Why.BAD_RULE_VALUE)
        raise BadRules(reason, rule=self.name, given=excerpt(spell(given)), **facts)


def spell(value: object) -> str:
    """A value as it is written after `--rule NAME=`."""
    return str(value).lower() if isinstance(value, bool) else as_text(value)


def spell_rules(rules: Rules) -> str:
    return ", ".join(f"{name}={spell(value)}" for name, value in rules.items())


def tidied(typed: str) -> str:
    """A rule's name as it is declared, however it was typed."""
    return typed.strip().lower().replace("-", "_")


def suggestion(typed: str, known: list[str]) -> dict[str, str]:
    """The facts of a message that offers the `nearest` if one is `near`, or else all `known`."""
    close = get_close_matches(typed[:40], known, n=1, cutoff=0.7)
    return {"near": "yes" if close else "no", "nearest": "".join(close), "known": ", ".join(known)}


def refuse_if_left_out(typed: str) -> None:
    """For a rule, value or preset that does not exist: say so if it never will."""
    letters = re.sub(r"[-_ ]", "", typed[:40])
    for reason, names in LEFT_OUT.items():
        if re.search(names, letters):
            raise BadRules(reason)


def differences(declared: tuple[Rule, ...], chosen: Mapping[str, Value]) -> Rules:
    """The chosen values that are not the defaults, in the order of declaration."""
    return {
        rule.name: chosen[rule.name]
        for rule in declared
        if chosen.get(rule.name, rule.default) != rule.default
    }


def in_force(declared: tuple[Rule, ...], chosen: Mapping[str, Value]) -> Rules:
    """Every rule's value."""
    return {rule.name: chosen.get(rule.name, rule.default) for rule in declared}


def effective(declared: tuple[Rule, ...], chosen: Mapping[str, Value]) -> Rules:
    """The differences from the defaults, less those that other rules make moot."""
    values = in_force(declared, chosen).items()
    counting = [
        rule for rule in declared if not (rule.moot_under and rule.moot_under.items() <= values)
    ]
    return differences(tuple(counting), chosen)
