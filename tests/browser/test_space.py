"""Everything can be read and reached, on any screen, at the moments that whole games reach.

CARDSHED_SWEEP=1 tries more games on more screens, in both languages, and takes minutes.
"""

import os
from functools import cache
from itertools import product

import pytest
from playwright.sync_api import expect

from tests.browser.learn.test_lessons import WALKS, expect_coach
from tests.support.geometry import BETWEEN, PHONE, ROOMY, TIGHT, Fitter, Screen
from tests.support.learn import Played, random_record
from tests.support.moments import ALIKE, LONG, Projector, moments
from tests.support.screens import TOURS, Studio
from tests.support.staging import NAMES

SWEEP = bool(os.environ.get("CARDSHED_SWEEP"))
OTHERS = [*ROOMY, *BETWEEN]
SCREENS = [*TIGHT, *OTHERS] if SWEEP else TIGHT
pytestmark = [pytest.mark.timeout(900)] if SWEEP else []

GAMES = {  # game, names, seed, house rules
    "shiesta-sets": ("shiesta", NAMES[:4], 1, {"decks": 2}),
    "shiesta-alike": ("shiesta", ALIKE[:8], 2, {"decks": 2, "hand": 3}),
    "shiesta-long": ("shiesta", LONG[:8], 5, {"decks": 2, "hand": 3}),
    "swap-two": ("swap", LONG[:2], 1, {"may_draw": True}),
    "swap-four": ("swap", NAMES[:4], 1, {"may_draw": True}),
    "swap-alike": ("swap", ALIKE, 2, {"may_draw": True}),
    "swap-long": ("swap", LONG, 1, {}),
}


def cases(names, *usual):
    """Each name in each language for the sweep, and otherwise a few."""
    return list(product(names, ("en", "pa"))) if SWEEP else usual


@cache
def moments_of(name, lang):
    game, names, seed, rules = GAMES[name]
    return {moment.kind: moment for moment in moments(game, names, seed, lang, **rules)}


@pytest.fixture
def showing(visit, server):
    """`showing(name, kind)` is a fitter for a page at that moment of that game."""

    def show(name, kind):
        projector = Projector(visit, server, GAMES[name][0], "en")
        projector.show(moments_of(name, "en")[kind])
        return Fitter(projector.page)

    return show


def misfits(fitter, what, screens=None):
    if screens is None:
        # Each call takes the next share of the screens, so that a game or a lesson meets them all.
        turn = fitter.turns = fitter.turns + 1
        screens = [*TIGHT, *OTHERS[turn % 3 :: 3]] if SWEEP else TIGHT[turn % 2 :: 2]
    found = []
    for screen in screens:
        fitter.use(screen)
        found += [f"{what} at {screen}: {fault}" for fault in fitter.faults()]
    return found


@pytest.mark.parametrize(
    ("name", "lang"), cases(GAMES, ("shiesta-alike", "pa"), ("swap-long", "en"))
)
def test_every_kind_of_moment_in_a_whole_game_fits(visit, server, name, lang):
    projector = Projector(visit, server, GAMES[name][0], lang)
    fitter, found = Fitter(projector.page), []
    for kind, moment in moments_of(name, lang).items():
        projector.show(moment)
        found += misfits(fitter, kind)
    assert {"hint", "news", "result"} <= moments_of(name, lang).keys()
    assert not found, "\n".join(found)


def test_a_set_of_eight_fits_and_an_ordinary_phone_does_not_scroll(showing):
    fitter = showing("shiesta-sets", "set")
    expect(fitter.page.locator(".choices button")).to_have_count(8)
    assert misfits(fitter, "set", TIGHT) == []
    for screen in (Screen(320, 568), Screen(568, 320), PHONE):
        assert misfits(fitter, "set", [screen]) == []
        assert not fitter.scrolls(), screen


def test_the_board_folds_then_scrolls_to_the_turn_then_opens_again(showing):
    fitter = showing("shiesta-alike", "hint")
    page, board = fitter.page, fitter.page.locator(".board")
    fitter.use(Screen(195, 422))
    expect(board).to_have_attribute("data-folded", "decoration hand seats words")
    assert fitter.scrolls()
    for part in (".pile", ".bubble", ".prompt"):
        expect(page.locator(part)).to_be_in_viewport(ratio=0.99)
    expect(page.locator(".seat .name")).to_have_text(ALIKE[1:8])
    fitter.use(Screen(1440, 900))
    expect(board).to_have_attribute("data-folded", "")
    expect(board).to_have_attribute("data-shape", "round")


def test_race_times_leave_the_news_before_they_push_the_prompt_off_the_screen(showing):
    fitter = showing("swap-alike", "race-times")
    news = fitter.page.locator(".news")
    fitter.use(Screen(390, 844, 200))
    expect(news).not_to_contain_text("Slaps:", use_inner_text=True)
    expect(news).to_contain_text("came last", use_inner_text=True)
    fitter.use(Screen(1920, 1080))
    expect(news).to_contain_text("Slaps:", use_inner_text=True)


def test_a_page_that_scrolls_shows_the_seats_when_one_is_to_be_chosen(showing):
    fitter = showing("swap-long", "ask-with")
    fitter.use(Screen(195, 422))
    assert fitter.faults() == []
    assert fitter.scrolls()
    expect(fitter.page.locator(".choose-seat").first).to_be_in_viewport(ratio=0.95)


