"""What a contributor does to a game's folder, rightly and wrongly."""

import json
import os
import subprocess
import sys

import pytest

from tests.example.scratch import ScratchCopy


def edit(path, old, new):
    text = path.read_text(encoding="utf-8")
    assert old in text
    path.write_text(text.replace(old, new, 1), encoding="utf-8")


@pytest.mark.parametrize(
    ("mistake", "cause"),
    [
        (lambda game: (game / "__init__.py").unlink(), "no __init__.py"),
        (lambda game: (game / "__init__.py").write_text(""), "MANIFEST"),
        (lambda game: (game / "rules/state.py").write_text("def (:"), "state.py"),
        (lambda game: (game / "text/narration.py").unlink(), "no text/narration.py"),
        (lambda game: game.rename(game.with_name("eights")), "named crazy_eights"),
    ],
)
def test_a_broken_folder_is_named_with_its_fault_and_stops_no_other_game(tmp_path, mistake, cause):
    copy = ScratchCopy(tmp_path)
    mistake(copy.package / "games/crazy_eights")
    script = "from cardshed.games.registry import GAMES; print(*GAMES)"
    done = subprocess.run(
        [sys.executable, "-c", script], env=os.environ | copy.env, capture_output=True, text=True
    )
    assert done.stdout.split() == ["shiesta", "swap"]
    assert "eights is left out" in done.stderr
    assert cause in done.stderr


TRIAL = """
import json, cardshed
from cardshed.games.registry import rulebook
from cardshed.games.rules_page import rules_page
rules = {"extra": True, "burn": 9}
cardshed.simulate("shiesta", 3, games=3, bots=["hard:4", "medium", "easy"], rules=rules, seed=1)
rows = [[], [], []]
start = dict(hands=[["9C", "JC", "KC"], ["4C"], ["5C"]], up=rows, down=rows, draw=[], turn=0)
start.update(direction=1, phase="play")
games = [
    cardshed.Game.from_record(dict(format=1, game="shiesta", rules=rules, start=start | pile))
    for pile in ({"pile": ["7C"]}, {"pile": ["8C"]})
]
games[1].play("play 9C")
book = rulebook("shiesta", rules)
page = [paragraph.text for section in rules_page(book, "en") for paragraph in section.paragraphs]
print(json.dumps([games[0].legal_moves(), games[1].history(0)[-1]["cause"], book.marks, page]))
"""


def test_a_new_rule_and_a_new_power_take_the_documented_steps(tmp_path):
    copy = ScratchCopy(tmp_path)
    game = copy.package / "games/shiesta"
    edit(game / "rules/house_rules.py", "RULES = (", 'RULES = (Rule("extra", False),')
    edit(game / "rules/powers.py", "RANK_RULES: Final = (", 'RANK_RULES: Final = ("burn", ')
    words = "rule-shiesta-extra-true = One more.\nrules-shiesta-burn = { $rank } burns."
    edit(game / "text/en.ftl", "\nrule-", f"\n{words}\nrule-")

    on_a_seven, cause, marks, page = json.loads(copy.python("-c", TRIAL))
    assert (on_a_seven, cause, marks["9"]) == (["play 9C"], "card", "burn")
    assert {"The special cards are 2, 3, 7, 9 and 10.", "A 9 burns."} <= set(page)
    assert page[-1] == "One more."
