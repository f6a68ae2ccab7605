import pytest

from cardshed.games.record import load_match
from cardshed.table.codes import new_code, read_code
from tests.support.table import Guest, Room, swap_start


def test_the_first_to_join_is_the_host_and_a_watcher_never_is():
    room = Room("swap")
    screen = room.watch()
    asha, sam = room.seat("Asha", "Sam")
    assert screen.table["host"] == asha.id
    assert (screen.state["seat"], screen.state["you"], sam.state["view"]) == (None, None, None)
    assert screen.send("start") == "not_joined"


@pytest.mark.parametrize(
    ("action", "fields"),
    [
        ("start", {}),
        ("abandon", {}),
        ("add_bot", {}),
        ("choose_game", {"game": "shiesta"}),
        ("single_out", {"person": 1}),
        ("remove", {"person": 1}),
        ("mind", {"person": 1}),
        ("hand_seat", {"person": 1, "to": 2}),
        ("settings", {"locked": True}),
        ("make_host", {"person": 2}),
        ("answer_claim", {"claim": 10, "allow": True}),
    ],
)
def test_only_the_host_may(action, fields):
    room = Room("swap")
    _, sam = room.seat("Asha", "Sam")
    assert sam.send(action, **fields) == "not_host"
    assert room.table.version == 2


def test_the_youngest_sits_first_and_the_dealer_last():
    for game, seats in (("shiesta", [2, 0, 1]), ("swap", [1, 2, 0])):
        guests = asha, sam, _ = Room(game).seat("Asha", "Sam", "Kim")
        asha.send("single_out", person=sam.id)
        asha.send("start")
        assert [guest.state["seat"] for guest in guests] == seats


def test_a_deal_with_too_few_says_why():
    asha, _ = Room("shiesta").seat("Asha", "Sam")
    assert asha.send("start") == "cannot_start"
    assert "at least 3 players" in asha.last("error")["message"]
    assert asha.table["cannot_start"] == asha.last("error")["message"]


def test_a_bot_gives_way_to_a_person():
    room = Room("shiesta")
    asha, *_ = room.seat("Asha", "B", "C", "D")
    assert asha.send("add_bot", level="Easy") is None
    assert asha.send("add_bot") == "table_full"
    room.join("E")
    assert asha.names == ["Asha", "B", "C", "D", "E"]


def test_an_unknown_level_or_rule_is_named():
    asha = Room("shiesta").join("Asha")
    assert asha.send("add_bot", level="hard:999999") == "bad_level"
    assert asha.send("choose_game", game="shiesta", rules={"equl": True}) == "bad_rules"
    assert "Did you mean equal?" in asha.last("error")["message"]


def test_guests_see_which_house_rules_differ():
    asha, sam = Room("shiesta").seat("Asha", "Sam")
    asha.send("choose_game", game="shiesta", preset="palace", rules={"equal": False})
    assert sam.table["rules"]["four_burns"] is True
    assert "equal" not in sam.table["rules"]
    assert len(sam.table["rule_texts"]) == len(sam.table["rules"]) == 9
    assert asha.send("start") is None


def test_a_rematch_keeps_the_score_seats_latecomers_and_passes_the_deal():
    room = Room("swap")
    asha, sam = room.seat("Asha", "Sam")
    room.stage(swap_start("red", "blue"))
    kim = room.join("Kim")
    assert (kim.state["seat"], kim.state["view"]["hand"]) == (None, None)
    assert kim.move("draw") == "not_seated"
    assert asha.send("start") == "game_on"
    asha.move("play red")
    assert (sam.state["over"], sam.state["winner"], sam.table["has_record"]) == (True, 0, True)

    version = asha.state["version"]
    asha.send("start")
    assert asha.state["version"] == version + 1
    assert [guest.state["seat"] for guest in (asha, sam, kim)] == [2, 0, 1]
    assert [person["score"] for person in kim.table["people"]] == [1, 0, 0]
    room.restart()
    assert room.table.finished.names == ["Asha", "Sam"]
    assert load_match(room.table.finished.record).winner() == 0


def test_the_host_abandons_and_switches_game_with_the_same_people():
    room = Room("swap")
    asha, sam, _ = room.seat("Asha", "Sam", "Kim")
    asha.send("start")
    assert asha.send("choose_game", game="shiesta") == "game_on"
    asha.send("abandon")
    assert (sam.state["view"], room.table.finished) == (None, None)
    asha.send("choose_game", game="shiesta")
    asha.send("start")
    assert (sam.state["view"]["game"], sam.names) == ("shiesta", ["Asha", "Sam", "Kim"])


def test_a_bot_plays_out_the_seat_of_a_host_who_leaves():
    room = Room("swap", hand=3)
    asha, sam = room.seat("Asha", "Sam")
    asha.send("start")
    token = asha.token
    asha.send("leave")
    assert asha.closed
    assert sam.table["host"] == sam.id
    assert Guest(room).send("join", token=token) == "bad_token"
    room.play_out(sam)
    sam.send("abandon")
    assert sam.names == ["Sam"]


def test_a_removed_player_is_told_and_hears_no_more():
    asha, sam = Room("swap").seat("Asha", "Sam")
    asha.send("remove", person=sam.id)
    asha.send("add_bot")
    assert (sam.inbox[-1]["code"], sam.closed) == ("removed", 4403)
    assert asha.send("remove", person=sam.id) == "no_such_person"


