"""Whole games can be told, from every seat, in every language."""

import pytest

from cardshed.engine.dice import seeded
from cardshed.engine.match import deal_match
from cardshed.games.narration import prompt, tell
from cardshed.games.registry import GAMES
from cardshed.text.catalogue import LANGUAGES, explain
from tests.support.learn import random_lines, random_rulebook

NAMES = ["Asha", "ਗੁਰਪ੍ਰੀਤ", "{ $who }", "<b>Sam</b>"]
TOLD = {
    "shiesta": {
        *("exchange", "ready", "open", "play", "flip", "pickup", "burn", "reverse", "skip"),
        *("out", "end"),
    },
    "swap": {"play", "draw", "colour", "swap", "pass", "slap", "end"},
}


def sentences_of_a_game(game, seed, lang):
    """Each sentence with its kind: an event's type, `prompt` or `refusal`."""
    book = random_rulebook(game, seed)
    match = deal_match(book, 3 + seed % 2, seeded(seed))
    readers = [None, *range(match.state.players)]
    for line in random_lines(match, seed):
        for reader in readers:
            legal = [] if reader is None else match.legal_moves(reader)
            yield "prompt", prompt(match.view(reader), legal, NAMES, reader, lang)
            if legal:
                for refusal in match.blocked_cards(reader).values():
                    yield "refusal", explain(refusal, lang)
        for event in match.narrate(line):
            for reader in readers:
                sentence = tell(game, event.facts_for(reader), NAMES, reader, lang)
                if sentence is not None:
                    yield event.public["type"], sentence


@pytest.mark.parametrize("lang", LANGUAGES)
@pytest.mark.parametrize("game", GAMES)
def test_every_event_prompt_and_refusal_forms_under_random_house_rules(game, lang):
    said = {pair for seed in range(6) for pair in sentences_of_a_game(game, seed, lang)}
    assert {kind for kind, _ in said} >= TOLD[game] | {"prompt", "refusal"}
    for _, sentence in said:
        assert sentence == " ".join(sentence.split())
        assert "{" not in sentence.replace(NAMES[2], "")
    assert all(any(name in sentence for _, sentence in said) for name in NAMES)
