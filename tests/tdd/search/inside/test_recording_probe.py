import msgspec
import pytest

from bulls_cows.tdd.running.job import Job
from bulls_cows.tdd.search.finder import record_baseline
from bulls_cows.tdd.search.inside.records import Recording
from bulls_cows.tdd.search.inside.scripts import read_repr
from tests.tdd.search.steps import show

CODE = b"""
def is_adult(age):
    return age >= 18
def price(age):
    return 10 if is_adult(age) else 5
def count_up():
    yield 1
"""
TESTS = b"""
from shop import count_up, is_adult, price
def test_two_calls(): price(1); is_adult(2)
def test_a_generator(): list(count_up())
"""


@pytest.mark.slow
def test_each_test_gets_a_script_of_the_calls_that_it_begins_itself(runner):
    baseline = record_baseline(Job({"shop.py": CODE, "test_shop.py": TESTS}), ["shop.py"], runner)

    recording = msgspec.convert(baseline.further_reports[0], Recording)

    scripts = [show(read_repr(script)) for script in recording.scripts]
    assert scripts == ["price(1); is_adult(2)", "count_up()"]
    assert recording.imports["price"] == "from shop import price"
