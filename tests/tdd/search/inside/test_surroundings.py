import ast

import pytest

from bulls_cows.tdd.running.job import Edit
from bulls_cows.tdd.search.inside.records import Target
from bulls_cows.tdd.search.inside.surroundings import find_procedures, find_surroundings

SHOP = """\
PRICES = {
    "tea": 2,
    "jam": 3,
}
def stock(name, price=1):
    PRICES[name] = price
def greet():
    return "hello"
stock("egg")
"""
TILL = "import shop\ndef total(name):\n    return shop.PRICES[name]"
TREES = {"shop.py": ast.parse(SHOP), "till.py": ast.parse(TILL)}


def look_at(first, last, edited=None):
    edit = edited and Edit("shop.py", edited, "", "")
    return find_surroundings(Target("shop.py", first, last, edit), TREES)


def test_a_line_shows_in_its_own_function():
    assert look_at(8, 8).functions == {("shop.py", 7), ("shop.py", 8)}


def test_a_table_shows_in_the_functions_that_read_it_in_any_file():
    places = {("shop.py", 5), ("shop.py", 6), ("till.py", 2), ("till.py", 3)}
    assert look_at(1, 4).functions == places


@pytest.mark.parametrize(("line", "acts"), [(1, True), (6, True), (7, True), (8, False)])
def test_a_table_a_signature_and_what_the_module_calls_act_on_import(line, acts):
    assert look_at(line, line).acts_on_import is acts


def test_a_procedure_is_a_function_that_returns_no_value():
    assert find_procedures(TREES) == {"stock"}
