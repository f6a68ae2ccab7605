"""The ways in which a room changes. Each returns a new room, or raises RequestRefusal."""

from collections.abc import Mapping
from itertools import count

from msgspec.structs import asdict, replace

from cardshed.engine.refusal import Refusal, excerpt
from cardshed.games.levels import LEVELS
from cardshed.games.registry import GAMES, rulebook
from cardshed.table.limits import PEOPLE_PER_TABLE
from cardshed.table.messages import ChangeSettings
from cardshed.table.names import clean_name, told_apart
from cardshed.table.refusal import RequestRefusal
from cardshed.table.room import Person, Room, hash_token
from cardshed.text.catalogue import LANGUAGES


def new_room(game: str, rules: Mapping[str, object] | None, preset: str | None) -> Room:
    try:
        book = rulebook(game, rules, preset)
    except Refusal as refusal:
        raise RequestRefusal("bad_rules", refusal) from None
    return Room(book.name, book.rules)


def choose_game(room: Room, chosen: Room) -> Room:
    singled_out = room.singled_out if chosen.game == room.game else None
    return replace(cleared(room), game=chosen.game, rules=chosen.rules, singled_out=singled_out)


def admit(room: Room, name: str, token: str, lang: str, shared: bool, playing: bool) -> Room:
    """The newcomer is the last of the new room's people."""
    if room.settings.locked:
        raise RequestRefusal("table_locked")
    name = _own_name(room, name)
    if not playing:
        room = _bots_give_way(room, newcomers=1)
    # A game under way lets in more than it could seat: one may be a player's new device.
    most = PEOPLE_PER_TABLE if playing else room.rulebook().most_players
    if len(room.players()) >= most:
        raise RequestRefusal("table_full", most=most)
    person = Person(
        room.next_id, name, _free_avatar(room), hash_token(token), lang=lang, shared=shared
    )
    return replace(_add(room, person), host=person.id if room.host is None else room.host)


def add_bot(room: Room, level: str) -> Room:
    typed = level.strip().lower()
    if typed not in LEVELS:
        raise RequestRefusal("bad_level", given=excerpt(level), known=", ".join(LEVELS))
    most = room.rulebook().most_players
    if len(room.players()) >= most:
        raise RequestRefusal("table_full", most=most)
    taken = _names_taken(room.people)
    bots = (Person(room.next_id, str(n), _free_avatar(room), bot=typed) for n in count(1))
    return _add(room, next(bot for bot in bots if taken.isdisjoint(_names_taken((bot,)))))


def rename(room: Room, person: Person, name: str) -> Room:
    return room.with_person(replace(person, name=_own_name(room, name, person)))


def remove(room: Room, person: Person, present: list[int]) -> Room:
    """Someone with a seat stays in it as a bot until the cards are cleared away."""
    if person.id in room.seats:
        room = room.with_person(replace(person, token_hash=None, shared=False, left=True))
    else:
        room = replace(room, people=tuple(p for p in room.people if p.id != person.id))
    if room.host != person.id:
        return room
    heirs = sorted(room.humans(), key=lambda heir: heir.id not in present)
    return replace(room, host=heirs[0].id if heirs else None)


def hand_seat(room: Room, person: Person, device: Person) -> Room:
    """`person` takes over the token of `device`, who is gone."""
    if person is device or device.id in room.seats or not (person.is_human and device.is_human):
        raise RequestRefusal("cannot_hand_seat")
    moved = replace(person, token_hash=device.token_hash, lang=device.lang, shared=device.shared)
    people = tuple(p for p in room.with_person(moved).people if p.id != device.id)
    return replace(room, people=people, host=person.id if room.host == device.id else room.host)


def change_settings(room: Room, message: ChangeSettings) -> Room:
    given = {name: value for name, value in asdict(message).items() if value is not None}
    return replace(room, settings=replace(room.settings, **given))


def cleared(room: Room) -> Room:
    """With the game taken off the table."""
    return replace(room, people=tuple(room.players()), seats=())


def seated_for_deal(room: Room) -> Room:
    room = _bots_give_way(cleared(room), newcomers=0)
    try:
        room.rulebook().check_players(len(room.people))
    except Refusal as refusal:
        raise RequestRefusal("cannot_start", refusal) from None
    return replace(room, seats=room.next_seats())


def after_game(room: Room, winner: int | None) -> Room:
    if winner is not None:
        person = room.seated()[winner]
        room = room.with_person(replace(person, score=person.score + 1))
    if GAMES[room.game].singles_out == "dealer":
        room = replace(room, singled_out=room.seats[0])
    return room


def _bots_give_way(room: Room, newcomers: int) -> Room:
    excess = len(room.players()) + newcomers - room.rulebook().most_players
    bots = [person for person in reversed(room.players()) if person.bot is not None]
    for bot in bots[: max(excess, 0)]:
        room = remove(room, bot, [])
    return room


def _add(room: Room, person: Person) -> Room:
    return replace(room, people=(*room.people, person), next_id=person.id + 1)


def _own_name(room: Room, typed: str, owner: Person | None = None) -> str:
    others = tuple(person for person in room.people if person is not owner)
    return told_apart(clean_name(typed), _names_taken(others))


def _names_taken(people: tuple[Person, ...]) -> set[str]:
    return {person.name_in(lang) for person in people for lang in LANGUAGES}


def _free_avatar(room: Room) -> int:
    taken = {person.avatar for person in room.players()}
    return next(avatar for avatar in range(PEOPLE_PER_TABLE) if avatar not in taken)
