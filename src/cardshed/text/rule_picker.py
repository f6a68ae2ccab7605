"""How a game lays out its house rules in the lobby, as `PICKER` in its `picker.py`.

A rule that it does not place is listed at the end, so a game needs no picker at all.
"""

from collections.abc import Mapping
from dataclasses import dataclass, field

from cardshed.engine.event import Json
from cardshed.engine.house_rules import Value
from cardshed.engine.manifest import Manifest
from cardshed.engine.refusal import MessageId
from cardshed.text.catalogue import DEFAULT_LANGUAGE, message_ids, say
from cardshed.text.house_rules import describe


@dataclass(frozen=True)
class Power:
    """A rank has this power while `rule` is `value`. Setting it to `off` takes the power away.

    A rank that is newly given it also gets the values in `alone`, so that it does nothing more.
    """

    mark: str
    rule: str
    value: Value
    off: Value
    alone: Mapping[str, Value] = field(default_factory=dict)


@dataclass(frozen=True)
class Rank:
    """It has at most one of its `powers`. Where two have one mark, choosing it sets the first.

    With no `powers` it cannot be changed, and `picker-<game>-rank-<name>` says what it does.
    """

    name: str
    card: str  # the one that is drawn for it
    powers: tuple[Power, ...] = ()
    rules: tuple[str, ...] = ()  # further rules about this rank


@dataclass(frozen=True)
class Picker:
    ranks: tuple[Rank, ...] = ()
    # The rules under each heading, which is the message `picker-<game>-<heading>`.
    groups: Mapping[str, tuple[str, ...]] = field(default_factory=dict)


def describe_picker(game: str, manifest: Manifest, picker: Picker, lang: str) -> Json:
    """All that the page needs to show any choice of rules, and to change it."""
    marks = manifest.rulebook({}).marks
    return {
        **describe(game, manifest, lang),
        "ranks": [_rank(game, rank, marks.get(rank.name, ""), lang) for rank in picker.ranks],
        "groups": _groups(game, manifest, picker, lang),
        "words": {
            message.removeprefix("picker-ui-"): say(lang, message)
            for message in message_ids(DEFAULT_LANGUAGE)
            if message.startswith("picker-ui-")
        },
    }


def _rank(game: str, rank: Rank, usual_mark: str, lang: str) -> Json:
    name, a_rank = MessageId(f"rank-{rank.name}"), MessageId(f"a-rank-{rank.name}")
    fixed = not rank.powers
    return {
        "name": rank.name,
        "card": rank.card,
        "powers": [vars(power) for power in rank.powers],
        "rules": rank.rules,
        "fixed_mark": usual_mark if fixed else "",
        "spoken": say(lang, name),
        "title": say(lang, "picker-rank-title", rank=a_rank),
        "text": (
            say(lang, f"picker-{game}-rank-{rank.name}")
            if fixed
            else say(lang, "picker-rank-normal", rank=name)
        ),
        "holds": say(lang, "picker-rank-holds", rank=name),
        "lost": say(lang, "picker-rank-lost", rank=name),
    }


def _groups(game: str, manifest: Manifest, picker: Picker, lang: str) -> list[Json]:
    groups: list[Json] = [
        {"title": say(lang, f"picker-{game}-{heading}"), "rules": rules}
        for heading, rules in picker.groups.items()
    ]
    placed = {name for rules in picker.groups.values() for name in rules}
    for rank in picker.ranks:
        placed.update(rank.rules, (power.rule for power in rank.powers))
    if rest := [rule.name for rule in manifest.rules if rule.name not in placed]:
        groups.append({"title": say(lang, "picker-other-rules") if placed else "", "rules": rest})
    return groups
