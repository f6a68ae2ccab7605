"""Draws any game's table and moves from its layout."""

from collections import Counter
from collections.abc import Container, Mapping
from itertools import groupby

from rich.text import Text

from cardshed.engine.event import Json
from cardshed.terminal.screen import ASKING, Screen, padded, room_for
from cardshed.text.layout import RED, Face, Layout

_GREYED = ("grey85", "grey35")  # the ink and paper of a card that cannot be played now
_WIDEST_NAME = 22  # leaves room for a seat's cards in 60 columns
_CARD_WIDTH = len("[10H]")
_MOST_BACKS = 20
_PILE_SHOWN = 4


class Board:
    def __init__(self, screen: Screen, layout: Layout, marks: Mapping[str, str]) -> None:
        self.screen = screen
        self.layout = layout
        self._marks = marks

    def draw(self, view: Json, reader: int, blocked: Container[str]) -> None:
        if view["ask"] in self.layout.cardless_asks:
            blocked = ()
        self._draw_seats(view, reader, blocked)
        self.screen.gap()
        self._draw_piles(view)
        if view["hand"]:
            self.screen.gap()
            self.screen.write(self.screen.words("terminal-your-hand"), "dim", "  ")
            self._draw_hand(view["hand"], blocked)
        if self._marks and view["ask"]:
            self.screen.flow([self._explained(kind) for kind in self._marks], "  ")

    def label(self, move: str, view: Json) -> Text:
        parts = self.layout.label(move, view)
        return Text(" ").join(_card(it) if isinstance(it, Face) else Text(it) for it in parts)

    def _sign(self, kind: str) -> str:
        return self.layout.mark_signs.get(self._marks[kind], "★") if kind in self._marks else ""

    def _explained(self, kind: str) -> Text:
        meaning = self.screen.words(f"ui-mark-{self._marks[kind]}")
        return Text.assemble((self._sign(kind), "bold"), (f" {kind}: {meaning}", "dim"))

    def _draw_seats(self, view: Json, reader: int, blocked: Container[str]) -> None:
        screen, layout = self.screen, self.layout
        tags = self._name_tags(reader if view["ask"] else None)
        rows = layout.rows(view, 0)
        if not rows:
            for tag, size in zip(tags, view["hand_sizes"], strict=True):
                backs = ("▒" * min(size, _MOST_BACKS), "blue")
                screen.draw(Text.assemble(tag, f"{size:>2} ", backs))
            return
        titles = (Text(screen.words(f"terminal-title-{row}"), "dim") for row in ("hand", *rows))
        lines = [[Text(), *titles]]
        for seat, tag in enumerate(tags):
            cells = [Text(f"{view['hand_sizes'][seat]:>3}")]
            for cards in layout.rows(view, seat).values():
                if isinstance(cards, int):
                    cells.append(Text("▒▒ " * cards, "blue"))
                else:  # in outline unless they are to be played, or the lines would run together
                    cells.append(self._row(cards, blocked, seat != reader or bool(view["hand"])))
            status = layout.status(view, seat)
            lines.append([tag, Text(status, "green")] if status else [tag, *cells])
        widths = [tags[0].cell_len, 6, *[layout.row_size * (_CARD_WIDTH + 1)] * len(rows)]
        for line in lines:
            screen.draw(Text().join(map(padded, line, widths)))

    def _name_tags(self, marked: int | None) -> list[Text]:
        """Each seat's name at one width, with a pointer at the seat to move."""
        tags = [
            Text(f"▶ {name}", ASKING) if seat == marked else Text(f"  {name}")
            for seat, name in enumerate(self.layout.names)
        ]
        for tag in tags:
            tag.truncate(_WIDEST_NAME + 2, overflow="ellipsis")
        widest = max(tag.cell_len for tag in tags)
        return [padded(tag, widest + 2) for tag in tags]

    def _draw_piles(self, view: Json) -> None:
        words, pile, facts = self.screen.words, view["pile"], self.layout.facts(view)
        shown = pile[-1:] if self.layout.wide_cards else pile[-_PILE_SHOWN:]
        more = "… " if len(shown) == _PILE_SHOWN < len(pile) else ""
        top = Text(f"{words('terminal-pile', count=len(pile))} {more}")
        top += self._row(shown, set(pile) - set(pile[-1:]))
        beside = (Text(f"{fact.text} ") + _card(fact.face) for fact in facts if fact.face)
        self.screen.flow([top, *beside], "   ")
        below = [words("terminal-draw-pile", count=view["draw_size"])]
        below += [fact.text for fact in facts if not fact.face]
        self.screen.flow([Text(text, "dim") for text in below], " · ")

    def _draw_hand(self, hand: list[str], blocked: Container[str]) -> None:
        screen, face, group = self.screen, self.layout.face, self.layout.group
        if self.layout.wide_cards:
            for counts in (Counter(cards) for _, cards in groupby(hand, group)):
                screen.flow([_card(face(card), card in blocked, counts[card]) for card in counts])
            return
        lines = [Text("  ")] * 3
        # A box is greyed whole, so a card that can go never shares one with a card that cannot.
        for (kind, greyed), cards in groupby(hand, lambda card: (group(card), card in blocked)):
            box = _box([face(card) for card in cards], greyed, self._sign(kind))
            if room_for(lines[0]) + room_for(box[0]) > screen.width:
                screen.draw(Text("\n").join(lines))
                lines = [Text("  ")] * 3
            lines = [line + part for line, part in zip(lines, box, strict=True)]
        screen.draw(Text("\n").join(lines))

    def _row(self, cards: list[str], greyed: Container[str], outline: bool = False) -> Text:
        face = self.layout.face
        return Text(" ").join(
            _outline(face(card)) if outline else _card(face(card), card in greyed) for card in cards
        )


def _card(face: Face, greyed: bool = False, count: int = 1) -> Text:
    """A card on one line. Its brackets melt into the paper, so they show only without colour."""
    if not face.paper:
        return _outline(face)
    ink, paper = _GREYED if greyed else (face.ink, face.paper)
    text = f"{face.sign} {face.text}".lstrip() + (f" ×{count}" if count > 1 else "")
    edge = f"{paper} on {paper}"
    card = Text.assemble(("[", edge), (text, f"bold {ink} on {paper}"), ("]", edge))
    if greyed and face.sign:
        card.stylize(f"bright_white on {face.paper}", 1, 2)
    return card


def _outline(face: Face) -> Text:
    text = (face.text, "bold red" if face.ink == RED else "bold")
    return padded(Text.assemble(("[", "dim"), text, ("]", "dim")), _CARD_WIDTH)


def _box(faces: list[Face], greyed: bool, sign: str) -> list[Text]:
    """Three lines, with cards side by side on one paper, and their mark in its lower edge."""
    inside = Text(" ", f"bold on {_GREYED[1] if greyed else faces[0].paper}")
    for face in faces:
        inside.append(f"{face.text} ", _GREYED[0] if greyed else face.ink)
    edge, across = "dim" if greyed else "green", "─" * len(inside)
    sides = Text.assemble(("│", edge), inside, ("│", edge))
    below = Text.assemble(("╰─", edge), (sign, "bold"), (f"{across[1 + len(sign) :]}╯", edge))
    return [Text.assemble((f"╭{across}╮", edge)), sides, below]
