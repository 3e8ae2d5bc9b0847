"""What `verify` shows of a three-file lesson, so that a teacher can hold the brief against it."""

from collections.abc import Iterator
from textwrap import indent

from bulls_cows.pluralize import pluralize
from bulls_cows.tdd.learn.authoring.plant import list_code, list_mutants, run_on_solution
from bulls_cows.tdd.learn.course.bugs import Bug
from bulls_cows.tdd.learn.course.interface import find_interface, find_methods
from bulls_cows.tdd.learn.course.lesson import Lesson
from bulls_cows.tdd.mutation.selection import try_mutants
from bulls_cows.tdd.running.job import Files
from bulls_cows.tdd.running.runner import Runner
from bulls_cows.tdd.running.snapshot import read_source
from bulls_cows.tdd.running.source import has_word
from bulls_cows.tdd.search.finder import find_tests


def describe_lesson(lesson: Lesson) -> Iterator[str]:
    code = lesson.get_code()
    for path, names in find_interface(code, lesson.get_tests()).items():
        yield f"A learner must write {', '.join(names)} in {path}."
    brief = read_source(lesson.folder / "lesson.md")
    needed = [*sorted(lesson.public_names), *find_methods(code, lesson.get_tests())]
    if unnamed := [name for name in needed if not has_word(brief, name)]:
        yield f"Your tests use what lesson.md does not name: {', '.join(unnamed)}."
    yield f"The hunt has {pluralize(len(lesson.bugs), 'bug')}. Does lesson.md state each rule?"
    for number, bug in enumerate(lesson.bugs, 1):
        rule, _, tip = bug.hints
        yield ""
        yield f"{number:2}. {bug.name}"
        yield from (f"    {line}" for line in _show_change(bug, code))
        yield f"    Rule: {rule}"
        yield from (f"    {line}" for line in tip.split("\n") if not line.startswith("```"))


def _show_change(bug: Bug, code: Files) -> list[str]:
    """Show the first line that the bug changes. One that only adds to the code has none."""
    [path] = [path for path in code if bug.code[path] != code[path]]
    pairs = zip(code[path].splitlines(), bug.code[path].splitlines(), strict=False)
    changed = [(number, new) for number, (old, new) in enumerate(pairs, 1) if old != new]
    return [f"{path}:{number} becomes: {new.decode().strip()}" for number, new in changed[:1]]


def describe_misses(lesson: Lesson, runner: Runner) -> Iterator[str]:
    """Hunt on the teacher's own tests, as `kata hunt` would."""
    baseline = run_on_solution(lesson, runner)
    results = try_mutants(baseline, list_mutants(lesson))
    missed = [mutant for mutant, result in results.items() if not result.catch and not result.halt]
    test_files = list(dict.fromkeys(test.file for test in baseline.clean_run.statuses))
    findings = find_tests(baseline, list_code(lesson), test_files, missed, []).by_target
    pastes = {target: finding.paste for target, finding in findings.items() if finding.paste}
    yield f"Your own tests miss {len(missed)} of the {len(results)} bugs that I can plant."
    if len(set(pastes.values())) < len(pastes):
        yield "One test may catch several."
    for paste, target in {paste: target for target, paste in reversed(pastes.items())}.items():
        assert target.edit
        yield f"\nThey pass if {target.file}:{target.edit.line} becomes: {target.edit.new.strip()}"
        yield "If your brief covers that, add this test, and name it after the rule:\n"
        yield indent(paste.source.rstrip(), "    ")
    if rest := len(missed) - len(pastes):
        yield f"\nFor {rest} of those I found no test. They may change nothing."
