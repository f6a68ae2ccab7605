"""What the rules of an evening are made of: finding a device, and doing one thing on it."""

from tests.table.evening.family import GRACE_SECONDS

MOST_ROUNDS = 400


def pick(among, index):
    among = list(among)
    return among[index % len(among)] if among else None


class Actions:
    house = family = None

    def enter(self, type, lang="en", **fields):
        device = self.house.open(lang)
        if self.house.ask(device, type, lang=lang, **fields).error:
            self.house.close(device)
        return device

    def claim(self, device, person, allow):
        if device in self.house.free():
            self.house.ask(device, "claim", person=person)
        if allow is not None and device.claim:
            self.as_host("answer_claim", claim=device.claim["claim"], allow=allow)

    def joined(self):
        return [device for device in self.house.free() if device.person is not None]

    def on_turn(self):
        return [d for d in self.joined() if d.state["legal"] or d.state["race"]]

    def host(self):
        return next((d for d in self.joined() if d.person == self.family.table["host"]), None)

    def tokens_away(self):
        present = self.family.present()
        return [token for token, person in self.family.holders.items() if person not in present]

    def someone(self, index):
        table = self.family.table
        return pick([person["id"] for person in table["people"] + table["claimable"]] or [1], index)

    def as_host(self, type, **fields):
        if host := self.host():
            self.house.ask(host, type, **fields)

    def must(self, type, **fields):
        error = self.house.ask(self.host(), type, **fields).error
        assert error is None, f"the host's {type} met {error}"

    def take_turn(self, device, choice):
        state = device.state
        if state["race"]:
            self.house.ask(device, "slap", version=state["version"], reaction_ms=300)
            if device.state is state:
                device.state = {**state, "race": False}
        else:
            self.house.ask(
                device, "move", version=state["version"], move=pick(state["legal"], choice)
            )

    def take_offer(self):
        before = self.family.table
        self.must("choose_game", game=before["game"], rules=before["offer"]["rules"])
        after = self.family.table
        assert not after["cannot_start"], "the offer made no room"
        if not before["cannot_start"]:
            assert len(after["next_players"]) > len(before["next_players"]), "it seats no more"

    def play_out(self):
        family, house = self.family, self.house
        moves, since = len(family.game.moves), house.ran
        for _ in range(MOST_ROUNDS):
            if not family.playing:
                return
            if family.table["can_skip"]:
                self.must("skip")
            elif players := self.on_turn():
                self.take_turn(players[0], house.dice.below(12))
            else:
                house.wait(2)
            if len(family.game.moves) > moves:
                moves, since = len(family.game.moves), house.ran
            assert house.ran - since < GRACE_SECONDS + 15, "the game is stuck"
