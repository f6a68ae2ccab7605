"""What is told is what happened, with names as they were written and with Punjabi's agreement."""

import re

import pytest

from cardshed.engine.refusal import BadRules, MessageId, Refusal
from cardshed.games.narration import tell, tell_openly
from cardshed.games.registry import GAMES, rulebook
from cardshed.text.catalogue import LANGUAGES, explain, say
from tests.support.scenes import play, shiesta, swap

NAMES = ["Ann", "Bob", "Cy", "Dee"]


def told(match, events, reader=None, lang="en", **known):
    game, names = match.rulebook.name, NAMES[: match.state.players]
    seen = (event.facts_for(reader) | known for event in events)
    return [text for event in seen if (text := tell(game, event, names, reader, lang))]


@pytest.mark.parametrize(
    ("players", "known", "sentence"),
    [
        (3, {"raced": True}, "Bob came last and took a card from Ann."),
        (3, {"raced": False}, "By lot, Bob had to take a card from Ann."),
        (2, {"raced": False}, "Bob had to take a card from Ann."),
        (3, {}, "Bob had to take a card from Ann."),
    ],
)
def test_a_slap_is_told_as_it_was_settled(players, known, sentence):
    match = swap("red-slap blue blue", players=players)
    events = play(match, "play red-slap", "* slap 1 blue")
    assert told(match, events, **known)[-1] == sentence


@pytest.mark.parametrize(("slap", "start"), [("race", "Bob had to"), ("lot", "By lot, Bob")])
def test_a_record_tells_of_a_slap_only_what_its_rules_show(slap, start):
    match = swap("red-slap blue blue", slap=slap)
    events = play(match, "play red-slap", "* slap 1 blue")
    assert tell_openly(match.rulebook, events, NAMES[:3], "en")[-1].startswith(start)


@pytest.mark.parametrize("lang", LANGUAGES)
@pytest.mark.parametrize("way", ["left", "right"])
def test_a_super_swap_names_whose_hand_each_player_got(way, lang):
    match = swap("red-super red | blue | green | purple")
    play(match, "play red-super")
    before = match.state.position()["hands"]
    events = play(match, f"pass {way}")
    for seat, hand in enumerate(match.state.position()["hands"]):
        (sentence,) = told(match, events, seat, lang)
        assert [name for name in NAMES if name in sentence] == [NAMES[before.index(hand)]]


def test_places_are_told_as_they_are_won_and_the_loser_is_named():
    match = shiesta("4C | 5C KC | 6C | 8C", play_on=True)
    events = play(match, "play 4C", "play 5C", "play 6C", "play 8C")
    assert [text for text in told(match, events, 2) if "played" not in text] == [
        "Ann is out of cards, in first place!",
        "You are out of cards, in second place!",
        "Places: 1. Ann, 2. Cy, 3. Dee, 4. Bob.",
        "Ann wins! Bob came last.",
    ]
    assert told(match, events, 1, "pa")[-1] == "Ann ਨੇ ਬਾਜ਼ੀ ਜਿੱਤ ਲਈ! ਆਖ਼ਰੀ ਨੰਬਰ ਤੁਹਾਡਾ ਰਿਹਾ।"


def test_nobody_is_last_in_a_game_that_ends_with_its_winner():
    match = shiesta("4C | 5C", players=2, heads_up=True)
    assert told(match, play(match, "play 4C"))[-1] == "Ann wins!"


@pytest.mark.parametrize(
    ("cards", "sentence"),
    [
        ("QC", "ਤੁਸੀਂ ਬੇਗੀ ਖੇਡੀ।"),
        ("2C 2H", "ਤੁਸੀਂ ਦੋ ਦੁੱਕੀਆਂ ਖੇਡੀਆਂ।"),
        ("9C", "ਤੁਸੀਂ ਨਹਿਲਾ ਖੇਡਿਆ।"),
        ("AC AH", "ਤੁਸੀਂ ਦੋ ਯੱਕੇ ਖੇਡੇ।"),
    ],
)
def test_a_punjabi_verb_agrees_with_the_cards(cards, sentence):
    match = shiesta(f"{cards} 5C")
    assert told(match, play(match, f"play {cards}"), 0, "pa") == [sentence]


@pytest.mark.parametrize("lang", LANGUAGES)
@pytest.mark.parametrize("name", ["de Souza", "ßabine", "{0}", "{ $who }", "a}{b", "ਜੀਤ", "%s"])
def test_a_name_is_never_altered(name, lang):
    assert explain(Refusal("wait-turn", name=name), lang).startswith(name)
    swapped = say(lang, "swap-swap", name=name, other=name, who="other", whom="other")
    assert swapped.count(name) == 2


def test_our_own_words_take_a_capital_at_the_start_of_a_refusal():
    nine = MessageId("a-rank-9")
    refusal = Refusal("refuse-shiesta-does-not-beat", rank=nine, top=nine)
    assert explain(refusal) == "A 9 does not beat a 9."


@pytest.mark.parametrize("lang", LANGUAGES)
def test_a_table_that_cannot_be_seated_is_told_so_without_flag_names(lang):
    sentences = []
    for game, rules in [*((game, {}) for game in GAMES), ("shiesta", {"hand": 5})]:
        for players in range(1, 13):
            try:
                rulebook(game, rules).check_players(players)
            except BadRules as refusal:
                sentences.append(explain(refusal, lang))
    assert sentences
    assert not re.search("[_=]", "".join(sentences))
