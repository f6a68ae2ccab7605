import random

import pytest

from cardshed.games.record import load_match
from cardshed.table.events import BotAnswered
from cardshed.table.room import hash_token
from tests.support.table import Guest, Room, shiesta_start, swap_start


def test_an_illegal_move_changes_nothing_and_says_why():
    room = Room("shiesta")
    asha, sam, _ = room.seat("Asha", "Sam", "Kim")
    room.stage(shiesta_start("9H KH", "5C", "4D", pile="9C"))
    version = asha.state["version"]
    assert asha.state["blocked"] == {"9H": "A 9 does not beat a 9."}
    assert asha.move("play 9H") == "illegal_move"
    assert asha.last("error")["message"] == "A 9 does not beat a 9."
    assert asha.move("dance") == "unreadable_move"
    assert sam.move("play 5C") == "illegal_move"
    assert (room.table.version, room.moves) == (version, [])


@pytest.mark.parametrize("move", ["* slap 1 green", "1 draw", "play red\n1 draw"])
def test_a_move_cannot_speak_for_chance_or_another_seat(move):
    room = Room("swap")
    asha, _ = room.seat("Asha", "Sam")
    room.stage(swap_start("red green", "blue"))
    assert asha.move(move) == "unreadable_move"


def test_players_who_exchange_in_the_same_instant_all_succeed_once():
    room = Room("shiesta")
    guests = room.seat("Asha", "Sam", "Kim")
    guests[0].send("start")
    moves = [{"version": g.state["version"], "move": g.state["legal"][1]} for g in guests]
    assert [g.send("move", **m) for g, m in zip(guests, moves, strict=True)] == [None] * 3
    assert [g.send("move", **m) for g, m in zip(guests, moves, strict=True)] == ["stale"] * 3
    assert len(room.moves) == 3


def test_a_double_tap_plays_once_even_if_the_choices_come_round_again():
    room = Room("swap")
    asha, sam = room.seat("Asha", "Sam")
    room.stage(swap_start("red red red", "red red"))
    tap = {"version": asha.state["version"], "move": "play red"}
    asha.send("move", **tap)
    sam.move("play red")
    assert asha.send("move", **tap) == "stale"
    room.restart()
    assert room.join(token=asha.token).send("move", **tap) == "stale"


def test_a_change_to_the_room_does_not_make_a_move_stale_but_a_future_version_is():
    room = Room("swap")
    asha, sam = room.seat("Asha", "Sam")
    room.stage(swap_start("red red", "blue"))
    version = asha.state["version"]
    sam.send("rename", name="Samuel")
    assert asha.send("move", version=version + 2, move="play red") == "stale"
    assert asha.send("move", version=version, move="play red") is None


def test_the_table_never_moves_for_a_player_who_is_present():
    room = Room("swap")
    asha, _ = room.seat("Asha", "Sam")
    room.stage(swap_start("green", "blue"))
    room.wait(3600)
    assert (asha.state["legal"], room.moves) == (["draw"], [])


def test_a_move_that_is_not_stored_is_refused_and_unseen_until_the_fault_clears():
    room = Room("swap")
    asha, sam = room.seat("Asha", "Sam")
    asha.send("add_bot")
    room.stage(swap_start("red red", "red red", "red red"))
    room.store_works, heard = False, len(sam.inbox)
    assert asha.move("play red") == "not_stored"
    assert (room.moves, len(sam.inbox)) == ([], heard)
    room.store_works = True
    asha.move("play red")
    sam.move("play red")
    room.store_works = False
    room.wait(10)
    assert (len(room.moves), sam.inbox[-1]["code"]) == (2, "not_stored")
    room.store_works = True
    room.wait(2)
    assert len(room.moves) == 3


def test_a_bots_pace_can_be_followed_and_says_nothing_of_its_hand():
    def pause(hand, seed):
        room = Room("swap", seed)
        asha = room.join("Asha")
        asha.send("add_bot")
        room.stage(swap_start("red red", hand))
        asha.move("play red")
        return room.wake_at - room.now

    forced = [pause("blue blue blue", seed) for seed in range(10)]
    assert forced == [pause("red swap red-slap", seed) for seed in range(10)]
    assert 0.3 <= min(forced) < max(forced) <= 0.5


