from math import inf

from tests.table.evening.family import humans
from tests.table.evening.promises.clocks import SLACK_SECONDS
from tests.table.evening.promises.promise import Promise

SHORTEST_RACE_SECONDS = 3


class RacesAreFair(Promise):
    """A race is run unless a device is shared or covered now, and everyone has time to slap."""

    def __init__(self, family):
        super().__init__(family)
        self._shown = {}  # seat: when it was first sent the race
        self._slapped = {}  # seat: the seconds that it took
        self._version = None
        self._given_time = None  # the last race in which a stall may have given time back

    def asked(self, request):
        state = request.device.state
        if request.type == "slap" and state["seat"] in self._shown:
            self._slapped.setdefault(state["seat"], self.house.ran - self._shown[state["seat"]])

    def refused(self, request, message):
        if request.type == "slap" and request.device.state["seat"] in self._slapped:
            self._slapped[request.device.state["seat"]] = inf

    def writing(self, lines):
        family = self.family
        if lines[0].endswith("-slap") and " play " in lines[0] and not self.house.backlog:
            game = family.game.copy()
            game.play(lines[0])
            if racers := game.state.racers():
                by_lot = any(map(family.is_shared, family.seated.values())) or any(
                    family.is_covered(family.seated[seat]) for seat in racers
                )
                drawn = len(lines) > 1
                assert drawn == by_lot, "by lot for no reason" if drawn else "a race behind a cover"

    def sent(self, device, message):
        if message["type"] != "state":
            return
        for event in message["events"]:
            if event["type"] == "race":
                self._check(event["times"])
        if message["version"] != self._version and message["events"]:
            self._shown, self._slapped = {}, {}
        self._version = message["version"]
        if message["race"]:
            self._shown.setdefault(message["seat"], self.house.ran)

    def held_up(self):
        self._given_time = self._shown

    def restarted(self):
        self._shown, self._slapped = {}, {}

    def settled(self):
        family = self.family
        if not any(device.state for device in self.house.guests):
            return
        for person in humans(family.table).values():
            assert person["shared"] == family.is_shared(person["id"]), f"{person} is out of date"
        if family.playing and not family.game.state.racers():
            self._shown, self._slapped = {}, {}

    def _check(self, times):
        present = self.family.present()
        for seat, shown in self._shown.items():
            took = self._slapped.get(seat, self.house.ran - shown)
            if times[seat] is None and self.family.seated[seat] in present:
                assert took >= SHORTEST_RACE_SECONDS - SLACK_SECONDS, f"{seat} had {took:.1f} s"
            elif times[seat] and seat in self._slapped and self._given_time is not self._shown:
                gain = 0 if took == inf else took - times[seat] / 1000
                assert gain < 0.5, f"{took:.1f} s counted as {times[seat]} ms"
