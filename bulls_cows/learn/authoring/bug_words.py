"""Name a planted bug, and word its three hints. None of them quotes the solution."""

from bulls_cows.learn.course.bugs import Bug
from bulls_cows.learn.course.interface import find_methods
from bulls_cows.learn.course.lesson import Lesson
from bulls_cows.learn.explaining.rules import show_rule_test, state_rule
from bulls_cows.mutation.inside.records import Example
from bulls_cows.mutation.planter import Mutant
from bulls_cows.running.outcome import Failure
from bulls_cows.running.source import get_used_names, parse
from bulls_cows.verdicts.quoting import as_block, as_code

LONGEST_EXAMPLE = 200


def word_bug(
    lesson: Lesson, bug: Mutant, failure: Failure, example: Example | None, taken: list[str]
) -> Bug:
    """`failure` is that of the teacher's test. `taken` has the names of the earlier bugs."""
    source = lesson.get_tests()[failure.test.file]
    known = {*lesson.public_names, *find_methods(lesson.get_code(), lesson.get_tests())}
    name = f"{bug.kind} in {bug.function}" if bug.function in known else str(bug.kind)
    rule = state_rule(source, failure.test)
    symptom = f"This version has {name}."
    if example and _is_fit_to_show(example, lesson):
        tip = f"Try {as_code(example.call)}. It should {_tell_result(example.yours)}."
    else:
        test = "\n".join(show_rule_test(source, failure))
        tip = f"This test of the lesson's catches it.\n{as_block(test)}"
    namesakes = sum(other.partition(" (")[0] == name for other in taken)
    if namesakes:
        name += f" ({namesakes + 1})"
    code = lesson.get_code()
    return Bug(
        name, [rule, symptom, tip], code | {bug.edit.file: bug.edit.apply(code[bug.edit.file])}
    )


def _is_fit_to_show(example: Example, lesson: Lesson) -> bool:
    """A call of the teacher's own helper would mean nothing to a learner."""
    tests = lesson.get_tests().values()
    in_tests = {name for source in tests for name in get_used_names(parse(source))}
    in_call = get_used_names(parse(example.call.encode()))
    is_short = len(example.call + example.yours) <= LONGEST_EXAMPLE
    return is_short and in_call <= in_tests and bool(in_call & lesson.public_names)


def _tell_result(result: str) -> str:
    """The words of an error are the solution's own, so only its kind is told."""
    if result.startswith("raises "):
        return f"raise {as_code(result.removeprefix('raises ').partition('(')[0])}"
    return f"give {as_code(result)}"
