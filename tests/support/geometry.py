"""Tries a page on many screens, and says what cannot be read or reached on each."""

from pathlib import Path
from typing import NamedTuple


class Screen(NamedTuple):
    width: int
    height: int
    text: int = 100  # the browser's text size, in percent

    def __str__(self):
        return f"{self.width}x{self.height}@{self.text}"


PHONE = Screen(390, 844)
# A small phone less its browser's bars, either way up; a phone at 200% zoom, and at 200% text.
TIGHT = [Screen(320, 454), Screen(568, 260), Screen(195, 422), Screen(390, 844, 200)]
ROOMY = [PHONE, Screen(768, 1024), Screen(1440, 900), Screen(1920, 1080)]
BETWEEN = [
    *(Screen(320, 568), Screen(568, 320), Screen(360, 640), Screen(844, 390), Screen(422, 195)),
    *(Screen(800, 520), Screen(1280, 600), Screen(320, 454, 200), Screen(844, 390, 200)),
    *(Screen(1440, 900, 200), Screen(1920, 1080, 125)),
]

_FAULTS = f"""async () => {{
  {Path(__file__).with_suffix(".js").read_text(encoding="utf-8")}
  for (const _ of [1, 2, 3]) await new Promise(requestAnimationFrame);
  return [getComputedStyle(document.documentElement).fontSize, geometryFaults()];
}}"""


class Fitter:
    def __init__(self, page):
        self.page = page
        self.screen = Screen(**page.viewport_size)
        self.turns = 0
        self._devtools = page.context.new_cdp_session(page)

    def use(self, screen):
        if screen.text != self.screen.text:
            sizes = {"standard": 16 * screen.text // 100}
            self._devtools.send("Page.setFontSizes", {"fontSizes": sizes})
        self.page.set_viewport_size({"width": screen.width, "height": screen.height})
        self.screen = screen

    def faults(self):
        rem, faults = self.page.evaluate(_FAULTS)
        assert rem == f"{16 * self.screen.text // 100}px"
        return faults

    def scrolls(self):
        return self.page.evaluate("document.documentElement.scrollHeight > innerHeight")
