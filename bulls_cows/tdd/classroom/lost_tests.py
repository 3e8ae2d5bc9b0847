"""Find the tests that a pupil has written, but that never had their chance to catch a bug."""

import ast
from collections.abc import Iterator
from dataclasses import dataclass

from bulls_cows.tdd.learn.judging.suite import Suite
from bulls_cows.tdd.running.outcome import Run, SourceLine, TestId
from bulls_cows.tdd.running.source import (
    Definition,
    defines_tests,
    find_definition,
    get_used_names,
    has_word,
    list_imports,
    parse,
)
from bulls_cows.tdd.verdicts.dead_lines import find_dead_lines
from bulls_cows.tdd.verdicts.slip_kinds import SlipKind

# Such a test runs just as it was written. It only checks nothing.
EMPTY_TESTS = (SlipKind.CONSTANT, SlipKind.NO_ASSERT)


@dataclass(frozen=True)
class LostTest:
    """A test or a check that could not catch a bug, for a reason that is not about its inputs."""

    reason: str  # A sentence for the pupil.
    line: SourceLine


def list_lost_tests(suite: Suite, on_right_code: list[Run]) -> Iterator[LostTest]:
    """Nothing is quoted from a run on right code, since that could hold the solution."""
    work = suite.submission
    for run in on_right_code:
        stuck = [failure.test for failure in run.load_failures]
        stuck += [run.halt.test] if run.halt and not run.halt.test.name else []
        for test in stuck:
            yield _explain_stuck_file(suite, test.file)
    for path in work.unloadable:
        yield LostTest(f"{path} cannot be loaded, so none of its tests ran.", SourceLine(path, 1))
    slips = [*suite.slip_finder.find_slips(on_right_code[0])]
    slips += [slip for path in work.test_files for slip in find_dead_lines(path, work.files[path])]
    firsts = {slip.meaning: slip for slip in reversed(slips) if slip.kind not in EMPTY_TESTS}
    for meaning, slip in reversed(firsts.items()):
        yield LostTest(
            meaning.replace(f", at {slip.line.file}:{slip.line.number}.", "."), slip.line
        )
    yield from _list_tests_of_helpers(suite)
    yield from _list_files_not_run(suite)


def locate(suite: Suite, test: TestId) -> SourceLine:
    tree = parse(suite.submission.files.get(test.file, b""))
    function = find_definition(tree, test.without_case.split("::"))
    return SourceLine(test.file, function.lineno if function else 1)


def _explain_stuck_file(suite: Suite, path: str) -> LostTest:
    """If it cannot be loaded with the pupil's own code either, that run tells the line."""
    work = suite.submission
    path = path if path in work.files else [*work.test_files, *work.lesson.test_files][0]
    lines = [
        line
        for failure in suite.run_on_own_code().load_failures
        for line in failure.lines
        if line.file == path
    ]
    when = "" if lines else " with right code"
    reason = f"pytest cannot load {path}{when}, so none of its tests were tried on a bug."
    return LostTest(reason, [SourceLine(path, 1), *lines][-1])


def _list_tests_of_helpers(suite: Suite) -> Iterator[LostTest]:
    """A bug is planted in the lesson's code, which has none of the pupil's own helpers."""
    work = suite.submission
    public = work.lesson.public_names
    definitions = (node for path in work.own_modules for node in parse(work.files[path]).body)
    helpers = {node.name for node in definitions if isinstance(node, Definition)} - set(public)
    through = " or ".join(f"`{name}`" for name in sorted(public))
    for test in suite.classify().right:
        tree = parse(work.files.get(test.file, b""))
        function = find_definition(tree, test.without_case.split("::"))
        used = _list_callees(function, tree) if function else set()
        if used & helpers and used.isdisjoint(public):
            reason = f"Only a test through {through} can catch our bugs, and not one of a helper."
            yield LostTest(reason, locate(suite, test))
            return


def _list_callees(function: Definition, file: ast.Module) -> set[str]:
    """A method is none, since `lines.count(...)` has nothing to do with a helper `count`."""
    imported = {statement.bound_as for statement in list_imports(file)}
    callees = set()
    for node in ast.walk(function):
        match node:
            case ast.Call(ast.Name(name)):
                callees.add(name)
            case ast.Call(ast.Attribute(module, name)) if get_used_names(module) & imported:
                callees.add(name)
    return callees


def _list_files_not_run(suite: Suite) -> Iterator[LostTest]:
    """Such a file may not import the code, lie in a spare folder, or not end in .py."""
    work = suite.submission
    handed_out = {path for lesson in work.course for path in lesson.read("start")}
    elsewhere = set(work.other_test_files) - set(work.left_out)
    for path, source in work.files.items():
        is_known = path in {*work.test_files, *handed_out, *elsewhere, *work.unloadable}
        is_about_it = any(has_word(source, name) for name in work.lesson.public_names)
        is_missed = not work.test_files or (is_about_it and path in work.unowned_test_files)
        if not is_known and defines_tests(source) and is_missed:
            yield LostTest(f"{path} has tests that were not run.", SourceLine(path, 1))
