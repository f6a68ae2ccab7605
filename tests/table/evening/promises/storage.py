import json

from cardshed.store.history import Keep
from tests.table.evening.promises.promise import Promise

MOST_ROWS_BETWEEN_MOVES = 3

# What depends on who is connected, and so is not stored.
OF_THE_MOMENT = {"host", "next_players", "offer", "cannot_start", "claimable", "claims"}
OF_THE_MOMENT |= {"slaps_by_lot", "singled_out", "can_skip", "rule_texts", "people"}
OF_THE_MOMENT |= {"first", "preset_title"}


def lasting(table):
    people = [
        (p["id"], p["bot"] or p["name"], p["avatar"], p["seat"], p["score"], p["left"])
        for p in table["people"]
    ]
    left = [(p["id"], p["name"], p["score"]) for p in table["claimable"] if p["left"]]
    return people, left, {key: value for key, value in table.items() if key not in OF_THE_MOMENT}


class TheStoreHasTheTable(Promise):
    """It reads back the same, keeps every move, and does not grow with what is superseded."""

    def __init__(self, family):
        super().__init__(family)
        self._read_at = None
        self._before = None  # the last request
        self._game_rows = set()  # the deal and moves of the game on the table
        self._kept = set()  # the ids of the games stored for good

    def step_ended(self):
        house = self.house
        if house.write is not None or house.table.version == self._read_at:
            return
        self._read_at = house.table.version
        state, game = house.glance(), self.family.game
        assert lasting(state["table"]) == lasting(house.told), "the store has another table"
        assert state["view"] == (game and game.view(None)), "the store has another game"
        for device in house.guests:
            if device.state:
                assert device.state["version"] == state["version"], f"{device.label} is behind"

        assert self._game_rows <= set(house.changes), "the game on the table has lost a row"
        run = 0
        for row in house.changes:
            run = 0 if row in self._game_rows else run + 1
            assert run <= MOST_ROWS_BETWEEN_MOVES, "rows that are superseded pile up"

    def asked(self, request):
        self._before = request.device.state, lasting(self.house.told)

    def settled(self):
        for request in self.family.asking("rename") + self.family.asking("settings"):
            if not self.house.backlog and request.device in self.house.guests:
                (state, table), answer = self._before, request.device.state
                assert answer is not state, f"{request.type} was not answered"
                same = table == lasting(self.house.told)
                assert same == (answer["version"] == state["version"]), "no change was stored"

    def stored(self, write):
        row = self.house.changes[-1]
        if write.edit and isinstance(write.edit.action, Keep):
            self._kept.add(write.edit.action.summary.id)
        if write.is_checkpoint:
            self._game_rows = {row} if "start" in json.loads(write.body) else set()
        elif write.moves:
            self._game_rows.add(row)

    def sent(self, device, message):
        if message.get("over") and message["seat"] is not None:
            assert message["last_game"] in self._kept, "a finished game was not kept"
        elif message["type"] == "state" and message["you"] is None:
            assert "last_game" not in message, "a watcher was given a game's link"
