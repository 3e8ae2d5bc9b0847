import pytest

from bulls_cows.tdd.mutation.mistakes.change import Mistake
from tests.tdd.mutation.bugs import get_bugs


@pytest.mark.parametrize(("right", "wrong"), [("<", "<="), ("<=", "<"), (">", ">="), (">=", ">")])
def test_a_boundary_is_moved_to_its_other_side(right, wrong):
    assert get_bugs(f"x = a {right} b", Mistake.BOUNDARY) == [f"x = a {wrong} b"]


@pytest.mark.parametrize(
    ("right", "wrong"),
    [
        *[("==", "!="), ("!=", "=="), ("in", "not in"), ("not in", "in")],
        *[("is", "is not"), ("is not", "is"), ("and", "or"), ("or", "and")],
        *[("+", "-"), ("-", "+"), ("*", "+"), ("/", "//"), ("//", "/"), ("%", "//")],
        *[("**", "*"), ("&", "|"), ("|", "&")],
    ],
)
def test_an_operator_is_taken_for_another(right, wrong):
    assert get_bugs(f"x = a {right} b", Mistake.OPERATOR) == [f"x = a {wrong} b"]


def test_an_operator_with_no_likely_mistake_stays():
    assert get_bugs("x = a << b") == []


def test_each_link_of_a_chain_gets_its_own_bug():
    assert get_bugs("x = a < b >= c") == ["x = a <= b >= c", "x = a < b > c"]


def test_an_operator_in_a_comment_is_left_alone():
    assert get_bugs("x = (a  # 1 + 1\n  + b)") == ["- b)"]


@pytest.mark.parametrize(
    "code",
    [
        "x = a if a > b else b",
        "if a > b: b = a",
        "def f():\n if a > b: return a\n else: return b",
    ],
)
def test_a_boundary_stays_where_a_tie_makes_no_difference(code):
    assert get_bugs(code, Mistake.BOUNDARY) == []


@pytest.mark.parametrize(
    ("code", "bug"),
    [
        ("x = a if a > b else c", "x = a if a >= b else c"),
        ("if a > b: c = a", "if a >= b: c = a"),
        ("x = a if a == b else b", "x = a if a != b else b"),
    ],
)
def test_a_choice_that_does_make_a_difference_gets_its_bug(code, bug):
    assert bug in get_bugs(code)


@pytest.mark.parametrize(
    "value",
    ["'a'", "b'a'", "f'{a}'", "[a]", "(a,)", "[a for a in b]", "str(a)", "a.join(b)", "a.format()"],
)
def test_what_is_no_number_is_never_subtracted(value):
    assert get_bugs(f"x = {value} + b + c\ny = b + {value}", Mistake.OPERATOR) == []


@pytest.mark.parametrize(
    ("code", "bugs"),
    [
        ("x = a and b", ["x = b", "x = a"]),
        ("x = a and b and c", ["x = b and c", "x = a and c", "x = a and b"]),
        ("x = a or b or c", ["x = b or c", "x = a or c", "x = a or b"]),
        ("x = a if b else c", ["x = a if True else c", "x = a if False else c"]),
        ("x = a if True else c", []),
        ("x = [a for a in b if c]", ["x = [a for a in b if True]"]),
        ("x = {a for a in b if c}", ["x = {a for a in b if True}"]),
        ("x = (a for a in b if c)", ["x = (a for a in b if True)"]),
        ("x = {a: a for a in b if c}", ["x = {a: a for a in b if True}"]),
    ],
)
def test_a_condition_is_left_out(code, bugs):
    assert get_bugs(code, Mistake.GUARD) == bugs


@pytest.mark.parametrize(
    ("code", "bugs"),
    [
        ("x = not a", ["x = a"]),
        ("x = -a", ["x = a"]),
        ("x = a if-b else c", ["x = a if b else c"]),
        ("x = -5", []),
        ("x = True", ["x = False"]),
        ("x = False", ["x = True"]),
    ],
)
def test_the_opposite_is_written(code, bugs):
    assert get_bugs(code, Mistake.OPPOSITE) == bugs


