"""What the coach says of a move, checked by trying it in the real position."""

import re
from pathlib import Path

from cardshed.engine.dice import seeded
from cardshed.games.shiesta.rules.cards import RANK_NAMES
from cardshed.text.catalogue import has_message


class Claim:
    """A move tried in the real position. Each method says whether one reason is true of it."""

    def __init__(self, match, seat, move):
        self.seat, self.words, self.legal = seat, move.split(), match.legal_moves(seat)
        self.before = match.summary()["position"]
        self.hand = self.before["hands"][seat]
        self.twin = match.copy()
        self.events = {e.public["type"]: e.public for e in self.twin.narrate(f"{seat} {move}")}
        self.after = self.twin.summary()["position"]
        self.marks = match.rulebook.marks

    def strength(self, card):
        wild = {"wild": 13, "burn": 14, "pickup": 15, "mirror": 15}
        return wild.get(self.marks.get(card[:-1]), RANK_NAMES.index(card[:-1]))

    def playable(self):
        return [move.split()[1] for move in self.legal if move.startswith("play")]

    def size_after(self, match, move):
        twin = match.copy()
        twin.play(f"{self.seat} {move}")
        return twin.view(self.seat)["hand_sizes"][self.seat]

    def flip(self):
        return self.words[0] == "flip"

    def nothing_fits(self):
        return self.legal == ["pickup"]

    def best_are_up(self):
        row = self.before["up"][self.seat]
        return min(map(self.strength, row)) >= max(map(self.strength, self.hand))

    def stronger_up(self, rank):
        given, taken = self.words[1:]
        return given[:-1] == rank and self.strength(given) > self.strength(taken)

    def set_up(self, ranks):
        return self.grew("up", ranks)

    def set_in_hand(self, ranks):
        return self.grew("hands", ranks)

    def grew(self, place, rank):
        before, after = (
            [card[:-1] for card in position[place][self.seat]].count(rank)
            for position in (self.before, self.after)
        )
        return after > before > 0

    def last_cards(self):
        return not any(self.after[place][self.seat] for place in ("hands", "up", "down"))

    def pickup(self, count):
        taken = self.events["pickup"]
        return taken["seat"] != self.seat and len(taken["cards"]) == count

    def burn(self, count):
        return len(self.events["burn"]["cards"]) == count and not self.after["pile"]

    def blocks_hand(self):
        following = self.after["turn"]
        return self.after["hands"][following] and self.twin.legal_moves(following) == ["pickup"]

    def blocks_row(self):
        following = self.after["turn"]
        return not self.after["hands"][following] and is_stuck(self.twin, following)

    def plays_again(self):
        return self.after["turn"] == self.seat and self.twin.legal_moves(self.seat)

    def take_up(self, rank, ranks, count):
        named = [card[:-1] for card in self.words[1:]] == [rank] * count == [ranks] * count
        return named and self.took_the_pile()

    def take_up_weakest(self):
        return self.weakest() and self.took_the_pile()

    def took_the_pile(self):
        return sorted(self.after["hands"][self.seat]) == sorted(
            self.before["pile"] + self.words[1:]
        )

    def sheds_set(self, count):
        return len(self.words) - 1 == count > 1

    def only_rank(self, rank):
        return {card[:-1] for card in self.playable()} == {rank}

    def weakest(self):
        strengths = set(map(self.strength, self.playable()))
        return self.strength(self.words[1]) == min(strengths) < max(strengths)

    def must_draw(self):
        return self.legal == ["draw"]

    def drawn(self):
        return self.twin.moves[-2].split()[1] in ("draw", "shuffle") and len(self.legal) == 1

    def last_card(self):
        return len(self.hand) == 1 and self.twin.winner() == self.seat

    def can_trade(self, mine, theirs):
        sizes = [self.size_after(self.twin, move) for move in self.twin.legal_moves(self.seat)]
        return mine == len(self.hand) - 1 > theirs and theirs in sizes

    def smaller_hand(self, mine, theirs):
        return len(self.hand) == mine > theirs == len(self.after["hands"][self.seat])

    def smallest_hand(self, theirs):
        sizes = [len(hand) for hand in self.before["hands"]]
        beside = [sizes[self.seat - 1], sizes[(self.seat + 1) % len(sizes)]]
        del sizes[self.seat]
        offered = beside if self.words[0] == "pass" else sizes
        return theirs == min(offered) == len(self.after["hands"][self.seat])

    def slap(self):
        self.twin.settle(seeded(0))
        return len(self.twin.view(self.seat)["hand"]) == len(self.hand) - 2

    def keeps_swap(self):
        return self.after["hands"][self.seat].count("swap") == self.hand.count("swap") > 0

    def keeps_switch(self):
        kept = self.after["hands"][self.seat]
        return "switch" not in self.words[1] and any("switch" in card for card in kept)

    def switch(self):
        return self.twin.legal_moves(self.seat)[0].startswith("colour")

    def held(self, colour):
        return sum(card.startswith(colour) for card in self.hand)

    def held_colour(self, colour, colours, count):
        return self.words[1] == colour == colours and self.held(colour) == count > 0

    def longest_colour(self, colour, colours, count):
        most = max(self.held(move.split()[1]) for move in self.legal)
        return self.held_colour(colour, colours, count) and count == most

    def empty_hand(self):
        return self.twin.winner() not in (None, self.seat)


def is_stuck(match, seat):
    """Whether it picks up the pile whatever it does."""
    tries = (match.copy().narrate(f"{seat} {move}")[-1].public for move in match.legal_moves(seat))
    return all((last["type"], last.get("seat")) == ("pickup", seat) for last in tries)


def without_words(fact):
    """`9` for the message `a-rank-9`."""
    return fact.rpartition("-")[2] if isinstance(fact, str) else fact


def holds(claim, reason, facts):
    plain = {key: without_words(fact) for key, fact in facts.items()}
    return getattr(claim, reason.replace("-", "_"))(**plain)


def reasons_in(module):
    """Every reason that a module's source can give."""
    folder, name = Path(module.__file__).parent, module.__name__.rpartition(".")[2]
    quoted = re.findall('"([a-z-]+)"', (folder / f"{name}.py").read_text(encoding="utf-8"))
    return {word for word in quoted if has_message("en", f"advice-{word}")}
