"""The check of finished code: it lets every right solution pass, and no wrong one.

test_verify.py tries it on each lesson's own two versions, and on its bugs.
"""

import re
from math import exp
from pathlib import Path

import pytest

from bulls_cows.tdd.learn.course.catalogue import find_lesson
from bulls_cows.tdd.learn.explaining.rules import state_rule
from tests.tdd.learn.learner import BASE, COURSE, finish, get_suite, judge, read_examples

pytestmark = pytest.mark.slow

RIGHT = read_examples(Path(__file__).with_name("right_solutions.txt"))
WRONG = read_examples(Path(__file__).with_name("wrong_solutions.txt"))
OFFERED = read_examples(Path(__file__).with_name("offered.txt"))


def get_lesson(example):
    return find_lesson(COURSE, re.split("[,:]", example)[0])


def get_step(example):
    """An example is finished code, unless it is named like `rescue, part 2: ...`."""
    part = re.match(r"\w+, part (\d):", example)
    return get_lesson(example).steps[int(part[1]) - 1 if part else -1]


def get_code(example, files):
    """An example gives whole files, or the lesson's solution with `old` replaced by `new`."""
    lesson = get_lesson(example)
    code = lesson.get_code(get_step(example).number)
    if "old" in files:
        old, new = (files[part].removesuffix(b"\n") for part in ("old", "new"))
        [path] = [path for path in lesson.modules if old in code[path]]
        code[path] = code[path].replace(old, new)
    return code | {path: files[path] for path in files if path.endswith(".py")}


def run_rules(runner, example, files):
    lesson = get_lesson(example)
    trials = get_suite(runner, BASE | get_code(example, files), lesson).trials
    return trials.run(trials.of_rules(lesson, get_step(example)))


@pytest.mark.parametrize("lesson", COURSE, ids=lambda lesson: lesson.name)
def test_there_are_three_more_right_solutions_besides_the_lessons_own_two(lesson):
    written_anew = [example for example in RIGHT if "old" not in RIGHT[example]]
    finished = [example for example in written_anew if get_step(example) is lesson.steps[-1]]
    assert len(finished) >= 3


@pytest.mark.parametrize("example", RIGHT)
def test_a_right_solution_written_differently_passes(runner, example):
    run = run_rules(runner, example, RIGHT[example])
    assert run.is_clean, run
    assert run.statuses


@pytest.mark.parametrize("example", WRONG)
def test_a_wrong_solution_is_briefly_shown_the_rule_that_it_breaks_and_an_input(runner, example):
    evidence = WRONG[example]["evidence"].decode().splitlines()
    rules = get_lesson(example).get_rules(get_step(example))["tests/test_rules.py"]

    run = run_rules(runner, example, WRONG[example])

    [failure] = run.failures.values()
    shown = f"{state_rule(rules, failure.test)}\n{failure.text}"
    assert [words for words in evidence if words not in shown] == [], shown
    assert len(failure.text.splitlines()) <= 6
    assert max(map(len, failure.text.splitlines())) <= 120


def test_an_exit_from_play_is_traced_to_the_learners_line(runner):
    example = "assignment: ends the program"
    [failure] = run_rules(runner, example, WRONG[example]).failures.values()
    assert failure.lines[-1].file == "mygame/assignment.py"


@pytest.mark.parametrize("step", [5, 6])
def test_a_test_of_the_answer_method_is_red_at_a_later_step_of_the_game(runner, step):
    game = find_lesson(COURSE, "game")
    test = """
from fakes import ScriptedPrompt
from mygame.game import Game
def test_answer():
    game = Game(ScriptedPrompt("Kim"), print, secret_number="5820")
    assert game.answer("5820") == ["Congratulations Kim!"]
    assert not game.is_game_on and game.attempts == 1
"""
    if step == 6:
        test += '    assert game.answer("5520") == ["All digits must be unique."]'
    contents = BASE | game.read("start") | game.get_code(step - 1)

    verdict = judge(
        runner, "red", contents | {"tests/test_game.py": test.encode()}, step, lesson=game
    )

    assert (verdict.passed, verdict.light) == (True, "red"), verdict


@pytest.mark.parametrize("example", OFFERED)
def test_a_test_of_what_the_prose_offers_passes_on_both_correct_versions(runner, example):
    lesson = get_lesson(example)
    contents = finish(*COURSE[: lesson.number]) | OFFERED[example]

    classified = get_suite(runner, contents, lesson).classify()

    assert "test_offered" in [test.function for test in classified.right]


def test_a_test_of_a_helper_that_is_unlike_the_lessons_is_not_refused(runner):
    messages = find_lesson(COURSE, "messages")
    [(path, code)] = messages.read(3, "mygame").items()
    helper = b"def pluralize(count, noun):\n    return noun + 's' * (count != 1)\n"
    test = """
from mygame.get_formatted_bulls_and_cows_response import pluralize
def test_helper():
    assert pluralize(2, "cow") == "cows"
"""
    contents = BASE | messages.read("start") | {path: helper + code}
    for step in (1, 2, 3):
        [contents[f"tests/test_{step}.py"]] = messages.read(step, "tests").values()
    contents["tests/test_helper.py"] = test.encode()

    verdict = judge(runner, "refactor", contents, 3, lesson=messages)

    assert verdict.passed, verdict


def test_the_stated_chance_of_refusing_a_fair_generator_holds():
    source = find_lesson(COURSE, "secret").get_rules()["tests/test_rules.py"].decode()
    rules = {}
    exec(re.sub("from mygame.*", "", source), rules)
    shares = len({group for secret in rules["SECRETS"] for group in rules["get_groups"](secret)})
    chance = shares * 2 * (len(rules["SIZES"]) + 3) * exp(-rules["SURPRISE"])
    assert f"{shares:,} shares" in source
    assert chance < 3e-7
