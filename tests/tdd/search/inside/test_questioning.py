import pytest

from bulls_cows.tdd.search.inside import questioning
from bulls_cows.tdd.search.inside.questioning import answer_all, make_quiz
from bulls_cows.tdd.search.inside.records import Question

FARE = """
def fare(km, night):
    if km < 0:
        raise ValueError
    return km * (1 + night)
"""


@pytest.fixture(autouse=True)
def few_tries(monkeypatch):
    monkeypatch.setattr(questioning, "MOST_TRIES", 150)


def list_calls(lab, code, *tests):
    return [one.call for one in make_quiz(lab.open_corpus(code, *tests)).questions]


def ask(lab, code, *expressions):
    lab.write(code)
    lab.imports["f"] = "from shop import f"
    return answer_all(lab.open_harness(), [Question("", one, "f", True) for one in expressions])


def test_the_tests_own_calls_come_first_and_their_arguments_are_mixed(lab):
    calls = list_calls(lab, FARE, "fare(900, False)", "fare(2, True)")

    assert calls[:2] == ["fare(2, True)", "fare(900, False)"]
    assert "fare(900, True)" in calls


def test_a_question_has_a_test_that_expects_the_answer(lab):
    corpus = lab.open_corpus(FARE, "with pytest.raises(ValueError):\n    fare(-1, True)")

    first = make_quiz(corpus).questions[0]

    assert first.test == "with pytest.raises(ValueError):\n    fare(-1, True)"
    assert (first.expression, first.name, first.is_own) == ("fare(-1, True)", "fare", True)


def test_free_text_is_tried_with_each_character(lab):
    tests = [f"shout({word!r})" for word in ("ab", "cde", "fgh", "ijk")]
    assert "shout('a_b')" in list_calls(lab, "def shout(text):\n    return text.upper()", *tests)


@pytest.mark.parametrize(("body", "is_asked"), [("max(items)", True), ("items.pop()", False)])
def test_a_list_must_stay_as_it_was_only_if_the_solution_leaves_it_so(lab, body, is_asked):
    calls = list_calls(lab, f"def last(items):\n    return {body}", "last([1, 2])")
    assert ("items = [1, 2]; last(items); items" in calls) == is_asked


def test_an_object_is_asked_about_after_its_calls(lab):
    code = """
    class Till:
        def __init__(self):
            self.total = 0
        def add(self, price):
            self.total += price
    """
    corpus = lab.open_corpus(code, "till = Till()\ntill.add(3)", words=["total"])
    assert make_quiz(corpus).questions[0].call == "till = Till(); till.add(3); till.total"


def test_each_reply_is_the_one_that_its_question_gets_alone(lab):
    code = "def f(item, seen=[]):\n    seen.append(item)\n    return seen"
    assert [one.text for one in ask(lab, code, "f('a')", "f(2)")] == ["['a']", "[2]"]


def test_an_error_is_a_reply_and_an_endless_loop_is_none(lab):
    error, loop = ask(lab, "def f(n):\n    while 1 / n:\n        pass", "f(0)", "f(1)")
    assert (error.text, loop) == ("raises ZeroDivisionError", None)


def test_an_object_that_equals_anything_is_known_even_in_a_list(lab):
    code = """
    class Any:
        def __eq__(self, other):
            return True
    def f(n):
        return [Any(), [Any()], object()][n]
    """
    replies = ask(lab, code, "f(0)", "f(1)", "f(2)")
    assert [one.equals_anything for one in replies] == [True, True, False]


def test_there_are_only_so_many_questions(lab, monkeypatch):
    monkeypatch.setattr(questioning, "MOST_QUESTIONS", 3)
    assert len(list_calls(lab, FARE, "fare(900, False)")) == 3


@pytest.mark.parametrize(
    ("refused", "call"), [("till.take(1)", "Till().take(1)"), ("till[1] = 2", "Till()[1] = 2")]
)
def test_an_object_that_is_used_once_is_written_within_the_call(lab, refused, call):
    code = """
    class Till:
        def __init__(self): pass
        def take(self, price): raise ValueError
        def __setitem__(self, key, value): raise ValueError
    """
    test = f"till = Till()\nwith pytest.raises(ValueError):\n    {refused}"
    assert list_calls(lab, code, test)[0] == call


def test_a_long_reply_is_cut_short(lab):
    [reply] = ask(lab, "def f():\n    return 'a' * 400", "f()")
    assert reply.text == "'" + "a" * 299 + "..."


def test_an_object_that_cannot_be_compared_does_not_equal_anything(lab):
    code = "class Shy:\n def __eq__(self, other): raise TypeError\ndef f(): return Shy()"
    assert not ask(lab, code, "f()")[0].equals_anything
