import re
from pathlib import Path
from urllib.parse import quote

import pytest
from playwright.sync_api import expect

import cardshed
from cardshed.web.labels import labels
from tests.support.browser import HOST
from tests.support.playing import WIRETAP, expect_prompt, press, running, until
from tests.support.staging import swap


def test_a_code_works_however_it_is_typed(visit, server):
    code = server.new_table("swap")
    page = visit("/")
    page.get_by_label("Have a code?").fill("<b>")
    page.keyboard.press("Enter")
    expect(page.get_by_role("heading")).to_have_text("There is no table with the code <B>.")

    page.get_by_label("Have a code?").fill(f" {code.lower()} ")
    page.keyboard.press("Enter")
    expect(page).to_have_url(re.compile(f"/t/{code}$"))
    expect(page.get_by_label("Your name")).to_be_visible()


def test_a_link_works_however_it_is_passed_on(server):
    code = server.new_table("swap")
    message = f"Come and play! {server.url}/t/{code}?lang=pa. See you"
    for pasted, goes_to in ((message, ""), (f"{server.url}/t/{code}#key=a-B_1", "#key=a-B_1")):
        answer = server.request("GET", f"/join?code={quote(pasted)}", follow_redirects=False)
        assert answer.headers["location"] == f"/t/{code}{goes_to}"
    wide = "".join(chr(ord(letter) + 0xFEE0) for letter in code)
    for path in (f"/t/{code}).", f"/T/{code}", f"/t/{wide}", f"/t/{code} and tap Join"):
        assert f"· {code}</title>" in server.request("GET", path).text, path


@pytest.mark.parametrize(
    "ageing",
    [
        "delete window.structuredClone; delete window.HTMLDialogElement",
        "CSS.supports = (property) => property !== 'translate'",
    ],
    ids=["Safari 15.0", "Chrome 103"],
)
def test_an_old_browser_is_told_so_before_it_takes_a_seat(visit, server, ageing):
    code = server.new_table("swap")
    page = visit("/healthz", before=running(ageing, WIRETAP))
    for path in ("/", "/learn/swap", f"/t/{code}#bots"):
        page.goto(path)
        expect(page.get_by_role("heading")).to_have_text("This browser is too old for the game.")
        until(page, "performance.getEntriesByName('first-contentful-paint').length")
        assert page.locator("button, input").count() == 0
        assert page.evaluate("sockets.length") == 0
    assert page.url.endswith("#bots")


def test_the_language_is_the_browsers_until_another_is_chosen(visit):
    page = visit("/", lang="pa")
    expect(page.locator("html")).to_have_attribute("lang", "pa")
    page.get_by_role("link", name="English").tap()
    expect(page.locator("html")).to_have_attribute("lang", "en")
    page.goto("/")
    expect(page.get_by_role("link", name="Learn").first).to_have_attribute("href", "/learn/shiesta")


def test_a_first_visit_to_a_game_is_light_and_all_our_own(visit, server):
    requests = []
    page = visit("/", before=lambda page: page.on("requestfinished", lambda r: requests.append(r)))
    page.locator("[data-game=swap]").get_by_text("Play with friends").tap()
    page.get_by_label("Your name").fill("Asha")
    press(page, "Join")
    press(page, "Easy")
    expect(page.locator(".person")).to_have_count(2)
    press(page, "Deal")
    expect(page.locator(".stack").first).to_be_visible()

    assert page.evaluate("isSecureContext") is False
    assert all(request.url.startswith(f"http://{HOST}:{server.port}/") for request in requests)
    sizes = [request.sizes() for request in requests]
    transferred = sum(size["responseBodySize"] + size["responseHeadersSize"] for size in sizes)
    print(f"{transferred} bytes in {len(sizes)} responses")
    assert 30_000 < transferred < 150_000


def test_bots_are_dealt_with_a_warning_where_the_browser_may_store_nothing(visit):
    forbid = """for (const name of ['localStorage', 'sessionStorage'])
      Object.defineProperty(window, name, { get() { throw new Error('no') } })"""
    page = visit("/", before=running(forbid))
    page.locator("[data-game=shiesta]").get_by_text("Play against bots now").tap()
    expect(page.locator(".toast")).to_contain_text("will lose your seat")
    expect_prompt(page, "Put your best cards face up")
    assert "#" not in page.url


def test_a_lesson_deals_the_game_that_it_taught(visit):
    remembered = "if (location.host) localStorage['cardshed:rules:swap'] = '{\"hand\": 3}'"
    page = visit("/learn/swap#99", before=running(remembered))
    with page.expect_request("**/api/tables") as asked:
        page.locator("#play").tap()
    assert asked.value.post_data_json == {"game": "swap", "rules": {}}
    expect(page.locator(".near [data-card]").first).to_be_visible()
    expect(page.locator(".toast")).to_be_empty()


def test_the_tabs_title_shows_your_turn(visit, stage):
    table = stage(swap(["red blue", "red red"], turn=1))
    page = table.open(visit, 0)
    expect(page).to_have_title(f"SWAP! · {table.code}")
    table.client(1).move("play red")
    expect(page).to_have_title(f"● Your turn · SWAP! · {table.code}")


def test_every_label_that_a_script_names_exists():
    scripts = Path(cardshed.__file__).parent.rglob("*.js")
    source = "".join(script.read_text(encoding="utf-8") for script in scripts)
    named = set(re.findall(r'"(ui-[\w-]+)"', source))
    assert len(named) > 50
    assert named - set(labels("en")) == set()


def test_a_wrong_address_gets_a_page_and_a_program_gets_an_error(server):
    page, answer = server.request("GET", "/rules/chess"), server.request("GET", "/api/chess")
    assert (page.status_code, answer.status_code) == (404, 404)
    assert "<h1>There is no such page.</h1>" in page.text
    assert answer.json()["error"]["code"] == "no_page"
