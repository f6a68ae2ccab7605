from html import unescape

import pytest

from cardshed.games.registry import GAMES, rulebook
from cardshed.games.rules_page import rules_page
from cardshed.text.catalogue import LANGUAGES


@pytest.mark.parametrize("lang", LANGUAGES)
@pytest.mark.parametrize("game", GAMES)
def test_the_page_has_every_paragraph_in_the_browsers_language(server, game, lang):
    page = unescape(server.request("GET", f"/rules/{game}", headers={"Accept-Language": lang}).text)
    for section in rules_page(rulebook(game), lang):
        assert all(paragraph.text in page for paragraph in section.paragraphs)


def test_the_query_chooses_a_preset_and_single_rules(server):
    page = server.request("GET", "/rules/Shiesta?preset=palace&HAND=4&lang=en").text
    assert "Hold 4 cards." in page
    assert "A 7 is a normal card." in page


def test_a_misspelt_rule_is_named_as_text_above_the_standard_rules(server):
    answer = server.request("GET", "/rules/shiesta", params={"<i>equel": "true"})
    assert answer.status_code == 400
    assert "“&lt;i&gt;equel”, which the house rules do not offer. These are the" in answer.text


def test_the_sheet_describes_a_race_only_to_a_table_that_can_run_one(server):
    def sheet(**table):
        return server.request("GET", "/rules/swap/sheet", params=table).text

    assert "races to slap" in sheet(players=3)
    assert "races to slap" in sheet(players="many")
    assert "races to slap" not in sheet(players=2)
    assert "races to slap" not in sheet(players=3, by_lot="true")


def test_there_are_no_rules_for_an_unknown_game(server):
    assert server.request("GET", "/rules/snap").status_code == 404
