"""Run by an installed Cardshed's Python, outside the checkout: does the product work whole?

Usage: check_install.py compiled|interpreted
"""

import json
import re
import subprocess
import sys
import tempfile
from pathlib import Path
from urllib.request import ProxyHandler, Request, build_opener

import cardshed

COMMAND = str(Path(sys.executable).with_name("cardshed"))
SOURCE = Path(__file__).parent.parent / "src" / "cardshed"
INSTALLED = Path(cardshed.__file__).parent


def output(*arguments, given=None):
    done = subprocess.run([COMMAND, *arguments], input=given, stdout=subprocess.PIPE, check=True)
    return done.stdout.decode()


def fetch(url, body=None, lang="en"):
    with build_opener(ProxyHandler({})).open(Request(url, body, {"Accept-Language": lang})) as page:
        return page.read().decode()


assert INSTALLED.is_relative_to(sys.prefix), INSTALLED
assert f"({sys.argv[1]})" in output("--version")
for command in ("serve", "play", "simulate", "tournament", "replay", "hint", "backup"):
    assert "\\[" not in output(command, "--help")  # an old Typer shows its own escapes
assert "shiesta or swap" in output("play", "--help")
for path in SOURCE.rglob("*.*"):
    if path.suffix not in (".pyc", ".ts"):
        assert (INSTALLED / path.relative_to(SOURCE)).exists(), f"{path} was not installed"

with tempfile.TemporaryDirectory() as folder:
    records = str(Path(folder, "games.jsonl"))
    output("simulate", "swap", "--players", "3", "--games", "5", "--records", records)
    for game in ("shiesta", "swap"):
        output("simulate", game, "--games", "1", "--bots", "hard:5")
    assert output("replay", records, "--json").count('"over"') == 5
    output("simulate", "swap", "--games", "5", "--report", str(Path(folder, "report.html")))

    serve = [COMMAND, "--host", "127.0.0.1", "--port", "0", "--data", folder, "--no-browser"]
    with subprocess.Popen(serve, stdout=subprocess.PIPE, text=True) as server:
        try:
            url = re.search(r"http://\S+", server.stdout.readline())[0]
            assert "ਸ਼ੀਸਟਾ" in fetch(url, lang="pa")
            code = json.loads(fetch(f"{url}/api/tables", b'{"game": "shiesta"}'))["code"]
            files = re.findall(r'"(/static/[^"]+)"', fetch(f"{url}/t/{code}"))
            assert files
            assert all(fetch(url + file) for file in files)
        finally:
            server.terminate()
print(f"The {sys.argv[1]} install works.")
