"""The devices round a table, its clock and its store. Witnesses are told all that passes."""

import json
from dataclasses import dataclass

from hypothesis import note

from cardshed.engine.dice import seeded
from cardshed.table import events
from cardshed.table.table import Table
from tests.support.table import Room

SLOWEST_WRITE_SECONDS = 2
MOST_REQUESTS_BEHIND_A_WRITE = 3


class Device:
    """One socket, and what its page knows."""

    def __init__(self, number, lang):
        self.label, self.lang = f"device {number}", lang
        self.token = self.state = self.table = self.claim = None
        self.shared = self.covered = False
        self.removed = False  # and about to be closed
        self.silent = False  # asleep, with its socket still open

    @property
    def person(self):
        return self.state and self.state["you"]


@dataclass(eq=False)
class Request:
    device: Device
    type: str
    fields: dict
    error: str | None = None


class Witness:
    """What can be seen from outside the table."""

    def asked(self, request):
        """A device is about to send this."""

    def refused(self, request, message):
        pass

    def sent(self, device, message):
        pass

    def changed(self, before, after):
        """The `table` of the protocol differs."""

    def writing(self, lines):
        """The table has asked to store these moves."""

    def stored(self, write):
        pass

    def passed(self, seconds):
        """On a server that was running."""

    def dropped(self, device, code):
        """The table has closed a socket."""

    def restarted(self):
        pass

    def held_up(self):
        """The server has stalled, or a write has failed."""

    def settled(self):
        """Every request has been dealt with."""


class House(Room):
    def __init__(self, game, seed, rules):
        self.witnesses = []
        self.opened = 0
        self.ran = 0.0  # the seconds for which the server has been running
        self.next_write = "works"  # or "is slow", "fails", "is slow and fails"
        super().__init__(game, seed, **rules)
        self.told = self.glance()["table"]  # the latest `table` that anyone was sent

    def restart(self):
        super().restart()
        self.requests = []  # not refused, and perhaps still behind a write
        self.backlog = False  # whether the table may be behind with what has happened
        self._tell("restarted")

    def glance(self, **entry):
        """The state that a device would be sent by a server that had only the store."""
        table = Table("BCDF", self.stored(), seeded(0))
        table.handle(events.Opened("glance", "en"), self.now)
        data = json.dumps(entry or {"type": "watch"}).encode()
        sent = table.handle(events.Received("glance", data), self.now).send
        return next(m for m in (json.loads(m) for _, m in sent) if m["type"] in ("state", "error"))

    def open(self, lang="en"):
        self.opened += 1
        device = Device(self.opened, lang)
        self.guests.append(device)
        self.handle(events.Opened(device, lang))
        return device

    def close(self, device):
        note(f"    {device.label} closes")
        self.guests.remove(device)
        self.backlog |= self.write is not None
        self.handle(events.Closed(device))

    def free(self):
        """The devices that are awake and waiting for no answer."""
        busy = [request.device for request in self.requests]
        return [device for device in self.guests if not device.silent and device not in busy]

    def ask(self, device, type, **fields):
        note(f"    {device.label} (person {device.person}): {type} {fields}")
        request = Request(device, type, fields)
        self.requests.append(request)
        self.backlog |= self.write is not None
        self._tell("asked", request)
        self.handle(events.Received(device, json.dumps({"type": type, **fields}).encode()), request)
        if len(self.requests) > MOST_REQUESTS_BEHIND_A_WRITE:
            self.answer_write()
        return request

    def wait(self, seconds):
        end = self.now + seconds
        while self.now < end:
            answer_at = self._write_began + SLOWEST_WRITE_SECONDS if self.write else end
            self._run_until(min(end, answer_at, end if self.wake_at is None else self.wake_at))
            if self.write and self.now >= answer_at:
                self.answer_write()
            elif self.wake_at is not None and self.wake_at <= self.now:
                self.handle(events.Timer())
                self._run_until(self.now + 0.002)  # as a real timer takes

    def stall(self, seconds):
        """The server stops dead. It has yet to be told that its timer is overdue."""
        note(f"    the server stalls for {seconds} s")
        self.now += seconds
        self._tell("held_up")

    def mend_store(self):
        self.next_write = "works"
        self.answer_write()

    def answer_write(self):
        if self.write is not None:
            self.finish_write()

    def finish_write(self):
        if not self.store_works:
            note(f"    write {self.write.version} fails")
            self._tell("held_up")
        super().finish_write()

    def handle(self, event, request=None):
        if isinstance(event, events.Stored):
            self._tell("stored", self._last_write)
        effects = self.table.handle(event, self.now)
        self.wake_at = effects.wake_at
        told = [(device, json.loads(data)) for device, data in effects.send]
        if isinstance(event, events.Stored) and not any(m["type"] == "state" for _, m in told):
            self._see(self.glance()["table"])  # the last to leave is told nothing
        for device, message in told:
            self._deliver(device, message)
        if effects.store is not None:
            self._begin_write(effects.store, request)
        elif self.write is None:
            self._tell("settled")
            self.requests, self.backlog = [], False
        for device, code in effects.close:
            if device in self.guests:
                self._tell("dropped", device, code)
                self.close(device)
        for device, message in told:
            if message["type"] == "ping" and device in self.guests and not device.silent:
                pong = json.dumps({"type": "pong", "id": message["id"]})
                self.handle(events.Received(device, pong.encode()))

    def _begin_write(self, write, request):
        assert self.write is None, "the table asked for two writes at once"
        self.write = self._last_write = write
        self._write_began, self._write_for = self.now, request
        if write.moves:
            self._tell("writing", json.loads(write.body)["moves"][-write.moves :])
        fate, self.next_write = self.next_write, "works"
        self.store_works = "fails" not in fate
        if "slow" in fate:
            note(f"    write {write.version} is slow")
        else:
            self.finish_write()

    def _deliver(self, device, message):
        kind = message["type"]
        if kind == "ping":
            return
        if "table" in message:
            self._see(message["table"])
        if kind == "error":
            note(f"    {device.label} is refused: {message['code']}")
            device.removed |= message["code"] == "removed"
            self._note_refusal(device, message)
        self._tell("sent", device, message)
        device.table = message.get("table", device.table)
        if kind == "state":
            device.state = message
        elif kind == "joined":
            device.token = message["token"]
        elif kind == "claim":
            device.claim = message

    def _note_refusal(self, device, message):
        request = next((r for r in self.requests if r.device is device), None)
        # These two also go to devices that asked for nothing.
        unasked = message["code"] in ("removed", "claim_refused")
        if message["code"] == "not_stored":
            unasked = request is not self._write_for
        if request is not None and not unasked:
            request.error = message["code"]
            self.requests.remove(request)
            self._tell("refused", request, message)

    def _see(self, table):
        if table != self.told:
            before, self.told = self.told, table
            self._tell("changed", before, table)

    def _run_until(self, moment):
        if moment > self.now:
            seconds, self.now = moment - self.now, moment
            self.ran += seconds
            self._tell("passed", seconds)

    def _tell(self, what, *facts):
        for witness in self.witnesses:
            getattr(witness, what)(*facts)
