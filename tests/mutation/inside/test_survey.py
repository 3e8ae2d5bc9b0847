from textwrap import dedent

import msgspec

from bulls_cows.mutation.inside.survey import Survey
from bulls_cows.running.job import Job, Probe

CODE = b"""\
def total(prices):
    prices.append(0)
    return _add(prices)

def _add(prices):
    return sum(prices)

def unused():
    return 1
"""


def survey(runner, test):
    tests = f"import shop, subprocess, sys\ndef test_a():\n    {dedent(test)}"
    files = {"shop.py": CODE, "test_shop.py": tests.encode()}
    [report] = runner.run(Job(files, probe=Probe(Survey.__module__, '["shop.py"]'))).reports
    return msgspec.convert(report, Survey)


def test_it_sees_the_lines_that_run(runner):
    seen = survey(runner, "shop.total([1])")
    assert seen.files["shop.py"].lines == {1, 2, 3, 5, 6, 8}
    assert seen.has_seen_all


def test_it_keeps_a_call_as_it_began_and_none_of_a_private_helper(runner):
    assert list(survey(runner, "shop.total([1])").files["shop.py"].calls) == ["total([1])"]


def test_it_knows_that_it_cannot_see_into_another_process(runner):
    assert not survey(runner, "subprocess.run([sys.executable, '-V'])").has_seen_all


def test_it_knows_when_a_test_takes_its_tracer_away(runner):
    assert not survey(runner, "sys.settrace(None)").has_seen_all
