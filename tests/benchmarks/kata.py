"""`kata hunt`, beside `mutmut run` on five small projects and on 1,000 lines of ours."""

import shutil
from statistics import median

from tests.benchmarks.measure import Figure, compare, get_seconds
from tests.benchmarks.release import install_release, unpack_release
from tests.e2e.install import install
from tests.tdd.kata.projects import SAMPLE_PROJECTS, write_files

MUTMUT = "mutmut>=3.10,<4"
SETTINGS = """
[tool.mutmut]
source_paths = ["kata"]

[tool.pytest.ini_options]
pythonpath = ["."]
testpaths = ["tests"]
"""
CORE = ["bulls_cows/[!_]*.py", "bulls_cows/__init__.py", "tests/test_*.py"]
HELPERS = ["tests/fakes.py", "tests/examples.py"]
DIALOGUE = ["board", "commands", "messages", "near_misses", "questions", "read_clue", "screen"]
ABOVE_IT = {"common": ["is_yes", "seeds"], "dialogue": DIALOGUE}


def measure(installed):
    commands = install(MUTMUT, installed.folder / "mutmut")
    ratios = []
    for name, sources in SAMPLE_PROJECTS.items():
        folder = write_files(installed.folder / name, sources | {"pyproject.toml": SETTINGS})
        ratios.append(compare(*get_rivals(folder, installed, commands / "mutmut"), runs=3))
        yield Figure(f"kata hunt / mutmut run, on {name}", ratios[-1])
    yield Figure("the median of these", median(ratios), 0.5)
    folder = write_files(
        installed.folder / "large", get_large_project(unpack_release(installed.folder))
    )
    ours, theirs = map(get_seconds, get_rivals(folder, installed, commands / "mutmut"))
    yield Figure("on about 1,000 lines", ours / theirs, 1.5)
    command = ["kata", "hunt", "--json", "--fail-under", "0"]
    seconds, megabytes = installed.watch(*command, cwd=folder)
    released, _ = install_release(installed.folder).watch(*command, cwd=folder)
    yield Figure("--json on those / release 2.0.0", seconds / released, 1)
    yield Figure("its memory, all processes together", megabytes, 300, "MB")


def get_large_project(release):
    """The core and some packages of 2.0.0, under another name, with their example tests."""
    files = {"pyproject.toml": SETTINGS, "tests/__init__.py": ""}
    patterns = CORE + HELPERS
    for package, names in ABOVE_IT.items():
        patterns += [f"{top}/{package}/__init__.py" for top in ("bulls_cows", "tests")]
        patterns += [f"bulls_cows/{package}/{name}.py" for name in names]
        patterns += [f"tests/{package}/test_{name}.py" for name in names]
    for pattern in patterns:
        for path in release.glob(pattern):
            name = path.relative_to(release).as_posix()
            files[name.replace("bulls_cows", "kata")] = path.read_text("utf-8").replace(
                "bulls_cows", "kata"
            )
    return files


def get_rivals(folder, installed, program):
    def hunt():
        assert b"Your tests caught" in installed.game("kata hunt", cwd=folder, check=False)

    def mutmut():
        installed.run(program, "run", cwd=folder)
        shutil.rmtree(folder / "mutants")  # Otherwise it would remember its results.

    return hunt, mutmut
