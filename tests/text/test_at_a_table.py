"""The table gives the narration what it needs, and a reload tells the same."""

import pytest

from tests.support.table import Room, shiesta_start, swap_start


@pytest.mark.parametrize(
    ("people", "shared", "words"),
    [(3, False, "came last and took"), (3, True, "By lot, "), (2, False, "Sam had to take")],
)
def test_a_slap_is_told_as_it_was_settled(people, shared, words):
    room = Room("swap")
    asha, sam, *_ = room.seat(*["Asha", "Sam", "Kim"][:people])
    room.stage(swap_start(*["red-slap red red", "red red", "red red"][:people]))
    sam.send("device", shared=shared)
    asha.move("play red-slap")
    room.wait(5)
    (slap,) = asha.events("slap")
    assert words in slap["text"]
    room.restart()
    assert slap["text"] in room.join(token=asha.token).state["log"]


def test_the_end_of_a_game_that_is_played_on_names_the_loser():
    room = Room("shiesta", play_on=True)
    asha, sam, kim = room.seat("Asha", "Sam", "Kim")
    room.stage(shiesta_start("4C", "5C", "6C"))
    asha.move("play 4C")
    sam.move("play 5C")
    assert kim.state["prompt"] == "Asha wins! You came last."
    assert [event["text"] for event in kim.state["events"][-2:]] == [
        "Places: 1. Asha, 2. Sam, 3. Kim.",
        kim.state["prompt"],
    ]
