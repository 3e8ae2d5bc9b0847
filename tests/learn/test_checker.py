import pytest

from bulls_cows.learn.checker import Checker, NotMetError
from tests.learn.learner import CODE, COUNTING, NO_BULLS, TESTS, files, model_tests

CALL = 'get_bulls_count("1234", "5678")'
ONE_BULL = 'def test_one():\n    assert get_bulls_count("1234", "1567") == 1\n'


@pytest.fixture
def check(runner):
    def run(stage, contents, step=1):
        checker = Checker(COUNTING, contents, runner)
        try:
            return getattr(checker, f"check_{stage}")(COUNTING.steps[step - 1])
        except NotMetError as error:
            return error.verdict

    return run


def test_red_shows_the_failure_with_its_file_and_line(check):
    verdict = check("red", files(NO_BULLS))
    assert verdict.passed
    assert verdict.details.startswith(f"{TESTS}:3, in test_none\n    assert {CALL} == 0\n")
    assert "AssertionError: assert -1 == 0" in verdict.details


@pytest.mark.parametrize(
    "tests",
    [
        f"class TestBulls:\n    def test_x(self):\n        assert 0 == {CALL}",
        "import pytest\n@pytest.mark.parametrize('guess', ['5678', '4321'])\n"
        "def test_x(guess):\n    assert not get_bulls_count('1234', guess)",
        f"import pytest\n@pytest.fixture\ndef n(): return {CALL}\ndef test_x(n): assert n == 0",
        "import mygame.get_bulls_and_cows_count\n"
        f"def test_x(): assert mygame.get_bulls_and_cows_count.{CALL} == 0",
        "import unittest\nclass Bulls(unittest.TestCase):\n"
        f"    def test_x(self): self.assertEqual({CALL}, 0)",
        ONE_BULL,
        model_tests(),
    ],
    ids=["class", "parametrize", "fixture", "import", "unittest", "step ahead", "all steps"],
)
def test_a_right_test_written_differently_is_red(check, tests):
    assert check("red", files(tests)).message.startswith("Red")


def test_if_the_code_passes_the_new_test_already_it_says_so(check):
    verdict = check("red", files(NO_BULLS, code=5))
    assert verdict.passed
    assert "passes it already" in verdict.message


@pytest.mark.parametrize(
    ("tests", "words"),
    [
        ("", "no test so far"),
        ("def test_x():\n    assert get_bull_count('1', '2') == 0", "does not know this name"),
        (f"def test_x()\n    assert {CALL} == 0", "cannot read this line"),
        (f"def test_x():\nassert {CALL} == 0", "indented wrongly"),
        ("def test_x():\n    assert get_bulls_count(input(), '5678') == 0", "cannot type"),
        (f"def test_x():\n    assert {CALL} == 1", "expects the wrong thing"),
        ("def test_x():\n    assert False", "expects the wrong thing"),
        ("def test_x():\n    assert get_bulls_count(1234, 5678) == 0", "wrong kind"),
        (f"def test_x():\n    assert range({CALL} + 1)[0] == 0", "stops with an error"),
        (f"def test_x():\n    assert {CALL} < 5", "No test needs this step"),
        ("def test_x():\n    assert get_cows_count('1234', '4321') == 4", "a later step"),
        ("def test_x():\n    assert get_cows_count('1234', '1111') == 3", "not on another"),
    ],
)
def test_a_false_red_is_explained(check, tests, words):
    verdict = check("red", files(tests))
    assert not verdict.passed
    assert words in verdict.message
    assert verdict.advice


@pytest.mark.parametrize(
    ("tests", "words"),
    [
        (f"import pytest\n@pytest.mark.skip\n{NO_BULLS}", "skipped"),
        (f"import pytest\npytest.skip(allow_module_level=True)\n{NO_BULLS}", "skipped"),
        ("def test_x():\n    pass", "no assert"),
        (f"def test_x():\n    assert ({CALL}, 0)", "always passes"),
        (NO_BULLS * 2, "two tests"),
        (f"def test_x():\n    assert {CALL} < 5", "No test needs this step"),
    ],
)
def test_a_false_green_is_no_progress(check, tests, words):
    verdict = check("green", files(tests, code=1))
    assert not verdict.passed
    assert words in verdict.message


def test_a_fake_is_green_and_the_next_step_exposes_it(check):
    assert check("green", files(NO_BULLS, code=1)).passed
    verdict = check("green", files(NO_BULLS + ONE_BULL, code=1), step=2)
    assert verdict.message == "This test is right, and your code does not pass it."
    assert CODE in verdict.advice


def test_green_needs_the_lessons_tests_too(check):
    code = "def get_bulls_count(s, g): return int(s[0] == g[0])\nget_cows_count = None"
    verdict = check("green", files(NO_BULLS + ONE_BULL, code), step=2)
    assert "this one of the lesson's" in verdict.message
    assert 'get_bulls_count("1234", "5236") == 2' in verdict.details


@pytest.mark.parametrize(
    ("body", "words"), [("print(0)", "is a return missing"), ("return s[4]", "past the end")]
)
def test_a_slip_in_the_code_is_explained(check, body, words):
    code = f"def get_bulls_count(s, g): {body}\nget_cows_count = None"
    assert words in check("green", files(NO_BULLS, code)).message


def test_a_later_lessons_broken_files_do_not_block_this_one(check):
    broken = {"mygame/game.py": b"def (", "tests/test_game.py": b"def ("}
    assert check("green", files(NO_BULLS, code=1) | broken).passed


def test_a_missing_file_is_named(check):
    assert check("red", COUNTING.get_code(0)).message == f"{TESTS} is missing."
