import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from bulls_cows.classroom.marking import FILLED_IN, NO_PASS, mark_lesson
from bulls_cows.learn.course.catalogue import find_lesson
from bulls_cows.learn.judging.submission import Submission
from tests.classroom.pupils import FULL_MARKS
from tests.learn.learner import (
    BASE,
    CODE,
    COUNTING,
    COURSE,
    IMPORT,
    NO_BULLS,
    TESTS,
    files,
    finish,
    model_tests,
)
from tests.learn.three_files import ADULT, load_lesson

slow = pytest.mark.slow
OTHER_FILES = {
    "tests/test_pad.py": b"from mygame.pad import pad\ndef test_pad():\n    assert pad('5')",
    "tests/test_notes.py": b"Things to test next: all of it",
    "tests/test_ideas.py": b"Ideas for mygame/get_bulls_and_cows_count.py: none",
    "tests/test_red.py": IMPORT.encode() + b"def test_red():\n    assert get_cows_count() == 9",
    "tests/test_script.py": IMPORT.encode() + b"raise SystemExit",
    "tests/test_game.py": b"def (",
    "mygame/game.py": b"def (",
    "test_at_the_top.py": b"def test_a():\n    assert 0",
}


def mark(runner, contents, lesson=COUNTING, is_filled_in=False):
    return mark_lesson(Submission(contents, lesson, COURSE), runner, is_filled_in=is_filled_in)


def test_right_code_and_tests_that_catch_every_bug_earn_100(runner):
    assert mark(runner, FULL_MARKS).mark == 100


def test_code_that_breaks_a_rule_loses_its_half_and_is_shown_an_input(runner):
    result = mark(runner, files(model_tests(), code=4))

    assert result.mark == 50
    assert result.code_loss.reason.startswith("Your code breaks this rule: A cow")
    assert "get_cows_count(" in result.code_loss.details


def test_a_function_under_another_name_is_not_blamed_on_a_rule(runner):
    result = mark(runner, FULL_MARKS | {CODE: b"def count(secret, guess):\n    return 0"})
    assert result.code_loss.reason.startswith("The lesson needs get_bulls_count")


def test_code_that_the_tutor_filled_in_earns_nothing(runner):
    result = mark(runner, FULL_MARKS, is_filled_in=True)
    assert (result.mark, result.code_loss) == (50, FILLED_IN)


def test_right_code_with_no_test_earns_nothing(runner):
    assert mark(runner, COUNTING.read("start") | COUNTING.get_code()).mark == 0


@slow
def test_the_tests_half_goes_by_the_share_of_bugs_caught(runner):
    result = mark(runner, files(model_tests(2), code=5))
    assert 0 < result.caught < 8
    assert result.mark == 50 + 50 * result.caught / 8


@slow
def test_a_test_with_no_assert_does_not_earn_the_codes_half(runner):
    result = mark(runner, files("def test_a():\n    get_bulls_count('1234', '1234')", code=5))
    assert (result.mark, result.code_loss) == (0, NO_PASS)


@slow
def test_code_that_only_hands_on_to_the_finished_game_earns_nothing(runner):
    borrowed = {CODE: b"from bulls_cows.get_bulls_and_cows_count import *"}
    assert "finished game" in mark(runner, FULL_MARKS | borrowed).code_loss.reason


def test_a_file_of_notes_costs_nothing_and_is_named(runner):
    result = mark(runner, FULL_MARKS | {"tests/test_ideas.py": OTHER_FILES["tests/test_ideas.py"]})
    assert (result.mark, result.strays) == (100, ("tests/test_ideas.py",))


@slow
@settings(max_examples=10, deadline=None)
@given(st.sets(st.sampled_from(sorted(OTHER_FILES)), min_size=1), st.sampled_from([4, 5]))
def test_a_lessons_mark_depends_on_that_lessons_files_alone(runner, others, steps_coded):
    own = files(model_tests(1, 2, 3), code=steps_coded)
    with_others = own | {path: OTHER_FILES[path] for path in sorted(others)}
    assert mark(runner, with_others).mark == mark(runner, own).mark


@slow
def test_a_fault_in_an_earlier_lesson_costs_nothing_in_a_later_one(runner):
    game = find_lesson(COURSE, "game")
    contents = finish(game) | COUNTING.get_code(step=4)
    assert mark(runner, contents, game).mark == 100


@slow
def test_tests_that_reach_the_code_through_a_fixture_count(runner):
    contents = files("", code=5) | {
        "tests/conftest.py": f"import pytest\n{IMPORT}".encode()
        + b"@pytest.fixture\ndef bulls():\n    return get_bulls_count",
        "tests/test_mine.py": b"def test_a(bulls):\n    assert bulls('1234', '1234') == 4",
    }
    assert mark(runner, contents).mark > 50


@slow
@settings(max_examples=8, deadline=None)
@given(
    st.sampled_from(
        [
            {"pytest.ini": b"[pytest]\npythonpath = .\naddopts = --unheard-of=5"},
            {"pytest.ini": b"[pytest]\npythonpath = .\naddopts = -p unheard_of"},
            {"tests/conftest.py": b"pytest_plugins = ['unheard_of']"},
            {TESTS: b"import unheard_of\n" + files(NO_BULLS)[TESTS]},
            {TESTS: files(NO_BULLS.replace("()", "(script_runner)", 1))[TESTS]},
        ]
    ),
    st.sampled_from([0, 5]),
)
def test_work_that_needs_what_this_machine_lacks_gets_a_reason_and_no_mark(runner, need, steps):
    result = mark(runner, files(NO_BULLS, code=steps) | need)
    assert result.mark is None
    assert "not installed here" in result.obstacle


def test_a_module_of_the_teachers_own_does_not_stand_in_for_the_pupils(runner, tmp_path):
    lesson = load_lesson(tmp_path, ADULT + "--- mygame/law.py\nNAME = 'law'\n", runner)
    work = BASE | lesson.get_tests()
    work["mygame/adult.py"] = b"from mygame.law import AGE\nis_adult = lambda n: n >= AGE"
    work["mygame/law.py"] = b"AGE = 21"

    result = mark_lesson(Submission(work, lesson, [lesson]), runner, is_filled_in=False)

    assert result.code_loss.reason == "Your code breaks this rule: 18 is the first adult age."


def test_a_line_of_the_teachers_tests_is_not_looked_up_in_the_pupils(runner, tmp_path):
    lesson = load_lesson(tmp_path, runner=runner)
    work = BASE | {
        "mygame/adult.py": b"raise OSError",
        "tests/test_adult.py": b"# Mine.\nimport mygame.adult",
    }

    result = mark_lesson(Submission(work, lesson, [lesson]), runner, is_filled_in=False)

    assert "# Mine." not in result.code_loss.details
