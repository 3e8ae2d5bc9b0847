import pytest

from bulls_cows.tdd.search.inside.members import list_members
from bulls_cows.tdd.search.inside.naming import Namer

CART = """
    from functools import cached_property

    class Cart:
        SIZE = 3
        def __init__(self, owner):
            self.owner = owner
        def add(self, item, count=1): pass
        def _tidy(self): pass
        def __len__(self): return 0
        def __call__(self): pass
        def __getattr__(self, name): pass
        def __setattr__(self, name, value): pass
        @property
        def total(self): return 0
        @cached_property
        def weight(self): return 0
        @staticmethod
        def tax(price): pass
        @classmethod
        def like(cls, other): pass
"""


@pytest.fixture
def find_members(lab):
    return lambda code: {one.callee: one for one in list_members(lab.load(code), Namer({}))}


def test_the_members_of_a_class_are_itself_and_what_a_test_may_call_on_it(find_members):
    assert set(find_members(CART)) == {
        *("Cart", "Cart.tax", "Cart.like"),
        *("{}.add", "{}.__len__", "{}.__call__", "{}.total", "{}.weight"),
    }


@pytest.mark.parametrize(
    ("callee", "name", "owner", "parameters", "is_property"),
    [
        ("Cart", "Cart", "", ["owner"], False),
        ("{}.add", "add", "Cart", ["item", "count"], False),
        ("{}.total", "total", "Cart", [], True),
        ("{}.weight", "weight", "Cart", [], True),
        ("Cart.tax", "tax", "", ["price"], False),
        ("Cart.like", "like", "", ["other"], False),
    ],
)
def test_a_member_says_what_it_needs(find_members, callee, name, owner, parameters, is_property):
    member = find_members(CART)[callee]
    needs = (member.owner, [one.name for one in member.parameters], member.is_property)
    assert (member.name, *needs) == (name, owner, parameters, is_property)


@pytest.mark.parametrize(
    "code",
    [
        "def _helper(): pass",
        "def test_it(): pass",
        "class TestIt: pass",
        "from textwrap import dedent",
        "class _Till: pass\ntill = _Till()",
        "class Refusal(Exception): pass",
    ],
)
def test_what_is_private_a_test_imported_or_has_no_signature_is_no_member(find_members, code):
    assert set(find_members(f"{code}\ndef pay(): pass")) == {"pay"}


def test_an_enum_is_not_called(find_members):
    members = find_members("from enum import Enum\nclass Suit(Enum):\n RED = 1\n BLACK = 2")
    found = [
        (one.callee, one.owner, one.is_property) for one in members.values() if one.name == "Suit"
    ]
    assert found == []


def test_a_member_knows_whether_it_is_async(find_members):
    members = find_members("async def fetch(): pass\ndef pay(): pass")
    assert (members["fetch"].is_async, members["pay"].is_async) == (True, False)


@pytest.mark.parametrize(
    "code",
    [
        "def it():\n a = 1\n b = 2\n return a",
        "from functools import cache\n@cache\ndef it():\n return 1",
        "class it:\n def __init__(self):\n  a = 1\n  b = 2\n def add(self): pass",
    ],
)
def test_a_member_knows_its_file_and_its_last_line(lab, find_members, code):
    member = find_members(code)["it"]
    assert (member.filename, member.line) == (str(lab.folder / "shop.py"), 4)


def test_a_class_with_no_init_has_no_place(find_members):
    member = find_members("class Cart: pass")["Cart"]
    assert (member.filename, member.line) == ("", 0)


@pytest.mark.parametrize("heading", ["@dataclass\nclass Point:", "class Point(NamedTuple):"])
def test_a_repr_that_python_has_written_is_no_member(lab, heading):
    imports = "from dataclasses import dataclass\nfrom typing import NamedTuple"
    module = lab.load(f"{imports}\n{heading}\n x: int")

    assert "__repr__" not in [member.name for member in list_members(module, Namer({}))]


def test_a_class_of_tests_among_the_code_is_no_member(lab):
    module = lab.load("import unittest\nclass ShopTest(unittest.TestCase):\n def test_a(self): ...")

    assert list(list_members(module, Namer({}))) == []
