"""Learners take the open lessons, each in their own way. The lazy ones never finish."""

import re
from pathlib import Path

import pytest

from bulls_cows.tdd.learn.course.catalogue import find_lesson
from bulls_cows.tdd.learn.course.position import Stage
from tests.tdd.learn.learner import ASSIGNMENT, BASE, COURSE, RESCUE, judge, read_sections, save

LEARNERS = read_sections(Path(__file__).with_name("open_learners.txt"))
LAZY = [name for name in LEARNERS if "lazy" in name]
THOROUGH = [name for name in LEARNERS if name not in LAZY]
# A line `--- FILE LIGHT WORDS` is a save. FILE may be a part of the lesson; a test is added.
SAVE = re.compile(r"^--- (\S+) (\w+) ?(.*)\n((?:(?!--- ).*\n)*)", re.MULTILINE)


def get_lesson(learner):
    return find_lesson(COURSE, learner.partition(":")[0])


def write(workspace, contents):
    """Code takes the place of what was there, and tests are added to it."""
    for path, source in contents.items():
        before = workspace.read().get(path, b"") if path.startswith("tests/") else b""
        save(workspace, {path: before + b"\n" + source})


def require_each_save_to_get_its_light(tutor, learner):
    lesson = get_lesson(learner)
    tutor.go_to(lesson)
    for where, light, words, text in SAVE.findall(LEARNERS[learner]):
        is_a_file = "." in where
        saved = {where: text.encode()} if is_a_file else lesson.read(*where.split("/"))
        write(tutor.workspace, saved)
        verdict = tutor.check().verdict
        assert verdict.light == light, verdict
        assert words in f"{verdict.message} {verdict.details} {verdict.advice}"


def finish_the_hunt_if_it_has_begun(tutor):
    if tutor.position.stage is Stage.HUNT:
        tutor.check()
        tutor.check()


@pytest.mark.slow
@pytest.mark.parametrize("learner", THOROUGH)
def test_a_thorough_learner_finishes(tutor, learner):
    require_each_save_to_get_its_light(tutor, learner)

    finish_the_hunt_if_it_has_begun(tutor)

    assert tutor.progress.is_done(get_lesson(learner))


@pytest.mark.slow
@pytest.mark.parametrize("learner", LAZY)
def test_a_lazy_learner_does_not_finish_by_checking_again(tutor, learner):
    require_each_save_to_get_its_light(tutor, learner)

    tutor.check()
    tutor.check()

    assert not tutor.progress.is_done(get_lesson(learner))


@pytest.mark.slow
@pytest.mark.parametrize(("module", "light"), [("assignment", "red"), ("asignment", "amber")])
def test_an_import_of_what_is_not_there_yet_is_red_unless_it_is_misspelt(runner, module, light):
    contents = BASE | {"tests/test_a.py": f"from mygame.{module} import play".encode()}
    verdict = judge(runner, "red", contents, lesson=ASSIGNMENT)
    assert verdict.light == light


@pytest.mark.slow
def test_inherited_code_may_get_comments_before_it_is_pinned(runner):
    [(path, code)] = RESCUE.get_code(0).items()
    commented = BASE | {path: b"# Hm.\n" + code}

    verdict = judge(runner, "red", commented, lesson=RESCUE)

    assert "no test" in verdict.message


def test_inherited_code_may_not_be_changed_before_it_is_pinned(runner):
    untangled = BASE | RESCUE.get_code(2)
    verdict = judge(runner, "red", untangled, lesson=RESCUE)
    assert "You have changed" in verdict.message


@pytest.mark.slow
@pytest.mark.parametrize(
    ("step", "stage", "code", "words"),
    [(2, "refactor", 0, "nested 5 deep"), (3, "red", 2, "No test shows the reported bug")],
)
def test_the_later_parts_of_a_rescue_are_not_met_by_waiting(runner, step, stage, code, words):
    contents = BASE | RESCUE.read(1, "tests") | RESCUE.get_code(code)
    verdict = judge(runner, stage, contents, step, lesson=RESCUE)
    assert not verdict.passed
    assert words in verdict.message
