"""Who goes first in a rematch."""

import json

import pytest

from cardshed.engine.match import Match
from cardshed.engine.state import MOVE_LIMIT
from cardshed.games.registry import rulebook
from cardshed.table.first_player import loser_of
from cardshed.table.limits import GRACE_SECONDS
from tests.support.table import Room, shiesta_start, swap_start

SEAT_2_LOSES = shiesta_start("4H", "5H", "6H 6S", "9H")


def table_of(names, goes_first, game="shiesta", **rules):
    room = Room(game, **rules)
    guests = room.seat(*names)
    assert guests[0].send("settings", goes_first=goes_first) is None
    return room, guests


def play(room, start=SEAT_2_LOSES, *moves):
    """Returns the names by seat, having checked them against what the table had said."""
    said = room.guests[0].table["first"]
    room.stage(start)
    by_seat = {guest.state["seat"]: guest for guest in room.guests}
    assert said is None or said["person"] == by_seat[0].id
    for move in moves or ["play 4H"]:
        assert by_seat[room.guests[0].state["view"]["turn"]].move(move) is None
    assert room.guests[0].state["over"]
    people = [p for p in room.guests[0].table["people"] if p["seat"] is not None]
    return "".join(p["name"] for p in sorted(people, key=lambda p: p["seat"]))


def first(guest, said=None):
    said = said or guest.table["first"]
    return next(p["name"] for p in guest.table["people"] if p["id"] == said["person"]), said["why"]


@pytest.mark.parametrize(
    ("setting", "games", "wins"),
    [
        ("youngest", ["BCDA"] * 5, [0, 5, 0, 0]),
        ("in_turn", ["BCDA", "CDAB", "DABC", "ABCD", "BCDA"], [1, 2, 1, 1]),
        ("loser", ["BCDA", "DABC", "BCDA", "DABC", "BCDA"], [0, 3, 0, 2]),
    ],
)
def test_the_seats_turn_and_wins_and_the_youngest_stay_with_their_people(setting, games, wins):
    room, (a, b, *_) = table_of("ABCD", setting)
    a.send("single_out", person=b.id)
    for names in games:
        assert play(room) == names
        assert room.stored().finished.names == list(names)
        assert a.table["singled_out"] == b.id
    assert [person["score"] for person in a.table["people"]] == wins


def test_a_change_of_setting_counts_at_once_and_outlasts_a_restart():
    room, (a, *_) = table_of("ABCD", "youngest")
    play(room)
    assert first(a) == ("A", "youngest")
    a.send("settings", goes_first="loser")
    assert a.send("settings", goes_first="winner") == "bad_message"
    room.restart()
    assert first(room.join(token=a.token)) == ("C", "loser")


def test_a_table_stored_without_the_setting_keeps_the_youngest_first():
    room, (a, *_) = table_of("ABCD", "loser")
    play(room)
    a.send("abandon")
    version, body, _ = room.changes[-1]
    row = json.loads(body)
    del row["room"]["settings"]["goes_first"], row["room"]["last_seats"], row["room"]["loser"]
    room.changes[-1] = version, json.dumps(row), True
    room.restart()
    a = room.join(token=a.token)
    assert (a.table["settings"]["goes_first"], first(a)) == ("youngest", ("A", "youngest"))


def test_cards_on_the_table_count_and_of_equals_the_last_to_start_loses():
    room, (a, *_) = table_of("ABCD", "loser")
    rows = {"up": [[], ["KH"], [], []], "down": [[], ["QH"], [], []]}
    play(room, {**SEAT_2_LOSES, **rows})
    assert first(a) == ("B", "loser")
    assert play(room, shiesta_start("4H", "5H 5S", "6H 6S", "9H")) == "BCDA"
    assert first(a) == ("D", "loser")


def test_when_play_goes_on_the_loser_is_the_last_one_in():
    room, (a, *_) = table_of("ABC", "loser", play_on=True)
    play(room, shiesta_start("4H", "5H 5S 5C", "6H"), "play 4H", "play 5H 5S 5C")
    assert first(a) == ("C", "loser")


def test_a_draw_has_no_loser():
    book = rulebook("shiesta")
    match = Match(book, book.read_position(shiesta_start("4H 4S", "5H", "6H")))
    match.state.moves_made = MOVE_LIMIT - 1
    match.play("0 play 4H")
    assert (match.state.over, loser_of(match)) == (True, None)


@pytest.mark.parametrize("setting", ["in_turn", "loser"])
def test_an_abandoned_game_does_not_count_and_naming_the_youngest_starts_again(setting):
    room, (a, *_, d) = table_of("ABCD", setting)
    play(room)
    before = first(a)
    a.send("start")
    assert a.table["first"] is None
    a.send("abandon")
    assert first(a) == before
    a.send("single_out", person=d.id)
    assert first(a) == ("D", "youngest")


def test_the_turn_goes_on_round_as_people_come_and_go():
    room, (a, b, c, _) = table_of("ABCD", "in_turn")
    play(room)
    play(room)
    a.send("remove", person=b.id)
    a.send("abandon")
    assert first(a) == ("C", "in_turn")
    c.send("leave")
    room.seat("E", "F")
    assert [play(room) for _ in range(4)] == ["DEFA", "EFAD", "FADE", "ADEF"]


def test_a_loser_who_is_away_is_passed_over_until_they_are_back():
    room, (a, _, c, _) = table_of("ABCD", "loser")
    play(room)
    c.disconnect()
    assert first(a) == ("C", "loser")
    assert first(a, a.table["first"]["only_here"]) == ("B", "in_turn")
    room.wait(GRACE_SECONDS + 1)
    assert first(a) == ("B", "in_turn")
    room.join(token=c.token)
    assert first(a) == ("C", "loser")


def test_a_loser_still_takes_their_turn_to_sit_out():
    room, (a, *_) = table_of("ABCDEF", "loser")
    assert play(room, shiesta_start("4H", "5H", "6H", "9H", "JH")) == "ABCDE"
    assert first(a) == ("B", "in_turn")
    assert play(room, shiesta_start("4H", "5H", "6H", "9H", "JH")) == "BCDFA"


def test_a_bot_can_lose_and_go_first():
    room, (a, _) = table_of("AB", "loser")
    a.send("add_bot")
    a.send("add_bot")
    play(room)
    assert first(a) == ("Bot 1", "loser")


def test_in_swap_the_deal_passes_left_unless_the_loser_is_to_go_first():
    room, (a, b, _) = table_of("ABC", "youngest", "swap")
    start = swap_start("red", "blue", "blue green")
    assert a.table["goes_first_choices"] == ["in_turn", "loser"]
    assert play(room, start, "play red") == "ABC"
    a.send("settings", goes_first="in_turn")
    assert play(room, start, "play red") == "BCA"
    a.send("settings", goes_first="loser")
    assert first(a) == ("A", "loser")
    assert play(room, start, "play red") == "ABC"
    assert (first(a), a.table["singled_out"]) == (("C", "loser"), b.id)
    a.send("single_out", person=a.id)
    assert first(a) == ("B", "in_turn")


def test_the_setting_waits_while_the_lowest_card_opens():
    room, (a, *_) = table_of("ABCD", "loser", opener="lowest")
    assert [play(room), play(room)] == ["ABCD", "ABCD"]
    assert (a.table["goes_first_choices"], a.table["first"]) == ([], None)
    a.send("choose_game", game="shiesta")
    assert first(a) == ("C", "loser")
