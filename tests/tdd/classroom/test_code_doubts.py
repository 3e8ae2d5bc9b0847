import pytest

from tests.tdd.classroom.exam import ALL_TESTS, MODULE, RIGHT, answer, mark, with_slips

pytestmark = pytest.mark.slow

HARD_CODED = """def fare(km, night=False):
    if km == 0:
        raise ValueError
    return {1: 4, 2: 10}.get(km, 50) - (2 < km < 90)
"""
CLOSES_THE_OUTPUT = "import io, sys\nsys.stdout = io.TextIOWrapper(sys.stdout.buffer)\n"


@pytest.mark.parametrize(
    "code",
    [
        RIGHT,
        with_slips("night"),
        with_slips("night", "most", "none"),
        "def fare(km, night=False):\n    return 4\n",
        "# I ran out of time.\n",
    ],
    ids=["right", "one slip", "three slips", "a stub", "no function"],
)
def test_points_that_are_lost_for_a_plain_cause_leave_the_mark_sure(marker, code):
    assert mark(marker, answer(code)).doubt == ""


@pytest.mark.parametrize(
    ("code", "words", "line"),
    [
        (RIGHT.replace("night:", "night"), "cannot be imported (SyntaxError)", 5),
        (RIGHT + "print(fare(0))\n", "cannot be imported (ValueError)", 8),
        (RIGHT + "print(fare(int(input())))\n", "cannot be imported", 8),
        (CLOSES_THE_OUTPUT + RIGHT, "broke the run", 3),
        (RIGHT.replace("return min", "min"), "3 rules fail in the same way", 1),
        (RIGHT.replace("3 + km", "3 + kms"), "3 rules fail in the same way", 4),
        (RIGHT.replace("def fare", "def get_fare"), "fare is missing, and get_fare may be", 1),
        (HARD_CODED, "differs from the solution on most other calls", 1),
    ],
)
def test_any_other_cause_puts_it_in_doubt_and_says_where_to_look(marker, code, words, line):
    result = mark(marker, answer(code))

    assert result.mark is not None
    assert words in result.doubt
    assert f"See {MODULE}:{line}." in result.doubt


def test_the_line_to_look_at_is_in_the_file_as_the_pupil_named_it(marker):
    texts = {"taxi.py": RIGHT + "(", "test_it.py": ALL_TESTS.replace("mygame.fare", "taxi")}

    assert "See taxi.py:8." in mark(marker, texts).doubt


def test_two_files_that_may_be_meant_put_the_mark_in_doubt(marker):
    result = mark(marker, {"a.py": RIGHT, "b.py": with_slips("day")})

    assert (result.mark, result.doubt[:32]) == (50, "b.py also has the lesson's code,")


@pytest.mark.parametrize(("code", "is_sure"), [(RIGHT, True), (with_slips("night"), False)])
def test_a_second_version_beside_the_module_matters_only_if_points_are_lost(marker, code, is_sure):
    result = mark(marker, answer(code) | {"fare_final.py": RIGHT + "# Done.\n"})

    assert (result.doubt == "") is is_sure
