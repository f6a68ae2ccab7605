"""The room as everyone is told it."""

from typing import NamedTuple

import msgspec

from cardshed.games.registry import GAMES
from cardshed.table.lobby import seated_for_deal
from cardshed.table.presence import Presence
from cardshed.table.refusal import RequestRefusal
from cardshed.table.stored_table import StoredTable
from cardshed.text.catalogue import explain
from cardshed.text.house_rules import differences


class RoomState(NamedTuple):
    """In one language. It is kept until the room changes, which a move seldom makes it do."""

    table: msgspec.Raw
    names: list[str]  # by seat


def room_state(code: str, stored: StoredTable, presence: Presence, lang: str) -> RoomState:
    room = stored.room
    book = room.rulebook()
    role = GAMES[room.game].singles_out
    seats = room.next_seats()
    try:
        seated_for_deal(room)
        cannot_start = None
    except RequestRefusal as refusal:
        cannot_start = explain(refusal, lang)
    table = {
        "code": code,
        "game": room.game,
        "rules": room.rules,
        "rule_texts": differences(book, lang),
        "marks": book.marks,
        "has_races": book.has_races,
        "people": [
            {
                "id": person.id,
                "name": person.name_in(lang),
                "avatar": person.avatar,
                "bot": person.bot,
                "seat": room.seat_of(person.id),
                "score": person.score,
                "away": person.id in presence.away_since,
                "minded": person.id in presence.played_by_bot,
                "shared": person.shared,
                "left": person.left,
            }
            for person in room.people
        ],
        "host": room.host,
        "singled_out": seats[-1 if role == "dealer" else 0] if seats else None,
        "singled_out_as": role,
        "fewest": book.fewest_players,
        "most": book.most_players,
        "cannot_start": cannot_start,
        "settings": room.settings,
        "has_record": stored.finished is not None,
    }
    names = [person.name_in(lang) for person in room.seated()]
    return RoomState(msgspec.Raw(msgspec.json.encode(table)), names)
