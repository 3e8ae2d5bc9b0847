"""What a marker passes over, so that one line does not cost a pupil all the rest.

Each change keeps the numbers of the lines, since a page may quote them.
"""

import ast
from collections.abc import Iterator
from dataclasses import replace

from bulls_cows.tdd.learn.judging.submission import Submission
from bulls_cows.tdd.learn.judging.suite import Suite
from bulls_cows.tdd.learn.judging.trials import Trials
from bulls_cows.tdd.running.outcome import Failure, SourceLine, Status
from bulls_cows.tdd.running.source import Definition, find_definition, get_used_names, parse

ENDS_AN_IMPORT = {"input", "exit", "quit"}
MOST_ROUNDS = 4
QUIETLY = b'with __import__("contextlib").suppress(Exception): '


def leave_out_scripts(work: Submission) -> tuple[Submission, list[SourceLine]]:
    """Also return where each file began to run as a program, which stops it being imported."""
    files = dict(work.files)
    firsts = []
    for path in (*work.own_modules, *work.test_files):
        lines = files[path].split(b"\n")
        statements = list(_list_script(parse(files[path])))
        for node in statements:
            span = range(node.lineno - 1, node.end_lineno or 0)
            lines[span.start : span.stop] = [b""] * len(span)
        if statements and path not in work.origins.values():
            firsts.append(SourceLine(work.origins.get(path, path), statements[0].lineno))
        files[path] = b"\n".join(lines)
    return replace(work, files=files), firsts


def _list_script(tree: ast.Module) -> Iterator[ast.stmt]:
    """It asks, exits or runs tests, or uses a function or a value that comes of that."""
    definitions = [node for node in tree.body if isinstance(node, Definition)]
    own = {node.name for node in definitions}
    signs = (ENDS_AN_IMPORT - own) | {name for name in own if name.startswith("test")}
    signs |= {"main"} - own  # That of unittest or pytest.
    for _ in definitions:
        signs |= {node.name for node in definitions if _list_called(node) & signs}
    values: set[str] = set()
    for node in tree.body:
        if isinstance(node, Definition) or "__name__" in get_used_names(node):
            continue
        if _list_called(node) & signs or get_used_names(node) & values:
            names = (part for part in ast.walk(node) if isinstance(part, ast.Name))
            values |= {name.id for name in names if isinstance(name.ctx, ast.Store)}
            yield node


def _list_called(node: ast.AST) -> set[str]:
    calls = (part.func for part in ast.walk(node) if isinstance(part, ast.Call))
    return {ast.unparse(callee).rpartition(".")[2] for callee in calls}


def pass_over_own_checks(suite: Suite) -> Suite:
    """A check that holds only for the pupil's code must not void the rest of its test."""
    own = suite.run_on_own_code()
    for _ in range(MOST_ROUNDS):
        run = suite.trials.run(suite.trials.on_correct_versions()[0])
        right = {(test.file, test.without_case) for test in run.get_tests(Status.PASSED)}
        failures = {
            (test.file, test.without_case): failure
            for test, failure in run.failures.items()
            if own.has_passed(test) and (test.file, test.without_case) not in right
        }
        files = dict(suite.submission.files)
        for failure in failures.values():
            if failure.test.file in files:
                files[failure.test.file] = _pass_over(failure, files[failure.test.file])
        if files == suite.submission.files:
            break
        suite = Suite(Trials(replace(suite.submission, files=files), suite.trials.runner))
    return suite


def _pass_over(failure: Failure, source: bytes) -> bytes:
    """The check still runs, since later lines may count on its calls."""
    test = find_definition(parse(source), failure.test.without_case.split("::"))
    numbers = [line.number for line in failure.lines if line.file == failure.test.file]
    lines = source.split(b"\n")
    for node in ast.walk(test) if test and numbers else ():
        if not isinstance(node, ast.stmt) or not node.lineno <= numbers[0] <= (
            node.end_lineno or 0
        ):
            continue
        line = lines[node.lineno - 1]
        if _is_a_check(node) and not line[: node.col_offset].strip():
            lines[node.lineno - 1] = line[: node.col_offset] + QUIETLY + line[node.col_offset :]
        elif isinstance(node, ast.With) and "Regex pattern did not match" in failure.text:
            lines[node.lineno - 1] = line.replace(b"match=", b"match=None and ")
    return b"\n".join(lines)


def _is_a_check(node: ast.stmt) -> bool:
    match node:
        case ast.Expr(ast.Call(ast.Attribute(attr=name))):
            return name.startswith("assert")
    return isinstance(node, ast.Assert)
