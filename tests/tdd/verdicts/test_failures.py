import pytest

from bulls_cows.tdd.running.outcome import Halt, Stop
from bulls_cows.tdd.verdicts.failures import explain_halt
from tests.tdd.learn.learner import CODE, NO_BULLS, TESTS, files, judge


@pytest.mark.slow
@pytest.mark.parametrize("path", [CODE, "mygame/__init__.py", "pytest.ini", TESTS])
def test_the_file_that_was_saved_as_utf_16_is_the_one_that_is_named(runner, path):
    contents = files(NO_BULLS)
    contents[path] = contents[path].decode().encode("utf-16")

    verdict = judge(runner, "red", contents)

    assert f"{path} is not saved as UTF-8" in verdict.message
    assert "tests/" not in verdict.details


@pytest.mark.slow
def test_a_call_at_the_end_of_the_code_is_shown_when_it_asks_for_input_on_import(runner):
    code = """\
        def main():
            input()
        main()
    """

    verdict = judge(runner, "red", files(NO_BULLS, code))

    assert verdict.details == f"{CODE}:3\n    main()"
    assert "__main__" in verdict.advice


def test_the_learners_tests_are_not_blamed_when_the_lessons_checks_are_slow():
    verdict = explain_halt(Halt(Stop.RUN_LIMIT), {}, is_lessons_test=True)
    assert "the lesson's checks" in verdict.message
    assert "fewer" not in verdict.advice
