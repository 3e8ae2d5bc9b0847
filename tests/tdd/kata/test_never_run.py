from bulls_cows.tdd.kata.never_run import find_unreached
from bulls_cows.tdd.kata.scope import Scope
from tests.tdd.mutation.experiments import begin


def test_a_line_that_no_test_runs_is_found():
    [stretch] = find_unreached(begin(), [Scope("a.py")], {})

    assert (stretch.first_line, stretch.last_line) == (5, 5)


def test_only_the_named_part_of_a_file_counts():
    assert find_unreached(begin(), [Scope("a.py", range(2, 4))], {}) == []
