"""The rules in force, as the `rules` command shows them."""

from cardshed.engine.rulebook import Rulebook
from cardshed.games.rules_page import rules_page
from cardshed.terminal.screen import Screen

_STYLES = {"ruling": "", "house": "yellow"}


def show_rules(rulebook: Rulebook, screen: Screen) -> None:
    for section in rules_page(rulebook, screen.lang):
        screen.heading(section.title)
        for paragraph in section.paragraphs:
            text = paragraph.text
            if paragraph.kind in _STYLES:
                text = f"{screen.words(f'rules-label-{paragraph.kind}')}: {text}"
            screen.write(text, _STYLES.get(paragraph.kind, ""), "· ")
