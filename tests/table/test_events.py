"""What any driver of a table can rely on."""

from cardshed.games.coach import Advice
from cardshed.table import limits
from cardshed.table.events import BotAnswered, CoachAnswered
from tests.support.table import Room, swap_start


def two_playing():
    room = Room("swap")
    guests = room.seat("Asha", "Sam")
    room.stage(swap_start("red red red", "red red red"))
    return room, *guests


def test_what_arrives_during_a_write_waits_for_it_and_keeps_its_order():
    room, asha, sam = two_playing()
    room.store_waits, heard = True, len(sam.inbox)
    asha.move("play red")
    asha.send("rename", name="Kim")
    asha.disconnect()
    assert len(sam.inbox) == heard
    room.finish_write()
    assert (sam.state["legal"], sam.names) == (["play red"], ["Asha", "Sam"])
    room.finish_write()
    assert sam.person("Kim")["away"]


def test_a_write_holds_up_neither_pings_nor_pongs():
    room, asha, sam = two_playing()
    room.store_waits = True
    asha.move("play red")
    sam.send("pong", id=1)
    assert sam.last("ping")["id"] == 2
    room.wait(limits.PING_SECONDS)
    assert sam.last("ping")["id"] == 3


def test_only_so_many_messages_wait_for_a_write():
    room, *guests = two_playing()
    room.store_waits = True
    guests[0].move("play red")
    half = range(limits.QUEUED_PER_TABLE // 2)
    assert {guest.send("hint") for guest in guests for _ in half} == {None}
    assert guests[0].send("hint") == "too_fast"


def test_a_silent_socket_is_closed_and_an_empty_table_needs_no_waking():
    room, asha, sam = two_playing()
    sam.silent = True
    room.wait(limits.SILENT_SECONDS)
    assert sam.closed is None
    room.wait(limits.PING_SECONDS)
    assert (asha.closed, sam.closed) == (None, 1001)
    asha.disconnect()
    assert room.wake_at is None


def test_the_coach_is_asked_once_at_a_time_and_may_be_busy_or_too_late():
    room, asha, _ = two_playing()
    asha.send("hint")
    asha.send("hint")
    (job,) = room.jobs
    room.handle(CoachAnswered(job, None))
    assert asha.inbox[-1]["code"] == "no_hint"
    advice = Advice("play red", "only-move", {"choices": 1})
    asha.send("hint")
    room.handle(CoachAnswered(room.jobs[1], advice))
    assert (asha.inbox[-1]["move"], asha.inbox[-1]["version"]) == ("play red", room.table.version)
    asha.send("hint")
    asha.disconnect()
    heard = len(asha.inbox)
    room.handle(CoachAnswered(room.jobs[2], advice))
    assert len(asha.inbox) == heard


def test_a_bots_answer_to_an_earlier_position_is_not_played():
    room = Room("swap")
    asha = room.join("Asha")
    asha.send("add_bot", level="hard")
    for _ in range(2):
        asha.send("abandon")
        room.stage(swap_start("red red red", "red red-slap blue"))
        asha.move("play red")
    room.handle(BotAnswered(room.jobs[0], "play red"))
    room.wait(4)
    assert room.moves[1] == "1 play red-slap"  # its stand-in's
