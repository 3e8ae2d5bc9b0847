import pytest

from bulls_cows.tdd.mutation.planter import plant
from bulls_cows.tdd.running.job import Job
from bulls_cows.tdd.search.finder import find_witnesses, record_baseline

FILES = {
    "a.py": b"def is_adult(age):\n    return age >= 18\n",
    "test_a.py": b"import a\ndef test_it(): assert a.is_adult(30)",
}


@pytest.mark.slow
def test_a_wrong_boundary_gets_the_call_at_that_boundary(runner):
    baseline = record_baseline(Job(FILES, origin="project"), ["a.py"], runner)
    [mutant] = [mutant for mutant in plant("a.py", FILES["a.py"]) if "> 18" in mutant.edit.new]

    [witness] = find_witnesses(baseline, ["a.py"], [mutant])

    assert witness.example.call == "is_adult(18)"
