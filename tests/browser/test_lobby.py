import io

import segno
from playwright.sync_api import expect

from tests.support.browser import HOST
from tests.support.client import Client
from tests.support.playing import expect_prompt, from_menu, join, press, running, until
from tests.support.staging import shiesta, swap


def test_the_invitation_has_the_code_a_link_to_copy_and_its_qr_code(visit, server):
    code = server.new_table("swap")
    link = f"http://{HOST}:{server.port}/t/{code}"
    page = visit(f"/t/{code}")
    expect(page.locator(".code")).to_have_text(code)

    drawn = page.evaluate("fetch(document.querySelector('.qr').src).then((r) => r.text())")
    wanted = io.BytesIO()
    segno.make_qr(link).save(wanted, "svg", border=3)
    assert drawn.split(' d="')[-1] == wanted.getvalue().decode().split(' d="')[-1]

    assert page.evaluate("navigator.clipboard") is None
    page.locator(".link").tap()
    expect(page.locator(".link")).to_contain_text("Link copied")
    page.get_by_label("Your name").press("ControlOrMeta+V")
    expect(page.get_by_label("Your name")).to_have_value(link)

    page.get_by_text("Phones cannot get in?").tap()
    expect(page.get_by_text("firewall")).to_be_visible()


def test_the_lobby_offers_the_other_addresses(visit, server):
    two_addresses = """document.addEventListener("readystatechange", () => {
      const links = ["http://one.test/t/X", "http://two.test/t/X"];
      const facts = document.querySelector("#facts");
      if (facts) facts.text = JSON.stringify({ ...JSON.parse(facts.text), links });
    })"""
    code = server.new_table("swap")
    page = visit(f"/t/{code}", before=running(two_addresses))
    page.get_by_text("Phones cannot get in?").tap()
    page.get_by_label("two.test").tap()
    expect(page.locator(".link")).to_contain_text("two.test/t/X")
    expect(page.locator(".qr")).to_have_attribute("src", f"/t/{code}/qr.svg?address=1")


def test_there_is_no_qr_code_for_localhost(server):
    assert server.request("GET", f"/t/{server.new_table('swap')}/qr.svg").status_code == 404


def test_names_are_shown_as_typed_and_can_be_changed(visit, server):
    code = server.new_table("swap")
    page = join(visit(f"/t/{code}"), "<b>Sam</b>")
    with Client(server.url, code).join("ਗੁਰਪ੍ਰੀਤ"), Client(server.url, code).join("{name} $&"):
        expect(page.locator(".person bdi")).to_have_text(["<b>Sam</b>", "ਗੁਰਪ੍ਰੀਤ", "{name} $&"])
        expect(page.get_by_role("button", name="Options for {name} $&")).to_be_visible()
        press(page, "Options for <b>Sam</b>")
        page.get_by_label("Change name").fill("Sam 🎉")
        page.keyboard.press("Enter")
        expect(page.locator(".person bdi").first).to_have_text("Sam 🎉")


def test_a_face_joins_without_typing_and_is_remembered(visit, server):
    code = server.new_table("swap")
    with Client(server.url, code).join("Asha", avatar=1):
        page = visit(f"/t/{code}")
        expect(page.get_by_role("button", name="Tiger")).to_be_disabled()
        page.get_by_role("button", name="Owl").dblclick()
        expect(page.locator(".person bdi")).to_have_text(["Asha", "Owl"])
        from_menu(page, "Name and face", "Frog")
        expect(page.locator(".person bdi")).to_have_text(["Asha", "Frog"])

    page.goto(f"/t/{server.new_table('swap')}")
    press(page, "Join")
    expect(page.locator(".person bdi")).to_have_text("Frog")
    expect(page.locator(".person use").first).to_have_attribute("href", "#avatar-3")


def test_what_the_host_does_neither_stales_nor_discards_a_guests_page(visit, server):
    code = server.new_table("shiesta")
    with Client(server.url, code).join("Asha") as host:
        page = visit(f"/t/{code}")
        press(page, "Rules")
        expect(page.locator(".rulebook")).to_have_attribute("data-game", "shiesta")
        page.keyboard.press("PageDown")
        until(page, "document.querySelector('.sheet-page').scrollTop")
        host.ask("choose_game", game="swap", rules={"hand": 4})
        expect(page.locator(".differences")).to_contain_text("4 cards")
        press(page, "Close")

        page.locator("#name").press_sequentially("Gurp")
        host.ask("add_bot")
        host.ask("start")
        expect(page.locator(".hand-panel #name")).to_be_focused()
        page.keyboard.type("reet")
        expect(page.locator("#name")).to_have_value("Gurpreet")
        expect(page.locator(".terms-line")).to_have_text("House rules: 1")


