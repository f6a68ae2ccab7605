"""What is public stays for good. Add to these lists with care, and never take from them."""

import inspect
import subprocess
import sys

import pytest

import cardshed
import cardshed.rl

ERRORS = ["IllegalMoveError", "RecordError", "SetupError", "SimulationError", "UnreadableMoveError"]


def public(thing):
    return [name for name in dir(thing) if not name.startswith("_")]


def test_the_package_exports_these_names():
    expected = {"CardshedError", *ERRORS, "Game", "Results", "Seat", "simulate"}
    assert set(cardshed.__all__) == set(public(cardshed)) == expected
    assert all(getattr(cardshed, name).__doc__ for name in expected)
    assert cardshed.rl.__all__ == ["env", "gym_env", "vector_env"]
    with pytest.raises(AttributeError, match="no attribute 'Match'"):
        _ = cardshed.Match


def test_the_classes_have_these_members():
    assert " ".join(public(cardshed.Game("swap"))) == (
        "copy from_record hint history legal_moves load load_all moves name over play players"
        " record rules save seat turn view winner"
    )
    assert (
        " ".join(public(cardshed.Seat))
        == "hint history legal_moves number random rules sample view"
    )
    assert " ".join(public(cardshed.simulate("swap", games=1))) == (
        "draws games interval moves seconds seed wins wins_by_seat"
    )


@pytest.mark.parametrize(
    ("function", "parameters"),
    [
        (cardshed.Game, "game players seed rules preset"),
        (cardshed.Game.play, "self move seat"),
        (cardshed.Game.hint, "self bot seat"),
        (cardshed.Game.load, "path index seed"),
        (
            cardshed.simulate,
            "game players games bots seed rules preset jobs scheduler records results",
        ),
        (cardshed.rl.env, "game players rules preset render_mode"),
    ],
)
def test_parameters_keep_their_names(function, parameters):
    assert " ".join(inspect.signature(function).parameters) == parameters


def test_one_class_catches_every_error_and_none_catches_another():
    kinds = [getattr(cardshed, name) for name in ERRORS]
    assert all(issubclass(kind, cardshed.CardshedError) for kind in kinds)
    assert not any(issubclass(one, other) for one in kinds for other in kinds if one is not other)


def test_importing_loads_only_what_is_used():
    script = """
import sys, cardshed
print([name for name in sys.modules if name.startswith("cardshed.")])
game = cardshed.Game("swap")
game.play(game.hint())
cardshed.rl.env
print([name for name in ("fluent", "numpy", "rich", "starlette", "typer") if name in sys.modules])
"""
    output = subprocess.check_output([sys.executable, "-c", script], text=True)
    assert output.split() == ["[]", "[]"]
