"""The reasons for a refusal that only Shiesta has."""

from cardshed.engine.refusal import Reason


class ShiestaWhy(Reason):
    STILL_EXCHANGING = "refuse-shiesta-still-exchanging"
    EXCHANGE_OVER = "refuse-shiesta-exchange-over"
    ALREADY_READY = "refuse-shiesta-already-ready"
    TOO_MANY_EXCHANGES = "refuse-shiesta-too-many-exchanges"
    NOT_IN_HAND = "refuse-shiesta-not-in-hand"
    NOT_FACE_UP = "refuse-shiesta-not-face-up"
    NAMED_TOO_OFTEN = "refuse-shiesta-named-too-often"
    HAND_FIRST = "refuse-shiesta-hand-first"
    FACE_UP_FIRST = "refuse-shiesta-face-up-first"
    MUST_FLIP = "refuse-shiesta-must-flip"
    NO_SUCH_FLIP = "refuse-shiesta-no-such-flip"
    MIXED_RANKS = "refuse-shiesta-mixed-ranks"
    SET_TOO_LARGE = "refuse-shiesta-set-too-large"
    NOTHING_TO_PICK_UP = "refuse-shiesta-nothing-to-pick-up"
    OPEN_WITH_LOWEST = "refuse-shiesta-open-with-lowest"
    START_WITH_NORMAL = "refuse-shiesta-start-with-normal"
    DOES_NOT_BEAT = "refuse-shiesta-does-not-beat"
    MUST_GO_LOWER = "refuse-shiesta-must-go-lower"
    SEVEN_TOO_LOW = "refuse-shiesta-seven-too-low"
    NO_TEN_ON_SEVEN = "refuse-shiesta-no-ten-on-seven"

    NEEDS_HEADS_UP = "refuse-shiesta-needs-heads-up"
    NEEDS_TWO_DECKS = "refuse-shiesta-needs-two-decks"
    NOT_ENOUGH_CARDS = "refuse-shiesta-not-enough-cards"

    UNEVEN_SEATS = "refuse-shiesta-uneven-seats"
    ROW_TOO_LONG = "refuse-shiesta-row-too-long"
    UNKNOWN_PHASE = "refuse-shiesta-unknown-phase"
    PILE_TOO_EARLY = "refuse-shiesta-pile-too-early"
    NEVER_STAYS = "refuse-shiesta-never-stays"
    FOUR_NEVER_STAY = "refuse-shiesta-four-never-stay"
