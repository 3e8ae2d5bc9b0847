from bulls_cows.learn.authoring.bug_choice import choose_bugs
from bulls_cows.mutation.mistakes.change import Mistake
from bulls_cows.mutation.planter import plant

LONG = b"def long(n):\n" + b"    n = n * 2 + 3 - 4\n" * 9 + b"    return n\n"
SHORT = b"def short(n):\n    return str(n)\n"
CANDIDATES = plant("mygame/a.py", LONG + SHORT)


def test_ten_are_spread_over_the_functions_and_their_statements():
    chosen = choose_bugs(CANDIDATES, lambda bug: True)
    assert [bug.line for bug in chosen] == [2, 3, 4, 5, 6, 7, 8, 9, 10, 13]


def test_they_are_of_more_than_one_kind():
    chosen = choose_bugs(plant("mygame/a.py", LONG), lambda bug: True)
    assert {bug.kind for bug in chosen} == {Mistake.OPERATOR, Mistake.NUMBER}


def test_only_those_that_are_caught_are_chosen():
    chosen = choose_bugs(CANDIDATES, lambda bug: bug.line == 3)
    assert chosen == [bug for bug in CANDIDATES if bug.line == 3]


def test_no_more_are_tried_than_are_needed():
    tried = []
    choose_bugs(CANDIDATES, lambda bug: tried.append(bug) is None)
    assert len(tried) == 10
