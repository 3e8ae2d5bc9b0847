import re

import pytest

from bulls_cows.tdd.search.inside.facts import list_differences
from bulls_cows.tdd.search.inside.observing import SOMETHING, Observation
from bulls_cows.tdd.search.inside.records import Target
from bulls_cows.tdd.search.inside.search import MOST_TRIES, Search
from bulls_cows.tdd.search.inside.versions import NOTHING, RAISES, Trace
from tests.tdd.search.searching import STEPS, find_test
from tests.tdd.search.steps import as_script, call

AGE = "def is_adult(age):\n    return age >= 18"
SAME = "def f(n):\n    return n + 0"
ERROR = Observation("ValueError", "ValueError Exception")
SPECIAL_ERROR = Observation("Refusal", "Refusal ValueError Exception")


@pytest.fixture(autouse=True)
def short_search(monkeypatch):
    monkeypatch.setattr("bulls_cows.tdd.search.inside.search.MOST_TRIES", 60)
    monkeypatch.setattr("bulls_cows.tdd.search.inside.search.TRIES_TO_REACH", 50)
    monkeypatch.setattr("bulls_cows.tdd.search.inside.search.TRIES_FOR_BETTER", 5)


@pytest.mark.parametrize(
    ("code", "test", "change", "witness"),
    [
        (AGE, "is_adult(30)", (">=", ">"), "assert is_adult(18) is True"),
        ("SIZE = 4\ndef f(): return SIZE", "f()", ("4", "5"), "assert f() == 4"),
        ("def f(n=4):\n return n", "f(9)", ("4", "5"), "assert f() == 4"),
        (
            "def f():\n print('hi')",
            "f()",
            ("hi", "h"),
            'f(); assert capsys.readouterr().out == "hi\\n"',
        ),
        (
            "def f(ok):\n if not ok: raise KeyError",
            "f(True)",
            ("not ok", "False"),
            "with pytest.raises(KeyError):;     f(False)",
        ),
        ("def f():\n return 1", "f()", ("1", "1 / 0"), "assert f() == 1"),
        (
            "def f(row):\n row.clear()",
            "f([7])",
            ("row.clear()", "pass"),
            "row = [7]; f(row); assert row == []",
        ),
    ],
    ids=["boundary", "constant", "default", "printed", "raised", "crash", "changed"],
)
def test_a_mutant_gets_the_test_that_tells_it_from_the_code(start, code, test, change, witness):
    assert find_test(start(code, test, *change)) == witness


PLURALS = """
import re
RULES = []
def _teach(one, many):
    RULES.append((one, many))
_teach("child", "children")
ENDINGS = [(r"(octop|vir)us$", "pi"), ("$", "s")]
def shout(word): return word.upper()
def plural(word):
    for pattern, ending in RULES + ENDINGS:
        if re.search(pattern, word):
            return re.sub(pattern, ending, word)
"""
UNITS = """
from enum import Enum
class Unit(Enum):
    EACH = 1
    KILO = 2
    @property
    def is_weighed(self):
        return self is Unit.KILO
def read(row: dict):
    return row["count"] * row["price"]
"""


@pytest.mark.parametrize(
    ("code", "test", "change", "witness"),
    [
        (PLURALS, "plural('cat')", ("RULES.append((one, many))", "pass"), 'plural("child")'),
        (UNITS, "pass", ("return self is",), ".is_weighed is "),
    ],
    ids=["called on import", "member of an enum"],
)
def test_the_code_itself_tells_which_input_to_try(start, monkeypatch, code, test, change, witness):
    monkeypatch.setattr("bulls_cows.tdd.search.inside.search.MOST_TRIES", MOST_TRIES)
    assert witness in find_test(start(code, test, *change))


def test_a_witness_is_made_as_simple_as_it_can_be(start):
    code = "class Cart:\n def add(self, price): pass\n def tax(self, rate):\n  return 1"
    test = "cart = Cart(); cart.add(5); cart.add(6); cart.tax(1000); cart.tax(20); cart.add(7)"
    assert find_test(start(code, test, "return 1", "return 2")) == "assert Cart().tax(20) == 1"


