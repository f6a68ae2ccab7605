"""A game needs no layout of its own, and a small one adds to every drawing of it."""

import pytest

from cardshed import Game
from cardshed.games.shiesta import layout
from cardshed.text.layout import Face, Fact, Layout
from tests.support.terminal import cardshed, save_scene, saved_records, shiesta

SCENE = shiesta("4H 9H 9S|5C 6C|5D 6D", "8C")


class WithFacts(Layout):
    def facts(self, view):
        return [Fact("first fact", "Beside", Face("it")), Fact("second fact", "below")]


@pytest.mark.parametrize(("typed", "move"), [("9♠", "play 9S"), ("play 9h 9s", "play 9H 9S")])
def test_the_default_shows_the_table_and_reads_the_record_notation(data, monkeypatch, typed, move):
    monkeypatch.delattr(layout, "LAYOUT")
    path = save_scene(data, SCENE)
    shown = " ".join(cardshed("play", "--resume", typed=f"{typed}\n").stdout.split())
    assert "▶ You 3 ▒▒▒ Mango 2 ▒▒ Laddu 2 ▒▒ Pile (1): [8♣] 0 left to draw Your hand" in shown
    assert "│ 4♥ ││ 9♥ 9♠ │" in shown
    assert saved_records(data)[0]["moves"][0] == f"0 {move}"
    assert "  Seat 0: in hand 4H 9H 9S\n" in cardshed("replay", path).stdout
    assert "pile 8C | 0 to draw\n> Seat 0  hand 4H 9H 9S\n" in str(Game.from_record(SCENE))


def test_facts_reach_both_the_terminal_and_print(data, monkeypatch):
    monkeypatch.setattr(layout, "LAYOUT", WithFacts)
    save_scene(data, SCENE)
    assert "[8♣]   Beside [it]\n  0 left to draw · below\n" in cardshed("play", "--resume").stdout
    assert "pile 8C | first fact | 0 to draw | second fact\n" in str(Game.from_record(SCENE))


@pytest.mark.parametrize(("pile", "told"), [("KS 5C 5D 5H 5S", True), ("KD 5C KS", False)])
def test_the_card_under_see_through_ones_is_named(data, pile, told):
    save_scene(data, shiesta("4H 2H|6C|6D", pile, mirror="5"))
    assert ("The card that counts: [K♠]" in cardshed("play", "--resume").stdout) == told
