import ast

import pytest

from bulls_cows.tdd.mutation.mistakes.change import Change, Mistake, Source, are_same, get_callee


def read(code):
    """Return the source of some code, and the value of its last statement."""
    tree = ast.parse(code)
    return Source(code.encode(), tree), tree.body[-1].value


def apply(source, changes):
    text = source.text
    return [(text[: one.start] + one.text.encode() + text[one.end :]).decode() for one in changes]


def test_a_place_is_counted_in_bytes_from_the_start_of_the_file():
    source, value = read("é = 1\nx = abc")
    assert (source.start(value), source.end(value)) == (11, 14)


@pytest.mark.parametrize(
    ("code", "quoted"),
    [
        ("a  +  b", "a  +  b"),
        ("a or b", "(a or b)"),
        ("a if b else c", "(a if b else c)"),
        ("lambda: a", "(lambda: a)"),
        ("(a := b)", "(a := b)"),
        ("(yield a)", "(yield a)"),
        ("(a +\n b)", "(a +\n b)"),
    ],
)
def test_a_quote_gets_brackets_if_it_may_need_them_elsewhere(code, quoted):
    source, value = read(code)
    assert source.quote(value) == quoted


def test_a_replacement_takes_the_place_of_its_node():
    source, value = read("x = [a]")
    assert source.replace(Mistake.RESULT, value, "None") == Change(Mistake.RESULT, 4, 7, "None")


def test_a_replacement_does_not_run_into_the_words_around_it():
    source, value = read("a if[b]else c")
    change = source.replace(Mistake.GUARD, value.test, "True")
    assert apply(source, [change]) == ["a if True else c"]


@pytest.mark.parametrize(
    ("code", "old", "changed"),
    [
        ("a < b", "<", "a @ b"),
        ("(a) < (b)", "<", "(a) @ (b)"),
        ("'<' < '<'", "<", "'<' @ '<'"),
        ("a is   not b", "is not", "a @ b"),
        ("(a  # 1 < 2\n < b)", "<", "(a  # 1 < 2\n @ b)"),
    ],
)
def test_a_sign_is_found_between_its_sides_and_outside_comments(code, old, changed):
    source, value = read(code)
    changes = source.swap_sign(Mistake.OPERATOR, value.left, value.comparators[0], old, "@")
    assert apply(source, changes) == [changed]


@pytest.mark.parametrize(
    ("code", "place", "changed"),
    [
        ("[a, b]", 0, ["[b]"]),
        ("[a, b]", 1, ["[a]"]),
        ("[a,b]", 0, ["[b]"]),
        ("[a,b]", 1, ["[a]"]),
        ("[a , b]", 0, ["[b]"]),
        ("[f(a), b]", 0, ["[b]"]),
        ("[a,\n b]", 1, ["[a,\n ]"]),
        ("[a, (b), c]", 1, []),
    ],
)
def test_an_item_is_left_out_with_its_comma(code, place, changed):
    source, value = read(code)
    item = value.elts[place]
    assert apply(source, source.leave_out(Mistake.ENTRY, item, item)) == changed


def test_an_entry_is_left_out_from_its_key_to_its_value():
    source, value = read("{a: b, c: d}")
    changes = source.leave_out(Mistake.ENTRY, value.keys[0], value.values[0])
    assert list(changes) == [Change(Mistake.ENTRY, 1, 7, "")]


def test_an_entry_that_would_leave_half_a_pair_of_brackets_stays():
    source, value = read("{(a): b, c: d}")
    assert list(source.leave_out(Mistake.ENTRY, value.keys[0], value.values[0])) == []


def test_a_function_is_found_by_its_name_and_an_init_by_that_of_its_class():
    source, _ = read("def f(): pass\nclass Cart:\n def __init__(): pass\n def f(): pass\nx")
    lines = {name: [one.lineno for one in found] for name, found in source.definitions.items()}
    assert lines == {"f": [1, 4], "Cart": [3]}


@pytest.mark.parametrize(
    ("code", "rows"),
    [
        ("class Suit:\n RED = 1\n BLACK = 2\nSuit.RED", [["Suit.RED", "Suit.BLACK"]]),
        ("Suit.RED, Rank.ACE, Suit.BLACK", [["Suit.RED", "Suit.BLACK"], ["Rank.ACE"]]),
        ("re.DOTALL, Suit.pick", []),
    ],
)
def test_the_members_of_each_class_make_a_row(code, rows):
    source, _ = read(code)
    assert source.members == rows


def test_a_function_that_yields_is_a_generator():
    source, _ = read("def f(): yield\ndef g(): yield from a\ndef h(): return\nx")
    assert {function.name for function in source.generators} == {"f", "g"}


@pytest.mark.parametrize(
    ("code", "callee"), [("f(a)", "f"), ("a.b.c()", "c"), ("f()()", ""), ("f", "")]
)
def test_the_callee_is_the_last_name_of_what_is_called(code, callee):
    assert get_callee(read(code)[1]) == callee


@pytest.mark.parametrize(("other", "expected"), [("(a+1)", True), ("a + 2", False)])
def test_expressions_are_the_same_however_they_are_laid_out(other, expected):
    assert are_same(read("a + 1")[1], read(other)[1]) is expected
