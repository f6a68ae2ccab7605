"""Read aloud, with a stand-in for the device's voice."""

import re

import pytest
from playwright.sync_api import expect

from tests.support.playing import AUTOPILOT, card, expect_prompt, press, running, until
from tests.support.speech import ENGLISH, PUNJABI, speech
from tests.support.staging import shiesta, swap

ON = "if (location.host) localStorage['cardshed:read-aloud'] ??= 'true'"
# Keeps every message that the page receives.
RECEIVED = """
window.received = [];
window.WebSocket = class extends WebSocket {
  constructor(url) {
    super(url);
    this.addEventListener("message", ({ data }) => received.push(JSON.parse(data)));
  }
};
"""


@pytest.mark.parametrize(("lang", "voice"), [("en", ENGLISH), ("pa", PUNJABI)], ids=["en", "pa"])
def test_a_whole_game_is_read_and_no_hidden_card_with_it(visit, stage, lang, voice):
    start = swap(["green", "red red"], draw="blue blue green")
    scripts = running(speech(ENGLISH, PUNJABI), ON, RECEIVED)
    page = stage(start, bots=(1,), pace="quick").open(visit, 0, lang=lang, before=scripts)
    until(page, "said.length")
    page.locator(".hint").click()
    until(page, "received.some(({ type }) => type === 'hint')")
    page.evaluate(AUTOPILOT)
    page.locator(".outcome").wait_for()
    until(page, "said.at(-1) === received.findLast((it) => it.over).prompt")

    said, received = page.evaluate("[said, received]")
    drawn = [e for state in received for e in state.get("events", []) if e["type"] == "draw"]
    secrets = {event["text"] for event in drawn if "cards" in event}
    secrets |= {it["prompt"] for it in received if it.get("legal") == ["draw"]}
    secrets |= {it["text"] for it in received if it["type"] == "hint"}
    assert len(secrets) >= 3
    assert secrets.isdisjoint(said)
    assert drawn[0]["aloud"] in said
    assert set(page.evaluate("voicesUsed")) == {voice["name"]}
    assert page.evaluate("mostWaiting") == 1


def test_a_slow_voice_skips_to_the_present(visit, stage):
    table = stage(shiesta(["4C KD KS", "5C 5D 9S", "6C 9D", "8C 9H"]))
    page = table.open(visit, 0, before=running(speech(ENGLISH, ms=None)))
    press(page, "Read aloud")
    assert page.evaluate("said") == ["Your turn: play any card"]
    card(page, "4C").click()
    until(page, "speaking() === 'You played a 4.'")
    for seat, played in ((1, "5C"), (2, "6C"), (3, "9H")):
        other = table.client(seat)
        other.until_state(lambda state: state["legal"])
        other.move(f"play {played}")
    expect_prompt(page, "beat a 9")
    until(page, "speaking() === 'Your turn: beat a 9' || (speaking()?.includes('9') && finish())")
    assert [line for line in page.evaluate("said") if "5" in line or "turn" in line] == [
        "Your turn: play any card",
        "Your turn: beat a 9",
    ]

    press(page, "Read aloud")
    assert page.evaluate("speaking()") is None


def test_it_is_remembered_and_waits_for_the_tap_that_a_browser_wants(visit, stage):
    table = stage(swap(["red blue", "red red"]))
    page = table.open(visit, 0, before=running(speech(ENGLISH), "window.wantsTap = true"))
    assert page.evaluate("refusals") == 0
    press(page, "Read aloud")
    page.reload()
    expect(page.get_by_label("Read aloud")).to_have_attribute("aria-pressed", "true")
    until(page, "refusals")
    page.mouse.click(5, 400)
    assert until(page, "said[0]") == "Your turn: the colour is red"


def test_without_a_voice_of_its_own_it_says_so_and_takes_one_that_comes_late(visit, stage):
    unfit = [ENGLISH, {**PUNJABI, "localService": False}, {**PUNJABI, "lang": "pa-PK"}]
    table = stage(swap(["red blue", "red red"]))
    page = table.open(visit, 0, lang="pa", before=running(speech(*unfit)))
    page.locator(".read-aloud").click()
    expect(page.locator(".toast")).to_contain_text("ਪੰਜਾਬੀ ਦੀ ਆਵਾਜ਼ ਨਹੀਂ ਹੈ")
    assert page.evaluate("said") == []
    page.evaluate("(voices) => install(voices)", [PUNJABI])
    assert until(page, "said[0]").startswith("ਤੁਹਾਡੀ ਵਾਰੀ")


def test_a_lesson_is_read_with_the_coachs_corrections(visit):
    page = visit("/learn/swap", before=running(speech(ENGLISH)))
    page.locator(".usable").first.wait_for()
    press(page, "Read aloud")
    assert until(page, "said[0]") == page.locator(".prompt").inner_text()
    page.locator(".near [data-card]:not(.usable, .usable *)").last.click(force=True)
    assert until(page, "said[1]") == page.locator(".bubble").inner_text()


def test_the_screen_readers_log_follows_a_change_of_language(visit, stage):
    page = stage(swap(["red blue", "red red"])).open(visit, 0)
    card(page, "red").click()
    log = page.get_by_role("log")
    expect(log).to_contain_text("You played")
    press(page, "Menu")
    page.get_by_label("ਪੰਜਾਬੀ").click()
    expect(page.locator("[role=log]")).to_contain_text("ਤੁਸੀਂ")
    assert not re.search("played|turn", page.locator("[role=log]").text_content())
