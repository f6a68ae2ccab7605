"""The things that happen in an evening. Hypothesis takes them in any order."""

from unittest.mock import patch

from hypothesis import note
from hypothesis import strategies as st
from hypothesis.stateful import RuleBasedStateMachine, initialize, invariant, precondition, rule

from cardshed.engine.match import deal_match
from cardshed.table import game_runner
from tests.table.evening.actions import Actions, pick
from tests.table.evening.deals import short_deal
from tests.table.evening.family import GRACE_SECONDS, Family, humans
from tests.table.evening.house import House
from tests.table.evening.promises.belongings import ChoicesAreKept, HandsAreSecret, NothingIsLost
from tests.table.evening.promises.clocks import NobodyInTimeIsMovedFor
from tests.table.evening.promises.host import TheHostStaysTheHost
from tests.table.evening.promises.next_game import ThereIsAlwaysANextGame, ThoseWhoSitOutTakeTurns
from tests.table.evening.promises.races import RacesAreFair
from tests.table.evening.promises.storage import TheStoreHasTheTable
from tests.table.evening.promises.words import RefusalsSayWhatToDo

PROMISES = [
    ThereIsAlwaysANextGame,
    ThoseWhoSitOutTakeTurns,
    NobodyInTimeIsMovedFor,
    RacesAreFair,
    NothingIsLost,
    ChoicesAreKept,
    HandsAreSecret,
    TheHostStaysTheHost,
    RefusalsSayWhatToDo,
    TheStoreHasTheTable,
]
GAMES = [
    ("shiesta", {}),
    ("swap", {}),
    ("swap", {"hand": 3, "last_swap": "swaps"}),
    ("shiesta", {"heads_up": True, "burn_replays": True, "play_on": True, "hand": 3}),
    ("shiesta", {"decks": 2}),
    ("shiesta", {"hand": 5}),
]
NAMES = ["Ann", "Bea", "Cal", "ਦਾਦੀ", "Eli", "Flo", "Gus", "Hal"]

which = st.integers(0, 11)  # picks one of whatever there is to pick from


def when(condition):
    return precondition(lambda self: self.house is not None and condition(self))


