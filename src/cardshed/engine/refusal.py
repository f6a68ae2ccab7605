"""Why the engine says no, as typed reasons that the catalogue puts into words."""

from enum import StrEnum


class Reason(StrEnum):
    """Each value is the id of a message in the catalogue."""


class MessageId(str):
    """A fact that is itself a message, such as the name of a card, to be put into words."""


class Why(Reason):
    """The reasons that every game shares."""

    UNREADABLE_MOVE = "refuse-unreadable-move"
    UNKNOWN_CARD = "refuse-unknown-card"
    NO_SEAT_NAMED = "refuse-no-seat-named"
    NO_SUCH_SEAT = "refuse-no-such-seat"
    GAME_OVER = "refuse-game-over"
    NOT_YOUR_TURN = "refuse-not-your-turn"
    NO_CHANCE_DUE = "refuse-no-chance-due"
    MUST_PLAY = "refuse-must-play"

    UNKNOWN_GAME = "refuse-unknown-game"
    UNKNOWN_RULE = "refuse-unknown-rule"
    RULE_OF_OTHER_GAME = "refuse-rule-of-other-game"
    BAD_RULE_VALUE = "refuse-bad-rule-value"
    UNKNOWN_PRESET = "refuse-unknown-preset"
    NO_JOKERS = "refuse-no-jokers"
    NO_PLAY_OUT_OF_TURN = "refuse-no-play-out-of-turn"
    NO_HOUSE_RULES = "refuse-no-house-rules"
    NO_PRESETS = "refuse-no-presets"
    TOO_FEW_PLAYERS = "refuse-too-few-players"
    TOO_MANY_PLAYERS = "refuse-too-many-players"

    MALFORMED_POSITION = "refuse-malformed-position"
    TOO_MANY_COPIES = "refuse-too-many-copies"
    EMPTY_SEAT = "refuse-empty-seat"


class Refusal(Exception):
    """Why something will not be done: a message's id, and its facts. Nothing has changed."""

    def __init__(self, reason: str, **facts: str | int) -> None:
        super().__init__(reason, facts)
        self.reason = reason
        self.facts = facts

    def __reduce__(self) -> tuple[object, ...]:
        return type(self), (self.reason,), {"facts": self.facts}


class Unreadable(Refusal):
    """Text that is not a move in this game at all."""


class Illegal(Refusal):
    """A move that the rules do not allow here."""


class BadRules(Refusal):
    """A game, house rule or number of players that cannot be played."""


class BadPosition(Refusal):
    """A start position that no game could reach."""


def game_title(game: str) -> MessageId:
    return MessageId(f"game-{game}")


def as_text(given: object) -> str:
    """As `str`, which itself fails on a number that is too long or a list nested too deep."""
    try:
        return str(given)
    except (ValueError, RecursionError):
        return "…"


def excerpt(text: object) -> str:
    """Someone's input, made short and harmless enough to quote in a message."""
    shown = as_text(text)
    shown = shown if len(shown) <= 40 else shown[:39] + "…"
    return "".join(char if char.isprintable() else "\N{REPLACEMENT CHARACTER}" for char in shown)
