from dataclasses import replace

import pytest

from bulls_cows.mutation.comparing import Comparison
from bulls_cows.mutation.experiment import Experiment
from bulls_cows.running.job import Job

SOLUTION = """import random
def third(n):
    if n == 0:
        raise LookupError
    return random.random() if n == 7 else n / 3
"""
TESTS = b"""import pytest
from a import third
def test_it():
    assert third(3) == 1 > third(7)
    pytest.raises(LookupError, third, 0)
"""
JOB = Job({"a.py": SOLUTION.encode(), "test_a.py": TESTS})


@pytest.fixture(scope="module")
def comparison(runner):
    return Comparison(Experiment(JOB, ["a.py"], runner), ["a.py"])


def compare(comparison, code):
    replies = comparison.ask(replace(JOB, files=JOB.files | {"a.py": code.encode()}))
    return {one.call: reply.text for one, reply in comparison.find_differences(replies).items()}


def test_chance_a_more_special_error_and_a_rounding_error_are_no_differences(comparison):
    code = SOLUTION.replace("LookupError", "KeyError").replace("n / 3", "n * (1 / 3)")
    assert compare(comparison, code.replace("random.random()", "0.5")) == {}


def test_another_value_or_error_is_one(comparison):
    code = SOLUTION.replace("LookupError", "OSError").replace("n / 3", "n // 3")

    found = compare(comparison, code)

    assert (found["third(0)"], found["third(4)"]) == ("raises OSError", "1")
    assert "third(3)" not in found


@pytest.mark.slow
def test_code_that_ends_its_process_gives_no_reply(comparison):
    assert compare(comparison, "import os\nos._exit(1)") == {}
