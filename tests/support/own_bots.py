"""A user's file of bots, which leaves a mark when it is imported."""

import os
import sys
from pathlib import Path

SOURCE = """
import os, pathlib, subprocess, sys, time
HERE = pathlib.Path(__file__).parent
(HERE / "imported").touch()
print("loading")

def last(seat):
    print("thinking")
    return seat.legal_moves()[-1]

def other_suit(seat):
    return "PLAY 9s"

def by_first_card(seat):
    return globals()[seat.view()["hand"][0].replace("-", "_")](seat)

def raises(seat):
    class Own(Exception): pass
    raise Own("oops")

def nonsense(seat):
    return 7

def nonsense_and_no_more_loading(seat):
    def forbid(event, details):
        if event == "import" or event == "open" and str(details[0]).endswith(".ftl"):
            os._exit(3)
    sys.addaudithook(forbid)
    return "dance"

def sleeps(seat):
    helper = subprocess.Popen([sys.executable, "-Sc", "import time; time.sleep(600)"])
    (HERE / f"pid-{helper.pid}").touch()
    (HERE / f"pid-{os.getpid()}").touch()
    time.sleep(600)

def holds_the_gil(seat):
    import ctypes
    (HERE / f"pid-{os.getpid()}").touch()
    ctypes.PyDLL(None).sleep(600)

blue, green, purple, red = raises, nonsense, sleeps, last
def blue_slap(seat): sys.exit(3)
def green_slap(seat): os._exit(3)
def red_slap(seat): return "play swap"
def purple_slap(seat): return input()
"""


class OwnBots:
    def __init__(self, folder, monkeypatch):
        """The module has a new name each time, as a process imports each name only once."""
        self.folder = Path(folder)
        self.module = f"mine_{os.urandom(4).hex()}"
        (self.folder / f"{self.module}.py").write_text(SOURCE)
        monkeypatch.chdir(folder)
        monkeypatch.setattr(sys, "path", sys.path.copy())

    def __call__(self, function):
        return f"{self.module}:{function}"

    @property
    def imported(self):
        return (self.folder / "imported").exists()

    def stuck(self):
        """The ids of the processes that hang."""
        return [int(path.name[4:]) for path in self.folder.glob("pid-*")]
