import doctest
import re
from functools import partial
from pathlib import Path

import pytest

from cardshed import Game, simulate
from tests.support.terminal import shiesta
from tests.support.tournament import tournament

ROOT = Path(__file__).parents[2]


@pytest.mark.parametrize("page", ["README.md", "docs/python.md", "docs/rl.md"])
def test_the_examples_in_the_manual_run(page, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    text = (ROOT / page).read_text(encoding="utf-8").replace("\n```", "\n\n```")
    examples = doctest.DocTestParser().get_doctest(text, {"__name__": "docs"}, page, page, 0)
    outcome = doctest.DocTestRunner(optionflags=doctest.ELLIPSIS).run(examples)
    assert outcome.attempted
    assert not outcome.failed


@pytest.fixture
def search():
    """The bot in own-bot.md."""
    text = (ROOT / "docs/own-bot.md").read_text(encoding="utf-8")
    code, names = text.split("```python\n")[1].split("```")[0], {}
    assert len(code.splitlines()) <= 20
    exec(code, names)
    return names["search"]


@pytest.mark.parametrize("name", ["shiesta", "swap"])
def test_the_manuals_search_bot_plays_a_whole_game(search, name):
    bots = [partial(search, samples=1), "medium", "medium"]
    results = simulate(name, bots=bots, games=1, seed=1, rules={"hand": 3})
    assert sum(results.wins) == 1


def test_the_manuals_search_bot_stops_a_win_that_medium_allows(search):
    game = Game.from_record(shiesta("4C AS||5D 5H 6D 6H 8D", up="|9H|"), seed=1)
    assert (game.hint("medium"), game.hint(search)) == ("play 4C", "play AS")


def test_the_manuals_tournament_prints_what_the_manual_shows(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("LC_ALL", "C.UTF-8")
    text = (ROOT / "docs/tournaments.md").read_text(encoding="utf-8")
    command, shown = re.findall(r"```\w+\n(.*?)```", text, re.DOTALL)
    assert tournament(command.removeprefix("cardshed tournament ")).stdout.startswith(shown)
