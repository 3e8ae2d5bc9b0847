"""Search in a worker, in place of its tests. pytest first sets up the imports."""

import ast
import io
import sys
from collections.abc import Callable
from contextlib import redirect_stdout, suppress
from pathlib import Path

from bulls_cows.tdd.running.inside.crossing import read_records
from bulls_cows.tdd.running.job import Edit
from bulls_cows.tdd.search.inside.corpus import Corpus
from bulls_cows.tdd.search.inside.crashes import find_crashes
from bulls_cows.tdd.search.inside.guard import StoppedError
from bulls_cows.tdd.search.inside.records import Answer, Example, Request, Target, Witness
from bulls_cows.tdd.search.inside.scripts import Script, read_script
from bulls_cows.tdd.search.inside.search import Hit, Search
from bulls_cows.tdd.search.inside.versions import MESSAGE, PRINTED, RAISES, Bench, Version
from bulls_cows.tdd.search.inside.writing import list_imports, write_expression, write_test


def make_plugin(folder: Path, request: str, report: Callable[[object], None]) -> object:
    return _Searcher(
        folder, read_records(request, Request, Target, Edit), report
    )  # pragma: no cover


def open_corpus(folder: Path, request: Request) -> Corpus:  # pragma: no cover
    bench = Bench(folder, request.imports, set(request.words))
    bench.install()
    scripts = []
    for text in request.scripts:
        with suppress(NameError):  # Such as for a date in a time zone of another package's.
            scripts.append(read_script(text))
    return Corpus(bench, scripts, request.modules)


class _Searcher:  # pragma: no cover
    def __init__(self, folder: Path, request: Request, report: Callable[[object], None]) -> None:
        self._folder = folder
        self._request = request
        self._report = report

    def pytest_runtestloop(self) -> bool:
        """To return True tells pytest to run no test."""
        corpus = open_corpus(self._folder, self._request)
        earlier: list[Script] = []
        unreached: list[Target] = []
        for target in self._request.targets:
            if any(stretch.holds(target) for stretch in unreached):
                self._report(Answer())
                continue
            search = Search(corpus, target, earlier)
            hit = search.find(self._request.most_steps)
            witness = describe_hit(corpus, target, hit, search.mutant) if hit else None
            self._report(Answer(witness, search.tries))
            if not hit and not target.edit:
                unreached.append(target)
            if hit and hit.trace.script not in earlier:
                earlier.append(hit.trace.script)
        if self._request.wants_crashes:
            self._report(Answer(crashes=tuple(find_crashes(corpus))))
        return True


def describe_hit(corpus: Corpus, target: Target, hit: Hit, mutant: Version | None) -> Witness:
    imports = corpus.bench.namer.imports
    body = write_test(hit.trace, hit.subject, set(imports))
    steps = hit.trace.script[: hit.subject[0]]
    name = next((step.name for step in reversed(steps) if step.name), "it")
    example = None
    if call := write_expression(hit.trace, hit.subject):
        yours = _evaluate(corpus, corpus.original, target.file, call)
        bugged = _evaluate(corpus, mutant, target.file, call) if mutant else None
        example = Example(call, yours, bugged) if yours and bugged not in ("", yours) else None
    return Witness(
        name, list_imports(body, imports), body, _tell_other(hit), example, hit.weight[0]
    )


def _tell_other(hit: Hit) -> str:
    """Say what the mutant does where the test expects something else."""
    if hit.bugged is None:
        return ""
    done, expression = hit.subject
    facts = hit.bugged.facts
    raised = facts.get((done, RAISES))
    if raised and raised.source and expression in (RAISES, MESSAGE):
        return f"raises {raised.source}({facts[done, MESSAGE].source!r})"
    if expression == RAISES:
        return "raises nothing"
    if hit.subject not in facts or facts[hit.subject].source == "not None":
        return "gives something else"
    return f"{'prints' if expression == PRINTED else 'gives'} {facts[hit.subject].source}"


def _evaluate(corpus: Corpus, version: Version, file: str, call: str) -> str:
    """Return the repr of the result in that file's module, or "" if it has no such names."""
    version.load_afresh()
    path = str(corpus.bench.folder / file)
    modules = [
        vars(one)
        for one in list(sys.modules.values())
        if getattr(one, "__dict__", {}).get("__file__") == path
    ]
    used = {node.id for node in ast.walk(ast.parse(call)) if isinstance(node, ast.Name)}
    if not modules or any(
        modules[0].get(name) is not version.names[name] for name in used & version.names.keys()
    ):
        return ""
    try:
        with redirect_stdout(io.StringIO()):
            text = corpus.bench.guard.run_and_count(
                lambda: repr(eval(call, modules[0])), 10 * corpus.most_steps
            )
    except StoppedError:
        return ""
    except BaseException as error:
        text = f"raises {error!r}"
    return "" if " at 0x" in text else text
