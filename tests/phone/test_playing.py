"""Everything that the site offers, under a sub-path, with its host gone."""

import json
import re

import pytest
from playwright.sync_api import expect

from cardshed.text.catalogue import say
from tests.support.browser import SMALL_PHONE, axe_findings, overflow, small_targets
from tests.support.phone import PATH, installed, play_bots
from tests.support.playing import AUTOPILOT, from_menu, join, press

pytestmark = pytest.mark.slow

LONGEST_GAME_MS = 500_000
UNCOVER = "setInterval(() => document.querySelector('.uncover')?.click(), 40)"


def faults(page):
    return overflow(page) + small_targets(page) + axe_findings(page)


def lobby(page, game, **rules):
    page.evaluate(
        "([key, rules]) => localStorage.setItem(key, JSON.stringify(rules))",
        [f"cardshed{PATH[:-1]}:rules:{game}", rules],
    )
    page.locator(f"[data-game={game}] [data-start=friends]").tap()
    return page


def add_player(page, name):
    press(page, "Add a player on this device")
    page.get_by_label("Their name").fill(name)
    page.keyboard.press("Enter")
    expect(page.locator(".person", has_text=name)).to_be_visible()


def deal_quickly(page):
    press(page, "Table settings")
    page.get_by_label("Quick").tap()
    page.keyboard.press("Escape")
    page.locator(".deal").press("Enter")
    page.locator(".lobby").wait_for(state="detached")
    page.evaluate(f"() => {{{AUTOPILOT}; {UNCOVER}}}")


@pytest.mark.timeout(600)
def test_whole_games_and_looking_back_at_them(new_phone, host):
    phone = new_phone()
    installed(phone, host).close()
    host.is_gone = True
    phone.close()
    phone.start()

    alone = join(lobby(phone.open(host.url), "shiesta", hand=4), "Sam")
    press(alone, "Change rules")
    alone.locator("[data-rank='9']").tap()
    alone.locator("[data-power=reverse]").tap()
    assert faults(alone) == []
    press(alone, "Close")
    expect(alone.locator(".marked-cards")).to_contain_text("9: changes the direction")
    for count in range(2, 6):  # five players leave little to draw, so the game is short
        press(alone, "Medium")
        expect(alone.locator(".person")).to_have_count(count)
    deal_quickly(alone)

    page = join(lobby(phone.open(host.url), "swap", hand=3), "Asha")
    add_player(page, "Dadi")
    press(page, "Hard")
    expect(page.locator(".qr, .invitation")).to_have_count(0)
    assert faults(page) == []
    deal_quickly(page)
    page.locator(".outcome").wait_for(timeout=LONGEST_GAME_MS)

    page.get_by_text("Learn from this game").press("Enter")
    replay = page.frame_locator("iframe")
    replay.get_by_role("button", name="Dadi").first.click()
    # It is empty if the game was so short that she had no choice to make.
    replay.locator(".review-small").wait_for(state="attached", timeout=LONGEST_GAME_MS)
    replay.locator("#plot").click()
    replay.locator(".chances-plot svg").first.wait_for(timeout=LONGEST_GAME_MS)
    with page.expect_download() as download:
        replay.locator("#download").click()
    record = json.loads(download.value.path().read_bytes())
    assert (record["game"], record["rules"]["hand"]) == ("swap", 3)

    page.goto(f"{host.url}open")
    page.locator("input[type=file]").set_input_files(download.value.path())
    page.locator(".holding").first.wait_for()
    page.locator("#last").click()
    expect(page.get_by_role("slider")).to_have_value(str(len(record["moves"])))

    alone.locator(".outcome").wait_for(timeout=LONGEST_GAME_MS)
    phone.kill()
    phone.start()
    page = phone.open(host.url)
    page.locator(".known-table", has_text="Dadi").get_by_role("link").last.tap()
    expect(page.locator(".past-game")).to_have_count(1)
    expect(page.locator(".standing-list")).to_contain_text("Dadi")


def test_a_first_visit_in_punjabi_keeps_a_tap_through_a_cut_and_goes_on_to_learn(new_phone, host):
    host.held.append(".wasm")
    page = new_phone(locale="pa-IN", size=SMALL_PHONE).open(host.url)
    expect(page.locator("#engine")).to_contain_text(say("pa", "phone-downloading"))
    expect(page.get_by_role("progressbar")).to_be_visible()
    expect(page.locator(".fan .card").first).to_be_visible()
    expect(page.get_by_text(say("pa", "phone-needs-computer"))).to_be_visible()
    expect(page.locator("#code, #works-offline:visible")).to_have_count(0)
    assert page.url == host.url
    assert faults(page) == []

    page.locator("[data-game=shiesta]").get_by_text(say("pa", "ui-rules")).tap()
    expect(page.locator("#engine")).to_contain_text(say("pa", "phone-wanted"))
    host.is_gone = True
    host.let_go.set()
    expect(page.locator("#engine")).to_contain_text(say("pa", "phone-offline"))
    page.context.set_offline(True)
    press(page, say("pa", "phone-retry"))
    expect(page.locator("#engine")).to_contain_text(say("pa", "phone-offline"))
    page.context.set_offline(False)
    host.is_gone = False
    page.locator(".rules-cover").wait_for()
    host.is_gone = True
    assert page.evaluate(
        "async () => (await document.fonts.load('1em Noto Sans Gurmukhi', 'ਕ')).length"
    )
    page.get_by_text(say("pa", "rules-take-lesson")).tap()
    page.locator('.usable[data-card="JH"]').tap()
    expect(page.locator("#next")).to_be_visible()

    page.locator("a[hreflang=en]").tap()
    expect(page).to_have_title(re.compile("Learn"))
    page.goto(host.url)
    play_bots(page, "shiesta")
    press(page, "Hint")
    expect(page.locator(".lifted").first).to_be_visible()
    from_menu(page)
    expect(page.get_by_role("dialog")).not_to_contain_text(re.compile("Invite|link|screen"))
