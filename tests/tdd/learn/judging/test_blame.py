from random import Random

import pytest

from bulls_cows.tdd.learn.course.catalogue import find_lesson, find_needs
from bulls_cows.tdd.learn.course.position import Position, Stage
from bulls_cows.tdd.learn.explaining.explain import explain
from bulls_cows.tdd.learn.explaining.hints import find_hints
from bulls_cows.tdd.learn.judging import judge as judging
from bulls_cows.tdd.mutation.planter import plant
from bulls_cows.tdd.verdicts.verdict import Light
from tests.tdd.learn.learner import (
    ASSIGNMENT,
    CODE,
    COUNTING,
    COURSE,
    PALINDROME,
    finish,
    get_suite,
    judge,
)

slow = pytest.mark.slow
GAME = find_lesson(COURSE, "game")
FIRST = COURSE[0]
[VALIDATOR] = find_lesson(COURSE, "validation").modules
HELPERS = [
    pytest.param(lesson, path, id=f"{lesson.name}-{path}")
    for lesson in COURSE
    for needed in find_needs([lesson])
    for path in needed.modules
]


def judge_last_step(runner, lesson, contents):
    return judge(runner, "green", contents, len(lesson.steps), lesson=lesson)


@slow
def test_the_fault_is_found_in_the_helper_with_an_input_that_shows_it(runner):
    verdict = judge_last_step(runner, GAME, finish(GAME) | COUNTING.get_code(step=4))

    assert verdict.message.startswith(f"The mistake is in {CODE}")
    assert "get_cows_count('" in verdict.details
    assert "game.py" not in verdict.advice


@slow
@pytest.mark.parametrize(("has_one", "advice"), [(False, "Add a test"), (True, "A test of yours")])
def test_a_test_of_the_helper_is_asked_for_only_until_there_is_one(runner, has_one, advice):
    test = b"from mygame.get_bulls_and_cows_count import get_cows_count\ndef test_a():\n"
    test += b"    assert get_cows_count('1234', '1234') == 0\n"
    contents = finish(GAME) | COUNTING.get_code(step=4)
    contents |= {COUNTING.test_files[0]: test} if has_one else {}
    suite = get_suite(runner, contents, GAME, finished=[COUNTING])

    result = judging.judge(suite, Position(len(GAME.steps), Stage.GREEN))

    assert result.light is Light.RED
    assert explain(result, suite.submission).advice.startswith(advice)


@slow
def test_a_hint_blames_the_helper_too(runner):
    contents = finish(GAME)
    assert b"!= 4" in contents[VALIDATOR]
    contents[VALIDATOR] = contents[VALIDATOR].replace(b"!= 4", b"> 4")

    hints = find_hints(get_suite(runner, contents, GAME), Position(len(GAME.steps), Stage.HUNT))

    assert hints.texts[0].startswith(f"The mistake is in {VALIDATOR}")


@slow
@pytest.mark.parametrize(("lesson", "path"), HELPERS)
def test_whatever_bug_a_helper_has_no_other_file_is_blamed(runner, lesson, path):
    right = finish(lesson)
    for mutant in Random(1).sample(plant(path, right[path]), 3):
        contents = right | {path: mutant.edit.apply(right[path])}

        verdict = judge(runner, "hunt", contents, lesson=lesson)

        assert verdict.passed or verdict.message.startswith(f"The mistake is in {path}")


@slow
def test_a_fault_of_the_lessons_own_module_is_still_its_own(runner):
    verdict = judge_last_step(runner, GAME, finish(GAME) | GAME.get_code(step=2))
    assert verdict.advice == "Change `mygame/game.py` until the test passes."


@slow
def test_a_helper_that_the_learner_chose_to_use_is_found_too(runner):
    [module] = PALINDROME.modules
    contents = finish(PALINDROME) | {CODE: b"def get_bulls_count(a, b):\n    return 0\n"}
    contents[module] += (
        b"\nfrom mygame.get_bulls_and_cows_count import get_bulls_count\nplain = is_palindrome\n"
        b"def is_palindrome(text):\n    return bool(get_bulls_count('1', '1')) and plain(text)\n"
    )
    assert CODE in judge_last_step(runner, PALINDROME, contents).message


@slow
@pytest.mark.parametrize(
    ("path", "text"),
    [
        (FIRST.test_files[0], b"def test_a():\n    assert 0"),
        pytest.param(FIRST.modules[0], b"def (", marks=slow),
    ],
)
def test_what_is_red_in_another_lesson_is_said_and_stops_nobody(runner, path, text):
    contents = FIRST.read("start") | finish(PALINDROME) | {path: text}

    verdict = judge_last_step(runner, PALINDROME, contents)

    assert verdict.passed
    assert verdict.message.endswith(f"pytest fails in {path}, which belongs to another lesson.")


def test_a_lesson_that_is_as_it_was_handed_out_takes_no_run(runner):
    suite = get_suite(runner, FIRST.read("start") | finish(PALINDROME), PALINDROME)
    assert suite.trials.of_unfinished_lessons() is None


@slow
def test_a_play_that_ends_the_program_is_told_to_return(runner):
    test = (
        b"import pytest\nfrom mygame.assignment import play\ndef test_quit():\n"
        b"    with pytest.raises(SystemExit):\n        play(lambda _: 'quit', print, ['123'])\n"
    )
    contents = finish(ASSIGNMENT) | {ASSIGNMENT.test_files[0]: test}
    contents[ASSIGNMENT.modules[0]] = b"def play(prompt, output, codes):\n    raise SystemExit\n"

    verdict = judge_last_step(runner, ASSIGNMENT, contents)

    assert "play does not end the program: it returns" in verdict.message
