"""Each thing that a rules page says of what goes on what is tried on the engine."""

import re
from functools import cache

import pytest

from cardshed.games.registry import rulebook
from cardshed.games.rules_page import rules_page
from tests.support.random_games import tables
from tests.support.scenes import legal, shiesta, swap

ORDER = ["2", "3", "4", "5", "6", "7", "8", "9", "10", "jack", "queen", "king", "ace"]
CARD = r"[Aa]n? (\d+|jack|queen|king|ace)"
SPEAKS_OF_FITTING = r"\bgo(es)? (only )?on (an?|any)\b|\bfollow\b|\bbeat\b|\b(high|low)er\b"
RULES = [
    *{str(rules): rules for _, rules in tables("shiesta")}.values(),
    *({"lower": rank, "ten_on_seven": False} for rank in ("5", "Q")),
]


def written(rank, suit):
    return (rank if rank.isdigit() else rank[0].upper()) + suit


class Page:
    """The page's sentences, and what the engine really lets go on a pile."""

    def __init__(self, rules):
        sections = rules_page(rulebook("shiesta", rules), "en")
        self.paragraphs = [it.text for section in sections for it in section.paragraphs]
        self.rules, self.on = rules, cache(self._on)
        self.normal = self._listed("The normal cards")
        self.special = self._listed("The special cards")
        self.tops = [rank for rank in ORDER if self._stays_to_be_beaten(rank)]

    def _listed(self, start):
        (text,) = (text for text in self.paragraphs if text.startswith(start))
        return [word for word in re.findall(r"\w+", text) if word in ORDER]

    def _on(self, *pile):
        hand = {written(rank, "H"): rank for rank in ORDER}
        pile = " ".join(written(rank, "C") for rank in pile)
        moves = legal(shiesta(" ".join(hand), pile=pile, rules=self.rules))
        return {hand[move.split()[1]] for move in moves if move != "pickup"}

    def _stays_to_be_beaten(self, rank):
        game = shiesta(f"{written(rank, 'H')} 2D", pile="2C", rules=self.rules)
        game.play(f"0 play {written(rank, 'H')}")
        return game.view(None)["to_beat"] == written(rank, "")

    def under(self, rank):
        return {top for top in self.tops if rank in self.on(top)}

    def normal_on(self, top):
        return [rank for rank in self.normal if rank in self.on(top)]

    def normal_cards_rise(self, step):
        pairs = enumerate(self.normal)
        return all(self.normal_on(top) == self.normal[at + step :] for at, top in pairs)

    def goes_only_on(self, rank, limit, also, never):
        return self.under(rank) == ({*up_to(limit), also} - {never}) & {*self.tops}

    def claims(self, subject):
        """Whether each kind of sentence is true, in a paragraph about the rank `subject`."""
        on, everything = self.on, {*self.tops}
        return {
            "A normal card must be higher than the top card": lambda: self.normal_cards_rise(1),
            "A normal card must match or beat the top card": lambda: self.normal_cards_rise(0),
            f"{CARD} goes on {CARD}, but {CARD} does not": lambda rank, top, other: (
                rank in on(top) and other not in on(top)
            ),
            f"{CARD} can go on {CARD}": lambda rank, top: rank in on(top),
            f"Any card can go on {CARD}": lambda top: on(top) == {*ORDER},
            f"goes on any card(?: but {CARD}(?: or {CARD})?)?": lambda *barred: (
                self.under(subject) == everything - {*barred}
            ),
            "the card under it is still the one to beat": lambda: all(
                on(top, subject) == on(top) for top in self.tops
            ),
            f"{CARD} goes only on {CARD} or lower(?:, or on {CARD}|, and not on {CARD})?": (
                self.goes_only_on
            ),
            "must play lower than (7)": lambda limit: (
                self.normal_on(subject) == [it for it in up_to(limit)[:-1] if it in self.normal]
            ),
            f"must play {CARD} or lower": lambda limit: (
                self.normal_on(subject) == [it for it in up_to(limit) if it in self.normal]
                and limit in on(subject)
            ),
            rf"These special cards can follow {CARD}: (.*)\.": lambda top, ranks: (
                on(top) & {*self.special} == {*re.split(", | and ", ranks)}
            ),
            f"{CARD} cannot follow {CARD}": lambda rank, top: rank not in on(top),
        }


def up_to(rank):
    return ORDER[: ORDER.index(rank) + 1]


@pytest.mark.parametrize("rules", RULES)
def test_each_goes_on_of_shiesta_is_true(rules):
    page, subjects = Page(rules), set()
    assert sorted(page.normal + page.special) == sorted(ORDER)
    for text in page.paragraphs:
        subject, unread = found[1] if (found := re.match(CARD, text)) else None, text
        for pattern, is_true in page.claims(subject).items():
            if said := re.search(pattern, text):
                assert is_true(*said.groups()), text
                unread = unread.replace(said[0], "")
                subjects.add(subject)
        assert not re.search(SPEAKS_OF_FITTING, unread), f"no check reads this: {text}"
    assert subjects >= {*page.special}


@pytest.mark.parametrize("switch_wild", [False, True])
def test_each_goes_on_of_swap_is_true(switch_wild):
    cards = {"Swap": "swap", "Switch Color": "red-switch", "Super Swap": "red-super"}
    cards["Slap"] = "red-slap"
    kinds = ["swap", "red", "red-slap", "red-super", "blue", "blue-slap"]
    tops = [(top, top.split("-")[0].replace("swap", "blue")) for top in kinds]
    tops += [("swap", "red"), ("blue-switch", "red"), ("red-switch", "blue")]
    sections = rules_page(rulebook("swap", {"switch_wild": switch_wild}), "en")
    text = " ".join(it.text for section in sections for it in section.paragraphs)
    said = dict(re.findall(r"A ([\w ]+) goes (on any|only on its own colour)", text))
    assert said.keys() == cards.keys()
    for name, where in said.items():
        for top, colour in tops:
            game = swap(f"{cards[name]} green", pile=top, colour=colour, switch_wild=switch_wild)
            fits = f"play {cards[name]}" in legal(game)
            assert fits == (where == "on any" or colour == "red"), (name, top, colour)
