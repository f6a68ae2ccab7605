"""Keyboard, screen reader, language and sound."""

import pytest
from playwright.sync_api import expect

from tests.support.playing import card, expect_prompt, from_menu, press, running, until
from tests.support.staging import shiesta, swap

LISTENER = """
window.buzzes = [];
window.notes = 0;
navigator.vibrate = (pattern) => buzzes.push(String(pattern));
const start = OscillatorNode.prototype.start;
OscillatorNode.prototype.start = function (when) { notes += 1; start.call(this, when); };
"""


def key(page, name, then_focused=None):
    page.keyboard.press(name)
    if then_focused:
        expect(page.locator(":focus")).to_have_accessible_name(then_focused)


def test_a_game_of_shiesta_by_keyboard_alone(visit, stage):
    start = shiesta(["4H AD", "5C KC KD", "6C QC QD"], {0: "4S"}, {0: "2S"}, phase="exchange")
    table = stage(start)
    page, others = table.open(visit, 0), [table.client(1), table.client(2)]

    def others_play(*moves):
        for other, move in zip(others, moves, strict=True):
            other.until_state(lambda state, move=move: move in state["legal"])
            other.move(move)
            other.until_state(lambda state, move=move: move not in state["legal"])

    key(page, "ArrowRight", "4 of spades")
    key(page, "Enter")
    key(page, "ArrowRight", "4 of hearts")
    key(page, "ArrowRight", "ace of diamonds")
    key(page, "Enter", "4 of hearts, 2 alike")
    key(page, "ArrowRight", "Ready")
    key(page, "Enter")
    others_play("ready", "ready")
    expect_prompt(page, "open with a 4")
    expect(page.locator(":focus")).to_have_accessible_name("4 of hearts, 2 alike")
    key(page, "Enter", "Play both")
    key(page, "Enter")
    others_play("play 5C", "play 6C")
    expect(page.locator(":focus")).to_have_accessible_name("ace of diamonds")
    expect_prompt(page, "beat a 6")
    key(page, "Enter")
    others_play("pickup", "play QC")
    expect(page.locator(":focus")).to_have_accessible_name("face-down card 1")
    expect_prompt(page, "turn over a card")
    key(page, "Enter", "Play again")
    expect_prompt(page, "You win!")


def test_a_game_of_swap_by_keyboard_alone(visit, stage):
    table = stage(swap(["swap green", "red-slap red green", "red"], turn=1))
    page, owner, slow = table.open(visit, 0), table.client(1), table.client(2)
    owner.move("play red-slap")
    expect(page.locator(".board [role=alert]")).to_have_text("Slap the pile!")
    key(page, "Space")
    version = slow.until_state(lambda state: state["race"])["version"]
    slow.send("slap", version=version, reaction_ms=29_990)
    slow.until_state(lambda state: state["legal"])
    slow.move("play red")
    expect(page.locator(":focus")).to_have_accessible_name("Swap")
    key(page, "Enter", "Swap hands with ਗੁਰਪ੍ਰੀਤ (cards: 1)")
    key(page, "Enter", "blue")
    key(page, "ArrowRight", "green")
    key(page, "Enter")
    owner.until_state(lambda state: "play green" in state["legal"])
    owner.move("play green")
    expect(page.locator(":focus")).to_have_accessible_name("Play again")


def test_a_screen_reader_hears_the_moves_and_can_read_the_table(visit, stage):
    start = shiesta(["KD 7H", "5C 5D", "6C 6D"], {1: "AS"}, {1: "4S 8S"}, turn=2)
    table = stage(start)
    page = table.open(visit, 0)
    table.client(2).move("play 6C")
    expect(page.get_by_role("log").locator("p")).to_contain_text(
        ["Sam played a 6.", "Your turn: beat a 6"]
    )
    spoken = page.locator(".surface").aria_snapshot()
    for words in ("Sam, cards in hand: 1", "ace of spades", "face-down card", "(go lower)"):
        assert words in spoken

    card(page, "KD").focus()
    card(page, "KD").dispatch_event("click")
    expect(page.locator(".prompt")).to_be_focused()


def test_cards_that_only_partly_show_can_be_heard(visit, stage):
    start = shiesta(["KD", "5C", "6C"], {0: "QH", 1: "AS"}, {0: "4D", 1: "4S 8S"}, "4H 5H 6H 8H 9H")
    page = stage(start).open(visit, 0)
    assert "Face-down cards: 2" in page.locator('.seat[data-seat="1"]').aria_snapshot()
    assert "Face-down cards: 1" in page.locator(".own-row").aria_snapshot()
    expect(page.locator(".pile .card")).to_have_count(4)
    expect(page.locator(".pile")).to_have_accessible_name(
        "Pile: 9 of hearts on top, cards: 5. Under it: 8 of hearts, 6 of hearts, 5 of hearts"
    )


