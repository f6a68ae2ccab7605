"""Every screen of the table, reached as a player would. For tests and for screenshots."""

from playwright.sync_api import expect

from cardshed.text.catalogue import say
from tests.support.client import Client
from tests.support.playing import join
from tests.support.staging import NAMES, Staged, crowded, shiesta, swap

TOURS = {}  # each yields (a screen's name, the page) as it goes

HAND = "red red red-switch blue blue blue green green-slap purple-super swap"
ROWS = {
    "up": {0: "AH KS 10C", 1: "AS KH 2C", 2: "10D", 3: "QC 3H AD"},
    "down": {0: "4C 6C 8C", 1: "4S 6S 8S", 2: "9S JS QH", 3: "5D 6D JC"},
}


class Studio:
    def __init__(self, visit, server):
        self._visit = visit
        self._server = server
        self._open = []
        self.options = {}

    def at(self, size, lang):
        self.options = {"size": size, "lang": lang}
        return self

    def visit(self, path):
        return self._visit(path, **self.options)

    def lobby(self, game, *names, **body):
        """The path of a table at which these people are waiting."""
        code = self._server.new_table(game, **body)
        for name in names:
            self.join(code, name)
        return f"/t/{code}"

    def join(self, code, name):
        self._open.append(Client(self._server.url, code).join(name))

    def game(self, start, rules=None, seats=(0,), **options):
        """A page that holds some seats, and a client for each of the others."""
        table = Staged(self._server, start, rules, **options)
        self._open.append(table)
        others = set(range(len(start["hands"]))) - {*seats, *options.get("bots", ())}
        clients = {seat: table.client(seat) for seat in others}
        return table.open(self._visit, *seats, **self.options), clients

    def press(self, page, message, **facts):
        name = say(self.options["lang"], message, **facts)
        page.get_by_role("button", name=name, exact=True).last.click()

    def close(self):
        self._visit.close()
        while self._open:
            self._open.pop().close()


def tour(walk):
    TOURS[walk.__name__] = walk
    return walk


def showing(page, selector):
    page.locator(selector).first.wait_for()
    return page


@tour
def arriving(studio):
    page = studio.visit("/")
    yield "home", showing(page, ".fan .card")
    page.goto("/join?code=oops")
    yield "wrong-code", page
    page.goto(studio.lobby("shiesta", "Asha", rules={"equal": True, "hand": 3}))
    yield "joining", showing(showing(page, "#name"), ".marked-cards")
    yield "guest", showing(join(page, "Sam"), ".waiting")


@tour
def hosting(studio):
    path = studio.lobby("shiesta")
    page = join(studio.visit(path), NAMES[0])
    for name in NAMES[1:3]:
        studio.join(path.removeprefix("/t/"), name)
    expect(page.locator(".person")).to_have_count(3)
    yield "lobby", page
    studio.press(page, "ui-change-rules")
    page.locator("[data-rank='9']").click()
    page.locator("[data-power=lower]").click()
    yield "house-rules", page
    for name, button in (("person", "ui-options-for"), ("settings", "ui-settings")):
        studio.press(page, "ui-close")
        studio.press(page, button, name=NAMES[0])
        yield name, page


@tour
def exchanging(studio):
    hands = ["4H 5S 9C KD 2H", "7D 8H", "9D 9H", "JD JH"]
    page, _ = studio.game(shiesta(hands, **ROWS, draw="3C 3D", phase="exchange"), seats=(0, 1))
    yield "cover", showing(page, ".cover button")
    page.locator(".cover button").click()
    page.locator("[data-card=KD]").click()
    yield "exchange", page


@tour
def playing_shiesta(studio):
    hands = ["4H 4D 5S 5H 8D 9C 9D JH QS KD 2H 3S", "7S 8H KC AC JD", "9H QD", "7C 10H"]
    start = shiesta(hands, **ROWS, pile="5C 6H", draw="3C 3D 2S 2D 7H 7D", turn=1)
    page, clients = studio.game(start, bots=(2,))
    clients[1].move("play 7S")
    showing(page, ".direction.reversed").locator('.usable[data-kind="5"]').click()
    yield "shiesta", page
    studio.press(page, "ui-menu")
    yield "menu", page
    studio.press(page, "ui-log")
    yield "log", page
    studio.press(page, "ui-close")
    studio.press(page, "ui-rules")
    yield "rules", showing(page, ".rules-holder h3")


@tour
def playing_swap(studio):
    others = ["blue green purple " * (seat % 2 + 1) for seat in range(2)]
    start = swap([HAND, *others, "red-slap red red"], "green-switch red", "purple " * 4, turn=3)
    page, clients = studio.game(start, bots=(2,))
    clients[3].move("play red-slap")
    yield "slap", showing(page, ".racing")
    page.locator(".slap-target").click()
    version = clients[1].until_state(lambda state: state["race"])["version"]
    clients[1].send("slap", version=version, reaction_ms=1200)
    yield "slap-times", showing(page, ".usable")
    page.locator("[data-kind=swap]").click()
    yield "choose-player", showing(page, ".choose-seat")
    page.locator("[data-move='with 2']").click()
    yield "choose-colour", showing(page, ".swatch")


@tour
def crowded_shiesta(studio):
    page, _ = studio.game(*crowded("shiesta"))
    yield "crowded-shiesta", page
    page.goto(f"{page.url}?screen")
    yield "crowded-screen", showing(page, ".qr")


@tour
def crowded_swap(studio):
    yield "crowded-swap", studio.game(*crowded("swap"))[0]


@tour
def winning(studio):
    page, _ = studio.game(swap(["red", *["blue"] * 9]), scores=(1, 0, 3))
    page.locator("[data-card=red]").click()
    yield "crowded-result", showing(page, ".outcome")
    studio.press(page, "ui-to-lobby")
    showing(page, ".lobby").goto(f"{page.url}?screen")
    yield "waiting-screen", showing(page, ".person")


@tour
def coming_late(studio):
    start = shiesta(["KD", "7C 8H", "9H"], {1: "AS KH"}, {1: "4S 6S"}, pile="5C 6H")
    page, clients = studio.game(start, seats=(), scores=(1, 1))
    yield "onlooker", page
    yield "latecomer", showing(join(page, "Noor"), ".latecomer")
    clients[0].move("play KD")
    yield "result", showing(page, ".outcome")
