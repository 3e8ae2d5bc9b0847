import pytest

from bulls_cows.tdd.classroom.allowances import leave_out_scripts
from bulls_cows.tdd.classroom.layout import arrange
from bulls_cows.tdd.running.outcome import SourceLine
from tests.tdd.classroom.exam import ALL_TESTS, MODULE, RIGHT, TEST_FILE, answer, mark

pytestmark = pytest.mark.slow

MENU = "def menu():\n    return input()\n"


def leave_out(marker, code):
    work = arrange({MODULE: code.encode()}, marker.lesson, [marker.lesson])
    importable, firsts = leave_out_scripts(work)
    return importable.files[MODULE].decode().split(), firsts


@pytest.mark.parametrize(
    "script",
    [
        "km = int(input())\nprint(km)",
        "while True:\n    menu()",
        "unittest.main()",
        "sys.exit(0)",
    ],
)
def test_lines_that_run_as_a_program_are_left_out_and_no_others(marker, script):
    kept, firsts = leave_out(marker, f"{MENU}{script}\nMOST = max(1, 2)")

    assert kept == f"{MENU}MOST = max(1, 2)".split()
    assert firsts == [SourceLine(MODULE, 3)]


def test_a_guarded_program_is_no_script(marker):
    assert leave_out(marker, f"{MENU}if __name__ == '__main__':\n    menu()")[1] == []


def test_a_script_costs_no_points_but_the_work_is_not_green(marker):
    tests = ALL_TESTS + "test_night_costs_double()\n"

    result = mark(marker, answer(RIGHT + "print(fare(int(input())))\n", tests))

    assert (result.mark, result.is_green) == (100, False)
    assert [line.file for line in result.scripts] == [MODULE, TEST_FILE]


def test_a_check_beyond_the_task_does_not_void_its_test(marker):
    code = RIGHT.replace("ValueError", "ValueError('walk')") + "fare.unit = 'km'\n"
    tests = ALL_TESTS.replace("ValueError", "ValueError, match='walk'")
    tests = tests.replace("    assert", "    assert fare.unit == 'km'\n    assert")

    result = mark(marker, answer(code, tests))

    assert (result.mark, len(result.tests.own_only)) == (100, 4)
