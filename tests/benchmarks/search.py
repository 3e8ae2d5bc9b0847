"""How many of the bugs that get through are given a test, in each project of a folder.

Without a folder, it takes our own samples. Some survivors change nothing that a test could see, so
no search reaches 100%.
"""

import json

from tests.benchmarks.measure import Figure
from tests.tdd.kata.projects import SAMPLE_PROJECTS, write_files


def measure(installed, folder=None):
    folder = folder or write_samples(installed.folder / "samples")
    survivors = with_a_test = 0
    for project in sorted(path for path in folder.iterdir() if path.is_dir()):
        hunt = json.loads(installed.game("kata hunt --json", cwd=project, check=False))
        tests = [bug["test"] for bug in hunt["bugs"] if not bug["caught_by"]]
        found = sum(map(bool, tests))
        outcome = f"of {len(tests)} survivors" if hunt["valid"] else "for it cannot be hunted"
        yield Figure(f"tests for {project.name}, {outcome}", found)
        survivors += len(tests)
        with_a_test += found
    yield Figure(f"tests in all, of {survivors} survivors", with_a_test)


def write_samples(folder):
    for name, sources in SAMPLE_PROJECTS.items():
        write_files(folder / name, sources)
    return folder
