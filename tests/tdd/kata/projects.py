"""Small projects for the tests of `kata`."""

from pathlib import Path

from bulls_cows.tdd.kata.project import Project
from bulls_cows.tdd.running.outcome import Settings
from tests.tdd.learn.learner import split_at

LEAP = "def is_leap(year):\n    return year % 4 == 0\n"
IMPORT = "from leap import is_leap\n"
PASSING = "def test_2024():\n    assert is_leap(2024)\n"
FAILING = "def test_1900():\n    assert not is_leap(1900)\n"
GREEN = {"leap.py": LEAP, "test_leap.py": IMPORT + PASSING}
THREE_SLIPS = f"""{IMPORT}
def test_only_calls():
    is_leap(2000)

def test_twice():
    assert is_leap(1)

def test_twice():
    assert is_leap(4)

def check_misnamed():
    assert is_leap(1)
"""


# Honest work whose tests miss some bugs, by the name of each project.
SAMPLE_PROJECTS = {
    name: split_at("---", text) | {"kata/__init__.py": ""}
    for name, text in split_at("===", Path(__file__).with_name("samples.txt").read_text()).items()
}

# Small projects whose tests have plain gaps, each of another kind.
GAPS = {
    name: split_at("---", text)
    for name, text in split_at("===", Path(__file__).with_name("gaps.txt").read_text()).items()
}


def as_project(sources, name="project", settings=Settings()):
    """Return a project that is on no disk."""
    return Project(
        Path("/nowhere", name),
        {path: sources[path].encode() for path in sources},
        settings=settings,
    )


def write_files(root, sources):
    for path, source in sources.items():
        (root / path).parent.mkdir(parents=True, exist_ok=True)
        (root / path).write_text(source, "utf-8")
    return root
