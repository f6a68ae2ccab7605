"""Every later version must open the databases that released versions wrote."""

import json
import shutil
from pathlib import Path

import pytest

from cardshed.store.opening import FILE_NAME
from tests.support.client import Client
from tests.support.server import Server

FIXTURES = Path(__file__).parents[1] / "fixtures" / "database"


def cut_to(found, expected):
    """Leave out the fields that later versions have added."""
    if isinstance(found, dict) and isinstance(expected, dict):
        return {key: cut_to(found.get(key), value) for key, value in expected.items()}
    if isinstance(found, list) and isinstance(expected, list) and len(found) == len(expected):
        return list(map(cut_to, found, expected))
    return found


@pytest.mark.parametrize("release", ["0.1.0", "schema-2", "schema-3"])
def test_every_player_finds_their_seat_and_plays_on(release, tmp_path):
    shutil.copyfile(FIXTURES / f"{release}.sqlite3", tmp_path / FILE_NAME)
    lines = (FIXTURES / f"{release}.jsonl").read_text(encoding="utf-8").splitlines()
    with Server(tmp_path) as server:
        for table in map(json.loads, lines):
            record = server.request("GET", f"/api/tables/{table['code']}/record")
            assert (record.json() if record.is_success else None) == table["record"]
            for player in table["players"]:
                with Client(server.url, table["code"]).join(token=player["token"]) as client:
                    expected = {**player["state"], "table": table["table"]}
                    assert cut_to(client.state, expected) == expected

            mover = max(table["players"], key=lambda player: bool(player["state"]["legal"]))
            with Client(server.url, table["code"]).join(token=mover["token"]) as client:
                if table["kind"] == "under way":
                    client.move(client.state["legal"][0])
                else:
                    client.send("start")
                assert client.until("state")["events"]
