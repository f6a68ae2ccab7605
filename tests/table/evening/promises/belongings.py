from tests.table.evening.family import bots, claimable, humans, seats
from tests.table.evening.promises.promise import Promise


class NothingIsLost(Promise):
    """No place, seat or win goes unless its owner leaves or the host says so."""

    def changed(self, before, after):
        family = self.family
        was, now = humans(before), humans(after)
        gone = {person: family.why_gone(person, before)[0] for person in was.keys() - now.keys()}
        if family.is_deserted(before, after):
            past = after["has_record"], seats(after), after["settings"]["locked"], bots(after)
            left = [person for person in after["claimable"] if person["left"]]
            assert not any([*past, left]), "everyone has left, and their evening is on show"
        elif before["has_record"]:
            assert after["has_record"], "the last game is forgotten"
        for person, request in gone.items():
            assert request, f"{was[person]} has vanished"
            by = request.device.person
            assert request.type == "leave" or by == before["host"], f"{by} is not the host"
        if family.playing:
            seated = {seat: person["id"] for seat, person in seats(after).items()}
            assert seated == family.seated, "the seats changed in the middle of a game"

    def refused(self, request, message):
        if message["code"] == "bad_token":
            assert request.fields["token"] not in self.family.holders, "a token stopped working"

    def settled(self):
        family, table = self.family, self.family.table
        people, waiting = humans(table), claimable(table)
        for person in (*people.values(), *waiting.values()):
            assert person["score"] == family.wins[person["id"]], f"{person} has the wrong score"
        assert not family.removed & waiting.keys(), "someone who was removed can be claimed"
        lost = {person for person in family.left if family.wins[person]} - waiting.keys()
        assert not lost, f"{lost} left with wins, and cannot come back to them"
        if any(device.state and not device.removed for device in self.house.guests):
            away = people.keys() - family.present()
            assert away <= waiting.keys(), f"{away} are away, and cannot be claimed"
            assert not family.present() & waiting.keys(), "someone who is here can be claimed"


class ChoicesAreKept(Promise):
    """Switching game and back keeps the rules and who is youngest."""

    def __init__(self, family):
        super().__init__(family)
        self._rules = {}
        self._youngest = None

    def changed(self, before, after):
        if self.family.is_deserted(before, after):
            self._rules, self._youngest = {}, None
            return
        if before["game"] != after["game"]:
            self._rules[before["game"]] = before["rules"]
        for game, rules in self._rules.items():
            if game != after["game"]:
                assert after["kept_rules"].get(game, {}) == rules, f"{game}'s rules are forgotten"

    def settled(self):
        table = self.family.table
        if self._youngest not in humans(table) or self.house.backlog:
            self._youngest = None
        if table["singled_out_as"] != "youngest" or self.house.backlog:
            return
        for request in self.family.asking("single_out"):
            self._youngest = request.fields["person"]
        if self._youngest in table["next_players"]:
            assert table["singled_out"] == self._youngest, "who is youngest is forgotten"


class HandsAreSecret(Promise):
    def sent(self, device, message):
        if message["type"] != "state":
            return
        family, you, seat = self.family, message["you"], message["seat"]
        if you is not None and you != family.holders.get(device.token):
            assert self._may_become(device, you), f"{device.label} was made person {you}"
        own = next((s for s, person in family.seated.items() if person == you), None)
        assert seat == own, f"{device.label} is person {you}, and was sent seat {seat}"
        if message["view"] is None:
            return
        hand = None if seat is None else sorted(family.game.state.position()["hands"][seat])
        shown = message["view"]["hand"]
        assert hand == (shown if shown is None else sorted(shown)), f"{shown} is not its hand"
        for event in message["events"]:
            if "hand" in event:
                assert seat is not None, f"a watcher was sent {event}"
            if event["type"] in ("draw", "slap") and "cards" in event:
                assert seat in (event["seat"], event.get("other", -1)), f"{seat} was sent {event}"
            if event["type"] == "deal":
                assert event["view"]["hand"] == shown

    def _may_become(self, device, person):
        family = self.family
        for request in family.asking("join"):
            if request.device is device and "name" in request.fields:
                known = {*family.holders.values(), *family.left, *family.removed}
                return person not in known | family.regulars
            if request.device is device and "owner_key" in request.fields:
                return person == family.table["owner"]  # and the key is the owner's promise
        claim = device.claim
        allowed = claim and family.asking("answer_claim", claim=claim["claim"], allow=True)
        return allowed and claim["person"] == person and person not in family.removed
