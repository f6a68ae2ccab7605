"""A code or a link works however it was typed, pasted or passed on."""

import pytest

from cardshed.table.codes import find_code

LINK = "http://192.168.1.20:8000/t/BCDF"


@pytest.mark.parametrize(
    "passed_on",
    [
        *("bcdf", " B C D F ", "b-c-d-f", "BC\u2013DF", "B.C.D.F.", "“BCDF”", "BCDF!", "#bcdf"),
        "\uff22\uff23\uff24\uff26",
        "\u200eBC\u200bDF\u00a0",
        *(LINK, LINK.upper(), f"{LINK}/", f"{LINK}.", f"({LINK})", f"<{LINK}>", f"{LINK}।"),
        *(f"{LINK}?lang=pa&fbclid=XZWQ", f"{LINK}/replay", f"{LINK}#key=XZWQ"),
        "family.local/t/bcdf",
        "https://xkcd.example/t/BC\nDF",
        f"[18:04] Mum: Come and play!\n{LINK}, then tap Join. Thnx",
        f"ਆਓ ਖੇਡੀਏ {LINK}ਜਲਦੀ",
        "https://out.example/?u=http%3A%2F%2Fhome%2Ft%2FBCDF&h=1",
        "http://home:8000/join?code=BCDF",
        "Hmmm, the code is bcdf.",
        "ਕੋਡ: BCDF",
    ],
)
def test_the_code_is_found(passed_on):
    assert find_code(passed_on) == "BCDF"


@pytest.mark.parametrize(
    "passed_on", ["", "BCD", "WORD", "http://", "https://home:8000/", "BCDF or GHJK", "/t/BCDFA"]
)
def test_no_code_is_made_up(passed_on):
    assert find_code(passed_on) is None


def test_a_long_code_is_not_cut_short_at_a_dash():
    assert find_code("BCDF-GH") == "BCDFGH"
