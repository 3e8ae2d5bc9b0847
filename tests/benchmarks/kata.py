"""`kata hunt`, beside `mutmut run` on the same small projects."""

import shutil
from statistics import median

from tests.benchmarks.measure import Figure, compare
from tests.e2e.install import install
from tests.kata.projects import SAMPLE_PROJECTS, write_files

MUTMUT = "mutmut>=3.10,<4"
SETTINGS = """
[tool.mutmut]
source_paths = ["kata"]

[tool.pytest.ini_options]
pythonpath = ["."]
testpaths = ["tests"]
"""


def measure(installed):
    commands = install(MUTMUT, installed.folder / "mutmut")
    ratios = []
    for name, sources in SAMPLE_PROJECTS.items():
        folder = write_files(installed.folder / name, sources | {"pyproject.toml": SETTINGS})
        ratios.append(compare_on(folder, installed, commands / "mutmut"))
        yield Figure(f"kata hunt / mutmut run, on {name}", ratios[-1])
    yield Figure("the median of these", median(ratios), 1)


def compare_on(folder, installed, program):
    def hunt():
        assert b"Your tests caught" in installed.game("kata hunt", cwd=folder, check=False)

    def mutmut():
        installed.run(program, "run", cwd=folder)
        shutil.rmtree(folder / "mutants")  # Otherwise it would remember its results.

    return compare(hunt, mutmut, 3)
