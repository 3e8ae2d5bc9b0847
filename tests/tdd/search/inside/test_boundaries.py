from decimal import Decimal

import pytest

from bulls_cows.tdd.search.inside.boundaries import list_boundaries, put_boundaries
from tests.tdd.search.steps import as_script, call, show


def test_a_constant_comes_with_its_neighbours_and_with_what_any_tester_tries():
    assert {17, 18, 19, "gold", 0, -1, "", "unknown"} <= set(list_boundaries([18, None], ["gold"]))


@pytest.mark.parametrize(
    ("old", "new", "calls"),
    [
        (5, 18, ["f(18)"]),
        (Decimal("2.5"), 18, ['f(Decimal("18"))']),
        ([1, (2, "a")], 18, ['f([18, (2, "a")])', 'f([1, (18, "a")])']),
        ({"tea": 2}, 0, ['f({"tea": 0})']),
        ("1,2", 0, ['f("1,0")', 'f("0,2")']),
        ("go up", "down", ['f("down")', 'f("go down")', 'f("down up")']),
        ("go up", "", ['f("")']),
        (5, "five", []),
        (True, 0, []),
        (18, 18, []),
    ],
)
def test_a_boundary_takes_the_place_of_one_value_of_its_kind(old, new, calls):
    assert list(map(show, put_boundaries([as_script(call("f", x=old))], [new]))) == calls


def test_scripts_that_become_the_same_are_tried_once():
    scripts = [as_script(call("f", x=value)) for value in (1, 2)]

    assert list(map(show, put_boundaries(scripts, [7, 8]))) == ["f(7)", "f(8)"]
