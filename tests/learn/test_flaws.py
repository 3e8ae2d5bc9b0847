from textwrap import dedent

import pytest

from bulls_cows.learn.flaws import find_flaws


def flaws(source, helper=""):
    files = {"tests/test_a.py": dedent(source).encode(), "tests/helper.py": helper.encode()}
    return find_flaws(files, ["tests/test_a.py"])


@pytest.mark.parametrize(
    ("source", "line", "words"),
    [
        ("def test_a():\n    pass", 1, "has no assert"),
        ("def test_a():\n    f() == 1", 1, "has no assert"),
        ("def test_a():\n    return f() == 1", 1, "has no assert"),
        ("class TestA:\n    def test_a(self):\n        f()", 2, "has no assert"),
        ("def test_a():\n    f()\n    assert True", 3, "never looks at your code"),
        ("def test_a():\n    f()\n    assert 1 + 1 == 2", 3, "never looks at your code"),
        ("def test_a():\n    assert (f(), 1)", 2, "brackets"),
        ("def test_a():\n    assert f()\ndef test_a():\n    assert g()", 3, "two tests"),
        ("def test_a():\n    assert f()\n    def test_b():\n        assert g()", 3, "indented"),
        ("def check_a():\n    assert f()", 1, "start with test_"),
        ("class Checks:\n    def test_a(self):\n        assert f()", 1, "start with Test"),
        ("assert f() == 1", 1, "outside"),
        ("from bulls_cows.game import Game", 1, "mygame"),
    ],
)
def test_a_test_that_proves_nothing_is_found(source, line, words):
    [flaw] = flaws(source)
    assert flaw.line == line
    assert words in flaw.message


@pytest.mark.parametrize(
    "source",
    [
        "def test_a():\n    assert (f(), g()) == (1, 2)",
        "def test_a():\n    assert (f() == 1), 'why'",
        "def test_a():\n    with pytest.raises(ValueError):\n        f()",
        "def test_a():\n    if f():\n        assert False",
        "def test_a():\n    if f():\n        raise AssertionError",
        "class A(unittest.TestCase):\n    def test_a(self):\n        self.assertEqual(f(), 1)",
        "def inner():\n    assert f()\ndef outer():\n    inner()\ndef test_a():\n    outer()",
        "def test_a():\n    helper.verify(f())",
        "class TestA:\n def test_a(self): assert f()\nclass TestB:\n def test_a(self): assert g()",
        "@pytest.fixture\ndef test_data():\n    return 1",
        "def broken(:",  # pytest reports that one.
    ],
)
def test_other_ways_to_write_a_test_are_fine(source):
    assert flaws(source, helper="def verify(x):\n    assert x") == []
