"""Make a witness into a test to paste, and check that with pytest before anyone sees it."""

import ast
import re
from collections import Counter
from dataclasses import dataclass, replace

from bulls_cows.tdd.mutation.baseline import Baseline
from bulls_cows.tdd.mutation.mistakes.change import get_callee
from bulls_cows.tdd.running.batches import run_variants
from bulls_cows.tdd.running.job import Job, Variant
from bulls_cows.tdd.running.outcome import TestId
from bulls_cows.tdd.running.runner import wait_for
from bulls_cows.tdd.running.source import get_defined_names, list_imports, parse
from bulls_cows.tdd.search.inside.records import Target, Witness

HASH_SEEDS = (1, 2, 3, 4)
GO_BY_HASHES = ("set", "frozenset", "hash", "keys")
SEE_NO_ORDER = ("len", "sorted", "min", "max", "sum", "any", "all", "bool")


@dataclass(frozen=True)
class Paste:
    test: TestId  # Its file is the one that it was checked in, at the end.
    source: str


def write_paste(witness: Witness, name: str, home: bytes = b"") -> str:
    """If an import would change the meaning of a name in the file `home`, they go in the test."""
    capsys = (
        "capsys"
        if any(line.startswith(("capsys.", "assert capsys.")) for line in witness.body)
        else ""
    )
    theirs = _find_origins(parse(home))
    ours = _find_origins(parse("\n".join(witness.imports).encode()))
    # A package may hand on what one of its modules defines.
    is_clashing = any(not origin.startswith(theirs.get(name, "")) for name, origin in ours.items())
    body = [*witness.imports, *witness.body] if is_clashing else witness.body
    head = "" if is_clashing or not witness.imports else "\n".join(witness.imports) + "\n\n"
    return f"{head}def {name}({capsys}):\n" + "".join(f"    {line}\n" for line in body)


def make_pastes(
    baseline: Baseline,
    witnesses: dict[Target, Witness],
    variants: dict[Target, Variant],
    test_files: list[str],
) -> dict[Target, Paste]:
    """Return those that pass on the code, after the user's own tests, and fail on their mutants."""
    files = baseline.job.files
    taken = set(
        re.findall(r"\btest_\w+", b"".join(map(files.__getitem__, test_files)).decode("latin-1"))
    )
    by_body: dict[str, Paste] = {}
    pastes = {}
    for target, witness in witnesses.items():
        key = "\n".join(witness.body)
        if key not in by_body:
            home = _find_home(baseline, target, test_files)
            name = _choose_name(witness.name, taken)
            by_body[key] = Paste(
                TestId(home, name), write_paste(witness, name, files.get(home, b""))
            )
        pastes[target] = by_body[key]
    return _check(baseline, pastes, variants) if pastes else {}


def _check(
    baseline: Baseline, pastes: dict[Target, Paste], variants: dict[Target, Variant]
) -> dict[Target, Paste]:
    runner = baseline.runner
    clean = baseline.clean_run
    job = _add_tests(baseline.job, list(dict.fromkeys(pastes.values())))
    job = replace(job, commands=tuple(clean.commands))
    tests = tuple(dict.fromkeys(paste.test for paste in pastes.values()))
    code = {
        job.files[path] for path in [*baseline.survey.modules, *(target.file for target in pastes)]
    }
    code |= {paste.source.encode() for paste in pastes.values()}
    seeds = HASH_SEEDS if any(map(_may_depend_on_hashes, code)) else ()
    hashed = [runner.start(replace(job, hash_seed=seed).vary(only=tests)) for seed in seeds]
    mutants = {
        target: replace(variants[target], only=(pastes[target].test,))
        for target in pastes
        if target in variants
    }
    together, *runs = run_variants(job, clean, [Variant(seed="again"), *mutants.values()], runner)
    # One may have failed only for what another left behind, and the user pastes one at a time.
    doubtful = [test for test in tests if not together.has_passed(test)]
    singles = [
        Variant(leave_out=tuple(other for other in tests if other != test)) for test in doubtful
    ]
    again = run_variants(job, clean, singles, runner)
    wrong = {test for test, run in zip(doubtful, again, strict=True) if not run.has_passed(test)}
    wrong |= {
        test for run in map(wait_for, hashed) for test in run.failures if test not in doubtful
    }
    missed = {
        target for target, run in zip(mutants, runs, strict=True) if not run.failures or run.denials
    }
    return {
        target: paste
        for target, paste in pastes.items()
        if paste.test not in wrong and target not in missed
    }


def _add_tests(job: Job, pastes: list[Paste]) -> Job:
    files = dict(job.files)
    for paste in pastes:
        files[paste.test.file] = files.get(paste.test.file, b"") + b"\n\n" + paste.source.encode()
    return replace(job, files=files)


def _find_home(baseline: Baseline, target: Target, test_files: list[str]) -> str:
    """Return the test file that comes closest to the target."""
    for lines in (range(target.first_line, target.last_line + 1), range(1, target.last_line + 50)):
        homes = Counter(test.file for test in baseline.find_reaching(target.file, lines))
        for home, _ in homes.most_common():
            if home in test_files:
                return home
    return [*test_files, "test_hunt.py"][0]


def _choose_name(callee: str, taken: set[str]) -> str:
    word = re.sub("(?<=[a-z])(?=[A-Z])", "_", callee).lower().strip("_")
    names = (
        f"test_{word}{f'_{number}' if number > 1 else ''}" for number in range(1, len(taken) + 2)
    )
    name = next(name for name in names if name not in taken)
    taken.add(name)
    return name


def _find_origins(tree: ast.Module) -> dict[str, str]:
    """Return for each name that a file binds where it takes it from."""
    origins = dict.fromkeys(get_defined_names(tree), "here")
    for imported in list_imports(tree):
        origins[imported.bound_as] = f"from {imported.module}." if imported.member else "module"
    return origins


def _may_depend_on_hashes(source: bytes) -> bool:
    """The order of a set of texts differs from one start of Python to the next."""
    for node in ast.walk(parse(source)):
        if not isinstance(node, ast.Compare) and get_callee(node) not in SEE_NO_ORDER:
            for child in ast.iter_child_nodes(node):
                if isinstance(child, ast.Set | ast.SetComp) or get_callee(child) in GO_BY_HASHES:
                    return True
    return False
