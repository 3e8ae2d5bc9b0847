"""`make test`: run every test that is not marked slow, and measure what it covers.

The core, the tools for TDD and the rest each get a process. They run side by side, and their
results are printed in turn. That is quicker than pytest-xdist, whose every worker collects all.
"""

import os
import subprocess
import sys
from contextlib import ExitStack
from pathlib import Path
from tempfile import TemporaryFile

# pytest-cov only measures here, and tests/show_coverage.py reports.
PYTEST = [sys.executable, "-m", "pytest", "--cov", "--cov-report=", "--cov-fail-under=0"]
CORE = [*map(str, sorted(Path("tests").glob("test_*.py"))), "tests/properties"]
TOOLS = ["tests/tdd", "bulls_cows/tdd"]


RUNS = {
    "core": ["--no-header", "--cov-config=tests/core.coveragerc", *CORE],
    "tools": ["-q", *TOOLS],
    "rest": ["-q", *(f"--ignore={path}" for path in CORE + TOOLS)],
}
HEADINGS = {
    "core": "The tests of the core.",
    "tools": "The tests of the tools for TDD.",
    "rest": "The tests of the game's extras, the solver and the commands.",
}


def start_pytest(name, output):
    """Each run keeps its coverage in a file of its own."""
    environment = os.environ | {"COVERAGE_FILE": f".coverage-{name}"}
    colour = ["--color=yes"] if sys.stdout.isatty() else []
    return subprocess.Popen([*PYTEST, *colour, *RUNS[name]], env=environment, stdout=output)


def main():
    with ExitStack() as stack:
        outputs = {name: stack.enter_context(TemporaryFile()) for name in RUNS}
        processes = {name: start_pytest(name, outputs[name]) for name in RUNS}
        for name, process in processes.items():
            print(HEADINGS[name], flush=True)
            process.wait()
            outputs[name].seek(0)
            sys.stdout.buffer.write(outputs[name].read())
    return max(abs(process.returncode) for process in processes.values())


if __name__ == "__main__":
    sys.exit(main())
