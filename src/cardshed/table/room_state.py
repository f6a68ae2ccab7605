"""The room as everyone is told it."""

from collections.abc import Collection
from typing import NamedTuple

import msgspec

from cardshed.engine.event import Json
from cardshed.engine.rulebook import Rulebook
from cardshed.games.registry import GAMES, rulebook
from cardshed.table import first_player, seating
from cardshed.table.presence import Presence
from cardshed.table.room import Person, Room
from cardshed.table.stored_table import StoredTable
from cardshed.text.catalogue import explain, say
from cardshed.text.house_rules import differences, sentence


class RoomState(NamedTuple):
    """In one language. It is kept until the room changes, which a move seldom makes it do."""

    table: msgspec.Raw
    names: list[str]  # by seat


def room_state(
    code: str, stored: StoredTable, presence: Presence, guests: tuple[str, ...], lang: str
) -> RoomState:
    room = stored.room
    book = room.rulebook()
    coming = seating.after_game(room, None, None) if stored.playing else room
    next_seats = seating.next_seats(coming, presence.played_by_bot)
    seats = room.seats if stored.playing else next_seats
    no_deal = seating.why_no_deal(room)
    table = {
        "code": code,
        "name": room.name,
        "practice": room.practice,
        "game": room.game,
        "rules": room.rules,
        "rule_texts": differences(book, lang),
        "preset_title": _preset_title(book, lang),
        "marks": book.marks,
        "has_races": book.has_races,
        "slaps_by_lot": book.has_races and any(p in presence.sharing for p in seats),
        "kept_rules": {game: choices.rules for game, choices in room.kept.items()},
        "people": [
            {
                **_person(room, person, lang),
                "bot": person.bot,
                "away": person.id in presence.away_since,
                "minded": person.id in presence.played_by_bot,
                "shared": person.id in presence.sharing,
            }
            for person in room.shown()
        ],
        "claimable": [_person(room, person, lang) for person in presence.claimable(room)],
        "claims": [
            {"claim": it.claim.number, "person": it.claim.person, "replaces": it.person}
            for it in presence.connections.values()
            if it.claim is not None
        ],
        "host": presence.host,
        "owner": room.owner(),
        "can_host": room.trusted(),
        "has_owner_key": room.owner_key is not None,
        "next_players": next_seats,
        "first": None if stored.playing else _first(room, presence),
        "goes_first_choices": first_player.choices(room),
        "offer": _offer(room, lang),
        "singled_out": _singled_out(room, presence.played_by_bot),
        "singled_out_as": GAMES[room.game].singles_out,
        "fewest": book.fewest_players,
        "most": book.most_players,
        "cannot_start": no_deal and explain(no_deal, lang),
        "offered_bots": guests,
        "can_skip": stored.only_bots_play,
        "settings": room.settings,
        "has_record": stored.finished is not None,
    }
    names = [person.name_in(lang) for person in room.seated()]
    return RoomState(msgspec.Raw(msgspec.json.encode(table)), names)


def _person(room: Room, person: Person, lang: str) -> Json:
    return {
        "id": person.id,
        "name": person.name_in(lang),
        "avatar": person.avatar,
        "seat": room.seat_of(person.id),
        "score": person.score,
        "left": person.left,
    }


def _preset_title(book: Rulebook, lang: str) -> str | None:
    for name in GAMES[book.name].presets if book.rules else ():
        if rulebook(book.name, preset=name).effective_rules == book.effective_rules:
            return say(lang, f"preset-{book.name}-{name}")
    return None


def _first(room: Room, presence: Presence) -> Json | None:
    if (first := seating.who_goes_first(room, presence.played_by_bot)) is None:
        return None
    here = seating.who_goes_first(room.without(presence.away_since), presence.played_by_bot)
    return {**first._asdict(), "only_here": here and here._asdict()}


def _singled_out(room: Room, absent: Collection[int]) -> int | None:
    """The youngest is so even while sitting out. A dealer is whoever has the last seat."""
    if not room.players():
        return None
    if GAMES[room.game].singles_out == "dealer":
        return seating.next_seats(room, absent)[-1]
    named = (p.id for p in room.players() if p.id == room.singled_out)
    return next(named, seating.seats_by_rule(room, absent)[0])


def _offer(room: Room, lang: str) -> Json | None:
    book, players = room.rulebook(), len(room.players())
    if (change := seating.rule_that_makes_room(book, players)) is None:
        return None
    name, value = change
    return {
        "rules": rulebook(room.game, {**room.rules, name: value}).rules,
        "text": sentence(room.game, name, value, lang, book.values),
        "why": "too_few" if players < book.fewest_players else "too_many",
    }
