import pytest

from tests.support.table import Room, swap_start

START = swap_start("red-slap green green", "red-slap red red", "red red")


def table_of_three(seed=0, **rules):
    room = Room("swap", seed, **rules)
    guests = room.seat("Asha", "Sam", "Kim")
    for guest in guests:
        guest.measure(0.02)
    room.stage(START)
    return room, *guests


def run_race(room, *slaps):
    """Each slap is the seconds after which it arrives, its guest, and the time that it claims."""
    began = room.now
    for arrives, guest, claimed in sorted(slaps, key=lambda slap: slap[0]):
        room.wait(began + arrives - room.now)
        guest.slap(claimed)
    room.wait(10)
    return slaps[0][1].events("race")[-1]


def test_everyone_sees_the_times_and_the_last_takes_a_card():
    room, asha, sam, kim = table_of_three()
    asha.move("play red-slap")
    assert [guest.state["race"] for guest in (asha, sam, kim)] == [False, True, True]
    assert asha.slap(200) == "not_racing"
    sam.slap(420)
    kim.slap(310)
    room.wait(0)
    assert asha.events("race")[0]["times"] == [None, 420, 310]
    assert asha.events("race")[0]["text"] == "Slaps: Kim (0.31 s), Sam (0.42 s)."
    assert (room.moves[-1], sam.state["race"]) == ("* slap 1 green", False)


def test_a_quick_player_on_a_slow_link_beats_a_slow_one_on_a_quick_link():
    room, asha, sam, kim = table_of_three()
    sam.measure(0.3)
    asha.move("play red-slap")
    assert run_race(room, (0.55, sam, 250), (0.42, kim, 400))["times"] == [None, 250, 400]


def test_a_client_that_takes_long_on_a_fast_link_and_claims_little_is_last():
    room, asha, sam, kim = table_of_three()
    asha.move("play red-slap")
    assert run_race(room, (1.2, sam, 120), (0.82, kim, 800))["loser"] == 1


def test_a_pong_held_back_during_the_race_buys_no_time():
    room = Room("swap")
    asha, sam, kim = room.seat("Asha", "Sam", "Kim")
    room.wait(0.01)
    sam.send("pong", id=sam.last("ping")["id"])  # answered by the next ping
    room.stage(START)
    asha.move("play red-slap")
    room.wait(0.82)
    kim.slap(800)
    room.wait(0.37)
    sam.send("pong", id=sam.last("ping")["id"])
    assert run_race(room, (0.01, sam, 120))["loser"] == 1


def test_answering_no_pings_buys_no_time():
    room = Room("swap")
    asha, sam, kim = room.seat("Asha", "Sam", "Kim")
    room.stage(START)
    asha.move("play red-slap")
    assert run_race(room, (1.2, sam, 120), (0.82, kim, 800))["loser"] == 1


def test_the_allowance_has_a_cap_and_a_reaction_has_a_floor():
    room, asha, sam, kim = table_of_three()
    sam.measure(10)
    asha.move("play red-slap")
    assert run_race(room, (2.5, sam, 120), (0.01, kim, -5))["times"] == [None, 1300, 100]


def test_the_deadline_allows_for_the_link():
    room, asha, sam, kim = table_of_three()
    sam.measure(0.5)
    asha.move("play red-slap")
    assert run_race(room, (3.4, sam, 2900), (3.5, kim, 3480))["times"] == [None, 2900, None]


def test_the_host_can_allow_longer():
    room, asha, sam, kim = table_of_three()
    asha.send("settings", slap_seconds=8)
    asha.move("play red-slap")
    assert run_race(room, (6.02, sam, 6000), (7.02, kim, 7000))["loser"] == 2


