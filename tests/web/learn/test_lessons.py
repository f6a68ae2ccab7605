import pytest

from cardshed.text.catalogue import LANGUAGES, say
from cardshed.web.game_files import LESSONS


def attempt(server, scene, *moves, lang="en"):
    answer = server.request("POST", f"/learn/{scene}?lang={lang}", json={"moves": moves})
    assert answer.status_code == 200, answer.text
    return answer.json()


@pytest.mark.parametrize("lang", LANGUAGES)
@pytest.mark.parametrize("game", LESSONS)
def test_the_coach_has_new_words_at_every_step(server, game, lang):
    said = []
    for scene in LESSONS[game]:
        moves = []
        while True:
            answer = attempt(server, f"{game}/{scene.name}", *moves, lang=lang)
            said.append(answer["state"]["prompt"])
            if answer["done"]:
                break
            moves.append("slap" if answer["state"]["race"] else answer["wanted"][0])
        assert answer["state"]["legal"] == []
        assert said[-1] == say(
            lang,
            f"lesson-{game}-{scene.name}-done",
            name=say(lang, "lesson-friend-1"),
            other=say(lang, "lesson-friend-2"),
        )
    assert len(set(said)) == len(said)


def test_only_what_the_last_move_brought_about_is_sent(server):
    answer = attempt(server, "shiesta/rows", "play 6D", "play JH")
    assert [change["events"][0]["text"] for change in answer["changes"]] == [
        "You played a jack.",
        "Mira played a queen.",
        "Jeet played a king.",
    ]
    assert answer["wanted"] == ["flip 0"]


def test_the_engine_says_why_a_card_cannot_go(server):
    reason = "An 8 does not beat an 8."
    assert attempt(server, "shiesta/higher")["state"]["blocked"]["8D"] == reason
    assert attempt(server, "shiesta/higher", "play 8D") == {"refusal": reason}


def test_a_legal_move_that_misses_the_point_is_turned_down_kindly(server):
    assert attempt(server, "shiesta/set", "play 9H")["refusal"].startswith("Good try!")


def test_a_set_may_be_named_in_any_order(server):
    assert attempt(server, "shiesta/set", "play 9s 9h")["done"]


@pytest.mark.parametrize(
    "moves",
    [
        ["slap"],
        [""],
        ["play red", "draw"],
        ["play red", "* slap 0 red"],
        ["play red", "slap", "slap"],
        ["play red"] * 200,
    ],
)
def test_moves_outside_the_script_are_refused(server, moves):
    assert attempt(server, "swap/slap", *moves).keys() == {"refusal"}


@pytest.mark.parametrize(
    ("path", "body", "status", "code"),
    [
        ("swap/nothing", '{"moves": []}', 404, "no_scene"),
        ("swap/slap", "moves", 400, "bad_message"),
        ("swap/slap", '{"moves": [1]}', 400, "bad_message"),
        ("swap/slap", '{"moves": ["%s"]}' % ("x" * 100_000), 413, "too_large"),
    ],
    ids=["scene", "not-json", "type", "size"],
)
def test_a_bad_post_names_its_fault(server, path, body, status, code):
    answer = server.request("POST", f"/learn/{path}", content=body)
    assert (answer.status_code, answer.json()["error"]["code"]) == (status, code)


def test_there_is_no_lesson_for_an_unknown_game(server):
    assert server.request("GET", "/learn/snap").status_code == 404
