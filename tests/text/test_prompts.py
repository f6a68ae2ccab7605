"""A prompt asks for what the legal moves allow. It is read here as a player would read it."""

import re
from itertools import islice

import pytest

from cardshed.engine.dice import seeded
from cardshed.engine.match import deal_match
from cardshed.games.narration import prompt
from tests.support.learn import random_lines, random_rulebook
from tests.support.scenes import shiesta, swap

ORDER = ["2", "3", "4", "5", "6", "7", "8", "9", "10", "J", "Q", "K", "A"]
FACES = {"jack": "J", "queen": "Q", "king": "K", "ace": "A"}


def asked(match, seat=0, lang="en"):
    names = [f"P{seat}" for seat in range(match.state.players)]
    return prompt(match.view(seat), match.legal_moves(seat), names, seat, lang)


def draws_a_card(match, seat):
    twin = match.copy()
    twin.play_move(seat, "draw")
    return twin.chance_is_due() or len(twin.view(seat)["hand"]) > len(match.view(seat)["hand"])


def swap_claims(match, seat):
    legal, view = match.legal_moves(seat), match.view(seat)
    cards = {move[5:] for move in legal if move.startswith("play")}
    verbs = {move.split()[0] for move in legal}
    of_colour = any(card.startswith(str(view["colour"])) for card in cards)
    kinds = {card.split("-")[-1] for card in cards}

    def play(holds):
        return lambda *words: holds(*words[:-1]) and bool(words[-1]) == ("draw" in legal)

    turn, or_draw = "Your turn: play ", "(, or draw)?"
    return {
        f"{turn}(\\w+){or_draw}": play(lambda colour: colour == view["colour"] and of_colour),
        f"{turn}a Swap{or_draw}": play(lambda: cards == {"swap"}),
        f"{turn}a Switch Color{or_draw}": play(lambda: kinds == {"switch"} and not of_colour),
        f"{turn}a Swap or a Switch Color{or_draw}": play(
            lambda: kinds == {"swap", "switch"} and not of_colour
        ),
        "Nothing fits: draw a card": lambda: legal == ["draw"] and draws_a_card(match, seat),
        "Nothing fits and nothing to draw: pass": lambda: (
            legal == ["draw"] and not draws_a_card(match, seat)
        ),
        "It fits: play the card you drew": lambda: len(legal) == len(cards) == 1,
        "Choose whom to swap hands with": lambda: verbs == {"with"},
        "Choose a colour": lambda: verbs == {"colour"} and len(legal) == 4,
        "Choose a new colour": lambda: verbs == {"colour"} and len(legal) == 3,
        r"Pass the hands left or right\?": lambda: verbs == {"pass"},
    }


def shiesta_claims(match, seat):
    legal, view = match.legal_moves(seat), match.view(seat)
    verbs = {move.split()[0] for move in legal}
    ranks = {move.split()[1][:-1] for move in legal if move.startswith("play")}
    held = {card[:-1] for card in view["hand"] or view["up"][seat]}

    def fits(word, compare):
        """That is the card to beat, and a card such as is asked for can go."""
        top = FACES.get(word, word)
        return top == view["to_beat"] and any(
            compare(ORDER.index(rank), ORDER.index(top)) for rank in ranks
        )

    def picks_up(move):
        twin = match.copy()
        twin.play_move(seat, move)
        return sorted(twin.view(seat)["hand"]) == sorted(view["pile"] + move.split()[1:])

    return {
        "Put your best cards face up": lambda: verbs == {"exchange", "ready"},
        "Say that you are ready": lambda: legal == ["ready"],
        r"Your turn: open with an? (\w+)": lambda word: ranks == {FACES.get(word, word)},
        "Your turn: play any card": lambda: ranks == held,
        "Your turn: start a new pile": lambda: ranks and not view["pile"],
        r"Your turn: beat an? (\w+)": lambda word: fits(word, int.__gt__),
        r"Your turn: match or beat an? (\w+)": lambda word: fits(word, int.__ge__),
        "Your turn: go lower than (7)": lambda word: fits(word, int.__lt__),
        r"Your turn: play an? (\w+) or lower": lambda word: fits(word, int.__le__),
        "Pick up a card with the pile": lambda: (
            verbs == {"play"} and ranks == held and all(map(picks_up, legal))
        ),
        "Your turn: play a special card": lambda: ranks and ranks <= match.rulebook.marks.keys(),
        "Your turn: turn over a card": lambda: "flip" in verbs,
        "Nothing fits: pick up the pile": lambda: legal == ["pickup"],
    }


CLAIMS = {"swap": swap_claims, "shiesta": shiesta_claims}


def checked(match, seat):
    """The pattern of the seat's prompt, whose claim has been found true."""
    sentence = asked(match, seat)
    for pattern, holds in CLAIMS[match.rulebook.name](match, seat).items():
        if found := re.fullmatch(pattern, sentence):
            assert holds(*found.groups()), (sentence, match.record())
            return pattern
    raise AssertionError(f"nothing says what “{sentence}” claims")


def all_exchanges_made():
    match = shiesta("4C", up="5C | 6D | 7D", phase="exchange")
    while len(legal := match.legal_moves(0)) > 1:
        match.play_move(0, next(move for move in legal if move != "ready"))
    return match


@pytest.mark.parametrize(
    ("game", "rare"), [("swap", lambda: swap("blue blue")), ("shiesta", all_exchanges_made)]
)
def test_every_prompt_is_true_of_the_legal_moves_under_random_house_rules(game, rare):
    met = {checked(rare(), 0)}
    for seed in range(30):
        book = random_rulebook(game, seed)
        counts = range(book.fewest_players, book.most_players + 1)
        match = deal_match(book, counts[seed % len(counts)], seeded(seed))
        for line in islice(random_lines(match, seed), 250):
            if not match.chance_is_due():
                met.add(checked(match, int(line.split()[0])))
            match.play(line)
    assert met == CLAIMS[game](match, 0).keys()


@pytest.mark.parametrize(
    ("match", "english", "punjabi"),
    [
        (swap("swap blue"), "Your turn: play a Swap", "ਤੁਹਾਡੀ ਵਾਰੀ: ਸਵੈਪ ਖੇਡੋ"),
        (swap("swap red"), "Your turn: play red", "ਤੁਹਾਡੀ ਵਾਰੀ: ਲਾਲ ਖੇਡੋ"),
        (
            shiesta("2C 5C", pile="AH"),
            "Your turn: play a special card",
            "ਤੁਹਾਡੀ ਵਾਰੀ: ਕੋਈ ਖ਼ਾਸ ਪੱਤਾ ਖੇਡੋ",
        ),
        (shiesta("KC 5C", pile="QH"), "Your turn: beat a queen", "ਤੁਹਾਡੀ ਵਾਰੀ: ਬੇਗੀ ਕੱਟੋ"),
    ],
)
def test_a_prompt_names_what_can_be_played(match, english, punjabi):
    assert (asked(match), asked(match, lang="pa")) == (english, punjabi)
