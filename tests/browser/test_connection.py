from playwright.sync_api import expect

from tests.support.playing import WIRETAP, card, expect_prompt, from_menu, join, press, running
from tests.support.server import Server
from tests.support.staging import swap

START = swap(["red red blue", "red red green", "red blue"], turn=2)


def test_a_phone_that_wakes_with_a_dead_socket_catches_up(visit, stage):
    table = stage(START)
    page, other = table.open(visit, 0, before=running(WIRETAP)), table.client(2)
    page.evaluate("() => { sockets.at(-1).onmessage = null }")
    other.move("play red")
    other.until_state(lambda state: not state["legal"])
    page.evaluate("() => { const now = Date.now; Date.now = () => now() + 60_000 }")
    expect_prompt(page, "Your turn")
    expect(page.locator(".news")).to_have_text("Sam played a red card.")
    card(page, "red").tap()
    expect_prompt(page, "ਗੁਰਪ੍ਰੀਤ’s turn")


def test_a_race_is_run_again_after_the_server_is_killed(visit, stage, tmp_path):
    with Server(tmp_path) as server:
        table = stage(swap(["blue", "red-slap red red", "green"], turn=1), server=server)
        page = table.open(visit, 0)
        table.client(1).move("play red-slap")
        page.locator(".racing .slap-target").tap()
        expect(page.locator(".slap-note")).to_be_visible()
        server.kill()
        expect(page.locator(".toast")).to_contain_text("Reconnecting")

        server.start()
        expect(page.locator(".toast")).to_be_empty()
        expect(page.locator(".slap-note")).to_have_count(0)
        slow = table.client(2)
        page.locator(".racing .slap-target").tap()
        slow.send("slap", version=slow.state["version"], reaction_ms=29_990)
        expect(page.get_by_role("log")).to_contain_text("Sam came last")


def test_two_tabs_agree(visit, server):
    first = visit(f"/t/{server.new_table('swap')}")
    second = first.context.new_page()
    second.goto(first.url)
    second.locator("#name").wait_for()
    join(first, "Asha")
    press(second, "Easy")
    expect(first.locator(".person bdi")).to_have_text(["Asha", "Bot 1"])
    press(first, "Deal")
    hands = []
    for tab in (first, second):
        expect(tab.locator(".me .count")).to_have_text("10")
        hands.append(tab.locator(".stack").evaluate_all("(all) => all.map((s) => s.ariaLabel)"))
    assert hands[0] == hands[1]


def test_everyone_sees_who_is_away_and_the_host_has_a_bot_mind_the_seat(visit, stage):
    table = stage(START)
    page, leaver = table.open(visit, 0), table.client(2)
    seat = page.locator("[data-seat='2'] .portrait")
    expect(seat).to_have_accessible_name("Sam, cards in hand: 2, to play")
    leaver.close()
    expect(seat).to_have_accessible_name("Sam, cards in hand: 2, to play, away")
    from_menu(page, "Players", "Options for Sam", "Let a bot play until they are back")
    expect_prompt(page, "Your turn")
    expect(seat).to_have_accessible_name("Sam, cards in hand: 1, a bot is playing")


def test_one_player_needs_one_socket(visit, server):
    page = join(visit(f"/t/{server.new_table('swap')}", before=running(WIRETAP)), "Asha")
    expect(page.locator(".person")).to_contain_text("you")
    assert page.evaluate("sockets.length") == 1


def test_a_token_that_is_no_longer_good_leads_back_to_joining(visit, stage):
    page = stage(START).open(visit, 7)
    expect(page.get_by_label("Your name")).to_be_visible()
    assert page.evaluate("Object.keys(localStorage).filter((key) => key.includes('tokens'))") == []
