import pytest

from bulls_cows.tdd.running.batches import run_variants
from bulls_cows.tdd.running.job import Edit, Job, Swap, Variant

pytestmark = pytest.mark.slow

CODE = "def f():\n    return 1\n"
SWAP = Swap("f", 1, 2, "")


def find_failing(runner, files, values, swap=SWAP):
    """Return the values with which a test fails, if `f` returns them."""
    job = Job({"a.py": CODE.encode()} | {path: files[path].encode() for path in files}, origin="p")
    variants = [Variant(Edit("a.py", 2, "", f"    return {value}"), swap) for value in values]
    runs = run_variants(job, runner.run(job), variants, runner)
    return [value for value, run in zip(values, runs, strict=True) if not run.is_clean]


def test_each_variant_gets_its_own_run_in_its_own_place(runner):
    test = {"test_a.py": "from a import f\ndef test_a(): assert f() % 2"}
    assert find_failing(runner, test, range(8)) == [0, 2, 4, 6]


def test_what_one_fork_leaves_in_an_open_file_fails_no_other(runner):
    test = "import a\nDATA = open('a.py', 'rb', 0)\ndef test_a(): assert DATA.read() and a.f()"
    assert find_failing(runner, {"test_a.py": test}, range(8)) == [0]


def test_a_module_that_conftest_has_imported_gets_runs_of_its_own(runner):
    files = {
        "conftest.py": "import a\na.FIRST = a.f()",
        "test_a.py": "import a\ndef test_a(): assert a.FIRST",
    }
    assert find_failing(runner, files, range(3), swap=None) == [0]


def test_a_test_that_needs_rewritten_asserts_catches_nothing_for_want_of_them(runner):
    test = """
import pytest
from a import f
def test_a():
    with pytest.raises(AssertionError, match="assert . == 9"):
        assert f() == 9
"""
    assert find_failing(runner, {"test_a.py": test}, range(2, 10), swap=None) == [9]
