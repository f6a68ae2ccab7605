"""What a player may send. docs/protocol.md says what each means."""

from functools import reduce
from operator import or_
from typing import Annotated, Literal, TypeVar

import msgspec
from msgspec import Meta

from cardshed.engine.fields import detail_of
from cardshed.table.limits import MESSAGE_BYTES, PEOPLE_PER_TABLE
from cardshed.table.refusal import RequestRefusal

Pace = Literal["slow", "normal", "quick"]
GoesFirst = Literal["youngest", "in_turn", "loser"]
AvatarNumber = Annotated[int, Meta(ge=0, lt=PEOPLE_PER_TABLE)]
Shape = TypeVar("Shape")


class Message(msgspec.Struct, tag_field="type"):
    pass


class Join(Message, tag="join"):
    name: str | None = None
    token: str | None = None
    lang: str | None = None
    shared: bool = False
    avatar: AvatarNumber | None = None
    owner_key: str | None = None
    left_token: str | None = None


class Watch(Message, tag="watch"):
    lang: str | None = None
    token: str | None = None


class Device(Message, tag="device"):
    shared: bool = False
    covered: bool = False


class Claim(Message, tag="claim"):
    person: int | None


class Language(Message, tag="language"):
    lang: str


class Pong(Message, tag="pong"):
    id: int


class Move(Message, tag="move"):
    version: int
    move: str


class Slap(Message, tag="slap"):
    version: int
    reaction_ms: float


class Hint(Message, tag="hint"):
    pass


class Rename(Message, tag="rename"):
    name: str


class Avatar(Message, tag="avatar"):
    avatar: AvatarNumber


class React(Message, tag="react"):
    reaction: Annotated[int, Meta(ge=0, lt=6)]


class Skip(Message, tag="skip"):
    pass


class OwnerKey(Message, tag="owner_key"):
    pass


class Leave(Message, tag="leave"):
    pass


class HostMessage(Message):
    """Only the host may send one."""


class AddBot(HostMessage, tag="add_bot"):
    level: str = "medium"


class Start(HostMessage, tag="start"):
    only_here: bool = False


class NameTable(HostMessage, tag="name_table"):
    name: str


class Abandon(HostMessage, tag="abandon"):
    pass


class ChooseGame(HostMessage, tag="choose_game"):
    game: str
    rules: dict[str, bool | int | str] | None = None
    preset: str | None = None


class SingleOut(HostMessage, tag="single_out"):
    person: int


class Remove(HostMessage, tag="remove"):
    person: int


class Mind(HostMessage, tag="mind"):
    person: int


class HandSeat(HostMessage, tag="hand_seat"):
    person: int
    to: int


class AnswerClaim(HostMessage, tag="answer_claim"):
    claim: int
    allow: bool


class MakeHost(HostMessage, tag="make_host"):
    person: int


class ChangeSettings(HostMessage, tag="settings"):
    turn_seconds: Annotated[int, Meta(ge=0, le=600)] | None = None
    slap_seconds: Annotated[int, Meta(ge=3, le=30)] | None = None
    locked: bool | None = None
    hints: bool | None = None
    pace: Pace | None = None
    reactions: bool | None = None
    goes_first: GoesFirst | None = None


_KINDS = {*Message.__subclasses__(), *HostMessage.__subclasses__()} - {HostMessage}
_DECODER = msgspec.json.Decoder(reduce(or_, _KINDS))


def read_message(data: bytes) -> Message:
    message: Message = decode(data, _DECODER)
    return message


def stores_nothing(message: Message) -> bool:
    """True of the ways back in, which therefore need not wait for a slow store."""
    is_rejoin = isinstance(message, Join) and message.token is not None
    return is_rejoin or isinstance(message, Watch | Device)


def asks_to_enter(data: bytes) -> bool:
    try:
        return isinstance(read_message(data), Join | Watch)
    except RequestRefusal:
        return False


def decode(data: bytes, decoder: msgspec.json.Decoder[Shape]) -> Shape:
    """JSON from outside, checked for its size and shape."""
    if len(data) > MESSAGE_BYTES:
        raise RequestRefusal("too_large", most=MESSAGE_BYTES)
    try:
        return decoder.decode(data)
    except (msgspec.DecodeError, UnicodeDecodeError, RecursionError) as error:
        raise RequestRefusal("bad_message", detail=detail_of(error)) from None
