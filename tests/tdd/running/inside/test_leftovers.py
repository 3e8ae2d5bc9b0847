import sys
from textwrap import dedent
from types import ModuleType

import pytest

from bulls_cows.tdd.running.inside.leftovers import find_leftovers, snapshot_globals
from bulls_cows.tdd.running.outcome import Leftover

SOURCE = """
    from random import choice
    greeted = False
    guesses = []
    class Game:
        tried = set()
    game = Game()
    def remember(guess, seen=[]):
        seen.append(guess)
"""


@pytest.fixture
def module(tmp_path, monkeypatch):
    loaded = ModuleType("learners")
    loaded.__file__ = str(tmp_path / "learners.py")
    exec(dedent(SOURCE), vars(loaded))
    monkeypatch.setitem(sys.modules, "learners", loaded)
    return loaded


@pytest.mark.parametrize(
    ("change", "name"),
    [
        ("greeted = True", "greeted"),
        ("guesses.append('1234')", "guesses"),
        ("Game().tried.add('1234')", "Game"),
        ("game.attempts = 1", "game"),
        ("remember('1234')", "remember"),
        ("secret = '1234'", "secret"),
    ],
)
def test_a_value_that_outlives_a_call_is_named(module, tmp_path, change, name):
    before = snapshot_globals(tmp_path)
    exec(change, vars(module))
    assert find_leftovers(before, tmp_path) == (Leftover("learners.py", name),)


@pytest.mark.parametrize("change", ["Game().attempts = 1", "choice = lambda digits: '1'"])
def test_a_passing_object_or_a_fake_function_is_no_leftover(module, tmp_path, change):
    before = snapshot_globals(tmp_path)
    exec(change, vars(module))
    assert find_leftovers(before, tmp_path) == ()
