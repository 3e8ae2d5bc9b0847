import pytest

from bulls_cows.tdd.search.inside.crashes import find_crashes
from bulls_cows.tdd.search.inside.records import Crash

HALVE = "def halve(n):\n    k = 0\n    while n: n -= 2"


@pytest.fixture(autouse=True)
def short_search(monkeypatch):
    monkeypatch.setattr("bulls_cows.tdd.search.inside.crashes.TRIES", 120)
    monkeypatch.setattr("bulls_cows.tdd.search.inside.crashes.ENDLESS", 2000)
    monkeypatch.setattr("bulls_cows.tdd.search.inside.corpus.LEAST_STEPS", 50)


def test_a_crash_is_told_with_its_line_its_call_and_its_error(lab):
    corpus = lab.open_corpus("def mean(marks):\n return sum(marks) / len(marks)", "mean([1, 2])")
    assert find_crashes(corpus) == [
        Crash(
            "shop.py",
            2,
            ["from shop import mean"],
            ["mean([])"],
            "ZeroDivisionError: division by zero",
        )
    ]


def test_a_crash_is_made_as_simple_as_it_can_be(lab):
    code = "class Pile:\n def __init__(self): self.cards = [1, 2]\n def look(self): pass\n"
    code += " def take(self): self.cards.pop()"
    corpus = lab.open_corpus(
        code, "pile = Pile(); pile.take(); pile.look(); pile.take(); pile.look()"
    )
    assert [crash.body for crash in find_crashes(corpus)] == [
        ["pile = Pile()", *["pile.take()"] * 3]
    ]


def test_each_line_gets_one_crash_and_only_the_three_simplest_are_told(lab):
    names = ["dddd", "a", "ccc", "bb"]
    code = "\n".join(f"def {name}(ok): return 1 / ok" for name in names)
    corpus = lab.open_corpus(code, *(f"{name}(True)" for name in names))
    assert [crash.body for crash in find_crashes(corpus)] == [
        ["a(False)"],
        ["bb(False)"],
        ["ccc(False)"],
    ]


@pytest.mark.parametrize(
    ("code", "test"),
    [
        ("def f(n): return n", "f(3)"),
        ("def f(ok):\n if not ok: raise ValueError", "f(True)"),
        ("def f(n): return 1 / (n >= 0)", "f(0)"),
        ("def f(ok): return 1 / ok", "pass"),
        ("def f(ok, bank): return 1 / ok", "from unittest.mock import Mock; f(True, Mock())"),
    ],
    ids=["none", "asked for", "an odd call", "no call to go by", "a user's mock"],
)
def test_only_a_crash_on_a_call_like_the_tests_own_counts(lab, code, test):
    assert find_crashes(lab.open_corpus(code, test)) == []


def test_a_call_that_does_not_end_is_told_with_its_busiest_line(lab):
    [crash] = find_crashes(lab.open_corpus(HALVE, "halve(2)"))
    assert (crash.line, crash.error) == (3, "")
    assert crash.body in (["halve(1)"], ["halve(3)"])


def test_a_number_may_be_one_larger_than_the_largest_of_any_test(lab):
    corpus = lab.open_corpus("def f(n):\n while n == 4: k = 0", "f(1); f(3)")
    assert [crash.body for crash in find_crashes(corpus)] == [["f(4)"]]


@pytest.mark.parametrize(
    ("code", "test"),
    [
        ("def f(ok):\n for _ in range(0 if ok else 1000): pass", "f(True)"),
        ("def f(n):\n while n > 4: n += 1", "f(3)"),
        ("import time\ndef f(ok): ok or time.sleep(0)", "f(True)"),
    ],
    ids=["it ends at last", "a larger number", "it is stopped for sleeping"],
)
def test_a_call_that_may_only_be_slow_is_not_said_never_to_end(lab, code, test):
    assert find_crashes(lab.open_corpus(code, test)) == []


def test_the_search_ends_when_its_steps_are_spent(lab, monkeypatch):
    monkeypatch.setattr("bulls_cows.tdd.search.inside.crashes.MOST_STEPS", -1)
    assert find_crashes(lab.open_corpus("def f(ok): return 1 / ok", "f(True)")) == []


def test_a_text_that_was_scrambled_is_not_asked_about(lab):
    code = "def position(day): return ['Mon', 'Tue'].index(day)"

    assert find_crashes(lab.open_corpus(code, "position('Mon')", "position('Tue')")) == []


def test_an_empty_text_is_asked_about(lab):
    [crash] = find_crashes(lab.open_corpus("def initial(name): return name[0]", "initial('bo')"))

    assert crash.body == ['initial("")']
