import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from bulls_cows.tdd.classroom.differences import Difference, group, write_test
from bulls_cows.tdd.classroom.marking import Marker
from tests.tdd.classroom.exam import CAPS_TOO_SOON, RIGHT, answer, mark
from tests.tdd.learn.three_files import ADULT, load_lesson

LIAR = "class Any({}):\n    def __eq__(self, other):\n        return True\n"
SPY = """import inspect
def fare(km, night=False):
    return honest(km, night) if inspect.currentframe().f_back.f_code.co_name[:4] == 'test' else 7
"""


def load(code):
    names = {}
    exec(code, names)
    return names


def tell(call, code):
    try:
        return repr(eval(call, load(code)))
    except ValueError:
        return "raises ValueError"


@pytest.mark.slow
def test_code_that_is_right_has_no_difference(marker):
    assert mark(marker, answer(RIGHT.replace("3 + km", "km + 3.0"))).differences == []


@pytest.mark.slow
def test_a_difference_moves_no_mark_and_its_test_tells_the_two_apart(marker):
    result = mark(marker, answer(CAPS_TOO_SOON))
    test = write_test(result.differences[0].question).replace("from mygame.fare import fare", "")
    run_it = f"{test}\n[value() for name, value in list(vars().items()) if name[:5] == 'test_']"

    assert result.mark == 100
    load(RIGHT + run_it)
    with pytest.raises(AssertionError):
        load(CAPS_TOO_SOON + run_it)


@pytest.mark.slow
@settings(max_examples=12, deadline=None)
@given(
    condition=st.sampled_from(
        ["km < 0", "2 < km < 10", "night and km > 30", "km > 90", "night and km == 1"]
    ),
    outcome=st.sampled_from(["return 1", "return None", "return str(km)"]),
)
def test_the_teacher_sees_what_their_tests_missed_and_it_is_true(marker, condition, outcome):
    code = RIGHT.replace("    if km <=", f"    if {condition}:\n        {outcome}\n    if km <=")

    result = mark(marker, answer(code))

    assert result.mark == 100
    assert result.differences
    for one in (one for one in result.differences if "\n" not in one.call and ";" not in one.call):
        assert (one.solution, one.pupil) == (tell(one.call, RIGHT), tell(one.call, code))


@pytest.mark.slow
@pytest.mark.parametrize("base", ["", pytest.param("int", marks=pytest.mark.slow)])
def test_an_object_that_equals_anything_gets_no_mark(marker, base):
    result = mark(marker, answer(LIAR.format(base) + RIGHT.replace("min(price, 50)", "Any()")))

    assert (result.mark, result.is_green) == (None, False)
    assert "equals anything" in result.obstacle


@pytest.mark.slow
def test_code_that_is_right_only_within_a_test_gets_no_mark(marker):
    result = mark(marker, answer(RIGHT.replace("def fare", "def honest") + SPY))
    assert "passes the tests, yet outside them fare(1) gives 7" in result.obstacle


@pytest.mark.slow
def test_a_value_that_the_teachers_tests_leave_open_costs_no_mark(runner, tmp_path):
    marker = Marker(load_lesson(tmp_path, ADULT, runner), runner)

    result = mark(marker, {"adult.py": "def is_adult(age):\n    return 'yes' * (age > 17)"})

    assert (result.mark, result.differences[0].solution) in [(50, "True"), (50, "False")]


def test_each_pupil_is_in_the_group_of_their_most_ordinary_call():
    ranks = {"Al": [1, 5], "Bo": [5], "Cy": [5, 9], "Di": []}
    found = {name: [Difference(None, "", "", rank) for rank in ranks[name]] for name in ranks}
    assert [list(members) for members in group(found)] == [["Bo", "Cy"], ["Al"]]
