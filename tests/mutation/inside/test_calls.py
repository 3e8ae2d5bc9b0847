import sys
from textwrap import dedent

import pytest

from bulls_cows.mutation.inside.calls import CallWriter, NotPlainError, copy_plain

CODE = """
    from dataclasses import dataclass
    from enum import Enum

    def pad(text, width=4, *more, fill=" ", **rest): look()

    class Luhn:
        def __init__(self, digits): look()
        def valid(self): look()
        def __len__(self): return look() or 0
        @property
        def size(self): look()
        @staticmethod
        def double(digit): look()
        @classmethod
        def parse(cls, text): look()

    class Game:
        def roll(self, pins): look()

    @dataclass
    class Point:
        x: int
        def move(self, way): look()

    Way = Enum("Way", "UP DOWN")
"""


def write(expression):
    """Return how the last call in an expression is written down."""
    writer = CallWriter()
    calls = []
    names = {"look": lambda: calls.append(writer.write(sys._getframe(1)))}
    exec(dedent(CODE), names)
    eval(expression, names)
    return list(dict.fromkeys(map(str, calls[-1])))


@pytest.mark.parametrize(
    "call",
    [
        "pad('{a}', 5, 6, fill='%s', other=[1])",
        "Luhn('59').valid()",
        "len(Luhn('59'))",
        "Luhn('59').size",
        "Luhn.double(4)",
        "Luhn.parse('59')",
        "Game().roll(3)",
        "Point(1).move(Way.UP)",
    ],
)
def test_a_call_is_written_as_it_was_made(call):
    assert write(call) == [call]


def test_defaults_are_left_out_and_then_written_so_that_they_can_be_varied():
    assert write("pad('a')") == ["pad('a')", "pad('a', 4, fill=' ')"]


@pytest.mark.parametrize("call", ["pad(print)", "pad(float('nan'))", "pad('', **{'a b': 1})"])
def test_a_call_with_a_value_that_is_not_plain_is_dropped(call):
    assert write(call) == []


def test_a_copy_does_not_change_with_its_original():
    original = {"a": [1]}
    copy = copy_plain(original)
    original["a"].append(2)
    assert copy == {"a": [1]}


def test_a_list_that_holds_itself_is_not_plain():
    endless = []
    endless.append(endless)
    with pytest.raises(NotPlainError):
        copy_plain(endless)
