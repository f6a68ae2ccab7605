"""What a room agrees, and who comes in. Each returns a new room, or raises RequestRefusal."""

from collections.abc import Iterable, Mapping
from itertools import count

from msgspec.structs import asdict, replace

from cardshed.engine.refusal import Refusal, excerpt
from cardshed.games.levels import LEVELS
from cardshed.games.registry import rulebook
from cardshed.table.limits import PEOPLE_PER_TABLE
from cardshed.table.messages import ChangeSettings
from cardshed.table.names import clean_name, told_apart
from cardshed.table.refusal import RequestRefusal
from cardshed.table.room import Choices, Person, Room, hash_token
from cardshed.text.catalogue import LANGUAGES


def new_room(game: str, rules: Mapping[str, object] | None, preset: str | None) -> Room:
    try:
        book = rulebook(game, rules, preset)
    except Refusal as refusal:
        raise RequestRefusal("bad_rules", refusal) from None
    return Room(book.name, book.rules)


def choose_game(room: Room, chosen: Room) -> Room:
    kept = {**room.kept, room.game: Choices(room.rules, room.singled_out)}
    singled_out = kept.pop(chosen.game, Choices()).singled_out
    return replace(
        room.cleared(), game=chosen.game, rules=chosen.rules, singled_out=singled_out, kept=kept
    )


def single_out(room: Room, person: Person) -> Room:
    """The host's word decides the next game, whatever happened in the last."""
    return replace(room, singled_out=person.id, last_seats=(), loser=None)


def change_settings(room: Room, message: ChangeSettings) -> Room:
    given = {name: value for name, value in asdict(message).items() if value is not None}
    return replace(room, settings=replace(room.settings, **given))


def admit(room: Room, name: str, token: str, lang: str, shared: bool, playing: bool) -> Room:
    """The newcomer is the last of the new room's people."""
    if room.settings.locked:
        raise RequestRefusal("table_locked")
    if len(room.humans()) >= PEOPLE_PER_TABLE:
        raise RequestRefusal("table_full", most=PEOPLE_PER_TABLE, what="people")
    name = told_apart(clean_name(name), names_besides(room, None))
    room = _bot_gives_way(room, playing)
    avatar = free_avatar(room)
    person = Person(
        room.next_id, name, avatar, hash_token(token), lang=lang, shared=shared, is_new=True
    )
    return replace(_add(room, person), host=person.id if room.host is None else room.host)


def add_bot(room: Room, level: str, guests: tuple[str, ...] = ()) -> Room:
    typed = level.strip() if level.strip() in guests else level.strip().lower()
    if typed not in (known := (*LEVELS, *guests)):
        raise RequestRefusal("bad_level", given=excerpt(level), known=", ".join(known))
    most = room.rulebook().most_players
    if len(room.players()) >= most:
        raise RequestRefusal("table_full", most=most, what="seats")
    taken = names_besides(room, None)
    bots = (Person(room.next_id, str(n), free_avatar(room), bot=typed) for n in count(1))
    return _add(room, next(bot for bot in bots if taken.isdisjoint(_names_of([bot]))))


def rename(room: Room, person: Person, name: str) -> Room:
    name = told_apart(clean_name(name), names_besides(room, person.id))
    return room.with_person(replace(person, name=name))


def change_avatar(room: Room, person: Person, avatar: int) -> Room:
    """A bot that has it takes the person's in exchange."""
    for other in room.players():
        if other.avatar == avatar and other.id != person.id:
            if other.is_human:
                raise RequestRefusal("avatar_taken")
            room = room.with_person(replace(other, avatar=person.avatar))
    return room.with_person(replace(person, avatar=avatar))


def names_besides(room: Room, owner: int | None) -> set[str]:
    return _names_of(person for person in room.shown() if person.id != owner)


def free_avatar(room: Room, wanted: int = 0) -> int:
    """Two people share one only when someone has come back to a full table."""
    taken = {person.avatar for person in room.players()}
    return next((it for it in (wanted, *range(PEOPLE_PER_TABLE)) if it not in taken), wanted)


def _bot_gives_way(room: Room, playing: bool) -> Room:
    """A bot with wins stays while it can, and sits out instead."""
    players = room.players()
    bots = [person for person in reversed(players) if person.bot is not None]
    if not bots:
        return room
    bot = min(bots, key=lambda bot: bot.score)
    needs_its_seat = not playing and len(players) >= room.rulebook().most_players
    if len(players) >= PEOPLE_PER_TABLE or (needs_its_seat and not bot.score):
        return room.with_person(replace(bot, left=True)).pruned()
    return room


def _add(room: Room, person: Person) -> Room:
    return replace(room, people=(*room.people, person), next_id=person.id + 1)


def _names_of(people: Iterable[Person]) -> set[str]:
    return {person.name_in(lang) for person in people for lang in LANGUAGES}
