"""Whole games from seeds, against their recordings in playthroughs/.

Any change to a deal, the dice, a rule, the listed moves or an event shows up here, and so does any
difference between the compiled and the interpreted engine. After a change that is meant, record
them again and read the diff:

    python -m tests.games.test_playthroughs
"""

import json
from pathlib import Path

import pytest

from cardshed.engine.dice import seeded
from tests.support.random_games import dealt

FOLDER = Path(__file__).with_name("playthroughs")
TABLES = {
    "shiesta": ("shiesta", 3, 1, {}),
    "shiesta-palace": ("shiesta", 2, 2, {"preset": "palace"}),
    "shiesta-two-decks": ("shiesta", 6, 1, {"decks": 2, "three": "mirror", "eight_skips": True}),
    "swap": ("swap", 4, 1, {}),
    "swap-crowded": ("swap", 10, 1, {"may_draw": True, "switch_wild": True, "last_swap": "swaps"}),
}


def playthrough(game, players, seed, rules):
    """A line for each move: how many choices it was one of, and what seat 0 saw follow."""
    match, dice = dealt(game, players, seed, **rules), seeded(seed, stream=1)
    lines = [json.dumps(match.record())]
    while not match.state.over:
        if match.chance_is_due():
            line, choices = match.chance_line(dice), 0
        else:
            seat = match.state.actor()
            line = f"{seat} {match.write_choice(seat, match.state.random_choice(seat, dice))}"
            choices = len(match.legal(seat))
        events = (" ".join(map(plain, event.seen_by(0).values())) for event in match.narrate(line))
        lines.append(f"{line} (of {choices}): {'; '.join(events)}")
    return [*lines, json.dumps(match.summary())]


def plain(value):
    return f"[{' '.join(value)}]" if isinstance(value, list) else str(value)


@pytest.mark.parametrize("name", TABLES)
def test_a_seed_gives_the_recorded_game(name):
    recorded = (FOLDER / f"{name}.txt").read_text(encoding="utf-8")
    assert playthrough(*TABLES[name]) == recorded.splitlines()


if __name__ == "__main__":
    for name, table in TABLES.items():
        (FOLDER / f"{name}.txt").write_text("\n".join(playthrough(*table)) + "\n", encoding="utf-8")
