"""End a run of the tests on one screen: the core's table, and a line for each part above it.

The argument names the tests that have run: `core`, `quick` or `all`. It exits with 1 if the core's
own tests do not cover it whole, or if all the tests leave a part below the floor.
"""

import io
import sys
from concurrent.futures import ProcessPoolExecutor
from pathlib import Path

from coverage import Coverage

PACKAGE = Path("bulls_cows")
PARTS = {
    "The tools for TDD": ["tdd"],
    "The game's extras": ["play"],
    "The solver, the terminal and the commands": ["solver", "terminal", "cli"],
}
RUNS = {"core": [], "quick": ["tools", "rest"], "all": ["tools", "rest", "slow"]}


def load(runs):
    """Return the coverage of these runs of pytest together."""
    coverage = Coverage(data_file=None)
    coverage.combine([f".coverage-{run}" for run in runs], strict=True, keep=True)
    return coverage


def show_core():
    """Return whether every line and branch of it ran."""
    table = io.StringIO()
    percent = load(["core"]).report(morfs=list(map(str, PACKAGE.glob("[!_]*.py"))), file=table)
    print(f"\n{'The core':42}{'Lines':>5}  Cover  Missing")
    for row in table.getvalue().splitlines():
        if row.startswith(PACKAGE.name):
            path, lines, _, _, _, cover, *missing = row.split()
            print(f"{Path(path).name:42}{lines:>5}  {cover:>5}  {' '.join(missing)}".rstrip())
    if percent < 100:
        print("The core falls short: a test must run each line and branch under Missing.")
    return percent == 100


def measure_part(folders, runs):
    patterns = [f"{PACKAGE}/{folder}/*" for folder in folders]
    return load(runs).report(include=patterns, file=io.StringIO())


def show_parts(runs):
    """Return whether each part reaches the floor."""
    floor = Coverage().get_option("report:fail_under")
    with ProcessPoolExecutor() as processes:  # Reading every module takes seconds.
        percents = list(processes.map(measure_part, PARTS.values(), [runs] * len(PARTS)))
    for name, percent in zip(PARTS, percents, strict=True):
        print(f"{name:48}{percent:5.1f}%")
    print(f"With the slow tests, which CI runs too, each of these must reach {floor:g}%.")
    return min(percents) >= floor


def main(tests):
    is_core_covered = show_core()
    is_rest_covered = tests == "core" or show_parts(RUNS[tests])
    return 0 if is_core_covered and (is_rest_covered or tests != "all") else 1


if __name__ == "__main__":
    sys.exit(main(*sys.argv[1:]))
