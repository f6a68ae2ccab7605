"""The reasons for a refusal that only Crazy Eights has. `text/en.ftl` has their sentences."""

from cardshed.engine.refusal import Reason


class EightsWhy(Reason):
    NAME_A_SUIT = "refuse-crazy_eights-name-a-suit"
    NO_SUIT_TO_NAME = "refuse-crazy_eights-no-suit-to-name"
    NOT_HELD = "refuse-crazy_eights-not-held"
    NO_MATCH = "refuse-crazy_eights-no-match"
    NOTHING_TO_DRAW = "refuse-crazy_eights-nothing-to-draw"
    DRAWN_ENOUGH = "refuse-crazy_eights-drawn-enough"
    TOO_SOON_TO_PASS = "refuse-crazy_eights-too-soon-to-pass"

    WRONG_SUIT = "refuse-crazy_eights-wrong-suit"
