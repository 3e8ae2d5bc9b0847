"""Make questions by varying what a solution's tests do, and have other code answer them.

The two happen in different workers, so the other code sees neither the solution nor its answers.
"""

import ast
import re
import string
from collections.abc import Callable, Collection, Iterator
from contextlib import suppress
from dataclasses import dataclass
from functools import partial
from itertools import islice, takewhile
from pathlib import Path
from random import Random

import pytest

from bulls_cows.tdd.running.inside.crossing import read_records
from bulls_cows.tdd.search.inside.corpus import Corpus
from bulls_cows.tdd.search.inside.guard import StoppedError
from bulls_cows.tdd.search.inside.naming import merge_imports
from bulls_cows.tdd.search.inside.observing import SOMETHING, Observer, get_key
from bulls_cows.tdd.search.inside.records import Question, Quiz, Reply, Request
from bulls_cows.tdd.search.inside.scripts import (
    SCALARS,
    Script,
    Variable,
    list_leaves,
    put_step,
    split_up,
    substitute,
)
from bulls_cows.tdd.search.inside.search_probe import open_corpus
from bulls_cows.tdd.search.inside.shrinking import list_simpler
from bulls_cows.tdd.search.inside.variations import Mutator
from bulls_cows.tdd.search.inside.versions import (
    MESSAGE,
    NOTHING,
    PRINTED,
    Harness,
    Subject,
    Trace,
    Version,
)
from bulls_cows.tdd.search.inside.writing import list_imports, write_test

MOST_QUESTIONS = 1000
MOST_TRIES = 3000
MOST_SWAPS = 300
HIGHEST_PENALTY = 3.9  # A negative number is still an ordinary input, and another type is not.
LONGEST_TEST = 250
LONGEST_REPLY = 300
FEWEST_TEXTS = 4  # With fewer, a parameter may be a choice among them.
CHARACTERS = string.digits + string.ascii_letters + string.punctuation + " é"
STEPS_OF_A_REPLY = 50_000
STEPS_OF_ALL = 2_000_000


def make_plugin(folder: Path, request: str, report: Callable[[object], None]) -> object:
    """Given a Request it reports a Quiz, and given a Quiz a list of replies."""
    return _Questioner(
        folder, read_records(request, Request, Quiz, Question), report
    )  # pragma: no cover


@dataclass(eq=False)
class _Questioner:  # pragma: no cover
    """A pytest plugin that makes a quiz from a solution, or answers one with a hand-in."""

    folder: Path
    request: Request | Quiz
    report: Callable[[object], None]

    def pytest_runtestloop(self) -> bool:
        """To return True tells pytest to run no test."""
        if isinstance(self.request, Request):
            self.report(make_quiz(open_corpus(self.folder, self.request)))
        else:
            harness = Harness(self.folder, self.request.imports, set())
            harness.install()
            self.report(answer_all(harness, self.request.questions))
        return True


def make_quiz(corpus: Corpus) -> Quiz:
    """The tests' own calls come first, and then the others, the simplest first."""
    corpus.known_calls.members.clear()  # What the tests do not call, other code need not have.
    prints = any(_has_printed(corpus.run(trace.script, in_detail=True)) for trace in corpus.own)
    spares = not any(
        _changes_a_list(corpus.run(trace.script, in_detail=True)) for trace in corpus.own
    )
    imports = corpus.harness.namer.imports
    questions: dict[str, Question] = {}
    weights: dict[str, tuple[bool, float, int]] = {}
    for number, script in enumerate(islice(_list_scripts(corpus), MOST_TRIES)):
        is_own = number < len(corpus.own)
        penalty, _ = corpus.get_cost(script)
        trace = corpus.run(script, in_detail=True) if penalty <= HIGHEST_PENALTY else None
        if trace is None or trace.crash or not (is_own or spares or _uses_each_list_once(trace)):
            continue
        spared = _list_given(trace) if is_own and spares else {}
        for subject in _list_subjects(trace, prints=prints, spared=spared):
            test = write_test(trace, subject, set(imports))
            text = "\n".join(test)
            if text not in questions and (is_own or len(text) <= LONGEST_TEST):
                name = trace.script[subject[0] - 1].name
                is_aside = subject[1] in spared
                questions[text] = _make_question(test, name, imports, is_own and not is_aside)
                weights[text] = not is_own or is_aside, penalty // 1 + is_aside, len(text)
        if len(questions) >= MOST_QUESTIONS:
            break
    return Quiz(imports, [questions[text] for text in sorted(weights, key=weights.__getitem__)])


