"""The fixed labels that come with a page, for its scripts to use."""

from functools import cache

from cardshed.games.shiesta.rules.cards import CARD_NAMES as SHIESTA_CARDS
from cardshed.games.swap.rules.cards import DECK, names
from cardshed.text.catalogue import DEFAULT_LANGUAGE, message_ids, say

_PREFIXES = ("ui-", "game-", "colour-")
# A script fills these in, so they cannot be selectors in a `ui-` message.
_BLANKS = {blank: f"{{{blank}}}" for blank in ("name", "other", "count", "what")}


@cache
def labels(lang: str) -> dict[str, str]:
    found = {
        message: say(lang, message, **_BLANKS)
        for message in message_ids(DEFAULT_LANGUAGE)
        if message.startswith(_PREFIXES)
    }
    for card in names(DECK):
        found[f"card-{card}"] = say(lang, f"card-{card}")
    for card in SHIESTA_CARDS:
        rank, suit = say(lang, f"rank-{card[:-1]}"), say(lang, f"suit-{card[-1]}")
        found[f"card-{card}"] = say(lang, "playing-card", rank=rank, suit=suit)
    return found
