"""A client written from the released docs/protocol.md still works."""

import json
import random
from contextlib import ExitStack

import pytest
from websockets.sync.client import connect

import cardshed
from tests.release.probes import GAMES, is_known, released
from tests.support.client import PATIENCE, Client, Closed

STATE = "version you seat view events legal blocked prompt race timer_ms over winner table"
TABLE = (
    "code game rules rule_texts people host singled_out singled_out_as fewest most cannot_start"
    " settings has_record"
)
PERSON = "id name avatar bot seat score away minded shared left"
SETTINGS = {"turn_seconds": 600, "slap_seconds": 30, "locked": True, "hints": False, "pace": "slow"}


def missing(fields, mapping):
    return set(fields.split() if isinstance(fields, str) else fields) - mapping.keys()


def check_table(table):
    assert not missing(TABLE, table)
    assert not missing(SETTINGS, table["settings"])
    assert not any(missing(PERSON, person) for person in table["people"])


def check_state(state):
    assert not missing(STATE, state)
    check_table(state["table"])
    if state["view"] is not None:
        assert not missing(released("keys")[state["table"]["game"]]["view"], state["view"])


def people(message):
    return {person["name"]: person for person in message["table"]["people"]}


def error_of(answer):
    error = answer.json()["error"]
    assert error["message"]
    return answer.status_code, error["code"]


def refusal(client, type, **fields):
    client.send(type, **fields)
    error = client.until("error")
    assert error["message"]
    return error["code"]


def closing_code(client):
    try:
        while True:
            client.receive()
    except Closed as closed:
        return closed.code


def catch_up(clients, version):
    for client in clients:
        client.until_state(lambda state: state["version"] >= version)


@pytest.fixture
def visit(server):
    """Opens sockets. All that they are sent is checked for the released fields."""
    clients = []
    with ExitStack() as stack:

        def open_socket(code):
            clients.append(stack.enter_context(Client(server.url, code)))
            return clients[-1]

        yield open_socket
    for message in (message for client in clients for message in client.seen):
        if message["type"] == "state":
            check_state(message)
        elif message["type"] == "table":
            check_table(message["table"])


def seat_three(visit, code):
    clients = [visit(code).join(name) for name in ("Asha", "Sam", "Kiran")]
    catch_up(clients, clients[-1].state["version"])
    catch_up(clients, clients[0].ask("start")["version"])
    return clients


def test_routes(server):
    assert server.request("GET", "/healthz").status_code == 200
    code = server.new_table("shiesta", preset="palace", rules={"hand": 4})
    assert (
        "text/html"
        in server.request("GET", f"/t/{code}").raise_for_status().headers["content-type"]
    )
    about = server.request("GET", f"/api/tables/{code.lower()}").json()
    assert (about["code"], about["game"]) == (code, "shiesta")
    assert error_of(server.request("GET", f"/api/tables/{code}/record")) == (404, "no_record")
    assert error_of(server.request("GET", "/api/tables/0000")) == (404, "no_table")
    bad = server.request("POST", "/api/tables", json={"game": "swap", "rules": {"hand": "?"}})
    assert error_of(bad) == (400, "bad_rules")


def test_a_pong_is_answered_by_the_next_ping(server):
    address = f"ws://127.0.0.1:{server.port}/api/tables/{server.new_table('swap')}/socket"
    with connect(address, proxy=None, open_timeout=PATIENCE) as socket:
        socket.send(json.dumps({"type": "join", "name": "Asha"}))
        pings = 0
        while pings < 3:
            message = json.loads(socket.recv(PATIENCE))
            assert message["type"] != "error", message
            if message["type"] == "ping":
                pings += 1
                socket.send(json.dumps({"type": "pong", "id": message["id"]}))


