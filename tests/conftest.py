import pytest

from tests.support.server import Server

# Sweeps of every screen, other browsers, many nodes and repeated kills.
SLOW = (
    "tests/browser/test_space.py",
    "tests/browser/test_screens.py",
    "tests/browser/test_room_screens.py",
    "tests/browser/firefox/",
    "tests/browser/webkit/",
    "tests/cluster/",
    "tests/durability/test_kills.py",
)


def pytest_itemcollected(item):
    if item.nodeid.startswith(SLOW):
        item.add_marker(pytest.mark.slow)


@pytest.fixture(scope="session")
def server(tmp_path_factory):
    """One server for all of a worker's tests. A test that stops or strains it starts its own."""
    with Server(tmp_path_factory.mktemp("data"), "--address-limits", 100) as running:
        yield running
    assert "Traceback" not in running.output(), running.output()
