"""The Fluent catalogue: a folder of files for each language, and a file for it in each game."""

import pickle
from functools import cache, lru_cache
from pathlib import Path

from fluent.runtime import FluentBundle
from fluent.syntax import FluentParser
from fluent.syntax.ast import Message, Resource

from cardshed.engine.refusal import MessageId, Refusal

_FOLDER = Path(__file__).parent
DEFAULT_LANGUAGE = "en"
LANGUAGES = tuple(sorted({path.parent.name for path in _FOLDER.glob("*/*.ftl")}))

Wording = tuple[str, dict[str, str | int]]  # a message and its facts

# Stand-ins for names, so that a sentence is formatted once and serves every player.
_NAME, _OTHER = "\ue000", "\ue001"
_reworded: dict[str, str] = {}


def say(lang: str, message: str, /, **facts: str | int) -> str:
    """A message in a language. `name` and `other` hold people's names, and cannot be selectors."""
    if "name" not in facts and "other" not in facts:
        return _format(lang, message, **facts)
    name, other = facts.pop("name", ""), facts.pop("other", "")
    return _template(lang, message, **facts).format(name, other)


def explain(refusal: Refusal, lang: str = DEFAULT_LANGUAGE, *, flags: bool = False) -> str:
    """`flags` is for programs and the command line, where a house rule is chosen by its name."""
    message = refusal.reason
    if flags and has_message(DEFAULT_LANGUAGE, f"{message}-flags"):
        message += "-flags"
    sentence = say(lang, message, **refusal.facts)
    if not sentence[0].islower():
        return sentence
    # Only our own words take a capital, never a name or anything else that someone typed.
    ours = (_format(lang, it) for it in refusal.facts.values() if isinstance(it, MessageId))
    return capitalised(sentence) if sentence.startswith(tuple(ours)) else sentence


def capitalised(sentence: str) -> str:
    return sentence[0].upper() + sentence[1:]


def reword(prefix: str) -> None:
    """Wherever there is a message `prefix` + ID, say it in place of ID from now on."""
    variants = (it for it in message_ids(DEFAULT_LANGUAGE) if it.startswith(prefix))
    _reworded.update({variant.removeprefix(prefix): variant for variant in variants})
    _template.cache_clear()
    _format.cache_clear()


def has_message(lang: str, message: str) -> bool:
    return _bundle(lang).has_message(message)


@cache
def message_ids(lang: str) -> list[str]:
    return [
        entry.id.name
        for resource in _resources(lang)
        for entry in resource.body
        if isinstance(entry, Message)
    ]


def files_of(lang: str) -> list[Path]:
    shared, games = _FOLDER.glob(f"{lang}/*.ftl"), _FOLDER.parent.glob(f"games/*/text/{lang}.ftl")
    return [*sorted(shared), *sorted(games)]


def choose_language(*wishes: str | None) -> str:
    """The first language that we have, among tags (`pa-IN`) or `Accept-Language` headers."""
    for wish in wishes:
        for tag in (wish or "").split(",")[:20]:
            lang = tag.split(";")[0].strip().lower().replace("_", "-").split("-")[0]
            if lang in LANGUAGES:
                return lang
    return DEFAULT_LANGUAGE


@lru_cache(maxsize=4096, typed=True)
def _template(lang: str, message: str, /, **facts: str | int) -> str:
    """A sentence with `{0}` and `{1}` for its names."""
    text = _format(lang, message, name=_NAME, other=_OTHER, **facts)
    return text.replace("{", "{{").replace("}", "}}").replace(_NAME, "{0}").replace(_OTHER, "{1}")


@lru_cache(maxsize=8192, typed=True)
def _format(lang: str, message: str, /, **facts: str | int) -> str:
    message = _reworded.get(message, message)
    bundle = _bundle(lang if has_message(lang, message) else DEFAULT_LANGUAGE)
    pattern = bundle.get_message(message).value if bundle.has_message(message) else None
    if pattern is None:
        raise LookupError(f"no English .ftl file has the message {message}")
    for key, fact in list(facts.items()):
        if isinstance(fact, MessageId):
            words = facts[key] = _format(lang, fact)
            facts[f"{key}-gender"] = _attribute(lang, fact, "gender")
            facts[f"{key}-oblique"] = _attribute(lang, fact, "oblique") or words
    text, errors = bundle.format_pattern(pattern, facts)
    if errors:
        raise LookupError(f"the message {message} in {lang} cannot be formed: {errors[0]}")
    return str(text)


def _attribute(lang: str, message: str, name: str) -> str:
    """A message's `.gender` or its `.oblique` form, for the grammar of the sentence around it."""
    bundle = _bundle(lang)
    attributes = bundle.get_message(message).attributes if bundle.has_message(message) else {}
    return str(bundle.format_pattern(attributes[name])[0]) if name in attributes else ""


@cache
def _resources(lang: str) -> list[Resource]:
    return [_read(path) for path in files_of(lang)]


def _read(path: Path) -> Resource:
    parsed = path.with_suffix(".pickle")  # only in the phone edition, where parsing is slow
    if parsed.exists():
        resource: Resource = pickle.loads(parsed.read_bytes())
        return resource
    return FluentParser(with_spans=False).parse(path.read_text(encoding="utf-8-sig"))


@cache
def _bundle(lang: str) -> FluentBundle:
    bundle = FluentBundle([lang], use_isolating=False)
    for resource in _resources(lang):
        bundle.add_resource(resource)
    return bundle
