"""Search for witnesses in workers."""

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
    )


def search(
    baseline: Baseline, request: Request, track: Tracker = iter
) -> tuple[dict[Target, Answer], list[Crash]]:
    """The batches do not depend on the number of cores, since a search learns as it goes."""
    targets = request.targets
    size = min(MOST_TARGETS, max(ceil(len(targets) / 2), 1))
    batches = [targets[start : start + size] for start in range(0, len(targets), size)] or [[]]
    steps = min(STEPS_FOR_EACH, STEPS_FOR_ALL // max(len(targets), 1))
    request = replace(request, most_steps=max(steps, STEPS_FOR_EACH // 5))
    requests = [replace(request, targets=batch, wants_crashes=False) for batch in batches]
    requests[-1] = replace(requests[-1], wants_crashes=request.wants_crashes)
    answers = dict.fromkeys(targets, Answer())
    crashes: list[Crash] = []
    while requests:
        started = [(part, baseline.runner.start(_make_job(baseline, part))) for part in requests]
        requests = []
        for asked, future in track(started):
            reports = msgspec.convert(wait_for(future).reports, list[Answer])
            answers |= zip(asked.targets, reports, strict=False)
            crashes += [crash for answer in reports for crash in answer.crashes]
            if len(reports) + 1 < len(asked.targets):  # One target's search ran away.
                requests.append(replace(asked, targets=asked.targets[len(reports) + 1 :]))
    return answers, crashes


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
