import os
import signal
import sys
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress

import pytest

from bulls_cows.tdd.search.inside.guard import Guard, StoppedError

CODE = """
    def add_up(numbers):
        total = 0
        for number in numbers:
            total += number
        return total

    def go_on_whatever_happens():
        try:
            while True:
                pass
        except BaseException:
            return "done"
"""
needs_an_alarm = pytest.mark.skipif(sys.platform == "win32", reason="Windows has no such alarm.")


@pytest.fixture
def guard(lab):
    guard = Guard(lab.folder)
    guard.install()
    return guard


@pytest.fixture
def shop(lab):
    return lab.load(CODE)


@pytest.fixture
def announce(lab, guard):
    """Call it with an event and its arguments, as Python would before it does such a thing."""
    [hook] = lab.audit_hooks
    return lambda event, *arguments: hook(event, arguments)


def test_a_new_guard_has_seen_nothing(guard):
    assert (guard.steps_in_all, guard.lines, guard.has_run_away) == (0, {}, False)


def test_a_call_gives_its_result(guard, shop):
    assert guard.run_and_count(lambda: shop.add_up([1, 2]), 100) == 3


def test_only_the_lines_of_the_project_are_counted(guard, shop):
    guard.run_and_count(lambda: shop.add_up([1, 2]), 100)
    assert guard.lines == {
        ("shop.py", 2): 1,
        ("shop.py", 3): 3,
        ("shop.py", 4): 2,
        ("shop.py", 5): 1,
    }


def test_lines_are_counted_for_each_call_and_steps_for_all(guard, shop):
    guard.run_and_count(lambda: shop.add_up([]), 3)
    guard.run_and_count(lambda: shop.add_up([]), 3)
    assert (sum(guard.lines.values()), guard.steps_in_all) == (3, 6)


def test_one_step_too_many_stops_a_call(guard, shop):
    with pytest.raises(StoppedError):
        guard.run_and_count(lambda: shop.add_up([]), 2)
    assert guard.has_run_away


def test_steps_that_one_call_has_left_do_not_go_to_the_next(guard, shop):
    guard.run(list, 100)
    with pytest.raises(StoppedError):
        guard.run_and_count(lambda: shop.add_up([]), 2)


def test_code_that_catches_the_stop_is_stopped_all_the_same(guard, shop):
    with pytest.raises(StoppedError):
        guard.run_and_count(shop.go_on_whatever_happens, 50)


def test_a_stop_is_not_held_against_the_next_call(guard, shop):
    with suppress(StoppedError):
        guard.run_and_count(shop.go_on_whatever_happens, 50)
    assert (guard.run(lambda: "fine", 0), guard.has_run_away) == ("fine", False)


def test_a_tracer_that_was_there_gets_its_place_back(guard):
    before = sys.gettrace()
    guard.run_and_count(list, 10)
    assert sys.gettrace() is before


def test_a_call_that_sleeps_is_stopped_but_has_not_run_away(guard):
    with pytest.raises(StoppedError):
        guard.run(lambda: time.sleep(0), 10)
    assert not guard.has_run_away


@needs_an_alarm
@pytest.mark.parametrize(("steps", "seconds"), [(0, 1), (1_000_000, 11)])
def test_an_alarm_is_set_for_a_loop_whose_steps_cannot_be_counted(guard, steps, seconds):
    left, _ = guard.run(lambda: signal.getitimer(signal.ITIMER_VIRTUAL), steps)
    assert round(left) == seconds


@needs_an_alarm
def test_the_alarm_stops_a_call(guard):
    with pytest.raises(StoppedError):
        guard.run(lambda: signal.raise_signal(signal.SIGVTALRM), 10)


@needs_an_alarm
def test_no_alarm_is_left_after_a_call(guard):
    guard.run(list, 10)
    assert signal.getitimer(signal.ITIMER_VIRTUAL) == (0, 0)


@pytest.mark.parametrize(
    "event", ["os.remove", "subprocess.Popen", "sys.addaudithook", "an.event.of.tomorrow"]
)
def test_what_reaches_outside_stops_a_call(guard, announce, event):
    with pytest.raises(StoppedError):
        guard.run(lambda: announce(event), 10)


@pytest.mark.parametrize(
    "event",
    [
        *("builtins.id", "exec", "object.__getattr__", "import", "compile", "marshal.loads"),
        *(
            "os.listdir",
            "os.scandir",
            "sys._getframe",
            "sys.settrace",
            "sys.unraisablehook",
            "pickle.find_class",
        ),
        *("code.__new__", "function.__new__", "array.__new__"),
    ],
)
def test_what_python_does_for_itself_goes_on(guard, announce, event):
    assert guard.run(lambda: announce(event) or "done", 10) == "done"


@pytest.mark.parametrize(
    ("file", "flags"), [("data.txt", os.O_WRONLY), ("../data.txt", os.O_RDONLY)]
)
def test_a_call_may_write_nowhere_and_read_no_data_outside(lab, guard, announce, file, flags):
    with pytest.raises(StoppedError):
        guard.run(lambda: announce("open", lab.folder / file, None, flags), 10)


@pytest.mark.parametrize("file", ["data.txt", "../module.py"])
def test_a_call_may_read_the_project_and_any_module(lab, guard, announce, file):
    path = lab.folder / file
    assert guard.run(lambda: announce("open", path, None, os.O_RDONLY) or "done", 10) == "done"


def test_what_another_thread_does_stops_no_call(guard, announce):
    with ThreadPoolExecutor(1) as thread:
        assert guard.run(lambda: thread.submit(announce, "os.remove").exception(), 10) is None


def test_nothing_is_guarded_between_calls(guard, announce):
    guard.run(list, 10)
    assert announce("os.remove") is None
