"""Cards move, in order, and never get in the way."""

import math

import pytest
from playwright.sync_api import expect

from tests.support.playing import FREEZE, card, expect_prompt, from_menu, press, running, until
from tests.support.staging import shiesta, swap

# Notes where each thing in the air starts and ends, and hurries it along.
SPOTTER = """
window.flights = [];
const animate = Element.prototype.animate;
Element.prototype.animate = function (frames, timing) {
  const point = ({ transform }) => {
    const [x, y] = transform.match(/-?[\\d.]+(?=px)/g).map(Number);
    return [x + this.offsetWidth / 2, y + this.offsetHeight / 2];
  };
  if (this.matches(".flying")) {
    const what = this.querySelector(".flash")?.classList[1] ?? "card";
    const route = [point(frames[0]), point(frames.at(-1))];
    queueMicrotask(() => {
      const pile = document.querySelector(".pile").ariaLabel;
      flights.push({ what, route, pile, ms: timing.duration });
    });
  }
  return animate.call(this, frames, { duration: 1 });
};
"""
PLACES = {
    "deck": ".deck",
    "pile": ".pile",
    "me": ".hand, .hand-panel",
    "left": ".seat:first-child .portrait",
    "right": ".seat:last-child .portrait",
}


def routes(page):
    """Each flight of cards so far, as the places nearest to its ends."""
    boxes = {name: page.locator(selector).bounding_box() for name, selector in PLACES.items()}
    centres = {n: (b["x"] + b["width"] / 2, b["y"] + b["height"] / 2) for n, b in boxes.items()}
    found = (
        ">".join(min(centres, key=lambda n: math.dist(centres[n], end)) for end in flight["route"])
        for flight in page.evaluate("flights")
        if flight["what"] == "card"
    )
    return list(dict.fromkeys(found))


def wait_for_the_cards(page, seat):
    """The ring goes to the seat in turn once everything has landed."""
    page.locator(f"[data-seat='{seat}'] .in-turn").wait_for()


@pytest.fixture
def watch(visit, stage):
    def start(position, motion=True):
        table = stage(position)
        return table, table.open(visit, 0, motion=motion, before=running(SPOTTER))

    return start


def test_a_play_a_draw_and_a_pick_up(watch):
    table, page = watch(shiesta(["KD 4H", "5C", "6C"], pile="9H", draw="8S"))
    other = table.client(1)
    card(page, "KD").tap()
    other.until_state(lambda state: state["legal"])
    other.move("pickup")
    wait_for_the_cards(page, 2)
    assert routes(page) == ["me>pile", "deck>me", "pile>left"]


def test_hands_cross_in_a_swap_and_go_round_in_a_super_swap(watch):
    table, page = watch(swap(["swap red-super blue", "green", "purple purple"]))
    other = table.client(1)
    card(page, "swap").tap()
    expect(page.get_by_role("img", name="Pile: Swap on top")).to_be_visible()
    page.locator("[data-move='with 1']").tap()
    expect(card(page, "green")).to_be_visible()
    assert routes(page)[-2:] == ["me>left", "left>me"]

    press(page, "red")
    other.until_state(lambda state: state["legal"])
    other.move("play red-super")
    other.until_state(lambda state: "pass left" in state["legal"])
    other.move("pass left")
    expect(card(page, "purple")).to_be_visible()
    assert routes(page)[-2:] == ["left>right", "right>me"]


def test_the_card_taken_after_a_slap_and_then_a_new_deal(watch):
    table, page = watch(swap(["red-slap blue", "green", "green"]))
    racers = {table.client(1): 29_000, table.client(2): 29_500}
    card(page, "red-slap").tap()
    for racer, ms in racers.items():
        version = racer.until_state(lambda state: state["race"])["version"]
        racer.send("slap", version=version, reaction_ms=ms)
    page.locator(".outcome").wait_for()
    assert routes(page) == ["me>right"]

    page.evaluate("flights = []")
    press(page, "Play again")
    until(page, "flights.length > 15 && !document.querySelector('.pile.empty')")
    assert {"deck>me", "deck>pile"} <= set(routes(page))


@pytest.mark.parametrize("motion", [True, False])
def test_a_failed_flip_and_a_burn_stay_to_be_seen_and_the_log_keeps_them(watch, motion):
    table, page = watch(shiesta(["", "10C 5C", "6C"], down={0: "4S 8S"}, pile="9H"), motion)
    other = table.client(1)
    press(page, "face-down card 1")
    other.until_state(lambda state: state["legal"])
    other.move("play 10C")
    wait_for_the_cards(page, 2)

    flights = page.evaluate("flights")
    signs = {flight["what"]: flight for flight in flights}
    assert "4 of spades on top" in signs["is-close"]["pile"]
    assert "10 of clubs" in signs["is-burn"]["pile"]
    assert min(signs["is-close"]["ms"], signs["is-burn"]["ms"]) >= 700
    assert ("card" in signs) == motion

    from_menu(page, "The game so far")
    expect(page.locator(".log li")).to_contain_text(["cleared the pile", "It does not fit"])


def test_a_tap_brings_the_turn_at_once_but_plays_no_card_that_was_not_lit(visit, stage):
    table = stage(shiesta(["KD 4H", "5C 5D", "6C 6D"], turn=2))
    page = table.open(visit, 0, motion=True, before=running(FREEZE))
    other = table.client(2)
    other.move("play 6C")
    expect(page.locator(".flying")).to_have_count(1)
    expect_prompt(page, "Sam’s turn")
    card(page, "KD").dispatch_event("click")
    expect_prompt(page, "Your turn: beat a 6")
    expect(page.locator(".picked, .flying")).to_have_count(0)
    card(page, "KD").tap()
    other.until_state(lambda state: state["view"]["pile"] == ["6C", "KD"])


def test_a_page_that_falls_behind_catches_up(visit, stage):
    table = stage(swap(["blue", *["red green"] * 8], turn=1))
    page = table.open(visit, 0, motion=True, before=running(FREEZE))
    for seat in range(1, 8):
        table.client(seat).move("play red")
        table.client(seat + 1).until_state(lambda state: state["legal"])
    expect(page.get_by_role("img", name="Pile: red card on top, cards: 8")).to_be_visible()


def test_a_chosen_colour_flashes_in_that_colour(visit, stage):
    table = stage(swap(["red-switch red", "red blue"]))
    page = table.open(visit, 0, motion=True)
    card(page, "red-switch").tap()
    blue = page.locator("[data-move='colour blue']")
    colour = blue.evaluate("(button) => getComputedStyle(button).backgroundColor")
    page.evaluate(f"() => {{ {FREEZE} }}")
    blue.press("Enter")
    expect(page.locator(".flash")).to_have_css("background-color", colour)
