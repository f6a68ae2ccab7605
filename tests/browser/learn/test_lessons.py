import re

import pytest
from playwright.sync_api import expect

from cardshed.text.catalogue import say
from tests.support.browser import SMALL_PHONE, axe_findings, overflow, small_targets


def card(name):
    return f'.usable[data-card="{name}"]'


def move(words):
    return f'.usable[data-move="{words}"]'


SLAP = ".racing .slap-target"

# Each scene's tasks, and what a child taps for each.
WALKS = {
    "shiesta": {
        "higher": {"higher": [card("JH")]},
        "set": {"set": ['.usable[data-kind="9"]', ".choices .primary"]},
        "stuck": {"stuck": [move("pickup")]},
        "two": {"two": [card("2H")]},
        "three": {"three": [card("3C")]},
        "seven": {"seven": [card("7D")]},
        "ten": {"ten": [card("10S")]},
        "exchange": {
            "exchange": [card("AH"), card("4H")],
            "ready": [move("ready")],
            "open": [card("4H")],
        },
        "rows": {"hand": [card("6D")], "up": [card("JH")], "down": [move("flip 0")]},
    },
    "swap": {
        "colour": {"colour": [card("red")]},
        "draw": {"draw": [move("draw")], "drawn": [card("blue")]},
        "switch": {"switch": [card("green-switch")], "switch-colour": [move("colour blue")]},
        "swap": {
            "swap": [card("swap")],
            "swap-with": [move("with 1")],
            "swap-colour": [move("colour red")],
        },
        "super": {"super": [card("purple-super")], "super-way": [move("pass left")]},
        "slap": {"watch": [card("red")], "slap": [SLAP]},
        "win": {"win": [card("green-slap")]},
    },
}


def expect_coach(page, lang, message):
    friends = {"name": say(lang, "lesson-friend-1"), "other": say(lang, "lesson-friend-2")}
    expect(page.locator(".prompt")).to_have_text(say(lang, f"lesson-{message}", **friends))


def tap(page, selector):
    page.locator(selector).tap()


def use_keys(page, selector):
    """Reach a control with the arrows, which needs the focus never to have been lost."""
    if selector == SLAP:
        page.keyboard.press("Space")
        return
    target = page.locator(selector)
    for _ in range(12):
        if target.evaluate("control => control === document.activeElement"):
            break
        assert page.evaluate("document.activeElement !== document.body")
        page.keyboard.press("ArrowRight")
    expect(target).to_be_focused()
    page.keyboard.press("Enter")


# An audit is slow, so each run has one, of a different kind of screen.
@pytest.mark.parametrize(
    ("game", "lang", "press", "audited"),
    [
        ("shiesta", "en", use_keys, "exchange"),
        ("shiesta", "pa", tap, "rows-done"),
        ("swap", "en", tap, "end"),
        ("swap", "pa", use_keys, "slap"),
    ],
)
def test_a_lesson_is_played_to_its_end_on_the_smallest_phone(visit, game, lang, press, audited):
    page = visit(f"/learn/{game}", SMALL_PHONE, lang)
    audits = {}

    def check(screen):
        assert overflow(page) + small_targets(page) == []
        if screen == audited:
            audits[screen] = axe_findings(page)

    for scene, tasks in WALKS[game].items():
        for task, controls in tasks.items():
            expect_coach(page, lang, f"{game}-{task}")
            check(task)
            for control in controls:
                press(page, control)
        expect_coach(page, lang, f"{game}-{scene}-done")
        expect(page.locator("#next")).to_be_focused()
        check(f"{scene}-done")
        press(page, "#next")
    expect(page.locator(".lesson-end h2")).to_be_focused()
    check("end")
    assert audits == {audited: []}


def test_the_invitation_keeps_its_place_in_another_language_and_deals_a_game(visit):
    page = visit("/learn/swap#7")
    tap(page, "#skip")
    expect(page.locator(".lesson-end")).to_be_visible()
    page.get_by_role("link", name="ਪੰਜਾਬੀ").tap()
    page.get_by_role("button", name=say("pa", "lesson-play")).tap()
    expect(page).to_have_url(re.compile("/t/[A-Z]{4}"))
    expect(page.locator(".hand .stack").first).to_be_visible()


def test_mistakes_and_a_lost_connection_are_explained_and_cost_nothing(visit):
    page = visit("/learn/shiesta#2")
    bubble, nine = page.locator(".bubble"), '.usable[data-kind="9"]'
    page.locator('[data-card="4H"]').dispatch_event("click")
    expect(bubble).to_have_text("A 4 does not beat a 6.")
    tap(page, nine)
    page.get_by_role("button", name="Play one").tap()
    expect(bubble).to_contain_text("Good try!")

    page.context.set_offline(True)
    tap(page, ".choices .primary")
    expect(bubble).to_contain_text("The connection was lost")
    tap(page, "#skip")
    expect(page.locator("#retry")).to_be_focused()
    page.context.set_offline(False)
    tap(page, "#retry")
    expect_coach(page, "en", "shiesta-stuck")
    tap(page, "#back")
    expect_coach(page, "en", "shiesta-set")
