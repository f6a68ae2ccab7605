"""Every name can be read, can be told from the others, and is within the limit."""

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from cardshed.table.limits import NAME_CHARACTERS
from cardshed.table.names import clean_name, told_apart
from cardshed.table.refusal import RequestRefusal

FAMILY = "👩\u200d👩\u200d👧"


def seat(*typed):
    names = []
    for name in typed:
        names.append(told_apart(clean_name(name), names))
    return names


@pytest.mark.parametrize("name", ["You", "YOU", "Ｙou", "Y\u200dou", "Y\u043eu", "ਤੁਸੀਂ", "ਤੁਹਾਡੇ"])
def test_nobody_is_called_what_the_reader_is_called(name):
    assert seat(name) == [f"{name} 2"]


@pytest.mark.parametrize(
    ("first", "second"),
    [
        ("Ann", "Ann\u034f"),
        ("Ann", "Ann\U000e0100"),
        ("Ann", "A\u180bnn"),
        ("Ann", "\u0410nn"),
        ("TOM", "\u03a4\u039f\u039c"),
        ("Ali", "AIi"),
        ("Zoë", "ZOE\u0308"),
        ("Zoë", "Zoe\u034f\u0308"),
        ("O'Neil", "O’Neil"),
        ("\u0a06ਸ਼ਾ", "\u0a05\u0a3eਸ਼ਾ"),
    ],
)
def test_names_that_are_drawn_alike_are_numbered(first, second):
    assert seat(first, second) == [first, f"{second} 2"]
    assert seat(second, first) == [second, f"{first} 2"]


def test_names_that_can_be_told_apart_are_kept_as_typed():
    names = [
        "Ila",
        "Lia",
        "Zoe",
        "Zoë",
        "Young",
        "ਜੀਤ",
        "ਜੋਤ",
        "Вера",
        "❤\ufe0f",
        "\U0001fa77",
        FAMILY,
    ]
    assert seat(*names) == names


@pytest.mark.parametrize(
    "blank", "\u2065\u034f\u17b4\ufff0\ufffc\uffff\U000e0000\U000e0fff\U0001d159"
)
def test_a_name_that_draws_nothing_is_refused(blank):
    with pytest.raises(RequestRefusal, match="bad_name"):
        clean_name(blank)
    assert seat("Ann", f"Ann {blank}") == ["Ann", "Ann 2"]


@pytest.mark.parametrize("gap", ["\t", "\r\n", "\x85", "\xa0", "\u2028", "\u3164", " \u200d "])
def test_any_gap_is_one_space(gap):
    assert clean_name(f"Ann{gap}Lee") == "Ann Lee"


@pytest.mark.parametrize(
    ("kept", "cut"),
    [
        ("x" * 30, "yz"),
        ("x" * 29, " yz"),
        ("x" * 28, "ਪ੍ਰੀ"),
        ("x" * 27, FAMILY),
        ("x" * 29, "👍🏽"),
        ("x" * 27 + "🇮🇳", "🇨🇦"),
        ("x" + "\u0301" * 29, "\u0301" * 2),
    ],
)
def test_a_long_name_gives_up_whole_letters_for_its_number(kept, cut):
    assert seat(kept + cut, kept + cut) == [kept + cut, f"{kept} 2"]


@settings(max_examples=50, derandomize=True, database=None, deadline=None)
@given(st.text("aA ਪ੍ੀ\u200d\u034f\t\u2065", min_size=20, max_size=31))
def test_twelve_people_with_one_name_are_all_told_apart(typed):
    names = seat(*["a" + typed] * 12)
    assert len(set(names)) == 12
    assert max(map(len, names)) <= NAME_CHARACTERS
    assert [clean_name(name) for name in names] == names
