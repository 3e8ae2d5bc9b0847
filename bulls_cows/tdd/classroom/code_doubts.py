"""Find the points for code that are lost, or won, without a plain cause."""

import ast
from collections import defaultdict
from collections.abc import Iterator

from bulls_cows.tdd.classroom.breaches import Breach
from bulls_cows.tdd.classroom.code_mark import CodeMark
from bulls_cows.tdd.classroom.doubt import Doubt
from bulls_cows.tdd.classroom.layout import is_a_guess, list_rivals
from bulls_cows.tdd.learn.judging.submission import Submission
from bulls_cows.tdd.running.outcome import Error, SourceLine
from bulls_cows.tdd.running.source import Definition, get_defined_names, get_used_names, parse


def list_code_doubts(code: CodeMark, work: Submission) -> Iterator[Doubt]:
    lost = 1 - code.share
    if not code.is_loaded:
        yield _doubt_the_run(code, work)
    for path in list_rivals(work):
        reason = f"{path} also has the lesson's code, and was not marked."
        yield Doubt(reason, SourceLine(path, 1), 1 if is_a_guess(work) else lost)
    for name in code.missing:
        for line, other in _list_unused_definitions(work):
            yield Doubt(f"{name} is missing, and {other} may be meant.", line, lost)
    in_company = [breach for breach in code.breaches if breach.culprit]
    rules_lost = sum(breach.lost for breach in in_company)
    for breach in in_company:
        reason = f"A rule fails only after {breach.culprit}."
        yield Doubt(reason, find_line(work, breach.culprit_source), rules_lost / code.rules)
    alike = _find_most_alike(code.breaches)
    if len(alike) > 1 and len(alike) > len(code.breaches) / 2:
        reason = f"{len(alike)} rules fail in the same way, so one slip may have cost them all."
        line = alike[0].line or find_line(work, alike[0].test_source)
        yield Doubt(reason, line, sum(breach.lost for breach in alike[1:]) / code.rules)


def find_line(work: Submission, text: str) -> SourceLine:
    """Return where the pupil defines the first function that the text calls, or else any."""
    lines = {
        node.name: SourceLine(path, node.lineno)
        for path in work.own_modules
        for node in ast.walk(parse(work.files[path]))
        if isinstance(node, Definition)
    }
    called = sorted((name for name in lines if f"{name}(" in text), key=text.find)
    public = [name for name in lines if name in work.lesson.public_names]
    names = [*called, *public]
    return lines[names[0]] if names else SourceLine([*work.own_modules, *work.lesson.modules][0], 1)


def _doubt_the_run(code: CodeMark, work: Submission) -> Doubt:
    for failure in code.runs[0].load_failures:
        own = [line for line in failure.lines if not line.file.startswith("tests/")]
        error = failure.text.partition("\n")[0].partition(":")[0]
        # Python cannot read the innermost file. Any other error began with the outermost line.
        lines = own[-1:] if failure.error in (Error.SYNTAX, Error.INDENTATION) else own
        return Doubt(f"The code cannot be imported ({error}).", [*lines, find_line(work, "")][0], 1)
    halt = code.runs[0].halt
    line = halt.lines[0] if halt and halt.lines else find_line(work, "")
    return Doubt("The code broke the run before any rule was tried.", line, 1)


def _find_most_alike(breaches: tuple[Breach, ...]) -> list[Breach]:
    by_way = defaultdict(list)
    for breach in breaches:
        by_way[breach.way].append(breach)
    return max(by_way.values(), key=len, default=[])


def _list_unused_definitions(work: Submission) -> Iterator[tuple[SourceLine, str]]:
    """What the lesson does not ask for, and the code does not use, may have a wrong name."""
    trees = {path: parse(work.files[path]) for path in work.own_modules}
    known = {*work.lesson.public_names, "main"}.union(*map(get_used_names, trees.values()))
    for path, tree in trees.items():
        for name, number in get_defined_names(tree).items():
            if name not in known and not name.startswith(("_", "test", "Test")):
                yield SourceLine(path, number), name
