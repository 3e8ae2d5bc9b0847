import os
from dataclasses import replace

import pytest

from bulls_cows.tdd.running.inside.forks import compile_function
from bulls_cows.tdd.running.job import Edit, Job, Swap, Variant
from bulls_cows.tdd.running.outcome import Stop

CLASS = b"""\
class Safe(dict):
    def open(self):
        self.__code = super().get(1, 2)
        return vars(self)
"""
with_forks = pytest.mark.skipif(not hasattr(os, "fork"), reason="Windows has none")


def compile_method(line, new):
    names = {}
    exec(CLASS, names)
    method = names["Safe"].open
    code = compile_function(
        CLASS, Edit("a.py", line, "", new), Swap("open", 2, 4, "Safe"), method.__code__
    )
    return names["Safe"], code


def test_a_method_is_compiled_alone_as_it_would_be_in_its_class():
    safe, code = compile_method(3, "        self.__code = super().get(1, 3)")
    safe.open.__code__ = code
    assert safe().open() == {"_Safe__code": 3}
    assert code.co_firstlineno == 2


def test_code_of_another_shape_cannot_be_swapped_in():
    assert compile_method(3, "        pass")[1] is None


def run_forks(runner, test, *variants):
    files = {"a.py": b"N = 1\ndef f():\n    return N\n", "test_a.py": test.encode()}
    return runner.run(Job(files, origin="project", forks=variants)).forks


ON_IMPORT = Variant(Edit("a.py", 1, "", "N = 2"))
IN_A_FUNCTION = Variant(Edit("a.py", 3, "", "    return 3"), Swap("f", 2, 3, ""))


@pytest.mark.slow
@with_forks
def test_each_fork_sees_its_own_edit_and_no_other(runner):
    test = "from a import f\ndef test_a(): raise ValueError(f())"
    forks = run_forks(runner, test, IN_A_FUNCTION, ON_IMPORT, Variant())
    texts = {number: next(iter(run.failures.values())).text for number, run in forks.items()}
    assert texts == {0: "ValueError: 3", 1: "ValueError: 2", 2: "ValueError: 1"}


@pytest.mark.slow
@with_forks
def test_a_fork_draws_what_a_run_of_its_own_would_unless_it_has_another_seed(runner):
    test = "import random, uuid\ndef test_a(): raise ValueError(random.random(), uuid.uuid4())"
    forks = run_forks(runner, test, Variant(), Variant(), Variant(seed="other"))
    first, second, other = (run.failures for run in forks.values())
    assert first == second != other


@pytest.mark.slow
@with_forks
def test_a_fork_that_never_ends_costs_only_itself(runner):
    test = "from a import f\ndef test_a():\n    while f() == 3: pass"
    forks = run_forks(runner, test, replace(IN_A_FUNCTION, test_seconds=0.2), Variant())
    assert forks[0].halt.reason is Stop.DEADLINE
    assert forks[1].is_clean


@pytest.mark.slow
def test_nothing_is_forked_while_a_thread_runs(runner):
    test = "import threading\nthreading.Thread(target=threading.Event().wait).start()"
    assert run_forks(runner, test, Variant()) == {}
