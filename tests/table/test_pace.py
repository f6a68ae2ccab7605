import inspect

import pytest

from cardshed.live.bot_pool import BotPool
from cardshed.table.events import BotAnswered
from tests.support.table import Room, swap_start

LONGEST_SEARCH = inspect.signature(BotPool).parameters["timeout"].default


def bot_to_move(level, hand, *others, pace="normal"):
    room = Room("swap")
    asha = room.join("Asha")
    asha.send("add_bot", level=level)
    room.seat(*others)
    asha.send("settings", pace=pace)
    room.stage(swap_start("red red", hand, *("green" for _ in others)))
    asha.move("play red")
    return room


def time_of_the_next_move(room):
    made = len(room.moves)
    while len(room.moves) == made:
        room.wait(room.wake_at - room.now)
    return room.now


@pytest.mark.parametrize("pace", ["slow", "normal", "quick"])
def test_the_longest_search_is_used_and_takes_no_longer_than_a_forced_move(pace):
    forced = bot_to_move("hard", "blue blue", pace=pace)
    searching = bot_to_move("hard", "red red-slap blue", pace=pace)
    assert not forced.jobs
    searching.wait(LONGEST_SEARCH)
    searching.handle(BotAnswered(*searching.jobs, "play red"))
    assert time_of_the_next_move(searching) == time_of_the_next_move(forced)
    assert searching.moves[-1] == "1 play red"


def test_a_bot_waits_longer_when_someone_else_has_the_last_card_to_see():
    alone, watched = bot_to_move("medium", "red red"), bot_to_move("medium", "red red", "Sam")
    assert time_of_the_next_move(watched) - time_of_the_next_move(alone) > 0.2