@pytest.mark.parametrize("answer", ["play red-slap", None])
def test_a_searching_bot_is_asked_elsewhere_and_covered_for_if_it_is_silent(answer):
    room = Room("swap")
    asha = room.join("Asha")
    asha.send("add_bot", level="hard")
    room.stage(swap_start("red red red", "red red-slap blue"))
    asha.move("play red")
    (job,) = room.jobs
    assert (job.seat, job.level) == (1, "hard")
    if answer:
        room.handle(BotAnswered(job, "play red"))  # not what its stand-in would play
    room.wait(0.9)
    assert len(room.moves) == 1
    room.wait(3)
    assert room.moves[1] == ("1 play red" if answer else "1 play red-slap")


def test_hints_are_for_the_player_in_turn_and_the_host_can_turn_them_off():
    room = Room("swap")
    asha, sam = room.seat("Asha", "Sam")
    room.stage(swap_start("red red", "blue"))
    assert (asha.send("hint"), sam.send("hint")) == (None, "no_hint")
    asha.send("settings", hints=False)
    assert asha.send("hint") == "no_hint"


@pytest.mark.parametrize("game", ["shiesta", "swap"])
def test_a_restart_after_any_change_shows_each_player_what_they_last_saw(game):
    room, rng = Room(game, hand=3), random.Random(1)
    guests = room.seat("Asha", "Sam", "Kim")
    guests[0].send("start")
    while not guests[0].state["over"]:
        movers = [guest for guest in guests if guest.state["legal"]]
        if movers:
            movers[0].move(rng.choice(movers[0].state["legal"][:2]))
        else:
            room.wait(20)
        if rng.random() < 0.2 or guests[0].state["over"]:
            before = [guest.state for guest in guests]
            room.restart()
            guests = [room.join(token=guest.token) for guest in guests]
            for guest, state in zip(guests, before, strict=True):
                for field in ("version", "seat", "view", "legal", "race", "over", "winner"):
                    assert guest.state[field] == state[field]
    assert load_match(room.table.finished.record).winner() == guests[0].state["winner"]


@pytest.mark.parametrize("seed", range(6))
def test_any_run_of_messages_leaves_a_table_that_loads_and_a_refusal_changes_nothing(seed):
    rng = random.Random(seed)
    room = Room(rng.choice(["shiesta", "swap"]), seed, hand=3)
    tokens, codes = ["none"], set()
    for _ in range(600):
        if len(room.guests) < 5:
            Guest(room)
        guest, version = rng.choice(room.guests), room.table.version
        if rng.random() < 0.02:
            guest.disconnect()
            continue
        ids = [person.id for person in room.stored().room.people] + [99]
        legal = next((m["legal"] for m in reversed(guest.inbox) if m["type"] == "state"), [])
        type, fields = rng.choice(
            [
                ("join", {"name": "Sam", "shared": rng.random() < 0.2}),
                ("join", {"token": rng.choice(tokens)}),
                ("watch", {}),
                ("add_bot", {"level": rng.choice(["easy", "random", "x"])}),
                ("start", {}),
                ("slap", {"version": version - rng.randrange(2), "reaction_ms": 300}),
                ("settings", {"turn_seconds": rng.choice([0, 5])}),
                (rng.choice(["mind", "single_out"]), {"person": rng.choice(ids)}),
                ("hand_seat", {"person": rng.choice(ids), "to": rng.choice(ids)}),
                rng.choice([("leave", {}), ("abandon", {}), ("remove", {"person": ids[0]})]),
                ("choose_game", {"game": rng.choice(["shiesta", "swap"]), "rules": {"hand": 3}}),
                *[("move", {"version": version, "move": rng.choice(legal or ["draw"])})] * 6,
            ]
        )
        stored = len(room.changes)
        code = guest.send(type, **fields)
        codes.add(code)
        assert code in (None, "removed") or len(room.changes) == stored
        tokens += [m["token"] for m in guest.inbox if m["type"] == "joined"][-1:]
        room.wait(rng.choice([0, 0, 1, 5]))

    def as_told():
        everyone = [room.watch(), *(Guest(room) for _ in held)]
        for guest, token in zip(everyone[1:], held, strict=True):
            assert guest.send("join", token=token) is None
        states = [{**guest.state, "race": None, "timer_ms": None} for guest in everyone]
        table = {**everyone[0].table, "host": None}  # who stands in is not stored
        return [{**state, "table": table} for state in states], room.table.finished

    held = [token for token in set(tokens) if room.stored().room.holder_of(hash_token(token))]
    before = as_told()
    room.restart()
    assert as_told() == before
    assert len(codes) > 6
