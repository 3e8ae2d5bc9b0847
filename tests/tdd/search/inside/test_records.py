import pytest

from bulls_cows.tdd.search.inside.records import Target


@pytest.mark.parametrize(("line", "is_held"), [(2, False), (3, True), (5, True), (6, False)])
def test_a_target_holds_those_that_begin_within_it(line, is_held):
    assert Target("a.py", 3, 5).holds(Target("a.py", line, 9)) is is_held


def test_a_target_holds_none_of_another_file():
    assert not Target("a.py", 3, 5).holds(Target("b.py", 3, 5))
