"""Share out the search for witnesses among workers, and gather their answers."""

import json
from dataclasses import replace
from math import ceil

import msgspec

from bulls_cows.tdd.mutation.baseline import Baseline
from bulls_cows.tdd.mutation.planter import Mutant
from bulls_cows.tdd.running.batches import Tracker
from bulls_cows.tdd.running.job import Job, Probe
from bulls_cows.tdd.running.runner import wait_for
from bulls_cows.tdd.running.source import get_used_names, parse
from bulls_cows.tdd.search.inside.records import Answer, Crash, Recording, Request, Target

SEARCH = "bulls_cows.tdd.search.inside.search_probe"
FEW_WORKERS = 2  # So many search side by side, if a few witnesses are enough.
MOST_TARGETS = 25  # In one worker.
STEPS_FOR_EACH = 300_000  # Each target's search ends after so many lines, or work like that.
STEPS_FOR_ALL = 12_000_000
SECONDS_FOR_EACH = 3.0  # A last resort: a search counts its steps, but cannot count those in C.


def aim_at(mutant: Mutant) -> Target:
    lines = mutant.statement_lines
    return Target(mutant.edit.file, lines[0], lines[-1], mutant.edit)


def make_request(baseline: Baseline, paths: list[str]) -> Request:
    """`paths` are the files of code."""
    survey = baseline.survey
    files = baseline.job.files
    tests = [parse(files[path]) for path in files if path.endswith(".py") and path not in paths]
    words = sorted({word for tree in tests for word in get_used_names(tree)})
    [recording] = msgspec.convert(baseline.further_reports, list[Recording]) or [Recording()]
    scripts = list(dict.fromkeys(recording.scripts))
    return Request(
        scripts,
        recording.imports,
        {path: survey.modules.get(path, "") for path in paths},
        words,
        [],
        recording.arguments,
    )


def search(
    baseline: Baseline, request: Request, track: Tracker = iter
) -> tuple[dict[Target, Answer], list[Crash]]:
    """If the request wants few witnesses, the targets after those get no answer."""
    steps = min(STEPS_FOR_EACH, STEPS_FOR_ALL // max(len(request.targets), 1))
    waiting = _share_out(replace(request, most_steps=max(steps, STEPS_FOR_EACH // 5)))
    answers: dict[Target, Answer] = {}
    crashes: list[Crash] = []
    while waiting:
        at_once = FEW_WORKERS if request.wants_few else len(waiting)
        started = [
            (part, baseline.runner.start(_make_job(baseline, part))) for part in waiting[:at_once]
        ]
        del waiting[:at_once]
        for asked, future in track(started):
            run = wait_for(future)
            reports = msgspec.convert(run.reports, list[Answer])
            answered = [answer for answer in reports if answer.crashes is None]
            answers |= zip(asked.targets, answered, strict=False)
            crashes += [crash for answer in reports for crash in answer.crashes or ()]
            rest = asked.targets[len(answered) :]
            if rest and len(answered) == len(reports):  # The first of these ended the worker.
                answers[rest[0]] = Answer()
                waiting += [replace(asked, targets=rest[1:])] if rest[1:] else []
        if request.wants_few and any(answer.witness for answer in answers.values()):
            break
    return {target: answers[target] for target in request.targets if target in answers}, crashes


def _share_out(request: Request) -> list[Request]:
    """The shares do not depend on the number of cores, since a search learns as it goes."""
    targets = request.targets
    size = min(MOST_TARGETS, max(ceil(len(targets) / FEW_WORKERS), 1))
    shares = [targets[start : start + size] for start in range(0, len(targets), size)] or [[]]
    parts = [replace(request, targets=share, wants_crashes=False) for share in shares]
    last_of_the_first = min(FEW_WORKERS, len(parts)) - 1
    parts[last_of_the_first] = replace(
        parts[last_of_the_first], wants_crashes=request.wants_crashes
    )
    return parts


def _make_job(baseline: Baseline, request: Request) -> Job:
    job = baseline.job
    wanted = {target.file for target in request.targets}
    modules = {path: name for path, name in request.modules.items() if name or path in wanted}
    probe = Probe(SEARCH, json.dumps(msgspec.to_builtins(replace(request, modules=modules))))
    seconds = job.limits.test_seconds + SECONDS_FOR_EACH * (5 + len(request.targets))
    commands = tuple(baseline.clean_run.commands)
    return replace(
        job, probe=probe, limits=replace(job.limits, test_seconds=seconds), commands=commands
    )
