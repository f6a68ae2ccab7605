from cardshed.table.limits import GRACE_SECONDS
from tests.support.table import Guest, Room, swap_start


def three_at_swap():
    room = Room("swap")
    guests = room.seat("Asha", "Sam", "Kim")
    room.stage(swap_start("red red swap", "red red red", "red red red"))
    return room, *guests


def test_a_seat_is_held_then_played_by_a_bot_until_its_owner_returns():
    room, asha, sam, kim = three_at_swap()
    asha.move("play red")
    sam.disconnect()
    assert (kim.person("Sam")["away"], kim.person("Sam")["minded"]) == (True, False)
    room.wait(GRACE_SECONDS - 1)
    assert len(room.moves) == 1
    room.wait(4)
    assert kim.person("Sam")["minded"]
    assert room.moves[1:] == ["1 play red"]

    sam = room.join(token=sam.token)
    assert (kim.person("Sam")["away"], kim.person("Sam")["minded"]) == (False, False)
    kim.move("play red")
    asha.move("play red")
    room.wait(600)
    assert sam.state["legal"] == ["play red"]


def test_an_owner_who_returns_during_the_bots_pause_keeps_the_move():
    room, asha, sam, _ = three_at_swap()
    asha.move("play red")
    assert asha.send("mind", person=sam.id) == "not_away"
    sam.disconnect()
    asha.send("mind", person=sam.id)
    room.wait(0.5)
    room.join(token=sam.token)
    room.wait(600)
    assert len(room.moves) == 1


def test_the_host_can_have_a_bot_play_for_someone_at_once():
    room, asha, sam, _ = three_at_swap()
    asha.move("play red")
    sam.disconnect()
    asha.send("mind", person=sam.id)
    room.wait(2)
    assert len(room.moves) == 2


def test_with_no_person_present_the_game_pauses():
    room = Room("swap")
    asha, screen = room.join("Asha"), room.watch()
    asha.send("add_bot")
    room.stage(swap_start("red red", "red red"))
    asha.move("play red")
    asha.disconnect()
    room.wait(3600)
    assert (len(room.moves), screen.person("Asha")["away"]) == (1, True)
    room.join(token=asha.token)
    room.wait(2)
    assert len(room.moves) == 2


def test_after_a_pause_the_others_have_their_whole_grace():
    room, asha, sam, kim = three_at_swap()
    for guest in (asha, sam, kim):
        guest.disconnect()
    room.wait(3600)
    room.join(token=sam.token)
    room.wait(GRACE_SECONDS - 1)
    assert room.moves == []


def test_two_tabs_on_one_seat_agree_and_closing_one_is_not_going_away():
    room, asha, sam, _ = three_at_swap()
    tab = room.join(token=asha.token)
    tab.move("play red")
    assert tab.state == asha.state
    tab.disconnect()
    assert not sam.person("Asha")["away"]


def test_the_host_hands_a_seat_to_a_new_device_and_typing_the_name_is_not_enough():
    room, asha, sam, _ = three_at_swap()
    phone = room.join("Sam")
    assert (phone.state["seat"], phone.state["view"]["hand"]) == (None, None)
    assert asha.send("hand_seat", person=sam.id, to=asha.id) == "cannot_hand_seat"

    asha.send("hand_seat", person=sam.id, to=phone.id)
    assert (phone.state["seat"], phone.state["view"]["hand"]) == (1, ["red"] * 3)
    assert (asha.names, sam.closed) == (["Asha", "Sam", "Kim"], 4403)
    room.restart()
    assert Guest(room).send("join", token=sam.token) == "bad_token"
    assert room.join(token=phone.token).state["seat"] == 1
