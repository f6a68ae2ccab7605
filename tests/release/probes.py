"""What Cardshed does, seen only through its public surfaces.

tests/fixtures/release/make.py stored these answers at the release, and the tests ask again. So a
change to what a probe computes breaks its pins, which cannot be made anew.
"""

import hashlib
import inspect
import json
import os
import re
import shutil
import subprocess
import sys
from functools import cache
from pathlib import Path

import cardshed
import cardshed.rl

RELEASE = Path(__file__).parents[1] / "fixtures" / "release" / "0.1.0"
GAMES = ["shiesta", "swap"]
LEVELS = ["random", "easy", "medium"]  # `hard` is free to get stronger


@cache
def released(name):
    return json.loads((RELEASE / f"{name}.json").read_text(encoding="utf-8"))


def digest(value):
    return hashlib.sha256(json.dumps(value, sort_keys=True).encode()).hexdigest()[:12]


def only(mapping, keys):
    """Without the keys that were added after the release."""
    return {key: mapping[key] for key in keys if key in mapping}


def owners():
    """One of each thing that has public members."""
    game, seats = cardshed.Game("swap", seed=1), []
    game.hint(lambda seat: seats.append(seat) or seat.legal_moves()[0])
    return {
        "cardshed": cardshed,
        "cardshed.rl": cardshed.rl,
        "Game": game,
        "Seat": seats[0],
        "Results": cardshed.simulate("swap", games=1, seed=1),
        "RecordError": cardshed.RecordError("why"),
        "env": cardshed.rl.env("swap"),
    }


def parameters(function):
    """Each as its name, its kind and its default, which is None if it has none."""
    return [
        [each.name, each.kind.name, None if each.default is each.empty else repr(each.default)]
        for each in inspect.signature(function).parameters.values()
    ]


def command(*arguments, typed="", status=0, **variables):
    inherited = {key: value for key, value in os.environ.items() if not key.startswith("CARDSHED_")}
    done = subprocess.run(
        [sys.executable, "-m", "cardshed", *map(str, arguments)],
        input=typed,
        capture_output=True,
        encoding="utf-8",
        env={**inherited, "LC_ALL": "C.UTF-8", "PYTHONUTF8": "1", **variables},
    )
    assert done.returncode == status, done.stderr
    return done.stdout


def usage(name):
    """A command's arguments and flags, as its help gives them."""
    text = command(name, "--help")
    arguments = re.findall(r"\S+", text.partition("[OPTIONS]")[2].partition("\n\n")[0])
    flags = {}
    for entry in re.split(r"\n  (?=-)", text.partition("\nOptions:")[2])[1:]:
        heading, words = re.split(r"\s{2,}", entry)[0], " ".join(entry.split())
        variable = re.search(r"env var: (\w+)", words)
        default = re.search(r"[\[ ]default: ([^;\]]+)", words)
        for flag in re.findall(r"(?<!\S)--?[a-z][\w-]*", heading):
            flags[flag] = {
                "takes_value": not heading.split()[-1].startswith("-"),
                "required": "required]" in words,
                **({"variable": variable[1]} if variable else {}),
                **({"default": default[1]} if default else {}),
            }
    return {
        "arguments": [[word.strip("[]{}"), not word.startswith("[")] for word in arguments],
        "flags": flags,
    }


def resumed(name, data, answers=6):
    """The release's saved game, as it is saved again after some more answers."""
    folder = data / "saved"
    folder.mkdir()
    shutil.copy(RELEASE / f"{name}-saved.json", folder)
    command("play", "--resume", typed="1\n" * answers, CARDSHED_DATA=str(data))
    (path,) = folder.glob("*.json")
    return json.loads(path.read_text(encoding="utf-8"))


def known_record(record, keys):
    start = only(record["start"], keys["start"])
    return {**only(record, ["format", "game", "rules", "moves"]), "start": start}


def known_events(events, keys):
    """Later versions may add types of event, as well as fields."""
    kept = [only(each, keys["events"][each["type"]]) for each in events if is_known(each, keys)]
    return [e | {"view": only(e["view"], keys["view"])} if "view" in e else e for e in kept]


def is_known(event, keys):
    return event["type"] in keys["events"]


def new_game(setup):
    return cardshed.Game(**setup)


def next_move(game):
    """The levels take turns, so that each is asked in every game."""
    return game.hint(LEVELS[len(game.moves) % len(LEVELS)])


def finish(game):
    while not game.over:
        game.play(next_move(game))
    return game


def whole_game(setup, keys):
    game = new_game(setup)
    seats = [*range(game.players), None]
    deal = only(game.record()["start"], keys["start"])
    views, legal = [], []
    while not game.over:
        # One other seat a move: all of them would cost several times as much.
        other = seats[len(views) % len(seats)]
        views.append([only(game.view(seat), keys["view"]) for seat in (game.turn, other)])
        legal.append([game.turn, game.legal_moves(), game.legal_moves(other)])
        game.play(next_move(game))
    views.append([only(game.view(seat), keys["view"]) for seat in seats])
    return {
        "deal": digest(deal),
        "length": len(game.moves),
        "winner": game.winner,
        "record": digest(known_record(game.record(), keys)),
        "views": digest(views),
        "legal": digest(legal),
        "histories": digest([known_events(game.history(seat), keys) for seat in seats]),
    }


def simulation(setup, records=None):
    bots = [LEVELS[(setup["seed"] + seat) % len(LEVELS)] for seat in range(setup["players"])]
    results = cardshed.simulate(**setup, games=3, bots=bots, records=records)
    names = ["games", "wins", "wins_by_seat", "draws", "moves", "seed"]
    return {name: getattr(results, name) for name in names}


def records_in(path, keys):
    lines = path.read_text(encoding="utf-8").splitlines()
    return digest([known_record(json.loads(line), keys) for line in lines])


def episode(setup):
    env = cardshed.rl.env(**{key: value for key, value in setup.items() if key != "seed"})
    env.reset(seed=setup["seed"])
    observations, masks, outcomes = [], [], []
    for step, agent in enumerate(env.agent_iter()):
        seen, reward, terminated, truncated, _ = env.last()
        other = env.observe(env.possible_agents[step % setup["players"]])
        for each in (seen, other):
            observations.append(each["observation"].astype("<f4").tobytes().hex())
            masks.append(each["action_mask"].tobytes().hex())
        outcomes.append([agent, reward, terminated, truncated])
        allowed = seen["action_mask"].nonzero()[0]
        # Not `random` or NumPy, whose streams may change with their versions.
        luck = int(digest([setup["seed"], step]), 16)
        env.step(None if terminated or truncated else allowed[luck % len(allowed)])
    space = env.observation_space("player_0")
    spaces = [space["observation"], space["action_mask"]]
    arrays = [seen["observation"], seen["action_mask"]]
    played = env.game.moves
    env.reset()
    return {
        "actions": int(env.action_space("player_0").n),
        "spaces": [[*each.shape, str(each.dtype), int(each.high.max())] for each in spaces],
        "arrays": [[*each.shape, str(each.dtype)] for each in arrays],
        "observations": digest(observations),
        "masks": digest(masks),
        "outcomes": digest(outcomes),
        "moves": digest(played),
        "next_deal": digest(env.game.record()["start"]["hands"]),
    }