@pytest.mark.parametrize("claims", [[], [300, 300]])
def test_a_tie_is_settled_by_lot(claims):
    losers = set()
    for seed in range(12):
        room, asha, *others = table_of_three(seed)
        asha.move("play red-slap")
        for guest, claim in zip(others, claims, strict=False):
            guest.slap(claim)
        room.wait(3.3)
        losers.add(asha.events("slap")[0]["seat"])
    assert losers == {1, 2}


def test_hammering_the_pile_never_pays():
    room, asha, sam, kim = table_of_three()
    assert sam.slap(0) == "slap_early"
    room.wait(0.1)
    asha.move("play red-slap")
    assert sam.slap(100) == "slap_locked"
    assert run_race(room, (0.91, sam, 100), (0.62, kim, 600))["loser"] == 1


def test_a_slap_made_before_the_card_showed_is_early_even_if_it_arrives_in_the_race():
    _, asha, sam, _ = table_of_three()
    before = sam.state["version"]
    asha.move("play red-slap")
    assert sam.send("slap", version=before, reaction_ms=100) == "slap_early"


def test_a_late_slap_costs_nothing_in_the_next_race():
    room, asha, sam, kim = table_of_three()
    asha.move("play red-slap")
    raced = kim.state["version"]
    sam.slap(300)
    room.wait(3.3)
    assert kim.send("slap", version=raced, reaction_ms=3300) == "slap_late"
    assert kim.slap(0) == "slap_late"
    sam.move("play red-slap")
    assert kim.slap(200) is None


def test_a_slap_may_carry_any_version_since_the_race_began_and_only_the_first_counts():
    room, asha, sam, kim = table_of_three()
    asha.move("play red-slap")
    began = sam.state["version"]
    sam.send("rename", name="Samuel")
    assert sam.send("slap", version=began, reaction_ms=500) is None
    assert run_race(room, (0, sam, 100), (0, kim, 300))["times"] == [None, 500, 300]


def test_reloading_does_not_restart_ones_clock():
    room, asha, sam, kim = table_of_three()
    asha.move("play red-slap")
    kim.slap(900)
    room.wait(2)
    sam.disconnect()
    sam = room.join(token=sam.token)
    assert run_race(room, (0.1, sam, 100))["loser"] == 1


def test_after_a_restart_the_race_is_run_again_and_waits_for_pages_to_return():
    room, asha, sam, kim = table_of_three()
    asha.move("play red-slap")
    sam.slap(200)
    room.restart()
    sam = room.join(token=sam.token)
    sam.slap(700)
    room.wait(5)
    kim = room.join(token=kim.token)
    assert kim.state["race"]
    assert run_race(room, (0.3, kim, 300))["times"] == [None, 700, 300]


def test_a_race_that_a_newcomer_restarts_waits_for_pages_to_return_too():
    room, asha, sam, _ = table_of_three()
    asha.move("play red-slap")
    room.restart()
    room.join("Newcomer")
    room.wait(5)
    assert room.join(token=sam.token).state["race"]


def test_bots_slap_as_people_do():
    times = []
    for seed in range(10):
        room = Room("swap", seed)
        asha = room.join("Asha")
        asha.send("add_bot", level="easy")
        asha.send("add_bot", level="medium")
        room.stage(START)
        asha.move("play red-slap")
        room.wait(0.2)
        assert not asha.events("race")
        room.wait(2.8)
        times += asha.events("race")[0]["times"][1:]
    assert 200 < min(times) < max(times) < 3000


def test_there_is_no_race_with_two_players_by_house_rule_or_on_a_shared_device():
    two = Room("swap")
    two.seat("Asha", "Sam")
    two.stage({**START, "hands": START["hands"][:2]})
    shared = Room("swap")
    for name in ("Asha", "Sam", "Kim"):
        shared.join(name, shared=name == "Kim")
    shared.stage(START)
    for room in (two, shared, table_of_three(slap="lot")[0]):
        asha, *others = room.guests
        asha.move("play red-slap")
        assert room.moves[-1].startswith("* slap")
        assert not any(guest.state["race"] for guest in others)
