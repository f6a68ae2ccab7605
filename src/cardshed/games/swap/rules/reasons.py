"""The reasons for a refusal that only SWAP! has."""

from cardshed.engine.refusal import Reason


class SwapWhy(Reason):
    NOT_HELD = "refuse-swap-not-held"
    WRONG_COLOUR = "refuse-swap-wrong-colour"
    MUST_PLAY_DRAWN = "refuse-swap-must-play-drawn"
    NOTHING_TO_DRAW = "refuse-swap-nothing-to-draw"
    PLAY_OR_DRAW = "refuse-swap-play-or-draw"
    CHOOSE_PLAYER = "refuse-swap-choose-player"
    CHOOSE_COLOUR = "refuse-swap-choose-colour"
    CHOOSE_WAY = "refuse-swap-choose-way"
    WITH_ANOTHER = "refuse-swap-with-another"
    MUST_CHANGE_COLOUR = "refuse-swap-must-change-colour"
    UNKNOWN_COLOUR = "refuse-swap-unknown-colour"
    SLAP_FIRST = "refuse-swap-slap-first"
    SHUFFLE_FIRST = "refuse-swap-shuffle-first"
    OWN_SLAP = "refuse-swap-own-slap"
    NOT_THERE_TO_TAKE = "refuse-swap-not-there-to-take"
    WRONG_SHUFFLE = "refuse-swap-wrong-shuffle"

    EMPTY_PILE = "refuse-swap-empty-pile"
    COLOUR_MISMATCH = "refuse-swap-colour-mismatch"
    COLOUR_MISSING = "refuse-swap-colour-missing"
