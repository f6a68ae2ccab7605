"""The board under the house rules that give powers."""

import re

import pytest
from playwright.sync_api import expect

from tests.support.playing import card, expect_prompt, join, press
from tests.support.staging import shiesta


def test_marks_follow_the_rules_and_cards_are_taken_up_with_the_pile(visit, stage):
    start = shiesta(["", "4C", "6C"], up={0: "5C 5D 9H"}, down={0: "AC AD AH"}, pile="JS KS")
    page = stage(start, {"take_up": True, "reverse": "9"}).open(visit, 0)
    expect(card(page, "9H")).to_have_accessible_name("9 of hearts (changes the direction)")
    expect(card(page, "9H").locator(".mark use")).to_have_attribute("href", "#icon-reverse")
    expect_prompt(page, "Pick up a card with the pile")
    expect(page.get_by_role("button", name="Pick up the pile")).to_have_count(0)
    page.locator(".pile").tap()
    expect(page.get_by_text("you pick up a face-up card with the pile").first).to_be_visible()

    card(page, "5D").tap()
    press(page, "Pick up 2")
    expect(page.locator(".hand [data-kind]")).to_have_count(3)
    expect(page.locator(".own-row [data-card]")).to_have_count(1)
    expect(page.locator(".news")).to_contain_text("took two 5s with the pile")


@pytest.mark.parametrize("on_top", ["5C", "5C 5D", "3C 3D 5C 5D 5H"])
def test_the_card_under_any_number_of_see_through_ones_is_in_sight(visit, stage, on_top):
    start = shiesta(["", "4C", "6C"], down={0: "AC AD AH"}, pile=f"8C JS KS {on_top}")
    page = stage(start, {"three": "mirror", "mirror": "5"}).open(visit, 0)
    expect(page.locator(".pile")).to_have_accessible_name(re.compile("king of spades"))
    layers = page.locator(".pile .layer").all()
    king = layers[-1 - min(len(on_top.split()), 3)].bounding_box()
    on_it = min(it.bounding_box()["x"] for it in layers[-min(len(on_top.split()), 3) :])
    assert on_it - king["x"] > king["width"] / 3


def test_the_rules_at_a_table_say_who_takes_the_youngests_place(visit, server):
    page = join(visit(f"/t/{server.new_table('shiesta')}"), "Asha")
    press(page, "Table settings")
    page.get_by_role("radio", name="Loser").tap()
    press(page, "Close")
    press(page, "Rules")
    expect(page.locator(".rules-holder")).to_contain_text("loser takes the youngest’s place")
