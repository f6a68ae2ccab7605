"""The lobby's picker of house rules."""

import json

from playwright.sync_api import expect

from cardshed.games.registry import rulebook
from tests.support.browser import SMALL_PHONE
from tests.support.client import Client
from tests.support.playing import join, press

MARKS = """() => Object.fromEntries([...document.querySelectorAll("[data-rank]")]
  .filter(({ dataset }) => dataset.mark).map(({ dataset }) => [dataset.rank, dataset.mark]))"""

# Gives every rank every power, one after another, and notes what the page would show and send.
EVERY_TAP = """async (start) => {
  const picker = await import("/static/picker/declared.js");
  const declared = await picker.loadDeclared("shiesta", "en");
  const marksFor = (rank) => ["", ...rank.powers.map((power) => power.mark)];
  const taps = declared.ranks.flatMap((rank) => marksFor(rank).map((mark) => [rank, mark]));
  const tap = (values, [rank, mark]) => picker.withPowerMoved(declared, values, rank, mark);
  const after = (values, [rank, mark]) => [
    picker.differences(declared, values),
    Object.fromEntries(declared.ranks
      .map((it) => [it.name, picker.powerOf(it, values)?.mark ?? it.fixed_mark])
      .filter(([, mark]) => mark)),
    rank.name,
    mark || rank.fixed_mark,
  ];
  const values = picker.allValues(declared, start);
  return JSON.stringify(taps.flatMap((first) =>
    taps.map((second) => after(tap(tap(values, first), second), second))));
}"""

BROKEN_WORDS = """() => [...document.querySelectorAll(".marked-cards li")].flatMap(
  ({ lastChild: text }) => [...text.data.matchAll(/[^ -]+/g)].filter((word) => {
    const range = new Range();
    range.setStart(text, word.index);
    range.setEnd(text, word.index + word[0].length);
    return range.getClientRects().length > 1;
  }).map(String))"""


def give(page, rank, mark):
    page.locator(f"[data-rank='{rank}']").tap()
    page.locator(f"[data-power='{mark}']").tap()


def agreed(client, rules):
    return client.until_state(lambda state: state["table"]["rules"] == rules)["table"]


class SlowLink:
    """While it holds, nothing that the page sends gets to the table."""

    def __init__(self):
        self.holds = False
        self.held = []

    def __call__(self, page):
        page.route_web_socket("**/socket", self._connect)

    def _connect(self, socket):
        self.table = socket.connect_to_server()
        socket.on_message(self._carry)

    def _carry(self, message):
        if self.holds and "choose_game" in message:
            self.held.append(message)
        else:
            self.table.send(message)

    def let_through(self, count):
        for _ in range(count):
            self.table.send(self.held.pop(0))


def test_powers_are_given_moved_and_taken_away_and_guests_see_it(visit, server):
    code = server.new_table("shiesta")
    host, guest = join(visit(f"/t/{code}", SMALL_PHONE), "Asha"), join(visit(f"/t/{code}"), "Sam")
    expect(guest.get_by_role("button", name="Change rules")).to_have_count(0)
    assert not host.evaluate("performance.getEntries().some((it) => it.name.includes('/picker/'))")
    with Client(server.url, code) as watcher:
        watcher.ask("watch")
        press(host, "Change rules")
        expect(host.locator("[data-rank]")).to_have_count(13)
        give(host, "8", "skip")
        agreed(watcher, {"eight_skips": True})
        give(host, "J", "skip")
        agreed(watcher, {"skip": "J"})
        expect(host.get_by_text("Moved from the 8")).to_be_in_viewport()
        press(host, "Keep it on both")
        agreed(watcher, {"eight_skips": True, "skip": "J"})
        give(host, "3", "skip")
        give(host, "7", "")
        table = agreed(watcher, {"three": "normal", "seven": "normal", "skip": "3"})
        assert host.evaluate(MARKS) == table["marks"]
        expect(guest.locator(".marked-cards li")).to_contain_text(["2: wild", "3: skips", "10: "])

        expect(host.locator("[data-rule=seven_reverses]")).to_have_count(0)
        host.locator("[data-rank='10']").tap()
        expect(host.locator(".power, [data-rule=ten_on_seven]")).to_have_count(0)
        expect(host.locator("[data-rule=burn_replays]")).to_have_count(1)
        give(host, "9", "lower")
        host.locator("[data-rank='10']").tap()
        expect(host.locator("[data-rule=ten_on_seven] input")).to_be_checked()

        host.locator("[name=preset][value=palace-plus]").tap()
        table = agreed(watcher, rulebook("shiesta", preset="palace-plus").rules)
        expect(guest.locator(".rules-heading")).to_have_text(table["preset_title"])
        expect(guest.locator(".house-rules li")).to_have_text(table["rule_texts"])

    host.goto("/")
    host.locator("[data-game=shiesta]").get_by_text("Play with friends").tap()
    expect(host.locator(".rules-heading")).to_contain_text(table["preset_title"])


