import pytest

from bulls_cows.tdd.kata.watch import Kata
from bulls_cows.tdd.running.outcome import Run, Status, TestId
from bulls_cows.tdd.running.policy import Policy
from bulls_cows.tdd.verdicts.verdict import Light, Page
from bulls_cows.tdd.verdicts.watch_loop import FILES_PER_LOOK, LOOKS_PER_RECHECK, Watcher
from tests.tdd.kata.projects import GREEN, THREE_SLIPS, write_files
from tests.tdd.learn.display import FakeDisplay


def count_files(project, extent):
    return Page(f"{len(project.files)} files", "", "")


class FakeRunner:
    """One test passes, unless there is a file named skip."""

    policy = Policy()

    def run(self, job):
        status = Status.SKIPPED if "skip" in job.files else Status.PASSED
        return Run({TestId("test_leap.py", "test_2024"): status}, {})


@pytest.fixture
def display():
    return FakeDisplay()


@pytest.fixture
def press(tmp_path, display):
    """Call it with keys, of which "" is a moment without one."""
    watcher = Watcher(
        Kata(write_files(tmp_path, GREEN), FakeRunner(), display, count_files), display
    )

    watcher.begin()

    def react(*keys, was_interrupted=False):
        for key in keys:
            watcher.react(key, was_interrupted=was_interrupted)

    return react


def test_each_save_adds_a_light(tmp_path, press, display):
    press("", "x")
    write_files(tmp_path, {"test_leap.py": THREE_SLIPS})
    press("", "")
    assert [page.lights for page in display.shown] == [(Light.GREEN,), (Light.GREEN, Light.AMBER)]


@pytest.mark.parametrize(("file", "pages"), [("log", 1), ("skip", 2)])
def test_another_file_than_code_shows_only_if_it_matters(tmp_path, press, display, file, pages):
    write_files(tmp_path, {file: ""})
    press(*[""] * LOOKS_PER_RECHECK)
    assert len(display.shown) == pages


def test_s_shows_the_slips_alone_and_then_the_verdict_again(press, display):
    press("s", "s")
    first, slips, last = display.shown
    assert slips.task == "I found no slips."
    assert last == first


@pytest.mark.parametrize("key", "ab")
def test_a_key_shows_the_page_of_a_hunt(press, display, key):
    press(key)
    assert display.shown[-1].where == "2 files"


def test_the_verdict_comes_back_after_a_trouble(press, display):
    press("", was_interrupted=True)
    first, last = display.shown
    assert last == first


def test_a_large_project_is_read_less_often(tmp_path, press, display):
    write_files(tmp_path, {"a.py": ""} | {f"data/{n}": "" for n in range(2 * FILES_PER_LOOK)})
    press("")
    write_files(tmp_path, {"more.py": ""})
    press("")
    assert len(display.shown) == 2
    press("")
    assert len(display.shown) == 3
