import math
from collections import Counter
from decimal import Decimal
from http import HTTPStatus
from re import RegexFlag

import pytest

from bulls_cows.tdd.search.inside.naming import STANDARD, Namer, UnwritableError, get_form


def test_a_name_is_noted_with_its_import():
    namer = Namer({})
    assert namer.name("decimal", "Decimal.from_float") == "Decimal.from_float"
    assert namer.imports == {"Decimal": "from decimal import Decimal"}


def test_a_built_in_name_needs_no_import():
    namer = Namer({})
    assert (namer.name("builtins", "len"), namer.imports) == ("len", {})


def test_a_name_that_is_used_again_stays_the_same():
    assert Namer({"join": "from os.path import join"}).name("os.path", "join") == "join"


def test_a_name_that_is_taken_gets_its_module_in_front():
    namer = Namer({"join": "from shlex import join"})
    assert namer.name("os.path", "join") == "path_join"
    assert namer.imports["path_join"] == "from os.path import join as path_join"


@pytest.mark.parametrize(
    ("module", "name"), [("math", "floor.<locals>.inner"), ("math", "nothing"), ("nowhere", "f")]
)
def test_what_cannot_be_imported_has_no_name(module, name):
    with pytest.raises(UnwritableError):
        Namer({}).name(module, name)


@pytest.mark.parametrize(
    ("value", "name"),
    [
        (Decimal, "Decimal"),
        (Counter.most_common, "Counter.most_common"),
        (math.floor, "floor"),
        (HTTPStatus.OK, "HTTPStatus.OK"),
    ],
)
def test_a_class_a_function_and_the_member_of_an_enum_go_by_their_names(value, name):
    assert Namer({}).name_value(value) == name


@pytest.mark.parametrize("value", [object(), type(iter([])), RegexFlag.DOTALL | RegexFlag.ASCII])
def test_any_other_value_has_no_name(value):
    with pytest.raises(UnwritableError):
        Namer({}).name_value(value)


def test_a_lambda_is_quoted(lab):
    shop = lab.load("other = lambda: 1\nkey = lambda item:  item[0]")
    assert Namer({}).name_value(shop.key) == "lambda item: item[0]"


@pytest.mark.parametrize(
    "code", ["key, other = lambda: 1, lambda: 2", "def make(a): return lambda: a\nkey = make(1)"]
)
def test_a_lambda_that_shares_its_line_or_needs_its_surroundings_is_not(lab, code):
    shop = lab.load(code)
    with pytest.raises(UnwritableError):
        Namer({}).name_value(shop.key)


@pytest.mark.parametrize(
    ("callee", "keywords", "form"),
    [
        ("pay", [], "pay()"),
        ("{}.add", ["", "size"], "{}.add({}, size={})"),
        ("{}.__call__", [""], "{}({})"),
    ],
)
def test_a_form_has_a_gap_for_each_argument(callee, keywords, form):
    assert get_form(callee, keywords) == form


def test_an_async_call_is_run_to_its_end():
    assert get_form("fetch", [""], is_async=True) == "asyncio.run(fetch({}))"


@pytest.mark.parametrize(
    ("method", "written"),
    [
        *[("eq", "(a == b)"), ("ne", "(a != b)"), ("lt", "(a < b)"), ("le", "(a <= b)")],
        *[("gt", "(a > b)"), ("ge", "(a >= b)"), ("add", "(a + b)"), ("sub", "(a - b)")],
        *[("mul", "(a * b)"), ("truediv", "(a / b)"), ("mod", "(a % b)"), ("neg", "(-a)")],
        *[("and", "(a & b)"), ("or", "(a | b)"), ("xor", "(a ^ b)"), ("contains", "(b in a)")],
        *[("getitem", "a[b]"), ("setitem", "a[b] = c"), ("delitem", "del a[b]")],
        *[("getattr", "getattr(a, b)"), ("setattr", "setattr(a, b, c)")],
    ],
)
def test_a_special_method_is_written_as_people_use_it(method, written):
    assert get_form(f"{{}}.__{method}__", []).format("a", "b", "c") == written


@pytest.mark.parametrize(
    "name", ["str", "repr", "len", "bool", "abs", "int", "float", "next", "reversed", "iter"]
)
def test_a_method_behind_a_built_in_function_is_written_as_that(name):
    assert get_form(f"{{}}.__{name}__", []) == f"{name}({{}})"


@pytest.mark.parametrize(
    "name",
    [
        "date",
        "datetime",
        "time",
        "timedelta",
        "timezone",
        "Decimal",
        "Fraction",
        "islice",
        "pytest",
    ],
)
def test_each_standard_name_has_the_import_that_brings_it_in(name):
    names = {}
    exec(STANDARD[name], names)
    assert name in names
