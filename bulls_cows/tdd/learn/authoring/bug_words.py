"""Name a planted bug, and word its three hints. None of them quotes the solution."""

import ast

from bulls_cows.tdd.learn.course.bugs import Bug
from bulls_cows.tdd.learn.course.interface import find_methods
from bulls_cows.tdd.learn.course.lesson import Lesson
from bulls_cows.tdd.learn.explaining.rules import show_rule_test, state_rule
from bulls_cows.tdd.mutation.planter import Mutant
from bulls_cows.tdd.running.job import Files
from bulls_cows.tdd.running.outcome import Failure
from bulls_cows.tdd.running.source import get_used_names, parse
from bulls_cows.tdd.search.finder import Example
from bulls_cows.tdd.verdicts.quoting import as_block, as_code

LONGEST_EXAMPLE = 200


def name_mutant(lesson: Lesson, mutant: Mutant) -> str:
    known = {*lesson.public_names, *find_methods(lesson.get_code(), lesson.get_tests())}
    return f"{mutant.kind} in {mutant.function}" if mutant.function in known else str(mutant.kind)


def word_bug(
    lesson: Lesson,
    name: str,
    code: Files,
    failure: Failure | None,
    example: Example | None,
    taken: list[str],
    *,
    is_telling: bool = False,
) -> Bug:
    """`failure` is that of the teacher's test. `taken` has the names of the earlier bugs.

    A name `is_telling` if it says on which inputs the bug goes wrong.
    """
    rule = "The task states the rule."
    tip = "Try inputs of more kinds."
    call = ""
    if failure:
        source = lesson.get_tests()[failure.test.file]
        rule = state_rule(source, failure.test)
        test = "\n".join(show_rule_test(source, failure))
        call = _find_failing_call(source, failure)
        tip = f"This test of the lesson's catches it.\n{as_block(test)}"
    if example and _is_fit_to_show(example, lesson):
        tip = f"Try {as_code(example.call)}. It should {_tell_result(example.yours)}."
        call = example.call
    namesakes = sum(other.partition(" (")[0] == name for other in taken)
    number = f" ({namesakes + 1})" if namesakes else ""
    hints = [rule, f"This version has {name}.", tip]
    if call and not is_telling:
        return Bug(name + number, hints, code, call=call)
    return Bug(name + number, hints, code, words=name)


def _find_failing_call(source: bytes, failure: Failure) -> str:
    """Return the call that the teacher's test was checking, without the value that it expects."""
    numbers = [line.number for line in failure.lines if line.file == failure.test.file]
    for node in ast.walk(parse(source)):
        match node:
            case (
                ast.Assert(ast.Compare(checked) | ast.UnaryOp(operand=checked))
                | ast.Assert(checked)
                | ast.With(body=[*_, ast.Expr(checked)])
                | ast.Expr(checked)
            ) if node.lineno in numbers[:1]:
                case = failure.test.name.removeprefix(failure.test.without_case)
                return f"{ast.unparse(checked)}  # {case}" if case else ast.unparse(checked)
    return ""


def _is_fit_to_show(example: Example, lesson: Lesson) -> bool:
    """A call of the teacher's own helper would mean nothing to a learner."""
    tests = lesson.get_tests().values()
    in_tests = {name for source in tests for name in get_used_names(parse(source))}
    in_call = get_used_names(parse(example.call.encode()))
    is_short = len(example.call + example.yours) <= LONGEST_EXAMPLE
    return (
        is_short
        and example.yours != "None"
        and in_call <= in_tests
        and bool(in_call & lesson.public_names)
    )


def _tell_result(result: str) -> str:
    """The words of an error are the solution's own, so only its kind is told."""
    if result.startswith("raises "):
        return f"raise {as_code(result.removeprefix('raises ').partition('(')[0])}"
    return f"give {as_code(result)}"