def test_long_names_are_shortened_only_for_want_of_room_and_stay_different(showing):
    fitter = showing("swap-long", "ask-play")
    names = fitter.page.locator(".seat .name")
    fitter.use(Screen(1920, 1080))
    expect(names).to_have_text(LONG[1:])
    fitter.use(Screen(320, 454))
    expect(names).to_contain_text(["Grandma… Gill", "Grandma… Mann", "ਗੁਰਪ੍ਰੀਤ…"])


def test_all_text_follows_the_browsers_size(showing):
    fitter = showing("swap-four", "race-times")
    sizes = """[".prompt", ".news", ".name", ".reaction", ".sign"].map(
      (part) => parseFloat(getComputedStyle(document.querySelector(part)).fontSize))"""
    usual = fitter.page.evaluate(sizes)
    assert misfits(fitter, "race-times", [Screen(390, 844, 200)]) == []
    assert fitter.page.evaluate(sizes) == pytest.approx([2 * size for size in usual], rel=0.06)


@pytest.mark.parametrize(("game", "lang"), cases(WALKS, ("shiesta", "pa")))
def test_a_lesson_fits(visit, game, lang):
    page = visit(f"/learn/{game}", lang=lang)
    fitter, found = Fitter(page), []
    for number, (scene, tasks) in enumerate(WALKS[game].items(), 1):
        if not SWEEP and scene != "exchange":
            continue
        page.goto(f"/learn/{game}#{number}")
        for task, controls in tasks.items():
            expect_coach(page, lang, f"{game}-{task}")
            found += misfits(fitter, task)
            for control in controls:
                page.locator(control).tap()
        expect_coach(page, lang, f"{game}-{scene}-done")
        found += misfits(fitter, f"{scene}-done")
    page.goto(f"/learn/{game}#99")
    page.locator(".lesson-end").wait_for()
    found += misfits(fitter, "end")
    assert not found, "\n".join(found)


@pytest.mark.parametrize(("game", "lang"), cases(WALKS, ("shiesta", "en")))
def test_a_replay_fits(visit, server, game, lang):
    record = random_record(game, 5, 1)
    page = visit(f"{Played(server, record, LONG).replay}#30", lang=lang)
    page.locator(".holding").first.wait_for()
    fitter = Fitter(page)
    found = misfits(fitter, "step 30", SCREENS)
    for screen, part in zip(TIGHT, (".middle", ".middle", "#next", ".middle"), strict=True):
        fitter.use(screen)
        page.locator(".holding").last.evaluate(
            "(it) => it.closest('.replay-scroll').scrollTo(0, it.offsetTop)"
        )
        expect(page.locator(part)).to_be_in_viewport(ratio=0.95)
    if SWEEP:
        page.locator("#last").click()
        page.locator("#chances").click()
        page.locator(".chances summary").click()
        found += misfits(fitter, "chances", SCREENS)
    assert not found, "\n".join(found)


@pytest.mark.parametrize(
    ("tour", "lang"),
    cases(["exchanging", "coming_late", "crowded_shiesta", "crowded_swap"], ("exchanging", "pa")),
)
def test_what_stands_in_for_a_hand_fits(visit, server, tour, lang):
    studio, found = Studio(visit, server), []
    try:
        for screen, page in TOURS[tour](studio.at(PHONE[:2], lang)):
            fitter = Fitter(page)
            found += misfits(fitter, screen, SCREENS)
            fitter.use(PHONE)
    finally:
        studio.close()
    assert not found, "\n".join(found)


def test_the_home_page_fits(visit):
    assert misfits(Fitter(visit("/")), "home", TIGHT) == []


def test_with_large_text_a_code_can_be_read_and_the_lobby_opens_at_its_top(visit, server):
    page = visit("/", lang="pa")
    Fitter(page).use(Screen(390, 844, 200))
    page.locator("#code").fill("WMWM")
    assert page.locator("#code").evaluate("(box) => box.scrollWidth <= box.clientWidth")
    page.goto(f"/t/{server.new_table('swap')}")
    page.get_by_role("group").get_by_role("button").last.tap()
    expect(page.locator("#name")).to_have_count(0)
    expect(page.locator(".bar")).to_be_in_viewport()
    assert page.evaluate("scrollY") == 0


PLANTED = {
    "sideways": ("body", "min-width: 500px"),
    "small pile": (".pile", "width: 30px"),
    "small text": (".name", "font-size: 8px"),
    "restyled": (".name", "text-transform: capitalize"),
    "cut": (".name", "max-width: 20px; white-space: nowrap"),
    "off": (".portrait", "translate: -200px"),
    "covered": (".bubble", "translate: 0 2em"),
    "small target": (".hint", "min-height: 0; height: 30px"),
    "out of reach": (".air", "pointer-events: auto"),
}


def test_each_check_finds_a_planted_fault(showing):
    fitter = showing("swap-four", "hint")
    assert fitter.faults() == []
    for fault, (selector, style) in PLANTED.items():
        part = fitter.page.locator(selector).first
        before = part.evaluate("(part) => part.style.cssText")
        part.evaluate("(part, style) => { part.style.cssText += style }", style)
        assert fault in {found.split(":")[0] for found in fitter.faults()}
        part.evaluate("(part, style) => { part.style.cssText = style }", before)
    fitter.page.locator(".name").evaluate_all("(all) => all.map((it) => it.textContent = 'Gra…')")
    assert [found.split(":")[0] for found in fitter.faults()] == ["names alike"]