def test_a_preset_can_be_undone_and_a_7_is_given_only_the_power_asked_for(visit, server):
    code, palace = server.new_table("shiesta"), rulebook("shiesta", preset="palace").rules
    page = join(visit(f"/t/{code}"), "Asha")
    with Client(server.url, code) as watcher:
        watcher.ask("watch")
        press(page, "Change rules")
        give(page, "7", "")
        agreed(watcher, {"seven": "normal"})
        give(page, "7", "lower")
        agreed(watcher, {})

        page.locator("[name=preset][value=palace]").tap()
        agreed(watcher, palace)
        give(page, "7", "lower")
        ours = rulebook("shiesta", palace | {"seven": "lower", "seven_reverses": False}).rules
        agreed(watcher, ours)

        page.locator("[name=preset][value=palace-plus]").tap()
        page.locator("[name=preset][value=standard]").tap()
        agreed(watcher, {})
        page.reload()
        press(page, "Change rules")
        press(page, "Back to your own rules")
        agreed(watcher, ours)


def test_no_word_under_a_card_is_broken(visit, server):
    rules = {"mirror": "5", "skip": "8", "reverse": "J"}
    code = server.new_table("shiesta", rules=rules)
    for lang in ("en", "pa"):
        page = visit(f"/t/{code}", lang=lang)
        expect(page.locator(".marked-cards li")).to_have_count(7)
        for width in range(320, 440, 10):
            page.set_viewport_size({"width": width, "height": 700})
            assert page.evaluate(BROKEN_WORDS) == [], width


def test_a_shared_screen_shows_the_longest_preset_without_scrolling(visit, server):
    book = rulebook("shiesta", preset="palace-plus")
    code = server.new_table("shiesta", rules=book.rules)
    with Client(server.url, code).join("Asha") as asha:
        for _ in range(4):
            asha.ask("add_bot", level="easy")
        page = visit(f"/t/{code}?screen", (1280, 720))
        expect(page.locator(".person")).to_have_count(5)
        expect(page.locator(".marked-cards li")).to_have_count(len(book.marks))
        expect(page.locator(".house-rules")).to_be_in_viewport(ratio=1)


def test_no_two_taps_make_a_clash_or_show_a_mark_that_the_engine_does_not(visit, server):
    page = visit(f"/t/{server.new_table('shiesta')}")
    doubled = {"three": "mirror", "mirror": "5", "lower": "9", "eight_skips": True, "skip": "8"}
    for start in ({}, doubled):
        results = json.loads(page.evaluate(EVERY_TAP, start))
        assert len(results) > 1000
        for rules, marks, rank, mark in results:
            book = rulebook("shiesta", rules)
            assert (list(book.rules.items()), book.marks) == (list(rules.items()), marks)
            assert marks.get(rank, "") == mark


def test_taps_on_a_slow_link_build_on_each_other_until_the_host_changes(visit, server):
    code, link = server.new_table("shiesta"), SlowLink()
    page = join(visit(f"/t/{code}", before=link), "Asha")
    with Client(server.url, code).join("Sam") as sam:
        press(page, "Change rules")
        link.holds = True
        give(page, "5", "skip")
        give(page, "5", "reverse")
        link.let_through(1)
        expect(page.locator(".house-rules li")).to_have_count(1)
        assert page.evaluate(MARKS)["5"] == "reverse"
        page.locator("[data-rule=equal] input").tap()
        page.locator("[data-rule=decks] input").tap()
        give(page, "6", "skip")
        link.let_through(3)
        agreed(sam, {"equal": True, "decks": 2, "reverse": "5"})

        link.table.send(json.dumps({"type": "make_host", "person": sam.state["you"]}))
        expect(page.get_by_role("dialog")).to_have_count(0)
        expect(page.get_by_role("alert")).to_contain_text("Sam is now the host")
        link.let_through(1)
        expect(page.get_by_role("alert")).to_contain_text("Only the host")
        sam.send("make_host", person=sam.state["table"]["host"])
        press(page, "Change rules")
        expect(page.locator("[data-rank='6']")).to_have_attribute("data-mark", "")


def test_the_keyboard_and_a_screen_reader_can_give_a_power(visit, server):
    page = join(visit(f"/t/{server.new_table('shiesta')}"), "Asha")
    page.get_by_role("button", name="Change rules").press("Enter")
    page.get_by_role("radio", name="7: go lower").press("ArrowRight")
    for key in ("Tab", "Tab", "Tab", "Enter"):
        page.keyboard.press(key)
    panel = page.get_by_role("group", name="What an 8 does")
    expect(panel.get_by_role("button", name="go lower", pressed=True)).to_be_focused()
    expect(panel.get_by_role("status")).to_contain_text("Moved from the 7")
    expect(page.get_by_role("radio", name="7: normal card")).to_be_visible()
    panel.get_by_role("button", name="Keep it on both").press("Enter")
    expect(page.get_by_role("radio", name="7: go lower")).to_be_visible()
    expect(panel.get_by_role("button", pressed=True)).to_be_focused()

    press(page, "Close")
    page.get_by_label("SWAP!").tap()
    expect(page.locator(".marked-cards, .house-rules")).to_have_count(0)
    press(page, "Change rules")
    page.get_by_role("checkbox", name="No slap race").press("Space")
    page.get_by_role("radio", name="10").press("ArrowLeft")
    expect(page.locator(".house-rules li")).to_contain_text(["No slap race", "9 cards"])
