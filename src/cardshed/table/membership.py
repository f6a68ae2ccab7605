"""Leaving a room, coming back to it, and owning it. Each returns a new room, or refuses."""

from msgspec.structs import replace

from cardshed.table.limits import EARLIER_ROOMS_KEPT, LEAVERS_KEPT
from cardshed.table.lobby import free_avatar, names_besides
from cardshed.table.names import told_apart
from cardshed.table.refusal import RequestRefusal
from cardshed.table.room import Person, Room


def leave(room: Room, person: Person) -> Room:
    """Their name and wins are kept for them. An owner who leaves is still the owner."""
    room = _keep_owners_token(room, person)
    gone = replace(person, token_hash=None, shared=False, left=True, may_return=True)
    room = room.with_person(replace(gone, left_token=person.token_hash))
    return _forget_leavers(room, but=person)


def remove(room: Room, person: Person) -> Room:
    """For good. A bot plays out their seat."""
    if person.id == room.host:
        raise RequestRefusal("not_owner")
    gone = replace(person, token_hash=None, shared=False, left=True, may_return=False)
    return room.with_person(replace(gone, left_token=None)).pruned()


def give_place(room: Room, person: Person, token_hash: str, lang: str, by_owner: bool) -> Room:
    """`person` is now whoever holds this token."""
    if not by_owner:
        room = _keep_owners_token(room, person)
    if person.left:
        others = names_besides(room, person.id)
        name, avatar = told_apart(person.name, others), free_avatar(room, person.avatar)
        person = replace(person, name=name, avatar=avatar, left=False, may_return=False)
    person = replace(person, token_hash=token_hash, left_token=None, lang=lang, shared=False)
    return room.with_person(person)


def hand_seat(room: Room, person: Person, device: Person, by_owner: bool) -> Room:
    """`person` takes over the token and the wins of `device`, who is gone."""
    token_hash = device.token_hash
    if person is device or device.id in room.seats or person.bot or token_hash is None:
        raise RequestRefusal("cannot_hand_seat")
    if device.id == room.host and not by_owner:
        raise RequestRefusal("not_owner")
    room = room.without([device.id])
    room = give_place(room, person, token_hash, device.lang, by_owner)
    person = room.person(person.id)
    merged = replace(
        person,
        score=person.score + device.score,
        shared=device.shared,
        is_new=person.is_new and device.is_new,
    )
    return replace(
        room.with_person(merged),
        host=person.id if room.host == device.id else room.host,
        singled_out=person.id if room.singled_out == device.id else room.singled_out,
        loser=person.id if room.loser == device.id else room.loser,
    )


def make_owner(room: Room, person: Person) -> Room:
    if person.id == room.host:
        return room
    room = room.with_person(replace(person, is_new=person.is_new and not room.has_past()))
    return replace(room, host=person.id, owner_key=None, owner_token=None)


def return_owner(room: Room, key_hash: str, token_hash: str, lang: str) -> Room:
    for earlier in room.earlier:
        if key_hash == earlier.owner_key:
            room = _reunite(room, earlier)
            break
    if room.host is None or key_hash not in (room.owner_key, room.owner_token):
        raise RequestRefusal("bad_key")
    room = give_place(room, room.returner(room.host), token_hash, lang, by_owner=True)
    return replace(room, owner_token=None)


def come_back(room: Room, left_hash: str, token_hash: str, lang: str) -> Room:
    """Someone who left takes their own place again."""
    found = room.recognises(left_hash)
    if found is None or found[1].left_token != left_hash:
        raise RequestRefusal("bad_token")
    theirs, person = found
    if person.is_new and (theirs is not room or room.settings.locked):
        raise RequestRefusal("bad_token")
    if theirs is not room:
        room = _reunite(room, theirs, person)
    if left_hash == room.owner_token:
        return return_owner(room, left_hash, token_hash, lang)
    return give_place(room, person, token_hash, lang, by_owner=False)


def afresh(room: Room, version: int) -> Room:
    """A new table, for any newcomers who remain. Ids go on, so that nobody inherits a game."""
    people, earlier = tuple(room.humans()), room.earlier
    if room.has_games:
        gone = tuple(person for person in room.cleared().people if not person.is_human)
        earlier += (replace(room, people=gone, seats=(), earlier=()),)
        earlier = earlier[:1] + earlier[1:][1 - EARLIER_ROOMS_KEPT :]
    host = people[0].id if people else None
    fresh = Room(room.game, room.rules, people, host=host, next_id=room.next_id)
    return replace(fresh, since=version, earlier=earlier)


def _reunite(room: Room, earlier: Room, returner: Person | None = None) -> Room:
    """The table is its earlier people's again. Whoever has come since stays, with their game."""
    back = [person for person in earlier.people if person.left or not room.people]
    reunited = replace(
        earlier,
        people=(*back, *room.people),
        next_id=room.next_id,
        earlier=room.earlier[: room.earlier.index(earlier)],
    )
    if room.seats:
        reunited = replace(reunited, game=room.game, rules=room.rules, seats=room.seats)
    return _forget_leavers(reunited, but=returner)


def _forget_leavers(room: Room, but: Person | None) -> Room:
    spared = room.host, but and but.id
    others = [person for person in room.people if person.may_return and person.id not in spared]
    for leaver in sorted(others, key=lambda leaver: leaver.score)[: 1 - LEAVERS_KEPT]:
        room = remove(room, leaver)
    return room


def how_place_was_lost(before: Room, after: Room, token_hash: str | None) -> str:
    """Why a token that worked in one room does not in the next: `moved`, `left` or `removed`."""
    holder = before.holder_of(token_hash) if token_hash else None
    person = next((p for p in after.people if holder and p.id == holder.id), None)
    if person is not None and not person.left:
        return "moved"
    was_last = holder is not None and before.trusted() == [holder.id]
    return "left" if was_last or (person is not None and person.may_return) else "removed"


def _keep_owners_token(room: Room, person: Person) -> Room:
    if person.id != room.host or room.owner_token is not None:
        return room
    return replace(room, owner_token=person.token_hash)
