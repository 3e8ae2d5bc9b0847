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
from bulls_cows.tdd.search.finder import Example, Witness
from bulls_cows.tdd.verdicts.quoting import as_block, as_code

LONGEST_EXAMPLE = 200


def find_known_names(lesson: Lesson) -> set[str]:
    """Return those that a learner has been asked to write, which a bug's name may mention."""
    return {*lesson.public_names, *find_methods(lesson.get_code(), lesson.get_tests())}


def name_mutant(lesson: Lesson, mutant: Mutant) -> str:
    known = find_known_names(lesson)
    return f"{mutant.kind} in {mutant.function}" if mutant.function in known else str(mutant.kind)


def word_bug(
    lesson: Lesson,
    name: str,
    code: Files,
    failure: Failure | None,
    example: Example | None,
    taken: list[str],
) -> Bug:
    """`failure` is that of the teacher's test. `taken` has the names of the earlier bugs."""
    rule = "The task states the rule."
    tip = "Try inputs of more kinds."
    if failure:
        source = lesson.get_tests()[failure.test.file]
        rule = state_rule(source, failure.test)
        test = "\n".join(show_rule_test(source, failure))
        tip = f"This test of the lesson's catches it.\n{as_block(test)}"
    if example and _is_fit_to_show(example, lesson):
        tip = f"Try {as_code(example.call)}. It should {_tell_result(example.yours)}."
    namesakes = sum(other.partition(" (")[0] == name for other in taken)
    number = f" ({namesakes + 1})" if namesakes else ""
    return Bug(name + number, [rule, f"This version has {name}.", tip], code)


def write_steps(witness: Witness, lesson: Lesson) -> str:
    """Return its calls in one line, without what they should give, or "" if that will not do."""
    steps: list[ast.AST] = []
    variables = set()
    for statement in ast.parse("\n".join(witness.body)).body:
        match statement:
            case ast.Assert(ast.Compare(call) | call):
                steps.append(call)
            case ast.With([ast.withitem(ast.Call(args=[error]))], [call]):
                # If the bug raises this very error, it does so in a step before.
                is_too_late = witness.bugged.startswith(f"raises {ast.unparse(error)}(")
                steps += [] if is_too_late and steps else [call]
            case ast.Assign([ast.Name(name)]):
                steps.append(statement)
                variables.add(name)
            case _:
                steps.append(statement)
    line = "; ".join(map(ast.unparse, steps))
    names = {name for step in steps for name in get_used_names(step)} - variables
    is_short = len(line) <= LONGEST_EXAMPLE and "\n" not in line
    return line if is_short and _are_known(names, lesson) else ""


def _is_fit_to_show(example: Example, lesson: Lesson) -> bool:
    """Two errors of one kind would look the same to a learner's test."""
    is_short = len(example.call + example.yours) <= LONGEST_EXAMPLE
    differs = _tell_result(example.yours) != _tell_result(example.bugged or "")
    names = get_used_names(parse(example.call.encode()))
    return is_short and differs and example.yours != "None" and _are_known(names, lesson)


def _are_known(names: set[str], lesson: Lesson) -> bool:
    """A call of the teacher's own helper would mean nothing to a learner."""
    tests = lesson.get_tests().values()
    in_tests = {name for source in tests for name in get_used_names(parse(source))}
    return names <= in_tests and bool(names & lesson.public_names)


def _tell_result(result: str) -> str:
    """The words of an error are the solution's own, so only its kind is told."""
    if result.startswith("raises "):
        return f"raise {as_code(result.removeprefix('raises ').partition('(')[0])}"
    return f"give {as_code(result)}"
