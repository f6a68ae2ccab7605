"""WebKit is the engine of every browser on an iPhone."""

import pytest
from selenium.webdriver.common.by import By

from tests.browser.webkit.test_webkit import display, webkit  # noqa: F401  (fixtures)
from tests.support.phone import PATH
from tests.support.playing import AUTOPILOT
from tests.support.server import wait_until

pytestmark = pytest.mark.slow


@pytest.mark.timeout(400)
@pytest.mark.filterwarnings("ignore:setting remote_server_addr")  # Selenium's own call
def test_a_whole_game_with_the_host_gone(webkit, host):  # noqa: F811
    def find(selector):
        return webkit.find_element(By.CSS_SELECTOR, selector)

    webkit.get(host.url)
    find("#works-offline:not([hidden])")
    host.is_gone = True
    webkit.execute_script(
        "localStorage.setItem(arguments[0], '{\"hand\": 3}')", f"cardshed{PATH[:-1]}:rules:swap"
    )
    webkit.refresh()
    find(".fan .card")
    webkit.execute_script("arguments[0].click()", find("[data-game=swap] [data-start=bots]"))
    wait_until(lambda: "/t/" in webkit.current_url, "the table's page", seconds=120)
    find(".hand .card")
    for path in ("*[@aria-label='Menu']", "button[.='Table settings']", "label[.='Quick']"):
        webkit.execute_script("arguments[0].click()", webkit.find_element(By.XPATH, f"//{path}"))
    # A sheet that has made way for a race comes back after it, and would cover the cards.
    webkit.execute_script("setInterval(() => document.querySelector('dialog').close(), 200)")
    webkit.execute_script(AUTOPILOT)
    ended = "return document.querySelector('.outcome')"
    wait_until(lambda: webkit.execute_script(ended), "the game to end", seconds=240)

    webkit.get(f"{webkit.current_url}/replay")
    assert int(find("input[type=range]:not([max='0'])").get_attribute("max")) >= 3
