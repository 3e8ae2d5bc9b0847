"""The planter, turned on the built-in lessons: their check of finished code must catch its bugs."""

import pytest

from bulls_cows.tdd.mutation.baseline import take_baseline
from bulls_cows.tdd.mutation.planter import plant
from bulls_cows.tdd.mutation.selection import try_mutants
from tests.tdd.learn.learner import BASE, COURSE, get_suite

pytestmark = pytest.mark.slow

# A piece of each bugged line that breaks no promise. The search cannot judge these for us,
# since it makes no call that draws at random or takes a prompt.
SWAPPED = "(guess, secret)"  # A score is the same either way round.
WITHIN_THE_PROMISE = {
    "counting": [SWAPPED],
    "validation": ['"[0-9]*"'],  # A blank guess has been dealt with by then.
    "messages": ['+= "All digits must be unique."'],  # The last space is stripped in any case.
    "secret": [  # 999 is too short, and the others have a repeat, so all are drawn again.
        *("randint(1001, 9999)", "randint(1000, 10000)"),
        *("randint(999, 9999)", "randint(1000, 9998)"),
    ],
    "game": [  # The promise does not fix the last letter of these.
        *('"Name?")', '"Take a guess")', '{self.name}!?"'),
        "(guess, self.secret_number)",
    ],
    "properties": [
        "range(2, len(pieces) - 2, 2)",  # The number of pieces is odd, so this is the same range.
        "range(2, len(pieces) - 1, 1)",  # The other pieces are digits, with nothing to take out.
    ],
    "palindrome": ['"?".join', "len(letters) // 1"],  # Both keep the text's symmetry.
    "rescue": [SWAPPED, "zip(guess.strip(), secret)", "for digit in set(secret)"],
    "assignment": [  # The brief says nothing of spaces around an answer, or of QUIT.
        'prompt("Enter guess: ")):',
        'to play again: "), re.IGNORECASE',
        '(typed == "quit"',
        *('last = "!"', '("3 bull", ', '"Numbe")'),  # These tell the same lines apart.
    ],
}


@pytest.mark.parametrize("version", ["get_code", "get_other_code"])
@pytest.mark.parametrize("lesson", COURSE, ids=lambda lesson: lesson.name)
def test_every_planted_bug_that_breaks_the_promise_fails_the_rules(runner, lesson, version):
    code = getattr(lesson, version)()
    rules = get_suite(runner, BASE | code, lesson).trials.of_rules(lesson)
    baseline = take_baseline(rules, lesson.modules, runner)
    bugs = [bug for path in lesson.modules for bug in plant(path, code[path])]

    results = try_mutants(baseline, bugs)
    failures = {
        bug: result.catch for bug, result in results.items() if result.catch or not result.halt
    }

    assert baseline.clean_run.is_clean
    assert any(failures.values())
    passed = [bug for bug in failures if failures[bug] is None]
    allowed = WITHIN_THE_PROMISE.get(lesson.name, [])
    assert [
        bug.edit.new for bug in passed if not any(piece in bug.edit.new for piece in allowed)
    ] == []
