import pytest

from bulls_cows.tdd.learn.course.catalogue import find_lesson
from bulls_cows.tdd.learn.course.position import Position, Stage
from bulls_cows.tdd.learn.judging.judge import find_position
from tests.tdd.learn.learner import (
    CODE,
    COUNTING,
    COURSE,
    NO_BULLS,
    ONE_BULL,
    TESTS,
    files,
    finish,
    get_suite,
    judge,
    model_tests,
)

slow = pytest.mark.slow
CALL = 'get_bulls_count("1234", "5678")'


@slow
def test_red_shows_the_failure_with_its_file_and_line(runner):
    verdict = judge(runner, "red", files(NO_BULLS))
    assert verdict.passed
    assert verdict.details.startswith(f"{TESTS}:3, in test_none\n    assert {CALL} == 0\n")
    assert "AssertionError: assert -1 == 0" in verdict.details


RIGHT_TESTS = {
    "class": f"""
        class TestBulls:
            def test_x(self):
                assert 0 == {CALL}
    """,
    "cases": """
        import pytest
        @pytest.mark.parametrize("guess", ["5678", "4321"])
        def test_x(guess):
            assert not get_bulls_count("1234", guess)
    """,
    "fixture": f"""
        import pytest
        @pytest.fixture
        def bulls():
            return {CALL}
        def test_x(bulls):
            assert bulls == 0
    """,
    "import": f"""
        import mygame.get_bulls_and_cows_count
        def test_x():
            assert mygame.get_bulls_and_cows_count.{CALL} == 0
    """,
    "unittest": f"""
        import unittest
        class Bulls(unittest.TestCase):
            def test_x(self):
                self.assertEqual({CALL}, 0)
    """,
    "exception": f"""
        def test_x():
            assert range({CALL} + 1)[0] == 0
    """,
    "step ahead": ONE_BULL,
    "all steps": model_tests(),
}


@slow
@pytest.mark.parametrize("style", RIGHT_TESTS)
def test_a_right_test_written_differently_is_red(runner, style):
    verdict = judge(runner, "red", files(RIGHT_TESTS[style]))
    assert verdict.message.startswith("Red")


@slow
def test_an_exception_from_the_learners_code_is_red(runner):
    code = """
        def get_bulls_count(secret, guess):
            raise NotImplementedError
        get_cows_count = None
    """

    verdict = judge(runner, "red", files(NO_BULLS, code))

    assert verdict.message.startswith("Red")
    assert "NotImplementedError" in verdict.details


@slow
def test_if_the_code_passes_the_new_test_already_it_says_so(runner):
    verdict = judge(runner, "red", files(NO_BULLS, code=5))
    assert verdict.passed
    assert "passes it already" in verdict.message


@slow
@pytest.mark.parametrize(
    ("tests", "words"),
    [
        ("", "no test so far"),
        ("def test_x():\n    assert get_bull_count('1', '2') == 0", "does not know this name"),
        (f"def test_x()\n    assert {CALL} == 0", "cannot read this line"),
        (f"def test_x():\nassert {CALL} == 0", "indented wrongly"),
        ("def test_x():\n    assert get_bulls_count(input(), '5678') == 0", "cannot type"),
        (f"def test_x():\n    assert {CALL} == 1", "fails on the lesson's own solution"),
        ("def test_x():\n    assert False", "fails on the lesson's own solution"),
        (
            "def test_x():\n    assert get_bulls_count(1234, 5678) == 0",
            "raises an error when it gets the test's arguments",
        ),
        (f"def test_x():\n    assert {CALL} == 0, mesage", "stops with an error"),
        (f"N = 1 / ({CALL} + 1)\ndef test_x():\n    assert N == 1", "cannot load"),
        (f"def test_x():\n    assert {CALL} < 5", "no test for this step's rule"),
        (
            "def test_x():\n    assert get_cows_count('1234', '4321') == 4",
            "is not enough to pass it",
        ),
        ("def test_x():\n    assert get_cows_count('1234', '1111') == 3", "not on another"),
    ],
)
def test_a_false_red_is_explained(runner, tests, words):
    verdict = judge(runner, "red", files(tests))
    assert not verdict.passed
    assert words in verdict.message
    assert verdict.advice


