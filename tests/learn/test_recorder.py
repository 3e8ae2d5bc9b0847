"""These run pytest inside this process, as the worker does."""

import sys

import pytest

from bulls_cows.learn.recorder import Recorder
from tests.learn.learner import CODE, NO_BULLS, TESTS, files


@pytest.fixture
def record(tmp_path, monkeypatch):
    def run(contents):
        for path, content in contents.items():
            (tmp_path / "copy" / path).parent.mkdir(parents=True, exist_ok=True)
            (tmp_path / "copy" / path).write_bytes(content)
        monkeypatch.setenv("PYTEST_DISABLE_PLUGIN_AUTOLOAD", "1")
        sent = []
        Recorder(sent.append).serve(tmp_path, [(tmp_path / "copy", [TESTS])])
        return [outcome for outcome in sent if outcome.status != "running"]

    return run


def test_a_failure_has_its_error_its_places_and_what_was_printed(record):
    code = "def get_bulls_count(a, b):\n    print('here')\n    return oops\nget_cows_count = 0"
    [outcome] = record(files(NO_BULLS, code))
    assert (outcome.test, outcome.error, outcome.printed) == ("test_none", "NameError", "here\n")
    assert outcome.places == [(TESTS, 3), (CODE, 3)]


def test_passes_skips_and_expected_failures_are_told_apart(record):
    tests = """
        import pytest
        def test_a(): assert 1
        @pytest.mark.skip
        def test_b(): assert 1
        @pytest.mark.xfail
        def test_c(): assert 0
        @pytest.mark.xfail
        def test_d(): assert 1
    """
    assert [o.status for o in record(files(tests))] == ["passed", "skipped", "skipped", "skipped"]


@pytest.mark.parametrize(
    ("extra", "error", "place"),
    [
        ({TESTS: b"\nimport nothing_such"}, "ModuleNotFoundError", (TESTS, 2)),
        ({CODE: b"\n\ndef broken(:"}, "SyntaxError", (CODE, 3)),
        ({CODE: b"raise SystemExit"}, "SystemExit", (CODE, 1)),
        ({"tests/conftest.py": b"1 / 0"}, "ZeroDivisionError", ("tests/conftest.py", 1)),
    ],
)
def test_a_file_that_cannot_be_loaded_is_one_failure_with_no_test(record, extra, error, place):
    [outcome] = record(files(NO_BULLS) | extra)
    assert (outcome.test, outcome.error, outcome.places[-1]) == ("", error, place)


def test_nothing_of_the_run_stays_imported(record):
    before = list(sys.path)
    assert record(files(NO_BULLS, 1))
    assert not [name for name in sys.modules if name.startswith(("mygame", "test_get_bulls"))]
    assert sys.path == before
