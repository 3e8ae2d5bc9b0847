import ast

import pytest

from bulls_cows.mutation.inside.calls import Call
from bulls_cows.mutation.inside.variations import Varier

VARIER = Varier(ast.parse("'A docstring.'\nx = 400, 3, '-'"), [Call("f({})", (7,))])


@pytest.mark.parametrize(
    ("value", "among_the_variations"),
    [
        (1996, [1995, 1997, 399, 400, 401, 7]),
        (1.5, [2.0, 400.0]),
        (True, [False]),
        (None, [7]),
        ("ab1", ["", "a", "AB1", "ab1 ", "ab1-", "ab2", "bb1", "ab1a"]),
        (b"ab", [b"a", b"abab"]),
        ([1, 5], [[], [5, 1], [1, 1], [1, 6], [1, 5, 1]]),
        ((1,), [(), (2,)]),
        ({1}, [set(), {1, 2}]),
        ({"a": 1}, [{}, {"a": 2}, {"a": 1, "A": 1}]),
    ],
)
def test_neighbours_constants_shorter_and_longer(value, among_the_variations):
    variations = list(VARIER.vary(value))
    assert [one for one in among_the_variations if one not in variations] == []


def test_a_whole_number_stays_whole():
    assert {type(one) for one in VARIER.vary(5)} == {int}


def test_a_docstring_is_no_constant():
    assert "A docstring." not in VARIER.vary("a")


def test_one_argument_may_become_equal_to_another():
    assert "f(50, 50)" in map(str, VARIER.vary_call(Call("f({}, {})", (50, 90))))
