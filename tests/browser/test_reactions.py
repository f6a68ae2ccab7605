import pytest
from playwright.sync_api import expect

from tests.support.browser import LAPTOP, PHONE, SMALL_PHONE, axe_findings, small_targets
from tests.support.playing import press, until
from tests.support.staging import crowded, swap

# Floats one from every seat in turn, and lists what each hides at either end of its path.
HIDDEN = """async () => {
  const { float } = await import("/static/reactions/reactions.js");
  const needed = ".prompt, .news span, .count, .name, [data-card], [data-zone=pile] .card, button";
  const faults = [];
  for (const seat of document.querySelectorAll("[data-seat]:has(.portrait)")) {
    float({ id: 1, name: "A", seat: Number(seat.dataset.seat) }, 0);
    const floating = document.querySelector(".floating");
    const [animation] = floating.getAnimations();
    for (const share of [0.2, 0.99]) {
      animation.currentTime = animation.effect.getTiming().duration * share;
      const box = floating.getBoundingClientRect();
      const from = seat.querySelector(".portrait").getBoundingClientRect();
      if (Math.hypot(box.x - from.x, box.y - from.y) > 2.5 * from.width) faults.push("far away");
      for (const part of document.querySelectorAll(needed)) {
        const { left, right, top, bottom } = part.getBoundingClientRect();
        const across = Math.min(right, box.right) - Math.max(left, box.left);
        const down = Math.min(bottom, box.bottom) - Math.max(top, box.top);
        if (Math.min(across, down) > 5) faults.push(`${seat.dataset.seat}: ${part.className}`);
      }
    }
  }
  return faults;
}"""


def test_a_reaction_reaches_everyone_until_the_host_turns_them_off(visit, stage):
    table = stage(swap(["red blue", "red red", "blue blue"]))
    host, page = table.client(0), table.open(visit, 1)
    press(page, "Send a reaction")
    expect(page.locator(".reaction-choices button")).to_have_count(6)
    assert axe_findings(page) + small_targets(page) == []
    press(page, "Well played!")
    assert host.until("reaction") == {"type": "reaction", "person": 2, "reaction": 1}

    host.send("react", reaction=3)
    still = until(
        page,
        """[...document.querySelectorAll("[data-reaction='3']")].map((it) => {
          const { x, y, width } = it.getBoundingClientRect();
          const touched = document.elementFromPoint(x + width / 2, y + width / 2);
          return { moves: it.getAnimations().length > 0, takesTaps: it.contains(touched) };
        })[0]""",
    )
    assert still == {"moves": False, "takesTaps": False}  # this device asks for reduced motion
    expect(page.get_by_role("status").filter(has_text="Asha: Oh no!")).to_have_count(1)
    expect(page.locator(".floating")).to_have_count(0)

    press(page, "Send a reaction")
    host.send("settings", reactions=False)
    expect(page.locator(".react, .reaction-choices")).to_have_count(0)


@pytest.mark.parametrize("game", ["shiesta", "swap"])
def test_a_reaction_hides_nothing_at_a_full_table(visit, stage, game):
    page = stage(*crowded(game)).open(visit, 0, motion=True)
    press(page, "Send a reaction")
    press(page, "Close")
    for width, height in (SMALL_PHONE, PHONE, (568, 320), LAPTOP):
        page.set_viewport_size({"width": width, "height": height})
        page.evaluate("new Promise((go) => requestAnimationFrame(() => requestAnimationFrame(go)))")
        assert page.evaluate(HIDDEN) == [], (width, height)
