"""Made-up witnesses, and a way to see which of them would be offered."""

from bulls_cows.tdd.running.job import Edit, Job, Variant
from bulls_cows.tdd.search.checking import check_pastes
from bulls_cows.tdd.search.finder import record_baseline
from bulls_cows.tdd.search.inside.records import Target, Witness
from bulls_cows.tdd.search.pasting import make_pastes
from tests.tdd.mutation.fakes import FakeRunner

FILES = {"a.py": b"def f():\n    return 1\n", "test_a.py": b"def test_own(): ..."}
LINE = Target("a.py", 2, 2)
OTHER_LINE = Target("a.py", 1, 1)
MUTANT = Target("a.py", 2, 2, Edit("a.py", 2, "    return 1", "    return 2"))
OTHER_MUTANT = Target("a.py", 2, 2, Edit("a.py", 2, "    return 1", "    return 0"))


def make_witness(*body, name="f", imports=()):
    body = list(body or [f"{name}()"])
    return Witness([f"test_{name}"], list(imports), body, "", None, 0, {"a.py": [2]})


def check(witnesses, files=FILES, runner=None, tries_all=False):
    """Return the baseline, and for each target all the pastes that serve for it."""
    job = Job(files, origin="project")
    baseline = record_baseline(job, ["a.py", "b.py"], runner or FakeRunner())
    variants = {target: Variant(target.edit) for target in witnesses if target.edit}
    test_files = [path for path in files if path.startswith("test_")]
    found = {target: witness for target, witness in witnesses.items() if witness}
    own = make_pastes(baseline, found, test_files)
    return baseline, check_pastes(baseline, list(witnesses), own, variants, tries_all=tries_all)


def offer(witnesses, files=FILES, runner=None):
    """Return each target's own paste, if it is offered."""
    _, offers = check(witnesses, files, runner)
    return {
        target: paste
        for target, pastes in offers.items()
        for paste in pastes
        if paste.witness.body == witnesses[target].body
    }
