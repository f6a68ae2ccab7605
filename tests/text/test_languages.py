"""Every language says everything, from the same facts."""

import ast as python
import importlib
import re
from collections import Counter
from functools import cache
from pathlib import Path

import pytest
from fluent.syntax import ast, parse
from fluent.syntax.visitor import Visitor

import cardshed
from cardshed.engine.refusal import Reason
from cardshed.text.catalogue import DEFAULT_LANGUAGE, LANGUAGES, files_of, has_message

SOURCE = Path(cardshed.__file__).parent
TRANSLATIONS = [lang for lang in LANGUAGES if lang != DEFAULT_LANGUAGE]
# A choice among these is a matter of grammar, which each language settles for itself.
GRAMMAR = {"zero", "one", "two", "few", "many", "other", "you", "feminine", "masculine"}


@cache
def entries(lang):
    return [
        (path.name, entry)
        for path in files_of(lang)
        for entry in parse(path.read_text(encoding="utf-8-sig"), with_spans=False).body
    ]


@cache
def messages(lang):
    return {entry.id.name: entry for _, entry in entries(lang) if isinstance(entry, ast.Message)}


class Uses(Visitor):
    """What a message prints and chooses between, the messages that it refers to included."""

    def __init__(self, catalogue, message):
        self.catalogue = catalogue
        self.facts, self.unknown, self.text = set(), set(), ""
        self.visit(catalogue[message].value)

    def visit_TextElement(self, node):
        self.text += node.value

    def visit_VariableReference(self, node):
        self.facts.add(f"${node.id.name}".removesuffix("-oblique"))

    def visit_MessageReference(self, node):
        if node.id.name in self.catalogue:
            self.visit(self.catalogue[node.id.name].value)
        else:
            self.unknown.add(node.id.name)

    def visit_SelectExpression(self, node):
        for variant in node.variants:
            if isinstance(variant.key, ast.Identifier) and variant.key.name not in GRAMMAR:
                self.facts.add(f"${node.selector.id.name} [{variant.key.name}]")
            self.visit(variant.value)


def test_english_and_punjabi_are_offered():
    assert {"en", "pa"} <= set(LANGUAGES)


@pytest.mark.parametrize("lang", LANGUAGES)
def test_no_file_has_a_syntax_error(lang):
    junk = [(file, entry.content) for file, entry in entries(lang) if isinstance(entry, ast.Junk)]
    assert junk == []


@pytest.mark.parametrize("lang", LANGUAGES)
def test_no_message_is_defined_twice(lang):
    ids = Counter(entry.id.name for _, entry in entries(lang) if isinstance(entry, ast.Message))
    assert [message for message, times in ids.items() if times > 1] == []


@pytest.mark.parametrize("lang", LANGUAGES)
def test_messages_refer_only_to_messages_that_exist(lang):
    catalogue = messages(lang)
    assert set().union(*(Uses(catalogue, message).unknown for message in catalogue)) == set()


@pytest.mark.parametrize("lang", TRANSLATIONS)
def test_no_message_is_missing_from_either_language(lang):
    assert sorted(messages(DEFAULT_LANGUAGE).keys() - messages(lang).keys()) == []
    assert sorted(messages(lang).keys() - messages(DEFAULT_LANGUAGE).keys()) == []


@pytest.mark.parametrize("lang", TRANSLATIONS)
def test_no_variable_is_missing_from_either_language(lang):
    english, translated = messages(DEFAULT_LANGUAGE), messages(lang)
    unmatched = {
        message: Uses(english, message).facts ^ Uses(translated, message).facts
        for message in english.keys() & translated.keys()
    }
    assert {message: facts for message, facts in unmatched.items() if facts} == {}


def test_punjabi_sentences_are_in_gurmukhi():
    texts = {message: Uses(messages("pa"), message).text for message in messages("pa")}
    assert [
        message
        for message, text in texts.items()
        if re.search("[a-z]{2,} [a-z]{2,}", text) and not re.search("[\u0a00-\u0a7f]", text)
    ] == []


def test_every_message_that_the_code_names_exists():
    named = {
        call.args[1].value
        for path in SOURCE.rglob("*.py")
        for call in python.walk(python.parse(path.read_text(encoding="utf-8")))
        if isinstance(call, python.Call)
        and getattr(call.func, "id", None) == "say"
        and len(call.args) == 2
        and isinstance(call.args[1], python.Constant)
    }
    assert "event-deal" in named
    assert sorted(named - messages(DEFAULT_LANGUAGE).keys()) == []


@pytest.mark.parametrize("lang", LANGUAGES)
def test_every_reason_for_a_refusal_has_words(lang):
    for path in SOURCE.rglob("*.py"):
        if "(Reason):" in path.read_text(encoding="utf-8"):
            parts = path.relative_to(SOURCE.parent).with_suffix("").parts
            importlib.import_module(".".join(parts))
    reasons = [reason for family in Reason.__subclasses__() for reason in family]
    assert "refuse-shiesta-does-not-beat" in reasons
    assert [reason for reason in reasons if not has_message(lang, reason.value)] == []
