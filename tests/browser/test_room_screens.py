"""The room's own screens, with twelve long names, from a zoomed phone to a television."""

import pytest
from playwright.sync_api import expect

from cardshed.text.catalogue import say
from tests.support.browser import axe_findings, small_targets
from tests.support.client import Client
from tests.support.staging import swap

# Width, height, and the browser's text size.
SCREENS = [(320, 454, 16), (568, 260, 16), (195, 422, 16), (390, 844, 32), (1920, 1080, 16)]
LONG_NAMES = [f"Grandmother Maximiliana-Rose {n}" for n in range(6)]
LONG_NAMES += [f"ਗੁਰਪ੍ਰੀਤਕੌਰਸੰਧੂਵਾਲੀਆਜੀਓ{n}" for n in range(6)]

MISFITS = """async () => {
  await new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done)));
  const faults = [];
  const dialog = document.querySelector("dialog[open]");
  const roots = dialog ? [dialog] : document.querySelectorAll(".bar, .lobby, .hand-panel");
  const parts = [...roots].flatMap((root) => [...root.querySelectorAll(":not(svg *)")]);
  for (const part of parts) {
    if (!part.checkVisibility() || part.closest(".unseen, .bar h1, .brand")) continue;
    const name = part.outerHTML.slice(0, 90);
    const { left, right } = part.getBoundingClientRect();
    if (left < -0.5 || right > innerWidth + 0.5) faults.push(`off the side: ${name}`);
    const wide = part.clientWidth && part.scrollWidth > part.clientWidth + 1;
    if (wide && !part.matches("input")) faults.push(`spills or is cut: ${name}`);
    if (!part.matches("a, button, input, summary")) continue;
    part.scrollIntoView({ block: "nearest" });
    const box = part.getBoundingClientRect();
    const hit = document.elementFromPoint(box.x + box.width / 2, box.y + box.height / 2);
    if (!part.contains(hit)) faults.push(`out of reach: ${name}`);
  }
  return faults;
}"""


def resize(page, width, height, text):
    page.set_viewport_size({"width": width, "height": height})
    page.devtools = getattr(page, "devtools", None) or page.context.new_cdp_session(page)
    page.devtools.send("Page.setFontSizes", {"fontSizes": {"standard": text}})


def misfits(page, screens=SCREENS):
    found = {}
    for screen in screens:
        resize(page, *screen)
        if faults := page.evaluate(MISFITS) + small_targets(page):
            found[screen] = faults
    return found


def evening(visit, stage, lang):
    """Yields each screen's name and page. Two of the twelve share the host's device."""
    table = stage(
        swap(["red", *["blue"] * 9]), {"may_draw": True}, scores=(11, 3), turn_seconds=600
    )
    clients = [table.client(seat) for seat in range(10)]
    for client, name in zip(clients, LONG_NAMES, strict=False):
        client.send("rename", name=name)
        client.until_state(lambda state, name=name: name in str(state["table"]["people"]))
    for seat in (0, 1, 9):
        clients[seat].close()
    host, guest = table.open(visit, 0, 1, lang=lang), table.open(visit, lang=lang)

    def press(page, message, **facts):
        page.get_by_role("button", name=say(lang, message, **facts), exact=True).last.press("Enter")

    def showing(page, selector):
        page.locator(selector).first.wait_for()
        return page

    yield "cover", showing(host, ".uncover")
    yield "onlooker", guest
    press(guest, "ui-was-here")
    press(guest, "ui-i-am", name=LONG_NAMES[9])
    yield "claiming", showing(guest, ".claim-number")
    press(host, "ui-claim-asks", name=LONG_NAMES[9])
    yield "claim", host
    press(host, "ui-close")

    with (
        Client(table.server.url, table.code).join(LONG_NAMES[10]),
        Client(table.server.url, table.code).join(LONG_NAMES[11]),
    ):
        press(host, "ui-uncover", name=LONG_NAMES[0])
        host.locator(".usable").press("Enter")
        yield "result", showing(host, ".outcome")
        press(host, "ui-to-lobby")
        host.get_by_label(say(lang, "game-shiesta")).click()
        expect(host.locator(".chip.out")).to_have_count(7)
        yield "lobby", host
        for name, *path in (
            ("picker", "ui-change-rules"),
            ("person", "ui-options-for"),
            ("settings", "ui-settings"),
            ("link", "ui-menu", "ui-owner-link", "ui-owner-link-make"),
        ):
            for message in path:
                press(host, message, name=LONG_NAMES[0])
            if name == "picker":
                host.locator("[data-rank='3']").click()
            yield name, showing(host, "dialog .link" if name == "link" else "dialog[open]")
            press(host, "ui-close")
    guest.goto(f"/t/{table.server.new_table('swap')}")
    yield "joining", showing(guest, ".face")


@pytest.mark.parametrize(("lang", "screens"), [("en", SCREENS[1::2]), ("pa", SCREENS[::2])])
def test_nothing_is_cut_or_out_of_reach(visit, stage, lang, screens):
    for name, page in evening(visit, stage, lang):
        assert misfits(page, screens) == {}, name
        if lang == "en" and name in ("claiming", "claim", "link"):
            assert axe_findings(page) == [], name


def test_the_check_sees_what_is_wrong(visit, server):
    page = visit(f"/t/{server.new_table('swap')}")
    page.locator(".face").first.evaluate("(face) => { face.style.translate = '-300px' }")
    page.locator(".scan").evaluate("(p) => { p.style.cssText = 'width: 9px; white-space: pre' }")
    kinds = {fault.split(":")[0] for fault in page.evaluate(MISFITS)}
    assert kinds == {"off the side", "spills or is cut", "out of reach"}
