"""A page for each pupil. It accounts for every point, gives no solution, and names nobody else."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterator

from bulls_cows.pluralize import pluralize
from bulls_cows.remove_control_codes import remove_control_codes
from bulls_cows.tdd.classroom.breaches import Loss
from bulls_cows.tdd.classroom.marking import LessonResult
from bulls_cows.tdd.classroom.rows import ReportEntry, round_mark
from bulls_cows.tdd.learn.course.bugs import Bug
from bulls_cows.tdd.learn.course.catalogue import is_built_in
from bulls_cows.tdd.verdicts.quoting import as_block, as_code, as_text, name_a_few

HEADING = "# Feedback for "
SCHEME = (
    "Your code earns by the share of the rules that it keeps. Your tests are run on wrong versions "
    "of the code, and earn by the share of those bugs that they catch, by failing on them."
)
NOT_CHECKED = (
    "Nothing else counts towards the mark: not other inputs, not the style of your work, and not "
    "the order in which you wrote it."
)
GOT_THROUGH = "These bugs in our own code got through, each under a rule that it breaks:"
MOST_SHOWN = 3  # Of the rules that are broken, with an input each.
MOST_NAMED = 20


def write_page(entry: ReportEntry, version: str) -> str:
    row = entry.row
    blocks = [HEADING + as_text(row.name)]
    if row.mark is None:
        blocks.append(as_text(explain_lack_of_mark(row.problem)))
    else:
        mean = ", the mean of the lessons below" if len(entry.results) > 1 else ""
        blocks.append(f"Your mark is **{row.mark} of 100**{mean}.")
        blocks.append(_as_prose(say_how_sure(row.doubt)))
    checked = [result for result in entry.results if result.mark is not None]
    blocks += [SCHEME] if checked else []
    for result in checked:
        blocks.append(f"## {as_text(result.lesson.name)}: {round_mark(result.mark)} of 100")
        for reason, details in account_for(result):
            blocks.append(_as_prose(reason))
            blocks += [as_block(details)] if details else []
    blocks.append("## What was marked")
    blocks += map(as_text, list_limits(entry, version))
    return "\n\n".join(blocks) + "\n"


def say_how_sure(doubt: str) -> str:
    if doubt:
        return f"Your teacher has yet to confirm this mark, which is in doubt. {doubt}"
    return "The marking found no reason to doubt this mark."


def explain_lack_of_mark(problem: str) -> str:
    return f"Your work has no mark yet, since it could not be checked: {problem.removesuffix('.')}."


def list_limits(entry: ReportEntry, version: str) -> Iterator[str]:
    """The last line lets a teacher show, on appeal, that the same things get the same mark."""
    if entry.left_out:
        names = name_a_few(list(entry.left_out), MOST_NAMED)
        yield (
            f"The tests in {names} were left out. A file is left out if it cannot be loaded, "
            "lies in a spare folder, or does not import the code of a lesson."
        )
    if any(result.mark is not None for result in entry.results):
        yield NOT_CHECKED
    digests = "; ".join(f"{name} {digest}" for name, digest in entry.digests.items())
    yield f"Marked by {version}." + (f" Fingerprints: {digests}." if digests else "")


def account_for(result: LessonResult) -> Iterator[Loss]:
    """Say what each part of a lesson's mark earned, and the reason for each point lost."""
    for module, origin in result.origins.items():
        yield Loss(f"I took your {origin} as {module}, and it has that name below.")
    yield from _account_for_code(result)
    yield from _account_for_tests(result)


