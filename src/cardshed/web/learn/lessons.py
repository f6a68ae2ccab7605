"""The lessons. The server keeps nothing: the page posts all of its moves in a scene each time."""

import msgspec
from starlette.exceptions import HTTPException
from starlette.requests import Request
from starlette.responses import JSONResponse, Response
from starlette.routing import Route

from cardshed.engine.event import Event, Json
from cardshed.engine.lesson import SLAP, Scene
from cardshed.engine.refusal import Refusal
from cardshed.games.registry import rulebook
from cardshed.table.refusal import RequestRefusal
from cardshed.table.seat_state import seat_state
from cardshed.text.catalogue import explain, say
from cardshed.web.context import game_of, read_json
from cardshed.web.errors import language_of
from cardshed.web.game_files import LESSONS
from cardshed.web.learn.scene import LEARNER, OffScript, SceneRunner
from cardshed.web.rendering import render

_SEATS = (("lesson-you", 0), ("lesson-friend-1", 2), ("lesson-friend-2", 3))  # name, avatar


class _Attempt(msgspec.Struct):
    moves: list[str]


async def page(request: Request) -> Response:
    game, lang = game_of(request), language_of(request)
    if game not in LESSONS:
        raise HTTPException(404)
    scenes = [
        {"name": scene.name, "title": say(lang, f"lesson-{game}-{scene.name}-title")}
        for scene in LESSONS[game]
    ]
    people = [
        {"name": say(lang, name), "avatar": avatar, "seat": seat}
        for seat, (name, avatar) in enumerate(_SEATS)
    ]
    book = rulebook(game)
    table = {"people": people, "marks": book.marks, "has_races": book.has_races}
    return render(request, "learn/lesson.html", game=game, scenes=scenes, table=table)


async def attempt(request: Request) -> Response:
    game, lang = game_of(request), language_of(request)
    scene = {it.name: it for it in LESSONS.get(game, ())}.get(request.path_params["scene"])
    if scene is None:
        raise RequestRefusal("no_scene")
    moves = (await read_json(request, _Attempt)).moves
    return JSONResponse(_answer(game, scene, moves, lang))


def _answer(game: str, scene: Scene, moves: list[str], lang: str) -> Json:
    """What the last move brings about and what is wanted next, or why it will not do.

    A child's mistake is part of a lesson, so a refusal is an answer and not an HTTP failure.
    """
    runner = SceneRunner(game, scene)
    names = [say(lang, name) for name, _ in _SEATS]

    def state(events: list[Event], *, waiting: bool) -> Json:
        legal: list[str] | None = None if waiting else []
        return seat_state(runner.match, LEARNER, names, lang, events, legal)

    try:
        changes = [state(events, waiting=False) for events in runner.run(moves)]
    except Refusal as refusal:
        return {"refusal": explain(refusal, lang)}
    except OffScript:
        return {"refusal": say(lang, "lesson-off-script")}
    task = runner.task
    message = task.name if task else f"{scene.name}-done"
    coach = say(lang, f"lesson-{game}-{message}", name=names[1], other=names[2])
    racing = task is not None and task.wanted == SLAP
    return {
        "changes": changes,
        "state": {**state([], waiting=task is not None), "prompt": coach, "race": racing},
        "wanted": runner.wanted_moves(),
        "done": task is None,
    }


routes = [Route("/learn/{game}", page), Route("/learn/{game}/{scene}", attempt, methods=["POST"])]