@pytest.mark.parametrize(
    ("expression", "wrong"),
    [
        ("5", ["6", "4"]),
        ("0", ["1", "-1"]),
        ("1.1", ["2.1", "0.1"]),
        ("-1", ["-2", "-0"]),
        ("-0.5", ["-1.5"]),
        ("a == 5", ["a == 6", "a == 4"]),
        ("a == 0", ["a == 1", "a == -1"]),
        ("len(a) == 1", ["len(a) == 2", "len(a) == 0"]),
        ("a < 2.5", ["a < 3.5", "a < 1.5"]),
        ("1 / a", ["2 / a", "0 / a"]),
        ("a / 2", ["a / 3", "a / 1"]),
        ("1 ** a", ["2 ** a", "0 ** a"]),
        ("a ** 0", ["a ** 1", "a ** -1"]),
        ("999_999_999_999_999", ["1000000000000000", "999999999999998"]),
    ],
)
def test_a_number_is_one_more_and_one_less(expression, wrong):
    assert get_bugs(f"x = {expression}", Mistake.NUMBER) == [f"x = {one}" for one in wrong]


@pytest.mark.parametrize(
    ("right", "wrong"),
    [
        ("a < 5", "a < 4"),
        ("a <= 5", "a <= 6"),
        ("a > 5", "a > 6"),
        ("a >= 5", "a >= 4"),
        ("5 < a", "6 < a"),
        ("5 <= a", "4 <= a"),
        ("a < -5", "a < -6"),
        ("a <= -5", "a <= -4"),
        ("5 < a <= b", "6 < a <= b"),
        ("a <= b < 5", "a <= b < 4"),
        ("a < 5 <= b", "a < 4 <= b"),
    ],
)
def test_a_number_is_not_moved_the_way_that_its_boundary_already_is(right, wrong):
    assert get_bugs(f"x = {right}", Mistake.NUMBER) == [f"x = {wrong}"]


@pytest.mark.parametrize(
    ("code", "bugs"),
    [
        ("x = len(a) == 0", ["x = len(a) == 1"]),
        ("x = a / 1", ["x = a / 2"]),
        ("x = a // 1", ["x = a // 2"]),
        ("x = a % 1", ["x = a % 2"]),
        ("x = 0 ** a", ["x = 1 ** a"]),
        ("x += 1", ["x += 2"]),
        ("x -= 1", ["x -= 2"]),
        ("x -= 2", ["x -= 3", "x -= 1"]),
        ("x = 1_000_000_000_000_000", []),
    ],
)
def test_a_number_is_not_moved_to_where_it_is_pointless(code, bugs):
    assert get_bugs(code, Mistake.NUMBER) == bugs


@pytest.mark.parametrize(
    ("code", "bugs"),
    [
        ("x = [a, b]", ["x = [b]", "x = [a]"]),
        ("x = {a, b}", ["x = {b}", "x = {a}"]),
        ("x = {a: b, c: d}", ["x = {c: d}", "x = {a: b}"]),
        ("x = {a: b, **c}", []),
        ("x = [a]", []),
        ("x = [a, b, a]", ["x = [b, a]", "x = [a, a]"]),
        ("[a, b] = x", []),
    ],
)
def test_each_entry_of_a_table_is_left_out_once(code, bugs):
    assert get_bugs(code, Mistake.ENTRY) == bugs


@pytest.mark.parametrize(
    ("code", "bugs"),
    [
        ("X = (a, b)", ["X = (b,)", "X = (a,)"]),
        ("X = a, b, c", ["X = b, c", "X = a, c", "X = a, b"]),
        ("x = c in (a, b)", ["x = c in (b,)", "x = c in (a,)"]),
        ("for x in a, b: pass", ["for x in (b,): pass", "for x in (a,): pass"]),
        ("x = (a, b)", []),
        ("x = (a, b) in c", []),
        ("x = f((a, b))", []),
    ],
)
def test_a_tuple_loses_entries_only_if_it_is_a_collection_and_no_record(code, bugs):
    assert get_bugs(code, Mistake.ENTRY) == bugs
