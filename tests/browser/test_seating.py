"""However the family sits."""

from playwright.sync_api import expect

from tests.support.client import Client
from tests.support.playing import card, expect_prompt, from_menu, join, press
from tests.support.staging import shiesta, swap


def middle(locator):
    box = locator.bounding_box()
    return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2


def test_a_second_player_joins_on_the_same_device(visit, server):
    page = join(visit(f"/t/{server.new_table('shiesta')}"), "Asha")
    press(page, "Add a player on this device")
    page.get_by_label("Their name").fill("Dadi")
    page.keyboard.press("Enter")
    expect(page.locator(".person", has_text="this device")).to_have_count(2)
    press(page, "Easy")
    press(page, "Deal")
    press(page, "I am Asha: show my cards")
    ready = middle(page.get_by_role("button", name="Ready"))
    page.touchscreen.tap(*ready)
    expect(page.locator(".cover")).to_contain_text("Pass to Dadi")

    button = page.locator(".uncover").bounding_box()
    assert not button["y"] - 20 < ready[1] < button["y"] + button["height"] + 20
    page.touchscreen.tap(*ready)
    page.keyboard.press("Enter")
    press(page, "I am Dadi: show my cards")
    expect(page.get_by_role("button", name="Ready")).to_be_visible()


def test_a_device_passed_round_covers_each_hand_and_settles_slaps_by_lot(visit, stage):
    start = swap(["red blue", "green green", "red red green"], draw="purple purple")
    page = stage(start, bots=(2,)).open(visit, 0, 1)
    expect(page.locator(".stack")).to_have_count(0)
    press(page, "I am Asha: show my cards")
    expect(card(page, "blue")).to_be_visible()
    expect(page.locator(".slap-target")).to_have_count(0)
    card(page, "red").tap()

    press(page, "I am ਗੁਰਪ੍ਰੀਤ: show my cards")
    expect(page.locator(".stack")).to_have_attribute("data-card", "green")
    page.get_by_role("button", name="Draw a card").press("Enter")
    expect(page.locator(".cover")).to_contain_text("Pass to Asha")
    from_menu(page, "The game so far")
    expect(page.locator(".log")).to_contain_text("drew a card")
    assert "purple" not in page.locator("main").text_content()


def test_when_a_sharer_goes_the_other_hand_stays_covered_and_races_return(visit, stage):
    table = stage(swap(["red blue", "red green", "red purple"], turn=1))
    host, page = table.client(0), table.open(visit, 1, 2)
    expect(page.locator(".terms-line").get_by_role("img", name="by lot")).to_be_visible()
    press(page, "I am ਗੁਰਪ੍ਰੀਤ: show my cards")
    expect(card(page, "green")).to_be_visible()

    host.send("remove", person=2)
    expect(page.locator(".cover")).to_contain_text("Pass to Sam")
    for news in ("ਗੁਰਪ੍ਰੀਤ", "Slaps are races again."):
        expect(page.locator(".toast")).to_contain_text(news)
    expect(page.locator(".terms-line")).to_have_count(0)
    page.goto("/")
    page.get_by_text("Back to table").click()
    expect(page.locator(".cover")).to_contain_text("Pass to Sam")
    expect(page.locator(".stack")).to_have_count(0)

    press(page, "I am Sam: show my cards")
    expect(card(page, "purple")).to_be_visible()
    expect(page.locator(".slap-target")).to_have_count(1)
    page.reload()
    expect(card(page, "purple")).to_be_visible()


def test_someone_whom_the_release_stored_as_sharing_races_when_alone(visit, stage):
    page = stage(swap(["red blue", "red green"]), shared=(0,)).open(visit, 0)
    expect(card(page, "blue")).to_be_visible()
    expect(page.locator(".slap-target")).to_have_count(1)


def test_a_sixth_guest_is_told_the_truth_and_the_host_makes_room(visit, stage):
    table = stage(shiesta(["KD", "5C", "6C", "8C", "9C"]))
    for seat in range(1, 5):
        table.client(seat)
    host, sixth = table.open(visit, 0), join(table.open(visit), "Noor")
    expect(sixth.locator(".latecomer")).to_contain_text("You get a seat in the next one")
    with Client(table.server.url, table.code).join("Kim"):
        card(host, "KD").tap()
        expect(host.locator(".sitting-out")).to_contain_text("Sitting out the next game")
        expect(sixth.locator(".sitting-out")).to_have_text(
            host.locator(".sitting-out").inner_text()
        )
        host.get_by_role("button", name="Make room for more").press("Enter")
        expect(sixth.locator(".seat")).to_have_count(6)
        expect(sixth.get_by_role("button", name="Ready")).to_be_visible()


def test_switching_game_says_who_sits_out_and_keeps_each_games_rules(visit, server):
    code = server.new_table("swap", rules={"may_draw": True})
    page = join(visit(f"/t/{code}"), "Asha")
    for _ in range(5):
        press(page, "Easy")
    page.get_by_label("Shiesta").tap()
    expect(page.locator(".deal-bar")).to_contain_text("Sitting out the next game: Bot 5")
    expect(page.locator(".person").last).to_contain_text("sits out")
    page.get_by_role("button", name="Make room for more").click()
    expect(page.locator(".sitting-out")).to_have_count(0)
    page.get_by_label("SWAP!").tap()
    expect(page.locator(".house-rules")).to_contain_text("draw")


def test_a_shared_screen_shows_the_code_and_no_hand_even_in_a_players_browser(visit, stage):
    table = stage(shiesta(["KD 4H", "5C", "6C"], {0: "AS"}))
    page = table.open(visit, 0)
    screen = page.context.new_page()
    screen.goto(f"{table.path}?screen")
    expect(screen.locator(".code")).to_have_text(table.code)
    expect(screen.locator(".seat")).to_have_count(3)
    expect(screen.locator("[data-card]")).to_have_attribute("data-card", "AS")
    card(page, "KD").tap()
    expect(screen.locator(".news")).to_have_text("Asha played a king.")


def test_a_latecomer_watches_and_is_seated_at_the_rematch(visit, stage):
    table = stage(swap(["red", "blue"]))
    host = table.client(0)
    page = join(table.open(visit), "Noor")
    expect(page.locator(".latecomer")).to_be_visible()
    host.move("play red")
    expect_prompt(page, "Asha wins!")
    host.send("start")
    expect(page.locator(".me .count")).to_have_text("10")