def _list_scripts(corpus: Corpus) -> Iterator[Script]:
    yield from (trace.script for trace in corpus.own)
    yield from islice(_swap_arguments(corpus), MOST_SWAPS)
    yield from _try_each_character(corpus)
    rng = Random(0)
    seeds = list(corpus.own)
    while seeds:
        seed = rng.choice(rng.choice([corpus.own, corpus.kept or seeds, seeds]))
        changes = rng.choices(
            [Mutator.vary_nearly, Mutator.borrow], [6, bool(seed.kinds) * 3], k=rng.randint(1, 4)
        )
        if seed.kinds and rng.random() < 0.5:
            changes.append(partial(Mutator.borrow, at_end=True))
        script = corpus.mutate(seed, rng, partial(Mutator.apply, changes=changes))
        if len(split_up(script)) > (2 if rng.random() < 0.2 else 1):
            script = split_up(script)[-1]  # Calls that share nothing seldom affect each other.
        yield script
        if (
            (trace := corpus.run(script))
            and not trace.crash
            and corpus.get_cost(script).penalty < 2
        ):
            seeds.append(trace)
            simpler = list(islice(list_simpler(script, corpus.habits), 40))
            yield from rng.sample(simpler, min(len(simpler), 1))


def _swap_arguments(corpus: Corpus) -> Iterator[Script]:
    """Two rules that are each tested alone are often wrong together."""
    for script in (trace.script for trace in corpus.own):
        for place, step in enumerate(script):
            for at, parameter in enumerate(step.parameters):
                values = corpus.habits.values.get(parameter, {}).values()
                for value in values if type(step.parts[at]) is not Variable else ():
                    yield put_step(script, place, step.with_part(at, value))


def _try_each_character(corpus: Corpus) -> Iterator[Script]:
    """Code that takes free text often forgets one character, such as z or _."""
    for parameter, values in corpus.habits.values.items():
        texts = [value for value in values.values() if type(value) is str and len(value) > 1]
        text = min(texts, key=len) if len(texts) >= FEWEST_TEXTS else ""
        holders = [
            trace.script for trace in corpus.own if _has_argument(trace.script, parameter, text)
        ]
        for character in CHARACTERS if text and holders else ():
            yield substitute(holders[0], text, f"{text[:1]}{character}{text[1:]}")


def _has_argument(script: Script, parameter: str, value: object) -> bool:
    return any(
        (parameter, value) in zip(step.parameters, step.parts, strict=True) for step in script
    )


def _list_subjects(trace: Trace, *, prints: bool, spared: Collection[str]) -> Iterator[Subject]:
    """What happens to a list that was handed in matters if the call gives nothing else.

    It also does for the `spared`, which the solution never changes.
    """
    last = f"v{trace.script[-1].number}"
    gives_nothing = trace.facts.get((len(trace.script), last), NOTHING).source == "None"
    unasked = {MESSAGE} if gives_nothing else {MESSAGE, *_list_given(trace)} - set(spared)
    for subject, fact in trace.facts.items():
        is_asked = subject[1] not in unasked and (subject[1] != PRINTED or prints)
        is_empty = fact.source in ("", "not None") or (fact.source == "None" and trace.kinds)
        if is_asked and not (is_empty or fact.penalty or re.search(r"\bv\d+\b", fact.source)):
            yield subject


def _list_given(trace: Trace) -> dict[str, str]:
    """Return the variable of each list or dictionary that is handed in, with its first value."""
    return {f"v{step.number}": step.expression for step in trace.script if step.form == "{}"}