@slow
@pytest.mark.parametrize(
    ("tests", "words"),
    [
        (f"import pytest\n@pytest.mark.skip\n{NO_BULLS}", "Skipped"),
        (f"import pytest\npytest.skip(allow_module_level=True)\n{NO_BULLS}", "Skipped"),
        ("def test_x():\n    pass", "no assert"),
        (f"def test_x():\n    {CALL}", "no assert"),
        (f"def test_x():\n    assert ({CALL}, 0)", "always passes"),
        (NO_BULLS * 2, "two tests"),
        (f"def test_x():\n    assert {CALL} < 5", "no test for this step's rule"),
    ],
)
def test_a_false_green_is_no_progress(runner, tests, words):
    verdict = judge(runner, "green", files(tests, code=1))
    assert not verdict.passed
    assert words in verdict.message


@slow
def test_a_fake_is_green_and_the_next_step_exposes_it(runner):
    assert judge(runner, "green", files(NO_BULLS, code=1)).passed
    verdict = judge(runner, "green", files(NO_BULLS + ONE_BULL, code=1), step=2)
    assert verdict.message == "This test passes on the lesson's code, but not on yours."
    assert CODE in verdict.advice


@slow
def test_green_needs_the_lessons_tests_too(runner):
    code = """
        def get_bulls_count(secret, guess):
            return int(secret[0] == guess[0])
        get_cows_count = None
    """

    verdict = judge(runner, "green", files(NO_BULLS + ONE_BULL, code), step=2)

    assert "which is the lesson's own" in verdict.message
    assert 'get_bulls_count("1234", "5236") == 2' in verdict.details


@slow
def test_a_later_lessons_broken_files_do_not_block_this_one(runner):
    broken = {"mygame/game.py": b"def (", "tests/test_game.py": b"def ("}
    assert judge(runner, "green", files(NO_BULLS, code=1) | broken).passed


@slow
def test_a_missing_file_is_named(runner):
    contents = files(NO_BULLS)
    del contents[CODE]
    assert judge(runner, "red", contents).message == f"{CODE} is missing."


@slow
def test_a_test_counts_in_a_file_of_another_name(runner):
    contents = files(NO_BULLS)
    contents["tests/test_mine.py"] = contents.pop(TESTS)

    verdict = judge(runner, "red", contents)

    assert verdict.passed
    assert "Plain pytest will find" not in verdict.message


@slow
def test_a_test_in_a_file_that_plain_pytest_would_miss_counts_with_a_remark(runner):
    contents = files(NO_BULLS)
    contents["tests/bulls/my [1].py"] = contents.pop(TESTS)

    verdict = judge(runner, "red", contents)

    assert verdict.passed
    assert "Plain pytest will find" in verdict.message


@slow
def test_a_test_saved_elsewhere_is_pointed_out(runner):
    stray = {"test_mine.py": files(NO_BULLS)[TESTS]}

    verdict = judge(runner, "red", files(tests="") | stray)

    assert not verdict.passed
    assert "move those in test_mine.py" in verdict.message


@slow
def test_a_skipped_test_beside_a_good_one_is_only_a_remark(runner):
    tests = f"import pytest\n{NO_BULLS}@pytest.mark.skip\n{ONE_BULL}"
    verdict = judge(runner, "green", files(tests, code=1))
    assert verdict.passed
    assert "not counted: test_one" in verdict.message


@slow
def test_right_code_is_not_blamed_for_what_another_test_left(runner):
    code = """
        import math
        def get_bulls_count(secret, guess):
            return math.floor(0.5)
        get_cows_count = None
    """
    tests = f"""
        import math
        def test_stub():
            math.floor = abs
            assert math
        def test_none():
            assert {CALL} == 0
    """

    verdict = judge(runner, "green", files(tests, code))

    assert not verdict.passed
    assert "passes alone" in verdict.message