@pytest.mark.parametrize("other", ["def g(): pass", "from other import *"])
def test_the_function_of_a_line_that_never_runs_is_found_among_others(lab, start, other):
    lab.write("def h(): pass", "other")
    search = start(f"{other}\ndef a(): pass\ndef f():\n return 5\ndef z(): pass", "pass", "5")
    assert find_test(search) == "assert f() == 5"


def test_a_method_is_guessed_after_what_the_tests_do_to_its_object(start):
    code = "class A:\n def fill(self, n): self.n = n\n def read(self):\n  return self.n"
    search = start(code, "A().fill(7)", "return")
    assert find_test(search) == "a = A(); a.fill(7); assert a.read() == 7"


def test_a_line_that_prints_is_tested_by_that_and_not_by_its_none(start):
    search = start("def f():\n print(5)", "pass", "5")
    assert find_test(search) == 'f(); assert capsys.readouterr().out == "5\\n"'


def test_a_steady_fact_is_chosen_beside_one_that_changes_by_chance(start):
    code = (
        "import random\nclass A:\n def __init__(self):\n  self.id = random.random()\n  self.n = 1"
    )
    assert find_test(start(code, "A()", "= 1", "= 2")) == "assert A().n == 1"


def test_a_result_that_differs_is_preferred_to_a_crash_of_the_mutant(start):
    earlier = [as_script(call("f", n=n, bonus=0)) for n in (2, 1)]
    code = "def f(n, bonus):\n return 8 // max(n, 1) if not bonus else 0"
    search = start(code, "f(5, 3)", "max(n, 1)", "(n - 1)", earlier=earlier)
    assert re.fullmatch(r"assert f\([02-9], 0\) == \d", find_test(search))


def test_what_the_tests_look_at_is_preferred(start):
    code = "class Box:\n def __init__(self):\n  self.a = self.size = 1"
    search = start(code, "Box()", "= 1", "= 2", words=["size"])
    assert find_test(search) == "assert Box().size == 1"


def test_a_private_difference_is_followed_until_a_call_shows_it(start):
    code = "class Till:\n def add(self):\n  self._sum = 1\n def read(self): return self._sum"
    search = start(code, "Till().add()", "= 1", "= 2")
    assert find_test(search) == "till = Till(); till.add(); assert till.read() == 1"


@pytest.mark.parametrize(
    ("code", "test", "line", "witness"),
    [
        ("def f(n):\n if n == 777:\n  return 'won'", "f(1)", "won", 'assert f(777) == "won"'),
        ("def f(t):\n if t == 'gold':\n  return 5", "f('tin')", "5", 'assert f("gold") == 5'),
        ("def f(): pass\ndef g():\n return 5", "f()", "5", "assert g() == 5"),
        ("def g():\n return 5", "pass", "5", "assert g() == 5"),
        ("def g():\n x = 5", "pass", "5", None),
        (
            "class A:\n def f(self): pass\n def g(self):\n  return 5",
            "A().f()",
            "5",
            "assert A().g() == 5",
        ),
    ],
    ids=["number", "text", "function", "no calls", "no result", "method"],
)
def test_a_line_that_never_runs_gets_a_test_that_runs_it(start, code, test, line, witness):
    assert find_test(start(code, test, line)) == witness


def test_an_ordinary_witness_is_preferred_to_an_odd_one_that_came_first(start):
    earlier = [as_script(call("f", n=-5))]
    assert find_test(start(SAME, "f(3)", "0", "1", earlier=earlier)) == "assert f(3) == 3"


def test_an_unusual_witness_is_kept_if_a_few_more_tries_find_no_better(start):
    assert find_test(start(SAME, "f(3)", "n + 0", "n or 1")) == "assert f(0) == 0"


def test_a_harmless_mutant_gets_no_test(start):
    search = start(SAME, "f(3)", "+", "-")
    assert search.find(STEPS) is None


def test_a_search_tries_other_calls_before_it_gives_up(lab):
    corpus = lab.open_corpus(
        "class A:\n def f(self, n):\n  return n + 0\n def g(self): pass", "A().f(3)"
    )
    Search(corpus, lab.aim_at("+", "-"), []).find(STEPS)
    assert "g" in [step.name for trace in corpus.kept for step in trace.script]


