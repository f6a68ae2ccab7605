import socket
from contextlib import suppress

import pytest

from cardshed.table import limits
from tests.support.client import PATIENCE, Client
from tests.support.server import Server
from tests.support.table import Room


def answer_to(raw):
    """All that the server sends before it closes the connection."""
    answer = b""
    with raw, suppress(ConnectionError):
        while piece := raw.recv(65536):
            answer += piece
    return answer


def sending(server, request):
    raw = socket.create_connection(("127.0.0.1", server.port), timeout=PATIENCE)
    raw.sendall(request)
    return raw


def test_a_request_that_never_ends_is_given_up_and_a_socket_is_not(tmp_path):
    room = Room("swap")
    room.save(tmp_path)
    with Server(tmp_path, limits={"REQUEST_SECONDS": 3}) as server:
        asha = Client(server.url, room.table.code).join("Asha")
        half_a_post = b"POST /api/tables HTTP/1.1\r\nHost: a\r\nContent-Length: 50\r\n\r\n{"
        stalled = [sending(server, part) for part in (b"", b"GET /heal", half_a_post)]
        assert [answer_to(raw) for raw in stalled] == [b""] * 3
        assert asha.ask("rename", name="Sam")["table"]["people"][0]["name"] == "Sam"
    assert "Traceback" not in server.output()


@pytest.mark.parametrize("before", [b"", b"GET /healthz HTTP/1.1\r\nHost: a\r\n\r\n"])
def test_headers_that_never_end_are_refused(server, before):
    raw = sending(server, before)
    if before:
        assert raw.recv(65536).startswith(b"HTTP/1.1 200")
    raw.sendall(b"GET / HTTP/1.1\r\nCookie: " + b"x" * limits.HEADER_BYTES)
    assert b"headers are too large" in answer_to(raw)


def test_a_large_body_is_not_taken_for_headers(server):
    answer = server.request("POST", "/api/tables", content=b" " * 2 * limits.HEADER_BYTES)
    assert answer.json()["error"]["code"] == "too_large"
