from tests.table.evening.family import MOST_PEOPLE, bots, claimable, humans, seats
from tests.table.evening.promises.promise import Promise


class ThereIsAlwaysANextGame(Promise):
    """Anyone can come in, and a deal works when enough can play.

    The evening's last step also plays on to a new deal from wherever the table was left.
    """

    def refused(self, request, message):
        table, code = self.family.table, message["code"]
        people = humans(table)
        if code == "table_full" and request.type == "join":
            assert len(people) >= MOST_PEOPLE, f"turned away with only {len(people)} at the table"
        elif code == "table_locked":
            assert table["settings"]["locked"], "turned away from an open table"
            assert people, "a table that everyone has left is locked"
            assert "name" in request.fields, "the lock kept out someone who belongs"
        elif code == "cannot_claim":
            has_seat = request.device.person in self.family.seated.values()
            assert has_seat or request.fields["person"] not in claimable(table), "no way back in"
        elif code == "cannot_start":
            assert table["cannot_start"], "the deal failed with no warning"

    def dropped(self, device, code):
        assert device.silent or code == 4403, f"{device.label} was awake, and was cut off"

    def settled(self):
        table = self.family.table
        for request in self.family.asking("answer_claim", allow=True):
            for device in self.house.guests:
                if device.claim and device.claim["claim"] == request.fields["claim"]:
                    assert device.person == device.claim["person"], "a claim was allowed in vain"
        here = len(self.family.present()) + len(bots(table))
        if here >= table["fewest"]:
            assert not table["cannot_start"], f"{here} are ready, but: {table['cannot_start']}"
        if table["game"] == "shiesta" and not self.house.backlog:
            people = len(humans(table))
            if people == len(self.family.present()) and not bots(table):
                fits = table["fewest"] <= people <= table["most"]
                if not fits and 2 <= people <= 8:
                    assert table["offer"], f"nothing is offered to make room for {people}"


class ThoseWhoSitOutTakeTurns(Promise):
    def __init__(self, family):
        super().__init__(family)
        self._deal_version = None
        self._announced = None  # who was to play, when the host dealt
        self._dealt = None  # who played the game on the table, and who waited
        self._finished = None  # likewise for the game before, if it was played to its end

    def sent(self, device, message):
        if message["type"] == "state" and message["over"] and self._dealt:
            self._finished, self._dealt = self._dealt, None
        deals = any(event["type"] == "deal" for event in message.get("events", ()))
        if deals and message["version"] != self._deal_version:
            self._deal_version = message["version"]
            self._check_deal(message["table"])

    def changed(self, before, after):
        if self.family.is_deserted(before, after):
            self._dealt = self._finished = None

    def asked(self, request):
        if request.type == "start":
            self._announced = self.family.table["next_players"]

    def settled(self):
        table = self.family.table
        coming = table["next_players"]
        for device in self.house.guests:
            if device.table and not device.removed:
                assert device.table["next_players"] == coming, f"{device.label} was not told"
        if table["first"]:
            assert table["first"]["person"] == coming[0], "the wrong player is said to go first"
        if waiting := self.family.present() - set(coming):
            assert len(coming) == table["most"], f"{waiting} will sit out beside an empty seat"
            absent = {p["id"] for p in table["people"] if p["bot"] or p["minded"]}
            assert absent.isdisjoint(coming), f"{waiting} will sit out while a bot plays"

    def _check_deal(self, table):
        order = [person["id"] for _, person in sorted(seats(table).items())]
        last, self._finished, self._dealt = self._finished, None, None
        if self.house.backlog:
            return
        assert order == self._announced, f"{self._announced} were to play, but {order} do"
        here = self.family.present()
        playing, waiting = here & set(order), here - set(order)
        self._dealt = playing, waiting
        if last:
            again, still = playing & last[0], waiting & last[1]
            assert not (again and still), f"{still} sit out again while {again} play again"
