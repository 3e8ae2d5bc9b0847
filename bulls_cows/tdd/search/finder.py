"""The search's one entry point. Nothing outside this package imports any other of its modules."""

from dataclasses import dataclass, field, replace
from enum import Enum, auto

from bulls_cows.tdd.mutation.baseline import Baseline, take_baseline
from bulls_cows.tdd.mutation.planter import Mutant
from bulls_cows.tdd.running.batches import Tracker
from bulls_cows.tdd.running.job import Job, Variant
from bulls_cows.tdd.running.runner import Runner
from bulls_cows.tdd.search.checking import check_pastes, choose_fewest
from bulls_cows.tdd.search.comparing import Comparison, prepare_comparison
from bulls_cows.tdd.search.inside.records import (
    Answer,
    Crash,
    Example,
    Question,
    Reply,
    Target,
    Witness,
)
from bulls_cows.tdd.search.pasting import Paste, join_pastes, make_pastes
from bulls_cows.tdd.search.witnesses import aim_at, make_request, search

__all__ = [
    "Comparison",
    "Crash",
    "Example",
    "Extent",
    "Finding",
    "Findings",
    "Paste",
    "Question",
    "Reply",
    "Target",
    "Witness",
    "aim_at",
    "find_tests",
    "find_witnesses",
    "join_pastes",
    "prepare_comparison",
    "record_baseline",
]

RECORDER = "bulls_cows.tdd.search.inside.recording_probe"


class Extent(Enum):
    """How much a search is to find."""

    SOME = auto()  # Enough tests for one screen. The other targets are not searched.
    EACH = auto()  # A test for each target.
    FEWEST = auto()  # That too, and then the fewest of those tests that do it all, for one file.


@dataclass(frozen=True)
class Finding:
    """What the search has for one mutant that got through, or for lines that never run."""

    target: Target
    tries: int = 0
    witness: Witness | None = None
    paste: Paste | None = None
    obstacle: str = ""  # Why there is no test, if that is known.
    was_searched: bool = True


@dataclass(frozen=True)
class Findings:
    by_target: dict[Target, Finding]
    crashes: list[Crash]
    fewest: list[Paste] = field(default_factory=list)  # Only for Extent.FEWEST.


def record_baseline(job: Job, code_paths: list[str], runner: Runner) -> Baseline:
    """Take a baseline that also has the calls of the tests, from which every search starts."""
    return take_baseline(job, code_paths, runner, RECORDER)


def find_tests(
    baseline: Baseline,
    code_paths: list[str],
    test_files: list[str],
    survivors: list[Mutant],
    never_run: list[Target],
    extent: Extent = Extent.EACH,
    track: Tracker = iter,
) -> Findings:
    """Search for tests for the mutants and the stretches of lines, and check them with pytest."""
    variants = {aim_at(mutant): baseline.get_variant(mutant) for mutant in survivors}
    targets = sorted([*never_run, *variants], key=lambda target: (target.file, target.first_line))
    request = make_request(baseline, code_paths)
    request = replace(request, targets=targets, wants_crashes=True, wants_few=extent is Extent.SOME)
    answers, crashes = search(baseline, request, track)
    offers = _offer(baseline, answers, variants, test_files, extent)
    while len(answers) < len(targets) and not any(offers.values()):
        # pytest has refused the few that were found. A hunt is red if any target has a test.
        rest = [target for target in targets if target not in answers]
        answers |= search(baseline, replace(request, targets=rest, wants_crashes=False), track)[0]
        offers = _offer(baseline, answers, variants, test_files, extent)

    fewest = choose_fewest(baseline, offers, never_run) if extent is Extent.FEWEST else []
    findings = {target: Finding(target, was_searched=False) for target in targets}
    for target, answer in answers.items():
        chosen = [paste for paste in offers[target] if paste in fewest] or offers[target]
        findings[target] = _make_finding(target, answer, chosen)
    return Findings(findings, crashes, fewest)


def _offer(
    baseline: Baseline,
    answers: dict[Target, Answer],
    variants: dict[Target, Variant],
    test_files: list[str],
    extent: Extent,
) -> dict[Target, list[Paste]]:
    witnesses = {target: answer.witness for target, answer in answers.items() if answer.witness}
    is_one_block = extent is Extent.FEWEST
    own = make_pastes(baseline, witnesses, test_files, in_one_file=is_one_block)
    return check_pastes(baseline, list(answers), own, variants, tries_all=is_one_block)


def _make_finding(target: Target, answer: Answer, pastes: list[Paste]) -> Finding:
    """Of another target's witness, it is not known what this target's mutant gives."""
    if not pastes:
        return Finding(target, answer.tries, obstacle=answer.obstacle)
    example = pastes[0].witness.example
    example = replace(example, bugged=None) if example and not target.edit else None
    witness = replace(pastes[0].witness, bugged="", example=example)
    if answer.witness and answer.witness.body == witness.body:
        witness = answer.witness
    return Finding(target, answer.tries, witness, pastes[0])


def find_witnesses(
    baseline: Baseline, code_paths: list[str], mutants: list[Mutant]
) -> list[Witness | None]:
    """Return for each mutant some calls on which it differs from the code, if there are any."""
    request = replace(make_request(baseline, code_paths), targets=list(map(aim_at, mutants)))
    answers, _ = search(baseline, request)
    return [answers[aim_at(mutant)].witness for mutant in mutants]
