import re

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from bulls_cows.tdd.classroom.code_mark import FILLED_IN
from bulls_cows.tdd.classroom.layout import arrange
from bulls_cows.tdd.classroom.marking import Marker
from bulls_cows.tdd.learn.course.catalogue import find_lesson
from tests.tdd.classroom import exam
from tests.tdd.classroom.pupils import FULL_MARKS
from tests.tdd.learn.learner import (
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
from tests.tdd.learn.three_files import ADULT, load_lesson

slow = pytest.mark.slow
OTHER_FILES = {
    "tests/test_pad.py": b"from mygame.pad import pad\ndef test_pad():\n    assert pad('5')",
    "tests/test_notes.py": b"Things to test next: all of it",
    "tests/test_ideas.py": b"Ideas for mygame/get_bulls_and_cows_count.py: none",
    "tests/test_red.py": b"from mygame.game import Game\ndef test_red():\n    assert 0",
    "tests/test_script.py": IMPORT.encode() + b"raise SystemExit",
    "tests/test_game.py": b"def (",
    "mygame/game.py": b"def (",
    "test_at_the_top.py": b"def test_a():\n    assert 0",
}


def mark(runner, contents, lesson=COUNTING, is_filled_in=False, course=COURSE):
    work = arrange(contents, lesson, course)
    return Marker(lesson, runner).mark(work, is_filled_in=is_filled_in)


@slow
def test_right_code_and_tests_that_catch_every_bug_earn_100(runner):
    assert mark(runner, FULL_MARKS).mark == 100


@slow
def test_code_loses_the_share_of_the_rule_that_it_breaks_and_is_shown_an_input(runner):
    result = mark(runner, files(model_tests(), code=4))

    [loss] = result.code.losses
    assert result.mark == 75
    assert loss.reason.startswith("Your code fails the test of this rule: A cow")
    assert "get_cows_count(" in loss.details


@slow
def test_a_function_under_another_name_is_not_blamed_on_a_rule(runner):
    result = mark(runner, FULL_MARKS | {CODE: b"def count(secret, guess):\n    return 0"})
    assert [loss.reason[:21] for loss in result.code.losses] == ["The lesson needs get_"] * 2


@slow
def test_code_that_the_tutor_filled_in_earns_nothing(runner):
    result = mark(runner, FULL_MARKS, is_filled_in=True)
    assert (result.mark, result.code.losses) == (50, (FILLED_IN,))


@slow
def test_right_code_with_no_test_earns_the_codes_part(runner):
    assert mark(runner, COUNTING.read("start") | COUNTING.get_code()).mark == 50


@pytest.mark.parametrize("lesson", COURSE, ids=lambda lesson: lesson.name)
def test_what_a_lesson_hands_out_earns_nothing_and_takes_no_run(lesson):
    assert mark(None, BASE | lesson.read("start"), lesson).mark == 0


@slow
@pytest.mark.parametrize("lesson", COURSE, ids=lambda lesson: lesson.name)
def test_a_comment_added_to_what_was_handed_out_earns_nothing(runner, lesson):
    contents = BASE | lesson.get_code(0) | lesson.read("start")
    contents |= {path: contents.get(path, b"") + b"\n# Mine.\n" for path in lesson.modules}
    assert mark(runner, contents, lesson).mark == 0


@slow
def test_the_teacher_sets_the_weight_of_code_against_tests(marker, runner):
    result = exam.mark(Marker(marker.lesson, runner, 80), exam.answer(exam.with_slips("most")))
    assert result.mark == 80 * 3 / 4 + 20


@slow
def test_the_tests_half_goes_by_the_share_of_bugs_caught(runner):
    result = mark(runner, files(model_tests(2), code=5))
    assert 0 < result.tests.caught < 8
    assert result.mark == 50 + 50 * result.tests.caught / 8


@slow
def test_code_that_only_hands_on_to_the_finished_game_earns_nothing(runner):
    borrowed = {CODE: b"from bulls_cows.get_bulls_and_cows_count import *"}
    result = mark(runner, FULL_MARKS | borrowed)
    assert (result.code.share, "finished game" in result.code.losses[0].reason) == (0, True)


@slow
@settings(max_examples=15, deadline=None)
@given(
    slips=st.lists(st.sampled_from(sorted(exam.SLIPS)), unique=True),
    tests=st.lists(st.sampled_from(sorted(exam.TESTS)), unique=True),
    wrong_tests=st.integers(0, 2),
    data=st.data(),
)
def test_better_work_never_gets_less(marker, slips, tests, wrong_tests, data):
    def get_mark(slips, tests, wrong_tests):
        wrong = [f"def test_{n}():\n    assert fare(5) == -1\n" for n in range(wrong_tests)]
        source = "".join([exam.IMPORTS, *map(exam.TESTS.get, tests), *wrong])
        return exam.mark(marker, exam.answer(exam.with_slips(*slips), source)).mark

    more_tests = sorted({*tests, data.draw(st.sampled_from(sorted(exam.TESTS)))})
    before = get_mark(slips, tests, wrong_tests)

    assert get_mark(slips[1:], tests, wrong_tests) > before or not slips
    assert get_mark(slips, more_tests, max(wrong_tests - 1, 0)) >= before


@slow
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


@slow
def test_a_module_of_the_teachers_own_does_not_stand_in_for_the_pupils(runner, tmp_path):
    lesson = load_lesson(tmp_path, ADULT + "--- mygame/law.py\nNAME = 'law'\n", runner)
    work = BASE | lesson.get_tests()
    work["mygame/adult.py"] = b"from mygame.law import AGE\nis_adult = lambda n: n >= AGE"
    work["mygame/law.py"] = b"AGE = 21"

    [loss] = mark(runner, work, lesson, course=[lesson]).code.losses

    assert loss.reason == "Your code fails the test of this rule: 18 is the first adult age."


@slow
def test_a_line_of_the_teachers_tests_is_not_looked_up_in_the_pupils(runner, tmp_path):
    lesson = load_lesson(tmp_path, runner=runner)
    work = BASE | {
        "mygame/adult.py": b"raise OSError",
        "tests/test_adult.py": b"# Mine.\nimport mygame.adult",
    }

    [loss] = mark(runner, work, lesson, course=[lesson]).code.losses

    assert "# Mine." not in loss.details


@slow
@pytest.mark.parametrize(
    ("name", "old", "new"),
    [
        ("assignment", "Enter guess: ", "Enter guess:"),
        ("assignment", "“", "'"),
        ("assignment", "{bulls} bulls", "Bulls: {bulls}"),
        ("assignment", "3 bulls - {code} is Correct!", "You got it!"),
        ("assignment", "Each digit must be different!", "Oh no!"),
        ("assignment", "must be different!", "must be diffrent!"),
        ("assignment", "Number to guess: {code}", "It was {code}."),
        ("assignment", '    output("")\n    output("Thanks', '    output("Thanks'),
        ("assignment", "else _draw_code()", "else output('Drawing...') or _draw_code()"),
        ("game", "Congratulations {", "Well done, {"),
        ("game", "Congratulations {", "Congratulations, {"),
        ("messages", "Must have 4 digits.", "Must have 4 digits"),
    ],
)
def test_a_slip_of_wording_breaks_one_rule(runner, name, old, new):
    lesson = find_lesson(COURSE, name)
    contents = finish(lesson)
    contents |= {
        path: contents[path].replace(old.encode(), new.encode()) for path in lesson.modules
    }

    [loss] = mark(runner, contents, lesson).code.losses

    assert re.search("exactly as|to the letter", loss.reason)


@slow
@pytest.mark.parametrize(
    ("old", "new"),
    [('typed == "" or ', ""), ('("y", "yes")', '("y",)'), ("rjust(3", "rjust(2")],
)
def test_a_slip_in_one_answer_breaks_neither_the_wording_nor_the_rules_of_long_games(
    runner, old, new
):
    lesson = find_lesson(COURSE, "assignment")
    contents = finish(lesson)
    contents |= {
        path: contents[path].replace(old.encode(), new.encode()) for path in lesson.modules
    }

    reasons = " ".join(loss.reason for loss in mark(runner, contents, lesson).code.losses)

    assert reasons
    assert not re.search("exactly as|however many|typed before", reasons)


@slow
@pytest.mark.parametrize("name", ["count", "any"])
def test_a_helper_of_the_pupils_never_changes_the_code_that_their_tests_are_tried_on(runner, name):
    lesson = find_lesson(COURSE, "assignment")
    contents = finish(lesson)
    [module], [tests] = lesson.modules, lesson.test_files
    contents[module] = contents[module].replace(b"any(", b"0 < sum(")
    contents[module] += f"\ndef {name}(a, b): ...\n".encode()
    contents[tests] += f"\n# {name}\n".encode()

    assert mark(runner, contents, lesson).mark == 100
