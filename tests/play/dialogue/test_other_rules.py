import pytest

from bulls_cows import Rules
from bulls_cows.play.dialogue.other_rules import suggest_other_rules
from tests.solver.positions import read


@pytest.mark.parametrize(
    ("rules", "turns", "options"),
    [
        (Rules(), "0123=4,0", "--leading-zero"),
        (Rules(), "1234=0,0 5678=0,0", "--repeats"),
        (Rules(digits="123456"), "1234=0,0", "--repeats or --digits 0-9"),
    ],
)
def test_each_option_that_makes_the_turns_fit_is_named(rules, turns, options):
    assert f"would fit with {options}:" in suggest_other_rules(rules, read(turns))


def test_turns_that_fit_under_no_rules_get_no_suggestion():
    assert suggest_other_rules(Rules(), read("1234=0,0 1234=1,0")) == ""


def test_rules_that_are_too_large_for_the_solver_are_not_suggested():
    assert suggest_other_rules(Rules(length=7), read("1234567=0,0")) == ""
