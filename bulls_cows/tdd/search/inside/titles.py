"""Name a test after what it tries and what it expects, such as test_is_adult_of_18_is_true."""

import ast
import re
from contextlib import suppress
from itertools import groupby
from typing import Any
from unicodedata import normalize

from bulls_cows.tdd.running.inside.outlines import CONTAINERS
from bulls_cows.tdd.search.inside.scripts import (
    NUMBERS,
    Name,
    Script,
    ScriptStep,
    Variable,
    get_items,
)
from bulls_cows.tdd.search.inside.versions import MESSAGE, PRINTED, RAISES, Subject, Trace

LONGEST_NAME = 64
LONGEST_VALUE = 24
MOST_ITEMS = 4


def list_names(trace: Trace, subject: Subject) -> list[str]:
    """Return several, the best first, since another test may have that one already."""
    done, what = subject
    script = trace.script[:done]
    calls = [step for step in script if step.form != "{}" and step.name]
    topic = _find_topic(script, what)
    if not topic and calls:
        last = calls.pop()
        topic = _join(
            last.name, _say_arguments(last, script, "" if last.name.endswith("_of") else "of")
        )
    history = [_say_calls(list(run), script) for _, run in groupby(calls, lambda step: step.name)]
    history = history[1:] if len(history) > 1 else history  # The first only makes the object.
    short_topic = topic
    if len(calls) == 1 and calls[0].name[:1].isupper():
        history = []
        topic = _join(calls[0].name, _say_arguments(calls[0], script, "of"), topic)
    after_last = _join("after", *history[-1:]) if history else ""
    after_two = _join("after", "_and_".join(history[-2:])) if history else ""
    given = _say_arguments(calls[0], script) if calls else ""
    outcome = _say_outcome(trace, subject)
    choices = [
        (topic, outcome, after_last),
        (short_topic, outcome, after_last),
        (short_topic, outcome, _join("for", given) if given else ""),
        (topic, outcome, after_two),
        (topic, after_last),
        (topic, outcome),
        (topic, outcome, f"after_{len(calls)}_calls" if len(calls) > 1 else ""),
        (topic,),
    ]
    names = list(dict.fromkeys(_join("test", *words) for words in choices))
    fitting = [name for name in names if len(name) <= LONGEST_NAME]
    return fitting or [names[-1][:LONGEST_NAME].rstrip("_")]


def _say_calls(same: list[ScriptStep], script: Script) -> str:
    """These steps all call one function."""
    if len(same) > 1:
        return _join(same[0].name, f"{len(same)} times")
    return _join(same[0].name, _say_arguments(same[0], script))


def _find_topic(script: Script, what: str) -> str:
    """Return the attribute or the argument that is asserted on, unless it is the last result."""
    if attributes := re.findall(r"\.([^\W\d]\w*)", what):
        return _join(attributes[-1])
    given = [
        step for step in script if step.form == "{}" and re.search(rf"\bv{step.number}\b", what)
    ]
    return _join(*given[0].parameters) if given else ""


def _say_outcome(trace: Trace, subject: Subject) -> str:
    done, what = subject
    if what in (RAISES, MESSAGE):
        return _join("raises", trace.facts[done, RAISES].source)
    source = trace.facts[subject].source
    value: Any = Name(source if not re.search(r"\bv\d+\b", source) else "")
    with suppress(ValueError, SyntaxError):
        value = ast.literal_eval(re.sub(r'^Decimal\("(.*)"\)$', r"\1", source))
    verb = "prints" if what == PRINTED else "has_length" if what.startswith("len(") else "is"
    words = _say(value, ())
    return _join(verb, words) if words else "prints" if what == PRINTED else ""


def _say_arguments(step: ScriptStep, script: Script, lead: str = "") -> str:
    parts = [part for name, part in zip(step.parameters, step.parts, strict=True) if name]
    words = _join(*(_say(part, script) for part in parts))
    return _join(lead, words) if words else ""


def _say(value: Any, script: Script) -> str:
    """Return a few words for a value, or none if it would take many."""
    kind = type(value)
    if kind is Variable:
        maker = next(step for step in script if step.number == value.number)
        return _say(maker.parts[0], script) if maker.form == "{}" and maker.parts else ""
    if (kind in CONTAINERS or kind is str) and not value:
        return "empty"
    if kind in CONTAINERS:
        items = [_say(item, script) for item in get_items(value)]
        is_short = len(items) <= MOST_ITEMS and all(items) and len(_join(*items)) <= LONGEST_VALUE
        return _join(*items) if is_short else f"{len(items)}_items" if items[1:] else ""
    if kind in NUMBERS:
        text = str(value).replace("-", "minus ").removesuffix(".0").replace(".", " point ")
    elif kind is Name:
        text = value.source.rpartition(".")[2] if re.fullmatch(r"[\w.]+", value.source) else ""
    else:
        text = _say_text(value) if kind is str else str(value)
    return words if len(words := _join(text)) <= LONGEST_VALUE else ""


def _say_text(text: str) -> str:
    """A text that is mostly signs would be misnamed by the rest."""
    words = re.sub(r"(?<!\w)-(?=\d)", "minus ", text.strip()) or "blank"
    return words if 2 * len(re.findall(r"[\w ]", words)) > len(words) else ""


def _join(*texts: str) -> str:
    """Return the words of these texts in snake case, with only what a name may have."""
    text = re.sub("(?<=[a-z])(?=[A-Z])", " ", normalize("NFKC", " ".join(texts))).lower()
    return "_".join(word for word in re.findall(r"[^\W_]+", text) if f"_{word}".isidentifier())
