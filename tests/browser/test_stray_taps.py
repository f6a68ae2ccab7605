"""A tap does what it was meant to, or nothing."""

import re
import time

import pytest
from playwright.sync_api import expect

from tests.support.playing import WIRETAP, card, expect_prompt, press, running, until
from tests.support.staging import shiesta, swap

RACE = swap(["blue blue", "red-slap red green", "green green"], turn=1)


def sent(page):
    return page.evaluate("sent.flatMap((it) => it.move ?? (it.type === 'slap' ? 'slap' : []))")


def tap_again(page, control, gap, between=lambda: None):
    """Two taps on one spot, stamped `gap` seconds apart however long the machine takes."""
    until(page, f"performance.now() > {gap * 1000 + 100}")  # no stamp can precede the page
    box, mouse, now = control.bounding_box(), page.context.new_cdp_session(page), time.time()
    spot = {"x": box["x"] + box["width"] / 2, "y": box["y"] + box["height"] / 2}

    def tap(stamp):
        for kind in ("mousePressed", "mouseReleased"):
            event = {"type": kind, "button": "left", "clickCount": 1, "timestamp": stamp}
            mouse.send("Input.dispatchMouseEvent", event | spot)

    tap(now - gap)
    between()
    tap(now)


def test_a_double_tap_plays_one_card_when_the_turn_comes_straight_back(visit, stage):
    start = shiesta(["10C", "5C", "6C"], pile="9H", draw="4D 4H 4S")
    for gap, lifted in ((0.2, 0), (0.9, 1)):
        table = stage(start, {"burn_replays": True, "hand": 3})
        page = table.open(visit, 0, before=running(WIRETAP))
        new_hand = expect(page.locator(".usable[data-kind='4']"))
        tap_again(page, card(page, "10C"), gap, new_hand.to_be_visible)
        assert (sent(page), page.locator(".picked").count()) == (["play 10C"], lifted)


def test_a_double_tap_in_a_lesson_skips_no_scene(visit):
    page = visit("/learn/swap")
    card(page, "red").tap()
    expect(page.locator("#next")).to_be_visible()
    page.evaluate("document.querySelector('#skip').addEventListener('click', () => hit = true)")
    tap_again(page, page.locator("#next"), 0.2, expect(page.locator("#skip")).to_be_visible)
    assert page.evaluate("[hit, location.hash]") == [True, "#2"]


def test_a_lifted_set_is_put_back_and_a_hint_gives_way_to_another_choice(visit, stage):
    table = stage(shiesta(["5C 5D 9C 9D", "6C", "8C"], pile="4C"), {"may_pick_up": True})
    page = table.open(visit, 0, before=running(WIRETAP))
    pile, pick_up = page.locator("[data-zone=pile]"), page.locator("[data-move=pickup]")
    for put_back in (lambda: tap_again(page, pile, 0.2), lambda: page.keyboard.press("Escape")):
        card(page, "5C").click()
        expect(pick_up).to_have_count(0)
        put_back()
        expect(pick_up).to_be_visible()
        expect(page.locator(".picked")).to_have_count(0)

    press(page, "Hint")
    expect(page.get_by_role("log")).to_contain_text("Suggested: ")
    page.locator(".stack:not(.lifted)").first.click()
    expect(page.locator(".lifted")).to_have_count(0)
    assert sent(page) == []


def test_on_ones_turn_neither_the_draw_pile_nor_space_on_a_card_is_a_slap(visit, stage):
    table = stage(swap(["red blue", "green"], draw="green"))
    page = table.open(visit, 0, before=running(WIRETAP))
    page.locator(".deck").tap()
    expect(page.locator(".bubble")).to_contain_text("You cannot draw now. Your turn: play red")
    card(page, "red").press("Space")
    expect_prompt(page, "ਗੁਰਪ੍ਰੀਤ")
    assert sent(page) == ["play red"]


@pytest.mark.parametrize("way", ["the gold prompt", "Space on a card"])
def test_in_a_race_it_is_a_slap(visit, stage, way):
    table = stage(RACE)
    page = table.open(visit, 0)
    owner, slow = table.client(1), table.client(2)
    owner.move("play red-slap")
    expect(page.locator(".prompt.urgent")).to_be_visible()
    if way == "the gold prompt":
        page.locator(".prompt").tap()
    else:
        card(page, "blue").press("Space")
    version = slow.until_state(lambda state: state["race"])["version"]
    slow.send("slap", version=version, reaction_ms=29_990)
    race, outcome = slow.until_state(lambda state: state["events"][1:])["events"]
    assert (race["loser"], outcome["type"]) == (2, "slap")
    expect(page.locator(".news")).to_have_text(re.compile(r"^Sam came last.*29\.99"))
