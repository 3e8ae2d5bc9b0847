"""The search's one entry point. Nothing outside this package imports any other of its modules."""

from dataclasses import dataclass, replace

from bulls_cows.tdd.mutation.baseline import Baseline, take_baseline
from bulls_cows.tdd.mutation.planter import Mutant
from bulls_cows.tdd.running.batches import Tracker
from bulls_cows.tdd.running.job import Job
from bulls_cows.tdd.running.runner import Runner
from bulls_cows.tdd.search.comparing import Comparison, prepare_comparison
from bulls_cows.tdd.search.inside.records import Crash, Example, Question, Reply, Target, Witness
from bulls_cows.tdd.search.pasting import Paste, make_pastes
from bulls_cows.tdd.search.witnesses import aim_at, make_request, search

__all__ = [
    "Comparison",
    "Crash",
    "Example",
    "Finding",
    "Paste",
    "Question",
    "Reply",
    "Target",
    "Witness",
    "aim_at",
    "find_examples",
    "find_tests",
    "prepare_comparison",
    "record_baseline",
]

RECORDER = "bulls_cows.tdd.search.inside.recording_probe"


@dataclass(frozen=True)
class Finding:
    """What the search has for one mutant that got through, or for lines that never run."""

    target: Target
    tries: int = 0
    witness: Witness | None = None
    paste: Paste | None = None


def record_baseline(job: Job, code_paths: list[str], runner: Runner) -> Baseline:
    """Take a baseline that also has the calls of the tests, from which every search starts."""
    return take_baseline(job, code_paths, runner, RECORDER)


def find_tests(
    baseline: Baseline,
    code_paths: list[str],
    test_files: list[str],
    survivors: list[Mutant],
    never_run: list[Target],
    track: Tracker = iter,
) -> tuple[dict[Target, Finding], list[Crash]]:
    """Search for a test for each mutant and each stretch of lines, and check it with pytest."""
    variants = {aim_at(mutant): baseline.get_variant(mutant) for mutant in survivors}
    targets = sorted([*never_run, *variants], key=lambda target: (target.file, target.first_line))
    request = replace(make_request(baseline, code_paths), targets=targets, wants_crashes=True)
    answers, crashes = search(baseline, request, track)
    witnesses = {target: answer.witness for target, answer in answers.items() if answer.witness}
    pastes = make_pastes(baseline, witnesses, variants, test_files)
    findings = {
        target: Finding(
            target,
            answers[target].tries,
            witnesses[target] if target in pastes else None,
            pastes.get(target),
        )
        for target in targets
    }
    return findings, crashes


def find_examples(
    baseline: Baseline, code_paths: list[str], mutants: list[Mutant]
) -> list[Example | None]:
    """Return for each mutant one call on which it differs from the code, if there is one."""
    request = replace(make_request(baseline, code_paths), targets=list(map(aim_at, mutants)))
    answers, _ = search(baseline, request)
    witnesses = [answers[aim_at(mutant)].witness for mutant in mutants]
    return [witness.example if witness else None for witness in witnesses]
