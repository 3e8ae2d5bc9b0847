import ast

from bulls_cows.tdd.search.inside.call_graph import CallGraph

GRAPH = CallGraph(
    [
        ast.parse("""
def rank(hand): return 1
def best(hands): return max(hands, key=rank)
class Rule:
    def __init__(self): self.limit = read_limit()
def read_limit(): return 3
RULES = {"plain": Rule}
class Cart:
    def total(self): return 0
    def add(self, name):
        total = RULES[name]()
        return total
def main(): print(untested())
def untested(): pass
""")
    ]
)


def test_a_function_that_is_only_handed_on_is_a_helper_too():
    assert "rank" in GRAPH.find_helpers({"best"})


def test_helpers_are_followed_through_tables_and_constructors():
    assert {"Rule", "read_limit"} <= GRAPH.find_helpers({"add"})


def test_what_the_tests_call_themselves_is_no_helper():
    assert "rank" not in GRAPH.find_helpers({"best", "rank"})


def test_what_no_test_gets_to_is_no_helper_even_if_a_variable_has_its_name():
    assert GRAPH.find_helpers({"best", "add"}).isdisjoint({"total", "untested"})


def test_callers_are_found_through_other_callers():
    assert GRAPH.find_callers({"read_limit"}) == {"read_limit", "Rule", "RULES", "add"}
