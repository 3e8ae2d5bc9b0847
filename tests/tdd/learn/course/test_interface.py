import pytest

from bulls_cows.tdd.learn.course.interface import find_interface, find_methods

CODE = {
    "mygame/leap.py": b"DAYS = 365\ndef is_leap(year): ...\ndef divides(a, b): ...",
    "mygame/helpers.py": b"def check(year): ...",
    "mygame/years.txt": b"is_leap = 1",
}


@pytest.mark.parametrize(
    "test",
    [
        b"from mygame.leap import is_leap",
        b"from mygame.leap import is_leap as leaps",
        b"from mygame.leap import *\nis_leap(4)",
        b"from mygame import leap\nleap.is_leap(4)",
        b"import mygame.leap\nmygame.leap.is_leap(4)",
        b"import mygame.leap as years\nyears.is_leap(4)",
    ],
)
def test_a_name_is_found_however_it_is_imported(test):
    assert find_interface(CODE, {"tests/test_a.py": test}) == {"mygame/leap.py": ["is_leap"]}


def test_a_word_that_only_happens_to_name_a_helper_is_not_asked_for():
    test = b"from mygame.leap import DAYS\ndivides = 1\ncalendar.check(divides)"
    assert find_interface(CODE, {"tests/test_a.py": test}) == {"mygame/leap.py": ["DAYS"]}


def test_only_the_methods_that_the_tests_call_are_asked_for():
    code = {"mygame/bank.py": b"class Bank:\n def pay(self): ...\n def audit(self): ..."}
    assert find_methods(code, {"tests/test_a.py": b"Bank().pay()"}) == ["pay"]
