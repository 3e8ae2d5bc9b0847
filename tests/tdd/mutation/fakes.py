"""A runner that starts no worker, for the logic that decides which runs to ask for."""

import re
from concurrent.futures import Future
from dataclasses import replace

import msgspec

from bulls_cows.tdd.running.outcome import Error, Failure, Halt, Run, Status, Stop, TestId


def in_a(name):
    return TestId("test_a.py", name)


def list_tests(job):
    """Return those that the job's files define and its variant asks for."""
    tests = [
        TestId(path, name)
        for path, source in job.files.items()
        for name in re.findall(r"^def (test_\w+)", source.decode(), re.MULTILINE)
    ]
    variant = job.variant
    return [
        test for test in tests if test in (variant.only or tests) and test not in variant.leave_out
    ]


class FakeRunner:
    """Each rule is named after a test, and says from the job what that does: it passes (True),
    fails (False), or ends the run (a Stop). A test with no rule passes.
    """

    cores = 2

    def __init__(self, probe=lambda job: [], **rules):
        self.jobs = []  # One for each run that was asked for, also as a fork.
        self.drawing = []
        self.commands = []
        self.get_denials = lambda job: []
        self._probe = probe
        self._rules = rules

    def start(self, job):
        future = Future()
        future.set_result(self.run(job))
        return future

    def run(self, job):
        if job.forks:
            forks = [self.run(replace(job, variant=one, forks=())) for one in job.forks]
            return Run({}, {}, forks=dict(enumerate(forks)))
        self.jobs.append(job)
        reports = msgspec.to_builtins(self._probe(job)) if job.probe else []
        denials = self.get_denials(job)
        run = Run({}, {}, None, reports, denials, self.commands, self.drawing)
        for test in list_tests(job):
            outcome = self._rules.get(test.name, lambda job: True)(job)
            if isinstance(outcome, Stop):
                return replace(run, halt=Halt(outcome, test))
            run.statuses[test] = Status.PASSED if outcome else Status.FAILED
            if not outcome:
                run.failures[test] = Failure(test, Error.ASSERTION, "", denials=tuple(denials))
                if job.variant.stops_at_failure:
                    break
        return run


def is_unchanged(job):
    """The rule of a test that catches every mutant."""
    edit = job.variant.edit
    return edit is None or edit.new == edit.old
