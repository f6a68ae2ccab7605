import os
import shutil
import sqlite3
import stat
from contextlib import closing

import pytest

from cardshed.store.errors import Damaged, InUse, UnusableDatabase
from cardshed.store.opening import FILE_NAME, open_store

pytestmark = pytest.mark.anyio


def run(path, script):
    with closing(sqlite3.connect(path)) as database:
        database.executescript(script)


def contents(folder):
    """Every file but the lock and the log's index, which hold no data."""
    return {
        file.name: file.read_bytes()
        for file in folder.iterdir()
        if not file.name.endswith((".lock", "-shm"))
    }


@pytest.fixture
async def file(tmp_path):
    store = await open_store(tmp_path, None)
    for code in ("AAAA", "HURT", "WELL"):
        await store.create(code, code * 10_000)
    await store.close()
    return tmp_path / FILE_NAME


def overwrite(file, offset, data):
    with file.open("r+b") as opened:
        opened.seek(offset)
        opened.write(data)


def foreign(file):
    file.unlink()
    run(file, "CREATE TABLE recipes (name); INSERT INTO recipes VALUES ('saag')")


def newer_and_killed(file):
    """The new version is only in the log, which a careless look would fold into the file."""
    running = shutil.move(file, file.with_name("running"))
    with closing(sqlite3.connect(running)) as database:
        database.execute("PRAGMA user_version = 99")
        for suffix in ("", "-wal"):
            shutil.copy(f"{running}{suffix}", f"{file}{suffix}")


def only_the_log(file):
    newer_and_killed(file)
    file.write_bytes(b"")


def garbled_schema(file):
    overwrite(file, file.read_bytes().index(b"TABLE changes"), b"\xff\xfe")


@pytest.mark.parametrize(
    ("spoil", "cause"),
    [
        (lambda file: run(file, "PRAGMA user_version = 99"), "newer Cardshed"),
        (newer_and_killed, "newer Cardshed"),
        (foreign, "another program's"),
        (lambda file: file.write_text("Dear diary,\n" * 100), "not a database"),
        (lambda file: file.write_text("\n"), "damaged"),
        (lambda file: os.truncate(file, file.stat().st_size // 2), "damaged"),
        (lambda file: overwrite(file, 2 * 4096, b"\xff" * 4096), "damaged"),
        (lambda file: run(file, "DROP TABLE changes"), "damaged"),
        (lambda file: run(file, "ALTER TABLE changes RENAME body TO bodx"), "damaged"),
        (garbled_schema, "damaged"),
        (only_the_log, "damaged"),
    ],
)
async def test_a_bad_file_is_refused_by_name_and_left_untouched(file, spoil, cause):
    spoil(file)
    before = contents(file.parent)
    for _ in range(2):  # the first refusal must not keep the lock
        with pytest.raises(UnusableDatabase, match=cause) as refusal:
            await open_store(file.parent, None)
        assert str(file) in str(refusal.value)
    assert contents(file.parent) == before


async def test_a_file_in_use_is_refused_under_any_name_until_it_is_closed(file, tmp_path):
    (tmp_path / "alias").symlink_to(file)
    first = await open_store(tmp_path, None)
    for url in (None, str(tmp_path / "alias"), f"sqlite:///{file}"):
        with pytest.raises(InUse, match=tmp_path.name):
            await open_store(tmp_path, url)
    await first.append("WELL", 1, "move", False)
    await first.close()

    second = await open_store(tmp_path, None)
    assert await second.latest_version("WELL") == 1
    await second.close()


async def test_the_folder_and_its_files_are_private(tmp_path):
    data = tmp_path / "ਤਾਸ਼ #1? 100%"
    store = await open_store(data, None)
    await store.create("BCDF", "lobby")
    modes = {path.name: stat.S_IMODE(path.stat().st_mode) for path in (data, *data.iterdir())}
    await store.close()
    assert modes.pop(data.name) == 0o700
    assert {FILE_NAME, f"{FILE_NAME}-wal"} <= modes.keys()
    assert set(modes.values()) == {0o600}


async def test_a_data_folder_that_is_a_file_is_refused(file):
    with pytest.raises(UnusableDatabase, match="is a file, not a folder"):
        await open_store(file, None)


@pytest.mark.parametrize("body", ["x'00ff'", "CAST(x'41736861ff' AS TEXT)"])
async def test_a_row_that_is_not_text_damages_only_its_table(file, body):
    run(file, f"UPDATE changes SET body = {body} WHERE code = 'HURT'")
    store = await open_store(file.parent, None)
    with pytest.raises(Damaged) as damage:
        await store.load("HURT")
    assert "Asha" not in str(damage.value)
    await store.append("WELL", 1, "move", False)
    assert len(await store.load("WELL")) == 2
    await store.close()