@slow
def test_a_finished_lesson_that_has_been_broken_is_not_green(runner):
    first = COURSE[0]
    contents = finish(first) | first.read("start", "mygame") | files(NO_BULLS, code=1)
    verdict = judge(runner, "green", contents, finished=[first])
    assert not verdict.passed
    assert first.test_files[0] in verdict.message


@slow
def test_at_the_end_every_finished_lesson_must_still_keep_its_rules(runner):
    first = COURSE[0]
    contents = finish(COUNTING) | first.read("start")
    verdict = judge(runner, "done", contents, step=5, finished=[first, COUNTING])
    assert "breaks a rule of the lesson leading-zero" in verdict.message


@slow
def test_an_exercise_beyond_the_game_lesson_costs_nothing(runner):
    game = find_lesson(COURSE, "game")
    contents = finish(game)
    contents["mygame/game.py"] += b"""
Plain = Game
class Game(Plain):
    def play(self):
        ask = self.prompt
        def prompt(question):
            if (typed := ask(question)) == "quit":
                raise StopIteration
            return typed
        self.prompt = prompt
        try:
            super().play()
        except StopIteration:
            self.output(self.secret_number)
"""
    contents["tests/test_game.py"] += b"""
def test_quit():
    said = []
    Game(ScriptedPrompt("Jane", "quit"), said.append, secret_number="4271").play()
    assert said == ["4271"]
"""
    verdict = judge(runner, "hunt", contents, step=len(game.steps), lesson=game)
    assert verdict.passed
    assert "left out test_quit" in verdict.message


@slow
@pytest.mark.parametrize(
    ("steps_tested", "steps_coded", "position"),
    [
        ((1, 2), 1, Position(2, Stage.GREEN)),
        ((1, 2), 2, Position(3, Stage.RED)),
        ((1, 2, 3, 4, 5), 5, Position(5, Stage.HUNT)),
        ((1, 2, 3, 4, 5, "hunt"), 5, Position(5, Stage.DONE)),
    ],
)
def test_the_position_is_found_from_the_files(runner, steps_tested, steps_coded, position):
    suite = get_suite(runner, files(model_tests(*steps_tested), code=steps_coded))
    assert find_position(suite) == position


@slow
def test_where_a_property_is_asked_for_an_example_will_not_do(runner):
    lesson = find_lesson(COURSE, "properties")
    contents = finish(COUNTING) | lesson.read("start")
    contents[lesson.test_files[0]] += b"def test_zero(): assert normalize_guess('01') == '01'"
    verdict = judge(runner, "red", contents, lesson=lesson)
    assert not verdict.passed
    assert "asks for a property" in verdict.message


@slow
def test_a_test_that_is_written_early_and_fails_makes_the_light_red(runner):
    early = model_tests(1, 2, 4, 5)

    verdict = judge(runner, "red", files(early, code=4), step=4)

    assert verdict.light == "red"
    assert "test_a_bull_is_not_also_a_cow fails on your code" in verdict.message
    assert "the code that this step describes is not enough" in verdict.message
    assert "assert 3 == 2" in verdict.details


@slow
def test_a_string_in_place_of_a_list_is_the_tests_mistake_and_not_the_codes(runner):
    lesson = find_lesson(COURSE, "messages")
    test = """
from mygame.get_formatted_errors_message import get_formatted_errors_message
def test_size():
    assert get_formatted_errors_message("size") == "Must have 4 digits."
"""
    contents = finish(*COURSE[:3]) | lesson.read("start")
    contents["tests/test_get_formatted_errors_message.py"] = test.encode()

    verdict = judge(runner, "red", contents, step=5, lesson=lesson)

    assert not verdict.passed
    assert verdict.advice.startswith("Fix the test")
