"""A record told in sentences, with every secret shown."""

from collections.abc import Iterator

from cardshed.engine.match import Match
from cardshed.engine.refusal import Refusal
from cardshed.games.narration import result, tell
from cardshed.games.record import BadRecord, open_record
from cardshed.text.catalogue import say
from cardshed.text.house_rules import differences

_HELD = ("hands", "up", "down")


def story(record: object, line: int, lang: str) -> Iterator[str]:
    """The lines that tell a game. At a fault they stop with a BadRecord."""
    match, moves = open_record(record)
    game, players = match.rulebook.name, match.state.players
    names = [say(lang, "story-seat", seat=seat) for seat in range(players)]
    if line > 1:
        yield ""
    yield say(lang, "story-title", game=say(lang, f"game-{game}"), players=players, line=str(line))
    yield from differences(match.rulebook, lang)
    yield from _position(match, names, lang)
    for index, move in moves:
        try:
            events = match.narrate(move)
        except Refusal as refusal:
            raise BadRecord(refusal, index) from None
        seen = (event.seen_by(event.public.get("seat")) for event in events)
        told = (tell(game, event, names, None, lang) for event in seen if event["type"] != "end")
        # A draw that waits for a shuffle has no event yet.
        sentences = " ".join(filter(None, told)) or say(lang, "story-empty-draw-pile")
        yield f"{index:>4}. {sentences}"
    yield from _ending(match, names, lang)


def _position(match: Match, names: list[str], lang: str) -> Iterator[str]:
    position = match.state.position()
    for seat, name in enumerate(names):
        held = [
            say(lang, f"story-{place}", cards=" ".join(position[place][seat]))
            for place in _HELD
            if place in position and position[place][seat]
        ]
        if held:
            yield f"  {name}: {'; '.join(held)}"
    if position["pile"]:
        yield "  " + say(lang, "story-pile", card=position["pile"][-1])


def _ending(match: Match, names: list[str], lang: str) -> Iterator[str]:
    if not match.state.over:
        if match.chance_is_due():
            yield say(lang, "story-chance-is-next")
        else:
            yield say(lang, "story-moves-are-next", moves=", ".join(match.all_legal()))
        return
    yield result(match.winner(), names, None, lang)
    if places := match.state.standings().get("places"):
        yield say(lang, "terminal-places", name=", ".join(names[seat] for seat in places))
