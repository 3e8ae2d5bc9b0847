import json
from dataclasses import asdict

import pytest

from bulls_cows.tdd.search.inside.records import Answer, Example, Request, Witness
from bulls_cows.tdd.search.inside.search import Search
from bulls_cows.tdd.search.inside.search_probe import describe as describe_found
from bulls_cows.tdd.search.inside.search_probe import make_plugin

AGE = "def is_adult(age):\n    return age >= 18"


@pytest.fixture
def describe(lab):
    """Call it with code, a test, and the text to run, or the old and new text of a mutant."""

    def describe(code, test, *change):
        corpus = lab.open_corpus(code, test)
        target = lab.aim_at(*change)
        search = Search(corpus, target, [])
        return describe_found(corpus, target, search.find(100_000), search.judge.mutant)

    return describe


def test_a_witness_has_all_the_parts_of_a_test(describe):
    assert describe(AGE, "is_adult(18)", ">=", ">") == Witness(
        ["test_is_adult_of_18_is_true", "test_is_adult_of_18"],
        ["from shop import is_adult"],
        ["assert is_adult(18) is True"],
        "gives False",
        Example("is_adult(18)", "True", "False"),
        penalty=0,
        lines={"shop.py": [2]},
    )


@pytest.mark.parametrize(
    ("right", "wrong", "bugged"),
    [
        ("print(1)", "print(2)", 'prints "2\\n"'),
        ("return 1", "raise KeyError(2)", "raises KeyError('2')"),
        ("raise KeyError(1)", "raise KeyError(2)", "raises KeyError('2')"),
        ("raise KeyError(1)", "return 1", "raises nothing"),
        ("return 1", "return object()", ""),
        ("return 1", "return iter([])", ""),
    ],
)
def test_a_witness_says_what_the_mutant_does_instead(describe, monkeypatch, right, wrong, bugged):
    monkeypatch.setattr("bulls_cows.tdd.search.inside.search.TRIES_FOR_BETTER", 0)
    test = "try: f()\nexcept KeyError: pass"
    assert describe(f"def f():\n {right}", test, right, wrong).bugged == bugged


def test_a_line_that_never_runs_has_no_mutant_to_tell_of(describe):
    witness = describe("def f():\n return 'a'", "pass", "return")
    assert (witness.bugged, witness.example) == ("", Example("f()", "'a'", None))


@pytest.mark.parametrize(
    ("wrong", "bugged"),
    [("return {}[1]", "raises KeyError(1)"), ("raise SystemExit(2)", "raises SystemExit(2)")],
)
def test_an_example_may_raise(describe, wrong, bugged):
    assert describe("def f():\n return 1", "f()", "return 1", wrong).example.bugged == bugged


@pytest.mark.parametrize(
    ("code", "test", "change"),
    [
        ("def f():\n print(1)", "f()", ("1", "2")),
        ("def f():\n return 1", "f()", ("1", "object()")),
        ("def f(a):\n return 1", "from decimal import Decimal; f(Decimal(1))", ("1", "2")),
    ],
    ids=["it takes statements", "an address", "the module lacks a name"],
)
def test_there_is_no_example_unless_one_expression_shows_the_bug_in_its_module(
    describe, code, test, change
):
    assert describe(code, test, *change).example is None


def test_there_is_no_example_if_to_show_the_result_is_stopped(describe):
    code = "import time\nclass A:\n def __repr__(self): time.sleep(0)\ndef f():\n return 1"
    assert describe(code, "f()", "return 1", "return A()").example is None


def test_what_an_example_prints_is_not_shown(describe, capsys):
    describe("def f():\n print('Hello.')\n return 1", "pass", "1", "2")
    assert capsys.readouterr().out == ""


def ask(lab, scripts, targets, wants_crashes=False):
    """Return the answers of the plugin, which pytest would call in place of the tests."""
    request = Request(
        scripts,
        lab.imports,
        {"shop.py": "shop"},
        [],
        targets,
        wants_crashes=wants_crashes,
        most_steps=100_000,
    )
    answers = []
    make_plugin(lab.folder, json.dumps(asdict(request)), answers.append).pytest_runtestloop()
    return answers


def test_each_target_is_answered_in_turn_and_one_witness_may_serve_the_next(lab):
    lab.write(AGE)
    scripts = [repr(lab.record("is_adult(30)"))]
    first, second, _ = ask(lab, scripts, [lab.aim_at(">=", ">"), lab.aim_at("18", "19")])
    assert second.witness.body == first.witness.body == ["assert is_adult(18) is True"]


def test_a_mutant_on_a_line_that_could_not_be_reached_is_not_searched_for(lab):
    lab.write("def _f():\n return 1")
    assert ask(lab, [], [lab.aim_at("1"), lab.aim_at("1", "2")])[1] == Answer()


def test_the_crashes_come_last(lab):
    lab.write("def f(ok): return 1 / ok")
    [answer] = ask(lab, [repr(lab.record("f(True)"))], [], wants_crashes=True)
    assert [crash.body for crash in answer.crashes] == [["f(False)"]]


def test_a_script_that_cannot_be_read_is_passed_over(lab):
    lab.write(AGE)
    scripts = ["(zoneinfo.ZoneInfo('UTC'),)", repr(lab.record("is_adult(18)"))]
    answer, _ = ask(lab, scripts, [lab.aim_at(">=", ">")])
    assert answer.witness.body == ["assert is_adult(18) is True"]
