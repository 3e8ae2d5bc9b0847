import os
from itertools import count

import pytest

from bulls_cows.tdd.learn.course.position import Position, Stage
from bulls_cows.tdd.learn.tutor import Tutor
from bulls_cows.tdd.learn.watch import watch
from bulls_cows.tdd.learn.workspace.progress import FILE, Progress, write_progress
from bulls_cows.tdd.running.errors import WorkspaceError
from bulls_cows.tdd.running.snapshot import MAX_BYTES
from bulls_cows.tdd.verdicts.verdict import Light, Verdict
from bulls_cows.tdd.verdicts.watch_loop import LOOKS_PER_RECHECK
from tests.tdd.learn.display import FakeDisplay
from tests.tdd.learn.learner import COURSE, TESTS, save

NO_KEY = ""


class QuickTutor(Tutor):
    """It runs no test: a file passes if it begins with "good"."""

    def __init__(self, workspace, runner):
        super().__init__(workspace, COURSE, runner)
        self.checked = []

    def judge(self, state):
        tests = state.files[TESTS]
        self.checked.append(tests)
        is_good = tests.startswith(b"good")
        is_red = is_good and state.position.stage is Stage.RED
        return Verdict(passed=is_good, message="", has_shown_red=is_red)


class InterruptedTutor(QuickTutor):
    """While it checks, the learner saves a bad file."""

    def judge(self, state):
        save(self.workspace, {TESTS: b"bad"})
        return super().judge(state)


class ScriptedLearner:
    """Presses each key (a string) and saves each test file (bytes) in turn, and then quits.

    Any other action is a function, which is called.
    """

    def __init__(self, workspace, actions):
        self.root = workspace.root
        self.actions = [*actions, "q"]

    def wait_for_key(self):
        action = self.actions.pop(0)
        if isinstance(action, str):
            return action
        if callable(action):
            action()
            return NO_KEY
        draft = self.root / "draft"
        draft.write_bytes(action)
        os.utime(draft, (0, 0))  # The same size and time, and a new file: as editors may save.
        draft.replace(self.root / TESTS)
        return NO_KEY


@pytest.fixture
def tutor(workspace, runner):
    return QuickTutor(workspace, runner)


def watch_learner(tutor, *actions):
    """Return all that was shown."""
    display = FakeDisplay()
    watch(tutor, display, ScriptedLearner(tutor.workspace, actions).wait_for_key)
    return display.shown


def test_it_checks_at_the_start_and_on_each_change_and_not_otherwise(tutor):
    at_the_start = tutor.workspace.read()[TESTS]
    watch_learner(tutor, NO_KEY, b"bad1", NO_KEY, b"bad1", "x", b"bad2")
    assert tutor.checked == [at_the_start, b"bad1", b"bad2"]


def test_red_and_green_move_on_by_themselves_but_refactoring_waits_for_n(tutor):
    watch_learner(tutor, b"good1", b"good2", b"good3", b"good4")
    assert tutor.position == Position(1, Stage.REFACTOR)
    watch_learner(tutor, "n")
    assert tutor.position == Position(2, Stage.RED)


def test_the_hunt_starts_by_itself_and_its_result_waits_for_n(tutor):
    last_refactoring = Position(5, Stage.REFACTOR)
    write_progress(tutor.workspace.root, Progress("counting", {"counting": last_refactoring}))

    shown = watch_learner(tutor, b"good", "n", NO_KEY, NO_KEY, "n")

    assert tutor.checked.count(b"good") == 4  # The save, the first n, the hunt and the second n.
    assert shown[-2].where.endswith(" HUNT")
    assert shown[-1].where.endswith(" RED")


def test_a_save_during_a_check_is_checked_in_its_place(workspace, runner):
    tutor = InterruptedTutor(workspace, runner)
    save(workspace, {TESTS: b"good"})

    [page] = watch_learner(tutor)

    assert tutor.checked == [b"good", b"bad"]
    assert not page.verdict.passed
    assert tutor.position == Position()