def test_lobby_messages(server, visit):
    code = server.new_table("swap", rules={"hand": 4})
    host = visit(code).join("Asha", lang="en", shared=True)
    table = host.state["table"]
    assert (table["rules"], table["host"]) == ({"hand": 4}, host.state["you"])
    assert people(host.state)["Asha"]["shared"]
    assert visit(code).join(token=host.token).state["you"] == host.state["you"]
    assert refusal(host, "no such type") == "bad_message"

    assert list(people(host.ask("rename", name="Ash"))) == ["Ash"]
    host.ask("add_bot")
    _, medium, easy = host.ask("add_bot", level="easy")["table"]["people"]
    assert (medium["bot"], easy["bot"]) == ("medium", "easy")
    assert host.ask("single_out", person=easy["id"])["table"]["singled_out"] == easy["id"]
    assert medium["name"] not in people(host.ask("remove", person=medium["id"]))
    table = host.ask("choose_game", game="shiesta", preset="palace", rules={"hand": 4})["table"]
    assert table["rules"] == released("presets")["palace"] | {"hand": 4}
    assert (table["game"], table["singled_out_as"]) == ("shiesta", "youngest")

    guest = visit(code)
    watched = guest.ask("watch", lang="en")
    assert (watched["you"], watched["seat"], watched["view"]) == (None, None, None)
    assert refusal(guest, "rename", name="Sam") == "not_joined"
    assert refusal(guest.join("Sam"), "start") == "not_host"
    guest.send("leave")
    assert guest.until("error")["code"] == "removed"
    assert closing_code(guest) == 4403
    host.until("state", lambda state: "Sam" in people(state))
    host.until("state", lambda state: "Sam" not in people(state))

    assert host.ask("settings", **SETTINGS)["table"]["settings"].items() >= SETTINGS.items()
    assert refusal(visit(code), "join", name="Late") == "table_locked"
    assert closing_code(visit("0000")) == 4404


def test_messages_during_a_game(server, visit):
    code = server.new_table("shiesta")
    host, sam, kiran = seat_three(visit, code)
    version = host.state["version"]
    host.send("hint")
    hint = host.until("hint")
    assert hint["version"] == version
    assert hint["move"] in host.state["legal"]
    assert hint["text"]

    assert refusal(host, "move", version=version, move="?") == "unreadable_move"
    assert refusal(host, "move", version=version, move="pickup") == "illegal_move"
    assert host.ask("move", version=version, move="ready")["view"]["ready"][host.state["seat"]]
    assert refusal(host, "move", version=version, move="ready") == "stale"
    assert host.ask("language", lang="pa")["log"] != host.ask("language", lang="en")["log"]

    device = visit(code).join("Device")
    host.until_state(lambda state: "Device" in people(state))
    host.ask("hand_seat", person=sam.state["you"], to=device.state["you"])
    device.until_state(lambda state: state["seat"] == sam.state["seat"])
    assert closing_code(sam) == 4403

    kiran.close()
    host.until("table", lambda message: people(message)["Kiran"]["away"])
    host.send("mind", person=kiran.state["you"])
    host.until("table", lambda message: people(message)["Kiran"]["minded"])
    host.send("abandon")
    host.until("state", lambda state: state["view"] is None)


@pytest.mark.parametrize("game", GAMES)
def test_the_deal_is_an_event_with_a_view(game, server, visit):
    host, *_ = seat_three(visit, server.new_table(game))
    keys = released("keys")[game]
    deal = next(event for event in host.state["events"] if is_known(event, keys))
    assert deal["type"] == "deal"
    assert not missing(keys["view"], deal["view"])
    assert deal["view"]["hand"] == host.state["view"]["hand"] != []


def test_a_race_and_a_finished_game(server, visit):
    code = server.new_table("swap", rules={"hand": 3})
    clients = seat_three(visit, code)
    host, races = clients[0], []
    # A table's deals cannot be seeded, so play on until there has been a Slap.
    while not (races and host.state["over"]):
        version = host.state["version"]
        if host.state["over"]:
            host.send("start")
        for client in clients:
            if client.state["race"]:
                client.send("slap", version=version, reaction_ms=400)
            elif legal := client.state["legal"]:
                client.move(random.choice(legal))
        catch_up(clients, version + 1)
        races += [event for event in host.state["events"] if event["type"] == "race"]
    assert len(races[0]["times"]) == 3
    assert races[0]["loser"] in range(3)
    assert host.state["table"]["has_record"]
    record = server.request("GET", f"/api/tables/{code}/record").json()
    game = cardshed.Game.from_record(record)
    assert (game.over, game.winner) == (True, host.state["winner"])