def _account_for_code(result: LessonResult) -> Iterator[Loss]:
    code = result.code
    lead = f"Code: {_show(result.for_code * code.share)} of {_show(result.for_code)}."
    checks = "lesson's checks" if is_built_in(result.lesson) else "tests"
    if not code.rules:
        yield Loss(lead)
    elif code.kept == code.rules:
        yield Loss(f"{lead} It passes all {code.rules} of the {checks}.")
    else:
        cases = "" if code.kept % 1 == 0 else " One with several cases counts in part."
        keeps = "counts as keeping" if code.missing or code.stubs else "keeps"
        yield Loss(
            f"{lead} It {keeps} {round(code.kept, 2):g} of the {code.rules} rules, which are worth "
            f"{_show(result.for_code / code.rules)} each.{cases}"
        )
    if code.has_borrowed:
        yield Loss("It was tried with the tutor's code for the earlier lessons, in place of yours.")
    if len(code.breaches) > 1:
        yield Loss("One mistake can fail the tests of several rules.")
    for number, loss in enumerate(code.losses):
        yield loss if number < MOST_SHOWN else Loss(loss.reason)
    if code.own_failure:
        cost = result.for_code * (code.kept / code.rules - code.share)
        ending = f"counts as one more rule, and costs {_show(cost)}" if cost else "costs no more"
        yield Loss(f"{code.own_failure.reason} That {ending}.", code.own_failure.details)


def _account_for_tests(result: LessonResult) -> Iterator[Loss]:
    tests = result.tests
    total = len(result.lesson.bugs)
    lead = f"Tests: {_show(result.for_tests * tests.share)} of {_show(result.for_tests)}."
    worth = f" Each is worth {_show(result.for_tests / total)}." if tests.caught < total else ""
    if tests.loss:
        yield Loss(f"{lead} {tests.loss.reason}", tests.loss.details)
    else:
        yield Loss(f"{lead} They caught {tests.caught} of {total} bugs.{worth}")
    if missed := [catch.bug for catch in tests.catches if catch.test is None]:
        yield Loss("\n".join([GOT_THROUGH, "", *_list(missed)]))
    if tests.caught < total:
        for lost in tests.lost:
            yield Loss(f"{lost.reason} See {lost.line.file}:{lost.line.number}.")
    if tests.wrong:
        cost = _show(result.for_tests * tests.share_caught * tests.cost)
        yield Loss(
            f"Failing on right code, and not passing on yours either: {_name(tests.wrong)}. Each "
            f"such test costs a tenth of what the others earn, up to half. Here that is {cost}."
        )
    if tests.own_only:
        yield Loss(
            f"Passing on your code, but failing on right code: {_name(tests.own_only)}. Such a "
            "test has a check that goes beyond the task or shows a mistake. The whole test is left "
            "out, so it catches no bug." + " That has cost you nothing." * (tests.caught == total)
        )
    if tests.idle:
        yield Loss(f"Skipped, checking nothing, or passing only by luck: {_name(tests.idle)}.")


def _list(missed: list[Bug]) -> Iterator[str]:
    """Yield an item for each rule, which says what the tests do not notice."""
    by_rule = defaultdict(list)
    for bug in missed:
        by_rule[bug.hints[0]].append(bug)
    for rule, bugs in by_rule.items():
        calls = list(dict.fromkeys(as_code(bug.call) for bug in bugs if bug.call))
        faults = [f"a wrong result of {' or '.join(calls)}"] if calls else []
        faults += dict.fromkeys(bug.words for bug in bugs if bug.words)
        told = (bug.hints for bug in bugs if not (bug.call or bug.words))
        sentences = [rule, *(f"{symptom} To catch it: {tip}" for _, symptom, tip in told)]
        sentences += [f"Your tests do not notice {', nor '.join(faults)}."] if faults else []
        yield f"- {' '.join(sentences)}" + f" ({len(bugs)} bugs)" * (len(bugs) > 1)


def _name(tests: tuple[str, ...]) -> str:
    counts = Counter(tests)
    names = [f"{name} ({pluralize(n, 'case')})" if n > 1 else name for name, n in counts.items()]
    return name_a_few(names, MOST_NAMED)


def _show(points: float) -> str:
    return str(round_mark(points))


def _as_prose(reason: str) -> str:
    """What stands in backticks stays code, in which nothing is markup. All else is text."""
    return "\n".join(map(_escape_outside_code, reason.split("\n")))


def _escape_outside_code(line: str) -> str:
    parts = re.split(r"(?<!`)`([^`]+)`(?!`)", remove_control_codes(line))
    return "".join(
        f"`{part}`" if place % 2 else as_text(f".{part}.")[1:-1] for place, part in enumerate(parts)
    )