def test_a_file_that_cannot_be_loaded_is_not_searched(lab):
    corpus = lab.open_corpus(AGE, "is_adult(30)")
    corpus.loaded.clear()
    search = Search(corpus, lab.aim_at(">=", "<"), [])
    assert search.find(STEPS) is None


@pytest.mark.parametrize(
    ("code", "change"),
    [
        ("def f():\n return 1", ("return 1", "while True:\n  pass")),
        ("import random\ndef f():\n return random.random() + 1", ("+", "-")),
        ("import datetime\ndef f():\n return datetime.date.today().year", ("return", "return 1 +")),
        (
            "import itertools\nnumbers = itertools.count()\ndef f():\n return next(numbers) + 0",
            ("+", "-"),
        ),
    ],
    ids=["the mutant does not end", "chance", "today's date", "hidden state"],
)
def test_a_difference_that_would_make_no_lasting_test_is_no_witness(
    start, monkeypatch, code, change
):
    monkeypatch.setattr("bulls_cows.tdd.search.inside.search.MOST_TRIES", 3)
    assert find_test(start(code, "f()", *change)) is None


@pytest.mark.parametrize(
    ("expression", "ours", "theirs", "differs"),
    [
        ("v0", Observation("1", "1"), Observation("2", "2"), True),
        ("v0", Observation("1", "1"), Observation("1.0", "1"), False),
        ("v0", Observation("1", "1"), Observation("21", "21"), True),
        ("v0", SOMETHING, Observation("2", "2"), False),
        ("v0", SOMETHING, Observation("None", "None"), True),
        (RAISES, ERROR, SPECIAL_ERROR, False),
        (RAISES, SPECIAL_ERROR, ERROR, True),
        (RAISES, NOTHING, ERROR, True),
        (RAISES, ERROR, NOTHING, True),
    ],
)
def test_two_facts_differ_if_a_test_of_ours_would_fail_on_theirs(expression, ours, theirs, differs):
    traces = [Trace((), facts={(1, expression): fact}) for fact in (ours, theirs)]
    assert bool(list(list_differences(*traces))) is differs


def test_a_fact_that_the_other_lacks_is_a_difference_but_none_counts_after_an_error():
    ours = Trace((), facts={(1, "v0"): SOMETHING, (2, RAISES): ERROR, (3, "v2"): SOMETHING})
    assert list(list_differences(ours, Trace(()))) == [(1, "v0"), (2, RAISES)]


def test_the_facts_after_one_that_agrees_are_still_compared():
    ours = {(1, RAISES): ERROR, (2, "v1"): SOMETHING, (3, "v2"): Observation("1", "1")}
    theirs = ours | {(3, "v2"): Observation("2", "2")}
    assert list(list_differences(Trace((), facts=ours), Trace((), facts=theirs))) == [(3, "v2")]


def test_a_script_that_calls_nothing_in_a_file_does_not_run_that_file(lab):
    lab.write(AGE)
    lab.write("import shop\nLIMIT = 3", "unused")
    scripts = [lab.record("is_adult(3)")]
    corpus = lab.make_corpus(scripts, {"shop.py": "shop", "unused.py": ""})

    assert Search(corpus, Target("unused.py", 1, 2, None), []).find(STEPS) is None


@pytest.mark.parametrize(
    ("code", "test", "change", "words"),
    [
        ("from time import time\ndef f():\n return time() // 10**6", "f()", ("//", "%"), "date"),
        (
            "from datetime import datetime\ndef f():\n return datetime.fromtimestamp(10**9).hour",
            "f()",
            ("hour", "day"),
            "time zone",
        ),
        (
            "def f(mailer):\n mailer.send(1)",
            "from unittest.mock import Mock; f(Mock())",
            ("1", "2"),
            "a mock",
        ),
        (
            "import numpy\ndef f(n):\n return numpy.mean([n]) > 5",
            "f(9)",
            ("> 5", ">= 5"),
            "numpy.bool",
        ),
        ("def f(text):\n return text * 2", "pass", ("return",), "what f takes as text"),
    ],
    ids=["the clock", "the zone", "a mock", "NumPy", "an unknown argument"],
)
def test_what_cannot_be_tested_gets_no_test_and_a_reason(start, code, test, change, words):
    search = start(code, test, *change)

    assert find_test(search) is None
    assert words in search.find_obstacle()


