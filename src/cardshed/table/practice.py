"""A table that takes up a finished game part-way, for one person against bots."""

from cardshed.games.guests import names_bot
from cardshed.games.record import BadRecord, load_match
from cardshed.table.game_runner import STAND_IN
from cardshed.table.kept_game import Finished
from cardshed.table.limits import PEOPLE_PER_TABLE
from cardshed.table.lobby import names_besides
from cardshed.table.names import clean_name, told_apart
from cardshed.table.refusal import RequestRefusal
from cardshed.table.room import Person, Room, Settings, hash_token
from cardshed.table.stored_table import Change, encoded
from cardshed.text.catalogue import LANGUAGES, say


def practice_body(game: Finished, seat: int, after: int, token: str, lang: str) -> str:
    """The table's first checkpoint, with `after` of the record's moves made."""
    moves = game.record["moves"]
    try:
        match = load_match({**game.record, "moves": moves[: max(after, 0)]})
    except BadRecord as flaw:
        raise RequestRefusal("cannot_practise", flaw.refusal) from None
    if match.state.over or not (0 <= after <= len(moves) and 0 <= seat < match.state.players):
        raise RequestRefusal("cannot_practise")
    book, numbers = match.rulebook, _bot_numbers(game.names, seat)
    people = [
        Person(at + 1, numbers[at], avatar, bot=bot if bot and names_bot(bot) else STAND_IN)
        for at, (avatar, bot) in enumerate(zip(game.avatars, game.bots, strict=True))
        if at != seat
    ]
    taken = names_besides(Room(book.name, people=tuple(people)), None)
    name = told_apart(clean_name(game.names_in(lang)[seat]), taken)
    people.insert(seat, Person(seat + 1, name, game.avatars[seat], hash_token(token), lang=lang))
    room = Room(
        book.name,
        book.rules,
        tuple(people),
        seats=tuple(person.id for person in people),
        host=seat + 1,
        settings=Settings(locked=True),
        next_id=len(people) + 1,
        practice=True,
    )
    return encoded(Change(room, match.record()["start"], moves=match.moves))


def _bot_numbers(names: list[str], seat: int) -> dict[int, str]:
    """Bots keep their numbers, since the review may have said whom to trade with."""
    others = {at: name for at, name in enumerate(names) if at != seat}
    numbers = [str(number) for number in range(1, 2 * PEOPLE_PER_TABLE)]
    number_of = {say(lang, "bot-name", number=it): it for it in numbers for lang in LANGUAGES}
    kept = {number_of[name]: at for at, name in others.items() if name in number_of}
    free = (number for number in numbers if number not in kept)
    by_seat = {at: number for number, at in kept.items()}
    return {at: by_seat.get(at) or next(free) for at in others}
