"""How a game declares its house rules, and how a choice of them is checked."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from difflib import SequenceMatcher

from cardshed.engine.refusal import BadRules, Why, as_text, excerpt

Value = bool | int | str
Rules = dict[str, Value]

_SYNONYMS = {"yes": "true", "on": "true", "1": "true", "no": "false", "off": "false", "0": "false"}


@dataclass(frozen=True)
class Rule:
    """One house rule. Its words are the catalogue's message `rule-<game>-<name>`."""

    name: str
    default: Value
    values: tuple[Value, ...] = (False, True)
    # It does nothing, and so is not shown, while all of these other rules have these values.
    moot_under: Rules = field(default_factory=dict)

    def read(self, given: object) -> Value:
        """The value meant by `given`, which may be the value itself or how one would type it."""
        typed = spell(given).strip().lower()
        for value in self.values:
            if spell(value) in (typed, _SYNONYMS.get(typed)):
                return value
        allowed = [spell(value) for value in self.values]
        raise BadRules(
            Why.BAD_RULE_VALUE,
            rule=self.name,
            given=excerpt(spell(given)),
            allowed=", ".join(allowed),
            nearest=self._nearest_value(typed),
        )

    def _nearest_value(self, typed: str) -> str:
        numbers = [value for value in self.values if type(value) is int]
        if numbers and typed.isdecimal() and len(typed) < 10:
            return str(min(numbers, key=lambda number: abs(number - int(typed))))
        return nearest(typed, map(spell, self.values))


def spell(value: object) -> str:
    """A value as it is written after `--rule NAME=`."""
    return str(value).lower() if isinstance(value, bool) else as_text(value)


def spell_rules(rules: Rules) -> str:
    return ", ".join(f"{name}={spell(value)}" for name, value in rules.items())


def nearest(typed: str, known: Iterable[str]) -> str:
    return max(known, key=lambda name: SequenceMatcher(None, typed[:40], name).ratio())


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
