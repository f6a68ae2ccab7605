from tests.table.evening.family import GRACE_SECONDS, humans
from tests.table.evening.promises.clocks import SLACK_SECONDS
from tests.table.evening.promises.promise import Promise


class TheHostStaysTheHost(Promise):
    """Ownership is followed by its token, since a seat can be given away and ownership cannot."""

    def __init__(self, family):
        super().__init__(family)
        self._token = None  # the owner's
        self._key = None  # the private link that is still good

    def changed(self, before, after):
        family = self.family
        if family.is_deserted(before, after):  # any newcomers have a new table
            self._token = self._token_of(after["owner"]) if humans(after) else None
            self._key = None
            return
        owner = family.holders.get(self._token)
        for request in family.asking("make_host", person=after["owner"]):
            if request.device.token == self._token and before["owner"] != after["owner"]:
                self._token, self._key = self._token_of(after["owner"]), None
                return
        for request in family.asking("hand_seat", by=owner, person=owner):
            if request.fields["to"] in humans(before).keys() - humans(after).keys():  # a new phone
                self._token = self._token_of(request.fields["to"])
        if before["host"] != after["host"] and after["host"] not in (None, after["owner"]):
            self._check_loan(owner, after)

    def sent(self, device, message):
        if message["type"] == "owner_key":
            assert device.token == self._token, "the private link went to a guest"
            self._key = message["key"]
        if message["type"] != "joined":
            return
        for request in self.family.asking("join"):
            if request.device is device and "owner_key" in request.fields:
                assert request.fields["owner_key"] in (self._key, self._token), "a dead key worked"
                self._token = message["token"]
        if self._token is None:
            self._token = message["token"]

    def refused(self, request, message):
        if message["code"] == "bad_key":
            key = request.fields["owner_key"]
            assert key != self._key, "the private link does not work"
            assert key != self._token or key in self.family.holders, "the owner is shut out"
        if message["code"] in ("not_host", "not_owner") and not self.house.backlog:
            owns = request.device.token == self._token and request.device.person is not None
            assert not owns, "the owner was told that they are not the host"

    def settled(self):
        family, table = self.family, self.family.table
        owner = family.holders.get(self._token)
        if owner is not None:
            assert table["owner"] == owner, f"{owner} owns the table, not {table['owner']}"
        else:
            assert table["owner"] not in humans(table), f"{table['owner']} has taken the table"
        if owner in family.present():
            assert table["host"] == owner, f"the owner is here, and {table['host']} is the host"
        if family.regulars and table["host"] is not None:
            assert table["host"] in family.regulars, f"{table['host']} is host, and never played"
        for device in self.house.guests:
            if device.table and not device.removed:
                assert device.table["host"] == table["host"], f"{device.label} was not told"

    def _check_loan(self, owner, table):
        if owner in humans(table) and table["owner"] == owner:
            away = self.family.away_for(owner)
            assert away >= GRACE_SECONDS - SLACK_SECONDS, f"the role was lent after {away:.1f} s"

    def _token_of(self, person):
        return next(token for token, holder in self.family.holders.items() if holder == person)