@pytest.mark.slow
def test_h_shows_a_hint_beside_the_verdict_even_as_a_capital(tutor):
    first, hinted = watch_learner(tutor, "H")
    assert hinted.hint.startswith("Hint 1")
    assert hinted.verdict == first.verdict


def test_s_shows_the_solution(tutor):
    _, solution = watch_learner(tutor, "s")
    assert list(solution) == ["tests/test_correct_leading_zero.py"]


@pytest.mark.slow
def test_t_shows_the_task_alone_and_then_goes_back_to_the_page_of_the_last_check(tutor):
    first, _hinted, _solution, task, back = watch_learner(tutor, "h", "s", "t", "t")
    assert task.verdict is None
    assert back == first


@pytest.mark.slow
def test_a_log_that_keeps_changing_leaves_the_screen_alone_and_keys_work(tutor):
    write_progress(tutor.workspace.root, Progress("counting", {}))
    lines = count()

    def write_to_the_log():
        save(tutor.workspace, {"debug.log": b"%d" % next(lines)})

    shown = watch_learner(tutor, b"good", *[write_to_the_log] * LOOKS_PER_RECHECK * 2, "h")

    _at_the_start, _after_the_save, hinted = shown
    assert hinted.hint
    assert len(hinted.lights) == 1
    assert tutor.position == Position(1, Stage.GREEN)


@pytest.mark.slow
def test_a_data_file_that_changes_the_verdict_is_noticed(tutor, monkeypatch):
    monkeypatch.setattr(tutor, "judge", lambda state: Verdict("data.csv" in state.files, ""))

    def add_data():
        save(tutor.workspace, {"data.csv": b"1"})

    before, after = watch_learner(tutor, add_data, *[NO_KEY] * LOOKS_PER_RECHECK)

    assert not before.verdict.passed
    assert after.verdict.passed


@pytest.mark.slow
def test_too_large_a_file_is_named_once_and_the_watch_goes_on_when_it_is_gone(tutor):
    film = tutor.workspace.root / "film"

    def drop_film():
        film.write_bytes(bytes(MAX_BYTES + 1))

    first, waiting, again = watch_learner(tutor, drop_film, NO_KEY, "n", film.unlink)

    assert "at film" in waiting.verdict.message
    assert again == first


def test_a_save_while_the_progress_file_is_away_is_checked_when_it_is_back(tutor):
    file = tutor.workspace.root / FILE
    content = file.read_bytes()

    def put_back():
        file.write_bytes(content)

    _, waiting, checked = watch_learner(tutor, file.unlink, "h", "s", "t", b"good", put_back)

    assert "is missing" in waiting.verdict.message
    assert checked.verdict.passed


def test_a_word_on_the_last_step_is_not_lost_when_the_hunt_starts_by_itself(tutor, monkeypatch):
    def pass_all_steps(state):
        return Verdict(state.position.stage is not Stage.HUNT, "", light=Light.GREEN)

    monkeypatch.setattr(tutor, "judge", pass_all_steps)
    lesson = next(one for one in COURSE if not one.is_open and not one.steps[-1].has_tidying)
    last_red = Position(len(lesson.steps), Stage.RED)
    write_progress(tutor.workspace.root, Progress(lesson.name, {lesson.name: last_red}))

    [page] = watch_learner(tutor)

    assert page.where.endswith("HUNT")
    assert "I saw no test fail in this step" in page.verdict.message


def test_a_key_that_meets_trouble_is_acted_on_once_the_trouble_is_over(tutor, monkeypatch):
    def deny_access():
        raise WorkspaceError("Access is denied.")

    monkeypatch.setattr(tutor, "get_hints", deny_access)

    *_, hinted = watch_learner(tutor, "h", NO_KEY, monkeypatch.undo)

    assert hinted.hint.startswith("Hint 1")