class Evening(Actions, RuleBasedStateMachine):
    @initialize(
        game=st.sampled_from(GAMES),
        seed=st.integers(0, 99),
        people=st.sampled_from([3, 2, 4, 6, 1, 3, 5, 9]),
        bots=st.sampled_from([0, 1, 2]),
        timer=st.sampled_from([10, 0]),
        begun=st.sampled_from(["no", "a game", "a second game", "a long game", "a race"]),
    )
    def gather(self, game, seed, people, bots, timer, begun):
        house = self.house = House(game[0], seed, game[1])
        self.family = Family(house)
        self.promises = [promise(self.family) for promise in PROMISES]
        house.witnesses = [*self.promises, self.family]
        self.dealer = short_deal
        self.patch = patch.object(game_runner, "deal_match", lambda *args: self.dealer(*args))
        self.patch.start()
        self.arrive(people, "en")
        for _ in range(bots):
            self.as_host("add_bot")
        self.as_host("settings", turn_seconds=timer)
        for _ in range({"no": 0, "a second game": 2}.get(begun, 1)):
            self.next_game(play_out=True, whole_deck=begun == "a long game")
        if begun == "a race":
            self.play_until_a_race(slappers=0, covered=None)

    @invariant()
    def promises_are_kept(self):
        for promise in self.promises:
            promise.step_ended()

    def teardown(self):
        if self.house is not None:
            self.patch.stop()

    # Coming and going

    @rule(count=st.sampled_from([1, 1, 2, 5]), lang=st.sampled_from(["en", "pa"]))
    def arrive(self, count, lang):
        for _ in range(count):
            self.enter("join", lang, name=pick(NAMES, self.house.opened))

    @rule()
    def watch(self):
        self.enter("watch")

    @when(lambda self: self.joined())
    @rule(who=which)
    def leave(self, who):
        self.house.ask(pick(self.joined(), who), "leave")

    @when(lambda self: self.joined())
    @rule(but=st.sampled_from([1, 0, 2]))
    def nearly_everyone_leaves(self, but):
        for device in self.joined()[: -but or None]:
            if device in self.joined():
                self.house.ask(device, "leave")

    @when(lambda self: self.house.guests)
    @rule(who=which, closes=st.booleans(), then=st.sampled_from([0, 5, 31, 60]))
    def sleep(self, who, closes, then):
        device = pick(self.house.guests, who)
        device.silent = True
        if closes:
            self.house.close(device)
        self.house.wait(then)

    @when(lambda self: self.host())
    @rule(then=st.sampled_from([31, 5]), on_a_new_phone=st.booleans())
    def host_steps_out(self, then, on_a_new_phone):
        host = self.host().person
        for device in self.family.devices(host):
            self.house.close(device)
        self.house.wait(then)
        if on_a_new_phone:
            self.claim(self.enter("watch"), host, allow=True)

    @when(lambda self: self.tokens_away())
    @rule(who=which)
    def come_back(self, who):
        self.enter("join", token=pick(self.tokens_away(), who))

    @when(lambda self: self.joined())
    @rule(who=which, after=st.sampled_from([2.5, 0]))
    def reload_and_play(self, who, after):
        old = pick(self.on_turn() or self.joined(), who)
        self.house.wait(after)
        if old in self.joined():
            self.house.close(old)
            if (new := self.enter("join", old.lang, token=old.token)) in self.on_turn():
                self.take_turn(new, 0)

    @when(lambda self: self.family.old_tokens)
    @rule(who=which, shared=st.booleans())
    def open_an_old_tab(self, who, shared):
        token = pick(self.family.old_tokens, who)
        for spare in [device for device in self.house.guests if device.token == token][2:]:
            self.house.close(spare)
        device = self.enter("join", token=token)
        if shared and device in self.joined():
            self.house.ask(device, "device", shared=True, covered=True)

    @when(lambda self: self.family.table["claimable"])
    @rule(whom=which, joins=st.booleans(), allow=st.sampled_from([True, None, False]))
    def say_i_am(self, whom, joins, allow):
        person = pick(self.family.table["claimable"], whom)["id"]
        device = self.enter("join", name="New phone") if joins else self.enter("watch")
        self.claim(device, person, allow)

    @when(lambda self: self.family.table["claims"])
    @rule(claim=which, allow=st.sampled_from([True, False]))
    def answer_a_claim(self, claim, allow):
        claim = pick(self.family.table["claims"], claim)
        self.as_host("answer_claim", claim=claim["claim"], allow=allow)

    @when(lambda self: self.family.old_tokens)
    @rule(key=which, saves_a_link=st.booleans())
    def take_the_table_back(self, key, saves_a_link):
        if saves_a_link:
            self.as_host("owner_key")
        may_be_deserted = self.family.asking("leave") or self.family.asking("remove")
        links = [] if may_be_deserted else self.family.keys[:-3:-1]
        keys = [*links, *self.family.old_tokens[:2], self.family.old_tokens[-1]]
        self.enter("join", owner_key=pick(keys, key))

    @when(lambda self: self.joined())
    @rule(who=which, shared=st.booleans(), covered=st.booleans())
    def share_a_phone(self, who, shared, covered):
        self.house.ask(pick(self.joined(), who), "device", shared=shared, covered=covered)

    @when(lambda self: self.on_turn())
    @rule(seconds=st.sampled_from([15, 50]))
    def leave_the_cover_on(self, seconds):
        device = self.on_turn()[0]
        self.house.ask(device, "device", shared=True, covered=True)
        self.house.wait(seconds)
        if device in self.joined():
            self.house.ask(device, "device", shared=True, covered=False)

    # The host

    @when(lambda self: self.host())
    @rule(type=st.sampled_from(["remove", "make_host", "mind", "single_out"]), whom=which)
    def host_picks_someone(self, type, whom):
        self.as_host(type, person=self.someone(whom))

    @when(lambda self: self.host())
    @rule(whom=which, to=which)
    def hand_a_seat_over(self, whom, to):
        people = humans(self.family.table).values()
        waiting = sorted((p for p in people if p["seat"] is None), key=lambda p: -p["score"])
        if device := pick(waiting, to):
            self.as_host("hand_seat", person=self.someone(whom), to=device["id"])

    @when(lambda self: self.host())
    @rule(
        locked=st.booleans(),
        timer=st.sampled_from([10, 0, 40]),
        first=st.sampled_from(["loser", "in_turn", "youngest"]),
    )
    def change_settings(self, locked, timer, first):
        self.as_host("settings", locked=locked, turn_seconds=timer, goes_first=first)

    @when(lambda self: self.host())
    @rule(game=st.sampled_from(GAMES), youngest=st.none() | which)
    def change_game(self, game, youngest):
        if self.family.playing:
            self.as_host("abandon")
        if youngest is not None:
            self.as_host("single_out", person=self.someone(youngest))
        self.as_host("choose_game", game=game[0], rules=game[1])

    @when(lambda self: self.host())
    @rule(type=st.sampled_from(["start", "add_bot", "abandon", "skip", "owner_key"]))
    def host_taps(self, type):
        self.as_host(type)

    @when(lambda self: self.house.free())
    @rule(
        who=which,
        type=st.sampled_from(["start", "remove", "make_host", "claim", "owner_key", "skip"]),
        whom=which,
    )
    def anyone_tries(self, who, type, whom):
        fields = {"person": self.someone(whom)} if type in ("remove", "make_host", "claim") else {}
        self.house.ask(pick(self.house.free(), who), type, **fields)

    @when(lambda self: self.joined())
    @rule(who=which)
    def fidget(self, who):
        device = pick(self.joined(), who)
        for name in ["Zed", "Zoe", "Zed", "Zoe", "Zoe"]:
            if device in self.joined():
                self.house.ask(device, "rename", name=name)
        self.as_host("settings")

    # Playing

    @when(lambda self: self.family.playing)
    @rule(who=which, choice=which, moves=st.sampled_from([1, 3, 8]))
    def play(self, who, choice, moves):
        for _ in range(moves):
            if device := pick(self.on_turn(), who):
                self.take_turn(device, choice)
            else:
                self.house.wait(2)

    @when(lambda self: self.family.playing and self.family.table["has_races"])
    @rule(slappers=st.integers(0, 2), covered=st.none() | which)
    def play_until_a_race(self, slappers, covered):
        if covered is not None and self.joined():
            self.house.ask(pick(self.joined(), covered), "device", shared=False, covered=True)
        for _ in range(12):
            if not self.family.playing or self.family.game.state.racers():
                break
            if device := pick(self.on_turn(), 0):
                slaps = [i for i, move in enumerate(device.state["legal"]) if "slap" in move]
                self.take_turn(device, pick(slaps, 0) or 0)
            else:
                self.house.wait(1)
        for device in [device for device in self.on_turn() if device.state["race"]][:slappers]:
            self.take_turn(device, 0)

    @when(lambda self: self.family.playing and self.joined())
    @rule(who=which, type=st.sampled_from(["slap", "move"]))
    def tap_at_the_wrong_time(self, who, type):
        device = pick(self.joined(), who)
        fields = {"reaction_ms": 300} if type == "slap" else {"move": "draw"}
        self.house.ask(device, type, version=device.state["version"], **fields)

    @when(lambda self: self.family.present())
    @rule(play_out=st.booleans(), whole_deck=st.sampled_from([False, False, True]))
    def next_game(self, play_out, whole_deck):
        """People who are present can always reach a next game."""
        house, family = self.house, self.family
        house.mend_store()
        for device in [device for device in house.guests if device.silent]:
            house.close(device)
        if not self.host():
            house.wait(GRACE_SECONDS + 1)
        if not family.can_run_table() and not self.host():
            return  # only newcomers, at a table with a past
        assert self.host(), "nobody who is here can deal"
        if family.playing and play_out and self.dealer is short_deal:
            self.play_out()
        if family.playing:
            self.must("abandon")
        if family.table["offer"] and (family.table["cannot_start"] or whole_deck):
            self.take_offer()
        for _ in range(family.table["fewest"]):
            if family.table["cannot_start"]:
                self.must("add_bot")
        self.dealer = deal_match if whole_deck else short_deal
        self.must("start")
        assert family.playing

    # The server

    @rule(seconds=st.sampled_from([1, 3, 9, 11, 25, 45]))
    def time_passes(self, seconds):
        self.house.wait(seconds)

    @rule(seconds=st.sampled_from([12, 45]), who=st.none() | which, timer_first=st.booleans())
    def stall(self, seconds, who, timer_first):
        """Someone may move meanwhile. The server meets that and its own timer in either order."""
        self.house.answer_write()
        self.house.stall(seconds)
        device = None if who is None else pick(self.on_turn(), who)
        if timer_first:
            self.house.wait(0.001)
        if device in self.on_turn():
            self.take_turn(device, 0)
        self.house.wait(0.001)

    @rule(missing=st.sampled_from([0, 1, 2, 12]))
    def restart(self, missing):
        awake = [(d.token, d.lang) for d in self.house.guests if d.person and not d.silent]
        note("    the server restarts")
        self.house.restart()
        for token, lang in awake[missing:]:
            self.enter("join", lang, token=token)

    @rule(fate=st.sampled_from(["is slow", "fails", "is slow and fails"]))
    def the_next_write(self, fate):
        self.house.next_write = fate
