import pytest

from cardshed.games.registry import GAMES
from cardshed.text.catalogue import LANGUAGES
from cardshed.text.rule_picker import Picker, describe_picker


@pytest.mark.parametrize("lang", LANGUAGES)
@pytest.mark.parametrize("game", GAMES)
def test_the_picker_reaches_every_value_of_every_rule(server, game, lang):
    picker = server.request("GET", f"/house-rules/{game}?lang={lang}").json()
    listed = {name for holder in picker["groups"] + picker["ranks"] for name in holder["rules"]}
    assert listed <= {rule.name for rule in GAMES[game].rules}
    powers = [power for rank in picker["ranks"] for power in rank["powers"]]
    for rule in GAMES[game].rules:
        tapped = {it[key] for it in powers if it["rule"] == rule.name for key in ("value", "off")}
        assert rule.name in listed or tapped == set(rule.values), rule.name


def test_a_rule_that_the_game_does_not_place_comes_last():
    picker = Picker(groups={"dealing": ("hand", "decks")})
    groups = describe_picker("shiesta", GAMES["shiesta"], picker, "en")["groups"]
    assert groups[-1]["title"] == "Other rules"
    assert len(groups[-1]["rules"]) == len(GAMES["shiesta"].rules) - 2
