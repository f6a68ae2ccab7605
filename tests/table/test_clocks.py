"""Turn timers and races, with covers, stalls, reloads and a failing store."""

import pytest

from cardshed.table.limits import COVERED_SECONDS, GRACE_SECONDS
from tests.support.table import Room, shiesta_start, swap_start


def timed(start=None):
    room = Room("swap")
    guests = room.seat("Asha", "Sam", "Kim")
    guests[0].send("settings", turn_seconds=10)
    room.stage(start or swap_start("red-slap red swap", "red red red", "red red red"))
    return room, *guests


def test_each_choice_of_a_turn_has_its_own_time_and_running_out_is_told():
    room, asha, sam, _ = timed()
    room.wait(8)
    asha.move("play swap")
    assert (asha.state["timer_ms"], sam.state["timer_ms"]) == (10_000, None)
    room.wait(19)
    assert [move.split()[1] for move in room.moves] == ["play", "with"]
    assert sam.state["events"][0] == {"type": "timeout", "seat": 0, "text": "Asha ran out of time."}
    room.restart()
    assert "You ran out of time" in room.join(token=asha.token).state["log"][2]


def test_a_time_out_that_earns_another_turn_does_not_take_it():
    room = Room("shiesta", burn_replays=True)
    asha, *_ = room.seat("Asha", "Sam", "Kim")
    asha.send("settings", turn_seconds=10)
    room.stage(shiesta_start("10H 4C 5C", "5H", "6H", pile="KS"))
    room.wait(19)
    assert (room.moves, asha.state["timer_ms"]) == (["0 play 10H"], 10_000)


def test_the_exchange_times_out_as_a_whole_and_the_opener_then_has_a_full_turn():
    room = Room("shiesta")
    guests = room.seat("Asha", "Sam", "Kim")
    guests[0].send("settings", turn_seconds=10)
    guests[0].send("start")
    room.wait(19)
    assert [event["seat"] for event in guests[0].events("timeout")] == [0, 1, 2]
    assert [guest.state["timer_ms"] for guest in guests] == [10_000, None, None]
    assert not guests[0].events("play")


def test_a_clock_stands_still_behind_a_cover_but_not_for_ever():
    room, asha, *_ = timed()
    room.wait(4)
    asha.send("device", shared=True, covered=True)
    room.wait(20)
    asha.send("device", shared=True)
    assert asha.state["timer_ms"] == 6000
    asha.send("device", shared=True, covered=True)
    room.wait(COVERED_SECONDS - 20 + 5.9)
    assert not room.moves
    room.wait(0.2)
    assert asha.events("timeout")


@pytest.mark.parametrize(("before", "stopped"), [(0, 12), (9, 2), (8.5, 3600)])
def test_a_stall_costs_nobody_time_or_their_connection(before, stopped):
    room, asha, sam, _ = timed()
    room.wait(before)
    room.stall(stopped)
    assert asha.state["timer_ms"] >= (10 - before) * 1000
    assert (asha.move("play red"), asha.closed, sam.closed) == (None, None, None)
    room.wait(10.1)
    assert [event["seat"] for event in asha.events("timeout")] == [1]


def test_a_stall_takes_nothing_from_the_time_to_come_back():
    room, asha, sam, _ = timed()
    asha.disconnect()
    room.stall(45)
    room.wait(GRACE_SECONDS - 0.1)
    assert sam.table["host"] == asha.id


def test_a_stall_does_not_lose_a_race():
    room, asha, sam, kim = timed()
    asha.move("play red-slap")
    kim.slap(900)
    room.stall(12)
    assert sam.slap(400) is None
    room.wait(1)
    assert asha.events("race")[0]["times"] == [None, 400, 900]


def test_a_move_that_came_in_time_counts_however_long_it_waits():
    room, asha, *_ = timed()
    room.store_waits = True
    for name in "ABC":
        asha.send("rename", name=name)
    room.wait(9)
    asha.move("play red")
    room.wait(4)
    while room.write:
        room.finish_write()
    assert (room.moves, asha.events("timeout")) == (["0 play red"], [])


def test_time_in_which_no_move_could_be_stored_does_not_count():
    room, asha, *_ = timed()
    room.store_works = False
    room.wait(9)
    assert asha.move("play red") == "not_stored"
    room.store_works = True
    room.wait(9)
    assert asha.move("play red") is None
    assert not asha.events("timeout")


def test_a_race_is_not_offered_to_someone_who_returns_too_late_for_it():
    room, *guests = timed()
    guests[0].move("play red-slap")
    for guest in guests:
        guest.disconnect()
    room.wait(31)
    assert not room.join(token=guests[1].token).state["race"]


def test_a_reload_gains_nothing_in_a_race():
    room = Room("swap")
    asha = room.join("Asha")
    asha.send("add_bot")
    asha.send("add_bot")
    room.stage(swap_start("red red", "red-slap green", "green green"))
    asha.move("play red")
    while not asha.state["race"]:
        room.wait(0.01)
    room.wait(2.5)
    asha.disconnect()
    asha = room.join(token=asha.token)
    asha.slap(150)
    room.wait(1)
    assert asha.events("race")[0]["times"][0] > 2300
    times = asha.events("race")[0]["text"]
    room.restart()
    assert times in room.join(token=asha.token).state["log"]


@pytest.mark.parametrize(
    ("said", "races"),
    [
        ([{"shared": True}], False),
        ([{"covered": True}], False),
        ([{"shared": True, "covered": True}, {}], True),
    ],
)
def test_a_slap_is_raced_only_if_everyone_can_race_now(said, races):
    _, asha, sam, kim = timed()
    for fields in said:
        sam.send("device", **fields)
    assert asha.table["slaps_by_lot"] == asha.person("Sam")["shared"] == ("shared" in said[-1])
    asha.move("play red-slap")
    assert (kim.state["race"], bool(kim.events("slap"))) == (races, not races)


def test_a_racer_who_returns_behind_a_cover_has_it_settled_by_lot():
    room, asha, sam, _ = timed()
    sam.disconnect()
    asha.move("play red-slap")
    phone = room.watch()
    phone.send("device", covered=True)
    phone.send("join", token=sam.token)
    room.wait(0)
    assert (len(asha.events("slap")), asha.events("race")) == (1, [])


def test_covering_up_is_no_way_out_of_a_race():
    room, asha, sam, kim = timed()
    asha.move("play red-slap")
    kim.slap(400)
    sam.send("device", shared=True, covered=True)
    room.wait(5)
    assert asha.events("race")[0]["loser"] == 1
