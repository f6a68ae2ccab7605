"""The changes that only the host may ask for. Each returns a proposal, or raises RequestRefusal."""

from msgspec.structs import replace

from cardshed.table import lobby, messages
from cardshed.table.connection import Connection
from cardshed.table.game_runner import Play
from cardshed.table.presence import Presence
from cardshed.table.proposal import Proposal, room_change
from cardshed.table.refusal import RequestRefusal
from cardshed.table.room import Person
from cardshed.table.stored_table import Draft, StoredTable

_BETWEEN_GAMES = (messages.Start, messages.ChooseGame, messages.AddBot, messages.SingleOut)


def obey(
    ledger: StoredTable,
    presence: Presence,
    play: Play,
    message: messages.HostMessage,
    host: Connection,
) -> Proposal:
    if ledger.playing and isinstance(message, _BETWEEN_GAMES):
        raise RequestRefusal("game_on")
    room = ledger.room
    match message:
        case messages.Start():
            return Proposal(play.deal(), host)
        case messages.Abandon():
            if ledger.match is None:
                raise RequestRefusal("no_game")
            return Proposal(Draft(lobby.cleared(room), None), host)
        case messages.ChooseGame():
            chosen = lobby.new_room(message.game, message.rules, message.preset)
            return Proposal(Draft(lobby.choose_game(room, chosen), None), host)
        case messages.AddBot():
            return room_change(ledger, lobby.add_bot(room, message.level), host)
        case messages.SingleOut():
            singled_out = room.person(message.person).id
            return room_change(ledger, replace(room, singled_out=singled_out), host)
        case messages.ChangeSettings():
            return room_change(ledger, lobby.change_settings(room, message), host)
        case messages.Remove():
            return remove(ledger, presence, room.person(message.person), host)
        case messages.HandSeat():
            person, device = room.person(message.person), room.person(message.to)
            proposal = room_change(ledger, lobby.hand_seat(room, person, device), host)
            proposal.dismissed = presence.links_of(person.id)
            proposal.rebound = dict.fromkeys(presence.links_of(device.id), person.id)
            return proposal
    raise NotImplementedError(message)


def remove(ledger: StoredTable, presence: Presence, person: Person, sender: Connection) -> Proposal:
    """Anyone may ask this for themselves."""
    proposal = room_change(ledger, lobby.remove(ledger.room, person, presence.here), sender)
    proposal.dismissed = presence.links_of(person.id)
    return proposal