def test_a_private_count_is_shown_by_running_it_down(start):
    code = """
        class Jar:
            def __init__(self, size): self._left = size
            def take(self):
                self._left -= 1
                return self._left >= 0
    """

    test = find_test(start(code, "Jar(3).take()", "self._left -= 1", "pass"))

    assert test.endswith("take() is False")


def test_a_test_of_a_call_asserts_on_that_call_and_not_on_what_it_was_handed(start):
    code = """
        class Item:
            def __init__(self): self.name = "tea"
        class Offer:
            def __init__(self, item: Item):
                self.percent = 10
    """

    test = find_test(start(code, "Item()", "percent", words=["name"]))

    assert test == "assert Offer(Item()).percent == 10"


def test_a_text_is_not_shortened_into_words_that_nobody_wrote(start):
    code = "def count(text):\n return len(text.split()) + 0"

    assert find_test(start(code, "count('blue fish')", "+ 0", "+ 1")) == (
        'assert count("blue fish") == 2'
    )


def test_a_line_with_no_effect_gets_no_test_that_asserts_on_something_else(start):
    assert find_test(start("def f():\n x = 5\ndef g(): return 1", "g()", "x = 5")) is None


def test_a_setter_that_never_runs_gets_a_test_that_assigns(start, monkeypatch):
    monkeypatch.setattr("bulls_cows.tdd.search.inside.search.MOST_TRIES", MOST_TRIES)
    code = """
        class Jar:
            def __init__(self, size): self._size = size
            @property
            def size(self): return self._size
            @size.setter
            def size(self, new):
                self._size = min(new, 3)
    """

    test = find_test(start(code, "Jar(3).size; Jar(4).size", "self._size = min(new, 3)", "pass"))

    assert re.fullmatch(r"jar = Jar\(\d\); jar.size = [4-9]; assert jar.size == 3", test)


def test_a_bug_in_a_helper_gets_a_test_of_the_function_that_the_tests_call(start):
    code = "def is_free(age):\n return age < 6\ndef fare(age):\n return 0 if is_free(age) else 2"

    assert find_test(start(code, "fare(30)", "<", "<=")) == "assert fare(6) == 2"


def test_a_class_that_is_chosen_by_a_name_is_reached_through_that_name(start, monkeypatch):
    monkeypatch.setattr("bulls_cows.tdd.search.inside.search.TRIES_TO_REACH", 100)
    monkeypatch.setattr("bulls_cows.tdd.search.inside.search.MOST_TRIES", 100)
    code = """
        class Cheese:
            def worth(self):
                return 9
        def price(name):
            if name == "A round of cheese that has ripened for a year":
                return Cheese().worth()
    """

    test = find_test(start(code, "price('bread')", "return 9"))

    assert 'price("A round of cheese that has ripened for a year")' in test


def test_a_value_within_a_part_is_asserted_on_even_if_no_test_looks_there_yet(start):
    code = "class Count:\n def __init__(self):\n  self.n = 1\nclass A:\n def __init__(self):\n"
    search = start(f"{code}  self.count = Count()", "A()", "= 1", "= 2", words=["A"])

    assert find_test(search) == "assert A().count.n == 1"


def test_an_id_that_the_code_makes_up_is_handed_on_and_not_written_out(start):
    code = """
        import uuid
        class Shop:
            def __init__(self): self._orders = {}
            def order(self):
                key = str(uuid.uuid4())
                self._orders[key] = "open"
                return key
            def status(self, key): return self._orders[key]
    """

    test = find_test(start(code, "shop = Shop(); shop.status(shop.order())", "open", "shut"))

    assert test == 'shop = Shop(); assert shop.status(shop.order()) == "open"'