def test_a_locked_table_lets_in_only_its_own():
    room = Room("swap")
    asha, sam = room.seat("Asha", "Sam")
    asha.send("settings", locked=True)
    assert Guest(room).send("join", name="Kim") == "table_locked"
    assert room.join(token=sam.token).id == sam.id


def test_tokens_are_stored_hashed_and_sent_to_their_owner_alone():
    room = Room("swap")
    asha, sam = room.seat("Asha", "Sam")
    assert len(asha.token) >= 32
    assert asha.token not in str(room.changes) + str(sam.inbox)
    assert room.stored().room.people[0].token_hash not in str(asha.inbox + sam.inbox)


def test_each_has_their_own_language_and_can_change_it():
    room = Room("swap")
    asha, dadi = room.join("Asha"), room.join("ਦਾਦੀ", lang="pa-IN")
    room.stage(swap_start("red red", "blue"))
    asha.move("play red")
    assert asha.state["events"][0]["text"] == "You played a red card."
    assert dadi.state["events"][0]["text"] == "Asha ਨੇ ਲਾਲ ਪੱਤਾ ਖੇਡਿਆ।"
    assert room.join(token=dadi.token).state["log"][-1] == "Asha ਨੇ ਲਾਲ ਪੱਤਾ ਖੇਡਿਆ।"
    dadi.send("language", lang="en")
    assert dadi.state["log"] == ["The cards are dealt.", "Asha played a red card."]


@pytest.mark.parametrize(
    "name",
    ["ਗੁਰਪ੍ਰੀਤ", "<b>Sam</b>", "[red]Sam", "{ $name }", "👩\u200d👩\u200d👧", "مریم", "李", "O'Neil"],
)
def test_a_name_is_kept_as_typed(name):
    room = Room("swap")
    first, second = room.seat(name, "Kim")
    room.stage(swap_start("red red", "blue"))
    assert first.names[0] == name
    assert second.state["prompt"] == f"{name}’s turn"


def test_control_and_direction_characters_are_dropped():
    assert Room("swap").join("  S\x00a\u202em\x1b\u2066  Lee\n").names == ["Sam Lee"]


@pytest.mark.parametrize("name", ["", "  ", "\u200d", "\u3164", "\u202e", "\u0a3e", "x" * 33, None])
def test_a_name_that_is_blank_or_too_long_is_refused(name):
    assert Guest(Room("swap")).send("join", name=name) == "bad_name"


def test_equal_names_are_told_apart():
    room = Room("swap")
    first, *_, last = room.seat("Sam", "sam", "Ｓam", "Bot 1")
    first.send("add_bot")
    assert first.names == ["Sam", "sam 2", "Ｓam 3", "Bot 1", "Bot 2"]
    last.send("rename", name="Bot 2")
    first.send("rename", name="SAM")
    assert first.names == ["SAM", "sam 2", "Ｓam 3", "Bot 2 2", "Bot 2"]


def test_codes_grow_when_the_short_ones_are_taken():
    assert [len(read_code(new_code(taken))) for taken in (0, 5, 6, 99)] == [4, 4, 5, 8]


def test_a_code_spells_no_word_and_reads_however_it_is_typed():
    codes = {new_code() for _ in range(500)}
    assert len(codes) > 450
    assert all(len(set(code) - set("AEIOUY")) == 4 and read_code(code) == code for code in codes)
    assert [read_code(typed) for typed in (" bcdf ", "B C D F", "BCD", "WORD")] == [
        "BCDF",
        "BCDF",
        None,
        None,
    ]


def test_each_game_keeps_its_rules_and_who_is_singled_out_under_any_host():
    room = Room("shiesta", equal=True)
    asha, sam, kim = room.seat("Asha", "Sam", "Kim")
    asha.send("single_out", person=kim.id)
    asha.send("choose_game", game="swap")
    asha.send("make_host", person=sam.id)
    room.restart()
    sam = room.join(token=sam.token)
    assert (sam.table["rules"], sam.table["kept_rules"]) == ({}, {"shiesta": {"equal": True}})
    sam.send("choose_game", game="shiesta")
    assert (sam.table["rules"], sam.table["singled_out"]) == ({}, kim.id)


def test_a_face_is_chosen_and_changed_and_no_two_are_alike():
    room = Room("swap")
    asha = room.join("Asha", avatar=7)
    asha.send("add_bot")
    sam, _ = room.join("Sam", avatar=0), room.join("Kim", avatar=7)
    assert [person["avatar"] for person in asha.table["people"]] == [7, 1, 0, 2]
    assert (sam.send("avatar", avatar=7), sam.send("avatar", avatar=12)) == (
        "avatar_taken",
        "bad_message",
    )
    sam.send("avatar", avatar=11)
    assert asha.person("Sam")["avatar"] == 11


def test_reactions_reach_everyone_at_a_limited_rate_are_not_stored_and_can_be_turned_off():
    room = Room("swap")
    (asha, sam), screen = room.seat("Asha", "Sam"), room.watch()
    version = room.table.version
    assert [sam.send("react", reaction=5) for _ in range(4)] == [None, None, None, "too_fast"]
    assert room.join(token=sam.token).send("react", reaction=0) == "too_fast"
    assert screen.last("reaction") == {"type": "reaction", "person": sam.id, "reaction": 5}
    assert (screen.send("react", reaction=0), room.table.version) == ("not_joined", version)
    room.wait(2)
    assert (sam.send("react", reaction=6), sam.send("react", reaction=0)) == ("bad_message", None)
    asha.send("settings", reactions=False)
    assert asha.send("react", reaction=0) == "no_reactions"