def test_a_sheet_makes_way_for_a_race_and_comes_back_as_it_was(visit, stage):
    table = stage(swap(["blue", "red-slap red red", "red green"], turn=1))
    page, slow = table.open(visit, 0), table.client(2)
    from_menu(page, "Name and face")
    page.get_by_label("Change name").fill("Half a na")
    table.client(1).move("play red-slap")
    page.locator(".racing .slap-target").tap()
    slow.send("slap", version=slow.until_state(lambda s: s["race"])["version"], reaction_ms=29_990)
    expect(page.get_by_label("Change name")).to_be_focused()
    expect(page.get_by_label("Change name")).to_have_value("Half a na")


def test_the_host_arranges_the_table(visit, server):
    page = join(visit(f"/t/{server.new_table('shiesta')}"), "Asha")
    expect(page.locator(".deal-bar")).to_contain_text("needs 3 players")
    expect(page.get_by_role("button", name="Deal")).to_be_disabled()
    for level in ("Easy", "Medium", "Hard"):
        press(page, level)
    press(page, "Options for Bot 2")
    press(page, "Remove")
    expect(page.locator(".person")).to_contain_text(["Asha", "Easy", "Hard"])

    press(page, "Options for Bot 1")
    press(page, "Is the youngest, and goes first")
    expect(page.locator(".person", has_text="Bot 1")).to_contain_text("youngest")

    page.get_by_label("SWAP!").tap()
    expect(page.locator(".person .chip")).to_have_text("deals")
    press(page, "Deal")
    expect(page.locator(".sign")).to_be_visible()

    from_menu(page, "Abandon this game", "Abandon this game")
    expect(page.locator(".person")).to_have_count(3)


def test_the_lobby_and_the_result_say_who_goes_first(visit, stage):
    table = stage(shiesta(["4H", "6H", "5H 5S"]))
    page, _, _ = table.open(visit, 0), table.client(1), table.client(2)
    page.locator("[data-card='4H']").tap()
    expect(page.locator(".outcome .goes-first")).to_have_text("Asha goes first.")
    from_menu(page, "Table settings")
    page.get_by_label("Loser").tap()
    press(page, "Close")
    expect(page.locator(".outcome .goes-first")).to_have_text("Sam lost, so goes first.")
    press(page, "Change game")
    expect(page.locator(".person", has_text="goes first")).to_contain_text("Sam")
    expect(page.locator(".terms")).to_contain_text("loser goes first")

    press(page, "Change rules")
    page.locator("[data-rule=opener] input").tap()
    expect(page.locator(".first, .terms")).to_have_count(0)
    press(page, "Close")
    press(page, "Table settings")
    expect(page.get_by_role("group", name="Time for a turn")).to_be_visible()
    expect(page.get_by_label("Loser")).to_have_count(0)


def test_the_host_locks_the_table_and_removes_a_guest(visit, server):
    path = f"/t/{server.new_table('swap')}"
    host, guest = join(visit(path), "Asha"), join(visit(path), "Sam")
    press(host, "Table settings")
    host.get_by_label("Locked out").tap()
    press(host, "Close")
    for name in ("Options for Sam", "Remove", "Remove"):
        press(host, name)
    expect(guest.get_by_role("alert")).to_contain_text("You are no longer at this table.")
    expect(guest.locator(".joining")).to_contain_text("The host has locked this table.")
    expect(guest.locator("#name")).to_have_count(0)
    for page in (host, guest):
        expect(page.locator(".scan")).to_contain_text("Locked")
    press(guest, "I have played here")
    expect(guest.get_by_role("dialog")).to_contain_text("Nobody is away now")
    expect(guest.get_by_text("I am Sam")).to_have_count(0)

    press(host, "Add a player on this device")
    press(host, "Unlock the table")
    expect(host.get_by_label("Their name")).to_be_visible()


def test_settings_reach_the_game(visit, stage):
    table = stage(swap(["red blue", "red red", "blue"]))
    page = table.open(visit, 0)
    from_menu(page, "Table settings")
    page.get_by_role("group", name="Time for a turn").get_by_label("60 s").tap()
    page.get_by_role("group", name="Hints").get_by_label("Off").tap()
    press(page, "Close")
    expect(page.get_by_role("timer")).to_be_visible()
    expect(page.locator(".terms-line")).to_have_text("60 s")
    expect(page.get_by_role("button", name="Hint")).to_have_count(0)


def test_a_player_leaves_and_a_bot_plays_the_seat_out(visit, stage):
    table = stage(swap(["red blue", "red red green", "blue"], turn=1))
    table.client(0)
    page = table.open(visit, 1)
    from_menu(page, "Leave the table", "Leave the table")
    expect(page.get_by_label("Your name")).to_be_visible()
    expect_prompt(page, "Sam’s turn")
