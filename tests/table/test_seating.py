"""More people than seats, and fewer."""

from collections import Counter

import pytest

from cardshed.table.limits import GRACE_SECONDS, PEOPLE_PER_TABLE
from tests.support.table import Guest, Room, shiesta_start

ONE_MOVE_TO_WIN = shiesta_start("4H", "5H", "6H", "9H", "JH")


def play_a_game(room, guests):
    room.stage(ONE_MOVE_TO_WIN)
    next(guest for guest in guests if guest.state["seat"] == 0).move("play 4H")
    assert guests[0].state["over"]


def seated(guest):
    people = [person for person in guest.table["people"] if person["seat"] is not None]
    return [person["id"] for person in sorted(people, key=lambda person: person["seat"])]


def test_a_sixth_who_comes_in_mid_game_is_told_the_truth_and_the_rematch_starts():
    room = Room("shiesta")
    asha, *_ = room.seat(*"ABCDE")
    room.stage(ONE_MOVE_TO_WIN)
    sixth = room.join("F")
    promised = sixth.table["next_players"]
    asha.move("play 4H")
    assert sixth.id in promised
    assert (asha.table["cannot_start"], asha.send("start")) == (None, None)
    assert seated(asha) == promised
    assert len(asha.names) == 6


@pytest.mark.parametrize("people", [6, 7, 9, PEOPLE_PER_TABLE])
def test_everyone_gets_as_many_games_as_the_others(people):
    room = Room("shiesta")
    guests = room.seat(*(f"Guest {n}" for n in range(people)))
    games = Counter({guest.id: 0 for guest in guests})
    for _ in range(2 * people):
        play_a_game(room, guests)
        games.update(seated(guests[0]))
        assert max(games.values()) - min(games.values()) <= 1


def test_bots_sit_out_first_and_then_whoever_is_long_away_and_nobody_is_dropped():
    room = Room("swap")
    asha, sam, *_ = room.seat(*"ABCDEF")
    asha.send("add_bot")
    asha.send("choose_game", game="shiesta")
    assert asha.table["next_players"] == [1, 2, 3, 4, 5]
    sam.disconnect()
    room.wait(GRACE_SECONDS)
    assert asha.table["next_players"] == [1, 3, 4, 5, 6]
    asha.send("start")
    assert (seated(asha), len(asha.names)) == ([1, 3, 4, 5, 6], 7)


def test_a_bot_with_wins_sits_out_for_a_newcomer_and_keeps_them():
    room = Room("shiesta")
    asha, *_ = room.seat(*"ABCD")
    asha.send("add_bot")
    asha.send("single_out", person=asha.person("Bot 1")["id"])
    room.stage(ONE_MOVE_TO_WIN)
    room.wait(10)
    newcomer = room.join("E")
    assert newcomer.id in asha.table["next_players"]
    asha.send("start")
    assert (asha.person("Bot 1")["score"], asha.person("Bot 1")["seat"]) == (1, None)


@pytest.mark.parametrize(
    ("people", "rules", "why", "seats"),
    [
        (2, {}, "too_few", 2),
        (6, {"equal": True}, "too_many", 6),
        (5, {"hand": 5}, "too_many", 5),
        (10, {}, "too_many", 8),
    ],
)
def test_the_host_is_offered_the_rule_that_makes_room(people, rules, why, seats):
    asha, *_ = Room("shiesta", **rules).seat(*(f"Guest {n}" for n in range(people)))
    offer = asha.table["offer"]
    assert offer["why"] == why
    assert not set("_=") & set(offer["text"] + (asha.table["cannot_start"] or ""))
    asha.send("choose_game", game="shiesta", rules=offer["rules"])
    assert (asha.send("start"), len(seated(asha)), asha.table["offer"]) == (None, seats, None)
    assert asha.table["rules"].get("equal") == rules.get("equal")


def test_no_rule_is_offered_where_none_would_help():
    assert Room("shiesta").join("Asha").table["offer"] is None
    assert Room("shiesta").seat(*"ABC")[0].table["offer"] is None


def test_a_full_table_has_only_people_and_can_still_be_watched():
    room = Room("swap")
    asha = room.join("Asha")
    for _ in range(9):
        asha.send("add_bot")
    asha.send("start")
    room.seat(*(f"Guest {n}" for n in range(PEOPLE_PER_TABLE - 1)))
    late = Guest(room)
    assert (late.send("join", name="Noor"), late.send("watch")) == ("table_full", None)


def test_when_only_bots_are_left_in_the_game_can_be_skipped_to_its_end():
    room = Room("shiesta", play_on=True)
    asha = room.join("Asha")
    asha.send("add_bot", level="hard")
    asha.send("add_bot")
    room.stage(shiesta_start("4H", "5H 5S 9C", "6H 4C JD"))
    assert (asha.table["can_skip"], asha.send("skip")) == (False, "cannot_skip")
    asha.move("play 4H")
    assert asha.table["can_skip"]
    assert room.join("Kim").send("skip") == "cannot_skip"
    asha.send("skip")
    assert [event["type"] for event in asha.state["events"]] == ["end"]
    assert (asha.person("Asha")["score"], asha.table["can_skip"]) == (1, False)
    log = asha.state["log"]
    room.restart()
    assert room.join(token=asha.token).state["log"] == log
