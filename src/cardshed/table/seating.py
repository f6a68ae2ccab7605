"""Who plays the next game when there are more people than seats, and who sits where."""

from collections.abc import Collection
from contextlib import suppress
from functools import lru_cache

from msgspec.structs import replace

from cardshed.engine.house_rules import Value
from cardshed.engine.refusal import Refusal, game_title
from cardshed.engine.rulebook import Rulebook
from cardshed.games.registry import GAMES, rulebook
from cardshed.table import first_player
from cardshed.table.first_player import FirstPlayer
from cardshed.table.refusal import RequestRefusal
from cardshed.table.room import Person, Room


def next_seats(room: Room, absent: Collection[int]) -> tuple[int, ...]:
    """The seats of the next deal, from whoever goes first."""
    seats = seats_by_rule(room, absent)
    first = first_player.by_setting(room, set(seats).difference(absent))
    start = seats.index(first.person) if first else 0
    return seats[start:] + seats[:start]


def who_goes_first(room: Room, absent: Collection[int]) -> FirstPlayer | None:
    """None if there are too few for a deal, or the cards will decide."""
    choices = first_player.choices(room)
    if not choices or why_no_deal(room):
        return None
    seats = seats_by_rule(room, absent)
    first = first_player.by_setting(room, set(seats).difference(absent))
    return first or FirstPlayer(seats[0], choices[0])


def seats_by_rule(room: Room, absent: Collection[int]) -> tuple[int, ...]:
    """As the game's own rule has them: the youngest first, or the dealer last."""
    players = room.players()
    excess = max(len(players) - room.rulebook().most_players, 0)
    queue = sorted(players, key=lambda p: (p.is_human, p.id not in absent, *_turn(room, p)))
    sit_out = {person.id for person in queue[:excess]}
    ids, first = [person.id for person in players], 0
    if room.singled_out in ids:
        first = ids.index(room.singled_out) + (GAMES[room.game].singles_out == "dealer")
    return tuple(it for it in (*ids[first:], *ids[:first]) if it not in sit_out)


def why_no_deal(room: Room) -> RequestRefusal | None:
    fewest = room.rulebook().fewest_players
    if len(room.players()) >= fewest:
        return None
    return RequestRefusal("cannot_start", game=game_title(room.game), fewest=fewest)


def seated_for_deal(room: Room, absent: Collection[int], without: Collection[int] = ()) -> Room:
    playing = room.without(without)
    if refusal := why_no_deal(playing):
        raise refusal
    room = replace(room, seats=next_seats(playing, absent)).pruned()
    known = (*room.seats, room.host)
    people = (replace(p, is_new=False) if p.id in known else p for p in room.people)
    return replace(room, people=tuple(people))


def after_game(room: Room, winner: int | None, loser: int | None) -> Room:
    """Whoever has watched this game goes to the back of the queue to sit out."""
    if winner is not None:
        person = room.seated()[winner]
        room = room.with_person(replace(person, score=person.score + 1))
    last = max(person.sat_out for person in room.people)
    watched = [person for person in room.humans() if person.id not in room.seats]
    for place, person in enumerate(sorted(watched, key=lambda p: _turn(room, p)), last + 1):
        room = room.with_person(replace(person, sat_out=place))
    if GAMES[room.game].singles_out == "dealer":
        room = replace(room, singled_out=room.seats[0])
    lost = None if loser is None else room.seats[loser]
    return replace(room, has_games=not room.practice, last_seats=room.seats, loser=lost)


@lru_cache(maxsize=256)
def rule_that_makes_room(book: Rulebook, players: int) -> tuple[str, Value] | None:
    """The one change of house rule that would seat the most of these players, if any helps."""
    best, most = None, _seated_by(book, players)
    for rule in GAMES[book.name].rules:
        for value in rule.values:
            with suppress(Refusal):
                seated = _seated_by(rulebook(book.name, {**book.rules, rule.name: value}), players)
                if seated > most:
                    best, most = (rule.name, value), seated
    return best


def _seated_by(book: Rulebook, players: int) -> int:
    return min(players, book.most_players) if players >= book.fewest_players else 0


def _turn(room: Room, person: Person) -> tuple[int, bool, int]:
    """The lowest sits out first. Of those who never have, that is the last to come."""
    return person.sat_out, person.id == room.singled_out, -person.id
