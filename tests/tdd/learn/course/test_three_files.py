import pytest

from bulls_cows.tdd.learn.course.position import Stage
from bulls_cows.tdd.running.errors import TutorError
from tests.tdd.learn.three_files import ADULT, load_lesson

FREE_FORM = "## Recap\n\n> Mind the edge.\n\n# Your list\n\nAge 18.\n\n## Bug hunt"


def test_it_is_an_open_lesson_of_one_part_that_starts_with_nothing(tmp_path):
    lesson = load_lesson(tmp_path)

    assert lesson.is_open
    assert lesson.starts_with_nothing
    assert len(lesson.steps) == 1


@pytest.mark.parametrize(
    ("brief", "title"),
    [("# Of age\nText", "Of age"), ("\n## Recap\nText", "Recap"), ("Text", "Adult"), ("", "Adult")],
)
def test_the_title_is_a_heading_at_the_top_or_else_the_name(tmp_path, brief, title):
    lesson = load_lesson(tmp_path, f"{ADULT}--- lesson.md\n{brief}")

    assert lesson.prose.heading == title
    assert [step.behaviour for step in lesson.steps] == [title]


def test_no_heading_or_quotation_of_the_brief_has_a_meaning(tmp_path):
    lesson = load_lesson(tmp_path, f"{ADULT}--- lesson.md\n# Of age\n\n{FREE_FORM}\n")

    assert lesson.steps[0].get_text(Stage.RED).startswith(FREE_FORM)
    assert FREE_FORM in lesson.get_text("Bug hunt")
    assert lesson.get_text("Recap") == ""


def test_the_task_names_what_to_write_even_if_the_brief_does_not(tmp_path):
    task = load_lesson(tmp_path).steps[0].get_text(Stage.RED)
    assert task.endswith("write `is_adult` in `mygame/adult.py`.")


def test_a_learner_need_not_write_the_teachers_helpers(tmp_path):
    more = "--- mygame/__init__.py\n--- mygame/helpers.py\ndef check(age): ...\n"

    lesson = load_lesson(tmp_path, ADULT + more)

    assert lesson.modules == ["mygame/adult.py"]
    assert lesson.public_names == {"is_adult"}
    assert list(lesson.get_code()) == ["mygame/adult.py", "mygame/helpers.py"]


def test_the_rules_are_all_the_teachers_tests_but_a_learner_has_a_file_for_each_module(tmp_path):
    lesson = load_lesson(tmp_path, ADULT + "--- tests/conftest.py\n--- tests/edge_test.py\n")

    assert len(lesson.get_rules()) == 3
    assert lesson.test_files == ["tests/test_adult.py"]


def test_it_may_start_with_a_stub(tmp_path):
    lesson = load_lesson(tmp_path, ADULT + "--- start/mygame/adult.py\ndef is_adult(age): ...\n")
    assert lesson.get_code(0) == {"mygame/adult.py": b"def is_adult(age): ...\n"}


def test_bugs_that_were_never_planted_do_not_pass_for_an_empty_hunt(tmp_path):
    with pytest.raises(TutorError, match="not been planted"):
        len(load_lesson(tmp_path).bugs)
