"""A game's own script, styles and art are fetched when they are needed."""

import pytest
from playwright.sync_api import expect

from tests.support.playing import join, press

SWAP_SCRIPT = "**/games/swap/board.js"


@pytest.fixture
def host(visit, server):
    page = join(visit(f"/t/{server.new_table('shiesta')}"), "Asha")
    press(page, "Easy")
    expect(page.locator(".person")).to_have_count(2)
    return page


def deal_swap(page):
    page.get_by_label("SWAP!").tap()
    expect(page.locator(".deal")).to_have_attribute("aria-disabled", "false")
    press(page, "Deal")


def expect_swap_drawn(page):
    expect(page.locator(".hand .ground").first).to_be_visible()
    expect(page.locator("body")).to_have_css("background-color", "rgb(23, 24, 60)")
    expect(page.locator("#icon-swap")).to_have_count(1)


def test_another_game_is_fetched_once_chosen_and_a_deal_waits_for_it(host):
    fetched = host.evaluate("performance.getEntriesByType('resource').map(({ name }) => name)")
    assert {url.split("/")[-2] for url in fetched if "/games/" in url} == {"shiesta"}

    held = []
    host.route(SWAP_SCRIPT, lambda route: held.append(route))
    host.evaluate("window.samePage = true")
    deal_swap(host)
    expect(host.locator(".lobby")).to_have_count(0)
    held.pop().continue_()
    expect_swap_drawn(host)
    assert host.evaluate("samePage")


def test_a_game_that_could_not_be_fetched_in_the_lobby_is_fetched_at_the_deal(host):
    host.route(SWAP_SCRIPT, lambda route: route.abort(), times=1)
    deal_swap(host)
    expect_swap_drawn(host)