def test_the_prompt_shows_that_it_has_the_keyboards_focus(visit, stage):
    page = stage(swap(["red blue", "red green"])).open(visit, 0)
    key(page, "ArrowRight", "red card")
    expect(page.locator(".prompt")).to_have_css("outline-style", "none")
    page.locator(".prompt").focus()
    expect(page.locator(".prompt")).to_have_css("outline-style", "solid")


# Asked for a light theme, Chromium ignores the page's refusal to be darkened.
@pytest.mark.parametrize("scheme", ["dark", "light"])
def test_a_forced_dark_theme_leaves_the_black_suits_black(visit, stage, scheme):
    table = stage(shiesta(["KS", "5C", "6C"], {1: "QS"}, pile="4H", turn=1))
    page = table.open(visit, 0, color_scheme=scheme)
    queen = page.locator('[data-card="QS"]')
    usual = queen.screenshot()
    devtools = page.context.new_cdp_session(page)
    devtools.send("Emulation.setAutoDarkModeOverride", {"enabled": True})
    assert queen.screenshot() == usual
    queen.locator(".suit-S").evaluate("(it) => it.style.setProperty('--suit', '#1d2230')")
    in_plain_ink = queen.screenshot()
    devtools.send("Emulation.setAutoDarkModeOverride", {"enabled": False})
    assert (queen.screenshot() == in_plain_ink) == (scheme == "dark")


def test_forced_colours_keep_the_buttons_the_ring_and_the_lit_cards(visit, stage):
    table = stage(swap(["red blue", "red green"], draw="green"), {"may_draw": True})
    page = table.open(visit, 0, forced_colors="active")
    for edged in (".choices .button", ".hint", ".bar .button", ".prompt"):
        expect(page.locator(edged).first).to_have_css("border-top-style", "solid")
    expect(page.locator(".in-turn")).to_have_css("outline-style", "solid")
    expect(page.locator(".sign")).to_have_css("background-color", "rgb(207, 52, 39)")
    shadows = [
        card(page, name).locator(".card").evaluate("(it) => getComputedStyle(it).boxShadow")
        for name in ("red", "blue")
    ]
    assert "none" != shadows[0] != shadows[1]


def test_a_sheet_gives_the_focus_back(visit, stage):
    page = stage(swap(["red blue", "red"]), {"may_draw": True}).open(visit, 0)
    page.get_by_role("button", name="Rules").press("Enter")
    expect(page.get_by_role("dialog", name="Rules")).to_contain_text("Super Swap")
    key(page, "Escape", "Rules")


def test_each_player_has_their_own_language_and_can_change_it(visit, stage):
    table = stage(swap(["red blue", "red green"]))
    english, punjabi = table.open(visit, 0), table.open(visit, 1, lang="pa")
    card(english, "red").tap()
    expect(punjabi.locator(".news")).to_have_text("Asha ਨੇ ਲਾਲ ਪੱਤਾ ਖੇਡਿਆ।")
    expect(english.locator(".news")).to_have_text("You played a red card.")

    press(english, "Menu")
    english.get_by_label("ਪੰਜਾਬੀ").tap()
    press(english, "ਹੁਣ ਤੱਕ ਦੀ ਬਾਜ਼ੀ")
    expect(english.locator(".log li").first).to_have_text("ਤੁਸੀਂ ਲਾਲ ਪੱਤਾ ਖੇਡਿਆ।")
    expect(card(english, "blue")).to_have_attribute("aria-label", "ਨੀਲਾ ਪੱਤਾ")
    english.reload()
    expect_prompt(english, "ਗੁਰਪ੍ਰੀਤ ਦੀ ਵਾਰੀ")


def test_ones_turn_a_slap_and_a_win_are_heard_and_felt(visit, stage):
    table = stage(swap(["red red", "red-slap red red", "red green"], turn=2))
    page, owner, slow = table.open(visit, 0, before=running(LISTENER)), *map(table.client, (1, 2))
    page.locator(".own-name").tap()  # a browser makes no sound until the page is touched
    slow.move("play red")
    until(page, "buzzes.length === 1")
    card(page, "red").tap()
    owner.until_state(lambda state: state["legal"])
    owner.move("play red-slap")
    until(page, "buzzes.length === 2")
    page.keyboard.press("Space")
    version = slow.until_state(lambda state: state["race"])["version"]
    slow.send("slap", version=version, reaction_ms=29_990)
    slow.until_state(lambda state: state["legal"])
    slow.move("play red")
    expect_prompt(page, "Your turn")
    card(page, "red").press("Enter")  # a tap this soon on the same spot would be a double tap
    page.locator(".outcome").wait_for()
    assert len(set(page.evaluate("buzzes"))) == 4  # the turn, the Slap, the touch and the win
    assert page.evaluate("notes") > 0


def test_the_mute_is_remembered(visit, stage):
    page = stage(swap(["red", "blue"])).open(visit, 0, before=running(LISTENER))
    from_menu(page)
    page.get_by_label("Off").tap()
    page.reload()
    card(page, "red").tap()
    page.locator(".outcome").wait_for()
    assert page.evaluate("[notes, buzzes]") == [0, []]
