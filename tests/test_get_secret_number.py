from itertools import product
from random import Random
from types import SimpleNamespace

import pytest
from hypothesis import given
from hypothesis import strategies as st

from bulls_cows.get_secret_number import get_secret_number
from bulls_cows.rules import Rules
from tests.strategies import all_secrets, any_rules


def loaded_dice(*values):
    """A stand-in for Random that gives these values, and has no method but random()."""
    return SimpleNamespace(random=iter(values).__next__)


def test_by_default_a_secret_is_four_different_digits():
    secret = get_secret_number()
    assert secret.isdecimal()
    assert len(secret) == len(set(secret)) == 4


def test_a_draw_that_starts_with_zero_has_it_moved_to_the_end():
    # The last digit is drawn first, so the lowest four draws make 0231.
    assert get_secret_number(rng=loaded_dice(0, 0, 0, 0)) == "2310"


@pytest.mark.parametrize(
    ("rules", "secrets"),
    [
        (Rules(), ["5692", "3651", "4678"]),
        (Rules(leading_zero=True), ["1569", "1365", "7468"]),
        (Rules(repeats=True), ["2558", "1265", "8577"]),
        (Rules(repeats=True, leading_zero=True), ["1558", "1265", "7577"]),
    ],
)
def test_a_seed_gives_the_same_secrets_in_every_release(rules, secrets):
    rng = Random(2026)
    assert [get_secret_number(rules, rng=rng) for _ in secrets] == secrets


@pytest.mark.parametrize(
    ("rules", "choices"),
    [
        (Rules(), [9, 9, 8, 7]),
        (Rules(length=1), [9]),
        (Rules(digits="0123"), [3, 3, 2, 1]),
        (Rules(digits="123456"), [6, 5, 4, 3]),
        (Rules(length=3, leading_zero=True), [10, 9, 8]),
        (Rules(length=3, repeats=True), [9, 10, 10]),
        (Rules(length=3, repeats=True, leading_zero=True), [10, 10, 10]),
    ],
)
def test_every_secret_comes_from_exactly_one_run_of_draws(rules, choices):
    """Fairness without luck: try every equally likely run, and count."""
    runs = product(*([(face + 0.5) / faces for face in range(faces)] for faces in choices))
    drawn = [get_secret_number(rules, rng=loaded_dice(*run)) for run in runs]
    assert sorted(drawn) == all_secrets(rules)


@given(any_rules(), st.integers())
def test_a_secret_fits_any_rules(rules, seed):
    secret = get_secret_number(rules, rng=Random(seed))
    assert len(secret) == rules.length
    assert set(secret) <= set(rules.digits)
    assert rules.repeats or len(set(secret)) == rules.length
    assert rules.leading_zero or not secret.startswith("0")
