"""Search in a worker, in place of its tests. pytest first sets up the imports."""

import ast
import io
import re
import sys
from collections import defaultdict
from collections.abc import Callable
from contextlib import redirect_stdout, suppress
from pathlib import Path
from typing import Any

from bulls_cows.tdd.running.inside.crossing import read_records
from bulls_cows.tdd.running.job import Edit
from bulls_cows.tdd.search.inside.corpus import Corpus
from bulls_cows.tdd.search.inside.crashes import find_crashes
from bulls_cows.tdd.search.inside.guard import StoppedError
from bulls_cows.tdd.search.inside.judging import Distinction
from bulls_cows.tdd.search.inside.observing import NEVER_SHOWN
from bulls_cows.tdd.search.inside.records import Answer, Example, Request, Target, Witness
from bulls_cows.tdd.search.inside.scripts import Script, read_repr
from bulls_cows.tdd.search.inside.search import Search, is_good_enough
from bulls_cows.tdd.search.inside.titles import list_names
from bulls_cows.tdd.search.inside.versions import MESSAGE, PRINTED, RAISES, Harness, Version
from bulls_cows.tdd.search.inside.writing import (
    drop_needless_is,
    list_imports,
    write_expression,
    write_test,
)

FEW_WITNESSES = 2  # A good one counts for two.


def make_plugin(folder: Path, request: str, report: Callable[[object], None]) -> object:
    return _Searcher(folder, read_records(request, Request, Target, Edit), report)


def open_corpus(folder: Path, request: Request) -> Corpus:
    harness = Harness(folder, request.imports, set(request.words))
    harness.install()
    arguments = {place: _read_all(texts) for place, texts in request.arguments.items()}
    corpus = Corpus(harness, request.modules)
    corpus.begin_with(_read_all(request.scripts), arguments)
    return corpus


def _read_all(texts: list[str]) -> list[Any]:
    values = []
    for text in texts:
        with suppress(NameError):  # Such as for a date in a time zone of another package's.
            values.append(read_repr(text))
    return values


class _Searcher:
    """A pytest plugin that answers a Request, one target after another."""

    def __init__(self, folder: Path, request: Request, report: Callable[[object], None]) -> None:
        self._folder = folder
        self._request = request
        self._report = report

    def pytest_runtestloop(self) -> bool:
        """To return True tells pytest to run no test."""
        corpus = open_corpus(self._folder, self._request)
        self._answer_targets(corpus)
        crashes = find_crashes(corpus) if self._request.wants_crashes else ()
        self._report(Answer(crashes=tuple(crashes)))
        return True

    def _answer_targets(self, corpus: Corpus) -> None:
        earlier: list[Script] = []
        unreached: dict[Target, str] = {}  # Each with its obstacle.
        found_so_far = 0
        for target in self._request.targets:
            if self._request.wants_few and found_so_far >= FEW_WITNESSES:
                return
            if around := [stretch for stretch in unreached if stretch.holds(target)]:
                self._report(Answer(obstacle=unreached[around[0]]))
                continue
            search = Search(corpus, target, earlier)
            found = search.find(self._request.most_steps)
            if found is None:
                self._report(Answer(None, search.tries, search.find_obstacle()))
                if not target.edit and not search.judge.reaching:
                    unreached[target] = search.find_obstacle()
                continue
            self._report(Answer(describe(corpus, target, found, search.judge.mutant), search.tries))
            if found.trace.script not in earlier:
                earlier.append(found.trace.script)
                found_so_far += 1 + is_good_enough(found)


def describe(corpus: Corpus, target: Target, found: Distinction, mutant: Version | None) -> Witness:
    """Put what a search has found into the plain record that leaves the worker."""
    imports = corpus.harness.namer.imports
    body = write_test(found.trace, found.subject, set(imports))
    body[-1] = drop_needless_is(body[-1])
    example = None
    if call := write_expression(found.trace, found.subject):
        yours = _evaluate(corpus, corpus.original, target.file, call)
        bugged = _evaluate(corpus, mutant, target.file, call) if mutant else None
        example = Example(call, yours, bugged) if yours and bugged not in ("", yours) else None
    done, _ = found.subject
    lines = defaultdict(list)
    for file, line in (corpus.run(found.trace.script[:done]) or found.trace).lines:
        lines[file].append(line)
    return Witness(
        list_names(found.trace, found.subject),
        list_imports(body, imports),
        body,
        _say_bugged(found),
        example,
        found.cost.penalty,
        dict(lines),
    )


def _say_bugged(found: Distinction) -> str:
    """Say what the mutant does where the test expects otherwise, if that is a plain value."""
    if found.bugged is None:
        return ""
    done, what = found.subject
    facts = found.bugged.facts
    for at in range(1, done + 1):
        raised = facts.get((at, RAISES))
        is_news = raised != found.trace.facts[at, RAISES] or (at, MESSAGE) == found.subject
        if raised and raised.source and is_news:
            return f"raises {raised.source}({facts[at, MESSAGE].source!r})"
    if what in (RAISES, MESSAGE):
        return "raises nothing"
    fact = facts.get(found.subject)
    if fact is None or fact.penalty >= NEVER_SHOWN or re.search(r"\bv\d+\b", fact.source):
        return ""
    return f"{'prints' if what == PRINTED else 'gives'} {fact.source}"


def _evaluate(corpus: Corpus, version: Version, file: str, call: str) -> str:
    """Return the repr of the result in that file's module, or "" if it has no such names."""
    version.load_afresh()
    path = str(corpus.harness.folder / file)
    modules = [
        vars(module)
        for module in list(sys.modules.values())
        if getattr(module, "__dict__", {}).get("__file__") == path
    ]
    used = {node.id for node in ast.walk(ast.parse(call)) if isinstance(node, ast.Name)}
    if not modules or any(
        modules[0].get(name) is not version.names[name] for name in used & version.names.keys()
    ):
        return ""
    try:
        with redirect_stdout(io.StringIO()):
            text = corpus.harness.guard.run_and_count(
                lambda: repr(eval(call, modules[0])), 10 * corpus.most_steps
            )
    except StoppedError:
        return ""
    except BaseException as error:
        text = f"raises {error!r}"
    return "" if " at 0x" in text else text