def _changes_a_list(trace: Trace | None) -> bool:
    given = _list_given(trace) if trace else {}
    facts = trace.facts if trace else {}
    return any(given.get(name, fact.source) != fact.source for (_, name), fact in facts.items())


def _uses_each_list_once(trace: Trace) -> bool:
    """Other code need not change a list just as the solution happens to."""
    uses = [f"v{number}" for step in trace.script for number in step.uses]
    return all(uses.count(name) <= 1 for name in _list_given(trace))


def _has_printed(trace: Trace | None) -> bool:
    facts = trace.facts if trace else {}
    return any(subject[1] == PRINTED and fact.source != '""' for subject, fact in facts.items())


def _make_question(test: list[str], name: str, imports: dict[str, str], is_own: bool) -> Question:
    """The test ends in an assert, or in a call that must raise."""
    last = ast.parse("\n".join(test)).body[-1]
    match last:
        case ast.Assert(ast.Compare(asked)) | ast.With(body=[ast.Expr(asked)]):
            expression = ast.get_source_segment("\n".join(test), asked)
        case _:
            expression = None
    steps = test[: last.lineno - 1] if expression else [*test[: last.lineno - 1], test[-1].strip()]
    return Question(
        "\n".join(steps),
        expression or "None",
        name,
        is_own,
        _write_call(ast.parse("\n".join([*steps, expression or ""])).body),
        "\n".join(merge_imports(list_imports(test, imports))),
        "\n".join(test),
    )


def _write_call(statements: list[ast.stmt]) -> str:
    """A variable that is used just once, in the next line, is written in its place there."""
    match statements[-2:]:
        case [ast.Assign([ast.Name(name)], value), last]:
            uses = [
                node for node in ast.walk(last) if isinstance(node, ast.Name) and node.id == name
            ]
            if len(uses) == 1:
                uses[0].id = ast.unparse(value)
                return _write_call([*statements[:-2], last])
    lines = list(map(ast.unparse, statements))
    return ("\n" if any("\n" in line for line in lines) else "; ").join(lines)


def answer_all(harness: Harness, questions: list[Question]) -> list[Reply | None]:
    """Each question gets fresh modules, so that its reply is the one that it gets alone."""
    version = Version(harness)
    replies = []
    for question in takewhile(lambda _: harness.guard.steps_in_all < STEPS_OF_ALL, questions):
        version.load_afresh()
        replies.append(_reply(harness, version, question))
    return replies


def _reply(harness: Harness, version: Version, question: Question) -> Reply | None:
    """There is none if the code had to be stopped, or did not get as far as the question."""
    try:
        value = version.evaluate(question.steps, question.expression, STEPS_OF_A_REPLY)
    except (StoppedError, pytest.fail.Exception):
        return None
    except BaseException as error:
        is_ours = isinstance(error, NameError) and error.name in harness.namer.imports
        bases = " ".join(base.__name__ for base in type(error).__mro__)
        return None if is_ours else Reply(f"raises {type(error).__name__}", f"raises {bases}")
    facts = dict(Observer(harness.namer, set()).observe("it", value, 1))
    fact = facts["it"]
    equals_anything = _equals_anything(harness, value)
    if equals_anything or fact.key == SOMETHING.key:
        return Reply(
            f"an object of the class {type(value).__name__}", SOMETHING.key, equals_anything
        )
    text = fact.source
    with suppress(SyntaxError, ValueError, RecursionError, MemoryError):
        text = ast.unparse(ast.parse(text, mode="eval"))  # Its quotes are then Python's own.
    text = text if len(text) <= LONGEST_REPLY else f"{text[:LONGEST_REPLY]}..."
    return Reply(text, get_key(value) if type(value) is bool else fact.key)


def _equals_anything(harness: Harness, value: object) -> bool:
    """It may also be an item of a list."""

    def check() -> bool:  # pragma: no cover
        return any(
            bool(leaf == object()) or (leaf == 0 and leaf == 1) or (leaf == "a" and leaf == "b")
            for leaf in list_leaves(value)
            if type(leaf) not in SCALARS
        )

    with suppress(Exception, StoppedError):
        return harness.guard.run_and_count(check, STEPS_OF_A_REPLY)
    return False
