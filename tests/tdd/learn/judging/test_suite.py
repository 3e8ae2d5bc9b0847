import pytest

from bulls_cows.tdd.learn.judging.findings import Lucky, MissingName, Remark, RemarkKind
from bulls_cows.tdd.running.outcome import Run, SourceLine
from bulls_cows.tdd.verdicts.slip_kinds import SlipKind
from tests.tdd.learn.learner import CODE, COUNTING, NO_BULLS, TESTS, files, get_suite

REPEATS = """
def test_repeats():
    assert get_cows_count("1234", "5115") == 1
"""
KEEPS_THE_RULES = COUNTING.get_other_code()[CODE].decode()
BREAKS_THEM = """
    def get_bulls_count(secret, guess):
        return 0
    def get_cows_count(secret, guess):
        return 1
"""


@pytest.mark.slow
def test_a_test_that_only_the_learners_right_code_passes_is_beyond_the_lesson(runner):
    suite = get_suite(runner, files(NO_BULLS + REPEATS, KEEPS_THE_RULES))
    assert suite.classify().objections == []
    assert suite.get_remarks() == (Remark(RemarkKind.BEYOND, "test_repeats"),)


@pytest.mark.slow
def test_a_test_that_only_the_learners_wrong_code_passes_is_disputed(runner):
    suite = get_suite(runner, files(NO_BULLS + REPEATS, BREAKS_THEM))

    classified = suite.classify()

    [disputed] = classified.objections
    assert disputed.passes_on_own_code
    assert [test.name for test in classified.right] == ["test_none"]


@pytest.mark.slow
def test_a_whole_file_can_be_beyond_the_lesson(runner):
    code = KEEPS_THE_RULES.replace("guess: str", "guess: str, fast=False")
    loads_only_on_that_code = """
        BULLS = get_bulls_count("1", "1", fast=True)
        def test_a():
            assert BULLS == 1
    """
    extra = {"tests/test_fast.py": files(loads_only_on_that_code)[TESTS]}

    suite = get_suite(runner, files(NO_BULLS, code) | extra)

    assert suite.classify().objections == []
    assert suite.get_remarks() == (Remark(RemarkKind.BEYOND, "tests/test_fast.py"),)


@pytest.mark.slow
def test_a_test_that_passes_with_some_seeds_only_is_never_called_mistaken_or_beyond(runner):
    tests = """
        import pytest, random
        @pytest.mark.parametrize("case", range(6))
        def test_a(case):
            assert random.random() < 0.5
    """

    classified = get_suite(runner, files(tests)).classify()

    assert classified.objections
    assert all(isinstance(objection, Lucky) for objection in classified.objections)
    assert classified.beyond == []


def test_a_function_under_another_name_is_missing(runner):
    suite = get_suite(runner, files("", "def bulls(): ...\nfrom cows import get_cows_count"))
    assert suite.find_missing_name() == MissingName(CODE, "get_bulls_count")


@pytest.mark.parametrize("path", [CODE, TESTS])
@pytest.mark.parametrize(
    ("source", "line"),
    [
        (b"def f():\n    import bulls_cows.game", 2),
        (b"from bulls_cows import game", 1),
        (b"from bulls_cows.game import Game", 1),
        (b"f = importlib.import_module('bulls_cows.game')", 1),
    ],
)
def test_a_file_that_imports_the_finished_game_is_found(runner, path, source, line):
    slip = get_suite(runner, {CODE: b"", TESTS: b"", path: source}).find_slip(Run({}, {}))
    assert slip.kind is SlipKind.FINISHED_GAME
    assert slip.line == SourceLine(path, line)
